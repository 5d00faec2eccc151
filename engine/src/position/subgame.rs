//! What is left of a game, as the strategies see it.

use std::collections::BTreeMap;

use super::{Demands, Position};
use crate::{
    Allowed,
    rules::{Code, HardMode, Score, Shape, Turn},
    symmetry::{Symmetry, Twins},
};

/// The candidates as a list, with what narrows the choice of a guess.
pub(crate) struct Subgame {
    pub(crate) shape: Shape,
    pub(crate) allowed: Allowed,
    /// In order, and never empty.
    pub(crate) codes: Vec<Code>,
    pub(crate) demands: Demands,
    pub(crate) symmetry: Symmetry,
}

impl Subgame {
    /// The most candidates that are ever listed. Larger sets are only sampled.
    pub(crate) const MAX_CODES: u32 = 1 << 18;

    /// A position's own subgame. It has at most [`MAX_CODES`](Self::MAX_CODES) candidates.
    pub(crate) fn of(position: &Position, allowed: Allowed) -> Self {
        let codes = position.candidates().collect();
        Self::new(position.shape(), position.turns(), codes, allowed)
    }

    /// The subgame after `turns`, which leave these `codes`.
    pub(crate) fn new(shape: &Shape, turns: &[Turn], codes: Vec<Code>, allowed: Allowed) -> Self {
        // Where every guess is a legal secret, those that fit every score are the candidates.
        let is_the_same = shape.hard_mode == Some(HardMode::Strict)
            && shape.secrets().count() == shape.guesses().count();
        Self {
            shape: shape.clone(),
            allowed: Allowed::candidates_if(allowed == Allowed::CandidatesOnly || is_the_same),
            codes,
            demands: Demands::of(shape, turns),
            symmetry: Symmetry::of(shape, turns),
        }
    }

    pub(crate) fn size(&self) -> u32 {
        self.codes.len() as u32
    }

    pub(crate) fn candidates_only(&self) -> bool {
        self.allowed == Allowed::CandidatesOnly
    }

    /// Whether hard mode narrows the guesses. It has no hold on candidates.
    pub(crate) fn is_hard(&self) -> bool {
        self.shape.hard_mode.is_some() && !self.candidates_only()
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
        let score = |&code: &Code| self.shape.feedback.score(code, guess);
        let mut parts = BTreeMap::<Score, Vec<Code>>::new();
        for code in self.codes.iter().filter(|&&code| code != guess) {
            parts.entry(score(code)).or_default().push(*code);
        }
        parts.into_iter()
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
                    demands: self.demands.clone().and(&self.shape, Turn { guess, score }),
                },
            )
        })
    }
}
