//! Refuting most guesses of a set by the ceilings on their parts.
//!
//! A guess's floor assumes that each part has a next guess with as much merit as the whole set has.
//! A part's own highest ceiling is lower than that, and takes only a look at the hands. For most
//! guesses one or two parts are enough to lift the floor to the budget.

use super::Node;
use crate::{
    bits::ones,
    exact::{
        bounds::{Floors, left_after},
        expansion::Branch,
        table::ScoreTable,
    },
    kernel::{Block, FEW_CLASSES, LANES, Planes},
};

/// What it takes to refute the guesses of one set.
pub(super) struct Screen<'a> {
    table: &'a ScoreTable<'a>,
    node: Node<'a>,
    /// Scoring these afresh is quicker than picking a column out of the table.
    members: Planes,
}

/// The parts of one guess, reused for all the guesses of a set.
#[derive(Default)]
pub(super) struct Scratch {
    classes: Vec<Block>,
    /// For each class, its members as bits.
    masks: Vec<u64>,
    part: Vec<u16>,
}

impl<'a> Screen<'a> {
    /// `None` where it would not pay: for a set with only tiny parts, or a table with no ceilings.
    pub(super) fn new(table: &'a ScoreTable, node: Node<'a>) -> Option<Self> {
        let pays = node.set.len() > table.classes() && table.has_ceilings;
        pays.then(|| Self {
            table,
            node,
            members: table.planes(node.set),
        })
    }

    /// A lower bound on the total of a guess, if one is found that reaches `budget`.
    pub(super) fn refute(&self, branch: Branch, budget: u32, scratch: &mut Scratch) -> Option<u32> {
        let Self { table, node, .. } = self;
        let (mut total, left) = (branch.floor, left_after(node.limit.finish_within()));
        // The last class is the win, which costs nothing more.
        let sizes = &mut [0; FEW_CLASSES][..table.classes() - 1];
        self.split(branch.column, sizes, scratch);
        // The largest parts gain most. In a smaller one than this, some hand tells every code apart.
        let smallest = 2 * table.classes() as u32 / 5;
        while total < budget {
            let size = sizes
                .iter()
                .copied()
                .max()
                .filter(|&size| size > 0 && size >= smallest)?;
            let class = sizes.iter().position(|&other| other == size)?;
            sizes[class] = 0;
            let merit = table.highest_ceiling(self.part(class, scratch), node.floor.merit);
            total += Floors::new(merit, table.classes()).of(size, left) - node.floor_of_part(size);
        }
        Some(total)
    }

    /// Groups the set by a guess, and writes the size of each part.
    fn split(&self, column: u32, sizes: &mut [u32], scratch: &mut Scratch) {
        let (Scratch { classes, masks, .. }, kernel) = (scratch, self.table.kernel);
        self.table.spend(100 + 2 * self.node.set.len());
        classes.resize(self.members.blocks(), Block::ZERO);
        masks.resize(classes.len() * sizes.len(), 0);
        kernel.score_guess(&self.members, self.table.guess(column), classes);
        kernel.group(classes, self.node.set.len(), masks, sizes);
    }

    /// The members of one part of the last [`split`](Self::split).
    fn part<'b>(&self, class: usize, scratch: &'b mut Scratch) -> &'b [u16] {
        let masks = &scratch.masks[class * self.members.blocks()..];
        scratch.part.clear();
        for (rows, &mask) in self.node.set.chunks(LANES).zip(masks) {
            scratch.part.extend(ones(mask).map(|lane| rows[lane]));
        }
        &scratch.part
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Deadline, Engine,
        exact::{
            bounds::NEVER,
            parts::Groups,
            testing::{for_random_tables, greatest_of_all},
            total::{Limit, Search},
        },
        kernel::Count,
    };

    #[test]
    fn it_never_proves_more_than_the_whole_table_would() {
        let (engine, never, mut refuted) = (Engine::for_tests(), Deadline::never(), 0);
        for_random_tables(&engine, |table| {
            let (search, set) = (
                Search::new(engine.solver(), table, None, &never),
                table.whole_set(),
            );
            let node = search.root(&set, Limit::NONE);
            let Some(screen) = Screen::new(table, node) else {
                return;
            };
            let (mut groups, mut scratch) = (Groups::default(), Scratch::default());
            for &branch in search.branches(&node, NEVER).promising.iter().step_by(97) {
                let (mut parts, mut floor) = (Vec::new(), set.len() as u32);
                groups.split(table, &set, branch.column, |part| parts.push(part));
                for part in parts {
                    let merit = greatest_of_all(table, &groups.members[part.clone()], Count::Merit);
                    floor +=
                        Floors::new(merit, table.classes()).of(part.len() as u32, node.limit.left);
                }
                assert_eq!(screen.refute(branch, floor + 1, &mut scratch), None);
                refuted += usize::from(
                    screen
                        .refute(branch, branch.floor + 2, &mut scratch)
                        .is_some(),
                );
            }
        });
        assert!(refuted > 300, "{refuted}");
    }
}
