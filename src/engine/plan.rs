//! What a strategy decides, in the engine's own terms.

use super::Strategy;
use crate::rules::Code;

/// A guess, with a real strategy behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Line {
    pub(super) guess: Code,
    /// The strategy's guesses, summed over the candidates.
    pub(super) total: u32,
    /// Its longest game.
    pub(super) height: u8,
}

impl Line {
    /// The line for one or two candidates: guess the first.
    pub(super) fn obvious(first: Code, size: u32) -> Option<Self> {
        (size <= 2).then(|| Self {
            guess: first,
            total: 2 * size - 1,
            height: size as u8,
        })
    }
}

/// A strategy's decision, apart from the position that it was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Plan {
    pub(super) guess: Code,
    /// The `total` and `height` of its [`Line`], if there is one.
    pub(super) cost: Option<(u32, u8)>,
    pub(super) complete: bool,
    pub(super) proven: bool,
    /// Whether it is known that no strategy always finishes in time.
    pub(super) hopeless: bool,
}

impl Plan {
    /// A guess with nothing known about what follows it.
    pub(super) fn bare(guess: Code, complete: bool) -> Self {
        Self {
            guess,
            cost: None,
            complete,
            proven: false,
            hopeless: false,
        }
    }

    pub(super) fn along(line: Line, complete: bool, proven: bool) -> Self {
        Self {
            cost: Some((line.total, line.height)),
            proven,
            ..Self::bare(line.guess, complete)
        }
    }

    /// The plan where the first of `size` candidates is the answer.
    pub(super) fn obvious(strategy: Strategy, first: Code, size: u32) -> Option<Self> {
        let plan = Line::obvious(first, size).map(|line| Self::along(line, true, true));
        plan.or((strategy == Strategy::FirstCandidate).then(|| Self::bare(first, true)))
    }

    /// A plan for no limit, standing in for one with a limit that there was no time to find.
    pub(super) fn unsettled(self) -> Self {
        Self {
            complete: false,
            proven: false,
            ..self
        }
    }

    pub(super) fn finishes_within(self, left: u8) -> bool {
        self.cost.is_some_and(|(_, height)| height <= left)
    }
}
