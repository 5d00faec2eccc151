//! The solver's routes, which need no game.

use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;
use utoipa::ToSchema;

use super::{
    AdviceView, CandidatesView, CodeInput, MAX_SEED, Paging, PresetName, RulesInput, RulesView,
    ScoreInput, ScoreView, Shown, StrategyName, Text, check_length, number, read_approach,
    read_guess, read_score, read_secret,
};
use crate::{
    engine::{Approach, Evaluation, Puzzle, Tree, Verdict},
    http::problem::Problem,
    rules::{Code, MAX_TURNS, Preset, Rules, Score, Turn},
};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(in crate::http) struct ScoreRequest {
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
    /// The secret and the guess.
    pub(in crate::http) fn read(self) -> Result<(Code, Code), Problem> {
        let rules = Rules::from_json(&self.rules)?;
        Ok((
            read_secret(&rules, "secret", &self.secret)?,
            read_guess(&rules, "guess", &self.guess)?,
        ))
    }
}

/// A guess and its score. `remaining` and `player` are ignored, so that a game's turns can be
/// posted as they came.
#[derive(Deserialize, ToSchema)]
#[serde(
    deny_unknown_fields,
    expecting = "a turn such as {\"guess\": \"0123\", \"score\": \"1A2B\"}"
)]
pub(in crate::http) struct TurnInput {
    #[schema(value_type = CodeInput, required)]
    #[serde(default)]
    guess: Value,
    #[schema(value_type = ScoreInput, required)]
    #[serde(default)]
    score: Value,
    #[serde(rename = "remaining")]
    _remaining: Option<u32>,
    #[serde(rename = "player")]
    _player: Option<String>,
}

fn read_turns(rules: &Rules, turns: Option<Vec<TurnInput>>) -> Result<Vec<Turn>, Problem> {
    let turns = turns.unwrap_or_default();
    if turns.len() > MAX_TURNS {
        return Err(Problem::invalid(
            "turns",
            format_args!("a game has at most {MAX_TURNS} turns"),
        ));
    }
    let read = |(index, turn): (usize, &TurnInput)| {
        let guess = read_guess(rules, &format!("turns[{index}].guess"), &turn.guess)?;
        let score = read_score(rules, &format!("turns[{index}].score"), &turn.score)?;
        if score == rules.shape().win() && index + 1 < turns.len() {
            let detail = format!("turn {} wins, so no turn can follow it", index + 1);
            return Err(Problem::invalid(&format!("turns[{}]", index + 1), detail));
        }
        Ok(Turn { guess, score })
    };
    turns.iter().enumerate().map(read).collect()
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(in crate::http) struct SolveRequest {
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
    #[schema(value_type = Option<u64>)]
    #[serde(default)]
    offset: Value,
    /// The default is 100.
    #[schema(value_type = Option<u16>, maximum = 10_000)]
    #[serde(default)]
    limit: Value,
}

impl SolveRequest {
    pub(in crate::http) fn read(self) -> Result<(Rules, Vec<Turn>, Approach, Paging), Problem> {
        let rules = Rules::from_json(&self.rules)?;
        let approach = read_approach(
            self.strategy.as_deref(),
            self.candidates_only,
            &self.think_ms,
        )?;
        let paging = Paging::new(Paging::CANDIDATES, |name, range| {
            number(
                name,
                if name == "offset" {
                    &self.offset
                } else {
                    &self.limit
                },
                range,
            )
        })?;
        let turns = read_turns(&rules, self.turns)?;
        Ok((rules, turns, approach, paging))
    }
}

#[derive(Serialize, ToSchema)]
pub(in crate::http) struct Solution<'a> {
    #[serde(flatten)]
    pub(in crate::http) candidates: CandidatesView<'a>,
    /// Null after a winning turn.
    #[schema(required)]
    pub(in crate::http) advice: Option<AdviceView<'a>>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(in crate::http) struct ReviewRequest {
    #[schema(value_type = Option<RulesInput>)]
    #[serde(default)]
    rules: Value,
    #[schema(max_items = 1000)]
    turns: Option<Vec<TurnInput>>,
    /// Bounds the whole review. The default is 250.
    #[schema(value_type = Option<u16>, maximum = 10_000)]
    #[serde(default)]
    think_ms: Value,
}

impl ReviewRequest {
    pub(in crate::http) fn read(self) -> Result<(Rules, Vec<Turn>, Approach), Problem> {
        let rules = Rules::from_json(&self.rules)?;
        let turns = read_turns(&rules, self.turns)?;
        Ok((rules, turns, read_approach(None, None, &self.think_ms)?))
    }
}

/// In a solved game, guesses taken = the first turn's best expectation + Σ `guesses_lost` − Σ `luck`.
#[derive(Serialize, ToSchema)]
pub(in crate::http) struct Review<'a> {
    turns: Vec<ReviewedTurn<'a>>,
}

/// Its fractions are null where time ran out before they were worked out.
#[derive(Serialize, ToSchema)]
pub(in crate::http) struct ReviewedTurn<'a> {
    #[schema(value_type = String)]
    guess: Shown<'a>,
    score: ScoreView,
    remaining_before: u32,
    remaining: u32,
    /// For the guess played, itself included, with best play after it.
    #[schema(required)]
    expected_guesses: Option<f64>,
    best: AdviceView<'a>,
    /// `expected_guesses` less the best guess's. It is negative only for a guess that the best was
    /// not allowed to be: one that may not finish within `max_guesses`, or is no candidate in a
    /// game with `candidates_only`.
    #[schema(required)]
    guesses_lost: Option<f64>,
    /// The guesses that the score saved against `expected_guesses`.
    #[schema(required)]
    luck: Option<f64>,
    /// Whether every figure of this turn is exact.
    proven: bool,
}

impl<'a> Review<'a> {
    pub(in crate::http) fn new(rules: &'a Rules, verdicts: &[Verdict]) -> Self {
        let turns = verdicts.iter().map(|verdict| ReviewedTurn {
            guess: Shown(rules, verdict.turn.guess),
            score: verdict.turn.score.into(),
            remaining_before: verdict.remaining_before,
            remaining: verdict.remaining,
            expected_guesses: verdict.expected_guesses,
            best: AdviceView::new(rules, verdict.best, verdict.remaining_before),
            guesses_lost: verdict.guesses_lost,
            luck: verdict.luck,
            proven: verdict.proven,
        });
        Self {
            turns: turns.collect(),
        }
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(in crate::http) struct EvaluateRequest {
    #[schema(value_type = Option<RulesInput>)]
    #[serde(default)]
    rules: Value,
    #[schema(value_type = Option<StrategyName>)]
    strategy: Option<String>,
    /// Allows only guesses that could be the secret.
    candidates_only: Option<bool>,
    /// Bounds the whole evaluation. The default is 250.
    #[schema(value_type = Option<u16>, maximum = 10_000)]
    #[serde(default)]
    think_ms: Value,
    /// Asks for the whole strategy, to play offline.
    tree: Option<bool>,
}

impl EvaluateRequest {
    /// The last is whether the tree is wanted.
    pub(in crate::http) fn read(self) -> Result<(Rules, Approach, bool), Problem> {
        let approach = read_approach(
            self.strategy.as_deref(),
            self.candidates_only,
            &self.think_ms,
        )?;
        Ok((
            Rules::from_json(&self.rules)?,
            approach,
            self.tree.unwrap_or(false),
        ))
    }
}

/// How a strategy does against every secret. Each is played to its end, past `max_guesses` if need be.
#[derive(Serialize, ToSchema)]
#[schema(as = Evaluation)]
pub(crate) struct EvaluationView<'a> {
    pub(crate) secrets: u32,
    pub(crate) total_guesses: u64,
    pub(crate) average: f64,
    pub(crate) worst: usize,
    /// `histogram[0]` counts the secrets found with one guess.
    #[schema(value_type = Vec<u32>)]
    pub(crate) histogram: &'a [u32],
    /// Whether an exhaustive search showed that no strategy does better.
    pub(crate) proven: bool,
    /// Null unless asked for.
    #[schema(required)]
    tree: Option<TreeView<'a>>,
}

impl<'a> EvaluationView<'a> {
    pub(crate) fn new(rules: &'a Rules, evaluation: &'a Evaluation, with_tree: bool) -> Self {
        let (secrets, total_guesses) = (rules.secret_count(), evaluation.total_guesses());
        Self {
            secrets,
            total_guesses,
            average: total_guesses as f64 / f64::from(secrets),
            worst: evaluation.histogram.len(),
            histogram: &evaluation.histogram,
            proven: evaluation.proven,
            tree: with_tree.then(|| TreeView::new(rules, &evaluation.tree)),
        }
    }
}

/// A strategy: play `guess`, and unless that wins, go on with `next[score.text]`.
#[derive(Serialize, ToSchema)]
#[schema(as = Tree)]
pub(in crate::http) struct TreeView<'a> {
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

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(in crate::http) struct PuzzleRequest {
    #[schema(value_type = Option<RulesInput>)]
    #[serde(default)]
    rules: Value,
    /// The same seed and rules give the same puzzle. Without one it is random.
    #[schema(max_length = 256)]
    seed: Option<String>,
    /// The default is 250.
    #[schema(value_type = Option<u16>, maximum = 10_000)]
    #[serde(default)]
    think_ms: Value,
}

impl PuzzleRequest {
    pub(in crate::http) fn read(self) -> Result<(Rules, Option<String>, Approach), Problem> {
        check_length("seed", self.seed.as_deref(), MAX_SEED)?;
        Ok((
            Rules::from_json(&self.rules)?,
            self.seed,
            read_approach(None, None, &self.think_ms)?,
        ))
    }
}

#[derive(Serialize, ToSchema)]
#[schema(as = Puzzle)]
pub(in crate::http) struct PuzzleView<'a> {
    rules: RulesView<'a>,
    /// Exactly one code fits them, none is the solution, and none can be dropped.
    clues: Vec<Clue<'a>>,
    #[schema(value_type = String)]
    solution: Shown<'a>,
}

#[derive(Serialize, ToSchema)]
pub(in crate::http) struct Clue<'a> {
    #[schema(value_type = String)]
    guess: Shown<'a>,
    score: ScoreView,
}

impl<'a> PuzzleView<'a> {
    pub(in crate::http) fn new(rules: &'a Rules, puzzle: &Puzzle) -> Self {
        let clue = |turn: &Turn| Clue {
            guess: Shown(rules, turn.guess),
            score: turn.score.into(),
        };
        Self {
            rules: rules.into(),
            clues: puzzle.clues.iter().map(clue).collect(),
            solution: Shown(rules, puzzle.solution),
        }
    }
}

#[derive(Serialize, ToSchema)]
pub(in crate::http) struct Presets<'a> {
    presets: Vec<PresetView<'a>>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Preset)]
pub(in crate::http) struct PresetView<'a> {
    #[schema(value_type = PresetName)]
    name: &'static str,
    secrets: u32,
    rules: RulesView<'a>,
}

impl<'a> Presets<'a> {
    pub(in crate::http) fn new(presets: &'a [(Preset, Rules)]) -> Self {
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
