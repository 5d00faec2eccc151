//! The right to change what one id holds.

use std::sync::Arc;

use jiff::Timestamp;
use uuid::Uuid;

use super::Record;
use super::locks::RecordGuard;

/// The lock on one id within this process. Dropping it changes nothing.
///
/// It holds up neither readers nor other ids, so it may be kept while the
/// solver thinks. Other replicas don't know of it: the first to commit wins.
pub(crate) struct Lease<R> {
    pub(super) id: Uuid,
    /// What a commit has to replace. It may have expired, and not been swept away yet.
    pub(super) stored: Option<Arc<R>>,
    /// If set, the commit fails unless the record's board has had just this many changes.
    pub(crate) board_changes: Option<u64>,
    had_expired: bool,
    _guard: RecordGuard,
}

/// A lease, and what its id is to hold once it is [committed](super::Store::commit).
pub(crate) struct Edit<R> {
    pub(super) lease: Lease<R>,
    pub(super) after: Option<Arc<R>>,
}

impl<R: Record> Lease<R> {
    pub(super) fn new(id: Uuid, stored: Option<Arc<R>>, guard: RecordGuard) -> Self {
        Self {
            id,
            had_expired: stored.as_deref().is_some_and(has_expired),
            stored,
            board_changes: None,
            _guard: guard,
        }
    }

    pub(crate) fn id(&self) -> Uuid {
        self.id
    }

    /// The record as it was when the lease began, if there was one.
    pub(crate) fn record(&self) -> Option<&Arc<R>> {
        self.stored.as_ref().filter(|_| !self.had_expired)
    }

    pub(crate) fn put(self, record: Arc<R>) -> Edit<R> {
        Edit {
            lease: self,
            after: Some(record),
        }
    }

    pub(crate) fn delete(self) -> Edit<R> {
        Edit {
            lease: self,
            after: None,
        }
    }

    /// Whether its record has expired since it began. Readers may have been told that it is gone.
    pub(super) fn has_lapsed(&self) -> bool {
        self.record().is_some_and(|record| has_expired(&**record))
    }
}

fn has_expired(record: &impl Record) -> bool {
    record.expires_at() <= Timestamp::now()
}
