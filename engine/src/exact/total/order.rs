//! Which guesses could stay under a budget, and which of them look best.

use std::{array, sync::LazyLock};

use super::{Node, Search};
use crate::{
    exact::expansion::{Branch, Branches},
    kernel::{Block, LANES, TALLY_ROWS},
};

/// On a larger set nearly every guess has nearly every part, so merits tell guesses apart no more.
const LARGEST_SHORTLISTED: usize = 600;

impl Search<'_> {
    /// The guesses that might cost less than `budget`, in the order of their columns.
    pub(in crate::exact) fn branches(&self, node: &Node, budget: u32) -> Branches {
        let (table, size, mut branches) = (self.table, node.set.len(), Branches::under(budget));
        let floors = || Vec::from_iter((0..=size as u32).map(|size| node.floor_of_part(size)));
        if table.subgame.candidates_only() || size > TALLY_ROWS {
            let floors = floors();
            table.sizes_by_guess(node.set, |column, sizes| {
                branches.offer(self.branch(column, sizes.iter().copied(), &floors));
            });
            if !table.subgame.candidates_only()
                && size <= LARGEST_SHORTLISTED
                && !branches.promising.is_empty()
            {
                branches.merits = table.merits(node.set);
            }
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
        branches
    }

    fn offer_by_merit(&self, node: &Node, branches: &mut Branches) {
        let floor = |merit: u8| 3 * node.set.len() as u32 - u32::from(merit);
        for (block, merits) in self.table.merits(node.set).iter().enumerate() {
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

    /// A guess's floor is at least 3n − its merit. Each code that a part has beyond what one more guess
    /// can tell apart adds 1 to that, as it needs yet another. This takes only additions of bytes, so
    /// it rules out 64 guesses at a time.
    fn offer_by_sizes(&self, node: &Node, floors: &[u32], branches: &mut Branches) {
        let (table, size, most) = (self.table, node.set.len() as u32, self.classes as u8 + 1);
        // By a part's size, its estimate and its floor, so that one addition serves both sums.
        let mut costs = [0; TALLY_ROWS + 1];
        for (size, (cost, &floor)) in (0..).zip(costs.iter_mut().zip(floors)) {
            *cost = u64::from(self.estimates.of(size)) << 32 | u64::from(floor);
        }
        let least = |excess: u8| 3 * size - u32::from(most) + u32::from(excess);
        branches.merits.reserve(table.guesses.blocks());
        table.sizes_by_block(node.set, |block, counts| {
            let [merits, beyond] = table.kernel.survey(counts, node.floor.merit - 1);
            branches.merits.push(merits);
            let excess = |lane: usize| (most - merits.0[lane]).saturating_add(beyond.0[lane]);
            let excess = Block(array::from_fn(excess));
            if !branches.admits(least(excess.least())) {
                return;
            }
            for (lane, column) in (0..LANES).zip(table.columns_of(block)) {
                if branches.admits(least(excess.0[lane])) {
                    let parts = counts[..self.classes - 1].iter();
                    let sums: u64 = parts.map(|counts| costs[usize::from(counts.0[lane])]).sum();
                    branches.offer(Branch {
                        estimate: (sums >> 32) as u32,
                        column,
                        floor: size + sums as u32,
                    });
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
