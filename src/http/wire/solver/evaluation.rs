//! Evaluations of a strategy.

use oxherd_engine::{
    Approach, Evaluation, Tree,
    rules::{Rules, Score, Turn},
};
use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;
use utoipa::ToSchema;

use crate::game::ThinkTime;
use crate::http::wire::{
    Problem, RulesInput, Shown, StrategyName, Text, TurnInput, read_approach, read_rules,
    read_think_time, read_turns,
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

/// How a strategy does against every secret that fits `turns`. Only the guesses after those are
/// counted. Each secret is played to its end, past `max_guesses` if need be.
#[derive(Serialize, ToSchema)]
#[schema(as = Evaluation)]
pub(crate) struct EvaluationView<'a> {
    secrets: u32,
    total_guesses: u64,
    average: f64,
    worst: usize,
    /// `histogram[0]` counts the secrets found with one guess.
    #[schema(value_type = Vec<u32>)]
    histogram: &'a [u32],
    /// The secrets found within `max_guesses`. Null where there is no limit.
    #[schema(required)]
    wins: Option<u32>,
    /// Whether an exhaustive search showed that no strategy does better. The tree then has the very
    /// guesses that games, hints and `/solve` give.
    proven: bool,
    /// Null unless asked for.
    #[schema(required)]
    tree: Option<TreeView<'a>>,
}

impl<'a> EvaluationView<'a> {
    pub(crate) fn new(rules: &'a Rules, evaluation: &'a Evaluation, with_tree: bool) -> Self {
        Self {
            secrets: evaluation.secrets(),
            total_guesses: evaluation.total_guesses(),
            average: evaluation.average(),
            worst: evaluation.worst(),
            histogram: &evaluation.histogram,
            wins: evaluation.wins,
            proven: evaluation.proven,
            tree: with_tree.then(|| TreeView::new(rules, &evaluation.tree)),
        }
    }
}

/// What `POST /evaluate` would answer, for `oxherd evaluate --json`.
pub(crate) fn evaluation_json(rules: &Rules, evaluation: &Evaluation, with_tree: bool) -> String {
    serde_json::to_string(&EvaluationView::new(rules, evaluation, with_tree))
        .expect("a view is plain data")
}

/// A strategy: play `guess`, and unless that wins, go on with `next[score.text]`.
#[derive(Serialize, ToSchema)]
#[schema(as = Tree)]
pub(crate) struct TreeView<'a> {
    #[schema(value_type = String)]
    guess: Shown<'a>,
    /// The candidates before this guess.
    remaining: u32,
    #[schema(value_type = std::collections::BTreeMap<String, TreeView>, no_recursion)]
    next: Branches<'a>,
}

struct Branches<'a>(&'a Rules, &'a [(Score, Tree)]);

impl<'a> TreeView<'a> {
    fn new(rules: &'a Rules, tree: &'a Tree) -> Self {
        Self {
            guess: Shown(rules, tree.guess),
            remaining: tree.remaining,
            next: Branches(rules, &tree.next),
        }
    }
}

impl Serialize for Branches<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(
            self.1
                .iter()
                .map(|(score, tree)| (Text(score), TreeView::new(self.0, tree))),
        )
    }
}
