//! `/games`.

use axum::response::NoContent;
use oxherd_engine::json::{AdviceView, CandidatesView, Review};

use crate::{
    game::Game,
    http::{
        extract::{
            Body, Call, Host, Id, IdempotencyKey, IfMatch, IfNoneMatch, KeptBody, Query,
            RecallWords, TurnNumber,
        },
        response::{Conditional, Created, Tag, Versioned},
        wire::{
            Correction, Feedback, GameView, NameQuery, NewGame, NewGuess, NoFields, PageQuery,
            Problem,
        },
    },
    service::Snapshot,
};

type Shown = Result<Versioned<GameView<'static>>, Problem>;

fn show(game: &Snapshot<Game>) -> Versioned<GameView<'static>> {
    Versioned::new(Tag::of(game), &GameView::new(game))
}

pub(super) fn show_created(game: &Snapshot<Game>, is_new: bool) -> Created<GameView<'static>> {
    Created {
        location: is_new.then(|| format!("/games/{}", game.id)),
        answer: show(game),
    }
}

/// Start a game
///
/// With a `name`, this gets that game or creates it, in one step. `If-Match` counts only where a
/// finished game would be replaced. With `If-None-Match: *`, a name that is taken gets 412.
#[utoipa::path(post, path = "/games", operation_id = "createGame", tag = "games",
    params(IfMatch, IdempotencyKey),
    request_body = Option<NewGame>,
    security((), ("apiKey" = [])),
    responses(
        (status = 200, body = GameView, description = "The game that already had this `name`"),
        (status = 201, body = GameView, description = "The new game"),
    ),
)]
pub(super) async fn create(
    _: Host,
    Call(service, caller): Call,
    _: RecallWords,
    body: KeptBody<NewGame>,
) -> Result<Created<GameView<'static>>, Problem> {
    let (name, settings) = (body.parse()?.into_name()?, || {
        Ok(body.parse()?.settings(service.word_lists())?)
    });
    let (game, is_new) = match name {
        Some((name, replace)) => {
            service
                .get_or_create_game(&caller, &name, replace, &settings)
                .await?
        }
        None => (service.create_game(&caller, &settings).await?, true),
    };
    Ok(show_created(&game, is_new))
}

/// Find a game by its name
///
/// Only on a server with API keys. Nothing lists games.
#[utoipa::path(get, path = "/games", operation_id = "findGame", tag = "games",
    params(NameQuery, IfMatch, IfNoneMatch),
    security((), ("apiKey" = [])),
    responses(
        (status = 200, body = GameView, description = "The game"),
        (status = 304, description = "It is still the version in `If-None-Match`"),
        (status = 404, description = "`not_found`"),
    ),
)]
pub(super) async fn find(
    _: Host,
    Call(service, caller): Call,
    Query(query): Query<NameQuery>,
    cached: IfNoneMatch,
) -> Result<Conditional<GameView<'static>>, Problem> {
    let game = service.find_game(&caller, &query.name).await?;
    Ok(Conditional::new(
        &cached,
        Tag::of_named(&game),
        &GameView::new(&game),
    ))
}

/// Read a game
#[utoipa::path(get, path = "/games/{id}", operation_id = "getGame", tag = "games",
    params(Id, IfMatch, IfNoneMatch),
    responses(
        (status = 200, body = GameView, description = "The game"),
        (status = 304, description = "It is still the version in `If-None-Match`"),
    ),
)]
pub(super) async fn read(
    Call(service, caller): Call,
    Id(id): Id,
    cached: IfNoneMatch,
) -> Result<Conditional<GameView<'static>>, Problem> {
    let game = service.read(&caller, id).await?;
    Ok(Conditional::new(
        &cached,
        Tag::of(&game),
        &GameView::new(&game),
    ))
}

/// Delete a game
///
/// One that was created with an API key can be deleted only under that key's name.
#[utoipa::path(delete, path = "/games/{id}", operation_id = "deleteGame", tag = "games",
    params(Id, IfMatch, IdempotencyKey),
    security((), ("apiKey" = [])),
    responses(
        (status = 204, description = "It is gone"),
        (status = 409, description = "`game_in_room`"),
    ),
)]
pub(super) async fn delete(
    _: Host,
    Call(service, caller): Call,
    Id(id): Id,
) -> Result<NoContent, Problem> {
    service.delete_game(&caller, id).await?;
    Ok(NoContent)
}

/// Guess at the server's secret
#[utoipa::path(post, path = "/games/{id}/guesses", operation_id = "guess", tag = "games",
    params(Id, IfMatch, IdempotencyKey),
    request_body = NewGuess,
    responses(
        (status = 200, body = GameView, description = "The game, with the guess scored"),
        (status = 409, description = "`game_over`, `wrong_guesser`; `not_your_turn` before its room starts"),
    ),
)]
pub(super) async fn guess(
    Call(service, caller): Call,
    body: KeptBody<NewGuess>,
    Id(id): Id,
) -> Shown {
    let input = body.read_by(NewGuess::read);
    Ok(show(&service.guess(&caller, id, input).await?))
}

/// Score the server's guess
///
/// Scores that no secret fits are refused with their `suspects`, and the game stays as it was.
/// Correct the turn at fault, and send the refused score again with the problem's `guess`.
#[utoipa::path(post, path = "/games/{id}/feedback", operation_id = "sendFeedback", tag = "games",
    params(Id, IfMatch, IdempotencyKey),
    request_body = Feedback,
    responses(
        (status = 200, body = GameView, description = "The game, with the server's next guess"),
        (status = 409, description = "`game_over`, `wrong_guesser`"),
        (status = 422, description = "`inconsistent_scores`, `invalid_score`, `ambiguous_score`, `invalid_code`"),
    ),
)]
pub(super) async fn feedback(
    Call(service, caller): Call,
    body: KeptBody<Feedback>,
    Id(id): Id,
) -> Shown {
    let input = body.read_by(Feedback::read);
    Ok(show(&service.feedback(&caller, id, input).await?))
}

/// List the secrets that still fit
#[utoipa::path(get, path = "/games/{id}/candidates", operation_id = "listCandidates", tag = "games",
    params(PageQuery, Id, IfMatch),
    responses(
        (status = 200, body = CandidatesView, description = "A page of candidates"),
        (status = 403, description = "`help_disabled`"),
    ),
)]
pub(super) async fn candidates(
    Call(service, caller): Call,
    Query(query): Query<PageQuery>,
    Id(id): Id,
) -> Result<Versioned<CandidatesView<'static>>, Problem> {
    let (game, (position, possible)) = service.candidates(&caller, id).await?;
    let page = CandidatesView::new(&position, &possible, query.paging());
    Ok(Versioned::new(Tag::of(&game), &page))
}

/// Take the last turn back
///
/// It works on a finished game too, but not where the server holds a secret or `help` is false.
#[utoipa::path(post, path = "/games/{id}/undo", operation_id = "undo", tag = "games",
    params(Id, IfMatch, IdempotencyKey),
    responses(
        (status = 200, body = GameView, description = "The game as it was before that turn"),
        (status = 403, description = "`help_disabled`"),
        (status = 409, description = "`undo_unavailable`, or `game_over` after resigning"),
    ),
)]
pub(super) async fn undo(Call(service, caller): Call, _: Body<NoFields>, Id(id): Id) -> Shown {
    Ok(show(&service.undo(&caller, id).await?))
}

/// Correct an earlier score
///
/// Only where the server guesses. A winning score drops the later turns; any other must fit them.
#[utoipa::path(put, path = "/games/{id}/turns/{n}", operation_id = "correctTurn", tag = "games",
    params(TurnNumber, Id, IfMatch, IdempotencyKey),
    request_body = Correction,
    responses(
        (status = 200, body = GameView, description = "The corrected game"),
        (status = 409, description = "`wrong_guesser`, or `game_over` after resigning"),
        (status = 422, description = "`inconsistent_scores`, `invalid_score`, `ambiguous_score`"),
    ),
)]
pub(super) async fn correct(
    Call(service, caller): Call,
    body: KeptBody<Correction>,
    TurnNumber(number): TurnNumber,
    Id(id): Id,
) -> Shown {
    let score = body.read_by(Correction::read);
    Ok(show(&service.correct(&caller, id, number, score).await?))
}

/// Ask for a hint
///
/// Asking again in the same turn gives the same hint, and `hints_used` counts it once.
#[utoipa::path(post, path = "/games/{id}/hint", operation_id = "getHint", tag = "games",
    params(Id, IfMatch, IdempotencyKey),
    responses(
        (status = 200, body = AdviceView, description = "The hint. The `ETag` is the game's new version."),
        (status = 403, description = "`help_disabled`"),
        (status = 409, description = "`game_over`; `not_your_turn` before its room starts"),
    ),
)]
pub(super) async fn hint(
    Call(service, caller): Call,
    _: Body<NoFields>,
    Id(id): Id,
) -> Result<Versioned<AdviceView<'static>>, Problem> {
    let game = service.hint(&caller, id).await?;
    let hint = game
        .given_hint()
        .ok_or_else(|| Problem::internal("a hint was not kept"))?;
    let hint = AdviceView::new(&game.rules, hint, game.log.remaining(&game.rules));
    Ok(Versioned::new(Tag::of(&game), &hint))
}

/// Give up, and see the secret
///
/// In a room, the secret is shown only once the room is finished.
#[utoipa::path(post, path = "/games/{id}/resign", operation_id = "resignGame", tag = "games",
    params(Id, IfMatch, IdempotencyKey),
    responses(
        (status = 200, body = GameView, description = "The finished game"),
        (status = 409, description = "`game_over`"),
    ),
)]
pub(super) async fn resign(Call(service, caller): Call, _: Body<NoFields>, Id(id): Id) -> Shown {
    Ok(show(&service.resign_game(&caller, id).await?))
}

/// Review a game
///
/// Where the player guesses, only after the end, and in a room only after the room's end. The game's
/// `think_ms` bounds the whole review.
#[utoipa::path(get, path = "/games/{id}/review", operation_id = "reviewGame", tag = "games",
    params(Id, IfMatch),
    responses(
        (status = 200, body = Review, description = "Each turn's cost and luck"),
        (status = 409, description = "`game_in_progress`"),
    ),
)]
pub(super) async fn review(
    Call(service, caller): Call,
    Id(id): Id,
) -> Result<Versioned<Review<'static>>, Problem> {
    let (game, verdicts) = service.review_game(&caller, id).await?;
    let review = Review::new(&game.rules, &verdicts);
    Ok(Versioned::new(Tag::of(&game), &review))
}
