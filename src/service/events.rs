//! Following a game or a duel as it changes.
//!
//! A follower keeps no queue. It waits until the store signals that the record may have changed, and
//! reads it. A slow follower therefore skips versions and costs nothing, and a lost signal only
//! delays an update.

use std::{sync::Arc, time::Duration};

use jiff::Timestamp;
use tokio::time::timeout;
use uuid::Uuid;

use super::{Caller, Kind, Result, Service, ServiceError, Snapshot, timekeeping::time_until};
use crate::store::Watch;

/// How soon a follower reads again when the store is unavailable.
const RETRY: Duration = Duration::from_secs(1);

pub(crate) struct Follower<K> {
    service: Arc<Service>,
    watch: Watch,
    pub(crate) latest: Snapshot<K>,
    /// Whether the last read failed, or found a duel overdue whose forfeit cannot be stored yet.
    behind: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Update {
    /// [`Follower::latest`] is a new version.
    Changed,
    Unchanged,
    /// It has been deleted, or has expired.
    Gone,
}

impl Service {
    pub(crate) async fn follow<K: Kind>(
        self: &Arc<Self>,
        caller: &Caller,
        id: Uuid,
    ) -> Result<Follower<K>> {
        // Watching starts before the first read, so that no change can fall between them.
        let watch = self.store.watch(id);
        Ok(Follower {
            service: self.clone(),
            watch,
            latest: self.read(caller, id).await?,
            behind: false,
        })
    }
}

impl<K: Kind> Follower<K> {
    /// Waits for a change, for no longer than `patience`.
    pub(crate) async fn next(&mut self, patience: Duration) -> Update {
        // The store gives no signal when a deadline passes or a record expires, so wake for those.
        let Snapshot { id, ref record, .. } = self.latest;
        let deadline = record
            .timer()
            .map_or(Timestamp::MAX, |timer| timer.deadline);
        let wait = time_until(deadline.min(record.stamp().expires_at)).min(patience);
        let _ = timeout(if self.behind { RETRY } else { wait }, self.watch.changed()).await;

        let was_overdue = deadline <= Timestamp::now();
        let read = self.service.current(id).await;
        self.behind = read.is_err();
        match read.and_then(|record| Snapshot::<K>::new(id, record)) {
            Ok(latest) if latest.version() != self.latest.version() => {
                self.latest = latest;
                Update::Changed
            }
            Ok(_) => {
                self.behind = was_overdue;
                Update::Unchanged
            }
            Err(ServiceError::Store(_)) => Update::Unchanged,
            Err(_) => Update::Gone,
        }
    }
}
