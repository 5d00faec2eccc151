//! A position's guesses, side by side.

use serde::Serialize;
use utoipa::ToSchema;

use super::{ObjectionView, ScoreView, Shown};
use crate::{Position, Ranking, Rating};

/// A page of guesses, each with what it leads to.
#[derive(Serialize, ToSchema)]
pub struct Analysis<'a> {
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
struct RatedGuess<'a> {
    #[schema(value_type = String)]
    guess: Shown<'a>,
    /// How many guesses share this row, because symmetry makes them equal. Null for named `guesses`.
    #[schema(required)]
    alike: Option<u32>,
    /// Whether the guess could be the secret.
    is_candidate: bool,
    /// Null for a guess that fits every earlier turn, even if it is no legal secret.
    #[schema(required)]
    ruled_out_by: Option<ObjectionView>,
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
struct Part {
    score: ScoreView,
    /// The candidates that would give it.
    remaining: u32,
}

impl<'a> Analysis<'a> {
    /// `ranking` is the page that starts at `offset`. There is none after a winning turn.
    pub fn new(
        position: &'a Position,
        ranking: Option<&Ranking>,
        offset: u64,
        are_named: bool,
    ) -> Self {
        let ratings = ranking.map_or(&[][..], |ranking| &ranking.ratings);
        let proven = ranking.is_none_or(|ranking| ranking.proven);
        let is_order_fixed = proven || are_named;
        let has_next = is_order_fixed && ranking.is_some_and(|ranking| ranking.has_more);
        Self {
            remaining: position.remaining(),
            proven,
            next_offset: has_next.then(|| offset + ratings.len() as u64),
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
            ruled_out_by: position.ruled_out_by(rating.guess).map(Into::into),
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
