//! One version of a game or a duel.

use std::sync::Arc;

use uuid::Uuid;

use crate::game::Record;

/// A record as a request found or left it. It holds no lock, and later changes do not show in it.
pub(super) struct Snapshot {
    pub(super) id: Uuid,
    pub(super) record: Arc<Record>,
}

impl Snapshot {
    pub(super) fn version(&self) -> u64 {
        self.record.stamp().version
    }
}

/// A snapshot, and whether the request created its record or found it there.
pub(super) struct Placed {
    pub(super) snapshot: Snapshot,
    pub(super) is_new: bool,
}
