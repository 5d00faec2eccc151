//! What each guess of a game cost, and how lucky its score was.

use std::time::Duration;

use super::{
    Advice, Approach, Candidates, Deadline, Engine, Interrupted, Position, memory::Reservation,
    plan::Plan,
};
use crate::rules::{Code, Rules, Turn};

/// How long past its deadline a review still gives each position a quick look.
const OVERTIME: Duration = Duration::from_millis(40);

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

/// The guesses still to be made in a position, summed over its candidates.
#[derive(Clone, Copy)]
struct Cost {
    total: u32,
    proven: bool,
    in_time: bool,
}

impl Cost {
    const NOTHING: Self = Self {
        total: 0,
        proven: true,
        in_time: true,
    };

    fn of(advice: Advice) -> Option<Self> {
        Some(Self {
            total: advice.total_guesses?,
            proven: advice.proven,
            in_time: advice.always_in_time == Some(true),
        })
    }

    fn and(self, other: Self) -> Self {
        Self {
            total: self.total + other.total,
            proven: self.proven && other.proven,
            in_time: self.in_time && other.in_time,
        }
    }
}

struct Reviewer<'a> {
    engine: &'a Engine,
    approach: Approach,
    overtime: Deadline,
}

impl Engine {
    /// Reviews `turns`, which some secret fits and of which only the last may win. Searches stop
    /// at `deadline`. It fails only if the candidates cannot even be counted by `limit`.
    pub(crate) fn review(
        &self,
        rules: &Rules,
        turns: &[Turn],
        candidates_only: bool,
        (deadline, limit): (&Deadline, &Deadline),
    ) -> Result<Vec<Verdict>, Interrupted> {
        let (sets, _room) = self.sets_along(rules, turns, limit)?;
        let position = |played: usize| Position::new(rules, &turns[..played], &sets[played]);
        let approach = Approach {
            candidates_only,
            ..Approach::default()
        };
        let reviewer = Reviewer {
            engine: self,
            approach,
            overtime: deadline.extended(OVERTIME),
        };

        // Late positions are small, and what is learned about them serves the earlier ones.
        let mut after = match turns.last() {
            Some(turn) if turn.score != rules.shape().win() => {
                Cost::of(reviewer.advise(position(turns.len()), &deadline.share(0.3)))
            }
            _ => Some(Cost::NOTHING),
        };
        let mut verdicts = Vec::new();
        for (played, &turn) in turns.iter().enumerate().rev() {
            let deadline = deadline.share(if played == 0 { 1.0 } else { 0.7 });
            let (best, cost) = reviewer.compare(position(played), turn.guess, &deadline);
            let (remaining_before, remaining) = (sets[played].count(), sets[played + 1].count());
            let mean =
                |cost: Option<Cost>, size: u32| Some(f64::from(cost?.total) / f64::from(size));
            let expected_guesses = mean(cost, remaining_before);
            let saved = |other: Option<f64>| Some(expected_guesses? - other?);
            verdicts.push(Verdict {
                turn,
                remaining_before,
                remaining,
                best,
                expected_guesses,
                guesses_lost: saved(mean(Cost::of(best), remaining_before)),
                luck: saved(mean(after, remaining).map(|rest| 1.0 + rest)),
                proven: [Cost::of(best), cost, after]
                    .iter()
                    .all(|cost| cost.is_some_and(|cost| cost.proven)),
            });
            after = Cost::of(best);
        }
        verdicts.reverse();
        Ok(verdicts)
    }

    /// The candidates before each turn and after the last, and their place in the memory budget.
    fn sets_along(
        &self,
        rules: &Rules,
        turns: &[Turn],
        limit: &Deadline,
    ) -> Result<(Vec<Candidates>, Vec<Reservation<'_>>), Interrupted> {
        let (mut sets, mut room) = (vec![Candidates::all(rules.shape().secrets())], Vec::new());
        for (played, &turn) in turns.iter().enumerate() {
            limit.check()?;
            let mut after = self.prune(&sets[played], turn);
            if after.count() == sets[played].count() {
                after = sets[played].clone();
            } else if !super::is_small(rules.shape()) {
                room.push(
                    self.memory
                        .reserve_table(after.bytes())
                        .ok_or(Interrupted)?,
                );
            }
            sets.push(after);
        }
        Ok((sets, room))
    }
}

impl Reviewer<'_> {
    /// The best guess known, and the cost of the one played.
    fn compare(
        &self,
        position: Position,
        guess: Code,
        deadline: &Deadline,
    ) -> (Advice, Option<Cost>) {
        let best = self.advise(position, &deadline.share(0.7));
        if guess == best.guess {
            return (best, Cost::of(best));
        }
        // Where no guess is always in time, all are compared as if there were no limit.
        let left = position.left.filter(|_| best.always_in_time != Some(false));
        let Some(cost) = self.cost_of(Position { left, ..position }, guess, deadline) else {
            return (best, None);
        };
        // A search that was cut short may have missed what the player found.
        let is_candidate = position.candidates.contains(guess);
        let is_allowed = (is_candidate || !self.approach.candidates_only)
            && (cost.in_time || best.always_in_time != Some(true));
        if best.proven || !is_allowed || best.total_guesses.is_some_and(|best| best <= cost.total) {
            return (best, Some(cost));
        }
        let always_in_time = if cost.in_time && left.is_some() {
            Some(true)
        } else {
            best.always_in_time
        };
        (
            Advice {
                guess,
                is_candidate,
                total_guesses: Some(cost.total),
                always_in_time,
                ..best
            },
            Some(cost),
        )
    }

    /// The cost of playing `guess`, with best play after it.
    fn cost_of(&self, position: Position, guess: Code, deadline: &Deadline) -> Option<Cost> {
        // Splitting a large space takes longer than the overtime.
        let limit = if super::is_small(position.shape) {
            &self.overtime
        } else {
            deadline
        };
        limit.check().ok()?;
        let mut parts = self.engine.split(position.candidates, guess);
        parts.retain(|&(score, _)| score != position.shape.win());
        parts.sort_by_key(|&(_, size)| size);

        let mut cost = Cost {
            total: position.candidates.count(),
            ..Cost::NOTHING
        };
        for (index, &(score, _)) in parts.iter().enumerate() {
            limit.check().ok()?;
            let turn = Turn { guess, score };
            let part = Position {
                turns: &[position.turns, &[turn]].concat(),
                candidates: &self.engine.prune(position.candidates, turn),
                left: position.left.map(|left| left.saturating_sub(1)),
                ..position
            };
            let share = if index + 1 == parts.len() { 1.0 } else { 0.5 };
            cost = cost.and(Cost::of(self.advise(part, &deadline.share(share)))?);
        }
        Some(cost)
    }

    /// Once even the overtime is up, what is not known already is just the first candidate.
    fn advise(&self, position: Position, deadline: &Deadline) -> Advice {
        if self.overtime.check().is_ok() {
            return self.engine.advise_alone(position, self.approach, deadline);
        }
        let known = self.engine.recall(position, self.approach);
        known.unwrap_or_else(|| position.advice(Plan::bare(position.first_candidate(), false)))
    }
}
