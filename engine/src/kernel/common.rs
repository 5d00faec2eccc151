//! The vector kernel that finds the most parts, where there are many classes and many rows.
//!
//! Of a word's 243 marks, some thirty take nearly all the secrets. If each guess numbers its classes
//! [by frequency](number_by_frequency), the common ones are the same numbers in every lane, and can be
//! counted as [few classes](super::parts) are. Each row of a rare class is taken for a part of its
//! own, which can only count too many. The few guesses that could still lead are then counted exactly.

use std::mem;

use fearless_simd::{prelude::*, u8x64};

use super::{
    Block, Count, LANES, MAX_CLASSES,
    marks::equal,
    parts::{Pass, WINDOW},
    vector::{load, look_up, table},
};
use crate::bits::ones;

/// About this many rows tell well enough which classes are common.
const SAMPLE: usize = 400;

/// A large table outgrows the processor's caches. So a few rows are read at a time, along a run of
/// blocks, which it can fetch ahead.
const STREAMS: usize = 16;
const RUN: usize = 64;

/// Renumbers the columns of one `block` of a table so that the commonest class of each is 0. The `win` stays the last.
pub(crate) fn number_by_frequency(cells: &mut [Block], stride: usize, block: usize, win: u8) {
    let (mut counts, mut numbers) = ([[0_u16; 256]; LANES], [[win; 256]; LANES]);
    let step = (cells.len() / stride).div_ceil(SAMPLE);
    for row in cells[block..].iter().step_by(step * stride) {
        for (counts, class) in counts.iter_mut().zip(row.0) {
            counts[usize::from(class)] += 1;
        }
    }
    for (counts, numbers) in counts.iter().zip(&mut numbers) {
        // A counting sort, in which all counts from 63 on are equal.
        let rarities = counts[..win.into()].iter();
        let rarities = rarities.map(|&count| 63_usize.saturating_sub(count.into()));
        let mut next = [0; 64];
        rarities.clone().for_each(|rarity| next[rarity] += 1);
        next.iter_mut()
            .fold(0, |first, next| first + mem::replace(next, first));
        for (number, rarity) in numbers.iter_mut().zip(rarities) {
            *number = next[rarity];
            next[rarity] += 1;
        }
    }
    for row in cells[block..].iter_mut().step_by(stride) {
        for (class, numbers) in row.0.iter_mut().zip(&numbers) {
            *class = numbers[usize::from(*class)];
        }
    }
}

/// It is right under any numbering, but quick only under one by frequency.
#[inline(always)]
pub(super) fn greatest<S: Simd>(simd: S, pass: Pass) -> u8 {
    match pass.rows.members.len() {
        ..80 => in_windows::<S, 2>(simd, pass),
        _ => in_windows::<S, 3>(simd, pass),
    }
}

#[inline(always)]
fn in_windows<S: Simd, const N: usize>(simd: S, pass: Pass) -> u8 {
    let (Pass { rows, .. }, mut greatest) = (pass, pass.at_least);
    let row = |&row| &rows.cells[usize::from(row) * rows.stride..][..rows.stride];
    let rows = Vec::from_iter(rows.members.iter().map(row));
    let (win, bonus) = (
        pass.rows.classes.win(),
        u8::from(pass.count == Count::Merit),
    );
    let zero = u8x64::splat(simd, 0);
    let mut tallies = Vec::new();
    for blocks in pass.blocks.chunks(RUN) {
        tallies.clear();
        tallies.resize(blocks.len(), ([[zero; 2]; N], zero));
        for rows in rows.chunks(STREAMS) {
            for (&block, (seen, rare)) in blocks.iter().zip(&mut tallies) {
                see(simd, rows, block, seen, rare);
            }
        }
        for (&block, &(seen, rare)) in blocks.iter().zip(&tallies) {
            let mut ceilings = rare.saturating_add(bonus);
            for (window, [low, high]) in seen.into_iter().enumerate() {
                // In a later window, index 0 stands for the classes of the earlier ones.
                let low = if window == 0 { low } else { low & 0xfe };
                ceilings = ceilings.saturating_add(low.count_ones() + high.count_ones());
            }
            for lane in ones(ceilings.simd_gt(greatest).to_bitmask() & pass.lanes(block)) {
                let mut seen = [0; 256];
                for row in &rows {
                    seen[usize::from(row[block].0[lane % LANES])] = 1;
                }
                seen[MAX_CLASSES] = seen[usize::from(win)] & bonus;
                greatest = greatest.max(seen.into_iter().fold(0, u8::wrapping_add));
            }
            if greatest >= pass.at_most {
                return greatest;
            }
        }
    }
    greatest
}

/// Sets the bit of each class that some rows have in the first `N` windows, and counts the other rows.
#[inline(always)]
fn see<S: Simd, const N: usize>(
    simd: S,
    rows: &[&[Block]],
    block: usize,
    seen: &mut [[u8x64<S>; 2]; N],
    rare: &mut u8x64<S>,
) {
    let low_bits = table(simd, [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0]);
    let high_bits = table(simd, [0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 0]);
    let (beyond, mut more) = (u8x64::splat(simd, 15), u8x64::splat(simd, 0));
    for (window, seen) in seen.iter_mut().enumerate() {
        let [mut low, mut high] = *seen;
        for row in rows {
            let indices =
                (load(simd, &row[block]).saturating_sub((WINDOW * window) as u8)).min(beyond);
            low |= look_up(low_bits, indices);
            high |= look_up(high_bits, indices);
            if window + 1 == N {
                more -= equal(indices, beyond);
            }
        }
        *seen = [low, high];
    }
    *rare = rare.saturating_add(more);
}
