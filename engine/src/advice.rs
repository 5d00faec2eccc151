//! What a strategy answers.

use crate::rules::Code;

/// A guess, and what is known about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// The guess to play.
    pub guess: Code,
    /// Whether it could be the secret.
    pub is_candidate: bool,
    /// False if the deadline cut the strategy short.
    pub complete: bool,
    /// True only if an exhaustive search showed that no guess does better.
    pub proven: bool,
    /// The guesses still needed, this one included, summed over the candidates.
    pub total_guesses: Option<u32>,
    /// The most guesses that can still be needed, this one included.
    pub(crate) worst: Option<u8>,
    /// Whether every candidate is found within the limit, where there is one and it is known.
    pub always_in_time: Option<bool>,
}

impl Advice {
    /// A guess about which nothing is claimed.
    pub fn new(guess: Code) -> Self {
        Self {
            guess,
            is_candidate: false,
            complete: false,
            proven: false,
            total_guesses: None,
            worst: None,
            always_in_time: None,
        }
    }

    /// The guess of a strategy that ran to its end, but does not look at what follows.
    pub(crate) fn complete(guess: Code) -> Self {
        Self {
            complete: true,
            ..Self::new(guess)
        }
    }

    /// With one or two candidates, nothing beats guessing the first.
    pub(crate) fn obvious(first: Code, candidates: u32) -> Option<Self> {
        (candidates <= 2).then(|| Self {
            proven: true,
            total_guesses: Some(2 * candidates - 1),
            worst: Some(candidates as u8),
            ..Self::complete(first)
        })
    }

    /// The advice without what only the engine can see, so that equal advice compares equal.
    pub(crate) fn for_callers(self) -> Self {
        Self {
            worst: None,
            ..self
        }
    }

    pub(crate) fn finishes_within(self, left: u8) -> bool {
        self.worst.is_some_and(|worst| worst <= left)
    }
}
