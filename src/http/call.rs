//! What a handler needs in order to act for its caller.

use std::sync::Arc;

use axum::{
    extract::FromRequestParts,
    http::{Uri, request::Parts},
};

use super::{
    App,
    etag::{IfMatch, IfNoneMatch},
    guard::{Client, Payload},
    headers::{Authorization, IdempotencyKey},
    wire::Problem,
};

/// The service, the client to charge, and the conditions that the request puts on a change.
///
/// Its methods for games and duels are in [`change`](super::change), and those for the solver in
/// [`compute`](super::compute). Extracting it reads the body, so it comes first in a handler,
/// after any `Host`: a body that is too large or too slow is refused before the rest is looked at.
pub(super) struct Call {
    pub(super) app: Arc<App>,
    pub(super) client: Client,
    pub(super) if_match: IfMatch,
    pub(super) if_none_match: IfNoneMatch,
    pub(super) idempotency_key: IdempotencyKey,
    /// With `payload`, what tells a retry from another request with the same key.
    pub(super) uri: Uri,
    pub(super) payload: Payload,
    authorization: Authorization,
}

impl Call {
    /// The token of an `Authorization: Bearer` header.
    pub(super) fn token(&self) -> Option<&str> {
        self.authorization.bearer()
    }
}

impl FromRequestParts<Arc<App>> for Call {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Problem> {
        let payload = Payload::from_request_parts(parts, app).await?;
        Ok(Self {
            app: app.clone(),
            client: Client::of(parts)?.clone(),
            if_match: IfMatch::of(&parts.headers),
            if_none_match: IfNoneMatch::of(&parts.headers),
            idempotency_key: IdempotencyKey::of(&parts.headers),
            uri: parts.uri.clone(),
            payload,
            authorization: Authorization::of(&parts.headers),
        })
    }
}
