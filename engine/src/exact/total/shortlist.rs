//! Refuting most guesses of a set without going through the whole table.
//!
//! A guess is usually refuted by showing that no next guess has much merit on its parts. A guess has
//! no more merit on a part than on the set, so only the set's strongest guesses need looking at.
//! Say that 200 of 6,720 guesses have a merit of 15 or more on the set. If none of those has more
//! than 14 on a part, then no guess has. The 700 with a merit of 14 can bring that down to 13, and
//! so on, [`Tier`] by tier, until the parts' floors reach the budget.

use std::ops::Range;

use super::{
    Node,
    tiers::{Tier, Tiers},
};
use crate::{
    bits::ones,
    exact::{
        bounds::{Floors, left_after},
        expansion::Branch,
        table::ScoreTable,
    },
    kernel::{Block, LANES, MAX_CLASSES, Planes},
};

/// What it takes to refute the guesses of one set.
pub(super) struct Shortlist<'a> {
    table: &'a ScoreTable<'a>,
    /// The set. Below, its members go by their places in it.
    members: Planes,
    tiers: Tiers<'a>,
    /// The greatest merit on the set.
    merit: u8,
    /// The least that a part costs: by how far its merit is below the set's, and then by its size.
    floors: Vec<Vec<u32>>,
}

/// The parts of one guess, reused for all the guesses of a set.
#[derive(Default)]
pub(super) struct Scratch {
    classes: Vec<Block>,
    /// For each class, its members as bits.
    masks: Vec<u64>,
    /// The parts that are large enough to gain, smallest first.
    parts: Vec<Part>,
    members: Vec<u16>,
}

struct Part {
    size: usize,
    class: usize,
    /// Where it is in [`Scratch::members`], once it has been listed there.
    range: Range<usize>,
    floor: u32,
    /// How many tiers have been rated on it, and the greatest merit among them.
    rated: usize,
    merit: u8,
}

impl<'a> Shortlist<'a> {
    /// `merits` has every guess's merit on the set.
    pub(super) fn new(table: &'a ScoreTable, node: Node<'a>, merits: &[Block]) -> Self {
        let (tiers, merit) = (Tiers::new(table, node, merits), node.floor.merit);
        let left = left_after(node.limit.finish_within());
        let floors = |merit| {
            let floors = Floors::new(merit, table.classes());
            Vec::from_iter((0..=node.set.len() as u32).map(|size| floors.of(size, left)))
        };
        Self {
            table,
            members: table.planes(node.set),
            floors: (tiers.least().min(merit)..=merit)
                .rev()
                .map(floors)
                .collect(),
            tiers,
            merit,
        }
    }

    /// A lower bound on the total of a guess, if one is found that reaches `budget`.
    pub(super) fn refute(&self, branch: Branch, budget: u32, scratch: &mut Scratch) -> Option<u32> {
        let (mut total, tiers) = (branch.floor, &self.tiers.list);
        let most_gain = self.split(branch.column, scratch);
        if total + most_gain < budget {
            return None;
        }
        for (index, &Tier { top, rest, .. }) in tiers.iter().enumerate() {
            for part in &mut scratch.parts {
                // A part's merit is at most one more than its size.
                if part.size < rest.into() || part.merit >= top {
                    continue;
                }
                if part.rated == 0 {
                    part.range = self.list(&scratch.masks, part.class, &mut scratch.members);
                }
                for tier in &tiers[part.rated..=index] {
                    let members = &scratch.members[part.range.clone()];
                    part.merit = part.merit.max(self.tiers.greatest_merit(tier, members));
                }
                let floor = self.floor(part.size, part.merit.max(rest));
                total += floor - part.floor;
                (part.floor, part.rated) = (floor, index + 1);
                if total >= budget {
                    return Some(total);
                }
            }
        }
        None
    }

    /// Finds a guess's parts. Returns the most that all the tiers could add to their floors.
    fn split(&self, column: u32, scratch: &mut Scratch) -> u32 {
        let Scratch {
            classes,
            masks,
            parts,
            members,
        } = scratch;
        let (table, least) = (self.table, self.tiers.least());
        // The last class is the win, which costs nothing more.
        let sizes = &mut [0; MAX_CLASSES][..table.classes() - 1];
        classes.resize(self.members.blocks(), Block::ZERO);
        masks.resize(classes.len() * sizes.len(), 0);
        table
            .kernel
            .score(&self.members, 0, table.guess(column), classes);
        table
            .kernel
            .group(classes, self.members.codes().len(), masks, sizes);

        members.clear();
        parts.clear();
        let mut most_gain = 0;
        for (class, size) in sizes.iter().map(|&size| size as usize).enumerate() {
            if size >= least.into() {
                let floor = self.floor(size, self.merit);
                most_gain += self.floor(size, least) - floor;
                let place = parts.iter().filter(|part| part.size <= size).count();
                parts.insert(
                    place,
                    Part {
                        size,
                        class,
                        range: 0..0,
                        floor,
                        rated: 0,
                        merit: 0,
                    },
                );
            }
        }
        most_gain
    }

    /// Adds the members of a class to `members`, and says where they are.
    fn list(&self, masks: &[u64], class: usize, members: &mut Vec<u16>) -> Range<usize> {
        let (start, words) = (members.len(), self.members.blocks());
        for (word, &mask) in masks[class * words..][..words].iter().enumerate() {
            members.extend(ones(mask).map(|bit| (word * LANES + bit) as u16));
        }
        start..members.len()
    }

    fn floor(&self, size: usize, merit: u8) -> u32 {
        self.floors[usize::from(self.merit.saturating_sub(merit))][size]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Allowed, Deadline, Engine,
        exact::{
            bounds::NEVER,
            parts::Groups,
            total::{Limit, Search},
        },
        kernel::Count,
        position::Subgame,
        tests::{position, random_position, rng},
    };

    #[test]
    fn it_never_proves_more_than_the_whole_table_would() {
        let (engine, never, mut rng, mut refuted) =
            (Engine::for_tests(), Deadline::never(), rng(13), 0);
        let rules = [
            r#"{"length":5,"symbols":"01234567"}"#,
            r#"{"repeats":true}"#,
            r#"{"length":6,"symbols":"0123","repeats":true}"#,
        ];
        for rules in rules.repeat(6) {
            let rules = rules.parse().unwrap();
            let turns = random_position(&mut rng, &rules, 300).0;
            let subgame = Subgame::of(&position(&engine, &rules, &turns), Allowed::AnyGuess);
            let table = ScoreTable::new(engine.resources(), &subgame, &never)
                .unwrap()
                .unwrap();
            let (search, set) = (
                Search::new(engine.solver(), &table, None, &never),
                table.whole_set(),
            );
            let node = search.root(&set, Limit::NONE);
            let branches = search.branches(&node, NEVER);
            if branches.merits.is_empty() {
                continue;
            }
            let (shortlist, mut scratch) = (
                Shortlist::new(&table, node, &branches.merits),
                Scratch::default(),
            );
            for &branch in branches.promising.iter().step_by(53) {
                let (mut groups, mut parts, mut floor) =
                    (Groups::default(), Vec::new(), set.len() as u32);
                groups.split(&table, &set, branch.column, |part| parts.push(part));
                for part in parts {
                    let merit =
                        table.greatest_count(&groups.members[part.clone()], Count::Merit, u8::MAX);
                    floor +=
                        Floors::new(merit, table.classes()).of(part.len() as u32, node.limit.left);
                }
                assert_eq!(
                    shortlist.refute(branch, floor + 1, &mut scratch),
                    None,
                    "{rules:?} {turns:?}"
                );
                refuted += usize::from(
                    shortlist
                        .refute(branch, branch.floor + 2, &mut scratch)
                        .is_some(),
                );
            }
        }
        assert!(refuted > 500, "{refuted}");
    }
}
