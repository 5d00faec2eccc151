//! `/games/{id}/events` and `/duels/{id}/events`.

use std::sync::Arc;

use axum::extract::State;

use crate::{
    game::{Duel, Game},
    http::{
        App,
        extract::{Call, Id},
        response::{Events, Json},
        wire::{DuelView, GameView, Problem},
    },
    service::{Caller, Snapshot},
};

/// Follow a game
///
/// Each unnamed event's `data` is the whole game and its `id` the version: first as it is now, then
/// after each change. A slow reader skips versions. A `gone` event, on deletion or expiry, ends it.
#[utoipa::path(get, path = "/games/{id}/events", operation_id = "followGame", tag = "games",
    params(Id),
    responses((status = 200, body = String, content_type = "text/event-stream", description = "Server-sent events")),
)]
pub(super) async fn game(
    Call(_, caller): Call,
    State(app): State<Arc<App>>,
    Id(id): Id,
) -> Result<Events<GameView<'static>>, Problem> {
    let view = |_: &Caller, game: &Snapshot<Game>| Ok(Json::new(&GameView::new(game)));
    Events::follow(&app, caller, id, view).await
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
pub(super) async fn duel(
    Call(_, caller): Call,
    State(app): State<Arc<App>>,
    Id(id): Id,
) -> Result<Events<DuelView<'static>>, Problem> {
    let view = |caller: &Caller, duel: &Snapshot<Duel>| {
        Ok(Json::new(&DuelView::new(duel, caller.side_in(duel)?)))
    };
    Events::follow(&app, caller, id, view).await
}
