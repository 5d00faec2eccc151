//! Server-sent events.
//!
//! A stream keeps no queue. It waits for a hint, reads the record, and sends that if it is new. A
//! slow reader therefore skips versions and costs nothing, and a lost hint only delays an event.

use std::{convert::Infallible, sync::Arc, time::Duration};

use axum::response::{IntoResponse, Sse, sse::Event};
use futures_util::stream;
use jiff::Timestamp;
use serde::Serialize;
use tokio::{sync::OwnedSemaphorePermit, time::timeout};

use super::{Answer, duels, games};
use crate::{
    game::{Duel, Game, Pass},
    http::{
        App,
        call::Call,
        kind::Kind,
        snapshot::Snapshot,
        wire::{Problem, ProblemCode},
    },
    store::Watch,
};

/// The longest silence, well within the idle limits of common proxies.
const KEEP_ALIVE: Duration = Duration::from_secs(15);

/// How soon a stream reads again when the store is unavailable.
const RETRY: Duration = Duration::from_secs(1);

/// Follow a game
///
/// Each unnamed event's `data` is the whole game and its `id` the version: first as it is now, then
/// after each change. A slow reader skips versions. A `gone` event, on deletion or expiry, ends it.
#[utoipa::path(get, path = "/games/{id}/events", operation_id = "followGame", responses(
    (status = 200, body = String, content_type = "text/event-stream", description = "Server-sent events"),
))]
pub(super) async fn game(call: Call) -> Answer {
    follow::<Game>(call, |snapshot| state(snapshot, &games::view(snapshot)?)).await
}

/// Follow a duel
///
/// As for a game. Without a token, the events hold what a spectator may see.
#[utoipa::path(get, path = "/duels/{id}/events", operation_id = "followDuel", security((), ("token" = [])), responses(
    (status = 200, body = String, content_type = "text/event-stream", description = "Server-sent events"),
    (status = 401, description = "`invalid_token`"),
))]
pub(super) async fn duel(call: Call) -> Answer {
    let token = call.token().map(Pass::of);
    follow::<Duel>(call, move |snapshot| {
        state(snapshot, &duels::view(snapshot, token)?)
    })
    .await
}

fn state(snapshot: &Snapshot, view: &impl Serialize) -> Result<Event, Problem> {
    let event = Event::default().id(snapshot.version().to_string());
    Ok(event.data(serde_json::to_string(view).map_err(Problem::internal)?))
}

async fn follow<K: Kind>(
    call: Call,
    render: impl Fn(&Snapshot) -> Result<Event, Problem> + Send + 'static,
) -> Answer {
    let app = call.app.clone();
    let full = |_| {
        ProblemCode::Busy.because("the server has all the event streams it can take; poll instead")
    };
    let _slot = app.streams.clone().try_acquire_owned().map_err(full)?;
    // Watching starts before the first read, so that no change can fall between them.
    let watch = app.store.watch(call.id()?);
    let snapshot = call.read::<K>().await?;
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
    Ok(([("x-accel-buffering", "no")], Sse::new(events)).into_response())
}

struct Follower<F> {
    app: Arc<App>,
    watch: Watch,
    /// The version last sent.
    snapshot: Snapshot,
    render: F,
    unsent: Option<Event>,
    /// Whether the last read failed, so that a hint may have gone unanswered.
    behind: bool,
    _slot: OwnedSemaphorePermit,
}

impl<F: Fn(&Snapshot) -> Result<Event, Problem>> Follower<F> {
    /// A new state, or a keep-alive. `None` once the record is gone.
    async fn next(&mut self) -> Option<Event> {
        if let Some(event) = self.unsent.take() {
            return Some(event);
        }
        // Time alone can end a duel or a game, and nothing hints at that.
        let record = &self.snapshot.record;
        let deadline = record
            .duel()
            .and_then(|duel| duel.deadline)
            .unwrap_or(Timestamp::MAX);
        let due = Timestamp::now().duration_until(deadline.min(record.stamp().expires_at));
        let wait = Duration::try_from(due).unwrap_or_default().min(KEEP_ALIVE);
        let _ = timeout(if self.behind { RETRY } else { wait }, self.watch.changed()).await;

        let keep_alive = Event::default().comment("");
        let read = self.app.read(self.snapshot.id).await;
        self.behind = read.is_err();
        match read {
            Ok(None) => None,
            Ok(Some(record)) if record.stamp().version == self.snapshot.version() => {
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
