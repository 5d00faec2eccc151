//! The engine, as a move may use it.

mod halt;
mod think_time;

use oxherd_engine::{
    Advice, Approach, Conditions, Deadline, Engine, Error, Position, Verdict,
    rules::{Code, Rules, Score, Turn},
};

pub(crate) use self::{
    halt::{Deferral, Halt},
    think_time::ThinkTime,
};
use super::{Contradiction, PlayError};

/// The most turns that are replayed in an instant, under small rules.
const INSTANT_TURNS: usize = 32;

/// Gives the advice of a search that has been run for this move, if one has.
pub(crate) type Searched<'a> = &'a dyn Fn(&Position, Approach) -> Option<Advice>;

/// The engine with an allowance of time.
///
/// Most moves take microseconds, less than handing them to another thread would. So a move is first
/// tried with no time at all, and halts with a [`Deferral`] at anything slow. A search for advice is
/// deferred, because other callers may want the same one.
#[derive(Clone, Copy)]
pub(crate) struct TimedEngine<'a> {
    pub(crate) untimed: &'a Engine,
    think: ThinkTime,
    /// `None` allows only what is instant.
    deadline: Option<&'a Deadline>,
    searched: Searched<'a>,
}

impl<'a> TimedEngine<'a> {
    pub(crate) fn new(
        untimed: &'a Engine,
        think: ThinkTime,
        deadline: Option<&'a Deadline>,
        searched: Searched<'a>,
    ) -> Self {
        Self {
            untimed,
            think,
            deadline,
            searched,
        }
    }

    /// The deadline for slow work.
    pub(crate) fn deadline(self) -> Result<&'a Deadline, Halt> {
        self.deadline.ok_or(Halt::Deferred(Deferral::Slow))
    }

    /// The position after `turns`, or their suspects if no secret fits.
    pub(crate) fn position(self, rules: &Rules, turns: &[Turn]) -> Result<Position, Halt> {
        match (self.position_if_any(rules, turns)?, turns.last()) {
            (Some(position), _) => Ok(position),
            (None, Some(last)) => self.refuse(rules, turns, last.guess),
            (None, None) => unreachable!("rules have a secret"),
        }
    }

    /// The position after `turns`, or `None` if no secret fits.
    pub(in crate::game) fn position_if_any(
        self,
        rules: &Rules,
        turns: &[Turn],
    ) -> Result<Option<Position>, Halt> {
        let deadline = if turns.is_empty() || is_quick(rules) && turns.len() <= INSTANT_TURNS {
            &Deadline::never()
        } else {
            self.deadline()?
        };
        match self.untimed.position(rules, turns, deadline) {
            Err(Error::Inconsistent) => Ok(None),
            position => Ok(Some(position?)),
        }
    }

    /// The position, and what is [possible](Position::possible) there.
    pub(crate) fn with_possible(
        self,
        position: Position,
    ) -> Result<(Position, Vec<Vec<u32>>), Halt> {
        if (Engine::QUICK_SECRETS..position.rules().secret_count()).contains(&position.remaining())
        {
            self.deadline()?;
        }
        let possible = position.possible();
        Ok((position, possible))
    }

    /// Refuses `turns`, which no secret fits since the turn with `guess`.
    pub(in crate::game) fn refuse<T>(
        self,
        rules: &Rules,
        turns: &[Turn],
        guess: Code,
    ) -> Result<T, Halt> {
        let suspects = self.untimed.suspects(rules, turns, self.deadline()?)?;
        let contradiction = Contradiction {
            rules: rules.clone(),
            guess,
            suspects,
        };
        Err(PlayError::Inconsistent(Box::new(contradiction)).into())
    }

    pub(in crate::game) fn play(self, position: &Position, turn: Turn) -> Result<Position, Halt> {
        self.allow_a_pass(position.rules())?;
        Ok(self.untimed.play(position, turn)?)
    }

    pub(in crate::game) fn least_helpful_score(
        self,
        position: &Position,
        guess: Code,
    ) -> Result<Score, Halt> {
        self.allow_a_pass(position.rules())?;
        Ok(self.untimed.least_helpful_score(position, guess)?)
    }

    /// Reviews `turns`, of which only the last may win.
    pub(crate) fn review(
        self,
        rules: &Rules,
        turns: &[Turn],
        conditions: impl Into<Conditions>,
    ) -> Result<Vec<Verdict>, Halt> {
        let deadline = self.deadline()?;
        Ok(self
            .untimed
            .review(&self.position(rules, turns)?, conditions, deadline)?)
    }

    pub(crate) fn advise(self, position: &Position, approach: Approach) -> Result<Advice, Halt> {
        // Another caller's search may be for a mirror image, and so end in another guess.
        if self.think.is_effort() {
            return Ok(self.untimed.advise(position, approach, self.deadline()?)?);
        }
        let recall = || {
            (self.untimed.recall(position, approach))
                .filter(|it| self.think.accepts(it, approach.strategy))
        };
        let known = (self.searched)(position, approach).or_else(recall);
        known.ok_or_else(|| Halt::Deferred(Deferral::Search(position.clone(), approach)))
    }

    /// Checks that there is time to go through all the secrets once.
    fn allow_a_pass(self, rules: &Rules) -> Result<(), Halt> {
        if !is_quick(rules) {
            self.deadline()?.check_grace()?;
        }
        Ok(())
    }
}

fn is_quick(rules: &Rules) -> bool {
    rules.secret_count() <= Engine::QUICK_SECRETS
}
