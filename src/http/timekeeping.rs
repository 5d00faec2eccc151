//! Records as they are now, which for a timed duel is not always as they were stored.
//!
//! Nothing runs when a deadline passes. Whoever next looks at the duel stores what time has done
//! to it, so that once anyone has seen a forfeit, no late move can undo it.
//!
//! What only a timed duel awaits is boxed, so that it does not enlarge the future of every request.

use std::{sync::Arc, time::Duration};

use jiff::Timestamp;
use tokio::time::sleep;
use uuid::Uuid;

use super::{
    App,
    change::{ATTEMPTS, won},
};
use crate::{
    game::{Duel, Moment, Record},
    store::{HEARTBEAT, Lease, Outages, StoreError},
};

/// Ample time for the server's reply to a guess in a duel.
const REPLY_TIME: Duration = Duration::from_secs(2);
const REPLY_POLL: Duration = Duration::from_millis(100);

impl App {
    pub(super) async fn read(&self, id: Uuid) -> Result<Option<Arc<Record>>, StoreError> {
        let Some(record) = self.store.get(id).await? else {
            return Ok(None);
        };
        let current = match self.caught_up(&record).await {
            Ok(None) => return Ok(Some(record)),
            Ok(Some(_)) => Box::pin(self.lease(id)).await,
            Err(error) => Err(error),
        };
        match current {
            // While the store takes no writes the clock stands still, and a forfeit that could not
            // be stored must not be shown. So even an overdue duel is shown as it was stored.
            Err(StoreError::Unavailable(_)) => Ok(Some(record)),
            current => Ok(current?.map(|lease| lease.record().clone())),
        }
    }

    pub(super) async fn lease(&self, id: Uuid) -> Result<Option<Lease<Record>>, StoreError> {
        for _ in 0..ATTEMPTS {
            let Some(lease) = self.store.lease(id).await? else {
                return Ok(None);
            };
            let Some(duel) = self.caught_up(lease.record()).await? else {
                return Ok(Some(lease));
            };
            if self.may_be_awaiting_a_reply(&duel) {
                // Holding the lease meanwhile would keep out the player's next guess.
                drop(lease);
                sleep(REPLY_POLL).await;
                continue;
            }
            let next = Record::Duel(Box::new(duel)).touched(self.clock());
            won(Box::pin(lease.commit(Arc::new(next), None)).await)?;
        }
        Err(StoreError::Conflict)
    }

    /// The outages so far, if the record has a timer. Later ones are looked out for until it runs
    /// out, so call this before storing a record too.
    pub(super) async fn watch_timer(&self, record: &Record) -> Result<Option<Outages>, StoreError> {
        let Some(timer) = record.timer() else {
            return Ok(None);
        };
        let left = Timestamp::now().duration_until(timer.deadline);
        let left = Duration::try_from(left).unwrap_or_default();
        Box::pin(self.store.outages(left)).await.map(Some)
    }

    /// Shows the store that this replica takes moves, until it is dropped.
    pub(super) async fn heartbeat(self: Arc<Self>) {
        loop {
            // A beat that fails is the start of an outage, and the store logs the cause.
            let _ = self.store.outages(Duration::ZERO).await;
            sleep(HEARTBEAT).await;
        }
    }

    async fn caught_up(&self, record: &Record) -> Result<Option<Duel>, StoreError> {
        let Some(Outages { periods, as_of }) = self.watch_timer(record).await? else {
            return Ok(None);
        };
        Ok(record
            .duel()
            .and_then(|duel| duel.caught_up(as_of, &periods)))
    }

    /// Whether it is too soon to store this forfeit. A guess that came in time is stored only with
    /// the server's reply, which another replica may still be working out.
    fn may_be_awaiting_a_reply(&self, duel: &Duel) -> bool {
        let is_recent = |end: Moment| Timestamp::now() < end.timestamp() + REPLY_TIME;
        self.store.is_shared()
            && duel.is_against_server()
            && duel.finished_at.is_some_and(is_recent)
    }
}
