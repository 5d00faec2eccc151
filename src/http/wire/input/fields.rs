//! Reading the codes, scores and strategies in a request.
//!
//! A code or a score can only be read once the rules are known, so requests hold them as plain
//! JSON values, in which `null` and absent are the same.

use oxherd_engine::{
    Allowed, Approach, Strategy,
    rules::{Code, Rules, Score},
};
use serde::Deserialize;
use serde_json::Value;
use utoipa::ToSchema;

use crate::http::wire::{Problem, number};
use crate::{game::ThinkTime, service::WordLists};

/// The body of a request that takes none.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct NoFields {}

pub(crate) fn read_rules(value: &Value, lists: &WordLists) -> Result<Rules, Problem> {
    Ok(Rules::from_json_with(value, |name, digest| {
        lists.find(name, digest)
    })?)
}

pub(crate) fn read_secret(rules: &Rules, field: &str, value: &Value) -> Result<Code, Problem> {
    read_field(field, value, |value| rules.read_secret(value))
}

pub(crate) fn read_guess(rules: &Rules, field: &str, value: &Value) -> Result<Code, Problem> {
    read_field(field, value, |value| rules.read_guess(value))
}

pub(crate) fn read_score(rules: &Rules, field: &str, value: &Value) -> Result<Score, Problem> {
    read_field(field, value, |value| rules.read_score(value))
}

pub(crate) fn read_strategy(name: Option<&str>) -> Result<Strategy, Problem> {
    let unknown = |_| {
        let names = Vec::from_iter(Strategy::ALL.iter().map(|strategy| strategy.name()));
        Problem::unknown_choice("strategy", &names)
    };
    let strategy = name.map(str::parse).transpose().map_err(unknown)?;
    Ok(strategy.unwrap_or_default())
}

/// Whether a field that may name the server does so, rather than the `usual` choice or none.
pub(crate) fn is_server(field: &str, choice: Option<&str>, usual: &str) -> Result<bool, Problem> {
    match choice.unwrap_or(usual) {
        choice if choice == usual || choice == "server" => Ok(choice == "server"),
        _ => Err(Problem::unknown_choice(field, &[usual, "server"])),
    }
}

pub(crate) fn read_approach(
    strategy: Option<&str>,
    candidates_only: Option<bool>,
) -> Result<Approach, Problem> {
    let allowed = Allowed::candidates_if(candidates_only == Some(true));
    Ok(Approach::new(read_strategy(strategy)?, allowed))
}

pub(crate) fn read_think_time(think_ms: &Value, effort: &Value) -> Result<ThinkTime, Problem> {
    let read = |field, value| number(field, value, 0..=ThinkTime::MOST.into());
    match (read("think_ms", think_ms)?, read("effort", effort)?) {
        (None, None) => Ok(ThinkTime::default()),
        (Some(ms), None) => Ok(ThinkTime::Millis(ms as u16)),
        (None, Some(effort)) => Ok(ThinkTime::Effort(effort as u16)),
        (Some(_), Some(_)) => Err(Problem::time_given_twice("effort")),
    }
}

/// Refuses a text of more than `most` characters.
pub(crate) fn check_length(field: &str, text: Option<&str>, most: usize) -> Result<(), Problem> {
    if text.is_some_and(|text| text.chars().count() > most) {
        return Err(Problem::text_too_long(field, most));
    }
    Ok(())
}

/// Reads a field that must be there, and blames it for any refusal.
pub(crate) fn read_field<T, E: Into<Problem>>(
    field: &str,
    value: &Value,
    read: impl FnOnce(&Value) -> Result<T, E>,
) -> Result<T, Problem> {
    if value.is_null() {
        return Err(Problem::missing_field(field));
    }
    read(value).map_err(|error| error.into().at(field))
}
