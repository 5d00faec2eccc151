//! A guess that was played, beside the best one known.

use super::{
    Appraiser, Value,
    estimate::{Estimator, Outlook},
};
use crate::{Advice, Deadline, Position, advisor::in_position, rules::Code};

pub(super) struct Comparison {
    pub(super) best: Advice,
    /// The value of the guess played.
    pub(super) value: Value,
    /// The guess played, if the best could have been that guess.
    rival: Option<Code>,
    played: Code,
}

impl Comparison {
    /// By search. With no guess `played`, the best is compared with itself.
    pub(super) fn new(
        appraiser: &Appraiser,
        position: &Position,
        played: Option<Code>,
        deadline: &Deadline,
    ) -> Self {
        // A search for the best guess does much of the work of valuing another.
        let best = appraiser.advise(position, &deadline.share(0.85));
        // No guess follows the last, so what a candidate would have told makes it no worse than another.
        let is_as_good = |guess| position.guesses_left() == Some(1) && position.is_candidate(guess);
        let played = played
            .filter(|&guess| !is_as_good(guess))
            .unwrap_or(best.guess);
        let value = if played == best.guess {
            Value::of(best)
        } else {
            appraiser.value(position, played, deadline)
        };
        let is_allowed = position.allows(played, appraiser.approach.allowed);
        let rival = (is_allowed && !best.proven).then_some(played);
        let mut comparison = Self {
            best,
            value,
            rival,
            played,
        };
        // A search that was cut short may have missed what the player found.
        if let Some(rival) = rival.filter(|_| value.beats(Value::of(best))) {
            comparison.prefer(position, rival, value);
        }
        comparison
    }

    /// The outlooks of the best guess and of the one played, with only the figures that were found.
    pub(super) fn found(&self, position: &Position) -> [Outlook; 2] {
        [Value::of(self.best), self.value].map(|value| Outlook::of(value, position))
    }

    /// Those outlooks, with estimates for the rest. A best guess of which nothing was found gives way
    /// to one that looks better.
    pub(super) fn estimate(&mut self, estimator: &Estimator, position: &Position) -> [Outlook; 2] {
        let guesses = [
            (self.best.guess, Value::of(self.best)),
            (self.played, self.value),
            (estimator.good_guess, Value::default()),
        ];
        let outlooks = estimator.outlooks(position, &guesses);
        let may_give_way =
            !self.best.proven && self.best.total_guesses.is_none() && self.best.wins.is_none();
        let rivals = [true, may_give_way && self.rival.is_some(), may_give_way];
        let best = (0..guesses.len())
            .filter(|&index| rivals[index])
            .min_by(|&a, &b| outlooks[a].compare(outlooks[b]))
            .unwrap_or(0);
        if best > 0 {
            self.prefer(position, guesses[best].0, guesses[best].1);
        }
        let (mut best, mut played) = (outlooks[best], outlooks[1]);
        if self.played == self.best.guess {
            return [played; 2];
        }
        // An estimate is no reason to say that the best guess was beaten, so it is moved to a tie.
        let [found_best, found_played] = self.found(position);
        if played.guesses < best.guesses {
            played.guesses = found_played.guesses.or(best.guesses);
            best.guesses = found_best.guesses.or(played.guesses);
        }
        if played.chance > best.chance {
            played.chance = found_played.chance.or(best.chance);
            best.chance = found_best.chance.or(played.chance);
        }
        [best, played]
    }

    fn prefer(&mut self, position: &Position, guess: Code, value: Value) {
        let advice = Advice {
            total_guesses: value.total_guesses,
            wins: value.wins,
            complete: self.best.complete,
            ..Advice::new(guess)
        };
        self.best = in_position(position, advice);
    }
}
