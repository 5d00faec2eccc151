//! The engine, as a move may use it.

use std::time::Duration;

use super::{Contradiction, PlayError};
use crate::{
    engine::{Advice, Approach, Candidates, Deadline, Engine, Position, Verdict, is_small},
    rules::{Code, Rules, Score, Turn},
};

/// The most turns that are replayed in an instant, under small rules.
const INSTANT_TURNS: usize = 32;

/// The engine with an allowance of time.
///
/// Most moves take microseconds, less than handing them to another thread would. So a move is
/// first tried with an instant solver, which answers [`PlayError::NotInstant`] to anything slow.
#[derive(Clone, Copy)]
pub(crate) struct Solver<'a> {
    pub(crate) engine: &'a Engine,
    /// When a search settles for its best so far, and how much longer pruning may go on.
    time: Option<(&'a Deadline, Duration)>,
}

impl<'a> Solver<'a> {
    pub(crate) fn instant(engine: &'a Engine) -> Self {
        Self { engine, time: None }
    }

    pub(crate) fn patient(engine: &'a Engine, deadline: &'a Deadline, grace: Duration) -> Self {
        Self {
            engine,
            time: Some((deadline, grace)),
        }
    }

    /// The deadline for slow work.
    pub(crate) fn deadline(self) -> Result<&'a Deadline, PlayError> {
        self.time
            .map(|(deadline, _)| deadline)
            .ok_or(PlayError::NotInstant)
    }

    /// The deadline for slow work without which there is no answer.
    fn limit(self) -> Result<Deadline, PlayError> {
        let (deadline, grace) = self.time.ok_or(PlayError::NotInstant)?;
        Ok(deadline.extended(grace))
    }

    /// The secrets that fit `turns`. There may be none.
    pub(crate) fn candidates(self, rules: &Rules, turns: &[Turn]) -> Result<Candidates, PlayError> {
        let shape = rules.shape();
        if turns.is_empty() || is_small(shape) && turns.len() <= INSTANT_TURNS {
            return Ok(self.engine.replay(shape, turns));
        }
        Ok(self.engine.candidates(shape, turns, &self.limit()?)?)
    }

    /// The secrets that fit `turns`, or the suspects if there are none.
    pub(crate) fn consistent(self, rules: &Rules, turns: &[Turn]) -> Result<Candidates, PlayError> {
        match (self.candidates(rules, turns)?, turns.last()) {
            (none, Some(last)) if none.count() == 0 => {
                Err(self.contradiction(rules, turns, last.guess))
            }
            (candidates, _) => Ok(candidates),
        }
    }

    /// The refusal of `turns`, which no secret fits since the turn with `guess`.
    pub(super) fn contradiction(self, rules: &Rules, turns: &[Turn], guess: Code) -> PlayError {
        let suspects = self
            .limit()
            .and_then(|limit| Ok(self.engine.suspects(rules.shape(), turns, &limit)?));
        match suspects {
            Ok(suspects) => PlayError::Inconsistent(Box::new(Contradiction {
                rules: rules.clone(),
                guess,
                suspects,
            })),
            Err(error) => error,
        }
    }

    /// Each score that `guess` can get, with the number of candidates that give it.
    pub(super) fn split(
        self,
        rules: &Rules,
        candidates: &Candidates,
        guess: Code,
    ) -> Result<Vec<(Score, u32)>, PlayError> {
        self.allow_a_pass(rules)?;
        Ok(self.engine.split(candidates, guess))
    }

    pub(super) fn prune(
        self,
        rules: &Rules,
        candidates: &Candidates,
        turn: Turn,
    ) -> Result<Candidates, PlayError> {
        self.allow_a_pass(rules)?;
        Ok(self.engine.prune(candidates, turn))
    }

    /// Checks that there is time to go through all the secrets once.
    fn allow_a_pass(self, rules: &Rules) -> Result<(), PlayError> {
        if !is_small(rules.shape()) {
            self.limit()?.check()?;
        }
        Ok(())
    }

    /// Reviews `turns`, of which only the last may win.
    pub(crate) fn review(
        self,
        rules: &Rules,
        turns: &[Turn],
        candidates_only: bool,
    ) -> Result<Vec<Verdict>, PlayError> {
        let deadlines = (self.deadline()?, &self.limit()?);
        self.consistent(rules, turns)?;
        Ok(self
            .engine
            .review(rules, turns, candidates_only, deadlines)?)
    }

    pub(crate) fn advise(
        self,
        position: Position,
        approach: Approach,
    ) -> Result<Advice, PlayError> {
        match self.time {
            Some((deadline, _)) => Ok(self.engine.advise(position, approach, deadline)?),
            None => self
                .engine
                .recall(position, approach)
                .ok_or(PlayError::NotInstant),
        }
    }
}
