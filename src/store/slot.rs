//! The right to fill one id, whether or not it has a record.

use std::sync::Arc;

use jiff::Timestamp;
use uuid::Uuid;

use super::change::Change;
use super::locks::RecordGuard;
use super::{Receipt, Record, Store, StoreError};

/// Like a [`Lease`](super::Lease), for an id that is not random and so may be used again.
pub(crate) struct Slot<R> {
    store: Store<R>,
    id: Uuid,
    /// What a commit has to replace. It may have expired, and not been swept away yet.
    stored: Option<Arc<R>>,
    guard: RecordGuard,
}

impl<R: Record> Slot<R> {
    pub(super) async fn take(store: Store<R>, id: Uuid) -> Result<Self, StoreError> {
        let guard = store.0.locks.lock(id).await;
        let stored = store.load(id, Some(&guard), Timestamp::now()).await?;
        Ok(Self {
            store,
            id,
            stored,
            guard,
        })
    }

    pub(crate) fn record(&self) -> Option<&Arc<R>> {
        let now = Timestamp::now();
        self.stored
            .as_ref()
            .filter(|record| record.expires_at() > now)
    }

    /// Stores the record and the receipt, both or neither. [`StoreError::Conflict`] if the
    /// receipt's key is taken, or the id no longer holds what it did.
    pub(crate) async fn commit(
        self,
        record: Arc<R>,
        receipt: Option<Receipt>,
    ) -> Result<(), StoreError> {
        let change = Change {
            id: self.id,
            before: self.stored,
            after: Some(record),
            receipt,
        };
        self.store.write(change, self.guard).await
    }
}
