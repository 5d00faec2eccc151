//! The clocks of timed duels.
//!
//! Nothing runs when a deadline passes. Whoever next looks at the duel stores what time has done
//! to it, so that once anyone has seen a forfeit, no late move can undo it. A move that came in time
//! counts, however long the server then takes over it.
//!
//! What only a timed duel awaits is boxed, so that it does not enlarge the future of every request.

use std::{sync::Arc, time::Duration};

use jiff::Timestamp;
use tokio::time::sleep;
use uuid::Uuid;

use super::{Kind, Result, Service, ServiceError, Snapshot, idempotency::Retry, transaction::Plan};
use crate::{
    game::{Duel, Record, Timer},
    store::{HEARTBEAT, Outages, StoreError},
};

/// The most moves at a time that go on without their callers.
pub(super) const MAX_UNATTENDED: usize = 1024;

/// How long a change pauses when another replica is working out a move.
pub(super) const WAIT_FOR_A_MOVE: Duration = Duration::from_millis(100);

/// How often a replica announces such a move, and how long each announcement holds.
const ANNOUNCE_EVERY: Duration = Duration::from_secs(1);
const ANNOUNCED_FOR: Duration = Duration::from_secs(3);

/// How a stored record stands to the present.
pub(super) enum Timing {
    Current,
    /// Time has made this of it, which must be stored before anything else.
    Behind(Arc<Record>),
    /// Its deadline has passed, but a replica is working out a move that came in time.
    MoveOnItsWay,
}

impl Service {
    /// The record as it is now, which with a timed duel or a room is not always as it was stored.
    pub(super) async fn current(&self, id: Uuid) -> Result<Option<Arc<Record>>> {
        let stored = match self.stored(id).await? {
            Some(stored) if stored.room().is_some() || stored.member().is_some() => {
                return Box::pin(self.current_in_room(id, stored)).await;
            }
            stored => stored,
        };
        let leave = |lease| async move { Snapshot::<Duel>::under(&lease).map(Plan::leave) };
        let current = match self.timing(id, stored.as_ref()).await {
            Ok(Timing::Current | Timing::MoveOnItsWay) => return Ok(stored),
            // Whoever holds the lease brings the duel up to date, or has a move that came in time.
            Ok(Timing::Behind(_)) if self.store.is_leased(id) => return Ok(stored),
            Ok(Timing::Behind(_)) => {
                Box::pin(self.transact(Some(id), &Retry::default(), leave)).await
            }
            Err(error) => Err(error),
        };
        match current {
            // While the store takes no writes the clock stands still, and a forfeit that could not
            // be stored must not be shown. So even an overdue duel is shown as it was stored.
            Err(ServiceError::Store(StoreError::Unavailable(_))) => Ok(stored),
            current => Ok(Some(current?.record)),
        }
    }

    pub(super) async fn timing(&self, id: Uuid, stored: Option<&Arc<Record>>) -> Result<Timing> {
        let Some(stored) = stored else {
            return Ok(Timing::Current);
        };
        let Some(Outages { periods, as_of }) = self.watch_timer(stored).await? else {
            return Ok(Timing::Current);
        };
        let Some(duel) = stored
            .duel()
            .and_then(|duel| duel.caught_up(as_of, &periods))
        else {
            return Ok(Timing::Current);
        };
        let caught_up = Arc::new(duel.into_record().touched(self.clock()));
        Ok(if Box::pin(self.store.is_announced(id)).await? {
            Timing::MoveOnItsWay
        } else {
            Timing::Behind(caught_up)
        })
    }

    /// The outages so far, if the record has a timer. Later ones are looked out for until it runs
    /// out, so call this before storing a record too.
    pub(super) async fn watch_timer(&self, record: &Record) -> Result<Option<Outages>> {
        let Some(timer) = record.timer() else {
            return Ok(None);
        };
        Ok(Some(
            Box::pin(self.store.outages(time_until(timer.deadline))).await?,
        ))
    }

    /// Awaits the work of a move that came in time, and keeps other replicas from storing a forfeit
    /// meanwhile. The deadline stays as it is, so no other move gains time by it.
    pub(super) async fn off_the_clock<F: Future>(
        &self,
        id: Uuid,
        timer: Timer,
        work: F,
    ) -> F::Output {
        let announce = async {
            sleep(time_until(timer.deadline).saturating_sub(ANNOUNCE_EVERY)).await;
            loop {
                // A failure is an outage, which stops the clock too.
                let _ = self.store.announce(id, ANNOUNCED_FOR).await;
                sleep(ANNOUNCE_EVERY).await;
            }
        };
        tokio::select! {
            biased;
            done = work => done,
            never = announce => never,
        }
    }

    /// Finishes a move even if its caller tires of waiting, as a retry could come too late.
    pub(super) async fn carry_through<T: Send + 'static>(
        &self,
        work: impl Future<Output = Result<T>> + Send + 'static,
    ) -> Result<T> {
        let Ok(permit) = self.unattended.clone().try_acquire_owned() else {
            return work.await;
        };
        let task = tokio::spawn(async move { (work.await, permit).0 });
        task.await.or(Err(ServiceError::Panicked))?
    }

    /// Shows the store that this replica takes moves, until it is dropped.
    pub(crate) async fn heartbeat(self: Arc<Self>) {
        loop {
            // A beat that fails is the start of an outage, and the store logs the cause.
            let _ = self.store.outages(Duration::ZERO).await;
            sleep(HEARTBEAT).await;
        }
    }
}

/// Zero if the time has passed.
pub(super) fn time_until(time: Timestamp) -> Duration {
    Duration::try_from(Timestamp::now().duration_until(time)).unwrap_or_default()
}
