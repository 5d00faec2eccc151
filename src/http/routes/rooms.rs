//! `/rooms`, and a member's `/games/{id}/standing`.

use axum::response::NoContent;

use crate::{
    game::Room,
    http::{
        extract::{
            Body, Call, Host, Id, IdempotencyKey, IfMatch, IfNoneMatch, KeptBody, Query,
            RecallWords,
        },
        response::{Conditional, Created, Json, Tag, Unstored, Versioned},
        wire::{
            GameView, HostingView, NameQuery, NewMember, NewRoom, NoFields, PageQuery, Problem,
            RoomView, StandingView, StandingsView,
        },
    },
    service::{Hosting, Snapshot},
};

type Shown = Result<Versioned<RoomView<'static>>, Problem>;

fn show(room: &Snapshot<Room>) -> Shown {
    Ok(Versioned::new(Tag::of_room(room), &RoomView::new(room)))
}

fn show_to_host(hosting: &Hosting) -> Created<HostingView<'static>> {
    let room = &hosting.room;
    Created {
        location: hosting.is_new.then(|| format!("/rooms/{}", room.id)),
        answer: Versioned::new(Tag::of_room(room), &HostingView::new(hosting)),
    }
}

/// Open a room
///
/// With a `name`, this gets that room or creates it, in one step. Either way the answer has the
/// room's token and invite.
#[utoipa::path(post, path = "/rooms", operation_id = "createRoom", tag = "rooms",
    params(IdempotencyKey),
    request_body = Option<NewRoom>,
    security((), ("apiKey" = [])),
    responses(
        (status = 200, body = HostingView, description = "The room that already had this `name`"),
        (status = 201, body = HostingView, description = "The new room"),
    ),
)]
pub(super) async fn create(
    _: Host,
    Call(service, caller): Call,
    _: RecallWords,
    body: KeptBody<NewRoom>,
) -> Result<Created<HostingView<'static>>, Problem> {
    let name = body.parse()?.into_name()?;
    let settings = || Ok(body.parse()?.settings(service.word_lists(), &caller)?);
    let hosting = service.create_room(&caller, name.as_deref(), &settings);
    Ok(show_to_host(&hosting.await?))
}

/// Find a room by its name
///
/// Only on a server with API keys. Nothing lists rooms.
#[utoipa::path(get, path = "/rooms", operation_id = "findRoom", tag = "rooms",
    params(NameQuery, IfMatch, IfNoneMatch),
    security((), ("apiKey" = [])),
    responses(
        (status = 200, body = RoomView, description = "The room"),
        (status = 304, description = "It is still the version in `If-None-Match`"),
        (status = 404, description = "`not_found`"),
    ),
)]
pub(super) async fn find(
    _: Host,
    Call(service, caller): Call,
    Query(query): Query<NameQuery>,
    cached: IfNoneMatch,
) -> Result<Conditional<RoomView<'static>>, Problem> {
    let room = service.find_room(&caller, &query.name).await?;
    let tag = Tag::of_named(&room);
    Ok(Conditional::new(&cached, tag, &RoomView::new(&room)))
}

/// Read a room
///
/// Its `version` grows with each join and each move too.
#[utoipa::path(get, path = "/rooms/{id}", operation_id = "getRoom", tag = "rooms",
    params(Id, IfMatch, IfNoneMatch),
    responses(
        (status = 200, body = RoomView, description = "The room"),
        (status = 304, description = "It is still the version in `If-None-Match`"),
    ),
)]
pub(super) async fn read(
    Call(service, caller): Call,
    Id(id): Id,
    cached: IfNoneMatch,
) -> Result<Conditional<RoomView<'static>>, Problem> {
    let room = service.read(&caller, id).await?;
    let tag = Tag::of_room(&room);
    Ok(Conditional::new(&cached, tag, &RoomView::new(&room)))
}

/// Delete a room and its games
#[utoipa::path(delete, path = "/rooms/{id}", operation_id = "deleteRoom", tag = "rooms",
    params(Id, IfMatch, IdempotencyKey),
    security(("token" = []), ("apiKey" = [])),
    responses(
        (status = 204, description = "They are gone"),
        (status = 401, description = "`invalid_token`, `invalid_api_key`"),
    ),
)]
pub(super) async fn delete(Call(service, caller): Call, Id(id): Id) -> Result<NoContent, Problem> {
    service.delete_room(&caller, id).await?;
    Ok(NoContent)
}

/// Join a room
///
/// The answer is a game, which is played like any other. `If-Match` is about the room.
#[utoipa::path(post, path = "/rooms/{id}/join", operation_id = "joinRoom", tag = "rooms",
    params(Id, IfMatch, IdempotencyKey),
    request_body = NewMember,
    security((), ("apiKey" = [])),
    responses(
        (status = 200, body = GameView, description = "The game of the member who already had this `name`"),
        (status = 201, body = GameView, description = "The new member's game"),
        (status = 401, description = "`invalid_token`: the invite is wrong or missing. `invalid_api_key`: a `name` needs the creator's key."),
        (status = 409, description = "`room_full`, `game_over`; `game_in_progress` once the host has started it"),
    ),
)]
pub(super) async fn join(
    Call(service, caller): Call,
    Body(member): Body<NewMember>,
    Id(id): Id,
) -> Result<Created<GameView<'static>>, Problem> {
    let applicant = member.read()?;
    let (game, is_new) = service.join_room(&caller, id, &applicant).await?;
    Ok(super::games::show_created(&game, is_new))
}

/// Start a room that is waiting
#[utoipa::path(post, path = "/rooms/{id}/start", operation_id = "startRoom", tag = "rooms",
    params(Id, IfMatch, IdempotencyKey),
    security(("token" = []), ("apiKey" = [])),
    responses(
        (status = 200, body = RoomView, description = "The room, which nobody can join any more"),
        (status = 401, description = "`invalid_token`"),
        (status = 409, description = "`game_in_progress`, `game_over`"),
    ),
)]
pub(super) async fn start(Call(service, caller): Call, _: Body<NoFields>, Id(id): Id) -> Shown {
    show(&service.start_room(&caller, id).await?)
}

/// Finish a room now
///
/// The games that are in play are `lost`.
#[utoipa::path(post, path = "/rooms/{id}/finish", operation_id = "finishRoom", tag = "rooms",
    params(Id, IfMatch, IdempotencyKey),
    security(("token" = []), ("apiKey" = [])),
    responses(
        (status = 200, body = RoomView, description = "The finished room, with its secret"),
        (status = 401, description = "`invalid_token`"),
        (status = 409, description = "`game_over`"),
    ),
)]
pub(super) async fn finish(Call(service, caller): Call, _: Body<NoFields>, Id(id): Id) -> Shown {
    show(&service.finish_room(&caller, id).await?)
}

/// Play again
///
/// After the end, this opens a room like it, with a random secret and no name. Each member's game then
/// has its id and invite in `room.rematch`.
#[utoipa::path(post, path = "/rooms/{id}/rematch", operation_id = "rematchRoom", tag = "rooms",
    params(Id, IfMatch, IdempotencyKey),
    security(("token" = []), ("apiKey" = [])),
    responses(
        (status = 201, body = HostingView, description = "The new room, with its own token and invite"),
        (status = 401, description = "`invalid_token`"),
        (status = 409, description = "`game_in_progress`; `game_over` if it has a rematch already"),
    ),
)]
pub(super) async fn rematch(
    Call(service, caller): Call,
    _: Body<NoFields>,
    Id(id): Id,
) -> Result<Created<HostingView<'static>>, Problem> {
    Ok(show_to_host(&service.rematch_room(&caller, id).await?))
}

/// List a room's standings
#[utoipa::path(get, path = "/rooms/{id}/standings", operation_id = "listStandings", tag = "rooms",
    params(PageQuery, Id, IfMatch, IfNoneMatch),
    responses(
        (status = 200, body = StandingsView, description = "A page of the standings. The `ETag` is the room's version."),
        (status = 304, description = "It is still the version in `If-None-Match`"),
    ),
)]
pub(super) async fn standings(
    Call(service, caller): Call,
    Query(query): Query<PageQuery>,
    Id(id): Id,
    cached: IfNoneMatch,
) -> Result<Conditional<StandingsView<'static>>, Problem> {
    let paging = query.paging();
    let page = service.standings(&caller, id, paging.places()).await?;
    let view = StandingsView::new(&page, paging)?;
    Ok(Conditional::new(&cached, Tag::of(&page.room), &view))
}

/// Read a member's own standing
#[utoipa::path(get, path = "/games/{id}/standing", operation_id = "getStanding", tag = "rooms",
    params(Id, IfMatch),
    responses(
        (status = 200, body = StandingView, description = "This game's row of its room's standings"),
        (status = 404, description = "`not_found`, also if the game is in no room"),
    ),
)]
pub(super) async fn standing(
    Call(service, caller): Call,
    Id(id): Id,
) -> Result<Unstored<StandingView<'static>>, Problem> {
    let (game, rank) = service.rank(&caller, id).await?;
    let standing = game.standing().ok_or_else(Problem::not_in_room)?;
    let row = StandingView::new(&game.rules, rank, standing);
    Ok(Unstored(Json::new(&row)))
}
