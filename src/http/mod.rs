//! The service: routes, wire types, problems, limits and the accept loop.
//!
//! A request comes in through [`server`] and [`connection`], passes the gate in [`guard`], and is sent by [`router`] to
//! a handler in [`routes`]. The handler's arguments come from [`extract`] and [`call`], and it returns
//! one of the types in [`answer`]. The JSON on both sides is in [`wire`]. Whatever touches a stored
//! game goes through [`change`], or through [`place`] if its id is not random.

mod answer;
mod call;
mod change;
mod compute;
mod connection;
mod docs;
mod etag;
mod extract;
mod follow;
mod guard;
mod headers;
mod kind;
mod metrics;
mod page;
mod place;
mod retry;
mod router;
mod routes;
mod server;
mod settings;
mod snapshot;
mod spec;
mod timekeeping;
mod wire;

use std::sync::{Arc, atomic::AtomicBool};

use jiff::{SignedDuration, Timestamp};
use oxherd_engine::Engine;
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;

pub(crate) use self::{
    docs::openapi_yaml,
    guard::ApiKeys,
    server::{Stop, serve},
    settings::Settings,
    wire::evaluation_json,
};
use self::{
    guard::{Answers, Clients, LARGE_BODIES, Pool, Searches},
    metrics::Metrics,
};
use crate::{
    game::{Clock, Record},
    store::{Store, StoreError},
};

/// What every request shares.
struct App {
    settings: Settings,
    keys: ApiKeys,
    engine: Arc<Engine>,
    store: Store<Record>,
    pool: Pool,
    searches: Searches,
    clients: Clients,
    metrics: Metrics,
    connections: Arc<Semaphore>,
    streams: Arc<Semaphore>,
    large_bodies: Arc<Semaphore>,
    answers: Answers,
    /// Set when the server is told to stop, which may be a while before it does.
    leaving: AtomicBool,
    /// Cancelled when the server starts to drain.
    stopping: CancellationToken,
}

impl App {
    fn new(
        settings: Settings,
        keys: ApiKeys,
        engine: Engine,
        jobs: usize,
        store: Store<Record>,
    ) -> std::io::Result<Self> {
        let slots = |count: u32| Arc::new(Semaphore::new(count as usize));
        let engine = Arc::new(engine);
        Ok(Self {
            searches: Searches::new(engine.clone(), jobs),
            keys,
            engine,
            store,
            pool: Pool::new(jobs)?,
            clients: Clients::new(&settings, jobs, LARGE_BODIES),
            metrics: Metrics::new(),
            connections: slots(settings.max_connections),
            streams: slots(settings.max_streams),
            large_bodies: slots(LARGE_BODIES),
            answers: Answers::new(settings.answer_memory as usize * 1_000_000),
            leaving: AtomicBool::new(false),
            stopping: CancellationToken::new(),
            settings,
        })
    }

    /// The key from which daily secrets follow: the operator's, or else the store's own.
    async fn daily_key(&self) -> Result<Vec<u8>, StoreError> {
        Ok(match &self.settings.daily_key {
            Some(key) => key.as_bytes().to_vec(),
            None => self.store.deployment_key().await?.to_vec(),
        })
    }

    fn clock(&self) -> Clock {
        let lifetime = SignedDuration::from_secs(self.settings.game_ttl.into());
        Clock {
            now: Timestamp::now(),
            lifetime,
        }
    }
}
