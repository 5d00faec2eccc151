//! How guesses split a set: the members of one guess's parts, or the sizes of every guess's.

use std::{mem, ops::Range};

use super::table::ScoreTable;
use crate::kernel::{Block, LANES, MAX_CLASSES, TALLY_ROWS};

/// Blocks of guesses counted at a time.
const TILE: usize = 40;

/// A set, grouped by the score that one guess gets. One is reused for all the guesses of a node.
#[derive(Default)]
pub(super) struct Groups {
    classes: Vec<u8>,
    pub(super) members: Vec<u16>,
}

impl Groups {
    /// Groups `set` by a guess, and gives `visit` each part but the win, as a range of `members`.
    /// False if the guess leaves the set whole.
    #[inline]
    pub(super) fn split(
        &mut self,
        table: &ScoreTable,
        set: &[u16],
        column: u32,
        mut visit: impl FnMut(Range<usize>),
    ) -> bool {
        self.classes.clear();
        self.classes.extend(table.rows(set).column(column as usize));
        let mut ends = [0_u16; MAX_CLASSES];
        for &class in &self.classes {
            ends[usize::from(class)] += 1;
        }
        let (classes, mut start) = (table.classes(), 0);
        let is_whole = usize::from(ends[usize::from(self.classes[0])]) == set.len();
        for (class, end) in ends[..classes].iter_mut().enumerate() {
            let size = usize::from(mem::replace(end, start as u16));
            if size > 0 && class + 1 < classes {
                visit(start..start + size);
            }
            start += size;
        }
        self.members.resize(set.len(), 0);
        for (&class, &row) in self.classes.iter().zip(set) {
            let end = &mut ends[usize::from(class)];
            self.members[usize::from(*end)] = row;
            *end += 1;
        }
        !is_whole
    }
}

impl ScoreTable<'_> {
    /// Gives `visit` each block of guesses, with a block of sizes for each class.
    /// The set has at most [`TALLY_ROWS`] members.
    #[inline]
    pub(super) fn sizes_by_block(&self, set: &[u16], mut visit: impl FnMut(usize, &[Block])) {
        let mut counts = Vec::new();
        for first in (0..self.guesses.blocks()).step_by(TILE) {
            self.tally(set, first, &mut counts);
            for (block, counts) in (first..).zip(counts.chunks(self.classes())) {
                visit(block, counts);
            }
        }
    }

    /// Gives `visit` each guess that is allowed on a set of any size, with its size for each class.
    #[inline]
    pub(super) fn sizes_by_guess(&self, set: &[u16], mut visit: impl FnMut(u32, &[u32])) {
        let sizes = &mut [0; MAX_CLASSES][..self.classes()];
        if self.subgame.candidates_only() {
            for &row in set {
                let column = self.columns[usize::from(row)];
                sizes.fill(0);
                for class in self.rows(set).column(column as usize) {
                    sizes[usize::from(class)] += 1;
                }
                visit(column, sizes);
            }
            return;
        }
        let mut counts = Vec::new();
        for first in (0..self.guesses.blocks()).step_by(TILE) {
            let mut sums = Vec::new();
            for members in set.chunks(TALLY_ROWS) {
                self.tally(members, first, &mut counts);
                sums.resize(counts.len(), [0; LANES]);
                counts
                    .iter()
                    .zip(&mut sums)
                    .for_each(|(counts, sums)| counts.add_to(sums));
            }
            for (block, sums) in (first..).zip(sums.chunks(self.classes())) {
                for (lane, column) in self.columns_of(block).enumerate() {
                    sizes
                        .iter_mut()
                        .zip(sums)
                        .for_each(|(size, sums)| *size = sums[lane]);
                    visit(column, sizes);
                }
            }
        }
    }

    /// The columns of a block, without the spare lanes of the last one.
    pub(super) fn columns_of(&self, block: usize) -> Range<u32> {
        (block * LANES) as u32..self.guesses.codes().len().min((block + 1) * LANES) as u32
    }

    fn tally(&self, members: &[u16], first: usize, counts: &mut Vec<Block>) {
        let blocks = TILE.min(self.guesses.blocks() - first);
        counts.resize(blocks * self.classes(), Block::ZERO);
        self.kernel.tally(self.rows(members), first, counts);
    }
}
