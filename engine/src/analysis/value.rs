//! What a given guess leads to: one guess for each candidate, and the best play in each part.

use std::{
    cmp::{Reverse, min_by_key},
    time::Duration,
};

use crate::{
    Advice, Allowed, Approach, Deadline, Position, Strategy,
    advisor::{Advisor, in_position},
    position::is_small,
    resources::{USUAL_BUDGET, holds_table},
    rules::{Code, Score, Turn},
};

/// How long past the deadline each position still gets a quick look.
pub(super) const OVERTIME: Duration = Duration::from_millis(40);

/// What a guess leads to, with best play after it. A figure that was not worked out is `None`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Value {
    /// The guesses needed, this one included, summed over the candidates. Each candidate is played
    /// to its end, past any limit.
    pub total_guesses: Option<u32>,
    /// How many candidates are found within the limit, where there is one.
    pub wins: Option<u32>,
    /// Whether the figures are exact. If not, they are those of the best strategy found.
    pub proven: bool,
}

impl Value {
    /// That of a game that is over: no more guesses, and no limit left to meet.
    pub(super) const NOTHING: Self = Self {
        total_guesses: Some(0),
        wins: None,
        proven: true,
    };

    pub(super) fn of(
        Advice {
            total_guesses,
            wins,
            proven,
            ..
        }: Advice,
    ) -> Self {
        Self {
            total_guesses,
            wins,
            proven,
        }
    }

    /// What the guess itself takes and wins, to which each of its parts is to be added.
    pub(super) fn of_guess_alone(position: &Position, guess: Code) -> Self {
        let wins = |left| u32::from(left > 0 && position.is_candidate(guess));
        Self {
            total_guesses: Some(position.remaining()),
            wins: position.guesses_left().map(wins),
            proven: true,
        }
    }

    /// Sorts the better first: most wins, then least total. A figure that is not known is the worst.
    pub(super) fn rank(self) -> impl Ord {
        (Reverse(self.wins), self.total_guesses.unwrap_or(u32::MAX))
    }

    /// Whether it is better by a figure that both have.
    pub(super) fn beats(self, other: Self) -> bool {
        match (self.wins, other.wins) {
            (Some(own), Some(others)) if own != others => own > others,
            (own, others) => {
                own == others
                    && self
                        .total_guesses
                        .zip(other.total_guesses)
                        .is_some_and(|(own, others)| own < others)
            }
        }
    }

    pub(super) fn and(self, other: Self) -> Self {
        Self {
            total_guesses: self
                .total_guesses
                .zip(other.total_guesses)
                .map(|(a, b)| a + b),
            wins: self.wins.zip(other.wins).map(|(a, b)| a + b),
            proven: self.proven && other.proven,
        }
    }
}

/// A sum over the candidates, for each one of them.
pub(crate) fn share(sum: Option<u32>, candidates: u32) -> Option<f64> {
    Some(f64::from(sum?) / f64::from(candidates))
}

/// The information that a guess with these parts can expect, in bits.
pub(super) fn expected_bits(parts: &[(Score, u32)]) -> f64 {
    let all: f64 = parts.iter().map(|&(_, size)| f64::from(size)).sum();
    let bits = |&(_, size): &(Score, u32)| f64::from(size) * libm::log2(all / f64::from(size));
    parts.iter().map(bits).sum::<f64>() / all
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
        known.unwrap_or_else(|| in_position(position, Advice::new(position.first_candidate())))
    }

    pub(super) fn with_worst(&self, position: &Position, advice: Advice) -> Advice {
        self.advisor
            .with_worst(position, self.approach, advice, &self.overtime)
    }

    /// The value of `guess`, which is legal.
    ///
    /// In the largest positions of a book, a hurried search falls short of the book's by more than
    /// guesses differ, and by how much depends on its share of the time. So there, figures count only if
    /// they are proven or as good as the book's. Any other guess has one estimate, however it is asked for.
    pub(crate) fn value(&self, position: &Position, guess: Code, deadline: &Deadline) -> Value {
        let guesses = position.rules().guesses().count() as usize;
        let is_vast = !holds_table(
            USUAL_BUDGET,
            guesses.saturating_mul(position.remaining() as usize),
        );
        let book = is_vast.then(|| self.advisor.recall(position, self.approach));
        let is_fair = |value: &Value| {
            value.proven
                || (book.flatten()).is_none_or(|book| book.proven || !Value::of(book).beats(*value))
        };
        let value = self.sum_of_parts(position, guess, deadline);
        value.filter(is_fair).unwrap_or_default()
    }

    /// The values of several guesses. Each gets its share of the time, and those that needed more
    /// share what the others left.
    pub(super) fn values(
        &self,
        position: &Position,
        guesses: &[Code],
        deadline: &Deadline,
    ) -> Vec<Value> {
        let mut values = vec![Value::default(); guesses.len()];
        for round in 0..2 {
            let open = Vec::from_iter((0..guesses.len()).filter(|&index| !values[index].proven));
            for (done, &index) in open
                .iter()
                .enumerate()
                .take_while(|_| round == 0 || deadline.check().is_ok())
            {
                let value = self.value(
                    position,
                    guesses[index],
                    &deadline.share(1.0 / (open.len() - done) as f64),
                );
                values[index] = min_by_key(value, values[index], |value| value.rank());
            }
        }
        values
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

        let mut value = Value::of_guess_alone(position, guess);
        for (index, &(score, _)) in parts.iter().enumerate() {
            limit.check().ok()?;
            deadline.spend(position.set().nanos_to_score());
            let part = self
                .advisor
                .pruner
                .play(position, Turn { guess, score })
                .ok()?;
            // Small parts seldom need their half, so most of the time is left for the largest.
            let share = if index + 1 == parts.len() { 1.0 } else { 0.5 };
            value = value.and(Value::of(self.advise(&part, &deadline.share(share))));
        }
        Some(value)
    }
}
