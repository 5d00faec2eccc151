//! What a given guess leads to: one guess for each candidate, and the best play in each part.

use std::time::Duration;

use crate::{
    Advice, Allowed, Approach, Deadline, Position, Strategy,
    advisor::{Advisor, unexamined},
    position::is_small,
    rules::{Code, Turn},
};

/// How long past the deadline each position still gets a quick look.
const OVERTIME: Duration = Duration::from_millis(40);

/// What a guess leads to, with best play after it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Value {
    /// The guesses needed, this one included, summed over the candidates. `None` if time ran out.
    pub total_guesses: Option<u32>,
    /// Whether the figures are exact. If not, they are those of the best strategy found.
    pub proven: bool,
    pub(super) in_time: bool,
}

impl Value {
    /// That of a game that is over.
    pub(super) const NOTHING: Self = Self {
        total_guesses: Some(0),
        proven: true,
        in_time: true,
    };

    pub(super) fn of(advice: Advice) -> Self {
        Self {
            total_guesses: advice.total_guesses,
            proven: advice.proven,
            in_time: advice.always_in_time == Some(true),
        }
    }

    fn and(self, other: Self) -> Self {
        Self {
            total_guesses: self
                .total_guesses
                .zip(other.total_guesses)
                .map(|(a, b)| a + b),
            proven: self.proven && other.proven,
            in_time: self.in_time && other.in_time,
        }
    }
}

/// Asks for best play in many positions under one deadline.
pub(crate) struct Appraiser<'a> {
    advisor: &'a Advisor,
    pub(super) approach: Approach,
    overtime: Deadline,
}

impl<'a> Appraiser<'a> {
    pub(crate) fn new(advisor: &'a Advisor, allowed: Allowed, deadline: &Deadline) -> Self {
        let approach = Approach::new(Strategy::Optimal, allowed);
        Self {
            advisor,
            approach,
            overtime: deadline.extended(OVERTIME),
        }
    }

    /// Once even the overtime is up, what is not known already is just the first candidate.
    pub(super) fn advise(&self, position: &Position, deadline: &Deadline) -> Advice {
        if self.overtime.check().is_ok() {
            return self.advisor.advise(position, self.approach, deadline);
        }
        let known = self.advisor.recall(position, self.approach);
        known.unwrap_or_else(|| unexamined(position, position.first_candidate()))
    }

    /// The value of `guess`, which is legal.
    pub(crate) fn value(&self, position: &Position, guess: Code, deadline: &Deadline) -> Value {
        self.sum_of_parts(position, guess, deadline)
            .unwrap_or_default()
    }

    fn sum_of_parts(&self, position: &Position, guess: Code, deadline: &Deadline) -> Option<Value> {
        // Splitting a large space takes longer than the overtime.
        let limit = if is_small(position.shape()) {
            &self.overtime
        } else {
            deadline
        };
        limit.check().ok()?;
        let mut parts = self.advisor.pruner.split(position.set(), guess);
        parts.retain(|&(score, _)| score != position.shape().win());
        parts.sort_by_key(|&(_, size)| size);

        let mut value = Value {
            total_guesses: Some(position.remaining()),
            ..Value::NOTHING
        };
        for (index, &(score, _)) in parts.iter().enumerate() {
            limit.check().ok()?;
            let part = self
                .advisor
                .pruner
                .play(position, Turn { guess, score })
                .ok()?;
            // Small parts seldom need their half, so most of the time is left for the largest.
            let share = if index + 1 == parts.len() { 1.0 } else { 0.5 };
            value = value.and(Value::of(self.advise(&part, &deadline.share(share))));
            value.total_guesses?;
        }
        Some(value)
    }
}
