//! When a computation has to stop.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

/// The work was cut short by its [`Deadline`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("time ran out")]
pub(crate) struct Interrupted;

/// A time to stop at, and a switch to stop at once. Clones share the switch.
/// The default never comes.
#[derive(Clone, Debug, Default)]
pub(crate) struct Deadline {
    at: Option<Instant>,
    cancelled: Arc<AtomicBool>,
}

impl Deadline {
    pub(crate) fn after(time: Duration) -> Self {
        Self {
            at: Some(Instant::now() + time),
            ..Self::default()
        }
    }

    pub(crate) fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    pub(crate) fn check(&self) -> Result<(), Interrupted> {
        if self.is_cancelled() || self.at.is_some_and(|at| Instant::now() >= at) {
            return Err(Interrupted);
        }
        Ok(())
    }

    /// This deadline, later by `grace`: for work without which there is no answer at all.
    pub(crate) fn extended(&self, grace: Duration) -> Self {
        self.moved(|at| at + grace)
    }

    /// A deadline that comes when `share` of the time now left has passed.
    pub(crate) fn share(&self, share: f64) -> Self {
        let now = Instant::now();
        self.moved(|at| now + at.saturating_duration_since(now).mul_f64(share))
    }

    fn moved(&self, to: impl FnOnce(Instant) -> Instant) -> Self {
        Self {
            at: self.at.map(to),
            cancelled: self.cancelled.clone(),
        }
    }
}
