//! A position as the strategies see it.

use super::{
    Candidates,
    kernel::{Classes, MAX_CLASSES},
    query::Query,
    symmetry::{Symmetry, Twins, symbols_of},
};
use crate::rules::{Code, Score, Shape};

/// The candidates, listed in order, with what narrows the choice of a guess.
pub(super) struct Situation {
    pub(super) shape: Shape,
    pub(super) candidates_only: bool,
    /// Never empty.
    pub(super) codes: Vec<Code>,
    pub(super) symmetry: Symmetry,
}

impl Situation {
    /// The most candidates that are ever listed. Larger sets are only sampled.
    pub(super) const MAX_CODES: u32 = 1 << 18;

    /// Before the first guess.
    pub(super) fn start(shape: Shape, candidates_only: bool) -> Self {
        let codes = shape.secrets().iter().collect();
        Self {
            shape,
            candidates_only,
            codes,
            symmetry: Symmetry::of(shape, &[]),
        }
    }

    /// `None` if there are too many candidates to list.
    pub(super) fn of(query: &Query, candidates: &Candidates) -> Option<Self> {
        (candidates.count() <= Self::MAX_CODES).then(|| Self {
            shape: query.shape,
            candidates_only: query.candidates_only,
            codes: candidates.codes_from(0).collect(),
            symmetry: Symmetry::of(query.shape, &query.turns),
        })
    }

    pub(super) fn contains(&self, code: Code) -> bool {
        self.codes.binary_search(&code).is_ok()
    }

    pub(super) fn twins(&self) -> Twins {
        let present = self
            .codes
            .iter()
            .fold(0, |bits, &code| bits | symbols_of(code));
        self.symmetry.twins(present)
    }

    /// What each score but the win would leave after `guess`, in rising order of score.
    pub(super) fn after(&self, guess: Code) -> impl Iterator<Item = (Score, Self)> {
        let classes = Classes::of(self.shape.length);
        let mut parts = [const { Vec::new() }; MAX_CLASSES];
        for &code in self.codes.iter().filter(|&&code| code != guess) {
            parts[usize::from(classes.class(Score::of(code, guess)))].push(code);
        }
        let symmetry = self.symmetry.after(guess);
        let parts = classes
            .scores()
            .zip(parts)
            .filter(|(_, codes)| !codes.is_empty());
        parts.map(move |(score, codes)| {
            (
                score,
                Self {
                    codes,
                    symmetry: symmetry.clone(),
                    ..*self
                },
            )
        })
    }
}
