//! Rules that are only for scoring, and so can be of any size.

use std::sync::Arc;

use serde_json::Value;

use super::alphabet::Alphabet;
use super::code_error::Role;
use super::{Code, CodeError, RulesError, Score, Shape, WordList, read};

/// Rules with any number of codes, up to 36¹⁰. They read a secret and a guess to
/// [score](Self::score), and give a solver nothing to count, rank or search.
#[derive(Debug)]
pub struct ScoringRules {
    alphabet: Arc<Alphabet>,
    shape: Shape,
}

impl ScoringRules {
    pub(super) fn new(alphabet: Arc<Alphabet>, shape: Shape) -> Self {
        Self { alphabet, shape }
    }

    /// As [`Rules::from_json`](super::Rules::from_json), with no limit on the number of guesses.
    pub fn from_json(value: &Value) -> Result<Self, RulesError> {
        Self::from_json_with(value, |_, _| None)
    }

    /// As [`Rules::from_json_with`](super::Rules::from_json_with).
    pub fn from_json_with(
        value: &Value,
        lists: impl Fn(&str, Option<&[u8; 32]>) -> Option<WordList>,
    ) -> Result<Self, RulesError> {
        read::rules::read(value, &lists)?.build_for_scoring()
    }

    /// As [`Rules::score`](super::Rules::score).
    pub fn score(&self, secret: Code, guess: Code) -> Score {
        self.shape.feedback.score(secret, guess)
    }

    /// As [`Rules::read_secret`](super::Rules::read_secret).
    pub fn read_secret(&self, value: &Value) -> Result<Code, CodeError> {
        read::code::read(value, &self.alphabet, &self.shape, Role::Secret)
    }

    /// As [`Rules::read_guess`](super::Rules::read_guess).
    pub fn read_guess(&self, value: &Value) -> Result<Code, CodeError> {
        read::code::read(value, &self.alphabet, &self.shape, Role::Guess)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::super::Rules;
    use super::*;

    #[test]
    fn codes_too_many_to_search_can_be_scored() {
        let symbols = "0123456789abcdefghijklmnopqrstuvwxyz";
        let value = json!({"length": 10, "symbols": symbols, "leading_zero": false});
        assert!(Rules::from_json(&value).is_err());

        let rules = ScoringRules::from_json(&value).unwrap();
        let secret = rules.read_secret(&json!("zyxwvu3210")).unwrap();
        let guess = rules.read_guess(&json!("zyabcd0123")).unwrap();
        assert_eq!(rules.score(secret, guess), Score::new(2, 4));
        for (typed, reason) in [
            ("zz23456789", "repeated_symbol"),
            ("0123456789", "leading_zero"),
        ] {
            let refusal = rules.read_guess(&json!(typed)).unwrap_err().refusal();
            assert_eq!(refusal.reason, reason);
        }
    }

    #[test]
    fn every_other_limit_holds() {
        for value in [
            json!({"length": 11}),
            json!({"symbols": "abc"}),
            json!({"max_guesses": 0}),
        ] {
            let error = ScoringRules::from_json(&value).unwrap_err();
            assert_eq!(Err(error), Rules::from_json(&value));
        }
    }
}
