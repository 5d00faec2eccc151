//! A request's body, read within the limits on its size and its time.

use std::{
    mem,
    sync::{Arc, OnceLock},
    time::Duration,
};

use axum::{
    body::{Body, HttpBody},
    extract::{FromRequestParts, Request},
    http::request::Parts,
};
use http_body_util::BodyExt;
use parking_lot::Mutex;
use tokio::{sync::OwnedSemaphorePermit, time::timeout};

use crate::{
    http::{App, wire::Problem},
    service::Client,
};

/// A body larger than this takes one of the [`LARGE_BODIES`] slots until its request is answered,
/// so that many connections cannot each hold the largest body allowed.
const SMALL_BODY: usize = 2048;
pub(crate) const LARGE_BODIES: u32 = 64;

/// How long an answer waits for a body that it does not need.
const SKIP_TIME: Duration = Duration::from_millis(50);

/// A request's body, from the gate until the answer.
///
/// axum hands the body to one extractor only, a handler's last. Here two need it, one to parse it
/// and one to recognise a retry, and its slots have to outlive both. So the gate moves the body into
/// the request's extensions, where the first extractor to ask for a [`Payload`] reads it for all.
pub(crate) struct SharedBody {
    /// `None` once someone has begun to read it.
    unread: Mutex<Option<Body>>,
    received: OnceLock<Received>,
}

impl SharedBody {
    /// Any slots that the body takes are held for as long as the returned handle.
    pub(crate) fn install(request: &mut Request) -> Arc<Self> {
        let shared = Arc::new(Self {
            unread: Mutex::new(Some(mem::take(request.body_mut()))),
            received: OnceLock::new(),
        });
        request.extensions_mut().insert(shared.clone());
        shared
    }

    /// Reads a small body that nobody has asked for. Says whether all of the body has now been read,
    /// without which the connection cannot take another request.
    pub(crate) async fn skip_rest(&self) -> bool {
        let Some(body) = self.unread.lock().take() else {
            return self.received.get().is_some();
        };
        match body.size_hint().exact() {
            Some(0) => true,
            Some(bytes) if bytes <= SMALL_BODY as u64 => {
                matches!(
                    Box::pin(timeout(SKIP_TIME, body.collect())).await,
                    Ok(Ok(_))
                )
            }
            _ => false,
        }
    }
}

struct Received {
    bytes: Vec<u8>,
    _slots: Option<Slots>,
}

/// The right to hold a large body.
struct Slots {
    _of_client: Option<OwnedSemaphorePermit>,
    _of_server: OwnedSemaphorePermit,
}

/// A body that has arrived whole.
pub(crate) struct Payload(Arc<SharedBody>);

impl Payload {
    pub(crate) fn bytes(&self) -> &[u8] {
        let received = self.0.received.get();
        &received.expect("extracting a payload reads it").bytes
    }
}

impl FromRequestParts<Arc<App>> for Payload {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Problem> {
        let shared = parts.extensions.get::<Arc<SharedBody>>();
        let shared = shared.ok_or_else(|| Problem::internal("no body"))?;
        if shared.received.get().is_none() {
            let body = shared.unread.lock().take().unwrap_or_default();
            let received = read_in_time(app, client(parts)?, body).await?;
            shared.received.get_or_init(|| received);
        }
        Ok(Self(shared.clone()))
    }
}

async fn read_in_time(app: &App, client: &Client, body: Body) -> Result<Received, Problem> {
    let seconds = app.settings.body_timeout;
    let late = |_| Problem::body_too_slow(seconds.into());
    let limit = Duration::from_secs(seconds.into());
    timeout(limit, read(app, client, body))
        .await
        .map_err(late)?
}

async fn read(app: &App, client: &Client, mut body: Body) -> Result<Received, Problem> {
    let most = app.settings.max_body;
    let (mut bytes, mut slots) = (Vec::new(), None);
    loop {
        // With what has only been announced, so that a body waits for its slots unread.
        let size = (bytes.len() as u64).saturating_add(body.size_hint().lower());
        if size > most as u64 {
            return Err(Problem::body_too_large(most));
        }
        if size > SMALL_BODY as u64 && slots.is_none() {
            let busy = |_| Problem::large_bodies_full();
            slots = Some(Slots {
                _of_client: client.large_body_slot().await,
                _of_server: app.large_bodies.clone().try_acquire_owned().map_err(busy)?,
            });
        }
        let Some(frame) = body.frame().await else {
            return Ok(Received {
                bytes,
                _slots: slots,
            });
        };
        let frame = frame.map_err(|_| Problem::body_cut_short())?;
        bytes.extend_from_slice(frame.data_ref().map_or(&[], |data| data));
    }
}

/// The client that the gate found behind a request.
pub(super) fn client(request: &Parts) -> Result<&Client, Problem> {
    let client = request.extensions.get();
    client.ok_or_else(|| Problem::internal("no client"))
}
