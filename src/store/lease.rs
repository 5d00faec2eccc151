//! The right to change one record.

use std::sync::Arc;

use jiff::Timestamp;
use uuid::Uuid;

use super::change::Change;
use super::locks::RecordGuard;
use super::{Receipt, Record, Store, StoreError};

/// The lock on one record within this process. Dropping it changes nothing.
///
/// It holds up neither readers nor other records, so it may be kept while the
/// solver thinks. Other replicas don't know of it: the first to commit wins.
pub(crate) struct Lease<R> {
    store: Store<R>,
    id: Uuid,
    record: Arc<R>,
    guard: RecordGuard,
}

impl<R: Record> Lease<R> {
    pub(super) fn new(store: Store<R>, id: Uuid, record: Arc<R>, guard: RecordGuard) -> Self {
        Self {
            store,
            id,
            record,
            guard,
        }
    }

    /// The record as it was when the lease began.
    pub(crate) fn record(&self) -> &Arc<R> {
        &self.record
    }

    /// Replaces the record and stores the receipt, both or neither.
    ///
    /// `record` may keep the leased version if only the receipt is new.
    /// [`StoreError::Conflict`] if the receipt's key is taken, or if the leased
    /// record has expired or another replica has changed it.
    pub(crate) async fn commit(
        self,
        record: Arc<R>,
        receipt: Option<Receipt>,
    ) -> Result<(), StoreError> {
        self.finish(Some(record), receipt).await
    }

    /// Deletes the record and stores the receipt. Conflicts as [`Lease::commit`] does.
    pub(crate) async fn delete(self, receipt: Option<Receipt>) -> Result<(), StoreError> {
        self.finish(None, receipt).await
    }

    async fn finish(
        self,
        after: Option<Arc<R>>,
        receipt: Option<Receipt>,
    ) -> Result<(), StoreError> {
        // Readers may already have been told that the record is gone.
        if self.record.expires_at() <= Timestamp::now() {
            return Err(StoreError::Conflict);
        }
        let change = Change {
            id: self.id,
            before: Some(self.record),
            after,
            receipt,
        };
        self.store.write(change, self.guard).await
    }
}
