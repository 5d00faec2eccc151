//! The kernels, written once for any vector width.
//!
//! Each function is `#[inline(always)]` so that it is compiled inside its dispatcher, with that
//! level's instructions. A block is one AVX-512 register, two of AVX2, or four of SSE or Neon.

use std::array;

use fearless_simd::{prelude::*, u8x16, u8x64};

use super::{Block, LANES, Planes, Rows, Scoring};
use crate::rules::MAX_LENGTH;

#[inline(always)]
pub(super) fn load<S: Simd>(simd: S, block: &Block) -> u8x64<S> {
    u8x64::load_array_ref(simd, &block.0)
}

/// A table of 16 bytes, ready for [`look_up`].
#[inline(always)]
pub(super) fn table<S: Simd>(simd: S, entries: [u8; 16]) -> u8x64<S> {
    u8x64::block_splat(u8x16::load_array(simd, entries))
}

/// `table[index]` in every lane. Indices must be under 16: processors disagree on the rest.
#[inline(always)]
pub(super) fn look_up<S: Simd>(table: u8x64<S>, indices: u8x64<S>) -> u8x64<S> {
    table.swizzle_dyn_within_blocks(indices)
}

/// For each of `N` pairs of values, a table that turns the even one into 0x01 and the odd one into 0x10.
#[inline(always)]
pub(super) fn nibble_pairs<S: Simd, const N: usize>(simd: S) -> [u8x64<S>; N] {
    let mut pairs = [u8x64::splat(simd, 0); N];
    for (pair, ones) in pairs.iter_mut().enumerate() {
        let one = |value: usize| u8::from(value / 2 == pair) << (value % 2 * 4);
        *ones = table(simd, array::from_fn(one));
    }
    pairs
}

/// Maps the eight classes from `first` on to 0..8, and every other class to 8.
#[inline(always)]
fn octet<S: Simd>(classes: u8x64<S>, first: usize) -> u8x64<S> {
    (classes - first as u8).min(8)
}

/// Scores in counts.
#[inline(always)]
pub(super) fn count<S: Simd>(simd: S, scoring: Scoring, row: &mut [Block]) {
    let Scoring {
        planes,
        first,
        code,
        ..
    } = scoring;
    // A length known at compile time unrolls the loops and keeps the code in registers.
    match code.indices().len() {
        3 => count_up_to::<S, 3>(simd, planes, first, code.indices(), row),
        4 => count_up_to::<S, 4>(simd, planes, first, code.indices(), row),
        5 => count_up_to::<S, 5>(simd, planes, first, code.indices(), row),
        _ => count_up_to::<S, MAX_LENGTH>(simd, planes, first, code.indices(), row),
    }
}

#[inline(always)]
fn count_up_to<S: Simd, const N: usize>(
    simd: S,
    planes: &Planes,
    first: usize,
    code: &[u8],
    row: &mut [Block],
) {
    let length = code.len().min(N);
    let zero = u8x64::splat(simd, 0);
    let (mut symbols, mut counts, mut count_planes) = ([zero; N], [zero; N], [0; N]);
    for (position, &symbol) in code[..length].iter().enumerate() {
        symbols[position] = u8x64::splat(simd, symbol);
        count_planes[position] = length + usize::from(symbol);
        // A symbol's matches are all counted where it first stands.
        if !code[..position].contains(&symbol) {
            let count = code.iter().filter(|&&other| other == symbol).count();
            counts[position] = u8x64::splat(simd, count as u8);
        }
    }
    let offsets = table(simd, planes.classes().offsets());
    for (group, classes) in planes.groups_from(first).zip(row) {
        let (mut bulls, mut matches) = (zero, zero);
        for position in 0..length {
            let equal = load(simd, &group[position]).simd_eq(symbols[position]);
            // A true lane is all ones, which is -1.
            bulls -= equal.to_vector().cast_unsigned();
            matches += load(simd, &group[count_planes[position]]).min(counts[position]);
        }
        (look_up(offsets, bulls) + matches).store_array(&mut classes.0);
    }
}

#[inline(always)]
pub(super) fn sift<S: Simd>(simd: S, row: &[Block], class: u8, bits: &mut [u64]) {
    for (block, bits) in row.iter().zip(bits) {
        *bits &= load(simd, block).simd_eq(class).to_bitmask();
    }
}

#[inline(always)]
pub(super) fn group<S: Simd>(
    simd: S,
    row: &[Block],
    lanes: usize,
    masks: &mut [u64],
    sizes: &mut [u32],
) {
    sizes.fill(0);
    for (word, block) in row.iter().enumerate() {
        let values = load(simd, block);
        let in_use = u64::MAX >> (LANES * (word + 1)).saturating_sub(lanes);
        for (value, size) in sizes.iter_mut().enumerate() {
            let mask = values.simd_eq(value as u8).to_bitmask() & in_use;
            masks[value * row.len() + word] = mask;
            *size += mask.count_ones();
        }
    }
}

/// Counts two classes in each byte, a nibble each, and spills before a nibble can overflow.
/// Taking a few rows across all the blocks also reads memory in runs that can be prefetched.
#[inline(always)]
pub(super) fn tally<S: Simd>(simd: S, rows: Rows, first: usize, counts: &mut [Block]) {
    let (zero, pairs) = (u8x64::splat(simd, 0), nibble_pairs::<S, 4>(simd));
    counts.fill(Block::ZERO);
    for members in rows.members.chunks(15) {
        for (block, counts) in (first..).zip(counts.chunks_mut(rows.classes.count())) {
            let cells = &rows.cells[block..];
            let mut octets = usize::MAX;
            if rows.classes.is_by_frequency() {
                let mut last = zero;
                for &row in members {
                    last = last.max(load(simd, &cells[usize::from(row) * rows.stride]));
                }
                octets = usize::from(last.reduce_max() / 8 + 1);
            }
            for (byte, counts) in counts.chunks_mut(8).enumerate().take(octets) {
                let mut nibbles = [zero; 4];
                for &row in members {
                    let indices =
                        octet(load(simd, &cells[usize::from(row) * rows.stride]), 8 * byte);
                    for pair in 0..4 {
                        nibbles[pair] += look_up(pairs[pair], indices);
                    }
                }
                for class in 0..8 {
                    if let Some(count) = counts.get_mut(class) {
                        let both = nibbles[class / 2];
                        let more = if class % 2 == 0 { both & 15 } else { both >> 4 };
                        (load(simd, count) + more).store_array(&mut count.0);
                    }
                }
            }
        }
    }
}

#[inline(always)]
pub(super) fn weigh<S: Simd>(simd: S, counts: &[Block], weights: [u8; 16]) -> Block {
    let weights = table(simd, weights);
    let mut sum = u8x64::splat(simd, 0);
    for counts in counts {
        sum = sum.saturating_add(look_up(weights, load(simd, counts).min(15)));
    }
    Block(sum.to_array())
}

#[inline(always)]
pub(super) fn survey<S: Simd>(simd: S, counts: &[Block], most: u8) -> [Block; 2] {
    let win = load(simd, &counts[counts.len() - 1]);
    let (mut merits, mut beyond) = (win, u8x64::splat(simd, 0));
    for counts in counts {
        merits += load(simd, counts).min(1);
        beyond += load(simd, counts).saturating_sub(most);
    }
    [Block(merits.to_array()), Block(beyond.to_array())]
}
