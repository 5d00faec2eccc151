//! How long the server may think.

use std::time::Duration;

use oxherd_engine::{Advice, Deadline, Engine, Strategy};

/// How long a search may take before it settles for its best guess so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ThinkTime {
    /// By the clock.
    Millis(u16),
    /// By the work done, so that the answer is always the same. 1 is about a millisecond.
    Effort(u16),
}

impl ThinkTime {
    /// For work that involves no search.
    pub(crate) const NONE: Self = Self::Millis(0);
    pub(crate) const MOST: u16 = 10_000;

    pub(crate) fn amount(self) -> u16 {
        let (Self::Millis(amount) | Self::Effort(amount)) = self;
        amount
    }

    pub(crate) fn is_effort(self) -> bool {
        matches!(self, Self::Effort(_))
    }

    /// The deadline for a step of work, when some time has been `spent` already. An effort takes no
    /// notice of that, but gives up on a machine that is far slower than it should be.
    pub(crate) fn deadline(self, spent: Duration) -> Deadline {
        let time = self.duration();
        match self {
            Self::Millis(_) => Deadline::after(time.saturating_sub(spent)),
            Self::Effort(effort) => Deadline::after_effort(effort.into())
                .with_patience(5 * time + Duration::from_secs(10)),
        }
    }

    /// Whether advice that the engine remembers is what a search would give. With much time, a search
    /// may improve on a book.
    pub(crate) fn accepts(self, advice: &Advice, strategy: Strategy) -> bool {
        advice.proven || strategy != Strategy::Optimal || self.duration() <= Engine::BOOK_TIME
    }

    fn duration(self) -> Duration {
        Duration::from_millis(self.amount().into())
    }
}

impl Default for ThinkTime {
    fn default() -> Self {
        Self::Millis(250)
    }
}
