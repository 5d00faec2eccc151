//! Making rules in Rust.

use std::sync::Arc;

use super::alphabet::Alphabet;
use super::preset::shared_alphabet;
use super::ruleset::checked_shape;
use super::{Rules, RulesError, ScoringRules};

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
        }
    }
}

impl RulesBuilder {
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

    /// Checks the rules.
    ///
    /// # Errors
    ///
    /// If a value is out of range, or the game has no secret or more than 2²⁴ legal guesses.
    pub fn build(self) -> Result<Rules, RulesError> {
        Rules::with_alphabet(
            self.length,
            self.alphabet?,
            self.repeats,
            self.leading_zero,
            self.free_guesses,
            self.max_guesses,
        )
    }

    /// Checks the rules, but lets them have any number of codes.
    pub(super) fn build_for_scoring(self) -> Result<ScoringRules, RulesError> {
        let alphabet = self.alphabet?;
        let shape = checked_shape(
            self.length,
            &alphabet,
            self.repeats,
            self.leading_zero,
            self.free_guesses,
            self.max_guesses,
        )?;
        Ok(ScoringRules::new(alphabet, shape))
    }
}
