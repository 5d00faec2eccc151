//! The clock on one turn of a duel.

use jiff::{SignedDuration, Timestamp};

use super::stamp::later;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Timer {
    /// When it was set.
    pub(crate) since: Timestamp,
    /// When the side to move forfeits.
    pub(crate) deadline: Timestamp,
}

impl Timer {
    pub(super) fn start(now: Timestamp, seconds: u32) -> Self {
        Self {
            since: later(now, SignedDuration::ZERO),
            deadline: later(now, SignedDuration::from_secs(seconds.into())),
        }
    }
}
