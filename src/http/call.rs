//! A request, read whole.

use std::{sync::Arc, time::Duration};

use axum::{
    body::{Body, HttpBody},
    extract::{FromRequest, FromRequestParts, RawPathParams, Request},
    http::{HeaderName, header, request::Parts},
};
use http_body_util::BodyExt;
use serde::de::DeserializeOwned;
use tokio::{sync::OwnedSemaphorePermit, time::timeout};
use uuid::Uuid;

use super::{
    App,
    guard::Client,
    wire::{self, Problem, ProblemCode, Query},
};

/// A body larger than this takes one of the [`LARGE_BODIES`] slots until its request is answered,
/// so that many connections cannot each hold the largest body allowed.
const SMALL_BODY: usize = 2048;
pub(super) const LARGE_BODIES: u32 = 64;

/// The client's and the server's.
type Slots = (Option<OwnedSemaphorePermit>, OwnedSemaphorePermit);

/// The one extractor of every API handler.
pub(super) struct Call {
    pub(super) app: Arc<App>,
    pub(super) client: Client,
    pub(super) parts: Parts,
    pub(super) bytes: Vec<u8>,
    params: Option<RawPathParams>,
    _large_body: Option<Slots>,
}

impl FromRequest<Arc<App>> for Call {
    type Rejection = Problem;

    async fn from_request(request: Request, app: &Arc<App>) -> Result<Self, Problem> {
        let (mut parts, body) = request.into_parts();
        let client = parts
            .extensions
            .remove()
            .ok_or_else(|| Problem::internal("no client"))?;
        let params = RawPathParams::from_request_parts(&mut parts, &())
            .await
            .ok();
        let seconds = app.settings.body_timeout;
        let late = |_| {
            ProblemCode::RequestTimeout.because(format_args!(
                "the body took more than {seconds} s to arrive"
            ))
        };
        let (bytes, _large_body) = timeout(
            Duration::from_secs(seconds.into()),
            read(app, &client, body),
        )
        .await
        .map_err(late)??;
        Ok(Self {
            app: app.clone(),
            client,
            parts,
            bytes,
            params,
            _large_body,
        })
    }
}

async fn read(
    app: &App,
    client: &Client,
    mut body: Body,
) -> Result<(Vec<u8>, Option<Slots>), Problem> {
    let most = app.settings.max_body;
    let (mut bytes, mut slot) = (Vec::new(), None);
    loop {
        if (bytes.len() as u64).saturating_add(body.size_hint().lower()) > most as u64 {
            return Err(ProblemCode::BodyTooLarge
                .because(format_args!("a body may have at most {most} bytes")));
        }
        if bytes.len() > SMALL_BODY && slot.is_none() {
            let busy =
                |_| ProblemCode::Busy.because("too many large requests are in progress; try again");
            slot = Some((
                client.large_body_slot().await,
                app.large_bodies.clone().try_acquire_owned().map_err(busy)?,
            ));
        }
        let Some(frame) = body.frame().await else {
            return Ok((bytes, slot));
        };
        let frame =
            frame.map_err(|_| ProblemCode::MalformedJson.because("the body was cut short"))?;
        bytes.extend_from_slice(frame.data_ref().map_or(&[], |data| data));
    }
}

impl Call {
    pub(super) fn body<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        wire::from_json(&self.bytes)
    }

    pub(super) fn query(&self) -> Query<'_> {
        Query(self.parts.uri.query().unwrap_or_default())
    }

    pub(super) fn param(&self, name: &str) -> &str {
        let mut params = self.params.iter().flatten();
        params
            .find(|&(key, _)| key == name)
            .map_or("", |(_, value)| value)
    }

    pub(super) fn id(&self) -> Result<Uuid, Problem> {
        let not_an_id = |_| {
            ProblemCode::NotFound
                .because("that is not an id; use the UUID that creating the game returned")
        };
        self.param("id").trim().parse().map_err(not_an_id)
    }

    /// The token of an `Authorization: Bearer` header.
    pub(super) fn token(&self) -> Option<&str> {
        let value = self
            .parts
            .headers
            .get(header::AUTHORIZATION)?
            .to_str()
            .unwrap_or_default();
        let (scheme, token) = value.split_once(' ')?;
        // Another scheme is meant for a proxy in front of the server.
        scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
    }

    /// Whether `If-Match`, if there is one, names `version`.
    pub(super) fn may_change(&self, version: u64) -> bool {
        self.names(header::IF_MATCH, version, |tag| tag)
            .unwrap_or(true)
    }

    /// Whether `If-None-Match` names `version`. Unlike `If-Match`, it may do so with a weak tag.
    pub(super) fn has_seen(&self, version: u64) -> bool {
        self.names(header::IF_NONE_MATCH, version, |tag| {
            tag.trim_start_matches("W/")
        })
        .unwrap_or(false)
    }

    fn names(&self, header: HeaderName, version: u64, strip: fn(&str) -> &str) -> Option<bool> {
        let mut values = self.parts.headers.get_all(header).into_iter().peekable();
        values.peek()?;
        let mut tags = values.flat_map(|value| value.to_str().unwrap_or_default().split(','));
        Some(tags.any(|tag| {
            tag.trim() == "*" || strip(tag.trim()).trim_matches('"').parse() == Ok(version)
        }))
    }
}
