//! The rules of one game.

use std::fmt;
use std::sync::Arc;

use serde_json::Value;

use super::alphabet::Alphabet;
use super::code_error::{Fault, Role};
use super::preset::is_a_presets;
use super::{
    Breach, Code, CodeError, CodeSpace, Feedback, HardMode, Hint, Preset, Score, ScoreError, Shape,
    Turn, WordList, read,
};

/// The rules of a game that can be played. They are small, and cheap to clone.
///
/// ```
/// use oxherd_engine::rules::{Rules, Score};
/// use serde_json::json;
///
/// let rules = Rules::from_json(&json!({"preset": "mastermind", "symbols": "RGBYOP"}))?;
/// let secret = rules.read_secret(&json!("r, g, b, y"))?;
/// let guess = rules.read_guess(&json!("RRGG"))?;
///
/// assert_eq!(rules.show(secret).to_string(), "RGBY");
/// assert_eq!(Score::of(secret, guess), rules.read_score(&json!("1 black, 1 white"))?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub(super) alphabet: Arc<Alphabet>,
    pub(super) shape: Shape,
    /// Kept as it was given: where there is no symbol `0`, the shape does not record it.
    pub(super) leading_zero: bool,
    pub(super) max_guesses: Option<u8>,
}

impl Rules {
    /// How many positions a code has.
    pub fn length(&self) -> usize {
        usize::from(self.shape.length)
    }

    /// The names of the symbols. Their order is the order of codes.
    pub fn symbols(&self) -> &[String] {
        self.alphabet.names()
    }

    /// Whether a secret may hold a symbol twice.
    pub fn repeats(&self) -> bool {
        self.shape.repeats
    }

    /// Whether a secret may start with the symbol `0`.
    pub fn leading_zero(&self) -> bool {
        self.leading_zero
    }

    /// Whether a guess may be any sequence of the symbols, rather than only a legal secret.
    pub fn free_guesses(&self) -> bool {
        self.shape.free_guesses
    }

    /// How many guesses a game allows, if the rules set a limit.
    pub fn max_guesses(&self) -> Option<u8> {
        self.max_guesses
    }

    /// What a guess is told.
    pub fn feedback(&self) -> Feedback {
        self.shape.feedback
    }

    /// What earlier scores demand of a guess, if anything.
    pub fn hard_mode(&self) -> Option<HardMode> {
        self.shape.hard_mode
    }

    /// The list that secrets and guesses come from, if there is one.
    pub fn words(&self) -> Option<&WordList> {
        self.shape.words.as_ref()
    }

    /// How many legal secrets there are.
    pub fn secret_count(&self) -> u32 {
        self.shape.secrets().count()
    }

    /// The legal secrets.
    pub fn secrets(&self) -> CodeSpace {
        self.shape.secrets()
    }

    /// The legal guesses, which include the legal secrets.
    pub fn guesses(&self) -> CodeSpace {
        self.shape.guesses()
    }

    /// Scores a guess.
    pub fn score(&self, secret: Code, guess: Code) -> Score {
        self.feedback().score(secret, guess)
    }

    /// The turn that `guess` makes against `secret`.
    pub fn turn(&self, secret: Code, guess: Code) -> Turn {
        let score = self.score(secret, guess);
        Turn { guess, score }
    }

    /// Checks that `guess` may follow `turns`, as it always may outside hard mode.
    ///
    /// # Errors
    ///
    /// With the first turn that it goes against.
    pub fn check_hard_mode(&self, turns: &[Turn], guess: Code) -> Result<(), Breach> {
        self.shape.check_hard_mode(turns, guess)
    }

    /// A breach of hard mode as the refusal of a guess, with the name of its symbol.
    pub fn breach_error(&self, breach: Breach) -> CodeError {
        let name = |symbol: usize| self.symbols()[symbol].clone();
        let turn = breach.turn;
        let fault = match breach.hint {
            Some(Hint::InPlace { symbol, position }) => {
                Fault::GreenMoved(turn, name(symbol), position)
            }
            Some(Hint::AtLeast { symbol, times }) => Fault::HintUnused(turn, name(symbol), times),
            None => Fault::RuledOut(turn),
        };
        CodeError {
            fault,
            example: None,
        }
    }

    /// The score of a right guess.
    pub fn winning_score(&self) -> Score {
        self.shape.win()
    }

    /// The bytes that these rules and their clones hold on the heap: none, if their symbols are a
    /// preset's or their list has a name.
    pub fn heap_bytes(&self) -> usize {
        if is_a_presets(&self.alphabet) || self.words().is_some() {
            return self.shape.heap_bytes();
        }
        self.alphabet.bytes()
    }

    /// What a solver needs to know of these rules.
    pub(crate) fn shape(&self) -> &Shape {
        &self.shape
    }

    pub(super) fn alphabet(&self) -> &Arc<Alphabet> {
        &self.alphabet
    }

    /// Writes a code as `0123`, or as `red green red` if any symbol is longer than one character.
    ///
    /// What this writes always reads back as the same code.
    pub fn show(&self, code: Code) -> impl fmt::Display {
        self.alphabet.show(code)
    }

    /// The name of the symbol in each position of a code.
    pub fn spell(&self, code: Code) -> impl Iterator<Item = &str> {
        (0..code.indices().len()).map(move |at| &*self.symbols()[usize::from(code.indices()[at])])
    }

    /// Reads a secret as people type it: `0123`, `0 1 2 3` or `red, green, red`.
    ///
    /// # Errors
    ///
    /// If the text is not a code, or not one that these rules allow as a secret.
    pub fn parse_secret(&self, text: &str) -> Result<Code, CodeError> {
        self.read_secret(&text.into())
    }

    /// Reads a guess, in the same forms as [a secret](Self::parse_secret).
    ///
    /// # Errors
    ///
    /// If the text is not a code, or not one that these rules allow as a guess.
    pub fn parse_guess(&self, text: &str) -> Result<Code, CodeError> {
        self.read_guess(&text.into())
    }

    /// Reads a score as people type it: `1A2B`, `1 bull, 2 cows`, `●○○`, or a clue such as
    /// `two digits are right, but both are misplaced`. Marks are read from `GYYBB`, `gyy..`, `21100` or
    /// `🟩🟨🟨⬛⬛`, and bulls alone from `2` or `2A`.
    ///
    /// # Errors
    ///
    /// If the text is not a score, could be two scores, or is one that no pair of codes has.
    pub fn parse_score(&self, text: &str) -> Result<Score, ScoreError> {
        self.read_score(&text.into())
    }

    /// Reads a secret from JSON: from text as people type it, from an array of symbols, or from a number.
    ///
    /// # Errors
    ///
    /// If the value is not a code, or not one that these rules allow as a secret.
    pub fn read_secret(&self, value: &Value) -> Result<Code, CodeError> {
        read::code::read(value, &self.alphabet, &self.shape, Role::Secret)
    }

    /// Reads a guess, in the same forms as [a secret](Self::read_secret).
    ///
    /// # Errors
    ///
    /// If the value is not a code, or not one that these rules allow as a guess.
    pub fn read_guess(&self, value: &Value) -> Result<Code, CodeError> {
        read::code::read(value, &self.alphabet, &self.shape, Role::Guess)
    }

    /// Reads a score from `{"bulls": 1, "cows": 2}`, `{"matches": 3, "bulls": 1}`, `[1, 2]`, `12`, or
    /// text as people type it. Marks may also come in an array, or in an object's `text`.
    ///
    /// # Errors
    ///
    /// If the value is not a score, could be two scores, or is one that no pair of codes has.
    pub fn read_score(&self, value: &Value) -> Result<Score, ScoreError> {
        read::score::read(value, &self.shape)
    }
}

impl Default for Rules {
    /// Bulls and Cows: four different digits.
    fn default() -> Self {
        Preset::default().rules()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rules_take_four_words() {
        assert!(size_of::<Rules>() <= 32);
    }

    #[test]
    fn the_zero_is_barred_wherever_it_is_listed() {
        let barred = |symbols: &[&str]| {
            let rules = Rules::builder().length(2).symbols(symbols);
            let rules = rules.leading_zero(false).build().unwrap();
            assert!(!rules.leading_zero());
            rules.shape().barred_first
        };
        assert_eq!(barred(&["1", "2", "0"]), Some(2));
        assert_eq!(barred(&["１", "０"]), Some(1));
        assert_eq!(barred(&["a", "b"]), None);
    }
}
