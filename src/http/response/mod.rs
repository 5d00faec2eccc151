//! What a handler returns. Each type names the view that it shows, and adds its own headers.

mod events;
mod versioned;

use std::marker::PhantomData;

use axum::{
    http::{HeaderValue, header},
    response::{IntoResponse, Response},
};
use serde::Serialize;

pub(crate) use self::{
    events::Events,
    versioned::{Conditional, Created, Tag, Versioned},
};
use super::wire::Problem;

/// The `Cache-Control` of an answer that may depend on who asks.
pub(crate) const NO_STORE: HeaderValue = HeaderValue::from_static("private, no-store");

/// A view of type `V`, already rendered as JSON.
///
/// A view borrows from a record that is gone when its handler returns, so it is rendered at once
/// and only its type is kept. As nothing stays borrowed, a `Json<GameView<'a>>` may be returned as
/// a `Json<GameView<'static>>`. The marker `fn(V)` tells the compiler so: it is contravariant.
pub(crate) struct Json<V> {
    bytes: Result<Vec<u8>, Problem>,
    view: PhantomData<fn(V)>,
}

impl<V: Serialize> Json<V> {
    pub(crate) fn new(view: &V) -> Self {
        // A game of ten turns fits.
        let mut bytes = Vec::with_capacity(2048);
        let written = serde_json::to_writer(&mut bytes, view);
        // The budget for answers counts a length, but a large buffer's spare half is resident too.
        if bytes.len() > 1 << 20 {
            bytes = bytes.as_slice().into();
        }
        Self {
            bytes: written.map(|()| bytes).map_err(Problem::internal),
            view: PhantomData,
        }
    }
}

impl<V> Json<V> {
    fn into_text(self) -> Result<String, Problem> {
        String::from_utf8(self.bytes?).map_err(Problem::internal)
    }
}

impl<V> IntoResponse for Json<V> {
    fn into_response(self) -> Response {
        let mut response = match self.bytes {
            Ok(bytes) => Response::new(bytes.into()),
            Err(problem) => return problem.into_response(),
        };
        let headers = response.headers_mut();
        // Room for the headers that are still to come.
        headers.reserve(12);
        headers.insert(
            header::CONTENT_TYPE,
            HeaderValue::from_static("application/json"),
        );
        response
    }
}

/// A view that changes with more than one record, so that no version names it and no cache may keep it.
pub(crate) struct Unstored<V>(pub(crate) Json<V>);

impl<V> IntoResponse for Unstored<V> {
    fn into_response(self) -> Response {
        ([(header::CACHE_CONTROL, NO_STORE)], self.0).into_response()
    }
}

/// A view that follows from its URL alone, so that any cache may keep it.
pub(crate) struct Immutable<V>(pub(crate) Json<V>);

impl<V> IntoResponse for Immutable<V> {
    fn into_response(self) -> Response {
        let caching = [(header::CACHE_CONTROL, "public, max-age=86400, immutable")];
        (caching, self.0).into_response()
    }
}
