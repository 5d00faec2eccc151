//! `/duels`.

use std::time::Duration;

use axum::http::{HeaderValue, header};

use super::{Answer, created, unless_seen, versioned};
use crate::{
    game::{Duel, Opponent, Pass, PlayError, Sealed, random_secret},
    http::{
        call::Call,
        kind::Kind,
        retry::Retry,
        snapshot::Snapshot,
        wire::{
            Challenge, DuelGuess, DuelView, Joining, NewDuel, NoFields, Problem, Seat, read_guess,
            read_secret,
        },
    },
};

/// Start a duel
#[utoipa::path(post, path = "/duels", operation_id = "createDuel", request_body = NewDuel, responses((status = 201, body = Seat, description = "The duel, with side 0's token and the invite")))]
pub(super) async fn create(call: Call) -> Answer {
    let Challenge {
        rules,
        secret,
        server,
        turn_seconds,
    } = call.body::<NewDuel>()?.read()?;
    let mint = Retry::guarding(&call)?.mint();
    let snapshot = call
        .create(Duration::ZERO, move |id, clock, _| {
            let opponent = match server {
                Some(strategy) => Opponent::Server {
                    strategy,
                    secret: Sealed::new(random_secret(&rules, &mut rand::rng()), rand::random()),
                },
                None => Opponent::Invited(Pass::of(&mint.invite(id))),
            };
            let (token, secret) = (
                Pass::of(&mint.token(id)),
                Sealed::new(secret, rand::random()),
            );
            Ok(Duel::new(
                rules.clone(),
                token,
                secret,
                opponent,
                turn_seconds,
                clock,
            ))
        })
        .await?;
    let invite = server.is_none().then(|| mint.invite(snapshot.id));
    Ok(created::<Duel>(
        &snapshot,
        &seat(&snapshot, mint.token(snapshot.id), invite)?,
    ))
}

/// Join a duel
#[utoipa::path(post, path = "/duels/{id}/join", operation_id = "joinDuel", request_body = Joining, responses(
    (status = 200, body = Seat, description = "The duel, with side 1's token"),
    (status = 401, description = "`invalid_token`: the invite is wrong"),
    (status = 409, description = "`duel_full`, `game_over`"),
))]
pub(super) async fn join(call: Call) -> Answer {
    let body: Joining = call.body()?;
    let token = Retry::guarding(&call)?.mint().token(call.id()?);
    let (invite, pass) = (body.invite()?, Pass::of(&token));
    let snapshot = call
        .change(move |duel: &mut Duel, clock, _| {
            duel.expect_join(invite)?;
            let secret = Sealed::new(
                read_secret(&duel.rules, "secret", &body.secret)?,
                rand::random(),
            );
            Ok(duel.join(invite, pass, secret, clock)?)
        })
        .await?;
    Ok(versioned(&snapshot, &seat(&snapshot, token, None)?))
}

/// Read a duel
///
/// Without a token, this is what a spectator may see.
#[utoipa::path(get, path = "/duels/{id}", operation_id = "getDuel", security((), ("token" = [])), responses(
    (status = 200, body = DuelView, description = "The duel"),
    (status = 304, description = "It is still the version in `If-None-Match`"),
    (status = 401, description = "`invalid_token`"),
))]
pub(super) async fn read(call: Call) -> Answer {
    let snapshot = call.read::<Duel>().await?;
    let mut response = unless_seen(
        &call,
        &snapshot,
        &view(&snapshot, call.token().map(Pass::of))?,
    );
    response
        .headers_mut()
        .append(header::VARY, HeaderValue::from_static("authorization"));
    Ok(response)
}

/// Guess at the other side's secret
///
/// Against the server, the answer holds its reply too.
#[utoipa::path(post, path = "/duels/{id}/guesses", operation_id = "guessInDuel", request_body = DuelGuess, security(("token" = [])), responses(
    (status = 200, body = DuelView, description = "The duel, with the guess scored"),
    (status = 401, description = "`invalid_token`"),
    (status = 409, description = "`not_your_turn`, `game_over`"),
))]
pub(super) async fn guess(call: Call) -> Answer {
    let (body, token) = (call.body::<DuelGuess>()?, token(&call)?);
    let snapshot = call
        .change(move |duel: &mut Duel, clock, solver| {
            let side = duel.side_of(token)?;
            duel.expect_guess(side)?;
            Ok(duel.guess(
                side,
                read_guess(&duel.rules, "guess", &body.guess)?,
                clock,
                solver,
            )?)
        })
        .await?;
    Ok(versioned(&snapshot, &view(&snapshot, Some(token))?))
}

/// Resign a duel
#[utoipa::path(post, path = "/duels/{id}/resign", operation_id = "resignDuel", security(("token" = [])), responses(
    (status = 200, body = DuelView, description = "The finished duel"),
    (status = 401, description = "`invalid_token`"),
    (status = 409, description = "`game_over`"),
))]
pub(super) async fn resign(call: Call) -> Answer {
    let (NoFields {}, token) = (call.body()?, token(&call)?);
    let snapshot = call
        .change(move |duel: &mut Duel, _, _| Ok(duel.resign(duel.side_of(token)?)?))
        .await?;
    Ok(versioned(&snapshot, &view(&snapshot, Some(token))?))
}

fn token(call: &Call) -> Result<Pass, PlayError> {
    call.token().map(Pass::of).ok_or(PlayError::WrongToken)
}

/// The duel as the holder of `token` may see it.
pub(super) fn view(snapshot: &Snapshot, token: Option<Pass>) -> Result<DuelView<'_>, Problem> {
    let duel = Duel::of(&snapshot.record)?;
    let you = token.map(|token| duel.side_of(token)).transpose()?;
    Ok(DuelView::new(snapshot.id, duel, you))
}

fn seat(snapshot: &Snapshot, token: String, invite: Option<String>) -> Result<Seat<'_>, Problem> {
    Ok(Seat {
        duel: view(snapshot, Some(Pass::of(&token)))?,
        token,
        invite,
    })
}
