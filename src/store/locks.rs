//! A fair lock for each record.

use std::sync::Arc;

use tokio::sync::{Mutex, OwnedMutexGuard};
use uuid::Uuid;

use super::registry::{Membership, Registry};

type Lock = Arc<Mutex<()>>;

#[derive(Default)]
pub(super) struct RecordLocks(Registry<Lock>);

/// While this exists, nobody else in the process changes its record.
pub(super) struct RecordGuard {
    _guard: OwnedMutexGuard<()>,
    _membership: Membership<Lock>,
}

impl RecordLocks {
    pub(super) async fn lock(&self, id: Uuid) -> RecordGuard {
        let (lock, _membership) = self.0.join(id);
        RecordGuard {
            _guard: lock.lock_owned().await,
            _membership,
        }
    }

    pub(super) fn is_taken(&self, id: Uuid) -> bool {
        self.0.get(id).is_some()
    }

    /// The lock, if nobody holds it or is waiting for it.
    pub(super) fn try_lock(&self, id: Uuid) -> Option<RecordGuard> {
        let (lock, _membership) = self.0.join(id);
        Some(RecordGuard {
            _guard: lock.try_lock_owned().ok()?,
            _membership,
        })
    }
}
