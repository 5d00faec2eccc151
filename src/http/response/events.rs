//! Server-sent events: a game, a duel or a room now, and after each change.

use std::{convert::Infallible, marker::PhantomData, time::Duration};

use axum::{
    http::header,
    response::{IntoResponse, Response, Sse, sse::Event},
};
use futures_util::{StreamExt, stream};
use uuid::Uuid;

use super::{Json, NO_STORE};
use crate::{
    http::{App, wire::Problem},
    service::{Caller, Follower, Kind, Update},
};

/// The longest silence, well within the idle limits of common proxies.
const KEEP_ALIVE: Duration = Duration::from_secs(15);

/// JSON allows these in a string, but some clients take them for the end of a line.
const LINE_BREAKS: [(char, &str); 3] = [
    ('\u{85}', r"\u0085"),
    ('\u{2028}', r"\u2028"),
    ('\u{2029}', r"\u2029"),
];

/// An answer that goes on: a stream of events, each a view of type `V`.
pub(crate) struct Events<V> {
    response: Response,
    view: PhantomData<fn(V)>,
}

impl<V> Events<V> {
    /// Follows a record, as `view` shows it.
    pub(crate) async fn follow<K: Kind>(
        app: &App,
        caller: Caller,
        id: Uuid,
        view: fn(&Caller, &mut Follower<K>) -> Result<Json<V>, Problem>,
    ) -> Result<Self, Problem>
    where
        V: 'static,
    {
        let full = |_| Problem::streams_full();
        let slot = app.streams.clone().try_acquire_owned().map_err(full)?;
        let mut follower = app.service.follow(&caller, id).await?;
        let render = move |follower: &mut Follower<K>| {
            event(follower.latest.version(), view(&caller, follower)?)
        };
        let first = render(&mut follower)?;

        let later = stream::unfold(Some((follower, render, slot)), async |state| {
            let (mut follower, render, slot) = state?;
            let event = match follower.next(KEEP_ALIVE).await {
                Update::Changed => render(&mut follower).ok()?,
                Update::Unchanged => Event::default().comment(""),
                Update::Gone => return Some((Event::default().event("gone").data("{}"), None)),
            };
            Some((event, Some((follower, render, slot))))
        });
        let later = later.take_until(app.stopping.clone().cancelled_owned());
        let events = stream::iter([first]).chain(later).map(Ok::<_, Infallible>);
        // The first header keeps nginx from holding events back.
        let headers = (
            [("x-accel-buffering", "no")],
            [(header::CACHE_CONTROL, NO_STORE)],
        );
        Ok(Self {
            response: (headers, Sse::new(events)).into_response(),
            view: PhantomData,
        })
    }
}

impl<V> IntoResponse for Events<V> {
    fn into_response(self) -> Response {
        self.response
    }
}

fn event<V>(version: u64, view: Json<V>) -> Result<Event, Problem> {
    let escape = |json: String, (letter, escaped)| json.replace(letter, escaped);
    let json = LINE_BREAKS.into_iter().fold(view.into_text()?, escape);
    Ok(Event::default().id(version.to_string()).data(json))
}
