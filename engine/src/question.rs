//! What a strategy is asked.
//!
//! Swapping the symbols 4 and 7 throughout a game changes nothing that matters, so most positions
//! have thousands of mirror images. Exact search is asked about one of them, the canonical one,
//! and its guess is renamed back. A position thus gets the same guess whether that comes from a
//! book, a cache or a new search. A heuristic is asked about the real position, because it breaks
//! ties by the real symbols.
//!
//! A shuffle is one more renaming, before that one. The strategy plays its usual game against the
//! shuffled turns, so it is as strong as ever, but no secret is always hard for it. A list of
//! words cannot be renamed, so there a shuffle only breaks ties.

use std::{
    collections::HashSet,
    hash::{Hash, Hasher},
};

use crate::{
    Advice, Allowed, Approach, Position,
    position::{Subgame, is_small},
    rules::{Code, Shape, Turn},
    strategy::Method,
    symmetry::{Renaming, canonical},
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
    /// The seed that chooses among equally good words.
    ties: Option<u64>,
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
        self.answer(other.restate(advice))
    }

    /// The question about `turns`, which leave this many `candidates`.
    pub(crate) fn of(
        shape: &Shape,
        turns: &[Turn],
        candidates: u32,
        left: Option<u8>,
        approach: Approach,
    ) -> Self {
        let (method, mut allowed) = (approach.method(), approach.allowed);
        let mut renaming = approach.renaming(shape);
        let mut turns = renaming.apply_to_turns(turns);
        let binding = left.filter(|&left| (1..candidates).contains(&left.into()));
        let mut key_left = UNLIMITED;
        match method {
            Method::Exact => {
                key_left = binding.unwrap_or(UNLIMITED);
                // A turn that is played again tells nothing new, so the same book entry serves.
                let mut seen = HashSet::new();
                turns.retain(|&turn| seen.insert(turn));
                if is_small(shape) && turns.len() <= CANONICAL_TURNS {
                    let to_canonical;
                    (turns, to_canonical) = canonical(shape, &turns);
                    renaming = renaming.then(&to_canonical);
                }
            }
            // All that the others know of a limit is that their last guess has to be able to win.
            Method::Heuristic(_) | Method::FirstCandidate | Method::Forgetful(..) => {
                allowed = allowed.with(left)
            }
        }
        let key = Key {
            shape: shape.clone(),
            method,
            allowed,
            left: key_left,
            turns,
        };
        Self {
            key,
            renaming,
            ties: approach.ties(shape, candidates),
            candidates,
            left,
        }
    }

    /// The subgame that the key describes, from the position's own candidates.
    pub(crate) fn subgame(&self, candidates: impl Iterator<Item = Code>) -> Subgame {
        let (key, codes) = (&self.key, self.renaming.apply_to_all(candidates));
        Subgame::new(&key.shape, &key.turns, codes, key.allowed)
    }

    /// Turns advice for the real position into advice for the key.
    pub(crate) fn restate(&self, advice: Advice) -> Advice {
        Advice {
            guess: self.renaming.apply(advice.guess),
            // A key with no limit also stands for positions whose limit cannot change the guess.
            wins: advice.wins.filter(|_| self.key.left != UNLIMITED),
            always_in_time: None,
            ..advice
        }
    }

    /// Turns advice for the key into advice for the real position.
    pub(crate) fn answer(&self, advice: Advice) -> Advice {
        let Key {
            ref shape,
            ref turns,
            ..
        } = self.key;
        let is_candidate = shape.secrets().contains(advice.guess)
            && turns.iter().all(|turn| turn.fits(advice.guess));
        let advice = Advice {
            guess: self.renaming.undo(advice.guess),
            is_candidate,
            ..advice
        };
        advice.under_limit(shape, self.candidates, self.left)
    }
}

impl Key {
    /// What the key takes in a cache, beyond its own size.
    pub(crate) fn bytes(&self) -> usize {
        self.shape.heap_bytes() + size_of_val(&self.turns[..])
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
        self.key == other.key && self.ties == other.ties
    }
}

impl Eq for Question {}

impl Hash for Question {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key.hash(state);
    }
}
