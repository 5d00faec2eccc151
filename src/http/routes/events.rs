//! `/games/{id}/events`, `/duels/{id}/events` and `/rooms/{id}/events`.

use std::sync::Arc;

use axum::extract::State;

use crate::{
    game::{Duel, Game, Room},
    http::{
        App,
        extract::{Call, Id},
        response::{Events, Json},
        wire::{DuelView, GameView, Problem, RoomEvent},
    },
    service::{Caller, Follower},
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
    let view = |_: &Caller, game: &mut Follower<Game>| Ok(Json::new(&GameView::new(&game.latest)));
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
    let view = |caller: &Caller, follower: &mut Follower<Duel>| {
        let duel = &follower.latest;
        Ok(Json::new(&DuelView::new(duel, caller.side_in(duel)?)))
    };
    Events::follow(&app, caller, id, view).await
}

/// Follow a room
///
/// As for a game. Each event is the room with one more field, `standings`, which has the first 100
/// rows. There are at most four events a second, however many moves are made.
#[utoipa::path(get, path = "/rooms/{id}/events", operation_id = "followRoom", tag = "rooms",
    params(Id),
    responses((status = 200, body = String, content_type = "text/event-stream", description = "Server-sent events")),
)]
pub(super) async fn room(
    Call(_, caller): Call,
    State(app): State<Arc<App>>,
    Id(id): Id,
) -> Result<Events<RoomEvent<'static>>, Problem> {
    let view = |_: &Caller, room: &mut Follower<Room>| {
        let leaders = room.leaders.take();
        let leaders =
            leaders.ok_or_else(|| Problem::internal("a room came without its standings"))?;
        Ok(Json::new(&RoomEvent::new(&leaders)?))
    };
    Events::follow(&app, caller, id, view).await
}
