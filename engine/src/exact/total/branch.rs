//! Trying one guess: split the set, then tighten the parts' bounds until the guess is refuted or
//! its total is exact. Cheap steps come first, because most guesses fail early.

use std::{cmp::Reverse, ops::Range};

use super::{Limit, Node, Search, order::Estimates};
use crate::{
    Error,
    exact::{
        bounds::{Bound, NEVER, left_after},
        parts::Groups,
        table::ScoreTable,
        wins,
    },
    kernel::FEW_CLASSES,
    symmetry::Symmetry,
};

/// A member usually solves a set this small in less time than it takes to look the set up. Many
/// classes raise that size.
const TINY: usize = 6;

/// The parts that a guess splits a set into. One is reused for all the guesses of a node.
#[derive(Default)]
pub(in crate::exact) struct Partition {
    groups: Groups,
    /// The parts of three codes or more, largest first.
    parts: Vec<Part>,
    /// The sum of everything known so far.
    total: u32,
    /// The longest game among the parts of one or two codes.
    height: u8,
    for_wins: wins::Scratch,
}

struct Part {
    range: Range<usize>,
    /// The pool and the family key are worked out only for a part that is not solved at a glance.
    pool: Option<Box<[u64]>>,
    key: u128,
    limit: Limit,
    bound: Bound,
}

impl Partition {
    /// Equal for two guesses that leave the same work.
    pub(super) fn signature(&self, table: &ScoreTable) -> u128 {
        let key = |part: &Part| table.key(&self.groups.members[part.range.clone()]);
        let squares = self.parts.iter().map(key).map(|key| key.wrapping_mul(key));
        squares.fold(self.total.into(), u128::wrapping_add)
    }

    fn learn(&mut self, part: usize, bound: Bound) {
        let part = &mut self.parts[part];
        let cost = if bound.is_exact() {
            bound.cost
        } else {
            bound.cost.max(part.bound.cost)
        };
        self.total = self.total - part.bound.cost + cost;
        part.bound = Bound { cost, ..bound };
    }
}

impl Search<'_> {
    /// Splits the node's set by a guess. False if that leaves the set whole.
    pub(in crate::exact) fn split(&self, node: &Node, column: u32, split: &mut Partition) -> bool {
        let Partition {
            groups,
            parts,
            total,
            height,
            ..
        } = split;
        parts.clear();
        (*total, *height) = (node.set.len() as u32, 0);
        let limit = Limit::in_time(left_after(node.limit.finish_within()));
        let is_useful = groups.split(self.table, node.set, column, |range| {
            let bound = Bound::at_least(node.floor_of_part(range.len() as u32), node.floor.merit);
            *total += bound.cost;
            if range.len() <= 2 {
                *height = (*height).max(range.len() as u8);
            } else {
                parts.push(Part {
                    range,
                    pool: None,
                    key: 0,
                    limit,
                    bound,
                });
            }
        });
        parts.sort_unstable_by_key(|part| Reverse(part.range.len()));
        is_useful
    }

    /// The total of the guess behind `split`, or a lower bound that reaches `budget`. It is [`NEVER`]
    /// if the guess misses more than the node may. The budget is asked for again and again, because
    /// another thread may lower it.
    pub(in crate::exact) fn total_after(
        &self,
        node: &Node,
        column: u32,
        split: &mut Partition,
        budget: impl Fn() -> u32,
    ) -> Result<Bound, Error> {
        self.deadline.check()?;
        let (merit, misses_some) = (node.floor.merit, node.limit.misses > 0);
        let symmetry = || node.symmetry.after(self.table.guess(column));
        if misses_some {
            if self.misses_too_many(node, column, split)? {
                return Ok(Bound::at_least(NEVER, merit));
            }
            self.limit_parts(node, column, split, &symmetry())?;
        }
        self.bound_parts(node, column, split, &budget);
        if split.total < budget() {
            // This search would find that out too, but far more slowly.
            let checks_time = !misses_some && node.limit != Limit::NONE && self.width.is_none();
            if checks_time && self.misses_too_many(node, column, split)? {
                return Ok(Bound::at_least(NEVER, merit));
            }
            self.solve_parts(node, split, &symmetry(), &budget)?;
        }
        let heights = split.parts.iter().map(|part| part.bound.height);
        let height = heights.fold(split.height, u8::max).saturating_add(1);
        // Budgets only fall, so a guess that is still under budget has every part solved.
        let height = if split.total < budget() { height } else { 0 };
        Ok(Bound {
            cost: split.total,
            height,
            merit,
        })
    }

    fn misses_too_many(
        &self,
        node: &Node,
        column: u32,
        split: &mut Partition,
    ) -> Result<bool, Error> {
        let too_many = node.limit.misses + 1;
        Ok(self
            .wins
            .misses_after(node.for_wins(), column, || too_many, &mut split.for_wins)?
            >= too_many)
    }

    /// Gives each part its share of the node's misses. After the last guess there is no limit.
    fn limit_parts(
        &self,
        node: &Node,
        column: u32,
        split: &mut Partition,
        symmetry: &Symmetry,
    ) -> Result<(), Error> {
        let left = node.limit.left - 1;
        for part in split.parts.iter_mut().filter(|_| left > 0) {
            let set = &split.groups.members[part.range.clone()];
            let pool = self.table.pool_of(set, node.pool, column);
            let misses = self.wins.misses(
                wins::Node {
                    set,
                    pool: pool.as_deref(),
                    left,
                    symmetry,
                    ..node.for_wins()
                },
                node.limit.misses + 1,
            )?;
            part.limit = Limit { left, misses };
        }
        Ok(())
    }

    /// Raises each part's bound from the transposition table, or else by its greatest merit.
    fn bound_parts(
        &self,
        node: &Node,
        column: u32,
        split: &mut Partition,
        budget: impl Fn() -> u32,
    ) {
        let merit = node.floor.merit;
        // A merit costs by a part's size, and gains most where there are about as many codes as a guess
        // can make parts. Under marks the larger parts gain so little that they come last.
        let from = |size: usize| split.parts.partition_point(|part| part.range.len() >= size);
        let (huge, large) = if self.classes > FEW_CLASSES {
            let huge = from(3 * usize::from(merit) / 2);
            (huge, huge)
        } else {
            (0, from((2 * self.classes).div_ceil(3)))
        };
        let small = large..split.parts.len();
        for index in (huge..large).rev().chain(small).chain((0..huge).rev()) {
            if split.total >= budget() {
                return;
            }
            let part = &mut split.parts[index];
            let (set, limit) = (&split.groups.members[part.range.clone()], part.limit);
            let tiny = (set.len() <= TINY.max(self.classes / 16))
                .then(|| self.solve_by_a_member(set, merit));
            // As the last guess, every member finds as many as can be found: itself.
            let is_allowed =
                |bound: &Bound| bound.height <= limit.left || limit.left == 1 && limit.misses > 0;
            let bound = tiny.flatten().filter(is_allowed).unwrap_or_else(|| {
                part.pool = self.table.pool_of(set, node.pool, column);
                let pool = part.pool.as_deref();
                part.key = self.table.family_key(set, pool);
                let known = self.recall(part.key, set.len(), limit);
                known.unwrap_or_else(|| {
                    self.bound_by_merit(set, pool, part.key, merit)
                        .within(limit.left)
                })
            });
            split.learn(index, bound);
        }
    }

    /// Searches the parts until all are exact or their sum reaches the budget.
    fn solve_parts(
        &self,
        node: &Node,
        split: &mut Partition,
        symmetry: &Symmetry,
        budget: impl Fn() -> u32,
    ) -> Result<(), Error> {
        let solve = |groups: &Groups, part: &Part, slack: u32| {
            if part.bound.is_exact() {
                return Ok(part.bound);
            }
            let set = &groups.members[part.range.clone()];
            self.solve(
                self.node(
                    set,
                    part.pool.as_deref(),
                    part.key,
                    part.bound,
                    part.limit,
                    symmetry,
                ),
                part.bound.cost + slack,
            )
        };

        // With nothing to beat, every part has to be solved, and none needs to wait for another.
        if budget() == NEVER && self.table.is_worth_a_thread(node.set) {
            let bounds = self
                .cores
                .map(&split.parts, |part| solve(&split.groups, part, NEVER))?;
            bounds
                .into_iter()
                .enumerate()
                .for_each(|(part, bound)| split.learn(part, bound));
            return Ok(());
        }
        // The last few units of a set's total are by far the dearest to prove. So each part is first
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
                let bound = solve(&split.groups, &split.parts[part], share)?;
                split.learn(part, bound);
            }
        }
        Ok(())
    }

    /// How much of `slack` the last of `parts` is asked to prove. The unsolved parts share it by how
    /// far each one's bound is below its estimated total, with more weight for the small ones, whose
    /// proofs are cheap. Each is asked for a fifth more.
    fn share(&self, slack: u32, parts: &[Part]) -> u32 {
        let gap = |part: &Part| {
            let size = part.range.len() as u32;
            let estimate = self.estimates.of(size) + self.estimates.of(size) / 64;
            let gap =
                estimate.saturating_sub(Estimates::UNIT * part.bound.cost) + Estimates::UNIT / 2;
            u64::from(gap) * u64::from(100 + 12_000 / (30 + size))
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
