//! The cores that searches share.
//!
//! A search takes on helper threads only while cores are idle. There is no work stealing, so a
//! search never waits behind another caller's work and always notices its own deadline.

use std::sync::atomic::{AtomicIsize, Ordering::Relaxed};

pub(in crate::engine) struct Crew {
    /// Negative when more searches run than there are cores.
    idle: AtomicIsize,
}

/// A change to the number of idle cores, undone on drop.
pub(in crate::engine) struct Shift<'a> {
    crew: &'a Crew,
    taken: isize,
}

impl Crew {
    pub(in crate::engine) fn new(cores: usize) -> Self {
        Self {
            idle: AtomicIsize::new(cores as isize),
        }
    }

    /// Counts the calling thread as busy.
    pub(in crate::engine) fn work(&self) -> Shift<'_> {
        self.shift(1)
    }

    /// Lends the calling thread's core to others while it waits.
    pub(super) fn rest(&self) -> Shift<'_> {
        self.shift(-1)
    }

    /// A core for a helper, if one is idle.
    pub(super) fn hire(&self) -> Option<Shift<'_>> {
        let take = |idle: isize| (idle > 0).then_some(idle - 1);
        self.idle.fetch_update(Relaxed, Relaxed, take).ok()?;
        Some(Shift {
            crew: self,
            taken: 1,
        })
    }

    pub(super) fn is_overworked(&self) -> bool {
        self.idle.load(Relaxed) < 0
    }

    fn shift(&self, taken: isize) -> Shift<'_> {
        self.idle.fetch_sub(taken, Relaxed);
        Shift { crew: self, taken }
    }
}

impl Drop for Shift<'_> {
    fn drop(&mut self) {
        self.crew.idle.fetch_add(self.taken, Relaxed);
    }
}
