//! What a score tells.

use std::fmt;

use super::{Code, Score};

/// What a guess is told about the secret.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Feedback {
    /// How many bulls and cows it has: `1A2B`.
    #[default]
    Counts,
    /// A [`Mark`](super::Mark) for each position: `GYYBB`.
    Marks,
    /// Only how many bulls it has: `2A`.
    Bulls,
}

impl Feedback {
    /// Every feedback.
    pub const ALL: &'static [Self] = &[Self::Counts, Self::Marks, Self::Bulls];

    /// The name that requests use, such as `marks`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Counts => "counts",
            Self::Marks => "marks",
            Self::Bulls => "bulls",
        }
    }

    /// Scores a guess. Marks change if the two codes change places.
    #[inline]
    pub fn score(self, secret: Code, guess: Code) -> Score {
        match self {
            Self::Counts => Score::of(secret, guess),
            Self::Marks => Score::marking(secret, guess),
            Self::Bulls => Score::from_bulls(secret.bulls(guess)),
        }
    }
}

impl fmt::Display for Feedback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
