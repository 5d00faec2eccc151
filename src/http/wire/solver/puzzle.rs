//! Lock puzzles.

use oxherd_engine::rules::Rules;
use serde::Deserialize;
use serde_json::Value;
use utoipa::ToSchema;

use crate::game::ThinkTime;
use crate::http::wire::{Problem, RulesInput, TextInput, read_rules, read_seed, read_think_time};
use crate::service::WordLists;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct PuzzleRequest {
    #[schema(value_type = Option<RulesInput>)]
    #[serde(default)]
    rules: Value,
    /// The same seed and rules give the same puzzle. Without one it is random. At most 256 characters.
    #[schema(value_type = Option<TextInput>)]
    #[serde(default)]
    seed: Value,
    /// The default is 250.
    #[schema(value_type = Option<u16>, maximum = 10_000)]
    #[serde(default)]
    think_ms: Value,
    /// In place of `think_ms`, a budget of work that always gives the same answer. 1 is about a millisecond.
    #[schema(value_type = Option<u16>, maximum = 10_000)]
    #[serde(default)]
    effort: Value,
}

impl PuzzleRequest {
    pub(crate) fn read(
        self,
        lists: &WordLists,
    ) -> Result<(Rules, Option<String>, ThinkTime), Problem> {
        Ok((
            read_rules(&self.rules, lists)?,
            read_seed(&self.seed)?,
            read_think_time(&self.think_ms, &self.effort)?,
        ))
    }
}
