//! The service over HTTP.
//!
//! A request comes in through [`server`], passes the gate in [`middleware`], and is sent by
//! [`router`] to a handler in [`routes`]. The handler gets its arguments from [`extract`], makes one
//! call to the [service](crate::service), and returns one of the types in [`response`]. The JSON on
//! both sides is in [`wire`].

mod extract;
mod middleware;
mod response;
mod router;
mod routes;
mod server;
mod settings;
mod site;
mod spec;
mod wire;

use std::sync::{Arc, atomic::AtomicBool};

use jiff::SignedDuration;
use oxherd_engine::Engine;
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;

pub(crate) use self::{
    extract::ApiKeys,
    server::{Stop, serve},
    settings::Settings,
    site::docs::openapi_yaml,
};
use self::{
    extract::LARGE_BODIES,
    middleware::{Answers, Clients, Metrics},
};
use crate::{
    game::Record,
    service::{Config, Service},
    store::Store,
};

/// What every request shares.
struct App {
    settings: Settings,
    keys: ApiKeys,
    service: Arc<Service>,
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
        let config = Config {
            game_ttl: SignedDuration::from_secs(settings.game_ttl.into()),
            daily_key: settings.daily_key.clone(),
            solver_jobs: jobs,
        };
        Ok(Self {
            keys,
            service: Arc::new(Service::new(config, engine, store)?),
            clients: Clients::new(&settings, jobs),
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
}
