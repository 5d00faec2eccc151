//! Following a game, a duel or a room as it changes.
//!
//! A follower keeps no queue. It waits until the store signals that the record may have changed, and
//! reads it. A slow follower therefore skips versions and costs nothing, and a lost signal only
//! delays an update.

use std::{sync::Arc, time::Duration};

use futures_util::future::select_all;
use jiff::Timestamp;
use tokio::time::{Instant, sleep_until, timeout};
use uuid::Uuid;

use super::{
    Caller, Kind, Result, Service, ServiceError, Snapshot, Standings, timekeeping::time_until,
};
use crate::store::Watch;

/// How soon a follower reads again when the store is unavailable.
const RETRY: Duration = Duration::from_secs(1);

/// How long a room's follower pauses after each read, so that many moves make one update.
const ROOM_PAUSE: Duration = Duration::from_millis(250);

/// Where a room has a crowd, each pauses this long for every one of them. So its large events are at
/// most a thousand a second in all.
const PAUSE_FOR_EACH: Duration = Duration::from_millis(1);

pub(crate) struct Follower<K> {
    service: Arc<Service>,
    /// On the record, and on its members or its room.
    watches: Vec<Watch>,
    pub(crate) latest: Snapshot<K>,
    /// The top of the standings, if `latest` is a room. Take it, so that an idle follower keeps none.
    pub(crate) leaders: Option<Arc<Standings>>,
    /// Whether the last read failed, or found a duel overdue whose forfeit cannot be stored yet.
    behind: bool,
    not_before: Instant,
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
        let mut watches = vec![self.store.watch(id)];
        let latest: Snapshot<K> = self.read(caller, id).await?;
        watches.extend(latest.record.room().map(|_| self.store.watch_board(id)));
        watches.extend(
            latest
                .record
                .member()
                .map(|member| self.store.watch(member.room)),
        );
        let mut follower = Follower {
            service: self.clone(),
            watches,
            latest,
            leaders: None,
            behind: false,
            not_before: Instant::now(),
        };
        if follower.watches.len() > 1 {
            follower.read().await?;
        }
        Ok(follower)
    }
}

impl<K: Kind> Follower<K> {
    /// Waits for a change, for no longer than `patience`.
    pub(crate) async fn next(&mut self, patience: Duration) -> Update {
        // The store gives no signal when a deadline passes or a record expires, so wake for those.
        let record = &self.latest.record;
        let deadline = record.deadline().unwrap_or(Timestamp::MAX);
        let wait = time_until(deadline.min(record.stamp().expires_at)).min(patience);
        let signal = select_all(
            self.watches
                .iter_mut()
                .map(|watch| Box::pin(watch.changed())),
        );
        let _ = timeout(if self.behind { RETRY } else { wait }, signal).await;
        if Instant::now() < self.not_before {
            sleep_until(self.not_before).await;
        }

        let (version, was_overdue) = (self.latest.version(), deadline <= Timestamp::now());
        let read = self.read().await;
        self.behind = read.is_err();
        match read {
            Ok(()) if self.latest.version() != version => Update::Changed,
            Ok(()) => {
                (self.behind, self.leaders) = (was_overdue, None);
                Update::Unchanged
            }
            Err(ServiceError::Store(_)) => Update::Unchanged,
            Err(_) => Update::Gone,
        }
    }

    async fn read(&mut self) -> Result<()> {
        let (service, id) = (&self.service, self.latest.id);
        let record = if self.latest.record.room().is_some() {
            let leaders = Box::pin(service.leaders(id)).await?;
            let crowd = self.watches.last().map_or(1, Watch::listeners) as u32;
            self.not_before = Instant::now() + ROOM_PAUSE.max(crowd * PAUSE_FOR_EACH);
            Some(self.leaders.insert(leaders).room.record.clone())
        } else {
            service.current(id).await?
        };
        self.latest = Snapshot::new(id, record)?;
        Ok(())
    }
}
