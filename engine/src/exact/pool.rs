//! The guesses that a set may be given.
//!
//! Usually those are all the columns of the table. With only candidates they are the set's own
//! members. In hard mode they are its *pool*: what the scores on the way to it have left of the
//! columns. So there, a set's cost depends on its pool, and it is known under a key that covers both.

use super::{probes::probes, table::ScoreTable};
use crate::{
    bits::ones,
    kernel::{Block, LANES, Planes},
    rules::HardMode,
};

/// A bit for each column, or `None` for all, as it always is outside hard mode.
pub(super) type Pool<'a> = Option<&'a [u64]>;

impl ScoreTable<'_> {
    /// The pool of one `part` that the guess in `column` makes of a set with this `pool`.
    #[inline]
    pub(super) fn pool_of(&self, part: &[u16], pool: Pool, column: u32) -> Option<Box<[u64]>> {
        let shape = &self.subgame.shape;
        self.subgame.is_hard().then(|| {
            let (secret, guess) = (self.codes[usize::from(part[0])], self.guess(column));
            self.spend(8 * self.guesses().blocks());
            let blocks = 0..self.guesses().blocks();
            let mut left = Box::from_iter(blocks.map(|block| self.lanes(pool, block)));
            let Some(askers) = &self.askers else {
                let mut classes = vec![Block::ZERO; left.len()];
                let class = self
                    .guesses()
                    .classes()
                    .number(shape.feedback.score(secret, guess));
                self.kernel.score_guess(self.guesses(), guess, &mut classes);
                self.kernel.sift(&classes, class as u8, &mut left);
                return left;
            };
            // The hints are the probes that got a yes. A strict guess has to fit each no as well.
            for probe in probes(&guess) {
                let is_yes = probes(&secret).any(|other| other == probe);
                if is_yes || shape.hard_mode == Some(HardMode::Strict) {
                    for (block, lanes) in left.iter_mut().enumerate() {
                        *lanes &= askers.of(probe, block) ^ if is_yes { 0 } else { !0 };
                    }
                }
            }
            left
        })
    }

    /// The columns of a set's own members, if those are its only guesses.
    pub(super) fn own_columns(&self, set: &[u16]) -> Option<Vec<u32>> {
        let columns = set.iter().map(|&row| self.columns[usize::from(row)]);
        self.subgame.candidates_only().then(|| columns.collect())
    }

    /// Some guesses side by side. Scoring these afresh is quicker than picking their columns out.
    pub(super) fn planes_of(&self, columns: &[u32]) -> Planes {
        let codes = columns.iter().map(|&column| self.guess(column));
        self.guesses().with(codes.collect())
    }

    /// The lanes of a block that are in a pool, as bits.
    pub(super) fn lanes(&self, pool: Pool, block: usize) -> u64 {
        let spare = ((block + 1) * LANES).saturating_sub(self.guesses().codes().len());
        pool.map_or(!0 >> spare, |pool| pool[block])
    }

    /// The blocks that have some guess of a pool.
    pub(super) fn blocks_in(&self, pool: Pool) -> Vec<usize> {
        let has_some = |&block: &usize| pool.is_none_or(|pool| pool[block] != 0);
        (0..self.guesses().blocks()).filter(has_some).collect()
    }

    /// Those of some `lanes` of a block that are in a pool, each with its column.
    pub(super) fn columns_of(
        &self,
        pool: Pool,
        block: usize,
        lanes: u64,
    ) -> impl Iterator<Item = (usize, u32)> {
        ones(lanes & self.lanes(pool, block)).map(move |lane| (lane, (block * LANES + lane) as u32))
    }

    pub(super) fn columns_in(&self, pool: Pool) -> impl Iterator<Item = u32> {
        let in_block = move |block| self.columns_of(pool, block, !0).map(|(_, column)| column);
        (0..self.guesses().blocks()).flat_map(in_block)
    }
}
