//! One connection, from its admission to its close.

use std::{
    io,
    net::SocketAddr,
    pin::Pin,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use axum::http::Request;
use hyper::{body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::TokioIo;
use parking_lot::Mutex;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    sync::Semaphore,
    time::timeout,
};
use tower::Service;

use super::{idle_timer::Patience, small_reads::Reader};
use crate::http::{
    App,
    middleware::{Peer, new_request_id},
    router::Routes,
    wire::Problem,
};

/// The most that a connection buffers, which also bounds a request's headers.
const BUFFER: usize = 32 * 1024;

/// How long a new connection is given for its request, if it is refused or the server is stopping.
const FIRST_REQUEST: Duration = Duration::from_secs(1);

/// How long a closing connection goes on reading, so that its last response is not lost.
const LINGER: Duration = Duration::from_secs(2);

/// Connections that are being told why they are refused. Beyond that they are just closed.
static REFUSALS: Semaphore = Semaphore::const_new(256);

/// Serves a new connection in a task of its own. It is counted at once, so a drain waits for it.
pub(super) fn attend(app: &Arc<App>, router: &Routes, stream: TcpStream, address: SocketAddr) {
    let full = |_| Problem::connections_full();
    let slot = app.connections.clone().try_acquire_owned().map_err(full);
    let slots = slot.and_then(|slot| Ok((slot, app.clients.connect(address.ip())?)));
    let (slots, refusal) = match slots {
        Ok(slots) => (Ok(slots), None),
        // A refusal answers a request, because a browser needs its CORS headers to read it.
        Err(problem) => match REFUSALS.try_acquire() {
            Ok(slot) => (Err(slot), Some(problem)),
            Err(_) => return,
        },
    };
    let (app, router) = (app.clone(), router.clone());
    tokio::spawn(async move {
        let (_slots, peer) = (slots, Arc::new(Peer::new(address.ip(), refusal)));
        peer.unless_cut_off(talk(&app, router, stream, &peer)).await;
    });
}

async fn talk(app: &App, router: Routes, mut stream: TcpStream, peer: &Arc<Peer>) {
    if tune(&stream).is_err() {
        return;
    }
    let last_word = converse(app, router, &mut stream, peer).await;
    let last_word = last_word.map(|problem| unprompted(app, &problem));
    // A client that keeps an idle connection open must not hold up a shutdown.
    let goodbye = timeout(LINGER, close(stream, last_word));
    app.stopping.run_until_cancelled(goodbye).await;
}

fn tune(stream: &TcpStream) -> io::Result<()> {
    stream.set_nodelay(true)?;
    #[cfg(target_os = "linux")]
    {
        let socket = socket2::SockRef::from(stream);
        // A peer that stops reading is dropped by the kernel.
        socket.set_tcp_user_timeout(Some(Duration::from_mins(1)))?;
        // What it has yet to read stays within the budget for answers, and not in megabytes of the
        // kernel's memory, which a container pays for too. Some sandboxes lack this option.
        let _ = socket.set_tcp_notsent_lowat(16 * 1024);
    }
    Ok(())
}

/// Answers requests until the connection ends. Returns a problem to send before closing, if any.
async fn converse(
    app: &App,
    router: Routes,
    stream: &mut TcpStream,
    peer: &Arc<Peer>,
) -> Option<Problem> {
    let seconds = app.settings.header_timeout;
    let patience = Patience::new(match peer.refusal {
        Some(_) => FIRST_REQUEST,
        None => Duration::from_secs(seconds.into()),
    });
    let (reader, writer) = stream.split();
    let stream = tokio::io::join(Reader::new(reader, patience.clone()), writer);
    // hyper lends a service out as shared, though it calls it for one request at a time.
    let (router, has_asked) = (Mutex::new(router), AtomicBool::new(false));
    let service = service_fn(|mut request: Request<Incoming>| {
        has_asked.store(true, Relaxed);
        request.extensions_mut().insert(peer.clone());
        router.lock().call(request)
    });
    let mut connection = http1::Builder::new()
        .timer(patience)
        .header_read_timeout(Duration::from_secs(app.settings.keep_alive_timeout.into()))
        .keep_alive(peer.refusal.is_none())
        .max_buf_size(BUFFER)
        .serve_connection(TokioIo::new(stream), service);

    // A token of its own, so that connections do not contend for one lock each time they wake.
    let stopping = app.stopping.child_token();
    let mut outcome = stopping.run_until_cancelled(&mut connection).await;
    if outcome.is_none() && !has_asked.load(Relaxed) {
        outcome = timeout(FIRST_REQUEST, &mut connection).await.ok();
    }
    let outcome = match outcome {
        Some(outcome) => outcome,
        None => {
            Pin::new(&mut connection).graceful_shutdown();
            (&mut connection).await
        }
    };
    outcome.err().filter(hyper::Error::is_timeout)?;
    // An idle connection times out too, but only one with half a request is owed an answer.
    let is_half_sent = !connection.into_parts().read_buf.is_empty();
    let too_slow = || is_half_sent.then(|| Problem::headers_too_slow(seconds.into()));
    peer.refusal.clone().or_else(too_slow)
}

/// The response to a request that never came whole, so that its origin is unknown.
fn unprompted(app: &App, problem: &Problem) -> String {
    let mut headers = format!("x-request-id: {}\r\n", new_request_id());
    if app.settings.allows_any_origin() {
        headers += "access-control-allow-origin: *\r\n";
    }
    problem.to_http(&headers)
}

/// Closing a socket with unread input resets it, and a client that is still sending, say a body
/// that is too large, would never see the response.
async fn close(mut stream: TcpStream, last_word: Option<String>) -> io::Result<()> {
    if let Some(response) = last_word {
        stream.write_all(response.as_bytes()).await?;
    }
    stream.shutdown().await?;
    let mut unread = vec![0; 8192];
    while stream.read(&mut unread).await? > 0 {}
    Ok(())
}
