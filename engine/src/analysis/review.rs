//! What each guess of a game cost, and how lucky its score was.

use super::{Appraiser, Value};
use crate::{
    Advice, Allowed, Deadline, Error, Position,
    advisor::Advisor,
    position::is_small,
    resources::Reservation,
    rules::{Code, Turn},
};

/// One turn, reviewed. Its fractions are `None` where time ran out.
///
/// In a solved game, the guesses taken are the first turn's best expectation, plus all the
/// `guesses_lost`, less all the `luck`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Verdict {
    /// The guess and its score.
    pub turn: Turn,
    /// The candidates before this turn.
    pub remaining_before: u32,
    /// The candidates after it.
    pub remaining: u32,
    /// The best guess that could have been played.
    pub best: Advice,
    /// The guesses to expect from the one played on, itself included, with best play after it.
    pub expected_guesses: Option<f64>,
    /// `expected_guesses` less that of the best guess.
    pub guesses_lost: Option<f64>,
    /// The guesses that the score saved against `expected_guesses`.
    pub luck: Option<f64>,
    /// Whether every figure of this turn is exact.
    pub proven: bool,
}

pub(crate) fn review(
    advisor: &Advisor,
    game: &Position,
    allowed: Allowed,
    deadline: &Deadline,
) -> Result<Vec<Verdict>, Error> {
    let (positions, _room) = replay(advisor, game, &deadline.end_of_grace())?;
    let appraiser = Appraiser::new(advisor, allowed, deadline);

    // Late positions are small, and what is learned about them serves the earlier ones.
    let mut after = match &positions[..] {
        [_, .., last] if !last.is_solved() => {
            Value::of(appraiser.advise(last, &deadline.share(0.3)))
        }
        _ => Value::NOTHING,
    };
    let mut verdicts = Vec::new();
    for (played, &turn) in game.turns().iter().enumerate().rev() {
        let deadline = deadline.share(if played == 0 { 1.0 } else { 0.7 });
        let (best, value) = compare(&appraiser, &positions[played], turn.guess, &deadline);
        let [remaining_before, remaining] =
            [played, played + 1].map(|at| positions[at].remaining());
        let mean =
            |value: Value, size: u32| Some(f64::from(value.total_guesses?) / f64::from(size));
        let expected_guesses = mean(value, remaining_before);
        let saved = |other: Option<f64>| Some(expected_guesses? - other?);
        verdicts.push(Verdict {
            turn,
            remaining_before,
            remaining,
            best,
            expected_guesses,
            guesses_lost: saved(mean(Value::of(best), remaining_before)),
            luck: saved(mean(after, remaining).map(|rest| 1.0 + rest)),
            proven: best.proven && value.proven && after.proven,
        });
        after = Value::of(best);
    }
    verdicts.reverse();
    Ok(verdicts)
}

/// The position before each turn and after the last, and their place in the memory budget.
fn replay<'a>(
    advisor: &'a Advisor,
    game: &Position,
    deadline: &Deadline,
) -> Result<(Vec<Position>, Vec<Reservation<'a>>), Error> {
    let (mut positions, mut room) = (vec![Position::new(game.rules())], Vec::new());
    for (played, &turn) in game.turns().iter().enumerate() {
        deadline.check()?;
        let after = advisor.pruner.play(&positions[played], turn)?;
        if !is_small(game.shape()) && after.remaining() < positions[played].remaining() {
            room.push(advisor.resources.room.for_set(after.set().bytes())?);
        }
        positions.push(after);
    }
    Ok((positions, room))
}

/// The best guess known, and the value of the one played.
fn compare(
    appraiser: &Appraiser,
    position: &Position,
    guess: Code,
    deadline: &Deadline,
) -> (Advice, Value) {
    let best = appraiser.advise(position, &deadline.share(0.7));
    if guess == best.guess {
        return (best, Value::of(best));
    }
    // Where no guess is always in time, all are compared as if there were no limit.
    let left = position
        .guesses_left()
        .filter(|_| best.always_in_time != Some(false));
    let value = appraiser.value(&position.clone().with_guesses_left(left), guess, deadline);

    // A search that was cut short may have missed what the player found.
    let is_candidate = position.is_candidate(guess);
    let is_allowed = (is_candidate || appraiser.approach.allowed == Allowed::AnyGuess)
        && (value.in_time || best.always_in_time != Some(true));
    let is_better = value
        .total_guesses
        .is_some_and(|total| best.total_guesses.is_none_or(|best| total < best));
    if best.proven || !is_allowed || !is_better {
        return (best, value);
    }
    let always_in_time = (value.in_time && left.is_some())
        .then_some(true)
        .or(best.always_in_time);
    let total_guesses = value.total_guesses;
    (
        Advice {
            guess,
            is_candidate,
            total_guesses,
            always_in_time,
            ..best
        },
        value,
    )
}
