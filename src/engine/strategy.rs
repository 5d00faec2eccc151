//! What the engine is asked, and what it answers.

use std::{fmt, str::FromStr, time::Duration};

use crate::rules::Code;

/// A way to choose a guess. A heuristic's ties go to a candidate, then to the first code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Strategy {
    /// The least expected number of guesses.
    #[default]
    Optimal,
    /// The smallest largest part (Knuth).
    Minimax,
    /// The most information.
    Entropy,
    /// The most different scores.
    MostParts,
    /// The fewest candidates left, on average.
    ExpectedSize,
    /// The first code that fits.
    FirstCandidate,
}

impl Strategy {
    pub(crate) const ALL: [Self; 6] = [
        Self::Optimal,
        Self::Minimax,
        Self::Entropy,
        Self::MostParts,
        Self::ExpectedSize,
        Self::FirstCandidate,
    ];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Optimal => "optimal",
            Self::Minimax => "minimax",
            Self::Entropy => "entropy",
            Self::MostParts => "most-parts",
            Self::ExpectedSize => "expected-size",
            Self::FirstCandidate => "first-candidate",
        }
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Strategy {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let name = typed.trim().to_lowercase().replace(['_', ' '], "-");
        let found = Self::ALL
            .into_iter()
            .find(|strategy| strategy.name() == name);
        found.ok_or_else(|| {
            format!(
                "the strategies are {}",
                Self::ALL.map(Self::name).join(", ")
            )
        })
    }
}

/// How to play: a strategy and its constraints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Approach {
    pub(crate) strategy: Strategy,
    /// Whether every guess must be one that could be the secret.
    pub(crate) candidates_only: bool,
    /// How long to search before settling for the best guess so far.
    pub(crate) think_ms: u16,
}

impl Approach {
    pub(crate) const MAX_THINK_MS: u16 = 10_000;

    pub(crate) fn think_time(self) -> Duration {
        Duration::from_millis(self.think_ms.into())
    }
}

impl Default for Approach {
    fn default() -> Self {
        Self {
            strategy: Strategy::default(),
            candidates_only: false,
            think_ms: 250,
        }
    }
}

/// A guess, and what is known about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Advice {
    pub(crate) guess: Code,
    pub(crate) is_candidate: bool,
    /// False if the deadline cut the strategy short.
    pub(crate) complete: bool,
    /// True only if an exhaustive search showed that no guess does better.
    pub(crate) proven: bool,
    /// The guesses still needed, this one included, summed over the candidates.
    pub(crate) total_guesses: Option<u32>,
    /// Whether every candidate is found within the guess limit, where there is one and it is known.
    pub(crate) always_in_time: Option<bool>,
}
