//! A handler's arguments: its caller, body, path and query. Each is refused with a [`Problem`].
//!
//! They are extracted from left to right, so their order decides which fault is reported when a
//! request has several. Handlers put the caller first, and the id last.

mod api_keys;
mod call;
mod conditions;
mod payload;

use std::{convert::Infallible, marker::PhantomData, sync::Arc};

use axum::{
    extract::{FromRequestParts, RawPathParams},
    http::request::Parts,
};
use oxherd_engine::rules::Rules;
use serde_json::Value;
use utoipa::IntoParams;
use uuid::Uuid;

pub(crate) use self::{
    api_keys::{API_KEY, ApiKeys, Host},
    call::{Ask, Call, IdempotencyKey},
    conditions::{IfMatch, IfNoneMatch},
    payload::{LARGE_BODIES, Payload, SharedBody},
};
use super::{
    App,
    wire::{self, FromQuery, JsonBody, Problem, QueryString},
};
use crate::service::Input;

/// The body, as JSON. Unlike axum's `Json`, it need not be the last argument.
pub(crate) struct Body<T>(pub(crate) T);

impl<T: JsonBody> FromRequestParts<Arc<App>> for Body<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Problem> {
        let payload = Payload::from_request_parts(parts, app).await?;
        wire::from_json(payload.bytes()).map(Self)
    }
}

/// A [`Body`] for a handler that has to wait before it can use it, say for a game's lease.
///
/// It is checked at once, but kept as text: parsed, it could take far more memory than its budget.
pub(crate) struct KeptBody<T>(Payload, PhantomData<fn() -> T>);

impl<T: JsonBody> KeptBody<T> {
    /// The result must not be held across an `await`.
    pub(crate) fn parse(&self) -> Result<T, Problem> {
        wire::from_json(self.0.bytes())
    }

    /// The body for the service, which has it `read` once it knows the game's rules.
    pub(crate) fn read_by<R: 'static>(
        self,
        read: fn(T, &Rules) -> Result<R, Problem>,
    ) -> impl Input<R> {
        move |rules: &Rules| Ok(read(self.parse()?, rules)?)
    }
}

impl<T: JsonBody> FromRequestParts<Arc<App>> for KeptBody<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Problem> {
        let body = Self(Payload::from_request_parts(parts, app).await?, PhantomData);
        body.parse()?;
        Ok(body)
    }
}

/// For a body that has rules. If they ask for an earlier version of a word list, the service can
/// find that once this has been extracted.
pub(crate) struct RecallWords;

impl FromRequestParts<Arc<App>> for RecallWords {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Problem> {
        let payload = Payload::from_request_parts(parts, app).await?;
        if let Some((name, digest)) = version_of_words(payload.bytes()) {
            Box::pin(app.service.recall_words(&name, &digest)).await?;
        }
        Ok(Self)
    }
}

fn version_of_words(body: &[u8]) -> Option<(String, [u8; 32])> {
    // Most bodies need not be parsed for this.
    str::from_utf8(body).ok()?.find("words_digest")?;
    let rules = wire::from_json::<Value>(body).ok()?["rules"].take();
    let digest = const_hex::decode_to_array(rules["words_digest"].as_str()?).ok()?;
    Some((rules["words"].as_str()?.into(), digest))
}

/// The query string.
pub(crate) struct Query<T>(pub(crate) T);

impl<T: FromQuery, S: Sync> FromRequestParts<S> for Query<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        T::from_query(QueryString(parts.uri.query().unwrap_or_default())).map(Self)
    }
}

/// The `{id}` of a game, a duel or a room.
#[derive(IntoParams)]
#[into_params(names("id"), parameter_in = Path)]
pub(crate) struct Id(#[param(value_type = String, format = "uuid")] pub(crate) Uuid);

impl<S: Sync> FromRequestParts<S> for Id {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        let not_an_id = |_| Problem::not_an_id();
        let id = path_param(parts, "id", |text| text.trim().parse()).await;
        id.map(Self).map_err(not_an_id)
    }
}

/// The `{n}` of a turn. Whether there is such a turn is for the game to say.
#[derive(IntoParams)]
#[into_params(names("n"), parameter_in = Path)]
pub(crate) struct TurnNumber(
    /// The turn, counted from 1
    #[param(value_type = u16, minimum = 1)]
    pub(crate) usize,
);

impl<S: Sync> FromRequestParts<S> for TurnNumber {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        let not_a_turn = |_| Problem::not_a_turn_number("n");
        let number = path_param(parts, "n", str::parse).await;
        number.map(Self).map_err(not_a_turn)
    }
}

/// The `{file}` in a path. It is empty where the path ends with the folder.
pub(crate) struct FileName(pub(crate) String);

impl<S: Sync> FromRequestParts<S> for FileName {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        Ok(Self(path_param(parts, "file", str::to_owned).await))
    }
}

/// Gives `read` the path's parameter `name`: empty if there is none, or if the path is not UTF-8.
async fn path_param<T>(parts: &mut Parts, name: &str, read: impl FnOnce(&str) -> T) -> T {
    let params = RawPathParams::from_request_parts(parts, &()).await;
    let found = params.iter().flatten().find(|&(key, _)| key == name);
    read(found.map_or("", |(_, value)| value))
}
