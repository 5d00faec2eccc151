//! The engine, shared among callers.

mod computation;
mod pool;
mod searches;

use std::{io, sync::Arc};

use oxherd_engine::{
    Advice, Approach, Engine, Position,
    rules::{Rules, Turn},
};

pub(super) use self::computation::Purpose;
use self::{pool::Pool, searches::Searches};
use super::{Client, Result, error::Attempt};
use crate::game::{ThinkTime, TimedEngine};

pub(crate) struct Solver {
    engine: Arc<Engine>,
    pool: Pool,
    searches: Searches,
}

impl Solver {
    pub(super) fn new(engine: Engine, jobs: usize) -> io::Result<Self> {
        let engine = Arc::new(engine);
        Ok(Self {
            pool: Pool::new(jobs)?,
            searches: Searches::new(engine.clone(), jobs),
            engine,
        })
    }

    pub(crate) fn running_jobs(&self) -> usize {
        self.pool.running()
    }

    /// Answers a question that belongs to no game. `work` runs at once if it needs no time, and
    /// otherwise on the pool.
    pub(crate) async fn ask<T: Send + 'static>(
        &self,
        client: &Client,
        think: ThinkTime,
        work: impl Fn(TimedEngine) -> Attempt<T> + Send + Sync + 'static,
    ) -> Result<T> {
        self.compute(client, think, Purpose::Question)
            .run(work)
            .await
    }

    /// The position after `turns`, what is [possible](Position::possible) there, and its best guess
    /// unless the last turn wins.
    pub(crate) async fn solve(
        &self,
        client: &Client,
        think: ThinkTime,
        rules: Rules,
        turns: Vec<Turn>,
        approach: Approach,
    ) -> Result<(Position, Vec<Vec<u32>>, Option<Advice>)> {
        let mut computation = self.compute(client, think, Purpose::Question);
        let find =
            move |engine: TimedEngine| Ok(engine.with_possible(engine.position(&rules, &turns)?)?);
        let (position, possible) = computation.run(find).await?;
        if position.is_solved() {
            return Ok((position, possible, None));
        }
        let asked = position.clone();
        let advice = computation.run(move |engine| Ok(engine.advise(&asked, approach)?));
        Ok((position, possible, Some(advice.await?)))
    }
}
