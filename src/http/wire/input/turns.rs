//! A list of turns in a request.

use oxherd_engine::rules::{Code, Rules, Turn};
use serde::{Deserialize, de::IgnoredAny};
use serde_json::Value;
use utoipa::ToSchema;

use crate::game::MAX_TURNS;
use crate::http::wire::{CodeInput, Problem, ScoreInput, TextInput, read_guess, read_score};

/// A guess and its score. `remaining`, `player` and `at` are ignored, so that a game's turns can be
/// posted as they came.
#[derive(Deserialize, ToSchema)]
#[serde(
    deny_unknown_fields,
    expecting = "a turn such as {\"guess\": \"0123\", \"score\": \"1A2B\"}"
)]
pub(crate) struct TurnInput {
    #[schema(value_type = CodeInput, required)]
    #[serde(default)]
    guess: Value,
    /// Required, unless a review is given the `secret`.
    #[schema(value_type = Option<ScoreInput>)]
    #[serde(default)]
    score: Value,
    #[serde(rename = "remaining")]
    _remaining: Option<u32>,
    #[schema(value_type = Option<TextInput>)]
    #[serde(rename = "player")]
    _player: Option<IgnoredAny>,
    #[serde(rename = "at")]
    _at: Option<String>,
}

/// Where the `secret` is known, it supplies any missing score, and checks the others.
pub(crate) fn read_turns(
    rules: &Rules,
    turns: Option<Vec<TurnInput>>,
    secret: Option<Code>,
) -> Result<Vec<Turn>, Problem> {
    let turns = turns.unwrap_or_default();
    if turns.len() > MAX_TURNS {
        return Err(Problem::too_many_turns(MAX_TURNS).at("turns"));
    }
    let read = |(index, turn): (usize, &TurnInput)| {
        let guess = read_guess(rules, &format!("turns[{index}].guess"), &turn.guess)?;
        let score = match secret {
            Some(secret) if turn.score.is_null() => rules.score(secret, guess),
            _ => read_score(rules, &format!("turns[{index}].score"), &turn.score)?,
        };
        Ok(Turn { guess, score })
    };
    let turns = Result::<Vec<_>, Problem>::from_iter(turns.iter().enumerate().map(read))?;
    rules.check_turns(&turns, secret)?;
    Ok(turns)
}
