//! `/duels`.

use axum::response::NoContent;
use oxherd_engine::json::Review;

use crate::{
    game::Duel,
    http::{
        extract::{
            Body, Call, Host, Id, IdempotencyKey, IfMatch, IfNoneMatch, KeptBody, RecallWords,
        },
        response::{Conditional, Created, Tag, Versioned},
        wire::{
            DuelGuess, DuelReview, DuelView, Joining, NewDuel, NoFields, Problem, Rematch, SeatView,
        },
    },
    service::{Caller, Seat, Snapshot},
};

type Shown = Result<Versioned<DuelView<'static>>, Problem>;

fn show(duel: &Snapshot<Duel>, caller: &Caller) -> Shown {
    let you = caller.side_in(duel)?;
    Ok(Versioned::new(
        Tag::of_side(duel, you),
        &DuelView::new(duel, you),
    ))
}

fn show_seat(seat: &Seat) -> Versioned<SeatView<'static>> {
    Versioned::new(
        Tag::of_side(&seat.duel, Some(seat.side)),
        &SeatView::new(seat),
    )
}

/// Start a duel
#[utoipa::path(post, path = "/duels", operation_id = "createDuel", tag = "duels",
    params(IdempotencyKey),
    request_body = NewDuel,
    security((), ("apiKey" = [])),
    responses((status = 201, body = SeatView, description = "The duel, with side 0's token and the invite")),
)]
pub(super) async fn create(
    _: Host,
    Call(service, caller): Call,
    _: RecallWords,
    body: KeptBody<NewDuel>,
) -> Result<Created<SeatView<'static>>, Problem> {
    let challenge = || Ok(body.parse()?.read(service.word_lists())?);
    let seat = service.create_duel(&caller, &challenge).await?;
    Ok(Created {
        location: Some(format!("/duels/{}", seat.duel.id)),
        answer: show_seat(&seat),
    })
}

/// Join a duel
#[utoipa::path(post, path = "/duels/{id}/join", operation_id = "joinDuel", tag = "duels",
    params(Id, IfMatch, IdempotencyKey),
    request_body = Joining,
    responses(
        (status = 200, body = SeatView, description = "The duel, with side 1's token"),
        (status = 401, description = "`invalid_token`: the invite is wrong"),
        (status = 409, description = "`duel_full`, `game_over`"),
    ),
)]
pub(super) async fn join(
    Call(service, caller): Call,
    body: KeptBody<Joining>,
    Id(id): Id,
) -> Result<Versioned<SeatView<'static>>, Problem> {
    let invite = body.parse()?.invite()?;
    let guest = body.read_by(Joining::read);
    Ok(show_seat(&service.join(&caller, id, invite, guest).await?))
}

/// Read a duel
///
/// Without a token, this is what a spectator may see.
#[utoipa::path(get, path = "/duels/{id}", operation_id = "getDuel", tag = "duels",
    params(Id, IfMatch, IfNoneMatch),
    security((), ("token" = [])),
    responses(
        (status = 200, body = DuelView, description = "The duel"),
        (status = 304, description = "It is still the version in `If-None-Match`"),
        (status = 401, description = "`invalid_token`"),
    ),
)]
pub(super) async fn read(
    Call(service, caller): Call,
    Id(id): Id,
    cached: IfNoneMatch,
) -> Result<Conditional<DuelView<'static>>, Problem> {
    let duel: Snapshot<Duel> = service.read(&caller, id).await?;
    let you = caller.side_in(&duel)?;
    Ok(Conditional::new(
        &cached,
        Tag::of_side(&duel, you),
        &DuelView::new(&duel, you),
    ))
}

/// Cancel a duel
///
/// Only while it is `waiting`, and with the token of the side that waits.
#[utoipa::path(delete, path = "/duels/{id}", operation_id = "cancelDuel", tag = "duels",
    params(Id, IfMatch, IdempotencyKey),
    security(("token" = []), ("token" = [], "apiKey" = [])),
    responses(
        (status = 204, description = "It is gone"),
        (status = 401, description = "`invalid_token`, `invalid_api_key`"),
        (status = 409, description = "`game_in_progress`, `game_over`"),
    ),
)]
pub(super) async fn cancel(
    _: Host,
    Call(service, caller): Call,
    Id(id): Id,
) -> Result<NoContent, Problem> {
    service.cancel_duel(&caller, id).await?;
    Ok(NoContent)
}

/// Guess at the other side's secret
///
/// Against the server, the answer holds its reply too.
#[utoipa::path(post, path = "/duels/{id}/guesses", operation_id = "guessInDuel", tag = "duels",
    params(Id, IfMatch, IdempotencyKey),
    request_body = DuelGuess,
    security(("token" = [])),
    responses(
        (status = 200, body = DuelView, description = "The duel, with the guess scored"),
        (status = 401, description = "`invalid_token`"),
        (status = 409, description = "`not_your_turn`, `game_over`"),
    ),
)]
pub(super) async fn guess(
    Call(service, caller): Call,
    body: KeptBody<DuelGuess>,
    Id(id): Id,
) -> Shown {
    let guess = body.read_by(DuelGuess::read);
    show(&service.guess_in_duel(&caller, id, guess).await?, &caller)
}

/// Resign a duel
#[utoipa::path(post, path = "/duels/{id}/resign", operation_id = "resignDuel", tag = "duels",
    params(Id, IfMatch, IdempotencyKey),
    security(("token" = [])),
    responses(
        (status = 200, body = DuelView, description = "The finished duel"),
        (status = 401, description = "`invalid_token`"),
        (status = 409, description = "`game_over`"),
    ),
)]
pub(super) async fn resign(Call(service, caller): Call, _: Body<NoFields>, Id(id): Id) -> Shown {
    show(&service.resign_duel(&caller, id).await?, &caller)
}

/// Review a duel
///
/// Only after the end. Each side's review may take 250 ms; `POST /review` can take longer.
#[utoipa::path(get, path = "/duels/{id}/review", operation_id = "reviewDuel", tag = "duels",
    params(Id, IfMatch),
    responses(
        (status = 200, body = DuelReview, description = "Each turn's cost and luck, for each side"),
        (status = 409, description = "`game_in_progress`"),
    ),
)]
pub(super) async fn review(
    Call(service, caller): Call,
    Id(id): Id,
) -> Result<Versioned<DuelReview<'static>>, Problem> {
    let (duel, verdicts) = service.review_duel(&caller, id).await?;
    let sides = verdicts.map(|verdicts| Review::new(&duel.rules, &verdicts));
    Ok(Versioned::new(Tag::of(&duel), &DuelReview { sides }))
}

/// Play again
///
/// After the end, each side posts a new secret with its token. The rules and the clock are the same,
/// and the sides swap. The new duel waits until both have come; the server comes at once.
#[utoipa::path(post, path = "/duels/{id}/rematch", operation_id = "rematchDuel", tag = "duels",
    params(Id, IfMatch, IdempotencyKey),
    request_body = Rematch,
    security(("token" = [])),
    responses(
        (status = 200, body = SeatView, description = "The new duel, with your token for it"),
        (status = 401, description = "`invalid_token`"),
        (status = 409, description = "`game_in_progress`; `duel_full` if you have asked already; `game_over` if nobody joined, or the rematch is over too"),
    ),
)]
pub(super) async fn rematch(
    Call(service, caller): Call,
    body: KeptBody<Rematch>,
    Id(id): Id,
) -> Result<Versioned<SeatView<'static>>, Problem> {
    let entrant = body.read_by(Rematch::read);
    Ok(show_seat(&service.rematch(&caller, id, &entrant).await?))
}

/// Decline a rematch
///
/// With your token for the duel that has ended. The rematch that is waiting finishes as `resigned`,
/// with no winner. Either side can then offer another.
#[utoipa::path(delete, path = "/duels/{id}/rematch", operation_id = "declineRematch", tag = "duels",
    params(Id, IfMatch, IdempotencyKey),
    security(("token" = [])),
    responses(
        (status = 204, description = "No rematch is waiting any more"),
        (status = 401, description = "`invalid_token`"),
        (status = 409, description = "`game_in_progress` if the rematch has started; `game_over` if it has been played"),
    ),
)]
pub(super) async fn decline_rematch(
    Call(service, caller): Call,
    Id(id): Id,
) -> Result<NoContent, Problem> {
    service.decline_rematch(&caller, id).await?;
    Ok(NoContent)
}
