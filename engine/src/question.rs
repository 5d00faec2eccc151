//! What a strategy is asked.
//!
//! Swapping the symbols 4 and 7 throughout a game changes nothing that matters, so most positions
//! have thousands of mirror images. Exact search is asked about one of them, the canonical one,
//! and its guess is renamed back. A position thus gets the same guess whether that comes from a
//! book, a cache or a new search. A heuristic is asked about the real position, because it breaks
//! ties by the real symbols.

use std::hash::{Hash, Hasher};

use crate::{
    Advice, Allowed, Approach, Position,
    kernel::Classes,
    position::{Subgame, is_small},
    rules::{Code, Shape, Turn},
    strategy::Method,
    symmetry::{Renaming, Symmetry, canonical},
};

/// Positions with more turns than this recur too seldom to be worth a canonical form.
const CANONICAL_TURNS: usize = 8;

/// The guesses left where there is no limit.
pub(crate) const UNLIMITED: u8 = u8::MAX;

/// A position and an approach, reduced to what the advice depends on.
///
/// Two questions are equal if one search answers both, as it does for mirror images. A caller who
/// runs many searches at once can use that to run each only once.
#[derive(Clone, Debug)]
pub struct Question {
    pub(crate) key: Key,
    /// Turns the position's codes into those of the key.
    renaming: Renaming,
    candidates: u32,
    /// The guesses that the position has left, even where the key has no use for them.
    left: Option<u8>,
}

/// What advice is filed under, in the books and the caches.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Key {
    pub(crate) shape: Shape,
    pub(crate) method: Method,
    pub(crate) allowed: Allowed,
    /// [`UNLIMITED`] wherever the limit cannot change the guess.
    pub(crate) left: u8,
    pub(crate) turns: Vec<Turn>,
}

impl Question {
    /// What [`Engine::advise`](crate::Engine::advise) asks itself.
    pub fn new(position: &Position, approach: impl Into<Approach>) -> Self {
        let (shape, left) = (position.shape(), position.guesses_left());
        Self::of(
            shape,
            position.turns(),
            position.remaining(),
            left,
            approach.into(),
        )
    }

    /// The advice for this question, given the advice for an equal one.
    ///
    /// # Panics
    ///
    /// If the questions are not equal.
    pub fn adopt(&self, other: &Self, advice: Advice) -> Advice {
        assert!(self == other, "the advice is for another question");
        let guess = other.renaming.apply(advice.guess);
        self.answer(Advice { guess, ..advice })
    }

    /// The question about `turns`, which leave this many `candidates`.
    pub(crate) fn of(
        shape: Shape,
        turns: &[Turn],
        candidates: u32,
        left: Option<u8>,
        approach: Approach,
    ) -> Self {
        let method = approach.strategy.method();
        let (turns, renaming) = match method {
            Method::Exact if is_small(shape) && turns.len() <= CANONICAL_TURNS => {
                canonical(shape, turns)
            }
            Method::Exact | Method::Heuristic(_) | Method::FirstCandidate => {
                (turns.to_vec(), Renaming::NONE)
            }
        };
        let binds = |&left: &u8| match method {
            Method::Exact => u32::from(left) < candidates && !too_many(shape, candidates, left),
            Method::Heuristic(_) | Method::FirstCandidate => false,
        };
        let key = Key {
            shape,
            method,
            allowed: approach.allowed,
            left: left.filter(binds).unwrap_or(UNLIMITED),
            turns,
        };
        Self {
            key,
            renaming,
            candidates,
            left,
        }
    }

    /// The subgame that the key describes, from the position's own candidates.
    pub(crate) fn subgame(&self, candidates: impl Iterator<Item = Code>) -> Subgame {
        let Key {
            shape,
            allowed,
            ref turns,
            ..
        } = self.key;
        Subgame {
            shape,
            allowed,
            codes: self.renaming.apply_to_all(candidates),
            symmetry: Symmetry::of(shape, turns),
        }
    }

    /// Turns advice for the key into advice for the real position.
    pub(crate) fn answer(&self, advice: Advice) -> Advice {
        let Key {
            shape, ref turns, ..
        } = self.key;
        let is_candidate = shape.secrets().contains(advice.guess)
            && turns.iter().all(|turn| turn.fits(advice.guess));
        // What was learned under another limit says nothing about this one.
        let always_in_time = advice.always_in_time.filter(|_| self.key.left != UNLIMITED);
        let advice = Advice {
            always_in_time,
            ..advice
        };
        Advice {
            guess: self.renaming.undo(advice.guess),
            is_candidate,
            ..advice.limited_to(shape, self.candidates, self.left)
        }
    }
}

impl Advice {
    /// The advice with what follows from the guesses that are `left`.
    pub(crate) fn limited_to(self, shape: Shape, candidates: u32, left: Option<u8>) -> Self {
        let always_in_time = left.and_then(|left| {
            let is_hopeless =
                self.always_in_time == Some(false) || too_many(shape, candidates, left);
            let is_loose = self.total_guesses.is_some() && u32::from(left) >= candidates;
            let in_time =
                is_loose || self.finishes_within(left) || self.always_in_time == Some(true);
            Some(in_time).filter(|&in_time| in_time || is_hopeless)
        });
        Self {
            always_in_time,
            ..self
        }
    }
}

/// Whether there are too many candidates for the guesses `left`, however well those split them.
pub(crate) fn too_many(shape: Shape, candidates: u32, left: u8) -> bool {
    let branches = Classes::of(shape.length).count() as u32 - 1;
    let most = (0..left).fold(0_u32, |found, _| {
        found.saturating_mul(branches).saturating_add(1)
    });
    candidates > most
}

impl Key {
    /// What the key takes in a cache, beyond its own size.
    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&self.turns[..])
    }

    pub(crate) fn without_limit(&self) -> Self {
        Self {
            left: UNLIMITED,
            ..self.clone()
        }
    }
}

impl PartialEq for Question {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for Question {}

impl Hash for Question {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key.hash(state);
    }
}
