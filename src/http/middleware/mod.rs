//! What happens around every request: its id, its key, the rate limit, panics, the budget for
//! answers, the language of a problem, metrics and the log.
//!
//! One function does it all, because each layer of middleware costs a few percent of a move.

mod clients;
mod metrics;
mod path_prefix;
mod peer;
mod unread_answers;

use std::{
    panic::AssertUnwindSafe,
    sync::{Arc, atomic::Ordering::Relaxed},
    time::Instant,
};

use axum::{
    extract::{MatchedPath, Request, State},
    http::{HeaderName, HeaderValue, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use futures_util::FutureExt;

pub(crate) use self::{clients::Clients, metrics::Metrics, peer::Peer, unread_answers::Answers};
use self::{metrics::Labels, path_prefix::Prefix, unread_answers::Reader};
use super::{
    App,
    extract::{Host, SharedBody},
    wire::{AcceptLanguage, Problem, write_problem},
};
use crate::service::Identity;

pub(crate) const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");

pub(crate) async fn gate(
    State(app): State<Arc<App>>,
    mut request: Request,
    next: Next,
) -> Response {
    let started = Instant::now();
    let id = request_id(&request);
    let languages = AcceptLanguage::of(request.headers());
    let prefix = Prefix::of(request.headers());
    let mut labels = Labels::new(request.method(), request.extensions().get::<MatchedPath>());
    // Kept to the end, so that a large body counts as one until its request is answered.
    let body = SharedBody::install(&mut request);

    let mut response = match admit(&app, &mut request) {
        Ok(reader) => match AssertUnwindSafe(next.run(request)).catch_unwind().await {
            Ok(response) if Answers::is_small(&response) => response,
            Ok(response) => Box::pin(app.answers.count(response, reader))
                .await
                .into_response(),
            Err(_) => Problem::internal("a handler panicked").into_response(),
        },
        Err(problem) => problem.into_response(),
    };
    write_problem(&mut response, &languages);
    if let Some(prefix) = prefix {
        prefix.apply(response.headers_mut());
    }
    // A caller who is not told that the connection will close may send its next request on it.
    if app.leaving.load(Relaxed) || !body.skip_rest().await {
        let close = HeaderValue::from_static("close");
        response.headers_mut().insert(header::CONNECTION, close);
    }

    let took = started.elapsed();
    labels.status = response.status().as_u16();
    // The route is logged, never the path, which holds the id that is the key to a game.
    macro_rules! log {
        ($level:ident) => {
            tracing::$level!(
                request_id = id.to_str().unwrap_or_default(),
                method = labels.method,
                route = labels.route.as_str(),
                status = labels.status,
                micros = took.as_micros() as u64,
                "request"
            )
        };
    }
    if labels.status == 500 {
        log!(error)
    } else {
        log!(debug)
    }
    app.metrics.observe(&labels, took);
    response.headers_mut().insert(REQUEST_ID, id);
    response
}

fn admit(app: &App, request: &mut Request) -> Result<Reader, Problem> {
    let peer = request.extensions_mut().remove::<Arc<Peer>>();
    let peer = peer.ok_or_else(|| Problem::internal("no peer"))?;
    if let Some(refusal) = &peer.refusal {
        return Err(refusal.clone());
    }
    let client = match app.keys.holder(request) {
        Some(name) => {
            request.extensions_mut().insert(Host(Some(name.clone())));
            app.clients.quotas.client(Identity::KeyName(name.clone()))
        }
        None => app.clients.behind(peer.address, request.headers()),
    };
    // A probe must not fail because it shares an address with a busy caller.
    if !matches!(request.uri().path(), "/livez" | "/readyz") {
        app.clients.check_proxy(peer.address, request.headers());
        client.admit_request()?;
    }
    request.extensions_mut().insert(client.clone());
    Ok(Reader { client, peer })
}

/// The caller's own id if it is fit for a log, or else a new one.
fn request_id(request: &Request) -> HeaderValue {
    let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_.:".contains(byte);
    let is_fit =
        |id: &&HeaderValue| (1..=64).contains(&id.len()) && id.as_bytes().iter().all(is_plain);
    request
        .headers()
        .get(REQUEST_ID)
        .filter(is_fit)
        .cloned()
        .unwrap_or_else(|| HeaderValue::try_from(new_request_id()).expect("hex is plain text"))
}

pub(crate) fn new_request_id() -> String {
    const_hex::encode(rand::random::<[u8; 8]>())
}
