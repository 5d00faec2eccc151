//! Following a game or a duel with server-sent events.
//!
//! A stream keeps no queue. It waits until the store signals that the record may have changed, reads
//! it, and sends it if it is new. A slow reader therefore skips versions and costs nothing, and a
//! lost signal only delays an event.

use std::{convert::Infallible, marker::PhantomData, sync::Arc, time::Duration};

use axum::response::{IntoResponse, Response, Sse, sse::Event};
use futures_util::stream;
use jiff::Timestamp;
use tokio::{sync::OwnedSemaphorePermit, time::timeout};
use uuid::Uuid;

use super::{App, answer::Json, call::Call, kind::Kind, snapshot::Snapshot, wire::Problem};
use crate::store::Watch;

/// The longest silence, well within the idle limits of common proxies.
const KEEP_ALIVE: Duration = Duration::from_secs(15);

/// How soon a stream reads again when the store is unavailable.
const RETRY: Duration = Duration::from_secs(1);

/// An answer that goes on: a stream of events, each a view of type `V`.
pub(super) struct Events<V> {
    response: Response,
    view: PhantomData<fn(V)>,
}

impl<V> IntoResponse for Events<V> {
    fn into_response(self) -> Response {
        self.response
    }
}

/// Sends the record as `view` shows it: now, and after each change.
pub(super) async fn follow<K: Kind, V>(
    call: Call,
    id: Uuid,
    view: impl Fn(&Snapshot) -> Result<Json<V>, Problem> + Send + 'static,
) -> Result<Events<V>, Problem> {
    let render = move |snapshot: &Snapshot| -> Result<Event, Problem> {
        let event = Event::default().id(snapshot.version().to_string());
        Ok(event.data(view(snapshot)?.into_text()?))
    };
    let app = call.app.clone();
    let full = |_| Problem::streams_full();
    let _slot = app.streams.clone().try_acquire_owned().map_err(full)?;
    // Watching starts before the first read, so that no change can fall between them.
    let watch = app.store.watch(id);
    let snapshot = call.read::<K>(id).await?;
    let first = render(&snapshot)?;

    let follower = Follower {
        app,
        watch,
        snapshot,
        render,
        unsent: Some(first),
        behind: false,
        _slot,
    };
    let events = stream::unfold(Some(follower), async |follower| {
        let mut follower = follower?;
        let stopping = follower.app.stopping.clone();
        Some(match stopping.run_until_cancelled(follower.next()).await? {
            Some(event) => (Ok::<_, Infallible>(event), Some(follower)),
            None => (Ok(Event::default().event("gone").data("{}")), None),
        })
    });
    // The header keeps nginx from holding events back.
    let response = ([("x-accel-buffering", "no")], Sse::new(events)).into_response();
    Ok(Events {
        response,
        view: PhantomData,
    })
}

struct Follower<F> {
    app: Arc<App>,
    watch: Watch,
    /// The version last sent.
    snapshot: Snapshot,
    render: F,
    unsent: Option<Event>,
    /// Whether the last read failed, or found a duel overdue because the store takes no writes.
    behind: bool,
    _slot: OwnedSemaphorePermit,
}

impl<F: Fn(&Snapshot) -> Result<Event, Problem>> Follower<F> {
    /// A new state, or a keep-alive. `None` once the record is gone.
    async fn next(&mut self) -> Option<Event> {
        if let Some(event) = self.unsent.take() {
            return Some(event);
        }
        // The store gives no signal when a deadline passes or a record expires, so wake for those.
        let record = &self.snapshot.record;
        let deadline = record
            .timer()
            .map_or(Timestamp::MAX, |timer| timer.deadline);
        let due = Timestamp::now().duration_until(deadline.min(record.stamp().expires_at));
        let wait = Duration::try_from(due).unwrap_or_default().min(KEEP_ALIVE);
        let _ = timeout(if self.behind { RETRY } else { wait }, self.watch.changed()).await;

        let keep_alive = Event::default().comment("");
        let was_overdue = deadline <= Timestamp::now();
        let read = self.app.read(self.snapshot.id).await;
        self.behind = read.is_err();
        match read {
            Ok(None) => None,
            Ok(Some(record)) if record.stamp().version == self.snapshot.version() => {
                self.behind = was_overdue;
                Some(keep_alive)
            }
            Ok(Some(record)) => {
                self.snapshot.record = record;
                (self.render)(&self.snapshot).ok()
            }
            Err(_) => Some(keep_alive),
        }
    }
}
