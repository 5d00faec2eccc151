//! The vector kernel that counts a guess's parts, where there are few classes.
//!
//! Each class has a bit in one of `N` bytes. A shuffle turns a row's classes into those bits, OR
//! gathers them down the rows, and a population count gives the parts. A shuffle has only sixteen
//! entries, so the classes go through it in [`window`]s, each of which fills two of the bytes.

use fearless_simd::{mask8x64, prelude::*, u8x64};

use super::{
    Block, Count, FEW_CLASSES, Rows,
    vector::{load, look_up, table},
};

/// The classes in a window, besides class 0.
pub(super) const WINDOW: usize = 14;

/// The bytes that the most classes need.
const MOST_BYTES: usize = 10;

/// Each byte's shuffle: for parts and then for merits, by the class of the win.
static SHUFFLES: [[[[u8; 16]; MOST_BYTES]; FEW_CLASSES]; 2] = [shuffles(1), shuffles(2)];

/// One pass down some `rows`, for the greatest `count` among the guesses in some `blocks`.
#[derive(Clone, Copy)]
pub(super) struct Pass<'a> {
    pub(super) count: Count,
    pub(super) rows: Rows<'a>,
    pub(super) blocks: &'a [usize],
    /// A lower count is given as this.
    pub(super) at_least: u8,
    /// No guess has more, so the pass can stop at one that has this.
    pub(super) at_most: u8,
}

impl Pass<'_> {
    /// The lanes of a block that count, as bits. The others have no parts.
    #[inline(always)]
    pub(super) fn lanes(&self, block: usize) -> u64 {
        self.rows.pool.map_or(!0, |pool| pool[block])
    }

    #[inline(always)]
    pub(super) fn in_pool<S: Simd>(&self, block: usize, counts: u8x64<S>) -> u8x64<S> {
        let Some(pool) = self.rows.pool else {
            return counts;
        };
        mask8x64::from_bitmask(counts.simd, pool[block])
            .select(counts, u8x64::splat(counts.simd, 0))
    }
}

/// It also writes each guess's count, as far as `counts` goes.
#[inline(always)]
pub(super) fn count_parts<S: Simd>(simd: S, pass: Pass, counts: &mut [Block]) -> u8 {
    match pass.rows.classes.count() {
        ..=15 => in_bytes::<S, 2>(simd, pass, counts),
        16..=21 => in_bytes::<S, 3>(simd, pass, counts),
        22..=35 => in_bytes::<S, 5>(simd, pass, counts),
        _ => in_bytes::<S, MOST_BYTES>(simd, pass, counts),
    }
}

#[inline(always)]
fn in_bytes<S: Simd, const N: usize>(simd: S, pass: Pass, counts: &mut [Block]) -> u8 {
    let (bits, mut greatest) = (bits::<S, N>(simd, pass), u8x64::splat(simd, pass.at_least));
    for (index, &block) in pass.blocks.iter().enumerate() {
        let count = pass.in_pool(block, count(see(bits, pass.rows, block)));
        if let Some(counts) = counts.get_mut(index) {
            count.max(pass.at_least).store_array(&mut counts.0);
        }
        greatest = greatest.max(count);
        if count.simd_ge(pass.at_most).any_true() {
            break;
        }
    }
    greatest.reduce_max()
}

/// The bits of the classes that the rows have in one block.
#[inline(always)]
fn see<S: Simd, const N: usize>(bits: [u8x64<S>; N], rows: Rows, block: usize) -> [u8x64<S>; N] {
    let (cells, mut seen) = (&rows.cells[block..], [u8x64::splat(bits[0].simd, 0); N]);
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
    let shuffles =
        &SHUFFLES[usize::from(pass.count == Count::Merit)][usize::from(pass.rows.classes.win())];
    let mut bits = [u8x64::splat(simd, 0); N];
    for (bits, &entries) in bits.iter_mut().zip(shuffles) {
        *bits = table(simd, entries);
    }
    bits
}

/// The shuffles with which the win counts as `per_win` parts.
const fn shuffles(per_win: usize) -> [[[u8; 16]; MOST_BYTES]; FEW_CLASSES] {
    let mut all = [[[0; 16]; MOST_BYTES]; FEW_CLASSES];
    let mut win = 1;
    while win < FEW_CLASSES {
        let mut slot = 0;
        // The win is the last class, and may take a second slot.
        while slot < win + per_win {
            let class = if slot < win { slot } else { win };
            let window = class.saturating_sub(1) / WINDOW;
            let bit = slot - WINDOW * window;
            all[win][2 * window + bit / 8][class - WINDOW * window] |= 1 << (bit % 8);
            slot += 1;
        }
        win += 1;
    }
    all
}
