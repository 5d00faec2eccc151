//! Rules, codes, scores and strategies in a request.
//!
//! A code or a score can only be read once the rules are known, so requests hold them as plain
//! JSON values, in which `null` and absent are the same. The `Input` types only describe those
//! values for the spec.

#![allow(dead_code, reason = "the `Input` types are never built")]

use serde::Deserialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::number;
use crate::{
    engine::{Approach, Strategy},
    http::problem::{Problem, ProblemCode},
    rules::{Code, CodeError, Rules, Score},
};

/// A preset's name, or an object whose fields override its optional `preset`. The default is
/// `bulls-and-cows`.
#[derive(ToSchema)]
#[serde(untagged)]
pub(in crate::http) enum RulesInput {
    Preset(PresetName),
    Custom(CustomRules),
}

#[derive(ToSchema)]
#[schema(rename_all = "kebab-case")]
pub(in crate::http) enum PresetName {
    BullsAndCows,
    Mastermind,
    SuperMastermind,
    NumberBaseball,
    Numeron,
}

/// Rules may have at most 16,777,216 legal guesses.
#[derive(ToSchema)]
#[serde(deny_unknown_fields)]
pub(in crate::http) struct CustomRules {
    preset: Option<PresetName>,
    #[schema(minimum = 1, maximum = 10)]
    length: Option<u8>,
    symbols: Option<SymbolsInput>,
    /// Whether a secret may hold a symbol twice.
    repeats: Option<bool>,
    /// Whether a secret may start with the symbol `0`.
    leading_zero: Option<bool>,
    /// True: a guess may be any sequence of the symbols. False: it must be a legal secret.
    free_guesses: Option<bool>,
    #[schema(minimum = 1, maximum = 100)]
    max_guesses: Option<u8>,
}

/// 2 to 36 symbols, in the order of codes: a string of one-character symbols, or an array of names.
#[derive(ToSchema)]
#[serde(untagged)]
pub(in crate::http) enum SymbolsInput {
    Characters(String),
    Names(Vec<SymbolInput>),
}

#[derive(ToSchema)]
#[serde(untagged)]
pub(in crate::http) enum SymbolInput {
    Name(String),
    Number(u32),
}

/// A code as people type it (`"0123"`, `"0 1 2 3"`, `"red, green, red"`), an array of symbols, or
/// a number, which cannot start with 0.
#[derive(ToSchema)]
#[serde(untagged)]
pub(in crate::http) enum CodeInput {
    Text(String),
    Symbols(Vec<SymbolInput>),
    Number(u64),
}

/// A score as people type it (`"1A2B"`, `"1 bull, 2 cows"`, `"1S 2B"`), an object, a pair, or the
/// integer bulls × 10 + cows.
#[derive(ToSchema)]
#[serde(untagged)]
pub(in crate::http) enum ScoreInput {
    Text(String),
    Counts {
        bulls: Option<u8>,
        cows: Option<u8>,
        text: Option<String>,
    },
    Pair(Vec<u8>),
    Number(u8),
}

/// How the server guesses. The default is `optimal`. A heuristic's ties go to a candidate, then to
/// the first code in order.
#[derive(ToSchema)]
#[schema(as = Strategy, rename_all = "kebab-case")]
pub(in crate::http) enum StrategyName {
    Optimal,
    Minimax,
    Entropy,
    MostParts,
    ExpectedSize,
    FirstCandidate,
}

/// The body of a request that takes none.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::http) struct NoFields {}

pub(in crate::http) fn read_secret(
    rules: &Rules,
    field: &str,
    value: &Value,
) -> Result<Code, Problem> {
    rules
        .read_secret(required(field, value)?)
        .map_err(|error| invalid_code(field, &error))
}

pub(in crate::http) fn read_guess(
    rules: &Rules,
    field: &str,
    value: &Value,
) -> Result<Code, Problem> {
    rules
        .read_guess(required(field, value)?)
        .map_err(|error| invalid_code(field, &error))
}

pub(in crate::http) fn read_score(
    rules: &Rules,
    field: &str,
    value: &Value,
) -> Result<Score, Problem> {
    rules
        .read_score(required(field, value)?)
        .map_err(|error| Problem::from(error).at(field))
}

pub(super) fn read_strategy(name: Option<&str>) -> Result<Strategy, Problem> {
    let strategy = name.map(str::parse).transpose();
    Ok(strategy
        .map_err(|known: String| Problem::invalid("strategy", known))?
        .unwrap_or_default())
}

pub(super) fn read_approach(
    strategy: Option<&str>,
    candidates_only: Option<bool>,
    think_ms: &Value,
) -> Result<Approach, Problem> {
    let think_ms = number("think_ms", think_ms, 0..=Approach::MAX_THINK_MS.into())?;
    Ok(Approach {
        strategy: read_strategy(strategy)?,
        candidates_only: candidates_only.unwrap_or(false),
        think_ms: think_ms.map_or(Approach::default().think_ms, |ms| ms as u16),
    })
}

/// Refuses a text of more than `most` characters.
pub(super) fn check_length(field: &str, text: Option<&str>, most: usize) -> Result<(), Problem> {
    if text.is_some_and(|text| text.chars().count() > most) {
        return Err(Problem::invalid(
            field,
            format_args!("`{field}` may have at most {most} characters"),
        ));
    }
    Ok(())
}

pub(super) fn missing(field: &str) -> Problem {
    Problem::invalid(field, format_args!("`{field}` is missing"))
}

fn required<'a>(field: &str, value: &'a Value) -> Result<&'a Value, Problem> {
    if value.is_null() {
        Err(missing(field))
    } else {
        Ok(value)
    }
}

fn invalid_code(field: &str, error: &CodeError) -> Problem {
    ProblemCode::InvalidCode.because(error).at(field)
}
