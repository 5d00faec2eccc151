//! A position's guesses, side by side.

use oxherd_engine::{
    Allowed, Ranking,
    json::Paging,
    rules::{Code, Rules, Turn},
};
use serde::Deserialize;
use serde_json::Value;
use utoipa::ToSchema;

use crate::game::ThinkTime;
use crate::http::wire::{
    CodeInput, Problem, RulesInput, TurnInput, number, read_guess, read_paging, read_rules,
    read_think_time, read_turns,
};
use crate::service::WordLists;

const DEFAULT_ROWS: u64 = 10;
const MAX_ROWS: u64 = 1000;
const MAX_NAMED: usize = 100;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct AnalyzeRequest {
    #[schema(value_type = Option<RulesInput>)]
    #[serde(default)]
    rules: Value,
    #[schema(max_items = 1000)]
    turns: Option<Vec<TurnInput>>,
    /// Allows only guesses that could be the secret, now and later.
    candidates_only: Option<bool>,
    /// When it runs out, the rows have the best figures so far. The default is 250.
    #[schema(value_type = Option<u16>, maximum = 10_000)]
    #[serde(default)]
    think_ms: Value,
    /// In place of `think_ms`, a budget of work that always gives the same answer. 1 is about a millisecond.
    #[schema(value_type = Option<u16>, maximum = 10_000)]
    #[serde(default)]
    effort: Value,
    /// Ranked guesses that start past 0 come only if their page is proven.
    #[schema(value_type = Option<u32>, maximum = 262_143)]
    #[serde(default)]
    offset: Value,
    /// The default is 10, or all of `guesses`.
    #[schema(value_type = Option<u16>, maximum = 1000)]
    #[serde(default)]
    limit: Value,
    /// Rates just these, in this order.
    #[schema(value_type = Option<Vec<CodeInput>>, max_items = 100)]
    guesses: Option<Vec<Value>>,
}

/// What is to be analysed.
pub(crate) struct Study {
    pub(crate) rules: Rules,
    pub(crate) turns: Vec<Turn>,
    pub(crate) allowed: Allowed,
    pub(crate) paging: Paging,
    /// The guesses that the caller named, if any.
    pub(crate) named: Option<Vec<Code>>,
}

impl AnalyzeRequest {
    pub(crate) fn read(self, lists: &WordLists) -> Result<(Study, ThinkTime), Problem> {
        let rules = read_rules(&self.rules, lists)?;
        let think = read_think_time(&self.think_ms, &self.effort)?;
        let default_limit = if self.guesses.is_some() {
            MAX_ROWS
        } else {
            DEFAULT_ROWS
        };
        number("offset", &self.offset, 0..=Ranking::MAX_PLACES as u64 - 1)?;
        let study = Study {
            paging: read_paging(&self.offset, &self.limit, default_limit, MAX_ROWS)?,
            turns: read_turns(&rules, self.turns, None)?,
            allowed: Allowed::candidates_if(self.candidates_only == Some(true)),
            named: self
                .guesses
                .map(|guesses| read_guesses(&rules, &guesses))
                .transpose()?,
            rules,
        };
        Ok((study, think))
    }
}

fn read_guesses(rules: &Rules, guesses: &[Value]) -> Result<Vec<Code>, Problem> {
    if guesses.len() > MAX_NAMED {
        return Err(Problem::too_many_guesses(MAX_NAMED).at("guesses"));
    }
    let read = |(index, guess)| read_guess(rules, &format!("guesses[{index}]"), guess);
    guesses.iter().enumerate().map(read).collect()
}
