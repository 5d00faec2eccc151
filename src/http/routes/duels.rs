//! `/duels`.

use axum::{http::header::AUTHORIZATION, response::NoContent};
use jiff::Timestamp;

use crate::{
    game::{Duel, Labels, Opponent, Pass, Player, Sealed, ThinkTime},
    http::{
        answer::{Conditional, Created, Varying, Versioned},
        call::Call,
        compute::Purpose,
        etag::{IfMatch, IfNoneMatch},
        extract::{Body, Id, KeptBody, Token},
        guard::Host,
        headers::IdempotencyKey,
        kind::Kind,
        retry::Retry,
        snapshot::Snapshot,
        wire::{
            Challenge, DuelGuess, DuelReview, DuelView, Joining, NewDuel, NoFields, Problem,
            Review, Seat, read_guess, read_player, read_secret,
        },
    },
};

/// Start a duel
#[utoipa::path(post, path = "/duels", operation_id = "createDuel", tag = "duels",
    params(IdempotencyKey),
    request_body = NewDuel,
    security((), ("apiKey" = [])),
    responses((status = 201, body = Seat, description = "The duel, with side 0's token and the invite")),
)]
pub(super) async fn create(
    host: Host,
    call: Call,
    Body(body): Body<NewDuel>,
) -> Result<Created<Seat<'static>>, Problem> {
    let Challenge {
        rules,
        secret,
        server,
        turn_seconds,
        player,
    } = body.read()?;
    let retry = Retry::creating(&call, &host)?;
    let (mint, labels) = (retry.mint(), Labels::new(host.name(), false, None));
    let snapshot = call
        .create(&retry, ThinkTime::NONE, move |id, clock, _| {
            let opponent = match server {
                Some(strategy) => {
                    Opponent::Present(Player::server(strategy, &rules, &mut rand::rng()))
                }
                None => Opponent::Invited(Pass::of(&mint.invite(id))),
            };
            let creator = Player::Person {
                token: Pass::of(&mint.token(id)),
                secret: Sealed::new(secret, rand::random()),
                name: player.clone(),
            };
            Ok(Duel::new(
                rules.clone(),
                creator,
                opponent,
                turn_seconds,
                labels.clone(),
                clock,
            ))
        })
        .await?;
    let invite = server.is_none().then(|| mint.invite(snapshot.id));
    let seat = seat(&snapshot, mint.token(snapshot.id), invite)?;
    Ok(Created::new::<Duel>(&snapshot, &seat))
}

/// Join a duel
#[utoipa::path(post, path = "/duels/{id}/join", operation_id = "joinDuel", tag = "duels",
    params(Id, IfMatch, IdempotencyKey),
    request_body = Joining,
    responses(
        (status = 200, body = Seat, description = "The duel, with side 1's token"),
        (status = 401, description = "`invalid_token`: the invite is wrong"),
        (status = 409, description = "`duel_full`, `game_over`"),
    ),
)]
pub(super) async fn join(
    call: Call,
    body: KeptBody<Joining>,
    Id(id): Id,
) -> Result<Versioned<Seat<'static>>, Problem> {
    let token = Retry::guarding(&call)?.mint().token(id);
    let (invite, pass) = (body.parse()?.invite()?, Pass::of(&token));
    let snapshot = call
        .change(id, move |duel: &mut Duel, clock, _| {
            duel.expect_join(invite)?;
            let body = body.parse()?;
            let secret = Sealed::new(
                read_secret(&duel.rules, "secret", &body.secret)?,
                rand::random(),
            );
            let guest = Player::Person {
                token: pass,
                secret,
                name: read_player(&body.player)?,
            };
            Ok(duel.join(invite, guest, clock.now)?)
        })
        .await?;
    Ok(Versioned::new(&snapshot, &seat(&snapshot, token, None)?))
}

/// Read a duel
///
/// Without a token, this is what a spectator may see.
#[utoipa::path(get, path = "/duels/{id}", operation_id = "getDuel", tag = "duels",
    params(Id, IfNoneMatch),
    security((), ("token" = [])),
    responses(
        (status = 200, body = DuelView, description = "The duel"),
        (status = 304, description = "It is still the version in `If-None-Match`"),
        (status = 401, description = "`invalid_token`"),
    ),
)]
pub(super) async fn read(
    call: Call,
    Id(id): Id,
    cached: IfNoneMatch,
) -> Result<Varying<Conditional<DuelView<'static>>>, Problem> {
    let snapshot = call.read::<Duel>(id).await?;
    let view = view(&snapshot, call.token().map(Pass::of))?;
    Ok(Varying(
        AUTHORIZATION,
        Conditional::new(&cached, &snapshot, &view),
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
    host: Host,
    call: Call,
    _: Token,
    Id(id): Id,
) -> Result<NoContent, Problem> {
    call.delete(id, &host, Duel::expect_waiting).await?;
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
    call: Call,
    body: KeptBody<DuelGuess>,
    Token(token): Token,
    Id(id): Id,
) -> Result<Versioned<DuelView<'static>>, Problem> {
    let snapshot = call
        .change(id, move |duel: &mut Duel, clock, engine| {
            let side = duel.side_of(token)?;
            duel.expect_guess(side)?;
            let guess = read_guess(&duel.rules, "guess", &body.parse()?.guess)?;
            Ok(duel.guess(side, guess, clock.now, Timestamp::now, engine)?)
        })
        .await?;
    Ok(Versioned::new(&snapshot, &view(&snapshot, Some(token))?))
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
pub(super) async fn resign(
    call: Call,
    _: Body<NoFields>,
    Token(token): Token,
    Id(id): Id,
) -> Result<Versioned<DuelView<'static>>, Problem> {
    let snapshot = call
        .change(id, move |duel: &mut Duel, clock, _| {
            Ok(duel.resign(duel.side_of(token)?, clock.now)?)
        })
        .await?;
    Ok(Versioned::new(&snapshot, &view(&snapshot, Some(token))?))
}

/// Review a duel
///
/// Only after the end. Each side's review may take 250 ms; `POST /review` can take longer.
#[utoipa::path(get, path = "/duels/{id}/review", operation_id = "reviewDuel", tag = "duels",
    params(Id),
    responses(
        (status = 200, body = DuelReview, description = "Each turn's cost and luck, for each side"),
        (status = 409, description = "`game_in_progress`"),
    ),
)]
pub(super) async fn review(
    call: Call,
    Id(id): Id,
) -> Result<Versioned<DuelReview<'static>>, Problem> {
    let snapshot = call.read::<Duel>(id).await?;
    let mut verdicts = [Vec::new(), Vec::new()];
    for (side, verdicts) in verdicts.iter_mut().enumerate() {
        let record = snapshot.record.clone();
        *verdicts = call
            .compute(record.think_time(), Purpose::Game)
            .run(move |engine| Ok(Duel::of(&record)?.review(side, engine)?))
            .await?;
    }
    let rules = &Duel::of(&snapshot.record)?.rules;
    let sides = verdicts.map(|verdicts| Review::new(rules, &verdicts));
    Ok(Versioned::new(&snapshot, &DuelReview { sides }))
}

/// The duel as the holder of `token` may see it. `seconds_left` counts from now, in a retry too.
pub(super) fn view(snapshot: &Snapshot, token: Option<Pass>) -> Result<DuelView<'_>, Problem> {
    let duel = Duel::of(&snapshot.record)?;
    let you = token.map(|token| duel.side_of(token)).transpose()?;
    Ok(DuelView::new(snapshot.id, duel, you, Timestamp::now()))
}

pub(super) fn seat(
    snapshot: &Snapshot,
    token: String,
    invite: Option<String>,
) -> Result<Seat<'_>, Problem> {
    Ok(Seat {
        duel: view(snapshot, Some(Pass::of(&token)))?,
        token,
        invite,
    })
}
