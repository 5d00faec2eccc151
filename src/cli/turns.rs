//! Turns as people type them, and the position that they leave.

use std::error::Error;

use oxherd_engine::{
    Deadline, Engine, Position, Suspect,
    rules::{Rules, Score, Turn, TurnsError, clip},
};

use super::{Misuse, output::count};

/// Far more than any turn takes. It bounds the ways to split one.
const MAX_BYTES: usize = 4000;

#[derive(clap::Args)]
pub(super) struct TurnFlags {
    /// Start from the position after this turn. Give it once for each
    #[arg(long = "turn", value_name = "GUESS=SCORE")]
    turns: Vec<String>,
}

impl TurnFlags {
    /// The position, in which the game is still on.
    pub(super) fn read(&self, engine: &Engine, rules: &Rules) -> Result<Position, Box<dyn Error>> {
        let position = position(engine, rules, &read_arguments(rules, &self.turns)?)?;
        if position.is_solved() {
            return Err(Misuse::of("--turn")(TurnsError::AlreadySolved).into());
        }
        Ok(position)
    }
}

pub(super) fn read_arguments(rules: &Rules, turns: &[String]) -> Result<Vec<Turn>, Misuse> {
    let one =
        |text: &String| read(rules, text).map_err(Misuse::of(format!("\"{}\"", clip(text, 40))));
    turns.iter().map(one).collect()
}

/// Reads a guess and then its score, with `=`, a space or the like between them.
pub(super) fn read(rules: &Rules, text: &str) -> Result<Turn, String> {
    let (text, mut refusal) = (text.trim().replacen("->", "=", 1), None);
    for (guess, rest) in splits(&text).filter(|_| text.len() <= MAX_BYTES) {
        let is_marked = rest.starts_with('=');
        // In `456 2A` or `456 2 bulls`, a short guess must not take a digit from its score.
        let is_whole = is_marked || [1, rules.length()].contains(&guess.split_whitespace().count());
        match rules.parse_guess(guess) {
            Ok(guess) if is_whole => {
                return read_score(rules, rest).map(|score| Turn { guess, score });
            }
            Err(error) if refusal.is_none() || is_marked => refusal = Some(error.to_string()),
            _ => {}
        }
    }
    Err(refusal.unwrap_or("write a guess and its score, as GUESS=SCORE".into()))
}

/// Reads what follows a guess. A dash may lead to the score, as in `- 1A2B`, or be part of it, as in `- - y - g`.
fn read_score(rules: &Rules, rest: &str) -> Result<Score, String> {
    let score = rest.trim_start_matches(|c: char| c.is_whitespace() || "=:,;→＝：，；".contains(c));
    let after_dash = (score.strip_prefix(['-', '–', '—']))
        .filter(|after| after.starts_with(' ') && !rest.trim_start().starts_with('='));
    match [score, after_dash.unwrap_or(score)].map(|text| rules.parse_score(text)) {
        [Ok(one), Ok(other)] if one != other => Err(format!(
            "with its dash the score is {one}, and without it {other}; write GUESS=SCORE"
        )),
        [Ok(score), _] | [_, Ok(score)] => Ok(score),
        [_, Err(error)] => Err(error.to_string()),
    }
}

/// Each place where a guess could end: before a separator, or where Chinese or squares follow it.
fn splits(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let pairs = text.chars().zip(text.char_indices().skip(1));
    let is_end = |last: char, next: char| {
        let follows_directly = last.is_ascii_alphanumeric() && next >= '\u{2000}';
        !last.is_whitespace()
            && (next.is_whitespace() || "=:,;＝：，；".contains(next) || follows_directly)
    };
    pairs
        .filter(move |&(last, (_, next))| is_end(last, next))
        .map(|(_, (at, _))| text.split_at(at))
}

/// The position after `turns`. If no code fits, the error names the suspects.
pub(super) fn position(
    engine: &Engine,
    rules: &Rules,
    turns: &[Turn],
) -> Result<Position, Box<dyn Error>> {
    rules
        .check_turns(turns, None)
        .map_err(|error| Misuse(error.to_string()))?;
    let suspects = match engine.position(rules, turns, &Deadline::never()) {
        Err(oxherd_engine::Error::Inconsistent) => {
            engine.suspects(rules, turns, &Deadline::never())?
        }
        position => return Ok(position?),
    };
    let line = |suspect: &Suspect| {
        let mends = suspect.mends.iter().map(|(score, _)| score.to_string());
        let mut mends = Vec::from_iter(mends.take(6));
        let others = suspect.mends.len() - mends.len();
        mends.extend((others > 0).then(|| count(others, "other score")));
        let (turn, given) = (suspect.turn, turns[suspect.turn - 1].score);
        format!(
            "\n  turn {turn}, {}={given}, would fit as {}",
            rules.show(suspect.guess),
            mends.join(" or ")
        )
    };
    Err(match suspects[..] {
        [] => "no code fits, and no single slip explains it: check each score again".into(),
        _ => format!(
            "no code fits. One of these may be the slip:{}",
            String::from_iter(suspects.iter().map(line))
        )
        .into(),
    })
}
