//! What happens around every request: its id, its key, the rate limit, panics, the language of a
//! problem, metrics and the log.
//!
//! One function does it all, because each layer of middleware costs a few percent of a move.

use std::{net::SocketAddr, panic::AssertUnwindSafe, sync::Arc, time::Instant};

use axum::{
    extract::{MatchedPath, Request, State},
    http::{HeaderName, HeaderValue},
    middleware::Next,
    response::{IntoResponse, Response},
};
use futures_util::FutureExt;

use super::{Host, payload::SharedBody};
use crate::{
    hex::Hex,
    http::{
        App,
        metrics::Labels,
        wire::{AcceptLanguage, Problem, write_problem},
    },
};

pub(in crate::http) const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");

pub(in crate::http) async fn gate(
    State(app): State<Arc<App>>,
    mut request: Request,
    next: Next,
) -> Response {
    let started = Instant::now();
    let id = request_id(&request);
    let languages = AcceptLanguage::of(request.headers());
    let mut labels = Labels::new(request.method(), request.extensions().get::<MatchedPath>());
    // Kept to the end, so that a large body counts as one until its request is answered.
    let _body = SharedBody::install(&mut request);

    let mut response = match admit(&app, &mut request) {
        Ok(()) => match AssertUnwindSafe(next.run(request)).catch_unwind().await {
            Ok(response) => response,
            Err(_) => Problem::internal("a handler panicked").into_response(),
        },
        Err(problem) => problem.into_response(),
    };
    write_problem(&mut response, &languages);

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

fn admit(app: &App, request: &mut Request) -> Result<(), Problem> {
    let peer = request
        .extensions()
        .get::<SocketAddr>()
        .ok_or_else(|| Problem::internal("no peer"))?;
    let client = match app.keys.holder(request.headers()) {
        Some(name) => {
            request.extensions_mut().insert(Host(Some(name.clone())));
            app.clients.holding(name)
        }
        None => app.clients.behind(peer.ip(), request.headers()),
    };
    // A probe must not fail because it shares an address with a busy caller.
    if !matches!(request.uri().path(), "/livez" | "/readyz") {
        client.admit_request()?;
    }
    request.extensions_mut().insert(client);
    Ok(())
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
        .unwrap_or_else(|| {
            HeaderValue::try_from(Hex::<8>(rand::random()).to_string()).expect("hex is plain text")
        })
}
