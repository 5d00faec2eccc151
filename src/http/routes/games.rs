//! `/games`.

use axum::{http::StatusCode, response::IntoResponse};

use super::{Answer, created, unless_seen, versioned};
use crate::{
    game::Game,
    http::{
        call::Call,
        compute::GRACE,
        kind::Kind,
        snapshot::Snapshot,
        wire::{
            AdviceView, CandidatesView, Correction, Feedback, GameView, NewGame, NewGuess,
            NoFields, Paging, Problem, Review, read_guess, read_score,
        },
    },
    rules::Turn,
};

/// Start a game
#[utoipa::path(post, path = "/games", operation_id = "createGame", request_body = Option<NewGame>, responses((status = 201, body = GameView, description = "The new game")))]
pub(super) async fn create(call: Call) -> Answer {
    let (rules, approach, origin) = call.body::<NewGame>()?.read(call.app.clock().now)?;
    let keeper = origin
        .choose_secret(&rules, call.app.daily_key(), rand::rng)
        .await?;
    let snapshot = call
        .create(approach.think_time(), move |_, clock, solver| {
            Ok(Game::new(rules.clone(), approach, keeper, clock, solver)?)
        })
        .await?;
    Ok(created::<Game>(&snapshot, &view(&snapshot)?))
}

/// Read a game
#[utoipa::path(get, path = "/games/{id}", operation_id = "getGame", responses(
    (status = 200, body = GameView, description = "The game"),
    (status = 304, description = "It is still the version in `If-None-Match`"),
))]
pub(super) async fn read(call: Call) -> Answer {
    let snapshot = call.read::<Game>().await?;
    Ok(unless_seen(&call, &snapshot, &view(&snapshot)?))
}

/// Delete a game
#[utoipa::path(delete, path = "/games/{id}", operation_id = "deleteGame", responses((status = 204, description = "It is gone")))]
pub(super) async fn delete(call: Call) -> Answer {
    call.delete::<Game>().await?;
    Ok(StatusCode::NO_CONTENT.into_response())
}

/// Guess at the server's secret
#[utoipa::path(post, path = "/games/{id}/guesses", operation_id = "guess", request_body = NewGuess, responses(
    (status = 200, body = GameView, description = "The game, with the guess scored"),
    (status = 409, description = "`game_over`, `wrong_guesser`"),
))]
pub(super) async fn guess(call: Call) -> Answer {
    let body: NewGuess = call.body()?;
    let snapshot = call
        .change(move |game: &mut Game, _, solver| {
            game.expect_guess()?;
            Ok(game.guess(
                read_guess(&game.rules, "guess", &body.guess)?,
                body.player()?,
                solver,
            )?)
        })
        .await?;
    show(&snapshot)
}

/// Score the server's guess
///
/// Scores that no secret fits are refused with their `suspects`, and the game stays as it was.
/// Correct the turn at fault, and send the refused score again with the problem's `guess`.
#[utoipa::path(post, path = "/games/{id}/feedback", operation_id = "sendFeedback", request_body = Feedback, responses(
    (status = 200, body = GameView, description = "The game, with the server's next guess"),
    (status = 409, description = "`game_over`, `wrong_guesser`"),
    (status = 422, description = "`inconsistent_scores`, `invalid_score`, `ambiguous_score`, `invalid_code`"),
))]
pub(super) async fn feedback(call: Call) -> Answer {
    let body: Feedback = call.body()?;
    let snapshot = call
        .change(move |game: &mut Game, _, solver| {
            let announced = game.expect_score()?;
            let guess = if body.guess.is_null() {
                announced
            } else {
                read_guess(&game.rules, "guess", &body.guess)?
            };
            let score = read_score(&game.rules, "score", &body.score)?;
            Ok(game.feedback(Turn { guess, score }, solver)?)
        })
        .await?;
    show(&snapshot)
}

/// List the secrets that still fit
#[utoipa::path(get, path = "/games/{id}/candidates", operation_id = "listCandidates",
    params(
        ("offset" = Option<u64>, Query, description = "How many to skip"),
        ("limit" = Option<u16>, Query, maximum = 10_000, description = "The default is 100"),
    ),
    responses((status = 200, body = CandidatesView, description = "A page of candidates")),
)]
pub(super) async fn candidates(call: Call) -> Answer {
    let paging = call.query().page(Paging::CANDIDATES)?;
    let snapshot = call.read::<Game>().await?;
    call.compute((std::time::Duration::ZERO, GRACE), move |solver| {
        let Game { rules, log, .. } = Game::of(&snapshot.record)?;
        Ok(versioned(
            &snapshot,
            &CandidatesView::new(rules, &log.candidates(rules, solver)?, paging),
        ))
    })
    .await
}

/// Take the last turn back
///
/// It works on a finished game too, but not where the server holds a secret.
#[utoipa::path(post, path = "/games/{id}/undo", operation_id = "undo", responses(
    (status = 200, body = GameView, description = "The game as it was before that turn"),
    (status = 409, description = "`undo_unavailable`, or `game_over` after resigning"),
))]
pub(super) async fn undo(call: Call) -> Answer {
    call.body::<NoFields>()?;
    let snapshot = call
        .change(|game: &mut Game, _, _| Ok(game.undo()?))
        .await?;
    show(&snapshot)
}

/// Correct an earlier score
///
/// Only where the server guesses. A winning score drops the later turns; any other must fit them.
#[utoipa::path(put, path = "/games/{id}/turns/{n}", operation_id = "correctTurn", request_body = Correction,
    params(("n" = u16, Path, minimum = 1, description = "The turn, counted from 1")),
    responses(
        (status = 200, body = GameView, description = "The corrected game"),
        (status = 409, description = "`wrong_guesser`, or `game_over` after resigning"),
        (status = 422, description = "`inconsistent_scores`, `invalid_score`, `ambiguous_score`"),
    ),
)]
pub(super) async fn correct(call: Call) -> Answer {
    let body: Correction = call.body()?;
    let not_a_turn = |_| Problem::invalid("n", "`n` must be a turn's number, counted from 1");
    let number = call.param("n").parse().map_err(not_a_turn)?;
    let snapshot = call
        .change_if(move |game: &mut Game, _, solver| {
            Ok(game.correct(
                number,
                read_score(&game.rules, "score", &body.score)?,
                solver,
            )?)
        })
        .await?;
    show(&snapshot)
}

/// Ask for a hint
///
/// Asking again in the same turn gives the same hint, and `hints_used` counts it once.
#[utoipa::path(post, path = "/games/{id}/hint", operation_id = "getHint", responses(
    (status = 200, body = AdviceView, description = "The hint. The `ETag` is the game's new version."),
    (status = 409, description = "`game_over`"),
))]
pub(super) async fn hint(call: Call) -> Answer {
    call.body::<NoFields>()?;
    let snapshot = call
        .change_if(|game: &mut Game, _, solver| Ok(game.take_hint(solver)?))
        .await?;
    let game = Game::of(&snapshot.record)?;
    let hint = game
        .given_hint()
        .ok_or_else(|| Problem::internal("a hint was not kept"))?;
    Ok(versioned(
        &snapshot,
        &AdviceView::new(&game.rules, hint, game.log.remaining(&game.rules)),
    ))
}

/// Give up, and see the secret
#[utoipa::path(post, path = "/games/{id}/resign", operation_id = "resignGame", responses(
    (status = 200, body = GameView, description = "The finished game"),
    (status = 409, description = "`game_over`"),
))]
pub(super) async fn resign(call: Call) -> Answer {
    call.body::<NoFields>()?;
    let snapshot = call
        .change(|game: &mut Game, _, solver| Ok(game.resign(solver)?))
        .await?;
    show(&snapshot)
}

/// Review a game
///
/// Where the player guesses, only after the end. The game's `think_ms` bounds the whole review.
#[utoipa::path(get, path = "/games/{id}/review", operation_id = "reviewGame", responses(
    (status = 200, body = Review, description = "Each turn's cost and luck"),
    (status = 409, description = "`game_in_progress`"),
))]
pub(super) async fn review(call: Call) -> Answer {
    let snapshot = call.read::<Game>().await?;
    call.compute(
        (snapshot.record.approach().think_time(), GRACE),
        move |solver| {
            let game = Game::of(&snapshot.record)?;
            Ok(versioned(
                &snapshot,
                &Review::new(&game.rules, &game.review(solver)?),
            ))
        },
    )
    .await
}

pub(super) fn view(snapshot: &Snapshot) -> Result<GameView<'_>, Problem> {
    Ok(GameView::new(snapshot.id, Game::of(&snapshot.record)?))
}

fn show(snapshot: &Snapshot) -> Answer {
    Ok(versioned(snapshot, &view(snapshot)?))
}
