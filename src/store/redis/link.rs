//! Two connections to Redis, replaced whenever they break.
//!
//! Redis answers each connection in order, so while it holds writes back, as it does in a failover,
//! reads need a connection of their own. Change signals share that one (RESP3 allows it), so a replica
//! that can read is also subscribed. The `redis` crate's own manager would not do: it keeps a
//! connection that times out, or that leads to a demoted primary.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use redis::aio::MultiplexedConnection as Connection;
use redis::{AsyncConnectionConfig, Msg, PushInfo, PushKind};
use tokio::sync::{Notify, watch};
use tokio::time::{sleep, timeout};
use tokio_util::sync::{CancellationToken, DropGuard};
use uuid::{Uuid, fmt::Hyphenated};

use super::dial::Dialer;
use super::probe::{self, Refusal};
use super::{format, scripts, server};
use crate::store::watch::Watchers;
use crate::store::{OpenError, StoreError};

const HEARTBEAT: Duration = Duration::from_secs(1);
const RETRY_DELAY: Duration = Duration::from_millis(200);

/// Each connection, or why there is none. There is never a writer without a reader.
#[derive(Clone)]
struct Connections {
    reader: Result<Connection, StoreError>,
    writer: Result<Connection, StoreError>,
}

impl Connections {
    fn none(cause: StoreError) -> Self {
        Self {
            reader: Err(cause.clone()),
            writer: Err(cause),
        }
    }

    /// Without those that are no longer worth keeping.
    async fn inspected(mut self, may_forget: bool) -> Self {
        let Ok(reader) = &mut self.reader else {
            return self;
        };
        if let Err(error) = format::check(reader).await {
            return Self::none(StoreError::unavailable(error));
        }
        if let Ok(writer) = &mut self.writer {
            // While a name moves to a new primary, the two can have reached different servers.
            let role = probe::primary(reader).await;
            if let Err(refusal) = role.and(inspect_writer(writer, may_forget).await) {
                self.writer = Err(refusal.into());
            }
        }
        self
    }
}

/// A shortage passes by itself, deletions work meanwhile, and a new connection would fare no better.
async fn inspect_writer(writer: &mut Connection, may_forget: bool) -> Result<(), Refusal> {
    match probe::write(writer).await {
        Err(refusal) if !refusal.is_shortage() => Err(refusal),
        _ => probe::keeping(writer, may_forget).await,
    }
}

/// During an outage it fails at once, so that requests don't pile up behind it.
pub(super) struct Link {
    connections: watch::Receiver<Connections>,
    closed: DropGuard,
}

impl Link {
    /// Refuses a server that would take no change or might lose one, before it migrates anything.
    pub(super) async fn open(dialer: Dialer, watchers: Watchers) -> Result<Self, OpenError> {
        let supervisor = Supervisor {
            dialer,
            watchers,
            disconnected: Arc::default(),
        };
        let (publish, connections) = watch::channel(supervisor.connect().await?);
        let token = CancellationToken::new();
        let closed = token.clone().drop_guard();
        tokio::spawn(async move {
            token.run_until_cancelled(supervisor.run(&publish)).await;
            publish.send_replace(Connections::none(closed_error()));
        });
        Ok(Self {
            connections,
            closed,
        })
    }

    pub(super) fn reader(&self) -> Result<Connection, StoreError> {
        self.expect_open()?;
        self.connections.borrow().reader.clone()
    }

    pub(super) fn writer(&self) -> Result<Connection, StoreError> {
        self.expect_open()?;
        self.connections.borrow().writer.clone()
    }

    pub(super) fn close(&self) {
        self.closed.token().cancel();
    }

    fn expect_open(&self) -> Result<(), StoreError> {
        if self.closed.token().is_cancelled() {
            return Err(closed_error());
        }
        Ok(())
    }
}

fn closed_error() -> StoreError {
    StoreError::unavailable("the connection to Redis is closed")
}

/// The task that checks the connections, and opens new ones when they fail.
struct Supervisor {
    dialer: Dialer,
    watchers: Watchers,
    disconnected: Arc<Notify>,
}

impl Supervisor {
    async fn run(&self, published: &watch::Sender<Connections>) {
        loop {
            let current = published.borrow().clone();
            let current = current.inspected(self.dialer.may_forget).await;
            published.send_replace(current.clone());
            if current.writer.is_ok() {
                let _ = timeout(HEARTBEAT, self.disconnected.notified()).await;
                continue;
            }
            sleep(RETRY_DELAY).await;
            let had_reader = current.reader.is_ok();
            let next = self.reconnect(current).await;
            let has_new_reader = next.writer.is_ok() || next.reader.is_ok() && !had_reader;
            published.send_replace(next);
            if has_new_reader {
                // Redis keeps no messages for those who were away.
                self.watchers.notify_all();
            }
        }
    }

    /// A reader that works is kept until both can be replaced, so that reads go on without a gap.
    async fn reconnect(&self, current: Connections) -> Connections {
        let writer = match self.connect().await {
            Ok(both) => return both,
            Err(error) => Err(StoreError::unavailable(error)),
        };
        let reader = match current.reader {
            Ok(reader) => Ok(reader),
            Err(_) => self.connect_reader().await.map_err(StoreError::unavailable),
        };
        Connections { reader, writer }
    }

    async fn connect(&self) -> Result<Connections, OpenError> {
        let mut writer = self.dialer.dial(self.config()).await?;
        scripts::load(&mut writer).await.map_err(Refusal::from)?;
        inspect_writer(&mut writer, self.dialer.may_forget).await?;
        let mut reader = self.connect_reader().await?;
        probe::primary(&mut reader).await?;
        Ok(Connections {
            reader: Ok(reader),
            writer: Ok(writer),
        })
    }

    async fn connect_reader(&self) -> Result<Connection, OpenError> {
        let mut reader = self.dialer.dial(self.config()).await?;
        format::migrate(&mut reader).await?;
        reader.subscribe(server::CHANGES).await?;
        Ok(reader)
    }

    fn config(&self) -> AsyncConnectionConfig {
        let (watchers, disconnected) = (self.watchers.clone(), Arc::clone(&self.disconnected));
        AsyncConnectionConfig::new().set_push_sender(move |push: PushInfo| {
            if push.kind == PushKind::Disconnection {
                disconnected.notify_one();
            } else if let Some(message) = Msg::from_push_info(push) {
                let ids = message.get_payload_bytes().chunks(Hyphenated::LENGTH);
                for id in ids.flat_map(Uuid::try_parse_ascii) {
                    watchers.notify(id);
                }
            }
            Ok::<_, Infallible>(())
        })
    }
}
