//! The routes, one file for each resource. Registering a handler here also puts it in the spec.

mod duels;
mod events;
mod games;
mod hats;
mod operations;
mod solver;

use std::sync::Arc;

use axum::{
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use serde::Serialize;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{
    App,
    call::Call,
    kind::Kind,
    snapshot::Snapshot,
    wire::{Problem, json},
};

type Answer = Result<Response, Problem>;

pub(super) fn api() -> OpenApiRouter<Arc<App>> {
    OpenApiRouter::new()
        .routes(routes!(games::create))
        .routes(routes!(games::read, games::delete))
        .routes(routes!(games::guess))
        .routes(routes!(games::feedback))
        .routes(routes!(games::candidates))
        .routes(routes!(games::undo))
        .routes(routes!(games::correct))
        .routes(routes!(games::hint))
        .routes(routes!(games::resign))
        .routes(routes!(games::review))
        .routes(routes!(events::game))
        .routes(routes!(duels::create))
        .routes(routes!(duels::read))
        .routes(routes!(duels::join))
        .routes(routes!(duels::guess))
        .routes(routes!(duels::resign))
        .routes(routes!(events::duel))
        .routes(routes!(solver::presets))
        .routes(routes!(solver::score))
        .routes(routes!(solver::solve))
        .routes(routes!(solver::review))
        .routes(routes!(solver::evaluate))
        .routes(routes!(solver::puzzle))
        .routes(routes!(hats::solutions))
        .routes(routes!(hats::explain))
        .routes(routes!(hats::ratios))
        .routes(routes!(operations::live))
        .routes(routes!(operations::ready))
        .routes(routes!(operations::metrics))
}

/// A response that shows one version of a game or a duel.
fn versioned(snapshot: &Snapshot, view: &impl Serialize) -> Response {
    with_version(snapshot, json(view))
}

fn with_version(snapshot: &Snapshot, mut response: Response) -> Response {
    let tag = HeaderValue::try_from(format!("\"{}\"", snapshot.version()));
    let headers = response.headers_mut();
    headers.insert(header::ETAG, tag.expect("a number is plain text"));
    headers.insert(
        header::CACHE_CONTROL,
        HeaderValue::from_static("private, no-cache"),
    );
    response
}

/// [`versioned`], or 304 for a caller who has that version.
fn unless_seen(call: &Call, snapshot: &Snapshot, view: &impl Serialize) -> Response {
    if call.has_seen(snapshot.version()) {
        return with_version(snapshot, StatusCode::NOT_MODIFIED.into_response());
    }
    versioned(snapshot, view)
}

fn created<K: Kind>(snapshot: &Snapshot, view: &impl Serialize) -> Response {
    let location = [(header::LOCATION, format!("/{}s/{}", K::NAME, snapshot.id))];
    (StatusCode::CREATED, location, versioned(snapshot, view)).into_response()
}
