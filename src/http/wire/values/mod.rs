//! The small values that responses are made of. They borrow, so a response allocates little.

mod rules;
mod score;
mod text;

use jiff::Timestamp;
use oxherd_engine::{Advice, Position, rules::Rules};
use serde::Serialize;
use utoipa::ToSchema;

pub(crate) use self::{rules::*, score::*, text::*};
use super::Paging;
use crate::game::{Log, Moment};

/// The most bytes of codes on a page, which matters only where symbols have long names.
pub(crate) const PAGE_BYTES: usize = 1 << 20;

/// The most bytes that a code of these rules takes.
pub(crate) fn code_bytes(rules: &Rules) -> usize {
    rules.length() * (1 + rules.symbols().iter().map(String::len).max().unwrap_or(0))
}

/// Zero if the time has passed.
pub(crate) fn seconds_until(time: Timestamp) -> f64 {
    time.duration_since(Timestamp::now()).as_millis().max(0) as f64 / 1000.0
}

#[derive(Serialize, ToSchema)]
#[schema(as = Turn)]
pub(crate) struct TurnView<'a> {
    #[schema(value_type = String)]
    guess: Shown<'a>,
    score: ScoreView,
    /// The secrets that fit this score and all before it.
    remaining: u32,
    /// The label sent with the guess.
    #[schema(required)]
    player: Option<&'a str>,
    /// When it was played. Null if that was before times were kept.
    #[schema(value_type = Option<String>, format = DateTime, required)]
    at: Option<Timestamp>,
}

impl<'a> TurnView<'a> {
    pub(crate) fn list(rules: &'a Rules, log: &'a Log) -> Vec<Self> {
        let entries = log.entries().iter();
        let turns = entries.map(|entry| Self {
            guess: Shown(rules, entry.turn.guess),
            score: entry.turn.score.into(),
            remaining: entry.remaining,
            player: entry.player(),
            at: entry.at.map(Moment::timestamp),
        });
        turns.collect()
    }
}

/// A guess, and what is known about it.
///
/// Against the adversary no average holds, so `total_guesses` is null. `wins` is then all of the
/// candidates if the game can be won for certain, 0 if it cannot be won, and null if neither is known.
#[derive(Serialize, ToSchema)]
#[schema(as = Advice)]
pub(crate) struct AdviceView<'a> {
    #[schema(value_type = String)]
    guess: Shown<'a>,
    /// Whether the guess could be the secret.
    is_candidate: bool,
    /// False if `think_ms` cut the strategy short.
    complete: bool,
    /// True only if an exhaustive search showed that no guess does better: none finds more secrets
    /// within `max_guesses`, and where that is all of them, none takes fewer guesses. Every figure
    /// is then exact.
    proven: bool,
    /// The guesses still needed, this one included, summed over the remaining candidates. Each is
    /// played to its end, past `max_guesses` if need be. Null where it was not computed.
    #[schema(required)]
    total_guesses: Option<u32>,
    /// `total_guesses` ÷ `remaining`.
    #[schema(required)]
    expected_guesses: Option<f64>,
    /// Whether every candidate is found within `max_guesses`. Null where there is no limit or it is
    /// not known.
    #[schema(required)]
    always_in_time: Option<bool>,
    /// The remaining candidates that are found within `max_guesses`, with best play after this guess.
    /// Null where there is no limit or it was not computed.
    #[schema(required)]
    wins: Option<u32>,
    /// `wins` ÷ `remaining`.
    #[schema(required)]
    win_chance: Option<f64>,
    /// The most guesses that this strategy can still need, this one included, counting past
    /// `max_guesses`. Null where it was not computed.
    #[schema(required)]
    worst: Option<u8>,
}

impl<'a> AdviceView<'a> {
    pub(crate) fn new(rules: &'a Rules, advice: Advice, remaining: u32) -> Self {
        Self {
            guess: Shown(rules, advice.guess),
            is_candidate: advice.is_candidate,
            complete: advice.complete,
            proven: advice.proven,
            total_guesses: advice.total_guesses,
            expected_guesses: share(advice.total_guesses, remaining),
            always_in_time: advice.always_in_time,
            wins: advice.wins,
            win_chance: share(advice.wins, remaining),
            worst: advice.worst,
        }
    }

    /// With figures for each candidate that may be estimates.
    pub(crate) fn expecting(self, expected_guesses: Option<f64>, win_chance: Option<f64>) -> Self {
        Self {
            expected_guesses,
            win_chance,
            ..self
        }
    }
}

/// A sum over the `remaining` candidates, for each one of them.
pub(crate) fn share(sum: Option<u32>, remaining: u32) -> Option<f64> {
    Some(f64::from(sum?) / f64::from(remaining))
}

/// A page of the secrets that fit every score, in order.
#[derive(Serialize, ToSchema)]
#[schema(as = Candidates)]
pub(crate) struct CandidatesView<'a> {
    remaining: u32,
    /// Fewer than `limit` where that many would take more than a megabyte.
    #[schema(value_type = Vec<String>)]
    candidates: Vec<Shown<'a>>,
    /// Null on the last page.
    #[schema(required)]
    next_offset: Option<u64>,
}

impl<'a> CandidatesView<'a> {
    pub(crate) fn new(position: &'a Position, paging: Paging) -> Self {
        let rules = position.rules();
        let codes = position
            .candidates_from(paging.offset)
            .take(paging.limit.min(PAGE_BYTES / code_bytes(rules)));
        let candidates: Vec<_> = codes.map(|code| Shown(rules, code)).collect();
        let next_offset = paging.next_offset(candidates.len(), position.remaining().into());
        Self {
            remaining: position.remaining(),
            candidates,
            next_offset,
        }
    }
}
