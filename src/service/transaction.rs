//! The one loop through which everything is stored.

use std::sync::Arc;

use tokio::time::sleep;
use uuid::Uuid;

use super::{
    Kind, Result, Service, Snapshot,
    idempotency::Retry,
    timekeeping::{Timing, WAIT_FOR_A_MOVE},
};
use crate::{
    game::Record,
    store::{Edit, Lease, StoreError},
};

/// How often a transaction starts again after another replica has committed first.
/// Each such conflict means that some other change succeeded, so the game as a whole moves on.
const ATTEMPTS: usize = 64;

/// The record that a transaction answers with, and that a retry of it gets again.
pub(super) struct Outcome {
    pub(super) id: Uuid,
    pub(super) record: Arc<Record>,
    /// False if the transaction only found it.
    pub(super) is_new: bool,
}

impl Outcome {
    pub(super) fn snapshot<K: Kind>(self) -> Result<Snapshot<K>> {
        Snapshot::new(self.id, Some(self.record))
    }
}

/// What a transaction is to write, all or none, and what it then answers with.
pub(super) struct Plan {
    edits: Vec<Edit<Record>>,
    outcome: Outcome,
}

impl Plan {
    /// Writes nothing.
    pub(super) fn leave<K>(found: Snapshot<K>) -> Self {
        Self::new(Vec::new(), found.id, found.record)
    }

    pub(super) fn store(lease: Lease<Record>, record: Record) -> Self {
        let (id, record) = (lease.id(), Arc::new(record));
        Self::new(vec![lease.put(record.clone())], id, record)
    }

    pub(super) fn delete<K>(lease: Lease<Record>, last: &Snapshot<K>) -> Self {
        let record = Arc::new(Record::Deleted(last.record.stamp()));
        Self::new(vec![lease.delete()], last.id, record)
    }

    /// The plan with another record's edit too.
    pub(super) fn and(mut self, edit: Option<Edit<Record>>) -> Self {
        self.edits.extend(edit);
        self
    }

    fn new(edits: Vec<Edit<Record>>, id: Uuid, record: Arc<Record>) -> Self {
        let is_new = !edits.is_empty();
        let outcome = Outcome { id, record, is_new };
        Self { edits, outcome }
    }
}

impl Service {
    /// Leases `id`, or a new id if that is `None`, and carries out the plan that `decide` makes.
    /// A retry gets the first outcome instead. If another replica comes first, it all starts again.
    pub(super) async fn transact<F: Future<Output = Result<Plan>>>(
        &self,
        id: Option<Uuid>,
        retry: &Retry,
        decide: impl Fn(Lease<Record>) -> F,
    ) -> Result<Outcome> {
        let mut attempts = 0;
        while attempts < ATTEMPTS {
            let lease = match id {
                Some(id) => self.with_words(|| self.store.lease(id)).await?,
                None => self.store.lease_new().await,
            };
            // The record is read before the receipt. The two are stored together, so if an earlier
            // send of this request has changed the record, its receipt is sure to be found.
            if let Some(outcome) = self.replay(retry).await? {
                return Ok(outcome);
            }
            let (edits, receipt, outcome) = match self.timing(lease.id(), lease.record()).await? {
                Timing::Current => {
                    let Plan { edits, outcome } = decide(lease).await?;
                    self.watch_timer(&outcome.record).await?;
                    (edits, retry.receipt(&outcome), Some(outcome))
                }
                Timing::Behind(caught_up) => (vec![lease.put(caught_up)], None, None),
                Timing::MoveOnItsWay => {
                    drop(lease);
                    sleep(WAIT_FOR_A_MOVE).await;
                    continue;
                }
            };
            match (self.store.commit(edits, receipt).await, outcome) {
                (Ok(()), Some(outcome)) => return Ok(outcome),
                (Ok(()) | Err(StoreError::Conflict), _) => attempts += 1,
                (Err(error), _) => return Err(error.into()),
            }
        }
        Err(StoreError::Conflict.into())
    }
}
