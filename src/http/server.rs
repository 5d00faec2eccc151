//! The accept loop. `axum::serve` has neither a time limit on headers nor a cap on connections.

use std::{io, net::SocketAddr, pin::pin, sync::Arc, time::Duration};

use axum::{Router, http::Request};
use hyper::{body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use oxherd_engine::Engine;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpListener, TcpStream},
    sync::Semaphore,
    time::{interval, sleep, timeout},
};
use tower::Service;

use super::{ApiKeys, App, Settings, router::router, wire::Problem};
use crate::{game::Record, store::Store};

/// The most that a connection buffers, which also bounds a request's headers.
const BUFFER: usize = 32 * 1024;

/// How long a closing connection goes on reading, so that its last response is not lost.
const LINGER: Duration = Duration::from_secs(2);

/// Connections that are being told why they are refused. Beyond that they are just closed.
static REFUSALS: Semaphore = Semaphore::const_new(256);

const SWEEP: Duration = Duration::from_secs(5);

/// Serves until `stop`, then lets the requests in progress finish.
pub(crate) async fn serve(
    listener: TcpListener,
    settings: Settings,
    keys: ApiKeys,
    engine: Engine,
    store: Store<Record>,
    stop: impl Future<Output = ()>,
) -> io::Result<()> {
    let app = Arc::new(App::new(settings, keys, engine, store)?);
    let router = router(&app);
    // It ends as the drain begins, since from then on no new move is taken.
    let draining = app.stopping.clone();
    tokio::spawn(draining.run_until_cancelled_owned(app.clone().heartbeat()));
    let (mut stop, mut sweeps) = (pin!(stop), interval(SWEEP));
    loop {
        tokio::select! {
            () = &mut stop => break,
            _ = sweeps.tick() => app.clients.sweep(),
            accepted = listener.accept() => match accepted {
                Ok((stream, peer)) => drop(tokio::spawn(attend(app.clone(), router.clone(), stream, peer))),
                Err(error) => {
                    // Most likely out of file descriptors: give some connections time to close.
                    tracing::warn!(%error, "cannot accept a connection");
                    sleep(Duration::from_millis(50)).await;
                }
            },
        }
    }

    tracing::info!("draining");
    drop(listener);
    app.stopping.cancel();
    let all_closed = app.connections.acquire_many(app.settings.max_connections);
    if timeout(
        Duration::from_secs(app.settings.drain_timeout.into()),
        all_closed,
    )
    .await
    .is_err()
    {
        tracing::warn!("some requests did not finish in time");
    }
    Ok(())
}

async fn attend(app: Arc<App>, router: Router, mut stream: TcpStream, peer: SocketAddr) {
    let full = |_| Problem::connections_full();
    let slots = app.connections.try_acquire().map_err(full);
    match slots.and_then(|slot| Ok((slot, app.clients.connect(peer.ip())?))) {
        Ok(_slots) => {
            let last_word = converse(&app, router, &mut stream, peer).await;
            // A client that keeps an idle connection open must not hold up a shutdown.
            app.stopping
                .run_until_cancelled(close(stream, last_word))
                .await;
        }
        Err(problem) => {
            if let Ok(_slot) = REFUSALS.try_acquire() {
                close(stream, Some(problem)).await;
            }
        }
    }
}

/// Answers requests until the connection ends. Returns a problem to send before closing, if any.
async fn converse(
    app: &App,
    router: Router,
    stream: &mut TcpStream,
    peer: SocketAddr,
) -> Option<Problem> {
    let seconds = app.settings.header_timeout;
    stream.set_nodelay(true).ok()?;
    // A peer that stops reading is dropped by the kernel.
    #[cfg(target_os = "linux")]
    rustix::net::sockopt::set_tcp_user_timeout(&*stream, 60_000).ok()?;

    let service = service_fn(|mut request: Request<Incoming>| {
        request.extensions_mut().insert(peer);
        router.clone().call(request)
    });
    let mut connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(Duration::from_secs(seconds.into()))
        .max_buf_size(BUFFER)
        .serve_connection(TokioIo::new(stream), service);

    // A token of its own, so that connections do not contend for one lock each time they wake.
    let outcome = match app
        .stopping
        .child_token()
        .run_until_cancelled(&mut connection)
        .await
    {
        Some(outcome) => outcome,
        None => {
            std::pin::Pin::new(&mut connection).graceful_shutdown();
            (&mut connection).await
        }
    };
    // An idle connection times out too, but only one with half a request is owed an answer.
    let half_sent = outcome.is_err_and(|error| error.is_timeout())
        && !connection.into_parts().read_buf.is_empty();
    half_sent.then(|| Problem::headers_too_slow(seconds.into()))
}

/// Closing a socket with unread input resets it, and a client that is still sending, say a body
/// that is too large, would never see the response.
async fn close(mut stream: TcpStream, last_word: Option<Problem>) {
    let goodbye = async {
        if let Some(problem) = last_word {
            stream.write_all(problem.to_http().as_bytes()).await?;
        }
        stream.shutdown().await?;
        let mut unread = vec![0; 8192];
        while stream.read(&mut unread).await? > 0 {}
        io::Result::Ok(())
    };
    // However it ends, the connection is over.
    let _ = timeout(LINGER, goodbye).await;
}
