//! The vector kernels for many classes and few rows.
//!
//! Five marks have 243 classes, of which twenty rows leave nearly all empty. So these kernels do no
//! work for a class. They compare the rows pair by pair: one that equals another is a part fewer.

use fearless_simd::{prelude::*, u8x64};

use super::{Block, Count, Rows, marks::equal, parts::Pass, vector::load};

/// There are fewer than 255 rows.
#[inline(always)]
pub(super) fn count_parts<S: Simd>(simd: S, pass: Pass, counts: &mut [Block]) -> u8 {
    let (Pass { rows, .. }, mut greatest) = (pass, pass.at_least);
    let (zero, win) = (
        u8x64::splat(simd, 0),
        u8x64::splat(simd, rows.classes.win()),
    );
    let mut classes = vec![zero; rows.members.len()];
    for (index, &block) in pass.blocks.iter().enumerate() {
        let mut count = u8x64::splat(simd, rows.members.len() as u8);
        for (classes, &row) in classes.iter_mut().zip(rows.members) {
            *classes = load(simd, &rows.cells[usize::from(row) * rows.stride + block]);
            if pass.count == Count::Merit {
                count -= equal(*classes, win);
            }
        }
        count = pass.in_pool(block, count);
        // Counts only fall, so most blocks are soon known to have none that matters.
        let bar = if counts.is_empty() {
            greatest
        } else {
            pass.at_least
        };
        for later in 1..classes.len() {
            let mut is_repeat = classes[0].simd_eq(classes[later]);
            for earlier in &classes[1..later] {
                is_repeat |= earlier.simd_eq(classes[later]);
            }
            count = count.saturating_sub(is_repeat.to_vector().cast_unsigned() & 1);
            if !count.simd_gt(bar).any_true() {
                break;
            }
        }
        if let Some(counts) = counts.get_mut(index) {
            count.max(bar).store_array(&mut counts.0);
        }
        if count.simd_gt(greatest).any_true() {
            greatest = count.reduce_max();
        }
        if greatest >= pass.at_most {
            break;
        }
    }
    greatest
}

/// Gives each part's size in the slot of its first row.
#[inline(always)]
pub(super) fn sizes<S: Simd>(simd: S, rows: Rows, first: usize, sizes: &mut [Block]) {
    let (zero, win) = (
        u8x64::splat(simd, 0),
        u8x64::splat(simd, rows.classes.win()),
    );
    let mut classes = vec![zero; rows.members.len()];
    for (block, sizes) in (first..).zip(sizes.chunks_mut(rows.members.len() + 1)) {
        let mut wins = zero;
        for (classes, &row) in classes.iter_mut().zip(rows.members) {
            *classes = load(simd, &rows.cells[usize::from(row) * rows.stride + block]);
            wins -= equal(*classes, win);
        }
        for (row, sizes) in sizes[..classes.len()].iter_mut().enumerate() {
            let (own, mut size) = (classes[row], u8x64::splat(simd, 1));
            // A row that has been counted becomes 255, which is above every class.
            for later in &mut classes[row + 1..] {
                let is_same = equal(*later, own);
                size -= is_same;
                *later |= is_same;
            }
            own.simd_lt(win)
                .select(size, zero)
                .store_array(&mut sizes.0);
        }
        wins.store_array(&mut sizes[classes.len()].0);
    }
}
