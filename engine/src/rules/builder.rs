//! Making rules in Rust.

use std::sync::Arc;

use super::alphabet::Alphabet;
use super::error::Fault;
use super::preset::shared_alphabet;
use super::{
    Feedback, HardMode, MAX_GUESS_COUNT, MAX_GUESS_LIMIT, MAX_LENGTH, Rules, RulesError,
    ScoringRules, Shape, WordList,
};

/// Rules that are yet to be checked. [`Rules::builder`] and [`Rules::to_builder`] make one.
///
/// ```
/// use oxherd_engine::rules::Rules;
///
/// let colours = ["red", "green", "blue"];
/// let rules = Rules::builder().length(2).symbols(&colours).repeats(true).build()?;
/// assert_eq!(rules.secret_count(), 9);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct RulesBuilder {
    length: u8,
    alphabet: Result<Arc<Alphabet>, RulesError>,
    repeats: bool,
    leading_zero: bool,
    free_guesses: bool,
    max_guesses: Option<u8>,
    feedback: Feedback,
    hard_mode: Option<HardMode>,
    words: Option<WordList>,
}

impl Rules {
    /// Starts from Bulls and Cows: four different digits.
    pub fn builder() -> RulesBuilder {
        Self::default().to_builder()
    }

    /// Starts from these rules.
    pub fn to_builder(&self) -> RulesBuilder {
        RulesBuilder {
            length: self.shape().length,
            alphabet: Ok(Arc::clone(self.alphabet())),
            repeats: self.repeats(),
            leading_zero: self.leading_zero(),
            free_guesses: self.free_guesses(),
            max_guesses: self.max_guesses(),
            feedback: self.feedback(),
            hard_mode: self.hard_mode(),
            words: self.words().cloned(),
        }
    }
}

impl RulesBuilder {
    /// Starts from no preset: `length` different symbols, scored in counts.
    pub(super) fn new(length: u8, alphabet: Arc<Alphabet>) -> Self {
        Self {
            length,
            alphabet: Ok(alphabet),
            repeats: false,
            leading_zero: true,
            free_guesses: false,
            max_guesses: None,
            feedback: Feedback::Counts,
            hard_mode: None,
            words: None,
        }
    }

    /// How many positions a code has, from 1 to 10.
    pub fn length(self, length: u8) -> Self {
        Self { length, ..self }
    }

    /// The names of the symbols, 2 to 36 of them, in the order of codes.
    pub fn symbols(self, names: &[impl AsRef<str>]) -> Self {
        let alphabet = shared_alphabet(names);
        Self { alphabet, ..self }
    }

    pub(super) fn alphabet(self, alphabet: Arc<Alphabet>) -> Self {
        let alphabet = Ok(alphabet);
        Self { alphabet, ..self }
    }

    /// Whether a secret may hold a symbol twice.
    pub fn repeats(self, repeats: bool) -> Self {
        Self { repeats, ..self }
    }

    /// Whether a secret may start with the symbol `0`.
    pub fn leading_zero(self, leading_zero: bool) -> Self {
        Self {
            leading_zero,
            ..self
        }
    }

    /// Whether a guess may be any sequence of the symbols, rather than only a legal secret.
    pub fn free_guesses(self, free_guesses: bool) -> Self {
        Self {
            free_guesses,
            ..self
        }
    }

    /// How many guesses a game allows, from 1 to 100. `None` sets no limit.
    pub fn max_guesses(self, max_guesses: impl Into<Option<u8>>) -> Self {
        let max_guesses = max_guesses.into();
        Self {
            max_guesses,
            ..self
        }
    }

    /// What a guess is told.
    pub fn feedback(self, feedback: Feedback) -> Self {
        Self { feedback, ..self }
    }

    /// What earlier scores demand of a guess. `None` demands nothing.
    pub fn hard_mode(self, hard_mode: impl Into<Option<HardMode>>) -> Self {
        let hard_mode = hard_mode.into();
        Self { hard_mode, ..self }
    }

    /// The list that secrets and guesses come from. It decides the length, the symbols, `repeats`,
    /// `leading_zero` and `free_guesses`, which may not then be set otherwise.
    pub fn words(self, words: impl Into<Option<WordList>>) -> Self {
        let Some(words) = words.into() else {
            return Self {
                words: None,
                ..self
            };
        };
        Self {
            length: words.length() as u8,
            alphabet: Ok(Arc::clone(words.alphabet())),
            repeats: words.repeats(),
            leading_zero: true,
            free_guesses: false,
            words: Some(words),
            ..self
        }
    }

    /// Checks the rules.
    ///
    /// # Errors
    ///
    /// If a value is out of range or at odds with another, or the game has no secret or more than
    /// 2²⁴ legal guesses.
    pub fn build(self) -> Result<Rules, RulesError> {
        let (alphabet, shape) = self.check()?;
        let guess_count = shape.guesses().wide_count();
        if guess_count > MAX_GUESS_COUNT {
            return Err(Fault::TooManyGuesses(guess_count).overall());
        }
        Ok(Rules {
            alphabet,
            shape,
            leading_zero: self.leading_zero,
            max_guesses: self.max_guesses,
        })
    }

    /// Checks the rules, but lets them have any number of codes.
    pub(super) fn build_for_scoring(self) -> Result<ScoringRules, RulesError> {
        let (alphabet, shape) = self.check()?;
        Ok(ScoringRules::new(alphabet, shape))
    }

    /// Checks all but whether the game is small enough to search.
    fn check(&self) -> Result<(Arc<Alphabet>, Shape), RulesError> {
        let (length, mut alphabet) = (self.length, self.alphabet.clone()?);
        check_range("length", length, MAX_LENGTH)?;
        if let Some(limit) = self.max_guesses {
            check_range("max_guesses", limit, MAX_GUESS_LIMIT)?;
        }
        if self.hard_mode == Some(HardMode::Hints) && self.feedback != Feedback::Marks {
            return Err(Fault::HintsNeedMarks.at("hard_mode"));
        }
        if let Some(words) = &self.words {
            let agreements = [
                ("length", usize::from(length) == words.length()),
                ("symbols", alphabet.names() == words.symbols()),
                ("repeats", self.repeats == words.repeats()),
                ("leading_zero", self.leading_zero),
                ("free_guesses", !self.free_guesses),
            ];
            if let Some(&(field, _)) = agreements.iter().find(|(_, agrees)| !agrees) {
                return Err(Fault::DecidedByList(field).at(field));
            }
            alphabet = Arc::clone(words.alphabet());
        }
        let symbols = alphabet.names().len() as u8;
        let shape = Shape {
            length,
            symbols,
            repeats: self.repeats,
            barred_first: alphabet.zero().filter(|_| !self.leading_zero),
            free_guesses: self.free_guesses,
            feedback: self.feedback,
            hard_mode: self.hard_mode,
            words: self.words.clone(),
        };
        if shape.secrets().wide_count() == 0 {
            return Err(Fault::NoSecret { length, symbols }.overall());
        }
        Ok((alphabet, shape))
    }
}

fn check_range(what: &'static str, value: u8, max: usize) -> Result<(), RulesError> {
    if (1..=max).contains(&usize::from(value)) {
        Ok(())
    } else {
        Err(Fault::OutOfRange { what, max }.at(what))
    }
}
