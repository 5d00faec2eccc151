//! What can be done to games, duels and rooms, and asked of the solver. It knows nothing of HTTP.
//!
//! Each operation is a method of [`Service`], in [`games`], [`names`], [`duels`], [`rooms`] or
//! [`solver`]. It acts for a [`Caller`], and gives a [`Snapshot`] or a [`ServiceError`]. Whatever it
//! stores goes through the one loop in [`transaction`].

mod caller;
mod changes;
mod duels;
mod error;
mod events;
mod games;
mod idempotency;
mod names;
mod quotas;
mod records;
mod rooms;
mod solver;
#[cfg(test)]
mod tests;
mod timekeeping;
mod tokens;
mod transaction;
mod word_lists;

use std::{io, sync::Arc};

use jiff::{SignedDuration, Timestamp};
use oxherd_engine::Engine;
use tokio::sync::Semaphore;

use self::solver::Solver;
pub(crate) use self::{
    caller::{Caller, Input, Versions},
    duels::{Challenge, Entrant},
    error::{Result, ServiceError},
    events::{Follower, Update},
    games::GameSettings,
    idempotency::RetryKey,
    quotas::{Client, Identity, Quota, Quotas},
    records::{Kind, Snapshot},
    rooms::{Applicant, Hosting, RoomSettings, Standings},
    tokens::Seat,
    word_lists::WordLists,
};
use crate::{
    game::{Clock, Record},
    store::{Registry, Store},
};

pub(crate) struct Config {
    /// How long a game lives after its last change.
    pub(crate) game_ttl: SignedDuration,
    /// What daily secrets derive from, in place of the store's own key.
    pub(crate) daily_key: Option<String>,
    /// How many jobs the solver runs at once.
    pub(crate) solver_jobs: usize,
}

pub(crate) struct Service {
    config: Config,
    pub(crate) store: Store<Record>,
    pub(crate) solver: Solver,
    /// A permit for each guess in a duel that is carried through even if its caller hangs up.
    unattended: Arc<Semaphore>,
    /// A permit for each page of standings that is being read.
    reading_standings: Semaphore,
    /// For each room whose followers are reading it now.
    reading_leaders: Registry<rooms::LastRead>,
}

impl Service {
    pub(crate) fn new(config: Config, engine: Engine, store: Store<Record>) -> io::Result<Self> {
        Ok(Self {
            solver: Solver::new(engine, config.solver_jobs)?,
            unattended: Arc::new(Semaphore::new(timekeeping::MAX_UNATTENDED)),
            reading_standings: Semaphore::new(rooms::READ_AT_ONCE),
            reading_leaders: Registry::default(),
            config,
            store,
        })
    }

    fn clock(&self) -> Clock {
        Clock {
            now: Timestamp::now(),
            lifetime: self.config.game_ttl,
        }
    }
}
