//! What each guess of a game cost, and how lucky its score was.

use super::{
    Appraiser, Value,
    value::{expected_bits, share},
};
use crate::{
    Advice, Allowed, Deadline, Error, Position,
    advisor::{Advisor, in_position},
    position::is_small,
    resources::Reservation,
    rules::{Code, Turn},
};

/// One turn, reviewed. A figure that was not worked out is `None`.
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
    /// `expected_guesses` less that of the best guess. It can be negative for a guess that gives
    /// away chances to win in time, or that was not allowed.
    pub guesses_lost: Option<f64>,
    /// The guesses that the score saved against `expected_guesses`.
    pub luck: Option<f64>,
    /// The chance to win in time after the guess played, where there is a limit.
    pub win_chance: Option<f64>,
    /// How far that is below the best guess's.
    pub chance_lost: Option<f64>,
    /// The information that the score gave.
    pub bits: f64,
    /// The information that the guess could expect.
    pub expected_bits: f64,
    /// Whether every figure of this turn is exact.
    pub proven: bool,
}

pub(crate) fn review(
    advisor: &Advisor,
    game: &Position,
    allowed: Allowed,
    deadline: &Deadline,
) -> Result<Vec<Verdict>, Error> {
    let Replay {
        positions,
        expected_bits,
        _room,
    } = Replay::of(advisor, game, &deadline.end_of_grace())?;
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
        let expected_guesses = share(value.total_guesses, remaining_before);
        let still_expected = share(after.total_guesses, remaining);
        let win_chance = share(value.wins, remaining_before);
        verdicts.push(Verdict {
            turn,
            remaining_before,
            remaining,
            best,
            expected_guesses,
            guesses_lost: value.guesses_lost(Value::of(best), remaining_before),
            luck: expected_guesses
                .zip(still_expected)
                .map(|(before, after)| before - (1.0 + after)),
            win_chance,
            chance_lost: share(best.wins, remaining_before)
                .zip(win_chance)
                .map(|(best, played)| best - played),
            bits: (f64::from(remaining_before) / f64::from(remaining)).log2(),
            expected_bits: expected_bits[played],
            proven: best.proven && value.proven && after.proven,
        });
        after = Value::of(best);
    }
    // The longest games come last, as no rating depends on them.
    for (verdict, position) in verdicts.iter_mut().zip(positions.iter().rev().skip(1)) {
        verdict.best = appraiser.with_worst(position, verdict.best);
    }
    verdicts.reverse();
    Ok(verdicts)
}

/// What takes no search: a game's positions, and the information that each guess could expect.
struct Replay<'a> {
    /// Before each turn, and after the last.
    positions: Vec<Position>,
    expected_bits: Vec<f64>,
    _room: Vec<Reservation<'a>>,
}

impl<'a> Replay<'a> {
    fn of(advisor: &'a Advisor, game: &Position, deadline: &Deadline) -> Result<Self, Error> {
        let (mut positions, mut bits, mut room) =
            (vec![Position::new(game.rules())], Vec::new(), Vec::new());
        for (played, &turn) in game.turns().iter().enumerate() {
            deadline.check()?;
            let before = &positions[played];
            let after = advisor.pruner.play(before, turn)?;
            let is_useful = after.remaining() < before.remaining();
            bits.push(if is_useful {
                expected_bits(&advisor.pruner.split(before.set(), turn.guess))
            } else {
                0.0
            });
            if is_useful && !is_small(game.shape()) {
                room.push(advisor.resources.room.for_set(after.set().bytes())?);
            }
            positions.push(after);
        }
        Ok(Self {
            positions,
            expected_bits: bits,
            _room: room,
        })
    }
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
    let value = appraiser.value(position, guess, deadline);

    // A search that was cut short may have missed what the player found.
    let is_allowed =
        position.is_candidate(guess) || appraiser.approach.allowed == Allowed::AnyGuess;
    if best.proven || !is_allowed || Value::of(best).rank() <= value.rank() {
        return (best, value);
    }
    let Value {
        total_guesses,
        wins,
        ..
    } = value;
    (
        in_position(
            position,
            Advice {
                guess,
                total_guesses,
                wins,
                worst: None,
                ..best
            },
        ),
        value,
    )
}
