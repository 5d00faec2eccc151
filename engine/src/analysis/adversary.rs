//! The adversary, which has no secret, and reviews of games against it.
//!
//! Its score follows from the position and the guess, so there is no luck and no average to take. A
//! guess is rated by the shortest win known after it: that of following the advice, of the guesses
//! that were really played, or of some of those and then the advice.

use std::cmp::Reverse;

use super::{Appraiser, Conditions, Verdict, estimate::Estimator, review::Replay, value::OVERTIME};
use crate::{
    Advice, Deadline, Error, Position,
    advisor::{Advisor, in_position},
    position::{Pruner, is_small},
    rules::{Code, Score, Turn},
};

/// The score that leaves most candidates; among those, the one with fewest bulls, then cows, and
/// then the first.
pub(crate) fn least_helpful_score(pruner: &Pruner, position: &Position, guess: Code) -> Score {
    let parts = pruner.split(position.set(), guess).into_iter();
    let largest =
        parts.min_by_key(|&(score, size)| (Reverse(size), score.bulls(), score.cows(), score));
    largest.expect("a position has a candidate").0
}

/// What is known of beating the adversary from some position.
#[derive(Clone, Copy)]
struct Prospect {
    /// The guesses that it takes, past any limit. `None` if there was no time to play it out.
    guesses: Option<u32>,
    /// Whether it can be done within the limit, where there is one and that is known.
    in_time: Option<bool>,
}

pub(crate) fn review(
    advisor: &Advisor,
    game: &Position,
    conditions: &Conditions,
    deadline: &Deadline,
) -> Result<Vec<Verdict>, Error> {
    let replay = Replay::of(advisor, game, conditions, deadline)?;
    // The rest of the time is for playing out quick guesses, which takes longer under large rules.
    let searches = deadline.share(if is_small(game.shape()) { 0.75 } else { 0.2 });
    let mut appraiser = Appraiser::new(advisor, conditions.allowed, &searches);
    appraiser.approach.shuffle = conditions.shuffle;
    let end = deadline.extended(OVERTIME);
    let follow = |position: &Position, share| {
        let searches = searches.share(share);
        let advise = |position: &Position| {
            let advice = appraiser.advise(position, &searches.share(0.6));
            if advice.complete || advice.total_guesses.is_some() || end.check().is_err() {
                return advice;
            }
            let allowed = conditions.allowed.with(position.guesses_left());
            let quick = Estimator::new(advisor, position, allowed, 32, deadline);
            in_position(position, Advice::new(quick.good_guess))
        };
        follow_advice(&advisor.pruner, advise, position, &end)
    };

    let mut after = match &replay.positions[..] {
        [_, .., last] if !last.is_solved() => follow(last, 0.3).1,
        _ => Prospect {
            guesses: Some(0),
            in_time: Some(true),
        },
    };
    let mut verdicts = Vec::new();
    for (index, turn) in game.turns().iter().enumerate().rev() {
        let before = &replay.positions[index];
        let left = before.guesses_left();
        let (mut advice, mut best) = follow(before, if index == 0 { 1.0 } else { 0.7 });
        let mut played = Prospect {
            guesses: after.guesses.map(|guesses| guesses + 1),
            in_time: left.and(after.in_time),
        };
        let is_shorter = played
            .guesses
            .zip(best.guesses)
            .is_some_and(|(own, advised)| own < advised);
        if left == Some(1) && before.remaining() > 1 {
            // No last guess can win here, so none is worse than another.
            played = best;
        } else if is_shorter || advice.guess == turn.guess {
            if advice.guess != turn.guess {
                let complete = advice.complete;
                advice = in_position(
                    before,
                    Advice {
                        complete,
                        ..Advice::new(turn.guess)
                    },
                );
            }
            // That this guess loses does not show that every other does.
            let in_time = played.in_time.filter(|&wins| wins).or(best.in_time);
            best = Prospect { in_time, ..played };
        }

        let [best_guesses, guesses] = [best, played].map(|it| it.guesses.map(f64::from));
        let [best_chance, chance] = [best, played].map(|it| it.in_time.map(f64::from));
        verdicts.push(Verdict {
            best_expected_guesses: best_guesses,
            best_win_chance: best_chance,
            expected_guesses: guesses,
            guesses_lost: guesses.zip(best_guesses).map(|(own, best)| own - best),
            luck: Some(0.0),
            win_chance: chance,
            chance_lost: best_chance.zip(chance).map(|(best, own)| best - own),
            // With more candidates, guesses that were not tried might win sooner.
            proven: before.remaining() <= 2,
            ..replay.verdict(index, advice.for_certain(best.in_time, before.remaining()))
        });
        after = Prospect {
            guesses: best.guesses.or(played.guesses),
            ..best
        };
    }
    verdicts.reverse();
    Ok(verdicts)
}

/// The advice for `start`, and what comes of following the advice from there, if that ends in time.
fn follow_advice(
    pruner: &Pruner,
    advise: impl Fn(&Position) -> Advice,
    start: &Position,
    deadline: &Deadline,
) -> (Advice, Prospect) {
    let first = advise(start);
    let (mut position, mut advice) = (start.clone(), first);
    let mut played = 0;
    while position.remaining() > 2 && deadline.check().is_ok() {
        let guess = advice.guess;
        deadline.spend(2 * position.set().nanos_to_score());
        let score = least_helpful_score(pruner, &position, guess);
        let Ok(next) = pruner.play(&position, Turn { guess, score }) else {
            break;
        };
        advice = advise(&next);
        (position, played) = (next, played + 1);
    }
    // Of two candidates, the adversary gives up the second.
    let guesses = (position.remaining() <= 2).then(|| played + position.remaining());
    let left = start.guesses_left();
    let first = first.against_adversary(start.rules(), start.remaining(), left);
    let wins = guesses
        .zip(left)
        .is_some_and(|(guesses, left)| guesses <= left.into());
    let prospect = Prospect {
        guesses,
        in_time: wins.then_some(true).or(first.always_in_time),
    };
    (first, prospect)
}
