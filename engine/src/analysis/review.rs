//! What each guess of a game cost, and how lucky its score was.

use super::{
    Appraiser, Value,
    comparison::Comparison,
    estimate::{Estimator, Outlook},
    value::expected_bits,
};
use crate::{
    Advice, Allowed, Deadline, Error, Objection, Position, advisor::Advisor, position::is_small,
    resources::Reservation, rules::Turn,
};

/// How a game was played, beyond what its rules and turns say. [`Allowed`] alone converts into this.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Conditions {
    /// What the best guess is chosen from.
    pub allowed: Allowed,
    /// The guesser's [shuffle](crate::Approach::shuffled), which chooses among equally good guesses.
    pub shuffle: Option<u64>,
    /// The guesses left before each turn, in place of those that the rules leave, as in a race.
    pub guesses_left: Vec<Option<u8>>,
    /// Whether each score was the [least helpful](crate::Engine::least_helpful_score). Then there is no
    /// luck, a guess is rated by the shortest win known after it, and a chance is 1, 0 or not known.
    pub adversary: bool,
    /// Whether each best guess gets its [`worst`](Advice::worst), which takes further searches. It does
    /// unless this is cleared.
    pub finds_worst: bool,
}

impl From<Allowed> for Conditions {
    fn from(allowed: Allowed) -> Self {
        Self {
            allowed,
            shuffle: None,
            guesses_left: Vec::new(),
            adversary: false,
            finds_worst: true,
        }
    }
}

/// One turn, reviewed. If it is not `proven`, figures that no search reached in time are estimates.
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
    /// Why the guess could not have been the secret, if an earlier turn showed that.
    pub ruled_out_by: Option<Objection>,
    /// The guesses that were left, this one included, where there was a limit.
    pub guesses_left: Option<u8>,
    /// The best guess that could have been played.
    pub best: Advice,
    /// The guesses to expect from the best one on, itself included.
    pub best_expected_guesses: Option<f64>,
    /// The chance to win in time after the best guess, where there is a limit.
    pub best_win_chance: Option<f64>,
    /// The guesses to expect from the one played on, itself included, with best play after it.
    /// As the last guess that is left, any candidate has the figures of the best.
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
    /// Whether every figure of this turn is exact. A large position that is proven only for its wins
    /// has no figures in guesses.
    pub proven: bool,
}

/// The verdicts on the `latest` turns.
pub(crate) fn review(
    advisor: &Advisor,
    game: &Position,
    latest: usize,
    conditions: &Conditions,
    deadline: &Deadline,
) -> Result<Vec<Verdict>, Error> {
    let allowed = conditions.allowed;
    let replay = Replay::of(advisor, game, conditions, deadline)?;
    let positions = &replay.positions;
    // The rest of the time is for estimates.
    let deadline = deadline.share(if is_small(game.shape()) { 0.9 } else { 0.75 });
    let mut appraiser = Appraiser::new(advisor, allowed, &deadline);
    appraiser.approach.shuffle = conditions.shuffle;

    let mut estimator: Option<Estimator> = None;
    let mut compare = |position: &Position, played, deadline: &Deadline| {
        let mut comparison = Comparison::new(&appraiser, position, played, deadline);
        let found = comparison.found(position);
        if found.iter().all(|outlook| outlook.is_whole(position)) {
            return (comparison, found);
        }
        // A turn that ruled nothing out has the same candidates as the next.
        estimator.take_if(|estimator| estimator.candidates != position.remaining());
        let estimator = estimator.get_or_insert_with(|| {
            Estimator::new(advisor, position, allowed, positions.len(), deadline)
        });
        let outlooks = comparison.estimate(estimator, position);
        (comparison, outlooks)
    };

    // Late positions are small, and what is learned about them serves the earlier ones.
    let (mut after, mut still_expected) = match &positions[..] {
        [_, .., last] if !last.is_solved() => {
            let (comparison, [best, _]) = compare(last, None, &deadline.share(0.3));
            (comparison.value, best.guesses)
        }
        _ => (Value::NOTHING, Some(0.0)),
    };
    let mut verdicts = Vec::new();
    for (index, &turn) in game.turns().iter().enumerate().rev().take(latest) {
        let (before, next) = (&positions[index], &positions[index + 1]);
        // The first turn is mostly in a book or out of reach, so the second gets nearly all that is left.
        let deadline = deadline.share(match index {
            0 => 1.0,
            1 => 0.95,
            _ => 0.7,
        });
        let (comparison, estimated) = compare(before, Some(turn.guess), &deadline);
        let proven = comparison.best.proven && comparison.value.proven && after.proven;
        let ([best, played], afterwards) = if proven {
            (comparison.found(before), Outlook::of(after, next).guesses)
        } else {
            (estimated, still_expected)
        };
        verdicts.push(Verdict {
            best_expected_guesses: best.guesses,
            best_win_chance: best.chance,
            expected_guesses: played.guesses,
            guesses_lost: played.guesses_lost(best),
            luck: played
                .guesses
                .zip(afterwards)
                .map(|(before, after)| before - (1.0 + after)),
            win_chance: played.chance,
            chance_lost: played.chance_lost(best),
            proven,
            ..replay.verdict(index, comparison.best)
        });
        (after, still_expected) = (Value::of(comparison.best), estimated[0].guesses);
    }
    // The longest games come last, as no rating depends on them.
    let rated = verdicts.iter_mut().zip(positions.iter().rev().skip(1));
    for (verdict, position) in rated.filter(|_| conditions.finds_worst) {
        verdict.best = appraiser.with_worst(position, verdict.best);
    }
    verdicts.reverse();
    Ok(verdicts)
}

/// What takes no search: a game's positions, and the information that each guess could expect.
pub(super) struct Replay<'a> {
    /// Before each turn, and after the last.
    pub(super) positions: Vec<Position>,
    expected_bits: Vec<f64>,
    _room: Vec<Reservation<'a>>,
}

impl<'a> Replay<'a> {
    pub(super) fn of(
        advisor: &'a Advisor,
        game: &Position,
        conditions: &Conditions,
        deadline: &Deadline,
    ) -> Result<Self, Error> {
        let (mut positions, mut bits, mut room) =
            (vec![Position::new(game.rules())], Vec::new(), Vec::new());
        for (played, &turn) in game.turns().iter().enumerate() {
            deadline.check_grace()?;
            if let Some(&left) = conditions.guesses_left.get(played) {
                positions[played] = positions[played].clone().with_guesses_left(left);
            }
            let before = &positions[played];
            deadline.spend(2 * before.set().nanos_to_score());
            let after = advisor.pruner.play(before, turn)?;
            let is_useful = after.remaining() < before.remaining();
            bits.push(if is_useful {
                expected_bits(&advisor.pruner.split(before.set(), turn.guess))
            } else {
                0.0
            });
            if is_useful && !is_small(game.shape()) {
                room.push(
                    advisor
                        .resources
                        .room
                        .for_set(after.set().bytes(), deadline)?,
                );
            }
            positions.push(after);
        }
        Ok(Self {
            positions,
            expected_bits: bits,
            _room: room,
        })
    }

    /// The verdict on the turn at `index`, with nothing rated yet.
    pub(super) fn verdict(&self, index: usize, best: Advice) -> Verdict {
        let (before, next) = (&self.positions[index], &self.positions[index + 1]);
        Verdict {
            turn: next.turns()[index],
            remaining_before: before.remaining(),
            remaining: next.remaining(),
            ruled_out_by: before.ruled_out_by(next.turns()[index].guess),
            guesses_left: before.guesses_left(),
            best,
            best_expected_guesses: None,
            best_win_chance: None,
            expected_guesses: None,
            guesses_lost: None,
            luck: None,
            win_chance: None,
            chance_lost: None,
            bits: libm::log2(f64::from(before.remaining()) / f64::from(next.remaining())),
            expected_bits: self.expected_bits[index],
            proven: false,
        }
    }
}
