//! The ways to choose a guess.

use std::{fmt, str::FromStr};

use crate::{rules::Shape, symmetry::Renaming};

/// Among more candidates than this, a shuffle looks for no ties.
const MOST_TIED: u32 = 64;

/// A way to choose a guess. A heuristic's ties go to a candidate, then to the first code.
///
/// Under a limit, every strategy's last guess is a candidate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// The most secrets found within any limit, and where that is all of them, the least expected
    /// number of guesses.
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
    /// Any code that fits the scores that it remembers, which are most of them.
    Casual,
    /// Any code that fits the few scores that it remembers.
    Beginner,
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
        Self::Casual,
        Self::Beginner,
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
            Self::Casual => "casual",
            Self::Beginner => "beginner",
        }
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Strategy {
    type Err = UnknownStrategy;

    /// Reads a [name](Self::name), whatever its case.
    fn from_str(typed: &str) -> Result<Self, UnknownStrategy> {
        let name = typed.trim().to_lowercase().replace(['_', ' '], "-");
        let found = Self::ALL.iter().find(|strategy| strategy.name() == name);
        found.copied().ok_or(UnknownStrategy)
    }
}

/// A name that is no [`Strategy`]'s. The message lists those that are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the strategies are {}", Vec::from_iter(Strategy::ALL.iter().map(|s| s.name())).join(", "))]
#[non_exhaustive]
pub struct UnknownStrategy;

/// Which guesses a strategy may make.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Allowed {
    /// Any that the rules allow, within any hard mode.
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

    /// What is worth playing with this many guesses `left`: the last has to be able to win.
    pub(crate) fn with(self, left: Option<u8>) -> Self {
        if left == Some(1) {
            Self::CandidatesOnly
        } else {
            self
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
    /// The seed of a [shuffle](Self::shuffled), if there is one.
    pub shuffle: Option<u64>,
}

impl Approach {
    /// `strategy`, choosing from the guesses that are `allowed`.
    pub fn new(strategy: Strategy, allowed: Allowed) -> Self {
        Self {
            strategy,
            allowed,
            shuffle: None,
        }
    }

    /// This approach with the symbols and positions shuffled by `seed`, as far as the rules allow.
    ///
    /// It plays just as well, but its guesses differ from seed to seed. Keep one seed for a whole game.
    /// With a list of words, the seed only chooses among equally good guesses near the end of a game.
    #[must_use]
    pub fn shuffled(self, seed: impl Into<Option<u64>>) -> Self {
        Self {
            shuffle: seed.into(),
            ..self
        }
    }

    pub(crate) fn method(self) -> Method {
        let forgetful = |recalls, forgets| {
            Method::Forgetful(Lapses {
                recalls,
                forgets,
                seed: self.shuffle,
            })
        };
        match self.strategy {
            Strategy::Optimal => Method::Exact,
            Strategy::Minimax => Method::Heuristic(Measure::LargestPart),
            Strategy::Entropy => Method::Heuristic(Measure::Entropy),
            Strategy::MostParts => Method::Heuristic(Measure::MissingParts),
            Strategy::ExpectedSize => Method::Heuristic(Measure::SumOfSquares),
            Strategy::FirstCandidate => Method::FirstCandidate,
            Strategy::Casual => forgetful(2, 2),
            Strategy::Beginner => forgetful(1, 5),
        }
    }

    /// The seed with which a shuffle breaks ties among this many `candidates` of a list.
    pub(crate) fn ties(self, shape: &Shape, candidates: u32) -> Option<u64> {
        self.shuffle
            .filter(|_| shape.words.is_some() && candidates <= MOST_TIED)
    }

    /// How the shuffle renames the codes that the strategy sees.
    pub(crate) fn renaming(self, shape: &Shape) -> Renaming {
        match (self.method(), self.shuffle) {
            // Its guesses are drawn at random, and the seed is in the draw.
            (Method::Forgetful(_), _) | (_, None) => Renaming::NONE,
            (_, Some(seed)) => Renaming::shuffle(shape, seed),
        }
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
    /// Draw any code that fits some of the scores.
    Forgetful(Lapses),
}

/// How a forgetful player errs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Lapses {
    /// How many of the latest scores it always remembers.
    pub(crate) recalls: u8,
    /// How many of the older ones it overlooks on each turn.
    pub(crate) forgets: u8,
    pub(crate) seed: Option<u64>,
}

/// What a heuristic minimises, given the sizes of a guess's parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Measure {
    LargestPart,
    Entropy,
    MissingParts,
    SumOfSquares,
}
