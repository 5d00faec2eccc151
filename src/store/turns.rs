//! A fair lock for each record.

use std::sync::Arc;

use tokio::sync::{Mutex, OwnedMutexGuard};
use uuid::Uuid;

use super::registry::{Membership, Registry};

type Lock = Arc<Mutex<()>>;

#[derive(Default)]
pub(super) struct Turns(Registry<Lock>);

/// While this exists, nobody else in the process changes its record.
pub(super) struct Turn {
    _guard: OwnedMutexGuard<()>,
    _membership: Membership<Lock>,
}

impl Turns {
    pub(super) async fn take(&self, id: Uuid) -> Turn {
        let (lock, _membership) = self.0.join(id);
        Turn {
            _guard: lock.lock_owned().await,
            _membership,
        }
    }

    /// The turn, if nobody has it or is waiting for it.
    pub(super) fn try_take(&self, id: Uuid) -> Option<Turn> {
        let (lock, _membership) = self.0.join(id);
        Some(Turn {
            _guard: lock.try_lock_owned().ok()?,
            _membership,
        })
    }
}
