//! When a computation has to stop: by the clock, or after some amount of work.

use std::{
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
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
    /// A reading of the clock.
    at: Option<Duration>,
    grace: Option<Duration>,
    /// The real time after which there is no answer.
    patience: Option<Duration>,
    /// Under an effort, the clock runs on work: the nanoseconds that an ordinary core would have taken.
    work: Option<Arc<AtomicU64>>,
    /// The effort of each attempt at a proof, where those are free.
    proof: Option<Duration>,
    clock: Arc<Clock>,
}

#[derive(Debug)]
struct Clock {
    started: Instant,
    cancelled: AtomicBool,
    /// Why there is no answer, where one under an effort would have depended on the machine.
    failure: OnceLock<Error>,
}

impl Default for Clock {
    fn default() -> Self {
        Self {
            started: Instant::now(),
            cancelled: AtomicBool::new(false),
            failure: OnceLock::new(),
        }
    }
}

impl Deadline {
    /// A deadline that never comes, though it can be cancelled.
    pub fn never() -> Self {
        Self::default()
    }

    /// A deadline that comes `time` from now.
    pub fn after(time: Duration) -> Self {
        Self::never().in_a_moment(time)
    }

    /// A deadline that comes after a budget of work, where 1 is about a millisecond of one core.
    ///
    /// In one release, the same question with the same effort has the same answer, whatever the machine,
    /// its load, the kernel, the threads, or what the engine has seen before. Each call works on one thread
    /// and with tables of its own. Where memory is short it fails, with [`Error::NoRoom`] or
    /// [`Error::NeedsMemory`]. The budget is used up, so make a new deadline for each question.
    pub fn after_effort(effort: u32) -> Self {
        Self {
            at: Some(Duration::from_millis(effort.into())),
            work: Some(Arc::default()),
            ..Self::default()
        }
    }

    /// An effort of 1,000 [with free proofs](Self::with_free_proofs). It proves all of Bulls and Cows,
    /// and gives up on a large position within about a second.
    pub fn steady() -> Self {
        Self::after_effort(1000).with_free_proofs()
    }

    /// This effort, of which proofs take nothing. Each position that a question leads to is searched
    /// with a quarter of the effort, which is spent only if that does not prove it.
    ///
    /// The engine keeps those searches for other questions, so this suits many games. An answer still
    /// depends on nothing but its question, though the work has no bound that is as tight.
    #[must_use]
    pub fn with_free_proofs(self) -> Self {
        Self {
            proof: self.at.filter(|_| self.is_effort()).map(|at| at / 4),
            ..self
        }
    }

    /// This deadline, after which even work that an answer needs fails within `grace`. Under an
    /// effort, that is counted in work too.
    #[must_use]
    pub fn with_grace(self, grace: Duration) -> Self {
        Self {
            grace: Some(grace),
            ..self
        }
    }

    /// This effort, which fails with [`Error::TooSlow`] if it takes longer than `patience` in real time.
    #[must_use]
    pub fn with_patience(self, patience: Duration) -> Self {
        Self {
            patience: Some(patience),
            ..self
        }
    }

    /// Stops all work under this deadline and its clones, from any thread.
    pub fn cancel(&self) {
        self.clock.cancelled.store(true, Relaxed);
    }

    /// Checks that it has not been cancelled, and that its grace has not run out.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfTime`], or whatever has made an effort fail.
    pub fn check_grace(&self) -> Result<(), Error> {
        self.end_of_grace().check()
    }

    pub(crate) fn is_effort(&self) -> bool {
        self.work.is_some()
    }

    /// Counts work that takes an ordinary core about this many nanoseconds. The amount must not
    /// depend on the kernel, or on a cache that other jobs share.
    #[inline]
    pub(crate) fn spend(&self, nanoseconds: usize) {
        if let Some(work) = &self.work {
            work.fetch_add(nanoseconds as u64, Relaxed);
        }
    }

    /// Tells of an `error` that is this machine's own. Under an effort it ends all work, as going on
    /// some other way would give another answer.
    pub(crate) fn fail(&self, error: Error) -> Error {
        if self.is_effort() {
            self.clock.failure.get_or_init(|| error);
            self.cancel();
        }
        error
    }

    /// Checks that it has neither failed nor been cancelled.
    pub(crate) fn check_not_stopped(&self) -> Result<(), Error> {
        if self.clock.cancelled.load(Relaxed) {
            return Err(*self.clock.failure.get().unwrap_or(&Error::OutOfTime));
        }
        Ok(())
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        if self
            .patience
            .is_some_and(|it| self.clock.started.elapsed() > it)
        {
            self.fail(Error::TooSlow);
        }
        self.check_not_stopped()?;
        if self.left() == Some(Duration::ZERO) {
            return Err(Error::OutOfTime);
        }
        Ok(())
    }

    /// `None` if it never comes.
    pub(crate) fn left(&self) -> Option<Duration> {
        Some(self.at?.saturating_sub(self.now()))
    }

    /// The deadline for work without which there is no answer.
    pub(crate) fn end_of_grace(&self) -> Self {
        self.moved(self.at.and_then(|at| at.checked_add(self.grace?)))
    }

    /// The same for finding a position, which a caller may have at hand instead. So that this makes no
    /// difference to what follows, an effort counts that work apart.
    pub(crate) fn aside(&self) -> Self {
        Self {
            work: self.work.as_ref().map(|_| Arc::default()),
            ..self.end_of_grace()
        }
    }

    /// An effort of its own for an attempt at a proof, if those are free and this has not come.
    pub(crate) fn for_a_proof(&self) -> Option<Self> {
        let at = Some(self.proof.filter(|_| self.check().is_ok())?);
        Some(Self { at, ..self.aside() })
    }

    pub(crate) fn extended(&self, by: Duration) -> Self {
        self.moved(self.at.and_then(|at| at.checked_add(by)))
    }

    /// A deadline that comes when `share` of the time now left has passed.
    pub(crate) fn share(&self, share: f64) -> Self {
        let part = |left: Duration| Duration::try_from_secs_f64(left.as_secs_f64() * share).ok();
        self.moved(
            self.left()
                .and_then(|left| self.now().checked_add(part(left)?)),
        )
    }

    /// A deadline on the same clock that comes `time` from now, whenever this one does.
    pub(crate) fn in_a_moment(&self, time: Duration) -> Self {
        self.moved(self.now().checked_add(time))
    }

    fn now(&self) -> Duration {
        match &self.work {
            Some(work) => Duration::from_nanos(work.load(Relaxed)),
            None => self.clock.started.elapsed(),
        }
    }

    fn moved(&self, at: Option<Duration>) -> Self {
        Self { at, ..self.clone() }
    }
}
