//! Which guesses could stay under a budget, and which of them look best.

use std::{array, sync::LazyLock};

use super::{Node, Search};
use crate::{
    exact::expansion::{Branch, Branches},
    kernel::{Block, TALLY_ROWS},
};

impl Search<'_> {
    /// The guesses that might cost less than `budget`, in the order of trial.
    pub(in crate::exact) fn branches(&self, node: &Node, budget: u32) -> Branches {
        let (table, size, mut branches) = (self.table, node.set.len(), Branches::under(budget));
        let floors = || Vec::from_iter((0..=size as u32).map(|size| node.floor_of_part(size)));
        if table.subgame.candidates_only() || size > TALLY_ROWS {
            let floors = floors();
            table.sizes_by_guess(node.set, |column, sizes| {
                branches.offer(self.branch(column, sizes.iter().copied(), &floors));
            });
        } else if size > table.small_size() {
            self.offer_by_sizes(node, &floors(), &mut branches);
        } else {
            self.offer_by_merit(node, &mut branches);
        }
        if node.limit.misses > 0 && !branches.promising.is_empty() {
            let in_time = self
                .wins
                .branches(node.for_wins(), node.limit.misses + 1)
                .promising;
            let is_in_time = |column| {
                in_time
                    .binary_search_by_key(&column, |branch| branch.column)
                    .is_ok()
            };
            branches
                .promising
                .retain(|branch| is_in_time(branch.column));
        }
        branches.sort(table, node.set, node.symmetry);
        branches
    }

    fn offer_by_merit(&self, node: &Node, branches: &mut Branches) {
        let mut merits = vec![Block::ZERO; self.table.guesses.blocks()];
        self.table
            .kernel
            .merits(self.table.rows(node.set), u8::MAX, &mut merits);
        let floor = |merit: u8| 3 * node.set.len() as u32 - u32::from(merit);
        for (block, merits) in merits.iter().enumerate() {
            if branches.admits(floor(merits.greatest())) {
                for (column, floor) in self.table.columns_of(block).zip(merits.0.map(floor)) {
                    branches.offer(Branch {
                        estimate: floor,
                        column,
                        floor,
                    });
                }
            }
        }
    }

    fn offer_by_sizes(&self, node: &Node, floors: &[u32], branches: &mut Branches) {
        let base = 3 * node.set.len() as u32 - self.classes as u32 - 1;
        self.table.sizes_by_block(node.set, |block, counts| {
            let excess = excess(counts, node.floor.merit);
            if !branches.admits(base + u32::from(excess.least())) {
                return;
            }
            for (lane, column) in self.table.columns_of(block).enumerate() {
                if branches.admits(base + u32::from(excess.0[lane])) {
                    let sizes = counts.iter().map(|counts| counts.0[lane].into());
                    branches.offer(self.branch(column, sizes, floors));
                }
            }
        });
    }

    /// `floors` has the least cost of a part of each size, up to the whole set's.
    fn branch(&self, column: u32, sizes: impl Iterator<Item = u32>, floors: &[u32]) -> Branch {
        let mut branch = Branch {
            estimate: 0,
            column,
            floor: floors.len() as u32 - 1,
        };
        // The last class is the win, which costs nothing more.
        for size in sizes.take(self.classes - 1) {
            branch.floor += floors[size as usize];
            branch.estimate += self.estimates.of(size);
        }
        branch
    }
}

/// For each guess, how far its floor lies above `3n − classes − 1`, the least that any guess has.
///
/// A guess has that floor if it is a candidate, has a part in every class, and each part is small
/// enough to be told apart by one more guess. Each way of falling short adds to it:
///
/// - 1 for each class with no part, as the next guess then finds one code fewer;
/// - 1 more if that class is the win;
/// - 1 for each code that a part has beyond `merit − 1`, as that code needs yet another guess.
///
/// It takes only additions of bytes, so it rules out 64 guesses at a time.
fn excess(counts: &[Block], merit: u8) -> Block {
    let mut excess = counts[counts.len() - 1].0.map(|win| 1 - win);
    for counts in counts {
        for (excess, count) in excess.iter_mut().zip(counts.0) {
            let more = count.saturating_sub(merit - 1) + u8::from(count == 0);
            *excess = excess.saturating_add(more);
        }
    }
    Block(excess)
}

/// What sets usually cost, in 64ths of a guess: a curve fitted to exact costs. It only steers the
/// search, so no proof rests on it.
pub(super) struct Estimates([u32; 2048]);

impl Estimates {
    pub(super) const UNIT: u32 = 64;

    pub(super) fn get() -> &'static Self {
        static COSTS: LazyLock<Estimates> =
            LazyLock::new(|| Estimates(array::from_fn(|size| Estimates::curve(size as u32))));
        &COSTS
    }

    pub(super) fn of(&self, size: u32) -> u32 {
        self.0
            .get(size as usize)
            .copied()
            .unwrap_or_else(|| Self::curve(size))
    }

    fn curve(size: u32) -> u32 {
        let size = f64::from(size);
        let cost = if size < 2.0 {
            size
        } else {
            size * (1.25 + 0.38 * size.ln())
        };
        (f64::from(Self::UNIT) * cost).round() as u32
    }
}
