//! Where a request's use of the engine runs: on the async thread, on the pool, or in a search that
//! it shares with other requests.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use oxherd_engine::{Advice, Approach, Deadline, Engine, Position, Question};

use super::{call::Call, wire::Problem};
use crate::game::{Deferral, Halt, Record, ThinkTime, TimedEngine};

/// What the engine is used for.
#[derive(Clone, Copy)]
pub(super) enum Purpose {
    /// A game or a duel, whose rules and `think_ms` were settled when it began.
    Game,
    /// A duel with a clock, which a refusal would leave running against the player.
    TimedDuel,
    /// A request that brings its own.
    Question,
}

impl Purpose {
    /// The purpose of a change to `record`.
    pub(super) fn of(record: &Record) -> Self {
        match record.timer() {
            Some(_) => Self::TimedDuel,
            None => Self::Game,
        }
    }

    /// How long a job waits for a thread before the answer is `busy`.
    pub(super) fn patience(self) -> Duration {
        match self {
            // Longer than any job that is ahead of it may think.
            Self::TimedDuel => ThinkTime::MAX.duration() + Duration::from_secs(2),
            Self::Game | Self::Question => Duration::from_millis(200),
        }
    }

    /// How long past `think_ms` pruning may go on before the answer is `too_much_work`.
    fn grace(self) -> Duration {
        match self {
            // A game that could not be pruned could not go on, so this is far more than any needs.
            Self::Game => Duration::from_secs(10),
            Self::TimedDuel => self.patience() + Self::Game.grace(),
            Self::Question => Duration::from_millis(120),
        }
    }

    /// Advises a higher `think_ms` only where the caller can set one.
    fn out_of_time(self, think: ThinkTime) -> Problem {
        match (self, think) {
            (Self::Game | Self::TimedDuel, _) => Problem::out_of_time(),
            (Self::Question, ThinkTime::MAX) => Problem::too_large_to_finish(),
            (Self::Question, ThinkTime(ms)) => Problem::needs_more_time(ms, ThinkTime::MAX.0),
        }
    }
}

/// What work that uses the engine returns.
pub(super) type Attempt<T> = Result<T, Halt<Problem>>;

/// One request's use of the engine, under one allowance of time.
pub(super) struct Computation<'a> {
    call: &'a Call,
    think: ThinkTime,
    purpose: Purpose,
    /// When it first asked for anything slow.
    started: Option<Instant>,
}

impl Call {
    /// Searches get `think` in all, and work that cannot be cut short gets a grace beyond that.
    pub(super) fn compute(&self, think: ThinkTime, purpose: Purpose) -> Computation<'_> {
        Computation {
            call: self,
            think,
            purpose,
            started: None,
        }
    }
}

impl Computation<'_> {
    /// Runs `work` at once, and again each time that what it deferred has been provided.
    pub(super) async fn run<T: Send + 'static>(
        &mut self,
        work: impl Fn(TimedEngine) -> Attempt<T> + Send + Sync + 'static,
    ) -> Result<T, Problem> {
        let Call { app, client, .. } = self.call;
        let (work, mut searched, mut is_slow) = (Arc::new(work), Vec::new(), false);
        loop {
            let outcome = if is_slow {
                let (work, engine, searched) = (work.clone(), app.engine.clone(), searched.clone());
                let job = move |deadline: &_| attempt(&*work, &engine, Some(deadline), &searched);
                let patience = self.purpose.patience();
                app.pool
                    .run(client, patience, self.deadline()?, job)
                    .await?
            } else {
                attempt(&*work, &app.engine, None, &searched)
            };
            match outcome {
                Ok(done) => return Ok(done),
                Err(Halt::Refused(problem)) if problem.is_out_of_time() => {
                    return Err(self.purpose.out_of_time(self.think));
                }
                Err(Halt::Refused(problem)) => return Err(problem),
                Err(Halt::Deferred(Deferral::Slow)) => is_slow = true,
                Err(Halt::Deferred(Deferral::Search(position, approach))) => {
                    let advice = self.search(&position, approach).await?;
                    searched.push((Question::new(&position, approach), advice));
                }
            }
        }
    }

    pub(super) async fn advise(
        &mut self,
        position: &Position,
        approach: Approach,
    ) -> Result<Advice, Problem> {
        match self.call.app.engine.recall(position, approach) {
            Some(advice) => Ok(advice),
            None => self.search(position, approach).await,
        }
    }

    async fn search(&mut self, position: &Position, approach: Approach) -> Result<Advice, Problem> {
        let (Call { app, client, .. }, deadline) = (self.call, self.deadline()?);
        let ticket = app.pool.admit(client, self.purpose.patience());
        app.searches
            .advise(position, approach, self.think, deadline, ticket)
            .await
    }

    /// A deadline for one slow step. The first also checks that the client has solver time left.
    fn deadline(&mut self) -> Result<Deadline, Problem> {
        if self.started.is_none() {
            self.call.client.admit_job()?;
        }
        let spent = self.started.get_or_insert_with(Instant::now).elapsed();
        Ok(Deadline::after(self.think.duration().saturating_sub(spent))
            .with_grace(self.purpose.grace()))
    }
}

/// Runs `work` once, with the advice that has been `searched` for it so far.
fn attempt<T>(
    work: &impl Fn(TimedEngine) -> Attempt<T>,
    engine: &Engine,
    deadline: Option<&Deadline>,
    searched: &[(Question, Advice)],
) -> Attempt<T> {
    let find = |position: &Position, approach| {
        let is_this =
            |(question, _): &&(Question, _)| *question == Question::new(position, approach);
        searched.iter().find(is_this).map(|&(_, advice)| advice)
    };
    work(TimedEngine::new(engine, deadline, &find))
}

impl From<Problem> for Halt<Problem> {
    fn from(problem: Problem) -> Self {
        Self::Refused(problem)
    }
}

impl From<Halt> for Halt<Problem> {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::Refused(error) => error.into(),
            Halt::Deferred(deferral) => Self::Deferred(deferral),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn more_time_is_advised_only_where_it_can_be_had() {
        let advises = |purpose: Purpose, ms| {
            let response = purpose.out_of_time(ThinkTime(ms)).to_http("");
            response.contains("think_ms")
        };
        assert!(advises(Purpose::Question, 9_999));
        assert!(!advises(Purpose::Question, 10_000));
        assert!(!advises(Purpose::Game, 250));
    }
}
