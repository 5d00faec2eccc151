//! What is left of a game, as the strategies see it.

use super::Position;
use crate::{
    Allowed,
    kernel::{Classes, MAX_CLASSES},
    rules::{Code, Score, Shape},
    symmetry::{Symmetry, Twins},
};

/// The candidates as a list, with what narrows the choice of a guess.
pub(crate) struct Subgame {
    pub(crate) shape: Shape,
    pub(crate) allowed: Allowed,
    /// In order, and never empty.
    pub(crate) codes: Vec<Code>,
    pub(crate) symmetry: Symmetry,
}

impl Subgame {
    /// The most candidates that are ever listed. Larger sets are only sampled.
    pub(crate) const MAX_CODES: u32 = 1 << 18;

    /// A position's own subgame. It has at most [`MAX_CODES`](Self::MAX_CODES) candidates.
    pub(crate) fn of(position: &Position, allowed: Allowed) -> Self {
        let shape = position.shape();
        Self {
            shape: shape.clone(),
            allowed,
            codes: position.candidates().collect(),
            symmetry: Symmetry::of(shape, position.turns()),
        }
    }

    pub(crate) fn size(&self) -> u32 {
        self.codes.len() as u32
    }

    pub(crate) fn candidates_only(&self) -> bool {
        self.allowed == Allowed::CandidatesOnly
    }

    pub(crate) fn contains(&self, code: Code) -> bool {
        self.codes.binary_search(&code).is_ok()
    }

    pub(crate) fn twins(&self) -> Twins {
        let present = self
            .codes
            .iter()
            .fold(0, |bits, code| bits | code.symbols());
        self.symmetry.twins(present)
    }

    /// The candidates that each score but the win would leave after `guess`, in rising order of score.
    pub(crate) fn parts(&self, guess: Code) -> impl Iterator<Item = (Score, Vec<Code>)> {
        let classes = Classes::of(self.shape.length);
        let mut parts = [const { Vec::new() }; MAX_CLASSES];
        for &code in self.codes.iter().filter(|&&code| code != guess) {
            parts[usize::from(classes.class(Score::of(code, guess)))].push(code);
        }
        classes
            .scores()
            .zip(parts)
            .filter(|(_, codes)| !codes.is_empty())
    }

    /// The [parts](Self::parts), as subgames.
    pub(crate) fn after(&self, guess: Code) -> impl Iterator<Item = (Score, Self)> {
        let symmetry = self.symmetry.after(guess);
        self.parts(guess).map(move |(score, codes)| {
            let symmetry = symmetry.clone();
            (
                score,
                Self {
                    codes,
                    symmetry,
                    shape: self.shape.clone(),
                    allowed: self.allowed,
                },
            )
        })
    }
}
