//! The ways to choose a guess.

use std::{fmt, str::FromStr};

/// A way to choose a guess. A heuristic's ties go to a candidate, then to the first code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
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
    /// Every strategy.
    pub const ALL: &'static [Self] = &[
        Self::Optimal,
        Self::Minimax,
        Self::Entropy,
        Self::MostParts,
        Self::ExpectedSize,
        Self::FirstCandidate,
    ];

    /// The name that requests and the command line use, such as `most-parts`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Optimal => "optimal",
            Self::Minimax => "minimax",
            Self::Entropy => "entropy",
            Self::MostParts => "most-parts",
            Self::ExpectedSize => "expected-size",
            Self::FirstCandidate => "first-candidate",
        }
    }

    pub(crate) fn method(self) -> Method {
        match self {
            Self::Optimal => Method::Exact,
            Self::Minimax => Method::Heuristic(Measure::LargestPart),
            Self::Entropy => Method::Heuristic(Measure::Entropy),
            Self::MostParts => Method::Heuristic(Measure::MissingParts),
            Self::ExpectedSize => Method::Heuristic(Measure::SumOfSquares),
            Self::FirstCandidate => Method::FirstCandidate,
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

    /// Reads a [name](Self::name), whatever its case. The error lists the names.
    fn from_str(typed: &str) -> Result<Self, String> {
        let name = typed.trim().to_lowercase().replace(['_', ' '], "-");
        let found = Self::ALL.iter().find(|strategy| strategy.name() == name);
        found.copied().ok_or_else(|| {
            let names = Vec::from_iter(Self::ALL.iter().map(|strategy| strategy.name()));
            format!("the strategies are {}", names.join(", "))
        })
    }
}

/// Which guesses a strategy may make.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Allowed {
    /// Any that the rules allow.
    #[default]
    AnyGuess,
    /// Only those that could be the secret.
    CandidatesOnly,
}

impl Allowed {
    /// [`CandidatesOnly`](Self::CandidatesOnly) if `only` is set, and otherwise any guess.
    pub fn candidates_if(only: bool) -> Self {
        if only {
            Self::CandidatesOnly
        } else {
            Self::AnyGuess
        }
    }
}

/// How to play. A bare [`Strategy`] converts into one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Approach {
    /// How a guess is chosen.
    pub strategy: Strategy,
    /// What it is chosen from.
    pub allowed: Allowed,
}

impl Approach {
    /// `strategy`, choosing from the guesses that are `allowed`.
    pub fn new(strategy: Strategy, allowed: Allowed) -> Self {
        Self { strategy, allowed }
    }
}

impl From<Strategy> for Approach {
    fn from(strategy: Strategy) -> Self {
        Self::new(strategy, Allowed::AnyGuess)
    }
}

/// The kind of work that a strategy takes. Whatever plays or remembers a strategy matches on this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Method {
    /// Search every strategy.
    Exact,
    /// Rate every guess by how it splits the candidates.
    Heuristic(Measure),
    /// Take the first candidate.
    FirstCandidate,
}

/// What a heuristic minimises, given the sizes of a guess's parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Measure {
    LargestPart,
    Entropy,
    MissingParts,
    SumOfSquares,
}
