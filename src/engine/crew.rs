//! The cores that jobs share.
//!
//! A job takes on helper threads only while cores are idle. There is no work stealing, so a job
//! never waits behind another caller's work and always notices its own deadline.

use std::{
    panic,
    sync::{
        OnceLock,
        atomic::{AtomicIsize, AtomicUsize, Ordering::Relaxed},
    },
    thread,
};

use super::Interrupted;

pub(super) struct Crew {
    /// Negative when more threads are at work than there are cores.
    idle: AtomicIsize,
}

/// A change to the number of idle cores, undone on drop.
pub(super) struct Shift<'a> {
    crew: &'a Crew,
    taken: isize,
}

impl Crew {
    pub(super) fn new(cores: usize) -> Self {
        Self {
            idle: AtomicIsize::new(cores as isize),
        }
    }

    /// Counts the calling thread as busy. Each job does this once.
    pub(super) fn work(&self) -> Shift<'_> {
        self.shift(1)
    }

    /// Calls `step` until it returns false. Before each call, if `wants_help` and a core is idle,
    /// another thread starts doing the same, with scratch space of its own.
    pub(super) fn spread<S: Default>(
        &self,
        wants_help: impl Fn() -> bool,
        step: impl Fn(&mut S) -> Result<bool, Interrupted> + Sync,
    ) -> Result<(), Interrupted> {
        let (step, mut scratch) = (&step, S::default());
        thread::scope(|scope| {
            let mut helpers = Vec::new();
            loop {
                if let Some(shift) = wants_help().then(|| self.hire()).flatten() {
                    let help = move || {
                        let (_shift, mut scratch) = (shift, S::default());
                        while self.idle.load(Relaxed) >= 0 && step(&mut scratch)? {}
                        Ok(())
                    };
                    // Without a thread the work is merely slower.
                    helpers.extend(thread::Builder::new().spawn_scoped(scope, help));
                }
                if !step(&mut scratch)? {
                    break;
                }
            }
            // While this thread waits, its core can help the helpers.
            let _resting = (!helpers.is_empty()).then(|| self.shift(-1));
            let mut outcomes = helpers.into_iter().map(|helper| helper.join());
            outcomes
                .try_for_each(|outcome| outcome.unwrap_or_else(|cause| panic::resume_unwind(cause)))
        })
    }

    /// `work` on each item, begun in order, on as many cores as are idle.
    pub(super) fn map<T: Sync, R: Send + Sync>(
        &self,
        items: &[T],
        work: impl Fn(&T) -> Result<R, Interrupted> + Sync,
    ) -> Result<Vec<R>, Interrupted> {
        let next = AtomicUsize::new(0);
        let results = Vec::from_iter(items.iter().map(|_| OnceLock::new()));
        let step = |(): &mut ()| {
            let index = next.fetch_add(1, Relaxed);
            let Some(item) = items.get(index) else {
                return Ok(false);
            };
            Ok(results[index].set(work(item)?).is_ok())
        };
        self.spread(|| next.load(Relaxed) + 1 < items.len(), step)?;
        Ok(results
            .into_iter()
            .filter_map(OnceLock::into_inner)
            .collect())
    }

    fn hire(&self) -> Option<Shift<'_>> {
        let take = |idle: isize| (idle > 0).then_some(idle - 1);
        self.idle.fetch_update(Relaxed, Relaxed, take).ok()?;
        Some(Shift {
            crew: self,
            taken: 1,
        })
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
