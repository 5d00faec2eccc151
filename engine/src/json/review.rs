//! Reviews.

use serde::Serialize;
use utoipa::ToSchema;

use super::{AdviceView, ObjectionView, ScoreView, Shown};
use crate::{Verdict, rules::Rules};

/// In a solved game, guesses taken = the first turn's best expectation + Σ `guesses_lost` − Σ `luck`.
///
/// Against the adversary `luck` is 0, and `expected_guesses` is the length of the shortest win known,
/// by the advice or by the guesses that were played. A chance is then 1, 0, or null if it is not known.
#[derive(Serialize, ToSchema)]
pub struct Review<'a> {
    turns: Vec<ReviewedTurn<'a>>,
}

/// In a turn that is not `proven`, figures that no search reached in time are estimates. That includes
/// `expected_guesses` in `best` where its `total_guesses` is null, and `win_chance` where its `wins` is.
#[derive(Serialize, ToSchema)]
struct ReviewedTurn<'a> {
    #[schema(value_type = String)]
    guess: Shown<'a>,
    score: ScoreView,
    remaining_before: u32,
    remaining: u32,
    /// Null for a guess that fits every earlier turn, even if it is no legal secret.
    #[schema(required)]
    ruled_out_by: Option<ObjectionView>,
    /// For the guess played, itself included, with best play after it. As the last guess that is left,
    /// any candidate has the figures of the best.
    #[schema(required)]
    expected_guesses: Option<f64>,
    best: AdviceView<'a>,
    /// `expected_guesses` less the best guess's. It is negative only for a guess that gives away
    /// chances to win in time, or is no candidate in a game with `candidates_only`.
    #[schema(required)]
    guesses_lost: Option<f64>,
    /// The guesses that the score saved against `expected_guesses`.
    #[schema(required)]
    luck: Option<f64>,
    /// The limit that this turn is rated for, itself included: what `max_guesses` left. In a duel it is
    /// 1 or 2 once the other side has found its secret or has one candidate left. Null for no limit.
    #[schema(required)]
    guesses_left: Option<u8>,
    /// The chance to find the secret within `guesses_left` after the guess played, with best play.
    /// Null where there is no limit.
    #[schema(required)]
    win_chance: Option<f64>,
    /// How far that is below the best guess's. A guess is as good as the best only if both this and
    /// `guesses_lost` are 0.
    #[schema(required)]
    chance_lost: Option<f64>,
    /// The information that the score gave.
    bits: f64,
    /// The information that the guess could expect.
    expected_bits: f64,
    /// Whether every figure of this turn is exact.
    proven: bool,
}

impl<'a> Review<'a> {
    /// The verdicts, in the symbols of `rules`.
    pub fn new(rules: &'a Rules, verdicts: &[Verdict]) -> Self {
        let turns = verdicts.iter().map(|verdict| ReviewedTurn {
            guess: Shown(rules, verdict.turn.guess),
            score: verdict.turn.score.into(),
            remaining_before: verdict.remaining_before,
            remaining: verdict.remaining,
            ruled_out_by: verdict.ruled_out_by.map(Into::into),
            expected_guesses: verdict.expected_guesses,
            best: AdviceView::new(rules, verdict.best, verdict.remaining_before)
                .expecting(verdict.best_expected_guesses, verdict.best_win_chance),
            guesses_lost: verdict.guesses_lost,
            luck: verdict.luck,
            guesses_left: verdict.guesses_left,
            win_chance: verdict.win_chance,
            chance_lost: verdict.chance_lost,
            bits: verdict.bits,
            expected_bits: verdict.expected_bits,
            proven: verdict.proven,
        });
        Self {
            turns: turns.collect(),
        }
    }
}
