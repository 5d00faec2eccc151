//! API keys, and the callers who hold one.

use std::sync::Arc;

use axum::{
    extract::{FromRequestParts, Request},
    http::{HeaderMap, HeaderName, header, request::Parts},
};

use super::Payload;
use crate::{
    game::Pass,
    http::{App, wire::Problem},
};

pub(crate) const API_KEY: HeaderName = HeaderName::from_static("x-api-key");
const HEADER: &str = "X-API-Key";

const SHORTEST_KEY: usize = 16;
const LONGEST_NAME: usize = 64;

/// Each key's name and hash. With none, the server is open to all.
pub(crate) struct ApiKeys(Vec<(Arc<str>, Pass)>);

/// It gives the entry's place and none of its text, of which any part might be a key.
#[derive(Debug, thiserror::Error)]
pub(crate) enum InvalidKey {
    #[error("entry {0} is not NAME:KEY")]
    NotAPair(usize),
    #[error("the name in entry {0} must have 1 to {LONGEST_NAME} visible ASCII characters")]
    Name(usize),
    #[error(
        "the key in entry {0} must have at least {SHORTEST_KEY} visible ASCII characters; make one with `openssl rand -hex 24`"
    )]
    Key(usize),
    #[error("the key in entry {0} is in an earlier entry too")]
    Repeated(usize),
}

impl ApiKeys {
    /// Reads entries of the form `NAME:KEY`.
    pub(crate) fn read(entries: &[String]) -> Result<Self, InvalidKey> {
        let is_visible = |text: &str| text.bytes().all(|byte| byte.is_ascii_graphic());
        let mut keys = Self(Vec::new());
        for (place, entry) in (1..).zip(entries) {
            let (name, key) = entry
                .trim()
                .split_once(':')
                .ok_or(InvalidKey::NotAPair(place))?;
            if !(1..=LONGEST_NAME).contains(&name.len()) || !is_visible(name) {
                return Err(InvalidKey::Name(place));
            } else if key.len() < SHORTEST_KEY || !is_visible(key) {
                return Err(InvalidKey::Key(place));
            } else if keys.name_of(key).is_some() {
                return Err(InvalidKey::Repeated(place));
            }
            keys.0.push((name.into(), Pass::of(key)));
        }
        Ok(keys)
    }

    /// The name of the key that a request brings, if it brings one of these.
    pub(crate) fn holder(&self, request: &Request) -> Option<&Arc<str>> {
        if self.0.is_empty() {
            return None;
        }
        self.name_of(match request.headers().get(API_KEY) {
            Some(key) => key.to_str().ok()?,
            // Prometheus sends its key as a bearer token. Anywhere else, that is a duel's token.
            None => bearer(request.headers()).filter(|_| request.uri().path() == "/metrics")?,
        })
    }

    /// Hashes are compared, each in constant time, so the time taken tells nothing of any key.
    fn name_of(&self, key: &str) -> Option<&Arc<str>> {
        let offered = Pass::of(key);
        let fitting = self.0.iter().find(|(_, key)| key.admits(offered));
        fitting.map(|(name, _)| name)
    }
}

/// A caller who may create, delete and use the solver: one with a key, or anyone on an open server.
///
/// A handler that takes it, as its first argument, refuses everyone else, whatever they send.
#[derive(Clone)]
pub(crate) struct Host(pub(crate) Option<Arc<str>>);

impl Host {
    /// The name of its key. `None` on an open server.
    pub(crate) fn name(&self) -> Option<Arc<str>> {
        self.0.clone()
    }
}

impl FromRequestParts<Arc<App>> for Host {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Problem> {
        let refusal = match parts.extensions.get::<Self>() {
            Some(host) => return Ok(host.clone()),
            None if app.keys.0.is_empty() => return Ok(Self(None)),
            None if parts.headers.contains_key(API_KEY) => Problem::unknown_api_key(),
            None => Problem::missing_api_key(),
        };
        // A body left unread would end the connection, and fail the caller's next request on it.
        let _ = Payload::from_request_parts(parts, app).await;
        Err(refusal.at(HEADER))
    }
}

/// The token, if the scheme is `Bearer`. Any other is meant for a proxy in front of the server.
pub(super) fn bearer(headers: &HeaderMap) -> Option<&str> {
    let authorization = headers.get(header::AUTHORIZATION)?.to_str().ok()?;
    let (scheme, token) = authorization.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}
