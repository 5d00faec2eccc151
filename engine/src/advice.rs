//! What a strategy answers.

use crate::{
    kernel::too_many,
    rules::{Code, Rules, Shape},
};

/// A guess, and what is known about it. A figure that was not worked out is `None`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// The guess to play.
    pub guess: Code,
    /// Whether it could be the secret.
    pub is_candidate: bool,
    /// False if the deadline cut the strategy short.
    pub complete: bool,
    /// True only if an exhaustive search showed that no guess does better: none finds more
    /// candidates in time, and where that is all of them, none takes fewer guesses. Every figure that
    /// proven advice has is exact.
    pub proven: bool,
    /// The guesses still needed, this one included, summed over the candidates. Each candidate is
    /// played to its end, past any limit.
    pub total_guesses: Option<u32>,
    /// The most guesses that one candidate still needs, counted in the same way.
    pub worst: Option<u8>,
    /// How many candidates are found within the limit, where there is one.
    pub wins: Option<u32>,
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
            wins: None,
            always_in_time: None,
        }
    }

    /// This advice with only what holds against the [adversary](crate::Engine::least_helpful_score),
    /// in a position with this many `candidates` and guesses `left`.
    ///
    /// No average does, so there is no total. The adversary is beaten in time for certain or not at
    /// all, so `wins` is every candidate, or 0, or not known.
    #[must_use]
    pub fn against_adversary(self, rules: &Rules, candidates: u32, left: Option<u8>) -> Self {
        let in_time = left.and_then(|left| {
            // It concedes only its last candidate, so two guesses win only if the first tells all apart.
            let is_lost = too_many(rules.shape(), candidates, left)
                || left <= 2 && self.proven && self.always_in_time == Some(false);
            self.always_in_time
                .filter(|&sure| sure)
                .or(is_lost.then_some(false))
        });
        Self {
            // The best guess on average need not be the one that beats the adversary soonest.
            proven: self.proven && (self.finishes_within(2) || in_time == Some(false)),
            ..self.for_certain(in_time, candidates)
        }
    }

    /// The advice with no averages, where it is `in_time` for all `candidates` or for none.
    pub(crate) fn for_certain(self, in_time: Option<bool>, candidates: u32) -> Self {
        Self {
            total_guesses: None,
            wins: in_time.map(|in_time| if in_time { candidates } else { 0 }),
            always_in_time: in_time,
            ..self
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
    pub(crate) fn obvious(first: Code, candidates: u32) -> Self {
        Self {
            proven: true,
            total_guesses: Some(2 * candidates - 1),
            worst: Some(candidates as u8),
            ..Self::complete(first)
        }
    }

    pub(crate) fn finishes_within(self, left: u8) -> bool {
        self.worst.is_some_and(|worst| worst <= left)
    }

    /// Whether playing the advice out would give its `worst`.
    pub(crate) fn lacks_worst(self) -> bool {
        self.proven && self.total_guesses.is_some() && self.worst.is_none()
    }

    /// The advice with all that follows from the guesses `left` for this many `candidates`. Any `wins`
    /// that it has already are for that same limit.
    pub(crate) fn under_limit(self, shape: &Shape, candidates: u32, left: Option<u8>) -> Self {
        let Some(left) = left else {
            return Self {
                wins: None,
                always_in_time: None,
                ..self
            };
        };
        let cannot_run_out = self.total_guesses.is_some() && u32::from(left) >= candidates;
        let wins = match left {
            0 => Some(0),
            1 => Some(self.is_candidate.into()),
            _ => self
                .wins
                .or((cannot_run_out || self.finishes_within(left)).then_some(candidates)),
        };
        let in_time = wins == Some(candidates);
        let is_known = in_time || self.proven || too_many(shape, candidates, left);
        Self {
            wins,
            always_in_time: is_known.then_some(in_time),
            ..self
        }
    }
}
