//! Where a request's use of the engine runs: on the async thread, on the pool, or in a search that
//! it shares with other requests.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use oxherd_engine::{Advice, Approach, Deadline, Engine, Position, Question};
use tokio::time::sleep;

use super::{Solver, pool::Ticket};
use crate::{
    game::{Deferral, Halt, PlayError, ThinkTime, TimedEngine},
    service::{Client, Result, ServiceError, error::Attempt},
};

/// How long a timed move pauses when the solver's memory is full.
const WAIT_FOR_MEMORY: Duration = Duration::from_millis(100);

/// What the engine is used for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// A game or a duel, whose rules and `think_ms` were settled when it began.
    Game,
    /// A move in a duel with a clock. A refusal could forfeit the duel, so it waits instead, and
    /// goes ahead even if the client has no solver time left.
    TimedMove,
    /// A request that brings its own rules and `think_ms`.
    Question,
}

impl Purpose {
    /// How long a job waits for a thread before it is refused.
    fn patience(self) -> Duration {
        match self {
            Self::TimedMove => Duration::from_mins(5),
            Self::Game | Self::Question => Duration::from_millis(200),
        }
    }

    /// How long past `think_ms` pruning may go on before it is given up.
    fn grace(self) -> Duration {
        match self {
            // A game that could not be pruned could not go on, so this is far more than any needs.
            Self::Game | Self::TimedMove => Duration::from_secs(10),
            Self::Question => Duration::from_millis(120),
        }
    }
}

/// One request's use of the engine, under one allowance of time.
pub(crate) struct Computation<'a> {
    solver: &'a Solver,
    client: &'a Client,
    think: ThinkTime,
    purpose: Purpose,
    /// When it first asked for anything slow.
    started: Option<Instant>,
}

impl Solver {
    /// Searches get `think` in all, and work that cannot be cut short gets a grace beyond that.
    pub(in crate::service) fn compute<'a>(
        &'a self,
        client: &'a Client,
        think: ThinkTime,
        purpose: Purpose,
    ) -> Computation<'a> {
        Computation {
            solver: self,
            client,
            think,
            purpose,
            started: None,
        }
    }
}

impl Computation<'_> {
    /// Runs `work` at once, and again each time that what it deferred has been provided.
    pub(crate) async fn run<T: Send + 'static>(
        &mut self,
        work: impl Fn(TimedEngine) -> Attempt<T> + Send + Sync + 'static,
    ) -> Result<T> {
        let (engine, think) = (&self.solver.engine, self.think);
        let (work, mut searched, mut is_slow) = (Arc::new(work), Vec::new(), false);
        loop {
            let outcome = if is_slow {
                self.begin()?;
                let (work, engine, searched) = (work.clone(), engine.clone(), searched.clone());
                let job =
                    move |deadline: &_| attempt(&*work, &engine, think, Some(deadline), &searched);
                let (ticket, deadline) = self.admit().await?;
                ticket.run(deadline, job).await?
            } else {
                attempt(&*work, engine, think, None, &searched)
            };
            match outcome {
                Ok(done) => return Ok(done),
                Err(Halt::Refused(error)) => self.ride_out(error).await?,
                Err(Halt::Deferred(Deferral::Slow)) => is_slow = true,
                Err(Halt::Deferred(Deferral::Search(position, approach))) => {
                    match self.search(&position, approach).await {
                        Ok(advice) => searched.push((Question::new(&position, approach), advice)),
                        Err(error) => self.ride_out(error).await?,
                    }
                }
            }
        }
    }

    async fn search(&mut self, position: &Position, approach: Approach) -> Result<Advice> {
        self.begin()?;
        let searches = &self.solver.searches;
        searches
            .advise(position, approach, self.think, self.admit())
            .await
    }

    /// Before the first slow step, checks that the client has solver time left.
    fn begin(&mut self) -> Result<()> {
        if self.started.is_none() && self.purpose != Purpose::TimedMove {
            self.client.admit_job()?;
        }
        self.started.get_or_insert_with(Instant::now);
        Ok(())
    }

    /// Waits for a thread, and gives the deadline for one slow step on it.
    async fn admit(&self) -> Result<(Ticket<'_>, Deadline)> {
        let pool = &self.solver.pool;
        let ticket = pool.admit(self.client, self.purpose.patience()).await?;
        let spent = match self.purpose {
            // A long wait must not weaken the server's reply.
            Purpose::TimedMove => Duration::ZERO,
            _ => self.spent(),
        };
        Ok((
            ticket,
            self.think.deadline(spent).with_grace(self.purpose.grace()),
        ))
    }

    /// Waits if a refusal will pass and the purpose allows that. Otherwise gives what the caller is told.
    async fn ride_out(&self, refusal: ServiceError) -> Result<()> {
        match (refusal, self.purpose) {
            (ServiceError::Play(PlayError::NoRoom), Purpose::TimedMove)
                if self.spent() < self.purpose.patience() =>
            {
                sleep(WAIT_FOR_MEMORY).await;
                Ok(())
            }
            (ServiceError::Play(PlayError::OutOfTime), Purpose::Question) => {
                Err(ServiceError::NeedsMoreTime(self.think))
            }
            (refusal, _) => Err(refusal),
        }
    }

    fn spent(&self) -> Duration {
        self.started.map(|at| at.elapsed()).unwrap_or_default()
    }
}

/// Runs `work` once, with the advice that has been `searched` for it so far.
fn attempt<T>(
    work: &impl Fn(TimedEngine) -> Attempt<T>,
    engine: &Engine,
    think: ThinkTime,
    deadline: Option<&Deadline>,
    searched: &[(Question, Advice)],
) -> Attempt<T> {
    let find = |position: &Position, approach| {
        let is_this =
            |(question, _): &&(Question, _)| *question == Question::new(position, approach);
        searched.iter().find(is_this).map(|&(_, advice)| advice)
    };
    work(TimedEngine::new(engine, think, deadline, &find))
}
