//! The part of the rules that matters to a solver.

use super::{
    Breach, Code, CodeSpace, Feedback, HardMode, MAX_LENGTH, Score, Turn, Universe, WordList,
};

/// The rules without the names of the symbols or the limit on guesses.
///
/// Games of one shape are the same puzzle, so they can share tables and caches.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Shape {
    /// How many positions a code has.
    pub length: u8,
    /// How many symbols there are.
    pub symbols: u8,
    /// Whether a secret may hold a symbol twice.
    pub repeats: bool,
    /// The symbol that a secret may not start with.
    pub barred_first: Option<u8>,
    /// Whether a guess may be any sequence of symbols, rather than only a legal secret.
    pub free_guesses: bool,
    pub feedback: Feedback,
    pub hard_mode: Option<HardMode>,
    /// The only codes that are legal, if there is a list of them.
    pub words: Option<WordList>,
}

impl Shape {
    /// The legal secrets.
    pub(crate) fn secrets(&self) -> CodeSpace {
        CodeSpace {
            length: self.length,
            symbols: self.symbols,
            repeats: self.repeats,
            barred_first: self.barred_first,
            feedback: self.feedback,
            universe: (self.words.clone()).map_or(Universe::Product, Universe::Secrets),
        }
    }

    /// The legal guesses, which include the legal secrets.
    pub(crate) fn guesses(&self) -> CodeSpace {
        if self.free_guesses || self.words.is_some() {
            CodeSpace {
                repeats: true,
                barred_first: None,
                universe: (self.words.clone()).map_or(Universe::Product, Universe::Guesses),
                ..self.secrets()
            }
        } else {
            self.secrets()
        }
    }

    /// The score of a right guess.
    pub(crate) fn win(&self) -> Score {
        let code = Code::from_indices(&[0; MAX_LENGTH][..self.length.into()]);
        self.feedback.score(code, code)
    }

    /// Checks that any hard mode allows `guess` after `turns`.
    pub(crate) fn check_hard_mode(&self, turns: &[Turn], guess: Code) -> Result<(), Breach> {
        self.hard_mode
            .map_or(Ok(()), |mode| mode.check(turns, guess))
    }

    /// What a holder of the shape pays for any list.
    pub(crate) fn heap_bytes(&self) -> usize {
        self.words.as_ref().map_or(0, WordList::own_bytes)
    }

    /// Whether some legal secret gives some legal guess this score, and if not, why. That is
    /// exact for counts with no list. Otherwise some that no codes have are let through.
    pub(super) fn check_score(&self, score: Score) -> Result<(), Impossible> {
        let Self {
            length, symbols, ..
        } = *self;
        let (bulls, cows) = (score.bulls(), score.cows());
        let matches = bulls.saturating_add(cows);
        let all_different = !self.guesses().repeats;
        let secret_has_every_symbol = !self.repeats && symbols == length;
        let least_shared = (2 * length).saturating_sub(symbols);

        if matches > length {
            Err(Impossible::TooMany(length))
        } else if self.feedback == Feedback::Bulls {
            Ok(())
        } else if (bulls + 1, cows) == (length, 1) {
            Err(Impossible::LoneCow)
        } else if all_different && matches < least_shared {
            Err(Impossible::TooFew(least_shared))
        } else if secret_has_every_symbol && bulls == 0 && cows < 2 {
            Err(Impossible::EverySymbolIsPresent)
        } else if symbols == 2 && cows % 2 == 1 {
            Err(Impossible::OddCows)
        } else if self.guesses().choices_at(0) == 1 && bulls == 0 {
            Err(Impossible::FixedStart)
        } else {
            Ok(())
        }
    }
}

/// Why no pair of codes has a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Impossible {
    TooMany(u8),
    LoneCow,
    TooFew(u8),
    EverySymbolIsPresent,
    OddCows,
    FixedStart,
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn small_shapes() -> impl Iterator<Item = Shape> {
        let sizes = (1..=6).flat_map(|length| (2..=8).map(move |symbols| (length, symbols)));
        sizes
            .flat_map(|(length, symbols)| {
                (0..8).map(move |flags| Shape {
                    length,
                    symbols,
                    repeats: flags & 1 != 0,
                    barred_first: (flags & 2 != 0).then_some(0),
                    free_guesses: flags & 4 != 0,
                    feedback: Feedback::Counts,
                    hard_mode: None,
                    words: None,
                })
            })
            .filter(|shape| shape.secrets().count() > 0 && shape.guesses().count() <= 400)
    }

    #[test]
    fn a_score_is_allowed_exactly_when_some_pair_of_codes_has_it() {
        for shape in small_shapes() {
            let guesses: Vec<_> = shape.guesses().iter().collect();
            let mut seen = BTreeSet::new();
            for secret in shape.secrets().iter() {
                seen.extend(guesses.iter().map(|&guess| Score::of(secret, guess)));
            }
            let allowed: BTreeSet<_> = (0..8)
                .flat_map(|bulls| (0..8).map(move |cows| Score::new(bulls, cows)))
                .filter(|&score| shape.check_score(score).is_ok())
                .collect();
            assert_eq!(allowed, seen, "{shape:?}");
        }
    }
}
