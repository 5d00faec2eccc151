//! Evaluations of a strategy.

use oxherd_engine::{
    Approach,
    json::StrategyName,
    rules::{Rules, Turn},
};
use serde::Deserialize;
use serde_json::Value;
use utoipa::ToSchema;

use crate::game::ThinkTime;
use crate::http::wire::{
    Problem, RulesInput, TurnInput, read_approach, read_rules, read_think_time, read_turns,
};
use crate::service::WordLists;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct EvaluateRequest {
    #[schema(value_type = Option<RulesInput>)]
    #[serde(default)]
    rules: Value,
    /// Starts from the position after these.
    #[schema(max_items = 1000)]
    turns: Option<Vec<TurnInput>>,
    #[schema(value_type = Option<StrategyName>)]
    strategy: Option<String>,
    /// Allows only guesses that could be the secret.
    candidates_only: Option<bool>,
    /// Bounds the whole evaluation. The default is 250.
    #[schema(value_type = Option<u16>, maximum = 10_000)]
    #[serde(default)]
    think_ms: Value,
    /// In place of `think_ms`, a budget of work that always gives the same answer. 1 is about a millisecond.
    #[schema(value_type = Option<u16>, maximum = 10_000)]
    #[serde(default)]
    effort: Value,
    /// Asks for the whole strategy, to play offline.
    tree: Option<bool>,
}

impl EvaluateRequest {
    /// The last is whether the tree is wanted.
    pub(crate) fn read(
        self,
        lists: &WordLists,
    ) -> Result<(Rules, Vec<Turn>, Approach, ThinkTime, bool), Problem> {
        let think = read_think_time(&self.think_ms, &self.effort)?;
        let approach = read_approach(self.strategy.as_deref(), self.candidates_only)?;
        let rules = read_rules(&self.rules, lists)?;
        let turns = read_turns(&rules, self.turns, None)?;
        Ok((rules, turns, approach, think, self.tree.unwrap_or(false)))
    }
}
