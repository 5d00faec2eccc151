//! Reviews.

use oxherd_engine::rules::{Rules, Turn};
use serde::Deserialize;
use serde_json::Value;
use utoipa::ToSchema;

use crate::game::ThinkTime;
use crate::http::wire::{
    CodeInput, Problem, RulesInput, TurnInput, read_rules, read_secret, read_think_time, read_turns,
};
use crate::service::WordLists;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct ReviewRequest {
    #[schema(value_type = Option<RulesInput>)]
    #[serde(default)]
    rules: Value,
    #[schema(max_items = 1000)]
    turns: Option<Vec<TurnInput>>,
    /// With it, a turn needs no `score`.
    #[schema(value_type = Option<CodeInput>)]
    #[serde(default)]
    secret: Value,
    /// Bounds the whole review. The default is 250.
    #[schema(value_type = Option<u16>, maximum = 10_000)]
    #[serde(default)]
    think_ms: Value,
    /// In place of `think_ms`, a budget of work that always gives the same answer. 1 is about a millisecond.
    #[schema(value_type = Option<u16>, maximum = 10_000)]
    #[serde(default)]
    effort: Value,
}

impl ReviewRequest {
    pub(crate) fn read(self, lists: &WordLists) -> Result<(Rules, Vec<Turn>, ThinkTime), Problem> {
        let rules = read_rules(&self.rules, lists)?;
        let secret = (!self.secret.is_null()).then(|| read_secret(&rules, "secret", &self.secret));
        let turns = read_turns(&rules, self.turns, secret.transpose()?)?;
        Ok((rules, turns, read_think_time(&self.think_ms, &self.effort)?))
    }
}
