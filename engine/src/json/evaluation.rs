//! Evaluations of a strategy.

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use super::{Shown, Text};
use crate::{
    Evaluation, Tree,
    rules::{Rules, Score},
};

/// How a strategy does against every secret that fits `turns`. Only the guesses after those are
/// counted. Each secret is played to its end, past `max_guesses` if need be.
#[derive(Serialize, ToSchema)]
#[schema(as = Evaluation)]
pub struct EvaluationView<'a> {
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
    /// The evaluation, in the symbols of `rules`.
    pub fn new(rules: &'a Rules, evaluation: &'a Evaluation, with_tree: bool) -> Self {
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

/// A strategy: play `guess`, and unless that wins, go on with `next[score.text]`.
#[derive(Serialize, ToSchema)]
#[schema(as = Tree)]
struct TreeView<'a> {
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
