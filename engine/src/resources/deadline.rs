//! When a computation has to stop.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use crate::Error;

/// When searches settle for their best so far, and a switch to stop at once. Clones share the
/// switch.
///
/// Without some work, such as finding the candidates, there is no answer at all. That work goes on
/// past the deadline: to its end, or for the [grace](Self::with_grace) if there is one.
#[derive(Clone, Debug, Default)]
pub struct Deadline {
    at: Option<Instant>,
    grace: Option<Duration>,
    cancelled: Arc<AtomicBool>,
}

impl Deadline {
    /// A deadline that never comes, though it can be cancelled.
    pub fn never() -> Self {
        Self::default()
    }

    /// A deadline that comes `time` from now.
    pub fn after(time: Duration) -> Self {
        Self {
            at: Instant::now().checked_add(time),
            ..Self::default()
        }
    }

    /// This deadline, after which even work that an answer needs fails within `grace`.
    #[must_use]
    pub fn with_grace(self, grace: Duration) -> Self {
        Self {
            grace: Some(grace),
            ..self
        }
    }

    /// Stops all work under this deadline and its clones, from any thread.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// Checks that it has not been cancelled, and that its grace has not run out.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfTime`].
    pub fn check_grace(&self) -> Result<(), Error> {
        self.end_of_grace().check()
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        if self.is_cancelled() || self.at.is_some_and(|at| Instant::now() >= at) {
            return Err(Error::OutOfTime);
        }
        Ok(())
    }

    /// The deadline for work without which there is no answer.
    pub(crate) fn end_of_grace(&self) -> Self {
        self.moved(|at| at.checked_add(self.grace?))
    }

    pub(crate) fn extended(&self, by: Duration) -> Self {
        self.moved(|at| at.checked_add(by))
    }

    /// A deadline that comes when `share` of the time now left has passed.
    pub(crate) fn share(&self, share: f64) -> Self {
        let now = Instant::now();
        self.moved(|at| Some(now + at.saturating_duration_since(now).mul_f64(share)))
    }

    fn moved(&self, to: impl FnOnce(Instant) -> Option<Instant>) -> Self {
        Self {
            at: self.at.and_then(to),
            ..self.clone()
        }
    }
}
