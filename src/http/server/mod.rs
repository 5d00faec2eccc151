//! The accept loop, and a shutdown that answers every request it has taken.
//!
//! `axum::serve` has neither a time limit on headers nor a cap on connections.

mod connection;
mod idle_timer;
mod small_reads;

use std::{
    io,
    net::SocketAddr,
    pin::pin,
    sync::{Arc, atomic::Ordering::Relaxed},
    time::Duration,
};

use oxherd_engine::Engine;
use tokio::{
    net::{TcpListener, TcpStream},
    time::{interval, sleep, timeout},
};

use super::{
    ApiKeys, App, Settings,
    router::{Routes, router},
};
use crate::{game::Record, store::Store};

const SWEEP: Duration = Duration::from_secs(5);

/// How the server is told to stop.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stop {
    /// After `--shutdown-delay`, in which a load balancer can learn of it.
    Soon,
    Now,
}

/// Serves until a `signal` to stop, then lets the requests in progress finish.
pub(crate) async fn serve(
    listener: TcpListener,
    settings: Settings,
    keys: ApiKeys,
    engine: Engine,
    jobs: usize,
    store: Store<Record>,
    signal: impl AsyncFnMut() -> Stop,
) -> io::Result<()> {
    let app = Arc::new(App::new(settings, keys, engine, jobs, store)?);
    let router = router(&app);
    // It ends as the drain begins, since from then on no new move is taken.
    let draining = app.stopping.clone();
    tokio::spawn(draining.run_until_cancelled_owned(app.service.clone().heartbeat()));

    accept_until(time_to_stop(&app, signal), &listener, &app, &router).await;
    tracing::info!("draining");
    for (stream, address) in close(listener)? {
        connection::attend(&app, &router, stream, address);
    }
    app.stopping.cancel();

    let all_closed = app.connections.acquire_many(app.settings.max_connections);
    let patience = Duration::from_secs(app.settings.drain_timeout.into());
    if timeout(patience, all_closed).await.is_err() {
        tracing::warn!("some requests did not finish in time");
    }
    Ok(())
}

/// Waits for a signal, and then for the delay, which a second signal cuts short.
async fn time_to_stop(app: &App, mut signal: impl AsyncFnMut() -> Stop) {
    let stop = signal().await;
    app.leaving.store(true, Relaxed);
    let seconds = app.settings.shutdown_delay;
    if stop == Stop::Soon && seconds > 0 {
        tracing::info!(seconds, "no longer ready, and stopping soon");
        let _ = timeout(Duration::from_secs(seconds.into()), signal()).await;
    }
}

async fn accept_until(
    stop: impl Future<Output = ()>,
    listener: &TcpListener,
    app: &Arc<App>,
    router: &Routes,
) {
    let (mut stop, mut sweeps) = (pin!(stop), interval(SWEEP));
    loop {
        tokio::select! {
            () = &mut stop => return,
            _ = sweeps.tick() => app.clients.quotas.sweep(),
            accepted = listener.accept() => match accepted {
                Ok((stream, address)) => connection::attend(app, router, stream, address),
                Err(error) => {
                    // Most likely out of file descriptors: give some connections time to close.
                    tracing::warn!(%error, "cannot accept a connection");
                    sleep(Duration::from_millis(50)).await;
                }
            },
        }
    }
}

/// Stops listening, and returns the connections that were waiting to be accepted.
///
/// Closing would reset them, and a proxy cannot safely send such a request elsewhere, as it does
/// one whose connection is refused.
fn close(listener: TcpListener) -> io::Result<Vec<(TcpStream, SocketAddr)>> {
    let listener = listener.into_std()?;
    let waiting = std::iter::from_fn(|| listener.accept().ok());
    waiting
        .map(|(stream, address)| {
            stream.set_nonblocking(true)?;
            Ok((TcpStream::from_std(stream)?, address))
        })
        .collect()
}
