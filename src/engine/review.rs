//! What each guess of a game cost, and how lucky its score was.

use std::time::Duration;

use super::{Advice, Approach, Deadline, Engine, Interrupted, Position, Strategy};
use crate::rules::{Rules, Turn};

/// How long a review may overrun to give each turn at least a guess and its counts.
const GRACE: Duration = Duration::from_millis(120);

/// One turn, reviewed. Expectations count this guess; they are `None` where time ran out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Verdict {
    pub(crate) turn: Turn,
    pub(crate) remaining_before: u32,
    pub(crate) remaining: u32,
    pub(crate) best: Advice,
    /// For the guess played, with best play after it.
    pub(crate) expected_guesses: Option<f64>,
    pub(crate) guesses_lost: Option<f64>,
    /// The guesses that the score saved against `expected_guesses`.
    pub(crate) luck: Option<f64>,
    pub(crate) proven: bool,
}

/// What is still to be paid in a position, and whether that is proven.
#[derive(Clone, Copy)]
struct Cost {
    total: Option<u32>,
    proven: bool,
}

impl From<Advice> for Cost {
    fn from(advice: Advice) -> Self {
        Self {
            total: advice.total_guesses,
            proven: advice.proven,
        }
    }
}

const PAID: Cost = Cost {
    total: Some(0),
    proven: true,
};

impl Engine {
    /// Reviews `turns`, which some secret fits and of which only the last may win.
    pub(crate) fn review(
        &self,
        rules: &Rules,
        turns: &[Turn],
        candidates_only: bool,
        deadline: &Deadline,
    ) -> Result<Vec<Verdict>, Interrupted> {
        let shape = rules.shape();
        let approach = Approach {
            strategy: Strategy::Optimal,
            candidates_only,
            think_ms: 0,
        };
        let limit = deadline.extended(GRACE);
        let mut sets = vec![self.candidates(shape, &[], &limit)?];
        for &turn in turns {
            limit.check()?;
            let before = &sets[sets.len() - 1];
            let after = self.prune(before, turn);
            // Turns that rule nothing out share one set, which keeps a long game small.
            sets.push(if after.count() == before.count() {
                before.clone()
            } else {
                after
            });
        }
        let position = |played: usize| Position::new(rules, &turns[..played], &sets[played]);

        // Late positions are small, and what is learned about them serves the earlier ones.
        let mut after = match turns.last() {
            Some(turn) if turn.score != shape.win() => self
                .advise_alone(position(turns.len()), approach, &deadline.share(0.3))
                .into(),
            _ => PAID,
        };
        let mut verdicts = Vec::new();
        for (played, &turn) in turns.iter().enumerate().rev() {
            limit.check()?;
            let deadline = deadline.share(if played == 0 { 1.0 } else { 0.7 });
            let position = position(played);
            let mut best = self.advise_alone(position, approach, &deadline.share(0.7));
            let cost = self.cost_of_guess(position, turn, best, approach, &deadline);
            let is_candidate = position.candidates.contains(turn.guess);
            let beats_best = cost
                .total
                .is_some_and(|total| best.total_guesses.is_none_or(|best| total < best));
            if beats_best && !best.proven && (is_candidate || !candidates_only) {
                let (guess, total_guesses) = (turn.guess, cost.total);
                best = Advice {
                    guess,
                    is_candidate,
                    total_guesses,
                    always_in_time: None,
                    ..best
                };
            }

            let (remaining_before, remaining) = (sets[played].count(), sets[played + 1].count());
            let mean = |total: Option<u32>, size: u32| Some(f64::from(total?) / f64::from(size));
            let expected_guesses = mean(cost.total, remaining_before);
            let saved = |other: Option<f64>| Some(expected_guesses? - other?);
            verdicts.push(Verdict {
                turn,
                remaining_before,
                remaining,
                best,
                expected_guesses,
                guesses_lost: saved(mean(best.total_guesses, remaining_before)),
                luck: saved(mean(after.total, remaining).map(|rest| 1.0 + rest)),
                proven: best.proven && cost.proven && after.proven,
            });
            after = best.into();
        }
        verdicts.reverse();
        Ok(verdicts)
    }

    /// The cost of playing the turn's guess, and best play after it.
    fn cost_of_guess(
        &self,
        position: Position,
        Turn { guess, .. }: Turn,
        best: Advice,
        approach: Approach,
        deadline: &Deadline,
    ) -> Cost {
        const UNKNOWN: Cost = Cost {
            total: None,
            proven: false,
        };
        if guess == best.guess {
            return best.into();
        }
        if deadline.check().is_err() && position.candidates.count() > 1 << 16 {
            return UNKNOWN;
        }
        let mut parts = self.split(position.candidates, guess);
        parts.retain(|&(score, _)| score != position.shape.win());
        parts.sort_by_key(|&(_, size)| size);
        // Where no guess is always in time, all are compared as if there were no limit.
        let left = position.left.filter(|_| best.always_in_time != Some(false));

        let mut cost = Cost {
            total: Some(position.candidates.count()),
            proven: true,
        };
        for (index, &(score, _)) in parts.iter().enumerate() {
            let turn = Turn { guess, score };
            let part = Position {
                turns: &[position.turns, &[turn]].concat(),
                candidates: &self.prune(position.candidates, turn),
                left: left.map(|left| left.saturating_sub(1)),
                ..position
            };
            let share = if index + 1 == parts.len() { 1.0 } else { 0.5 };
            let advice = self.advise_alone(part, approach, &deadline.share(share));
            let Some(total) = advice.total_guesses else {
                return UNKNOWN;
            };
            cost = Cost {
                total: cost.total.map(|sum| sum + total),
                proven: cost.proven && advice.proven,
            };
        }
        cost
    }
}
