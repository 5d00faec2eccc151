//! The `optimal` strategy.
//!
//! A guess costs one for each candidate, and splits the others into parts, each of which is a
//! smaller game of the same kind. So the least total of a set S of n codes is
//!
//! ```text
//! total(S) = n + the least, over all guesses, of Σ total(part)
//! ```
//!
//! [`total`] solves that equation by branch and bound, on a [`table`] of every score. It can take
//! microseconds or days, so [`widening`] runs it on the most promising guesses first, then on more,
//! and at last on all. Only that last search proves anything, but each finds a real strategy.
//! [`limit`] decides what to search for when guesses are limited, and [`lookahead`] stands in where
//! the table would be too large. `docs/solver.md` works an example through.

mod book;
mod bounds;
mod key;
mod limit;
mod lookahead;
mod table;
mod total;
mod transpositions;
mod widening;

use std::sync::{Arc, OnceLock};

use moka::sync::Cache;

pub(crate) use self::{book::write_book, widening::Effort};
use self::{transpositions::Transpositions, widening::Searches};
use crate::{
    Advice, Deadline, Error,
    position::Subgame,
    question::{Key, UNLIMITED},
    resources::{Resources, Share},
    rules::Code,
};

/// Exact search, with all that it remembers.
pub(crate) struct Solver {
    resources: Arc<Resources>,
    pub(crate) uses_books: bool,
    transpositions: OnceLock<Transpositions>,
    proven: Cache<Key, Advice>,
}

/// How many guesses a search tries on each set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Breadth {
    All,
    /// Only the most promising: this many on the position itself, and on each set below it.
    Best {
        at_root: u16,
        below: u16,
    },
}

/// A guess, with a real strategy behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Line {
    guess: Code,
    /// The strategy's guesses, summed over the candidates.
    total: u32,
    /// Its longest game.
    height: u8,
}

impl Breadth {
    const fn best(at_root: u16, below: u16) -> Self {
        Self::Best { at_root, below }
    }
}

impl Solver {
    pub(crate) fn new(resources: Arc<Resources>) -> Self {
        Self {
            uses_books: true,
            transpositions: OnceLock::new(),
            proven: resources.cache(Share::ProvenAdvice, |key: &Key, _| key.bytes()),
            resources,
        }
    }

    /// The advice that a book has for `key`, or that an earlier search proved.
    pub(crate) fn recall(&self, key: &Key) -> Option<Advice> {
        look_up(key, |key| self.find(key))
    }

    /// Searches the subgame that `key` describes, and remembers the advice if it is proven.
    /// It fails if no strategy at all was found in time.
    pub(crate) fn solve(
        &self,
        key: &Key,
        subgame: &Subgame,
        effort: Effort,
        deadline: &Deadline,
    ) -> Result<Advice, Error> {
        let unlimited = (key.left != UNLIMITED)
            .then(|| self.find(&key.without_limit()))
            .flatten();
        let advice = self.search(subgame, key.left, unlimited, effort, deadline)?;
        if advice.proven {
            self.proven.insert(key.clone(), advice);
        }
        Ok(advice)
    }

    /// The best advice with `left` guesses. `unlimited` is the best with no limit, if that is known.
    pub(crate) fn search(
        &self,
        subgame: &Subgame,
        left: u8,
        unlimited: Option<Advice>,
        effort: Effort,
        deadline: &Deadline,
    ) -> Result<Advice, Error> {
        match Searches::new(self, subgame, effort, deadline) {
            Ok(searches) => {
                limit::best_within(&searches, left, unlimited, deadline).ok_or(Error::OutOfTime)
            }
            Err(error) => unlimited.map(limit::as_stopgap).ok_or(error),
        }
    }

    pub(crate) fn book_advice(&self, key: &Key) -> Option<Advice> {
        look_up(key, book::get).filter(|_| self.uses_books)
    }

    fn find(&self, key: &Key) -> Option<Advice> {
        let in_book = self.uses_books.then(|| book::get(key)).flatten();
        in_book.or_else(|| self.proven.get(key))
    }

    fn transpositions(&self) -> &Transpositions {
        let bytes = self.resources.bytes_for(Share::Transpositions);
        self.transpositions
            .get_or_init(|| Transpositions::new(bytes))
    }
}

/// The advice that `find` has for `key`, or for no limit if that is in time anyway.
fn look_up(key: &Key, find: impl Fn(&Key) -> Option<Advice>) -> Option<Advice> {
    find(key).or_else(|| {
        let unlimited = (key.left != UNLIMITED).then(|| find(&key.without_limit()))?;
        unlimited.filter(|advice| advice.finishes_within(key.left))
    })
}
