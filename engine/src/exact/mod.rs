//! The `optimal` strategy.
//!
//! A guess costs one for each candidate, and splits the others into parts, each of which is a
//! smaller game of the same kind. So the least total of a set S of n codes is
//!
//! ```text
//! total(S) = n + the least, over all guesses, of Σ total(part)
//! ```
//!
//! [`total`] solves that equation by branch and bound, on a [`table`] of every score. Where guesses
//! are limited, finding the secret in time comes first. [`wins`] solves a like equation for that,
//! and the total then decides among the strategies that find as many.
//!
//! A search can take microseconds or days, so [`widening`] runs it on the most promising guesses
//! first, then on more, and at last on all. Only that last search proves anything, but each finds a
//! real strategy. [`lookahead`] stands in where the table would be too large, and [`top`] searches
//! for the best several guesses instead of one. In hard mode each set has a [`pool`] of guesses of its
//! own, and under marks its [`probes`] show which guesses are never needed. `docs/solver.md` works an example through.

mod book;
mod bounds;
mod ceilings;
mod expansion;
mod key;
mod lookahead;
mod parts;
mod pool;
mod probes;
mod proofs;
mod table;
#[cfg(test)]
mod testing;
mod top;
mod total;
mod transpositions;
mod widening;
mod wins;
mod worst;

use std::sync::{Arc, OnceLock, Weak, atomic::AtomicU64};

use parking_lot::Mutex;

pub(crate) use self::{book::write_book, top::best_guesses, widening::Schedule};
use self::{
    bounds::NEVER,
    expansion::Expansion,
    proofs::Proofs,
    table::{Guesses, ScoreTable},
    transpositions::Transpositions,
    widening::Searches,
};
use crate::{
    Advice, Allowed, Deadline, Error,
    position::Subgame,
    question::{Key, UNLIMITED},
    resources::{Cache, Resources, Share},
    rules::{Code, Shape},
};

/// The most guesses, and the most symbols, of a game that counts as small.
const SMALL_GAME: (u32, u8) = (1500, 10);

/// Exact search, with all that it remembers.
pub(crate) struct Solver {
    resources: Arc<Resources>,
    pub(crate) uses_books: bool,
    transpositions: OnceLock<Transpositions>,
    /// For small games, some of which are solved whole in less time than the other takes to clear.
    small_transpositions: OnceLock<Transpositions>,
    proven: Cache<Key, Advice>,
    pub(crate) proofs: Arc<Proofs>,
    /// How many sets have had their guesses tried, to show that a long search is at work.
    pub(crate) sets_searched: AtomicU64,
    /// The guesses of the position whose search has run longest, to show how far it is.
    watched: Mutex<Weak<Expansion>>,
}

/// How many guesses a search tries on each set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Breadth {
    All,
    /// Only the most promising: this many on the position itself, and on each set below it.
    Best(u16, u16),
}

/// A guess, with a real strategy behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Line {
    guess: Code,
    /// The candidates that the strategy does not find in time.
    misses: u32,
    /// Its guesses, summed over the candidates. [`NEVER`] if they have not been counted.
    total: u32,
    /// Its longest game, where `total` is known.
    height: u8,
}

impl Breadth {
    fn at_root(self) -> Option<u16> {
        match self {
            Self::All => None,
            Self::Best(at_root, _) => Some(at_root),
        }
    }

    fn below(self) -> Option<u16> {
        match self {
            Self::All => None,
            Self::Best(_, below) => Some(below),
        }
    }
}

impl Line {
    /// A line of which only the misses are known.
    fn missing(guess: Code, misses: u32) -> Self {
        Self {
            guess,
            misses,
            total: NEVER,
            height: 0,
        }
    }

    /// What the line says about a position with `size` candidates and `left` guesses.
    fn advice(self, size: u32, left: u8, complete: bool, proven: bool) -> Advice {
        let is_counted = self.total < NEVER;
        Advice {
            complete,
            proven,
            total_guesses: is_counted.then_some(self.total),
            // Proven advice is followed by proven advice, which may be another of the best strategies.
            worst: (is_counted && !proven).then_some(self.height),
            wins: (left != UNLIMITED).then(|| size - self.misses),
            ..Advice::new(self.guess)
        }
    }
}

impl Solver {
    pub(crate) fn new(resources: Arc<Resources>) -> Self {
        Self {
            uses_books: true,
            transpositions: OnceLock::new(),
            small_transpositions: OnceLock::new(),
            proven: resources.cache(Share::ProvenAdvice, |key: &Key, _| key.bytes()),
            proofs: Arc::new(
                resources.cache(Share::ProvenAdvice, |(key, _): &(Key, _), _| key.bytes()),
            ),
            sets_searched: AtomicU64::new(0),
            watched: Mutex::default(),
            resources,
        }
    }

    /// The advice that a book has for `key`, or that an earlier search proved.
    pub(crate) fn recall(&self, key: &Key) -> Option<Advice> {
        let (in_book, proven) = (self.book_advice(key), || {
            look_up(key, |key| self.proven.get(key))
        });
        in_book
            .filter(|advice| advice.proven)
            .or_else(proven)
            .or(in_book)
    }

    pub(crate) fn book_advice(&self, key: &Key) -> Option<Advice> {
        self.uses_books.then(|| look_up(key, book::get))?
    }

    /// Whether a book has every large position that any guess leads to after this many turns.
    pub(crate) fn book_covers_any_guess(&self, shape: &Shape, turns: usize) -> bool {
        self.uses_books && book::covers_any_guess(shape, turns)
    }

    /// Checks that so many candidates can be searched exhaustively, given time.
    pub(crate) fn check_provable(
        &self,
        shape: &Shape,
        candidates: u32,
        allowed: Allowed,
    ) -> Result<(), Error> {
        ScoreTable::check_fit(&self.resources, shape, candidates, allowed)
    }

    /// Searches the subgame that `key` describes, and remembers the advice if it is proven.
    pub(crate) fn solve(
        &self,
        key: &Key,
        subgame: &Subgame,
        schedule: Schedule,
        deadline: &Deadline,
    ) -> Result<Advice, Error> {
        let advice = self.search(subgame, key.left, schedule, deadline)?;
        if advice.proven {
            self.proven.insert(key.clone(), advice);
        }
        Ok(advice)
    }

    /// Searches on from a book's unproven `entry`, for advice that is better or proven.
    pub(crate) fn improve_on(
        &self,
        key: &Key,
        subgame: &Subgame,
        entry: Advice,
        deadline: &Deadline,
    ) -> Option<Advice> {
        let line = |advice: Advice| Line {
            guess: advice.guess,
            misses: advice.wins.map_or(0, |wins| subgame.size() - wins),
            total: advice.total_guesses.unwrap_or(NEVER),
            height: advice.worst.unwrap_or(0),
        };
        let searches =
            Searches::new(self, subgame, Schedule::Anytime, Guesses::Best, deadline).ok()?;
        // With no limit, such an entry took minutes, and no search without a table comes near it.
        if searches.table.is_none() && key.left == UNLIMITED {
            return None;
        }
        let advice = searches
            .best_within(key.left, Some(line(entry)), deadline)
            .ok()?;
        if advice.proven {
            self.proven.insert(key.clone(), advice);
        }
        let [new, old] = [advice, entry].map(|advice| (line(advice).misses, line(advice).total));
        (advice.proven || new < old).then_some(advice)
    }

    /// The best advice with `left` guesses. It fails if no strategy at all was found in time.
    pub(crate) fn search(
        &self,
        subgame: &Subgame,
        left: u8,
        schedule: Schedule,
        deadline: &Deadline,
    ) -> Result<Advice, Error> {
        Searches::new(self, subgame, schedule, Guesses::Best, deadline)?
            .best_within(left, None, deadline)
    }

    /// How many of its guesses the oldest running search has begun, and how many it has.
    pub(crate) fn guesses_tried(&self) -> Option<(usize, usize)> {
        Some(self.watched.lock().upgrade()?.progress())
    }

    fn watch(&self, root: Expansion) -> Arc<Expansion> {
        let (root, mut watched) = (Arc::new(root), self.watched.lock());
        if watched.strong_count() == 0 {
            *watched = Arc::downgrade(&root);
        }
        root
    }

    fn transpositions(&self, shape: &Shape) -> &Transpositions {
        let (table, share) =
            if shape.guesses().count() <= SMALL_GAME.0 && shape.symbols <= SMALL_GAME.1 {
                (&self.small_transpositions, Share::SmallTranspositions)
            } else {
                (&self.transpositions, Share::Transpositions)
            };
        table.get_or_init(|| Transpositions::new(self.resources.bytes_for(share)))
    }
}

/// The advice that `find` has for `key`, or for no limit if that is in time anyway.
fn look_up(key: &Key, find: impl Fn(&Key) -> Option<Advice>) -> Option<Advice> {
    find(key).or_else(|| {
        let unlimited = (key.left != UNLIMITED).then(|| find(&key.without_limit()))?;
        unlimited.filter(|advice| advice.finishes_within(key.left))
    })
}
