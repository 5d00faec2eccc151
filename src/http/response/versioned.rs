//! Answers that show one version of a game, a duel or a room, with their `ETag` and what caches may do.

use axum::{
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use serde::Serialize;
use uuid::Uuid;

use super::{Json, NO_STORE};
use crate::{
    game::{Duel, Room},
    http::extract::{API_KEY, IfNoneMatch},
    service::{Kind, Snapshot},
};

/// Which view of which version an answer shows. Two views at one URL never have the same tag.
#[derive(Clone, Copy)]
pub(crate) struct Tag(u64, View);

#[derive(Clone, Copy)]
enum View {
    Anyones,
    /// Of a room, whose `seconds_left` a cache would leave as it was.
    Timed,
    /// Of a duel, by this side or by a spectator.
    Side(Option<usize>),
    /// Of this game or room, by a name that others have too: earlier, or under other API keys.
    Named(Uuid),
}

impl Tag {
    /// For a view that is the same for everyone who has the URL.
    pub(crate) fn of<K: Kind>(snapshot: &Snapshot<K>) -> Self {
        Self(snapshot.version(), View::Anyones)
    }

    pub(crate) fn of_side(duel: &Snapshot<Duel>, side: Option<usize>) -> Self {
        Self(duel.version(), View::Side(side))
    }

    pub(crate) fn of_room(room: &Snapshot<Room>) -> Self {
        Self(room.version(), View::Timed)
    }

    pub(crate) fn of_named<K: Kind>(found: &Snapshot<K>) -> Self {
        Self(found.version(), View::Named(found.id))
    }

    fn text(self) -> String {
        match self {
            Self(version, View::Anyones | View::Timed) => format!("\"{version}\""),
            Self(version, View::Side(None)) => format!("\"{version}/spectator\""),
            Self(version, View::Side(Some(side))) => format!("\"{version}/side{side}\""),
            Self(version, View::Named(id)) => format!("\"{version}/{}\"", id.simple()),
        }
    }

    /// No cache may store a view that depends on who asks.
    fn mark(self, mut response: Response) -> Response {
        let headers = response.headers_mut();
        let etag = HeaderValue::try_from(self.text()).expect("a tag is plain text");
        headers.insert(header::ETAG, etag);
        let (caching, vary) = match self.1 {
            View::Anyones => (HeaderValue::from_static("private, no-cache"), None),
            View::Timed => (NO_STORE, None),
            View::Side(_) => (NO_STORE, Some(header::AUTHORIZATION)),
            View::Named(_) => (NO_STORE, Some(API_KEY)),
        };
        headers.insert(header::CACHE_CONTROL, caching);
        if let Some(name) = vary {
            headers.append(header::VARY, name.into());
        }
        response
    }
}

/// A view of type `V`, with its tag.
pub(crate) struct Versioned<V> {
    tag: Tag,
    json: Json<V>,
}

impl<V: Serialize> Versioned<V> {
    pub(crate) fn new(tag: Tag, view: &V) -> Self {
        let json = Json::new(view);
        Self { tag, json }
    }
}

impl<V> IntoResponse for Versioned<V> {
    fn into_response(self) -> Response {
        self.tag.mark(self.json.into_response())
    }
}

/// [`Versioned`], or 304 for a caller who has that very view already.
pub(crate) enum Conditional<V> {
    Modified(Versioned<V>),
    NotModified(Tag),
}

impl<V: Serialize> Conditional<V> {
    pub(crate) fn new(cached: &IfNoneMatch, tag: Tag, view: &V) -> Self {
        if cached.has(&tag.text()) {
            Self::NotModified(tag)
        } else {
            Self::Modified(Versioned::new(tag, view))
        }
    }
}

impl<V> IntoResponse for Conditional<V> {
    fn into_response(self) -> Response {
        match self {
            Self::Modified(answer) => answer.into_response(),
            Self::NotModified(tag) => tag.mark(StatusCode::NOT_MODIFIED.into_response()),
        }
    }
}

/// 201 with the `Location` of something new, or 200 with one that was there already.
pub(crate) struct Created<V> {
    pub(crate) location: Option<String>,
    pub(crate) answer: Versioned<V>,
}

impl<V> IntoResponse for Created<V> {
    fn into_response(self) -> Response {
        match self.location {
            Some(path) => {
                (StatusCode::CREATED, [(header::LOCATION, path)], self.answer).into_response()
            }
            None => self.answer.into_response(),
        }
    }
}
