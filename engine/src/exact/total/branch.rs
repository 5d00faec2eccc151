//! Trying one guess: split the set, then tighten the parts' bounds until the guess is refuted or
//! its cost is exact. Cheap steps come first, because most guesses fail early.

use std::{cmp::Reverse, ops::Range};

use super::{Node, Search, order::Estimates};
use crate::{
    Error,
    exact::{
        bounds::{Bound, NEVER, left_after},
        table::ScoreTable,
    },
    kernel::MAX_CLASSES,
    question::UNLIMITED,
};

/// A member usually solves a set this small in less time than it takes to look the set up.
const TINY: usize = 6;

/// The parts that a guess splits a set into. One is reused for all the guesses of a node.
#[derive(Default)]
pub(super) struct Partition {
    classes: Vec<u8>,
    /// The set, grouped by class.
    members: Vec<u16>,
    /// The parts of three codes or more, largest first.
    parts: Vec<Part>,
    /// The sum of everything known so far.
    total: u32,
    /// The longest game among the parts of one or two codes.
    height: u8,
}

struct Part {
    range: Range<usize>,
    /// The family key. It is worked out only for a part that is not solved at a glance.
    key: u128,
    bound: Bound,
}

impl Partition {
    /// Equal for two guesses that leave the same work.
    pub(super) fn signature(&self, table: &ScoreTable) -> u128 {
        let key = |part: &Part| table.key(&self.members[part.range.clone()]);
        let squares = self.parts.iter().map(key).map(|key| key.wrapping_mul(key));
        squares.fold(self.total.into(), u128::wrapping_add)
    }

    fn learn(&mut self, part: usize, bound: Bound) {
        let part = &mut self.parts[part];
        let total = if bound.is_exact() {
            bound.total
        } else {
            bound.total.max(part.bound.total)
        };
        self.total = self.total - part.bound.total + total;
        part.bound = Bound { total, ..bound };
    }
}

impl Search<'_> {
    /// Splits the node's set by a guess. False if that leaves the set whole.
    pub(super) fn split(&self, node: &Node, column: u32, split: &mut Partition) -> bool {
        let Partition {
            classes,
            members,
            parts,
            ..
        } = split;
        classes.clear();
        classes.extend(self.table.rows(node.set).column(column as usize));
        let mut ends = [0_u16; MAX_CLASSES];
        for &class in &*classes {
            ends[usize::from(class)] += 1;
        }

        parts.clear();
        (split.total, split.height) = (node.set.len() as u32, 0);
        let mut start = 0;
        for (class, end) in ends[..self.classes].iter_mut().enumerate() {
            let size = usize::from(std::mem::replace(end, start as u16));
            if class + 1 < self.classes {
                let total = node.floor_of_part(size as u32);
                split.total += total;
                if size <= 2 {
                    split.height = split.height.max(size as u8);
                } else {
                    let bound = Bound {
                        total,
                        height: 0,
                        merit: node.merit,
                    };
                    parts.push(Part {
                        range: start..start + size,
                        key: 0,
                        bound,
                    });
                }
            }
            start += size;
        }
        members.resize(node.set.len(), 0);
        for (&class, &row) in classes.iter().zip(node.set) {
            let end = &mut ends[usize::from(class)];
            members[usize::from(*end)] = row;
            *end += 1;
        }
        parts.sort_unstable_by_key(|part| Reverse(part.range.len()));
        classes.iter().any(|&class| class != classes[0])
    }

    /// The cost of the guess behind `split`, or a lower bound that reaches `budget`.
    /// The budget is asked for again and again, because another thread may lower it.
    pub(super) fn cost_of(
        &self,
        node: &Node,
        column: u32,
        split: &mut Partition,
        budget: impl Fn() -> u32,
    ) -> Result<Bound, Error> {
        self.bound_parts(node, split, &budget);
        if split.total < budget() {
            self.solve_parts(node, column, split, &budget)?;
        }
        let heights = split.parts.iter().map(|part| part.bound.height);
        let height = heights.fold(split.height, u8::max).saturating_add(1);
        // Budgets only fall, so a guess that is still under budget has every part solved.
        let height = if split.total < budget() { height } else { 0 };
        Ok(Bound {
            total: split.total,
            height,
            merit: node.merit,
        })
    }

    /// Raises each part's bound from the transposition table, or else by one pass over the guesses.
    fn bound_parts(&self, node: &Node, split: &mut Partition, budget: impl Fn() -> u32) {
        let left = left_after(node.left);
        for part in 0..split.parts.len() {
            if split.total >= budget() {
                return;
            }
            let set = &split.members[split.parts[part].range.clone()];
            let tiny = (set.len() <= TINY).then(|| self.solve_by_a_member(set, node.merit));
            let bound = tiny
                .flatten()
                .filter(|bound| bound.height <= left)
                .unwrap_or_else(|| {
                    let key = self.table.family_key(set);
                    split.parts[part].key = key;
                    let bound = self.recall(key, set.len(), left);
                    bound.unwrap_or_else(|| self.bound_by_merit(set, key, node.merit).within(left))
                });
            split.learn(part, bound);
        }
    }

    /// Searches the parts until all are exact or their sum reaches the budget.
    fn solve_parts(
        &self,
        node: &Node,
        column: u32,
        split: &mut Partition,
        budget: impl Fn() -> u32,
    ) -> Result<(), Error> {
        let symmetry = node.symmetry.after(self.table.guess(column));
        let solve = |members: &[u16], part: &Part, slack: u32| {
            if part.bound.is_exact() {
                return Ok(part.bound);
            }
            let set = &members[part.range.clone()];
            let child = self.node(set, part.key, part.bound, left_after(node.left), &symmetry);
            self.solve(&child, part.bound.total + slack)
        };

        // With nothing to beat, every part has to be solved, and none needs to wait for another.
        if budget() == NEVER && node.left == UNLIMITED && self.is_worth_a_thread(node) {
            let bounds = self
                .cores
                .map(&split.parts, |part| solve(&split.members, part, NEVER))?;
            bounds
                .into_iter()
                .enumerate()
                .for_each(|(part, bound)| split.learn(part, bound));
            return Ok(());
        }
        // The last few units of a set's cost are by far the dearest to prove. So each part is first
        // asked only for its share of what would refute the guess, and only then for everything.
        for sharing in [true, false] {
            for part in (0..split.parts.len()).rev() {
                let slack = budget().saturating_sub(split.total);
                if slack == 0 {
                    return Ok(());
                }
                let share = if sharing {
                    self.share(slack, &split.parts[..=part])
                } else {
                    slack
                };
                let bound = solve(&split.members, &split.parts[part], share)?;
                split.learn(part, bound);
            }
        }
        Ok(())
    }

    /// How much of `slack` the last of `parts` is asked to prove. The unsolved parts share it by how
    /// far each one's bound is below its estimated total, and each is asked for a fifth more.
    fn share(&self, slack: u32, parts: &[Part]) -> u32 {
        let gap = |part: &Part| {
            let estimates = self.estimates.of(part.range.len() as u32);
            u64::from(
                estimates.saturating_sub(Estimates::UNIT * part.bound.total) + Estimates::UNIT / 2,
            )
        };
        let all: u64 = parts
            .iter()
            .filter(|part| !part.bound.is_exact())
            .map(gap)
            .sum();
        let share = (6 * u64::from(slack) * gap(&parts[parts.len() - 1])).div_ceil(5 * all.max(1));
        share.min(slack.into()) as u32
    }
}
