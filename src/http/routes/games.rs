//! `/games/{id}`.

use axum::response::NoContent;
use oxherd_engine::rules::Turn;

use crate::{
    game::{Game, ThinkTime},
    http::{
        answer::{Conditional, Versioned},
        call::Call,
        compute::Purpose,
        etag::{IfMatch, IfNoneMatch},
        extract::{Body, Id, KeptBody, Query, TurnNumber},
        guard::Host,
        headers::IdempotencyKey,
        kind::Kind,
        snapshot::Snapshot,
        wire::{
            AdviceView, CandidatesQuery, CandidatesView, Correction, Feedback, GameView, NewGuess,
            NoFields, Problem, Review, read_guess, read_player, read_score,
        },
    },
};

/// Read a game
#[utoipa::path(get, path = "/games/{id}", operation_id = "getGame", tag = "games",
    params(Id, IfNoneMatch),
    responses(
        (status = 200, body = GameView, description = "The game"),
        (status = 304, description = "It is still the version in `If-None-Match`"),
    ),
)]
pub(super) async fn read(
    call: Call,
    Id(id): Id,
    cached: IfNoneMatch,
) -> Result<Conditional<GameView<'static>>, Problem> {
    let snapshot = call.read::<Game>(id).await?;
    Ok(Conditional::new(&cached, &snapshot, &view(&snapshot)?))
}

/// Delete a game
///
/// One that was created with an API key can be deleted only under that key's name.
#[utoipa::path(delete, path = "/games/{id}", operation_id = "deleteGame", tag = "games",
    params(Id, IfMatch, IdempotencyKey),
    security((), ("apiKey" = [])),
    responses((status = 204, description = "It is gone")),
)]
pub(super) async fn delete(host: Host, call: Call, Id(id): Id) -> Result<NoContent, Problem> {
    call.delete::<Game>(id, &host, |_| Ok(())).await?;
    Ok(NoContent)
}

/// Guess at the server's secret
#[utoipa::path(post, path = "/games/{id}/guesses", operation_id = "guess", tag = "games",
    params(Id, IfMatch, IdempotencyKey),
    request_body = NewGuess,
    responses(
        (status = 200, body = GameView, description = "The game, with the guess scored"),
        (status = 409, description = "`game_over`, `wrong_guesser`"),
    ),
)]
pub(super) async fn guess(
    call: Call,
    body: KeptBody<NewGuess>,
    Id(id): Id,
) -> Result<Versioned<GameView<'static>>, Problem> {
    let snapshot = call
        .change(id, move |game: &mut Game, clock, engine| {
            game.expect_guess()?;
            let body = body.parse()?;
            let guess = read_guess(&game.rules, "guess", &body.guess)?;
            Ok(game.guess(guess, read_player(&body.player)?, clock.now, engine)?)
        })
        .await?;
    show(&snapshot)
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
    call: Call,
    body: KeptBody<Feedback>,
    Id(id): Id,
) -> Result<Versioned<GameView<'static>>, Problem> {
    let snapshot = call
        .change(id, move |game: &mut Game, clock, engine| {
            let announced = game.expect_score()?;
            let body = body.parse()?;
            let guess = if body.guess.is_null() {
                announced
            } else {
                read_guess(&game.rules, "guess", &body.guess)?
            };
            let score = read_score(&game.rules, "score", &body.score)?;
            Ok(game.feedback(Turn { guess, score }, clock.now, engine)?)
        })
        .await?;
    show(&snapshot)
}

/// List the secrets that still fit
#[utoipa::path(get, path = "/games/{id}/candidates", operation_id = "listCandidates", tag = "games",
    params(CandidatesQuery, Id),
    responses(
        (status = 200, body = CandidatesView, description = "A page of candidates"),
        (status = 403, description = "`help_disabled`"),
    ),
)]
pub(super) async fn candidates(
    call: Call,
    Query(query): Query<CandidatesQuery>,
    Id(id): Id,
) -> Result<Versioned<CandidatesView<'static>>, Problem> {
    let snapshot = call.read::<Game>(id).await?;
    call.compute(ThinkTime::NONE, Purpose::Game)
        .run(move |engine| {
            let position = Game::of(&snapshot.record)?.candidates(engine)?;
            let page = CandidatesView::new(&position, query.paging());
            Ok(Versioned::new(&snapshot, &page))
        })
        .await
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
pub(super) async fn undo(
    call: Call,
    _: Body<NoFields>,
    Id(id): Id,
) -> Result<Versioned<GameView<'static>>, Problem> {
    let snapshot = call
        .change(id, |game: &mut Game, _, engine| Ok(game.undo(engine)?))
        .await?;
    show(&snapshot)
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
    call: Call,
    body: KeptBody<Correction>,
    TurnNumber(number): TurnNumber,
    Id(id): Id,
) -> Result<Versioned<GameView<'static>>, Problem> {
    let snapshot = call
        .change_if(id, move |game: &mut Game, clock, engine| {
            let score = read_score(&game.rules, "score", &body.parse()?.score)?;
            Ok(game.correct(number, score, clock.now, engine)?)
        })
        .await?;
    show(&snapshot)
}

/// Ask for a hint
///
/// Asking again in the same turn gives the same hint, and `hints_used` counts it once.
#[utoipa::path(post, path = "/games/{id}/hint", operation_id = "getHint", tag = "games",
    params(Id, IfMatch, IdempotencyKey),
    responses(
        (status = 200, body = AdviceView, description = "The hint. The `ETag` is the game's new version."),
        (status = 403, description = "`help_disabled`"),
        (status = 409, description = "`game_over`"),
    ),
)]
pub(super) async fn hint(
    call: Call,
    _: Body<NoFields>,
    Id(id): Id,
) -> Result<Versioned<AdviceView<'static>>, Problem> {
    let snapshot = call
        .change_if(id, |game: &mut Game, _, engine| Ok(game.take_hint(engine)?))
        .await?;
    let game = Game::of(&snapshot.record)?;
    let hint = game
        .given_hint()
        .ok_or_else(|| Problem::internal("a hint was not kept"))?;
    Ok(Versioned::new(
        &snapshot,
        &AdviceView::new(&game.rules, hint, game.log.remaining(&game.rules)),
    ))
}

/// Give up, and see the secret
#[utoipa::path(post, path = "/games/{id}/resign", operation_id = "resignGame", tag = "games",
    params(Id, IfMatch, IdempotencyKey),
    responses(
        (status = 200, body = GameView, description = "The finished game"),
        (status = 409, description = "`game_over`"),
    ),
)]
pub(super) async fn resign(
    call: Call,
    _: Body<NoFields>,
    Id(id): Id,
) -> Result<Versioned<GameView<'static>>, Problem> {
    let snapshot = call
        .change(id, |game: &mut Game, clock, engine| {
            Ok(game.resign(clock.now, engine)?)
        })
        .await?;
    show(&snapshot)
}

/// Review a game
///
/// Where the player guesses, only after the end. The game's `think_ms` bounds the whole review.
#[utoipa::path(get, path = "/games/{id}/review", operation_id = "reviewGame", tag = "games",
    params(Id),
    responses(
        (status = 200, body = Review, description = "Each turn's cost and luck"),
        (status = 409, description = "`game_in_progress`"),
    ),
)]
pub(super) async fn review(call: Call, Id(id): Id) -> Result<Versioned<Review<'static>>, Problem> {
    let snapshot = call.read::<Game>(id).await?;
    let think = snapshot.record.think_time();
    call.compute(think, Purpose::Game)
        .run(move |engine| {
            let game = Game::of(&snapshot.record)?;
            let verdicts = game.review(engine)?;
            Ok(Versioned::new(
                &snapshot,
                &Review::new(&game.rules, &verdicts),
            ))
        })
        .await
}

pub(super) fn view(snapshot: &Snapshot) -> Result<GameView<'_>, Problem> {
    Ok(GameView::new(snapshot.id, Game::of(&snapshot.record)?))
}

fn show(snapshot: &Snapshot) -> Result<Versioned<GameView<'static>>, Problem> {
    Ok(Versioned::new(snapshot, &view(snapshot)?))
}
