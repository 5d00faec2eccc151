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

use crate::Error;

pub(crate) struct Cores {
    /// Negative when more threads are at work than there are cores.
    idle: AtomicIsize,
}

/// A core that is taken, or lent out, until this is dropped.
pub(crate) struct Claim<'a> {
    cores: &'a Cores,
    taken: isize,
}

impl Cores {
    pub(crate) fn new(cores: usize) -> Self {
        Self {
            idle: AtomicIsize::new(cores as isize),
        }
    }

    /// Counts the calling thread as busy. Each job does this once.
    pub(crate) fn occupy(&self) -> Claim<'_> {
        self.claim(1)
    }

    /// Calls `step` until it returns false. Before each call, if `wants_help` and a core is idle,
    /// another thread starts doing the same, with scratch space of its own.
    pub(crate) fn spread<S: Default>(
        &self,
        wants_help: impl Fn() -> bool,
        step: impl Fn(&mut S) -> Result<bool, Error> + Sync,
    ) -> Result<(), Error> {
        let (step, mut scratch) = (&step, S::default());
        thread::scope(|scope| {
            let mut helpers = Vec::new();
            loop {
                if let Some(claim) = wants_help().then(|| self.claim_idle()).flatten() {
                    let help = move || {
                        let (_claim, mut scratch) = (claim, S::default());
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
            let _lent = (!helpers.is_empty()).then(|| self.claim(-1));
            let mut outcomes = helpers.into_iter().map(|helper| helper.join());
            outcomes
                .try_for_each(|outcome| outcome.unwrap_or_else(|cause| panic::resume_unwind(cause)))
        })
    }

    /// `work` on each item, begun in order, on as many cores as are idle. Each thread has scratch
    /// space of its own.
    pub(crate) fn for_each<T: Sync, S: Default>(
        &self,
        items: &[T],
        work: impl Fn(&T, &mut S) -> Result<(), Error> + Sync,
    ) -> Result<(), Error> {
        let next = AtomicUsize::new(0);
        let step = |scratch: &mut S| match items.get(next.fetch_add(1, Relaxed)) {
            Some(item) => work(item, scratch).map(|()| true),
            None => Ok(false),
        };
        self.spread(|| next.load(Relaxed) + 1 < items.len(), step)
    }

    /// [`for_each`](Self::for_each), with the results in order.
    pub(crate) fn map<T: Sync, R: Send + Sync>(
        &self,
        items: &[T],
        work: impl Fn(&T) -> Result<R, Error> + Sync,
    ) -> Result<Vec<R>, Error> {
        let slots = Vec::from_iter(items.iter().map(|item| (item, OnceLock::new())));
        self.for_each(&slots, |(item, slot), (): &mut ()| {
            work(item).map(|result| drop(slot.set(result)))
        })?;
        Ok(slots
            .into_iter()
            .filter_map(|(_, slot)| slot.into_inner())
            .collect())
    }

    fn claim_idle(&self) -> Option<Claim<'_>> {
        let take = |idle: isize| (idle > 0).then_some(idle - 1);
        self.idle.fetch_update(Relaxed, Relaxed, take).ok()?;
        Some(Claim {
            cores: self,
            taken: 1,
        })
    }

    fn claim(&self, taken: isize) -> Claim<'_> {
        self.idle.fetch_sub(taken, Relaxed);
        Claim { cores: self, taken }
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.cores.idle.fetch_add(self.taken, Relaxed);
    }
}
