//! Reading a score.
//!
//! One rule governs text: each number, each peg and each word that could change the meaning is
//! accounted for, or the score is refused with the part that was not understood. A refusal costs a
//! retry, and a misread costs the game.
//!
//! [`text`] leads through the steps, and the words themselves are in [`super::words`]:
//!
//! | Step | `Two digits are right, but only one is in its place` |
//! |---|---|
//! | [`token`] looks up each word | 2, symbol, are, right, but, only, 1, is, in, place |
//! | [`phrase`] joins words into claims | 2, present, but, only, 1, placed |
//! | [`order`] and [`sentence`] make [`statement`]s | 2 present; 1 placed, linked to those |
//! | [`clue`] finds the one score that they allow | 1A1B |
//!
//! Before any phrase is joined, [`decoration`] goes, [`count`] refuses a number that may name a
//! symbol, and [`sign`] settles what plus and minus are. A [`row`] of pegs is then just counted.
//! Either way, a [`tally`] settles what the labels stand for.
//!
//! A mark for each position needs no grammar, only the table in [`marks`].

mod clue;
mod count;
mod decoration;
mod marks;
mod order;
mod phrase;
mod row;
mod sentence;
mod sign;
mod statement;
mod tally;
mod text;
mod token;

use serde_json::{Map, Value};

use super::number::whole_number;
use super::rules::symbol_name;
use crate::rules::score_error::{Ambiguity, Fault, ScoreError};
use crate::rules::text::excerpt;
use crate::rules::{Feedback, Score, Shape};

/// Reads a score that some pair of codes of this shape has.
pub(in crate::rules) fn read(value: &Value, shape: &Shape) -> Result<Score, ScoreError> {
    let check = |score: Score| {
        let score = match (shape.feedback, score.feedback()) {
            (Feedback::Marks, Feedback::Counts) => return Err(Fault::OnlyCounts),
            (Feedback::Bulls, _) if score.cows() > 0 => return Err(Fault::Cows),
            (Feedback::Bulls, _) => Score::from_bulls(score.bulls()),
            _ => score,
        };
        let possible = shape.check_score(score).map(|()| score);
        possible.map_err(|reason| Fault::Impossible(score, reason))
    };
    let score = from_value(value, shape.length, shape.feedback).and_then(check);
    score.map_err(|fault| ScoreError(fault, shape.feedback))
}

fn from_text(text: &str, length: u8, feedback: Feedback) -> Result<Score, Fault> {
    match feedback {
        Feedback::Counts => text::parse(text, length),
        Feedback::Marks => marks::parse(text, length),
        Feedback::Bulls => text::parse_bulls(text, length),
    }
}

fn from_value(value: &Value, length: u8, feedback: Feedback) -> Result<Score, Fault> {
    match value {
        Value::String(text) => from_text(text, length, feedback),
        Value::Number(_) => match feedback {
            Feedback::Counts => text::from_integer(count(value)?, length),
            Feedback::Marks => marks::parse(&symbol_name(value).ok_or(Fault::WrongType)?, length),
            Feedback::Bulls => Ok(Score::from_bulls(count(value)?)),
        },
        Value::Object(fields) => from_fields(fields, length, feedback),
        Value::Array(items) if feedback == Feedback::Marks => marks::from_items(items, length),
        Value::Array(items) => match &items[..] {
            [bulls, cows] => Ok(Score::new(count(bulls)?, count(cows)?)),
            _ => Err(Fault::WrongType),
        },
        Value::Null | Value::Bool(_) => Err(Fault::WrongType),
    }
}

fn from_fields(
    fields: &Map<String, Value>,
    length: u8,
    feedback: Feedback,
) -> Result<Score, Fault> {
    let (mut bulls, mut cows, mut matches, mut written) = (None, None, None, None);
    for (field, value) in fields.iter().filter(|(_, value)| !value.is_null()) {
        match field.as_str() {
            "bulls" => bulls = Some(count(value)?),
            "cows" => cows = Some(count(value)?),
            "matches" => matches = Some(count(value)?),
            "text" => {
                let text = value.as_str().ok_or(Fault::WrongType)?;
                written = Some(from_text(text, length, feedback)?);
            }
            other => return Err(Fault::UnknownField(excerpt(other))),
        }
    }
    if let Some(matches) = matches {
        return match (bulls, cows, written) {
            (_, Some(_), _) => Err(Fault::MatchesBeside("cows")),
            (_, _, Some(_)) => Err(Fault::MatchesBeside("text")),
            (None, ..) if matches > 0 => Err(Ambiguity::Matches(matches).into()),
            (Some(bulls), ..) if bulls > matches => Err(Fault::FewerMatches { matches, bulls }),
            _ => Ok(Score::new(bulls.unwrap_or(0), matches - bulls.unwrap_or(0))),
        };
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
        _ => whole_number(value),
    }
    .ok_or(Fault::NotACount)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::rules::Rules;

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
