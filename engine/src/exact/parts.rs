//! How guesses split a set: the members of one guess's parts, or the sizes of every guess's.

use std::{mem, ops::Range};

use super::{pool::Pool, table::ScoreTable};
use crate::kernel::{Block, FEW_CLASSES, Kernel, LANES, TALLY_ROWS, Tile};

/// Blocks of guesses counted at a time, where there are few classes.
const TILE: usize = 40;

/// A set, grouped by the score that one guess gets. One is reused for all the guesses of a node.
#[derive(Default)]
pub(super) struct Groups {
    classes: Vec<u8>,
    /// By class: where its members end.
    ends: Vec<u16>,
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
        table.spend(100 + 5 * set.len() + table.classes());
        self.classes.clear();
        self.classes.extend(table.rows(set).column(column as usize));
        self.ends.clear();
        self.ends.resize(table.classes(), 0);
        let ends = &mut self.ends[..];
        for &class in &self.classes {
            ends[usize::from(class)] += 1;
        }
        let (classes, mut start) = (ends.len(), 0);
        let is_whole = usize::from(ends[usize::from(self.classes[0])]) == set.len();
        for (class, end) in ends.iter_mut().enumerate() {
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
    /// Gives `visit` each of some `blocks` of guesses, with the [sizes](crate::Kernel::sizes) of their
    /// parts. The set has at most [`TALLY_ROWS`] members.
    #[inline]
    pub(super) fn sizes_by_block(
        &self,
        set: &[u16],
        blocks: &[usize],
        mut visit: impl FnMut(usize, &[Block]),
    ) {
        let (slots, tile) = (self.rows(set).slots(), self.blocks_at_a_time());
        self.spend(blocks.len() * (100 + set.len() * self.rows(set).classes.nanos_to_size()));
        let mut counts = vec![Block::ZERO; tile.min(blocks.len()) * slots];
        let runs = blocks.chunk_by(|block, next| block + 1 == *next);
        for run in runs.flat_map(|run| run.chunks(tile)) {
            let counts = &mut counts[..run.len() * slots];
            self.kernel.sizes(self.rows(set), run[0], counts);
            for (&block, counts) in run.iter().zip(counts.chunks(slots)) {
                visit(block, counts);
            }
        }
    }

    /// Whether [`sizes_by_block`](Self::sizes_by_block) serves a set: it is small enough, and not held
    /// to its own members.
    pub(super) fn goes_by_block(&self, set: &[u16]) -> bool {
        set.len() <= TALLY_ROWS && !self.subgame.candidates_only()
    }

    /// Gives `visit` each guess that is allowed on any set, with the sizes of its parts but the win.
    /// Some are zero.
    #[inline]
    pub(super) fn sizes_by_guess(
        &self,
        set: &[u16],
        pool: Pool,
        mut visit: impl FnMut(u32, &[u32]),
    ) {
        let (slots, own) = (self.rows(set).slots(), self.own_columns(set));
        let all = own
            .as_ref()
            .map_or(self.guesses().codes().len(), |own| own.len());
        self.spend(all * (2 * slots + set.len() * self.rows(set).classes.nanos_to_size() / LANES));
        let (mut counts, mut sizes) = (Vec::new(), vec![0; slots - 1]);
        // Only counts by class can be added up over several runs of rows.
        let count = if set.len() > TALLY_ROWS {
            Kernel::tally
        } else {
            Kernel::sizes
        };
        let step = self.blocks_at_a_time() * LANES;
        for guesses in (0..all)
            .step_by(step)
            .map(|first| first..all.min(first + step))
        {
            let planes = own
                .as_ref()
                .map(|own| self.planes_of(&own[guesses.clone()]));
            let blocks = guesses.len().div_ceil(LANES);
            counts.resize(blocks * slots, Block::ZERO);
            let mut sums = vec![[0; LANES]; counts.len()];
            for rows in set.chunks(TALLY_ROWS) {
                if let Some(planes) = &planes {
                    let tile = Tile::new(self.kernel, planes, 0..blocks, self.codes(rows));
                    count(self.kernel, tile.rows(), 0, &mut counts);
                } else {
                    count(
                        self.kernel,
                        self.rows(rows),
                        guesses.start / LANES,
                        &mut counts,
                    );
                }
                counts
                    .iter()
                    .zip(&mut sums)
                    .for_each(|(counts, sums)| counts.add_to(sums));
            }
            let is_in_pool = |&(_, guess): &(_, usize)| {
                self.lanes(pool, guess / LANES) >> (guess % LANES) & 1 == 1
            };
            for (lane, guess) in guesses.enumerate().filter(is_in_pool) {
                sizes
                    .iter_mut()
                    .zip(&sums[lane / LANES * slots..])
                    .for_each(|(size, sums)| *size = sums[lane % LANES]);
                visit(own.as_ref().map_or(guess as u32, |own| own[guess]), &sizes);
            }
        }
    }

    fn blocks_at_a_time(&self) -> usize {
        if self.classes() > FEW_CLASSES {
            TILE / 10
        } else {
            TILE
        }
    }
}
