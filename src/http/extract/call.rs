//! The service, and the caller for whom a handler uses it.

use std::sync::Arc;

use axum::{
    extract::FromRequestParts,
    http::{HeaderName, header, request::Parts},
};
use serde_json::Value;
use sha2::{Digest, Sha256};
use utoipa::IntoParams;

use super::{Host, Payload, api_keys::bearer, conditions::versions, payload::client};
use crate::{
    game::Pass,
    http::{
        App,
        wire::{Problem, from_json},
    },
    service::{Caller, Client, RetryKey, Service},
};

const IDEMPOTENCY_KEY: HeaderName = HeaderName::from_static("idempotency-key");

/// For a route of games, duels or rooms. Extracting it reads the body, so it comes first in a handler,
/// after any `Host`: a body that is too large or too slow is refused before the rest is looked at.
pub(crate) struct Call(pub(crate) Arc<Service>, pub(crate) Caller);

impl FromRequestParts<Arc<App>> for Call {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Problem> {
        let payload = Payload::from_request_parts(parts, app).await?;
        let caller = Caller {
            client: client(parts)?.clone(),
            host: parts.extensions.get().and_then(Host::name),
            token: bearer(&parts.headers).map(Pass::of),
            expected: versions(&parts.headers, header::IF_MATCH),
            excluded: versions(&parts.headers, header::IF_NONE_MATCH),
            retry_key: retry_key(parts, &payload)?,
        };
        Ok(Self(app.service.clone(), caller))
    }
}

/// [`Call`] for a route that only asks the solver, and needs to know only whom to charge.
pub(crate) struct Ask(pub(crate) Arc<Service>, pub(crate) Client);

impl FromRequestParts<Arc<App>> for Ask {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Problem> {
        Payload::from_request_parts(parts, app).await?;
        Ok(Self(app.service.clone(), client(parts)?.clone()))
    }
}

#[derive(IntoParams)]
#[into_params(names("Idempotency-Key"), parameter_in = Header)]
#[allow(dead_code, reason = "it only describes the header")]
pub(crate) struct IdempotencyKey(
    /// Makes the request safe to send again for 24 hours. Use a random UUID: creating and joining need at least 20 characters.
    #[param(required = false)]
    String,
);

fn retry_key(request: &Parts, payload: &Payload) -> Result<Option<RetryKey>, Problem> {
    let key = request.headers.get(IDEMPOTENCY_KEY);
    let Some(key) = key.filter(|_| !request.method.is_safe()) else {
        return Ok(None);
    };
    // The same JSON is the same request, however it is spaced or ordered.
    let digest = Sha256::digest(from_json::<Value>(payload.bytes())?.to_string());
    let token = bearer(&request.headers).unwrap_or_default();
    Ok(Some(RetryKey {
        // One that is not ASCII reads as empty, and is refused.
        key: key.to_str().unwrap_or_default().trim_matches('"').into(),
        // Stored receipts are found by this text. Neither part can hold a line break.
        operation: format!("{}\n{token}", request.uri.path()),
        input: std::array::from_fn(|byte| digest[byte]),
    }))
}
