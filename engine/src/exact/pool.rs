//! The guesses that a set may be given.
//!
//! Usually those are all the columns of the table. With only candidates they are the set's own
//! members. In hard mode they are its *pool*: what the scores on the way to it have left of the
//! columns. So there, a set's cost depends on its pool, and it is known under a key that covers both.

use std::borrow::Cow;

use super::table::ScoreTable;
use crate::{kernel::Planes, position::Demands, rules::Turn};

/// Some columns in order, or `None` for all, as it always is outside hard mode.
pub(super) type Pool<'a> = Option<&'a [u32]>;

impl ScoreTable<'_> {
    /// The pool of one `part` that the guess in `column` makes of a set with this `pool`.
    #[inline]
    pub(super) fn pool_of(&self, part: &[u16], pool: Pool, column: u32) -> Option<Box<[u32]>> {
        let shape = &self.subgame.shape;
        self.subgame.is_hard().then(|| {
            let (secret, guess) = (self.subgame.codes[usize::from(part[0])], self.guess(column));
            let score = shape.feedback.score(secret, guess);
            let demands = Demands::of(shape, &[Turn { guess, score }]);
            let is_allowed = |&column: &u32| demands.allow(self.guess(column));
            self.columns_in(pool)
                .iter()
                .copied()
                .filter(is_allowed)
                .collect()
        })
    }

    /// The columns of a set's guesses, unless they are all of them.
    pub(super) fn own_columns<'b>(&self, set: &[u16], pool: Pool<'b>) -> Option<Cow<'b, [u32]>> {
        if self.subgame.candidates_only() {
            return Some(
                set.iter()
                    .map(|&row| self.columns[usize::from(row)])
                    .collect(),
            );
        }
        pool.map(Cow::Borrowed)
    }

    /// Some guesses side by side. Scoring these afresh is quicker than picking their columns out.
    pub(super) fn planes_of(&self, columns: &[u32]) -> Planes {
        let codes = columns.iter().map(|&column| self.guess(column));
        self.guesses().with(codes.collect())
    }

    pub(super) fn columns_in<'b>(&self, pool: Pool<'b>) -> Cow<'b, [u32]> {
        let all = || (0..self.guesses().codes().len() as u32).collect();
        pool.map_or_else(all, Cow::Borrowed)
    }
}
