//! What games, duels and rooms all show: their turns, and time.

use jiff::Timestamp;
use oxherd_engine::{
    json::{ScoreView, Shown},
    rules::Rules,
};
use serde::Serialize;
use utoipa::ToSchema;

use crate::game::{Log, Moment};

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
