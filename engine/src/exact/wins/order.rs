//! Which guesses could miss few enough codes. The most promising have the most even parts: the
//! least sum of squared sizes.

use super::{Node, Search};
use crate::{
    exact::expansion::{Branch, Branches},
    kernel::{Block, LANES},
};

impl Search<'_> {
    /// The guesses that might miss fewer than `budget`. A guess's
    /// floor counts the codes that each part has beyond the most that the guesses after it can find.
    pub(in crate::exact) fn branches(&self, node: Node, budget: u32) -> Branches {
        let (table, mut branches) = (self.table, Branches::under(budget));
        let most_found = self.most_found(node.most_parts, node.left - 1);
        if !table.goes_by_block(node.set) {
            table.sizes_by_guess(node.set, node.pool, |column, sizes| {
                let floor = sizes
                    .iter()
                    .map(|size| size.saturating_sub(most_found))
                    .sum();
                let estimate = sizes.iter().map(|size| size * size).sum();
                branches.offer(Branch::new(table, column, estimate, floor));
            });
            return branches;
        }
        table.sizes_by_block(node.set, &table.blocks_in(node.pool), |block, sizes| {
            let win = sizes.len() - 1;
            let floors = sum_beyond(&sizes[..win], most_found.min(255) as u8);
            if branches.admits(floors.least().into()) {
                let squares = sum_of_squares(&sizes[..win]);
                for (lane, column) in table.columns_of(node.pool, block, !0) {
                    let (estimate, floor) = (squares[lane].into(), floors.0[lane].into());
                    branches.offer(Branch::new(table, column, estimate, floor));
                }
            }
        });
        branches
    }
}

/// Neither of these sums can overflow, as a lane's sizes add up to 255 at most.
fn sum_beyond(sizes: &[Block], most: u8) -> Block {
    let mut sums = [0_u8; LANES];
    for sizes in sizes {
        for (sum, size) in sums.iter_mut().zip(sizes.0) {
            *sum = sum.wrapping_add(size.saturating_sub(most));
        }
    }
    Block(sums)
}

fn sum_of_squares(sizes: &[Block]) -> [u16; LANES] {
    let mut sums = [0_u16; LANES];
    for sizes in sizes {
        for (sum, size) in sums.iter_mut().zip(sizes.0.map(u16::from)) {
            *sum = sum.wrapping_add(size.wrapping_mul(size));
        }
    }
    sums
}
