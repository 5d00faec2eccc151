//! `/duels/{id}/rematch`, the one change that touches two records.
//!
//! The new duel is stored first, with the receipt, so the old one never names a duel that has yet to
//! exist. If the server fails in between, a retry or the other side's request sets the link.

use std::sync::Arc;

use jiff::Timestamp;
use uuid::Uuid;

use super::duels::seat;
use crate::{
    game::{Duel, Pass, Player, Sealed, ThinkTime, TimedEngine},
    http::{
        App,
        answer::Versioned,
        call::Call,
        change::{ATTEMPTS, won},
        compute::Purpose,
        etag::IfMatch,
        extract::{Id, KeptBody, Token},
        headers::IdempotencyKey,
        kind::Kind,
        place::{Address, Placing},
        retry::Retry,
        snapshot::{Placed, Snapshot},
        wire::{Problem, Rematch, Seat},
    },
    store::StoreError,
};

/// Play again
///
/// After the end, each side posts a new secret with its token. The rules and the clock are the same,
/// and the sides swap. The new duel waits until both have come; the server comes at once.
#[utoipa::path(post, path = "/duels/{id}/rematch", operation_id = "rematchDuel", tag = "duels",
    params(Id, IfMatch, IdempotencyKey),
    request_body = Rematch,
    security(("token" = [])),
    responses(
        (status = 200, body = Seat, description = "The new duel, with your token for it"),
        (status = 401, description = "`invalid_token`"),
        (status = 409, description = "`game_in_progress`; `duel_full` if you have asked already; `game_over` if nobody joined, or the rematch is over too"),
    ),
)]
pub(super) async fn rematch(
    call: Call,
    body: KeptBody<Rematch>,
    Token(old_token): Token,
    Id(old_id): Id,
) -> Result<Versioned<Seat<'static>>, Problem> {
    let retry = Retry::guarding(&call)?;
    let id = call.app.id_at(Address::RematchOf(old_id)).await?;
    let token = retry.mint().token(id);
    // It is read now and checked only if there is no receipt, as in any change.
    let old = call.app.read(old_id).await?;

    let decide = |found: Option<Duel>| {
        let (call, body, old, token) = (&call, &body, &old, Pass::of(&token));
        async move {
            let old: &Duel = call.check(old.as_ref().ok_or_else(Duel::not_found)?)?;
            let side = old.side_of(old_token)?;
            old.expect_rematch()?;
            let (secret, name) = body.parse()?.read(&old.rules)?;
            let player = Player::Person {
                token,
                secret: Sealed::new(secret, rand::random()),
                name: name.or_else(|| old.name(side).map(str::to_owned)),
            };
            match found.filter(|duel| !duel.is_withdrawn()) {
                Some(duel) => welcome(call, duel, side, player).await.map(Placing::Change),
                None => {
                    let duel = old.empty_rematch(call.app.clock(), &mut rand::rng());
                    welcome(call, duel, side, player).await.map(Placing::Create)
                }
            }
        }
    };
    let placed = call.place(id, &retry, decide).await?;
    link(&call.app, old_id, &placed).await?;
    let snapshot = &placed.snapshot;
    Ok(Versioned::new(snapshot, &seat(snapshot, token, None)?))
}

async fn welcome(
    call: &Call,
    duel: Duel,
    former_side: usize,
    player: Player,
) -> Result<Duel, Problem> {
    let step = move |engine: TimedEngine| {
        let mut duel = duel.clone();
        duel.welcome_back(former_side, player.clone(), Timestamp::now, engine)?;
        Ok(duel)
    };
    call.compute(ThinkTime::default(), Purpose::Game)
        .run(step)
        .await
}

/// Has the old duel name its rematch. An offer after a withdrawn one has the same id, but still
/// makes a new version of the old duel, so that whoever follows that hears of it.
async fn link(app: &App, old_id: Uuid, rematch: &Placed) -> Result<(), StoreError> {
    let Snapshot { id, record } = &rematch.snapshot;
    // Both live equally long after a change, so the one that expires first changed first.
    let is_behind = |old: &&Duel| {
        old.rematch.is_none() || rematch.is_new && old.stamp.expires_at < record.stamp().expires_at
    };
    for _ in 0..ATTEMPTS {
        let Some(lease) = app.lease(old_id).await? else {
            return Ok(());
        };
        let Some(mut old) = lease.record().duel().filter(is_behind).cloned() else {
            return Ok(());
        };
        old.rematch = Some(*id);
        let next = Arc::new(old.into_record().touched(app.clock()));
        if won(lease.commit(next, None).await)? {
            return Ok(());
        }
    }
    Err(StoreError::Conflict)
}
