//! What a host and the players can do to a room. Their games are played as any other.

mod catch_up;
mod standings;

use std::{sync::Arc, time::Duration};

use jiff::Timestamp;
use serde_json::value::RawValue;
use tokio::time::timeout;
use uuid::Uuid;

pub(crate) use self::standings::Standings;
pub(super) use self::standings::{LastRead, READ_AT_ONCE};
use super::{
    Caller, Kind, Result, Service, ServiceError, Snapshot,
    changes::check_to_change,
    idempotency::Retry,
    names::point,
    tokens::Mint,
    transaction::{Outcome, Plan},
};
use crate::{
    game::{Game, Invitation, Labels, Origin, Pass, PlayError, Record, Room, Terms},
    store::Lease,
};

/// How long the deletion of a room waits for its games to be erased. The rest are erased after it answers.
const WAIT_FOR_ERASURE: Duration = Duration::from_secs(1);

/// Keeps the names of rooms apart from those of games.
const ROOM_NAMES: &str = "room";

/// What a caller chooses for a new room.
pub(crate) struct RoomSettings {
    pub(crate) terms: Terms,
    pub(crate) origin: Origin,
    pub(crate) metadata: Option<Box<RawValue>>,
}

/// A room, with what only its host is told.
pub(crate) struct Hosting {
    pub(crate) room: Snapshot<Room>,
    pub(crate) token: String,
    pub(crate) invite: String,
    /// False if a room had the name already.
    pub(crate) is_new: bool,
}

/// What a player brings to a room.
pub(crate) struct Applicant {
    pub(crate) invite: Option<Pass>,
    /// What the standings show.
    pub(crate) player: Option<String>,
    /// By which the room's creator knows this member.
    pub(crate) name: Option<String>,
}

impl Service {
    /// As for a game, `settings` are not read for a retry, nor if a room has this name.
    pub(crate) async fn create_room(
        &self,
        caller: &Caller,
        name: Option<&str>,
        settings: &(impl Fn() -> Result<RoomSettings> + Sync),
    ) -> Result<Hosting> {
        let retry = Retry::creating(caller)?;
        let (name_id, mint) = match name {
            None => (None, self.mint(&retry).await?),
            Some(name) => {
                let name_id = self.id_of_name(caller, ROOM_NAMES, name).await?;
                (Some(name_id), self.mint_for(&name_id.to_string()).await?)
            }
        };
        let create = async |lease: Lease<Record>| {
            let RoomSettings {
                terms,
                origin,
                metadata,
            } = settings()?;
            let keeper = self.prepare(&terms.rules, origin).await?;
            let labels = Labels::new(caller.host.as_deref(), name_id, metadata);
            let room = Room::new(terms, keeper, mint.passes(lease.id()), labels, self.clock());
            Ok::<_, ServiceError>((lease, room))
        };
        let create = &create;
        let decide = |lease: Lease<Record>| async move {
            if name_id.is_none() {
                let (lease, room) = create(lease).await?;
                return Ok(Plan::store(lease, room.into_record()));
            }
            if let Some(room) = self
                .under_name::<Room>(lease.id(), lease.record().cloned())
                .await?
            {
                caller.check_not_excluded(&room)?;
                return Ok(Plan::leave(room));
            }
            let (new, room) = create(self.store.lease_new().await).await?;
            let name = point(lease, new.id(), room.stamp);
            Ok(Plan::store(new, room.into_record()).and(Some(name)))
        };
        mint.hosting(self.transact(name_id, &retry, decide).await?)
    }

    pub(crate) async fn find_room(&self, caller: &Caller, name: &str) -> Result<Snapshot<Room>> {
        let found = self.find::<Room>(caller, ROOM_NAMES, name).await?;
        self.read(caller, found.id).await
    }

    /// The member's game, and whether it is new.
    pub(crate) async fn join_room(
        &self,
        caller: &Caller,
        id: Uuid,
        applicant: &Applicant,
    ) -> Result<(Snapshot<Game>, bool)> {
        let game_id = match &applicant.name {
            Some(_) if caller.host.is_none() => return Err(ServiceError::NotTheCreator),
            Some(name) => Some(self.id_of_name(caller, &id.to_string(), name).await?),
            None => None,
        };
        let decide = |mut lease: Lease<Record>| async move {
            let room = self.room_now(id, 0..0).await?.0;
            if !room.is_owned_by(caller.host.as_deref()) {
                if game_id.is_some() {
                    return Err(ServiceError::NotTheCreator);
                } else if !room.invites(applicant.invite) {
                    return Err(PlayError::WrongInvite.into());
                }
            }
            check_to_change(caller, &room)?;
            caller.pin(&room, &mut lease);
            if lease.record().is_some() {
                return self.under::<Game>(&lease).await.map(Plan::leave);
            }
            let game = room.join(id, applicant.player.clone(), self.clock())?;
            Ok(Plan::store(lease, game.into_record()))
        };
        let outcome = self
            .transact(game_id, &Retry::creating(caller)?, decide)
            .await?;
        let is_new = outcome.is_new;
        Ok((outcome.snapshot()?, is_new))
    }

    pub(crate) async fn start_room(&self, caller: &Caller, id: Uuid) -> Result<Snapshot<Room>> {
        let room = self.direct(caller, id, Room::start).await?;
        self.finish_if_played_out(id).await;
        Ok(room)
    }

    pub(crate) async fn finish_room(&self, caller: &Caller, id: Uuid) -> Result<Snapshot<Room>> {
        self.direct(caller, id, Room::finish).await
    }

    /// Creates the room that follows this one, and invites the members to it.
    pub(crate) async fn rematch_room(&self, caller: &Caller, id: Uuid) -> Result<Hosting> {
        let retry = Retry::creating(caller)?;
        let mint = self.mint(&retry).await?;
        let decide = |old_lease| async move {
            let old = self.under::<Room>(&old_lease).await?;
            old.expect_host(caller.token, caller.host.as_deref())?;
            check_to_change(caller, &old)?;
            old.course.expect_finished()?;
            if let Some(next) = &old.course.rematch
                && self.stored(next.room).await?.is_some()
            {
                return Err(PlayError::RematchExists.into());
            }
            let lease = self.store.lease_new().await;
            let room = old.rematch(mint.passes(lease.id()), self.clock(), &mut rand::rng());
            let mut old = Room::clone(&old);
            old.course.rematch = Some(Invitation {
                room: lease.id(),
                invite: mint.invite(lease.id()),
            });
            let link = old_lease.put(Arc::new(old.into_record().touched(self.clock())));
            Ok(Plan::store(lease, room.into_record()).and(Some(link)))
        };
        mint.hosting(self.transact(Some(id), &retry, decide).await?)
    }

    /// Its games are gone at once, as none is found without its room. Erasing them comes after.
    pub(crate) async fn delete_room(&self, caller: &Caller, id: Uuid) -> Result<()> {
        let allow = |room: &Room| room.expect_host(caller.token, caller.host.as_deref());
        self.delete(caller, id, allow).await?;
        let store = self.store.clone();
        // The store logs a failure, and what is left expires when the room would have.
        let erasure = tokio::spawn(async move { store.delete_members(id).await });
        let _ = timeout(WAIT_FOR_ERASURE, erasure).await;
        Ok(())
    }

    /// Takes a step that only the host may.
    async fn direct(
        &self,
        caller: &Caller,
        id: Uuid,
        step: fn(&mut Room, Timestamp) -> Result<(), PlayError>,
    ) -> Result<Snapshot<Room>> {
        let (token, holder) = (caller.token, caller.host.clone());
        self.change(caller, id, move |room: &mut Room, clock, _| {
            room.expect_host(token, holder.as_deref())?;
            Ok(step(room, clock.now)?)
        })
        .await
    }
}

impl Mint {
    fn hosting(self, outcome: Outcome) -> Result<Hosting> {
        Ok(Hosting {
            token: self.token(outcome.id),
            invite: self.invite(outcome.id),
            is_new: outcome.is_new,
            room: outcome.snapshot()?,
        })
    }
}
