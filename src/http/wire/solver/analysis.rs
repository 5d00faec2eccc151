//! A position's guesses, side by side.

use oxherd_engine::{
    Allowed, Position, Ranking, Rating,
    rules::{Code, Rules, Turn},
};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use crate::game::ThinkTime;
use crate::http::wire::{
    CodeInput, Paging, Problem, RulesInput, ScoreView, Shown, TurnInput, number, read_guess,
    read_rules, read_think_time, read_turns,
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
            paging: Paging::of_body(&self.offset, &self.limit, default_limit, MAX_ROWS)?,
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

#[derive(Serialize, ToSchema)]
pub(crate) struct Analysis<'a> {
    remaining: u32,
    /// Whether every row is proven, and no later page has a better guess.
    proven: bool,
    /// Null on the last page, and on a ranked page that is not proven. To see further then, ask from
    /// the start with a higher `limit`, or give more `think_ms`.
    #[schema(required)]
    next_offset: Option<u64>,
    /// Best first: by `win_chance`, then `expected_guesses`. There are none after a winning turn, nor
    /// on a later ranked page that is not proven. Under the largest rules, and where the rows
    /// would have over 65,000 `parts`, there may be fewer than `limit`.
    guesses: Vec<RatedGuess<'a>>,
}

/// A guess, with best play after it. `total_guesses` and `wins` are null if there was no time for them.
#[derive(Serialize, ToSchema)]
pub(crate) struct RatedGuess<'a> {
    #[schema(value_type = String)]
    guess: Shown<'a>,
    /// How many guesses share this row, because symmetry makes them equal. Null for named `guesses`.
    #[schema(required)]
    alike: Option<u32>,
    /// Whether the guess could be the secret.
    is_candidate: bool,
    /// Whether `total_guesses` and `wins` are exact. If not, they are those of the best strategy found.
    proven: bool,
    /// The guesses still needed, this one included, summed over the remaining candidates. Each is
    /// played to its end, past `max_guesses` if need be.
    #[schema(required)]
    total_guesses: Option<u32>,
    /// `total_guesses` ÷ `remaining`. In a row that is not proven and has no total, it is an estimate.
    #[schema(required)]
    expected_guesses: Option<f64>,
    /// `expected_guesses` less the best guess's. It can be negative for a guess with fewer `wins`, or
    /// one that `candidates_only` would not allow. It is null in a proven row if the best is not proven.
    #[schema(required)]
    guesses_lost: Option<f64>,
    /// The remaining candidates that are found within `max_guesses`. Null where there is no limit.
    #[schema(required)]
    wins: Option<u32>,
    /// `wins` ÷ `remaining`, or an estimate where `wins` is null.
    #[schema(required)]
    win_chance: Option<f64>,
    /// The information that the guess can expect.
    bits: f64,
    /// Each score that the guess can get, by bulls and then cows, or by its marks.
    parts: Vec<Part>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Part {
    score: ScoreView,
    /// The candidates that would give it.
    remaining: u32,
}

impl<'a> Analysis<'a> {
    /// `ranking` is the page that `study` asks for. There is none after a winning turn.
    pub(crate) fn new(position: &'a Position, ranking: Option<&Ranking>, study: &Study) -> Self {
        let ratings = ranking.map_or(&[][..], |ranking| &ranking.ratings);
        let proven = ranking.is_none_or(|ranking| ranking.proven);
        let is_order_fixed = proven || study.named.is_some();
        let has_next = is_order_fixed && ranking.is_some_and(|ranking| ranking.has_more);
        Self {
            remaining: position.remaining(),
            proven,
            next_offset: has_next.then(|| study.paging.offset + ratings.len() as u64),
            guesses: ratings
                .iter()
                .map(|rating| RatedGuess::new(position, rating))
                .collect(),
        }
    }
}

impl<'a> RatedGuess<'a> {
    fn new(position: &'a Position, rating: &Rating) -> Self {
        let value = rating.value;
        let parts = rating.parts.iter().map(|&(score, remaining)| Part {
            score: score.into(),
            remaining,
        });
        Self {
            guess: Shown(position.rules(), rating.guess),
            alike: rating.alike,
            is_candidate: rating.is_candidate,
            proven: value.proven,
            total_guesses: value.total_guesses,
            expected_guesses: rating.expected_guesses,
            guesses_lost: rating.guesses_lost,
            wins: value.wins,
            win_chance: rating.win_chance,
            bits: rating.bits,
            parts: parts.collect(),
        }
    }
}
