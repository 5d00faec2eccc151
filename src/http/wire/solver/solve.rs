//! Scoring, solving, the presets and the word lists, which need no game.

use oxherd_engine::{
    Approach,
    json::{Paging, PresetName, RulesView, StrategyName},
    rules::{Preset, Rules, Score, ScoringRules, Turn, WordList},
};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use crate::game::ThinkTime;
use crate::http::wire::{
    CodeInput, MAX_LIMIT, Problem, RulesInput, TurnInput, read_approach, read_field, read_paging,
    read_rules, read_think_time, read_turns,
};
use crate::service::WordLists;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct ScoreRequest {
    #[schema(value_type = Option<RulesInput>)]
    #[serde(default)]
    rules: Value,
    #[schema(value_type = CodeInput, required)]
    #[serde(default)]
    secret: Value,
    #[schema(value_type = CodeInput, required)]
    #[serde(default)]
    guess: Value,
}

impl ScoreRequest {
    pub(crate) fn score(self, lists: &WordLists) -> Result<Score, Problem> {
        let rules =
            ScoringRules::from_json_with(&self.rules, |name, digest| lists.find(name, digest))?;
        Ok(rules.score(
            read_field("secret", &self.secret, |value| rules.read_secret(value))?,
            read_field("guess", &self.guess, |value| rules.read_guess(value))?,
        ))
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct SolveRequest {
    #[schema(value_type = Option<RulesInput>)]
    #[serde(default)]
    rules: Value,
    #[schema(max_items = 1000)]
    turns: Option<Vec<TurnInput>>,
    #[schema(value_type = Option<StrategyName>)]
    strategy: Option<String>,
    /// Allows only guesses that could be the secret.
    candidates_only: Option<bool>,
    /// When it runs out, the best guess so far is the answer. The default is 250.
    #[schema(value_type = Option<u16>, maximum = 10_000)]
    #[serde(default)]
    think_ms: Value,
    /// In place of `think_ms`, a budget of work that always gives the same answer. 1 is about a millisecond.
    #[schema(value_type = Option<u16>, maximum = 10_000)]
    #[serde(default)]
    effort: Value,
    #[schema(value_type = Option<u64>)]
    #[serde(default)]
    offset: Value,
    /// The default is 100.
    #[schema(value_type = Option<u16>, maximum = 10_000)]
    #[serde(default)]
    limit: Value,
}

impl SolveRequest {
    pub(crate) fn read(
        self,
        lists: &WordLists,
    ) -> Result<(Rules, Vec<Turn>, Approach, ThinkTime, Paging), Problem> {
        let rules = read_rules(&self.rules, lists)?;
        let think = read_think_time(&self.think_ms, &self.effort)?;
        let approach = read_approach(self.strategy.as_deref(), self.candidates_only)?;
        let paging = read_paging(&self.offset, &self.limit, Paging::USUAL_LIMIT, MAX_LIMIT)?;
        let turns = read_turns(&rules, self.turns, None)?;
        Ok((rules, turns, approach, think, paging))
    }
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Presets<'a> {
    presets: Vec<PresetView<'a>>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Preset)]
pub(crate) struct PresetView<'a> {
    #[schema(value_type = PresetName)]
    name: &'static str,
    secrets: u32,
    rules: RulesView<'a>,
}

impl<'a> Presets<'a> {
    pub(crate) fn new(presets: &'a [(Preset, Rules)]) -> Self {
        let views = presets.iter().map(|(preset, rules)| PresetView {
            name: preset.name(),
            secrets: rules.secret_count(),
            rules: rules.into(),
        });
        Self {
            presets: views.collect(),
        }
    }
}

#[derive(Serialize, ToSchema)]
pub(crate) struct NamedLists<'a> {
    /// The built-in lists, and then the operator's.
    words: Vec<NamedList<'a>>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct NamedList<'a> {
    /// Give it as `words` in the rules.
    name: &'a str,
    length: usize,
    #[schema(value_type = Vec<String>)]
    symbols: &'a [String],
    /// How many words can be the secret.
    secrets: usize,
    /// How many can be guessed, the secrets among them.
    guesses: usize,
    /// The `words_digest` of this version.
    digest: String,
}

impl<'a> NamedLists<'a> {
    pub(crate) fn new(lists: &'a [WordList]) -> Self {
        let words = lists.iter().map(|list| NamedList {
            name: list.name().unwrap_or_default(),
            length: list.length(),
            symbols: list.symbols(),
            secrets: list.secrets().len(),
            guesses: list.guesses().len(),
            digest: list.hex_digest(),
        });
        Self {
            words: words.collect(),
        }
    }
}
