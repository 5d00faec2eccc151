//! The inner loops: scoring one code against many, and summing up columns of scores.
//!
//! Everything is vectorised across guesses. A table has a row for each secret and a byte lane for
//! each guess, so one walk down the rows rates [`LANES`] guesses at once.

mod ceilings;
mod classes;
mod common;
mod hands;
mod marks;
mod pairs;
mod parts;
mod planes;
mod scalar;
mod split;
#[cfg(test)]
mod tests;
mod tile;
mod vector;

use std::{fmt, str::FromStr};

use fearless_simd::{Level, dispatch};

pub(crate) use self::{
    classes::{Classes, FEW_CLASSES, MAX_CLASSES, too_many},
    common::number_by_frequency,
    hands::Hands,
    planes::Planes,
    split::Split,
    tile::Tile,
};
use crate::rules::{Code, Feedback};

/// Guesses in a block.
pub(crate) const LANES: usize = 64;

/// The most rows that [`Kernel::tally`] takes at once: its counters are bytes.
pub(crate) const TALLY_ROWS: usize = u8::MAX as usize;

/// A byte for each of [`LANES`] codes: one cache line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub(crate) struct Block(pub(crate) [u8; LANES]);

impl Block {
    pub(crate) const ZERO: Self = Self([0; LANES]);

    pub(crate) fn least(&self) -> u8 {
        self.0.into_iter().fold(u8::MAX, u8::min)
    }

    pub(crate) fn greatest(&self) -> u8 {
        self.0.into_iter().fold(0, u8::max)
    }

    /// The lanes whose values pass a test, as bits.
    #[inline]
    pub(crate) fn lanes_where(&self, passes: impl Fn(u8) -> bool) -> u64 {
        // The product gathers the lowest bit of each of eight bytes into the top byte.
        let gather =
            |&bytes| (u64::from_le_bytes(bytes).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8;
        let flags = self.0.map(|value| u8::from(passes(value)));
        u64::from_le_bytes(std::array::from_fn(|byte| {
            gather(&flags.as_chunks().0[byte])
        }))
    }

    /// Adds byte counters to wider ones.
    pub(crate) fn add_to(&self, sums: &mut [u32; LANES]) {
        for (sum, count) in sums.iter_mut().zip(self.0) {
            *sum += u32::from(count);
        }
    }
}

/// One code, to be scored against the codes of some planes from block `first` on.
#[derive(Clone, Copy)]
struct Scoring<'a> {
    planes: &'a Planes,
    first: usize,
    code: Code,
    /// Whether the code is the guess, and the planes are secrets. Only marks depend on that.
    is_guess: bool,
}

impl<'a> Scoring<'a> {
    fn guess(planes: &'a Planes, code: Code) -> Self {
        Self {
            planes,
            first: 0,
            code,
            is_guess: true,
        }
    }
}

/// Some rows of a table of score classes.
#[derive(Clone, Copy)]
pub(crate) struct Rows<'a> {
    pub(crate) cells: &'a [Block],
    /// Blocks from one row of `cells` to the next.
    pub(crate) stride: usize,
    /// The numbers of the rows.
    pub(crate) members: &'a [u16],
    pub(crate) classes: Classes,
    /// A bit for each guess that counts towards the most parts, or `None` if all do.
    pub(crate) pool: Option<&'a [u64]>,
}

impl Rows<'_> {
    /// How many blocks [`Kernel::sizes`] writes for each block of guesses: one for each class, or
    /// where those are many more than the rows, one for each row and one for the win.
    pub(crate) fn slots(&self) -> usize {
        let (rows, classes) = (self.members.len(), self.classes.count());
        if classes > FEW_CLASSES && 3 * rows < 2 * classes {
            rows + 1
        } else {
            classes
        }
    }

    /// The classes that one guess gives, row by row.
    pub(crate) fn column(&self, guess: usize) -> impl Iterator<Item = u8> {
        let cells = &self.cells[guess / LANES..];
        let class = move |&row| cells[usize::from(row) * self.stride].0[guess % LANES];
        self.members.iter().map(class)
    }
}

/// A way of counting the parts that a guess splits some rows into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Count {
    /// The win counts as one.
    Parts,
    /// The win counts twice.
    Merit,
}

/// The instructions that the engine scores with. The default is the fastest this processor has.
#[derive(Clone, Copy, Debug)]
pub struct Kernel {
    name: &'static str,
    /// `None` is the scalar twin.
    level: Option<Level>,
}

/// Calls a function of a vector module, compiled for the kernel's level, or its twin in `scalar`.
macro_rules! run {
    ($kernel:expr, $module:ident::$function:ident($($argument:expr),*)) => {
        match $kernel.level {
            Some(level) => dispatch!(level, simd => $module::$function(simd, $($argument),*)),
            None => scalar::$function($($argument),*),
        }
    };
}

impl Kernel {
    /// Every kernel that this processor can run, fastest first.
    pub fn available() -> Vec<Self> {
        let best = Level::new();
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let levels = [
            ("avx512", best.as_avx512().map(Level::Avx512)),
            ("avx2", best.as_avx2().map(Level::Avx2)),
            (
                "portable",
                Some(best.as_sse4_2().map_or(best, Level::Sse4_2)),
            ),
        ];
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        let levels = [("portable", Some(best))];

        let vectors = levels.into_iter().filter(|(_, level)| level.is_some());
        let kernels = vectors.chain([("scalar", None)]);
        kernels.map(|(name, level)| Self { name, level }).collect()
    }

    /// Fills `row` with the classes that `secret` gives the `guesses`, from block `first` on. They
    /// are not wide.
    pub(crate) fn score(self, guesses: &Planes, first: usize, secret: Code, row: &mut [Block]) {
        let scoring = Scoring {
            planes: guesses,
            first,
            code: secret,
            is_guess: false,
        };
        self.numbers(scoring, row, &mut []);
    }

    /// Fills `row` with the classes that the `secrets` give `guess`. They are not wide.
    pub(crate) fn score_guess(self, secrets: &Planes, guess: Code, row: &mut [Block]) {
        self.numbers(Scoring::guess(secrets, guess), row, &mut []);
    }

    /// Writes the numbers of scores as two digits in base 243. Only wide ones need room in `high`.
    #[inline]
    fn numbers(self, scoring: Scoring, low: &mut [Block], high: &mut [Block]) {
        match scoring.planes.classes().feedback() {
            Feedback::Counts => run!(self, vector::count(scoring, low)),
            Feedback::Marks | Feedback::Bulls => run!(self, marks::score(scoring, low, high)),
        }
    }

    /// Clears each bit whose lane of `row` is not `class`.
    pub(crate) fn sift(self, row: &[Block], class: u8, bits: &mut [u64]) {
        run!(self, vector::sift(row, class, bits));
    }

    /// Sorts the first `lanes` of `row` by their values, from 0 up until `sizes` is full. For each
    /// value it writes those lanes as `row.len()` words of bits, and how many they are.
    pub(crate) fn group(self, row: &[Block], lanes: usize, masks: &mut [u64], sizes: &mut [u32]) {
        run!(self, vector::group(row, lanes, masks, sizes));
    }

    /// Writes the [merits](Count::Merit) of the guesses in some `blocks`, and returns the greatest.
    /// Those below `at_least` are of no interest, and are given as that.
    pub(crate) fn merits(
        self,
        rows: Rows,
        blocks: &[usize],
        at_least: u8,
        merits: &mut [Block],
    ) -> u8 {
        let pass = parts::Pass {
            count: Count::Merit,
            rows,
            blocks,
            at_least,
            at_most: u8::MAX,
        };
        self.count_parts(pass, merits)
    }

    /// The greatest `count` in some `blocks`, where that is known to be `at_most`.
    pub(crate) fn greatest(self, count: Count, rows: Rows, blocks: &[usize], at_most: u8) -> u8 {
        let pass = parts::Pass {
            count,
            rows,
            blocks,
            at_least: 0,
            at_most,
        };
        self.count_parts(pass, &mut [])
    }

    fn count_parts(self, pass: parts::Pass, counts: &mut [Block]) -> u8 {
        match (pass.rows.classes.count(), pass.rows.members.len()) {
            (..=FEW_CLASSES, _) => run!(self, parts::count_parts(pass, counts)),
            (_, 24..) if counts.is_empty() && pass.rows.classes.is_by_frequency() => {
                run!(self, common::greatest(pass))
            }
            (_, ..TALLY_ROWS) => run!(self, pairs::count_parts(pass, counts)),
            // There are so many pairs that ticking off the classes is quicker.
            _ if counts.is_empty() => run!(self, common::greatest(pass)),
            _ => scalar::count_parts(pass, counts),
        }
    }

    /// The highest ceiling that the `hands` put on a `count` that is known to be `at_most`. It also
    /// writes each hand's, as far as `ceilings` goes. The `rows` hold matches against the hands.
    pub(crate) fn ceilings(
        self,
        count: Count,
        rows: Rows,
        hands: &Hands,
        at_most: u8,
        ceilings: &mut [Block],
    ) -> u8 {
        let layers = ceilings::Layers {
            count,
            rows,
            most_parts: &hands.most_parts,
            at_most,
        };
        run!(self, ceilings::ceilings(layers, ceilings))
    }

    /// Counts the rows, at most [`TALLY_ROWS`], in each class. Writes one block of counts for each
    /// class, for each block of guesses from `first` on, until `counts` is full.
    pub(crate) fn tally(self, rows: Rows, first: usize, counts: &mut [Block]) {
        assert!(rows.members.len() <= TALLY_ROWS);
        run!(self, vector::tally(rows, first, counts));
    }

    /// Like [`tally`](Self::tally), for a caller who does not mind which part is which. It writes
    /// [`Rows::slots`] blocks for each block of guesses, of which the last is the win.
    pub(crate) fn sizes(self, rows: Rows, first: usize, sizes: &mut [Block]) {
        if rows.slots() == rows.classes.count() {
            return self.tally(rows, first, sizes);
        }
        run!(self, pairs::sizes(rows, first, sizes));
    }

    /// From one block's [`sizes`](Self::sizes): each guess's merit, and how many rows its parts have
    /// beyond the first `most` of each.
    pub(crate) fn survey(self, counts: &[Block], most: u8) -> [Block; 2] {
        run!(self, vector::survey(counts, most))
    }

    /// The sum over the parts of `weights[count]`, with counts capped at 15 and sums at 255.
    pub(crate) fn weigh(self, counts: &[Block], weights: [u8; 16]) -> Block {
        run!(self, vector::weigh(counts, weights))
    }
}

impl Default for Kernel {
    fn default() -> Self {
        Self::available()[0]
    }
}

impl fmt::Display for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

impl FromStr for Kernel {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let kernels = Self::available();
        let found = kernels.iter().find(|kernel| kernel.name == name);
        found.copied().ok_or_else(|| {
            let names: Vec<_> = kernels.iter().map(|kernel| kernel.name).collect();
            format!("this processor's kernels are {}", names.join(", "))
        })
    }
}
