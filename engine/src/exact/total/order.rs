//! Which guesses could stay under a budget, and which of them look best.

use std::{array, sync::LazyLock};

use super::{Node, Search};
use crate::{
    exact::expansion::{Branch, Branches},
    kernel::{Block, Count, TALLY_ROWS},
    rules::Feedback,
};

impl Search<'_> {
    /// The guesses that might cost less than `budget`.
    pub(in crate::exact) fn branches(&self, node: &Node, budget: u32) -> Branches {
        let (table, size, mut branches) = (self.table, node.set.len(), Branches::under(budget));
        let floors = || Vec::from_iter((0..=size as u32).map(|size| node.floor_of_part(size)));
        if !table.goes_by_block(node.set) {
            let floors = floors();
            table.sizes_by_guess(node.set, node.pool, |column, sizes| {
                branches.offer(self.branch(column, sizes, &floors));
            });
        } else if size > table.small_size() {
            self.offer_by_sizes(node, &floors(), &mut branches);
        } else {
            self.offer_by_merit(node, &mut branches);
        }
        if node.limit.misses > 0 && !branches.promising.is_empty() {
            let mut in_time = self
                .wins
                .branches(node.for_wins(), node.limit.misses + 1)
                .promising;
            in_time.sort_unstable_by_key(|branch| branch.column);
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

    /// The most merit with which `branches` would not admit a guess.
    fn too_little_merit(&self, node: &Node, branches: &mut Branches) -> u8 {
        let floor = |merit: u8| (3 * node.set.len() as u32).saturating_sub(merit.into());
        (1..=node.floor.merit)
            .rev()
            .find(|&merit| !branches.admits(floor(merit)))
            .unwrap_or(0)
    }

    /// The blocks of guesses whose hands could have more merit than that.
    fn blocks_with_more(&self, node: &Node, too_little: u8) -> Vec<usize> {
        if !self.table.has_ceilings {
            return self.table.blocks_in(node.pool);
        }
        let ceilings = self
            .table
            .ceilings(node.set, Count::Merit, node.floor.merit);
        let mut blocks = Vec::new();
        (self.table).blocks_where(&ceilings, |ceiling| ceiling > too_little, &mut blocks);
        blocks
    }

    fn offer_by_merit(&self, node: &Node, branches: &mut Branches) {
        let (table, too_little) = (self.table, self.too_little_merit(node, branches));
        let blocks = self.blocks_with_more(node, too_little);
        let floor = |merit: u8| 3 * node.set.len() as u32 - u32::from(merit);
        table.spend_on_parts(node.set, blocks.len());
        let mut merits = vec![Block::ZERO; blocks.len()];
        table.kernel.merits(
            table.rows_in(node.set, node.pool),
            &blocks,
            too_little,
            &mut merits,
        );
        for (&block, merits) in blocks.iter().zip(&merits) {
            if branches.admits(floor(merits.greatest())) {
                let lanes = merits.lanes_where(|merit| merit > too_little);
                for (lane, column) in table.columns_of(node.pool, block, lanes) {
                    let floor = floor(merits.0[lane]);
                    branches.offer(Branch::new(table, column, floor, floor));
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
        let least = |excess: u8| 3 * size + u32::from(excess) - u32::from(most);
        let blocks = self.blocks_with_more(node, self.too_little_merit(node, branches));
        table.sizes_by_block(node.set, &blocks, |block, counts| {
            let [merits, beyond] = table.kernel.survey(counts, node.floor.merit - 1);
            let excess = |lane: usize| (most - merits.0[lane]).saturating_add(beyond.0[lane]);
            let excess = Block(array::from_fn(excess));
            if !branches.admits(least(excess.least())) {
                return;
            }
            for (lane, column) in table.columns_of(node.pool, block, !0) {
                if branches.admits(least(excess.0[lane])) {
                    let parts = counts[..counts.len() - 1].iter();
                    let sums: u64 = parts.map(|counts| costs[usize::from(counts.0[lane])]).sum();
                    let (estimate, floor) = ((sums >> 32) as u32, size + sums as u32);
                    branches.offer(Branch::new(table, column, estimate, floor));
                }
            }
        });
    }

    /// `floors` has the least cost of a part of each size, up to the whole set's.
    fn branch(&self, column: u32, sizes: &[u32], floors: &[u32]) -> Branch {
        let (mut estimate, mut floor) = (0, floors.len() as u32 - 1);
        for &size in sizes {
            floor += floors[size as usize];
            estimate += self.estimates.of(size);
        }
        Branch::new(self.table, column, estimate, floor)
    }
}

/// What sets usually cost, in 64ths of a guess: a curve fitted to exact costs. It only steers the
/// search, so no proof rests on it.
pub(super) struct Estimates {
    /// The guesses for each code: the first of these, and the second for each factor of e in the size.
    curve: [f64; 2],
    costs: [u32; 2048],
}

impl Estimates {
    pub(super) const UNIT: u32 = 64;

    pub(super) fn get(feedback: Feedback) -> &'static Self {
        static COUNTS: LazyLock<Estimates> = LazyLock::new(|| Estimates::new([1.25, 0.38]));
        static MARKS: LazyLock<Estimates> = LazyLock::new(|| Estimates::new([1.38, 0.26]));
        match feedback {
            Feedback::Counts | Feedback::Bulls => &COUNTS,
            Feedback::Marks => &MARKS,
        }
    }

    fn new(curve: [f64; 2]) -> Self {
        let costs = array::from_fn(|size| Self::on(curve, size as u32));
        Self { curve, costs }
    }

    pub(super) fn of(&self, size: u32) -> u32 {
        let known = self.costs.get(size as usize).copied();
        known.unwrap_or_else(|| Self::on(self.curve, size))
    }

    fn on([base, growth]: [f64; 2], size: u32) -> u32 {
        let size = f64::from(size);
        let cost = if size < 2.0 {
            size
        } else {
            size * (base + growth * libm::log(size))
        };
        (f64::from(Self::UNIT) * cost).round() as u32
    }
}
