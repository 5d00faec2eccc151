//! Games and rooms that an API key's holder finds by a name.
//!
//! A name is a small record of its own, which holds the random id of its latest game and expires with
//! that game. Every replica works out the same id for the name, so of many requests that would create
//! its game, the store's compare-and-set lets exactly one do so.

use std::sync::Arc;

use jiff::Timestamp;
use oxherd_engine::sign;
use uuid::Uuid;

use super::{
    Caller, GameSettings, Kind, Result, Service, ServiceError, Snapshot, idempotency::Retry,
    transaction::Plan,
};
use crate::{
    game::{Game, Record, Stamp, Status},
    store::{Edit, Lease},
};

/// Keeps the names of games apart from those of rooms and members.
const GAME_NAMES: &str = "name";

impl Service {
    pub(crate) async fn find_game(&self, caller: &Caller, name: &str) -> Result<Snapshot<Game>> {
        self.find(caller, GAME_NAMES, name).await
    }

    pub(super) async fn find<K: Kind>(
        &self,
        caller: &Caller,
        realm: &str,
        name: &str,
    ) -> Result<Snapshot<K>> {
        let name_id = self.id_of_name(caller, realm, name).await?;
        let found = self.under_name(name_id, self.store.get(name_id).await?);
        let found = found.await?.ok_or(ServiceError::NoSuchName)?;
        caller.check_expected(&found)?;
        Ok(found)
    }

    /// The game of this name, and whether it is new. `settings` are read only if it is.
    pub(crate) async fn get_or_create_game(
        &self,
        caller: &Caller,
        name: &str,
        replace_finished: bool,
        settings: &(impl Fn() -> Result<GameSettings> + Sync),
    ) -> Result<(Snapshot<Game>, bool)> {
        let name_id = self.id_of_name(caller, GAME_NAMES, name).await?;
        let decide = |name: Lease<Record>| async move {
            let mut version = 1;
            if let Some(game) = self
                .under_name::<Game>(name_id, name.record().cloned())
                .await?
            {
                caller.check_not_excluded(&game)?;
                if game.status() == Status::Playing || !replace_finished {
                    return Ok(Plan::leave(game));
                }
                caller.check_expected(&game)?;
                // Versions go on counting, so that no version of the finished game fits the next.
                version += game.version();
            }
            let mut game = self.start(caller, settings()?, Some(name_id)).await?;
            let lease = self.store.lease_new().await;
            game.stamp.version = version;
            let name = point(name, lease.id(), game.stamp);
            Ok(Plan::store(lease, game.into_record()).and(Some(name)))
        };
        let retry = Retry::creating(caller)?;
        let outcome = self.transact(Some(name_id), &retry, decide).await?;
        let is_new = outcome.is_new;
        Ok((outcome.snapshot()?, is_new))
    }

    /// The edit that makes a game's name last as long as its `next` version, if it has a name.
    pub(super) async fn renew_name(&self, id: Uuid, next: &Record) -> Result<Option<Edit<Record>>> {
        let name = self.name_leading_to(id, next).await?;
        Ok(name.map(|name| point(name, id, next.stamp())))
    }

    /// A lease on the name that a game was created under, unless a later game has taken it.
    pub(super) async fn name_leading_to(
        &self,
        id: Uuid,
        game: &Record,
    ) -> Result<Option<Lease<Record>>> {
        let Some(name_id) = game.labels().name_id() else {
            return Ok(None);
        };
        let name = Box::pin(self.store.lease(name_id)).await?;
        let record = name.record().map(Arc::as_ref);
        Ok(matches!(record, Some(&Record::Name(_, latest)) if latest == id).then_some(name))
    }

    /// What a name's id leads to, given what it holds.
    pub(super) async fn under_name<K: Kind>(
        &self,
        name_id: Uuid,
        held: Option<Arc<Record>>,
    ) -> Result<Option<Snapshot<K>>> {
        Ok(match held.as_deref() {
            Some(&Record::Name(_, id)) => {
                Snapshot::new(id, self.caught_up(id, self.stored(id).await?).await?).ok()
            }
            // Format 2 kept the game itself there.
            _ => Snapshot::new(name_id, held).ok(),
        })
    }

    /// Stored names are found by this mapping, so it must never change. A member's name has its
    /// room's id as its `realm`, and gives the id of the game itself.
    pub(super) async fn id_of_name(
        &self,
        caller: &Caller,
        realm: &str,
        name: &str,
    ) -> Result<Uuid> {
        let host = caller.host.as_ref().ok_or(ServiceError::NamesNeedKeys)?;
        // A host's name has no line break, so no two messages read the same.
        let message = format!("oxherd {realm}\n{host}\n{name}");
        let bits = sign(&self.store.deployment_key().await?, message.as_bytes());
        Ok(uuid::Builder::from_random_bytes(std::array::from_fn(|byte| bits[byte])).into_uuid())
    }
}

/// Has a name lead to the game or room that has this id and this stamp.
pub(super) fn point(name: Lease<Record>, id: Uuid, game: Stamp) -> Edit<Record> {
    // A name may be deleted and made again. Its versions start at the time, so that another replica
    // cannot take the new record for the one that it has read.
    let version = match name.record() {
        Some(former) => former.stamp().version + 1,
        None => Timestamp::now().as_microsecond() as u64,
    };
    name.put(Arc::new(Record::Name(Stamp { version, ..game }, id)))
}
