//! One connection to Redis, replaced whenever it breaks.
//!
//! Commands and change signals share it (RESP3 allows that), so a replica that can
//! read is also subscribed. The `redis` crate's own manager would not do: it
//! keeps a connection that times out, or that leads to a demoted primary.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use redis::aio::MultiplexedConnection as Connection;
use redis::{
    AsyncConnectionConfig, Client, IntoConnectionInfo, Msg, ProtocolVersion, PushInfo, PushKind,
};
use tokio::sync::{Notify, watch};
use tokio::time::{sleep, timeout};
use tokio_util::sync::{CancellationToken, DropGuard};
use uuid::Uuid;

use super::{format, server};
use crate::store::watch::Watchers;
use crate::store::{OpenError, StoreError};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
const RESPONSE_TIMEOUT: Duration = Duration::from_secs(2);
const HEARTBEAT: Duration = Duration::from_secs(1);
const RETRY_DELAY: Duration = Duration::from_millis(200);

/// The connection, or why there is none.
type State = Result<Connection, StoreError>;

pub(super) struct Link {
    state: watch::Receiver<State>,
    closed: DropGuard,
}

impl Link {
    pub(super) async fn open(url: &str, watchers: Watchers) -> Result<Self, OpenError> {
        let info = url.into_connection_info()?;
        let settings = info.redis_settings().clone();
        let info = info.set_redis_settings(settings.set_protocol(ProtocolVersion::RESP3));
        let supervisor = Supervisor {
            client: Client::open(info)?,
            watchers,
            disconnected: Arc::default(),
        };
        let connection = supervisor.connect().await?;

        let (publish, state) = watch::channel(Ok(connection.clone()));
        let token = CancellationToken::new();
        let closed = token.clone().drop_guard();
        tokio::spawn(async move {
            token
                .run_until_cancelled(supervisor.run(connection, &publish))
                .await;
            let _ = publish.send(Err(closed_error()));
        });
        Ok(Self { state, closed })
    }

    /// Fails at once during an outage, so that requests don't pile up behind it.
    pub(super) fn connection(&self) -> State {
        if self.closed.token().is_cancelled() {
            return Err(closed_error());
        }
        self.state.borrow().clone()
    }

    pub(super) fn close(&self) {
        self.closed.token().cancel();
    }
}

fn closed_error() -> StoreError {
    StoreError::unavailable("the connection to Redis is closed")
}

/// The task that checks the connection, and opens a new one when it fails.
struct Supervisor {
    client: Client,
    watchers: Watchers,
    disconnected: Arc<Notify>,
}

impl Supervisor {
    async fn run(&self, mut connection: Connection, state: &watch::Sender<State>) {
        loop {
            let Err(error) = self.monitor(connection).await;
            tracing::error!(%error, "lost the connection to Redis");
            let _ = state.send(Err(StoreError::unavailable(error)));
            connection = loop {
                sleep(RETRY_DELAY).await;
                match self.connect().await {
                    Ok(connection) => break connection,
                    Err(error) => drop(state.send(Err(StoreError::unavailable(error)))),
                }
            };
            tracing::info!("connected to Redis again");
            let _ = state.send(Ok(connection.clone()));
            // Redis keeps no messages for those who were away.
            self.watchers.notify_all();
        }
    }

    async fn connect(&self) -> Result<Connection, OpenError> {
        let (watchers, disconnected) = (self.watchers.clone(), Arc::clone(&self.disconnected));
        let on_push = move |push: PushInfo| {
            if push.kind == PushKind::Disconnection {
                disconnected.notify_one();
            } else if let Some(message) = Msg::from_push_info(push)
                && let Ok(id) = Uuid::try_parse_ascii(message.get_payload_bytes())
            {
                watchers.notify(id);
            }
            Ok::<_, Infallible>(())
        };
        let config = AsyncConnectionConfig::new()
            .set_connection_timeout(Some(CONNECT_TIMEOUT))
            .set_response_timeout(Some(RESPONSE_TIMEOUT))
            .set_push_sender(on_push);
        let mut connection = self
            .client
            .get_multiplexed_async_connection_with_config(&config)
            .await?;
        format::migrate(&mut connection).await?;
        connection.subscribe(server::CHANGES).await?;
        Ok(connection)
    }

    /// Returns when the connection is no longer worth keeping.
    async fn monitor(&self, mut connection: Connection) -> Result<Infallible, OpenError> {
        loop {
            let _ = timeout(HEARTBEAT, self.disconnected.notified()).await;
            format::check(&mut connection).await?;
            match server::probe(&mut connection).await {
                // Reads still work, and a new connection would fare no better.
                Err(error) if matches!(error.code(), Some("OOM" | "MISCONF" | "NOREPLICAS")) => {}
                outcome => outcome?,
            }
        }
    }
}
