//! `/duels`.

use jiff::Timestamp;

use crate::{
    game::{Duel, Opponent, Pass, Player, Sealed, ThinkTime, random_secret},
    http::{
        answer::{Conditional, Created, PerToken, Versioned},
        call::Call,
        etag::{IfMatch, IfNoneMatch},
        extract::{Body, Id, Token},
        headers::IdempotencyKey,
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
#[utoipa::path(post, path = "/duels", operation_id = "createDuel", tag = "duels",
    params(IdempotencyKey),
    request_body = NewDuel,
    responses((status = 201, body = Seat, description = "The duel, with side 0's token and the invite")),
)]
pub(super) async fn create(
    call: Call,
    Body(body): Body<NewDuel>,
) -> Result<Created<Seat<'static>>, Problem> {
    let Challenge {
        rules,
        secret,
        server,
        turn_seconds,
    } = body.read()?;
    let mint = Retry::guarding(&call)?.mint();
    let snapshot = call
        .create(ThinkTime::NONE, move |id, clock, _| {
            let opponent = match server {
                Some(strategy) => Opponent::Present(Player::Server {
                    strategy,
                    secret: Sealed::new(random_secret(&rules, &mut rand::rng()), rand::random()),
                }),
                None => Opponent::Invited(Pass::of(&mint.invite(id))),
            };
            let creator = Player::Person {
                token: Pass::of(&mint.token(id)),
                secret: Sealed::new(secret, rand::random()),
                name: None,
            };
            Ok(Duel::new(
                rules.clone(),
                creator,
                opponent,
                turn_seconds,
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
    Body(body): Body<Joining>,
    Id(id): Id,
) -> Result<Versioned<Seat<'static>>, Problem> {
    let token = Retry::guarding(&call)?.mint().token(id);
    let (invite, pass) = (body.invite()?, Pass::of(&token));
    let snapshot = call
        .change(id, move |duel: &mut Duel, clock, _| {
            duel.expect_join(invite)?;
            let secret = Sealed::new(
                read_secret(&duel.rules, "secret", &body.secret)?,
                rand::random(),
            );
            let guest = Player::Person {
                token: pass,
                secret,
                name: None,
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
) -> Result<PerToken<Conditional<DuelView<'static>>>, Problem> {
    let snapshot = call.read::<Duel>(id).await?;
    let view = view(&snapshot, call.token().map(Pass::of))?;
    Ok(PerToken(Conditional::new(&cached, &snapshot, &view)))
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
    Body(body): Body<DuelGuess>,
    Token(token): Token,
    Id(id): Id,
) -> Result<Versioned<DuelView<'static>>, Problem> {
    let snapshot = call
        .change(id, move |duel: &mut Duel, clock, engine| {
            let side = duel.side_of(token)?;
            duel.expect_guess(side)?;
            let guess = read_guess(&duel.rules, "guess", &body.guess)?;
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
