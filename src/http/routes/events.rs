//! `/games/{id}/events` and `/duels/{id}/events`.

use super::{duels, games};
use crate::{
    game::{Duel, Game, Pass},
    http::{
        answer::Json,
        call::Call,
        extract::Id,
        follow::{Events, follow},
        snapshot::Snapshot,
        wire::{DuelView, GameView, Problem},
    },
};

/// Follow a game
///
/// Each unnamed event's `data` is the whole game and its `id` the version: first as it is now, then
/// after each change. A slow reader skips versions. A `gone` event, on deletion or expiry, ends it.
#[utoipa::path(get, path = "/games/{id}/events", operation_id = "followGame", tag = "games",
    params(Id),
    responses((status = 200, body = String, content_type = "text/event-stream", description = "Server-sent events")),
)]
pub(super) async fn game(call: Call, Id(id): Id) -> Result<Events<GameView<'static>>, Problem> {
    let render = |snapshot: &Snapshot| Ok(Json::new(&games::view(snapshot)?));
    follow::<Game, _>(call, id, render).await
}

/// Follow a duel
///
/// As for a game. Without a token, the events hold what a spectator may see.
#[utoipa::path(get, path = "/duels/{id}/events", operation_id = "followDuel", tag = "duels",
    params(Id),
    security((), ("token" = [])),
    responses(
        (status = 200, body = String, content_type = "text/event-stream", description = "Server-sent events"),
        (status = 401, description = "`invalid_token`"),
    ),
)]
pub(super) async fn duel(call: Call, Id(id): Id) -> Result<Events<DuelView<'static>>, Problem> {
    let token = call.token().map(Pass::of);
    let render = move |snapshot: &Snapshot| Ok(Json::new(&duels::view(snapshot, token)?));
    follow::<Duel, _>(call, id, render).await
}
