//! The vector kernels that count a guess's parts, in which an exact search spends most of its time.
//!
//! Each class has a bit in one of `N` bytes. A shuffle turns a row's classes into those bits, OR
//! gathers them down the rows, and a population count gives the parts. A shuffle has only sixteen
//! entries, so the classes go through it in [`window`]s, each of which fills two of the bytes.

use fearless_simd::{prelude::*, u8x64};

use super::{
    Block, Classes, Count, Rows,
    vector::{load, look_up, table},
};
use crate::rules::MAX_LENGTH;

/// The classes in a window, besides class 0.
const WINDOW: usize = 14;

/// The bytes that the longest codes need.
const MOST_BYTES: usize = 10;

/// A large table is read this many rows at a time, for a run of this many blocks. Processors
/// prefetch only so many streams, and without that the kernel mostly waits for memory.
const STREAMS: usize = 8;
const RUN: usize = 64;

/// Each byte's shuffle: for parts and then for merits, by the length of a code.
static SHUFFLES: [[[[u8; 16]; MOST_BYTES]; MAX_LENGTH + 1]; 2] = [shuffles(1), shuffles(2)];

/// Calls a function with the least `N` that holds the classes of `rows`.
macro_rules! with_bytes {
    ($rows:expr, $function:ident($($argument:expr),*)) => {
        match $rows.classes.count() {
            ..=15 => $function::<S, 2>($($argument),*),
            16..=21 => $function::<S, 3>($($argument),*),
            22..=35 => $function::<S, 5>($($argument),*),
            _ => $function::<S, MOST_BYTES>($($argument),*),
        }
    };
}

/// One pass down some `rows`, for the greatest `count` among the guesses of their first `blocks`.
#[derive(Clone, Copy)]
pub(super) struct Pass<'a> {
    pub(super) count: Count,
    pub(super) rows: Rows<'a>,
    pub(super) blocks: usize,
    /// No guess has more, so the pass can stop at one that has this.
    pub(super) at_most: u8,
}

impl Pass<'_> {
    /// Whether it reads too little to wait for memory.
    pub(super) fn is_small(self) -> bool {
        self.rows.members.len() <= STREAMS || self.blocks < RUN
    }
}

#[inline(always)]
pub(super) fn count_small<S: Simd>(simd: S, pass: Pass) -> u8 {
    with_bytes!(pass.rows, by_blocks(simd, pass))
}

/// It also writes each guess's count, as far as `counts` goes.
#[inline(always)]
pub(super) fn count_large<S: Simd>(simd: S, pass: Pass, counts: &mut [Block]) -> u8 {
    with_bytes!(pass.rows, by_runs(simd, pass, counts))
}

#[inline(always)]
fn by_blocks<S: Simd, const N: usize>(simd: S, pass: Pass) -> u8 {
    let Pass {
        rows,
        blocks,
        at_most,
        ..
    } = pass;
    let (bits, zero) = (bits::<S, N>(simd, pass), u8x64::splat(simd, 0));
    let mut greatest = zero;
    for block in 0..blocks {
        let count = count(see(bits, [zero; N], rows, block));
        greatest = greatest.max(count);
        if count.simd_ge(at_most).any_true() {
            break;
        }
    }
    greatest.reduce_max()
}

#[inline(always)]
fn by_runs<S: Simd, const N: usize>(simd: S, pass: Pass, counts: &mut [Block]) -> u8 {
    let Pass {
        rows,
        blocks,
        at_most,
        ..
    } = pass;
    let (bits, zero) = (bits::<S, N>(simd, pass), u8x64::splat(simd, 0));
    let mut greatest = zero;
    for first in (0..blocks).step_by(RUN) {
        let run = &mut [[zero; N]; RUN][..RUN.min(blocks - first)];
        for members in rows.members.chunks(STREAMS) {
            for (block, seen) in (first..).zip(&mut *run) {
                *seen = see(bits, *seen, Rows { members, ..rows }, block);
            }
        }
        for (block, &mut seen) in (first..).zip(run) {
            let count = count(seen);
            greatest = greatest.max(count);
            if let Some(counts) = counts.get_mut(block) {
                count.store_array(&mut counts.0);
            }
        }
        if greatest.simd_ge(at_most).any_true() {
            break;
        }
    }
    greatest.reduce_max()
}

/// Adds the bits of the classes that the rows have in one block to those `seen`.
#[inline(always)]
fn see<S: Simd, const N: usize>(
    bits: [u8x64<S>; N],
    mut seen: [u8x64<S>; N],
    rows: Rows,
    block: usize,
) -> [u8x64<S>; N] {
    let cells = &rows.cells[block..];
    for &row in rows.members {
        let classes = load(bits[0].simd, &cells[usize::from(row) * rows.stride]);
        for byte in 0..N {
            seen[byte] |= look_up(bits[byte], window(classes, byte / 2, N.div_ceil(2)));
        }
    }
    seen
}

#[inline(always)]
fn count<S: Simd, const N: usize>(seen: [u8x64<S>; N]) -> u8x64<S> {
    let mut count = seen[0].count_ones();
    for seen in &seen[1..] {
        count += seen.count_ones();
    }
    count
}

/// Indices for the `nth` of some `windows`: the classes 0 to 14, then 15 to 28, and so on. Classes
/// below a window become 0 and those above it 15. The first and the last save an instruction.
#[inline(always)]
fn window<S: Simd>(classes: u8x64<S>, nth: usize, windows: usize) -> u8x64<S> {
    let indices = if nth == 0 {
        classes
    } else {
        classes.saturating_sub((WINDOW * nth) as u8)
    };
    if nth + 1 == windows {
        indices
    } else {
        indices.min(15)
    }
}

#[inline(always)]
fn bits<S: Simd, const N: usize>(simd: S, pass: Pass) -> [u8x64<S>; N] {
    let shuffles = &SHUFFLES[usize::from(pass.count == Count::Merit)][pass.rows.classes.length()];
    let mut bits = [u8x64::splat(simd, 0); N];
    for (bits, &entries) in bits.iter_mut().zip(shuffles) {
        *bits = table(simd, entries);
    }
    bits
}

/// The shuffles with which the win counts as `per_win` parts.
const fn shuffles(per_win: usize) -> [[[u8; 16]; MOST_BYTES]; MAX_LENGTH + 1] {
    let mut all = [[[0; 16]; MOST_BYTES]; MAX_LENGTH + 1];
    let mut length = 1;
    while length <= MAX_LENGTH {
        let (win, mut slot) = (Classes::of(length as u8).win() as usize, 0);
        // The win is the last class, and may take a second slot.
        while slot < win + per_win {
            let class = if slot < win { slot } else { win };
            let window = class.saturating_sub(1) / WINDOW;
            let bit = slot - WINDOW * window;
            all[length][2 * window + bit / 8][class - WINDOW * window] |= 1 << (bit % 8);
            slot += 1;
        }
        length += 1;
    }
    all
}
