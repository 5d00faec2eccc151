//! Reading a score from JSON.

use serde_json::{Map, Value};

use super::score_words::Label;
use super::shape::Impossible;
use super::text::excerpt;
use super::{Score, Shape, numeral, score_text};

/// A value that is not one possible score. The message says what is wrong and what would be right.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct ScoreError(Fault);

impl ScoreError {
    /// Whether the value could mean more than one score, so that it is worth asking which.
    pub fn is_ambiguous(&self) -> bool {
        matches!(self.0, Fault::Ambiguous(_))
    }
}

const ADVICE: &str = r#"write one bull and two cows as "1A2B" or {"bulls": 1, "cows": 2}"#;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error("this is not a score: {ADVICE}")]
    WrongType,
    #[error("the score is empty: {ADVICE}")]
    Empty,
    #[error("\"{0}\" is not a score: {ADVICE}")]
    Unreadable(String),
    #[error("a score has no field \"{0}\": its fields are bulls, cows and text")]
    UnknownField(String),
    #[error(
        "bulls and cows are whole numbers, neither negative nor more than the length: {ADVICE}"
    )]
    NotACount,
    #[error("the score has {} given twice: {ADVICE}", match .0 {
        Label::Bulls => "bulls",
        Label::Cows => "cows",
        Label::B => "bulls or cows",
        Label::Outs => "outs",
    })]
    GivenTwice(Label),
    #[error("strikes, balls and outs add up to more than the length, which is {0}")]
    TooManyOuts(u8),
    #[error("the text disagrees with the numbers, as it means {0}: send only one or the other")]
    Disagreement(Score),
    #[error("{0} cannot happen: {1}")]
    Impossible(Score, Impossible),
    #[error(transparent)]
    Ambiguous(#[from] Ambiguity),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Ambiguity {
    #[error(
        "B alone means bulls or black pegs in English, but cows in Chinese, Korean and Japanese: \
         write {0}A0B for bulls or 0A{0}B for cows"
    )]
    B(u8),
    #[error("{0} of which? Write {0}A0B for bulls or 0A{0}B for cows")]
    Unlabelled(u8),
    #[error("at length 10 one number cannot hold a score, as 10 could be 1A0B or 10A0B: {ADVICE}")]
    Integer,
    #[error("dashes alone could be cows or empty holes: {ADVICE}")]
    Dashes,
    #[error("outs could count absent symbols or missed turns: give strikes and balls, as in 1S0B")]
    Outs,
}

/// Reads a score that some pair of codes of this shape has.
pub(super) fn read(value: &Value, shape: Shape) -> Result<Score, ScoreError> {
    let score = from_value(value, shape.length).map_err(ScoreError)?;
    match shape.check_score(score) {
        Ok(()) => Ok(score),
        Err(reason) => Err(ScoreError(Fault::Impossible(score, reason))),
    }
}

fn from_value(value: &Value, length: u8) -> Result<Score, Fault> {
    match value {
        Value::String(text) => score_text::parse(text, length),
        Value::Number(_) => from_integer(count(value)?, length),
        Value::Object(fields) => from_fields(fields, length),
        Value::Array(items) => match &items[..] {
            [bulls, cows] => Ok(Score::new(count(bulls)?, count(cows)?)),
            _ => Err(Fault::WrongType),
        },
        Value::Null | Value::Bool(_) => Err(Fault::WrongType),
    }
}

/// Reads bulls × 10 + cows.
pub(super) fn from_integer(number: u8, length: u8) -> Result<Score, Fault> {
    if length >= 10 && number > 0 {
        return Err(Ambiguity::Integer.into());
    }
    Ok(Score::new(number / 10, number % 10))
}

fn from_fields(fields: &Map<String, Value>, length: u8) -> Result<Score, Fault> {
    let (mut bulls, mut cows, mut written) = (None, None, None);
    for (field, value) in fields.iter().filter(|(_, value)| !value.is_null()) {
        match field.as_str() {
            "bulls" => bulls = Some(count(value)?),
            "cows" => cows = Some(count(value)?),
            "text" => {
                let text = value.as_str().ok_or(Fault::WrongType)?;
                written = Some(score_text::parse(text, length)?);
            }
            other => return Err(Fault::UnknownField(excerpt(other))),
        }
    }
    match (bulls, cows, written) {
        (None, None, None) => Err(Fault::Empty),
        (_, _, None) => Ok(Score::new(bulls.unwrap_or(0), cows.unwrap_or(0))),
        (_, _, Some(score)) => {
            let agrees = bulls.is_none_or(|bulls| bulls == score.bulls())
                && cows.is_none_or(|cows| cows == score.cows());
            agrees.then_some(score).ok_or(Fault::Disagreement(score))
        }
    }
}

/// A whole number, or its digits in a string, which is how a web form delivers it.
fn count(value: &Value) -> Result<u8, Fault> {
    match value {
        Value::String(digits) => digits.parse().ok(),
        _ => numeral::from_json(value),
    }
    .ok_or(Fault::NotACount)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::super::Rules;
    use super::*;

    #[test]
    fn an_object_needs_only_one_of_its_fields() {
        for value in [
            json!({"bulls": 0, "cows": 2, "text": "0A2B"}),
            json!({"bulls": null, "cows": 2.0}),
            json!({"cows": "2"}),
            json!({"text": "2 cows"}),
        ] {
            assert_eq!(Rules::default().read_score(&value), Ok(Score::new(0, 2)));
        }
    }

    #[test]
    fn other_json_is_refused_with_its_cause() {
        for (value, cause) in [
            (json!({}), "empty"),
            (json!({"bull": 1}), "no field \"bull\""),
            (json!([1, 2, 0]), "not a score"),
            (json!(true), "not a score"),
            (json!(1.2), "whole numbers"),
            (json!(-2), "negative"),
            (json!([255, 255]), "more than the length"),
        ] {
            let message = Rules::default().read_score(&value).unwrap_err().to_string();
            assert!(message.contains(cause), "{value}: {message}");
        }
    }

    #[test]
    fn at_length_ten_a_score_needs_two_numbers() {
        let rules = json!({"length": 10, "symbols": "abc", "repeats": true});
        let rules = Rules::from_json(&rules).unwrap();
        for value in [json!(10), json!("10"), json!(100)] {
            assert!(rules.read_score(&value).unwrap_err().is_ambiguous());
        }
        for value in [json!("10A0B"), json!("10 0"), json!([10, 0])] {
            assert_eq!(rules.read_score(&value), Ok(Score::new(10, 0)));
        }
    }
}
