//! How long the server may think.

use std::time::Duration;

/// How long a search may take before it settles for its best guess so far, in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ThinkTime(pub(crate) u16);

impl ThinkTime {
    /// For work that involves no search.
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const MAX: Self = Self(10_000);

    pub(crate) fn duration(self) -> Duration {
        Duration::from_millis(self.0.into())
    }
}

impl Default for ThinkTime {
    fn default() -> Self {
        Self(250)
    }
}
