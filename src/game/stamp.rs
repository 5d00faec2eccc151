//! When a game was made, when it goes, and how often it has changed.

use std::num::NonZero;

use jiff::{SignedDuration, Timestamp};

/// The present, and how long a game lives after a change.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clock {
    pub(crate) now: Timestamp,
    pub(crate) lifetime: SignedDuration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stamp {
    pub(crate) version: u64,
    pub(crate) created_at: Timestamp,
    pub(crate) expires_at: Timestamp,
}

impl Stamp {
    pub(super) fn new(clock: Clock) -> Self {
        let Clock { now, lifetime } = clock;
        Self {
            version: 1,
            created_at: later(now, SignedDuration::ZERO),
            expires_at: later(now, lifetime),
        }
    }

    pub(super) fn touch(&mut self, clock: Clock) {
        self.version += 1;
        self.expires_at = later(clock.now, clock.lifetime);
    }
}

/// When a move was made, in milliseconds since 1970. Every turn has an `Option` of one, which takes
/// 8 bytes where one of a [`Timestamp`] takes 24.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Moment(NonZero<i64>);

impl Moment {
    pub(super) fn of(time: Timestamp) -> Option<Self> {
        NonZero::new(time.as_millisecond()).map(Self)
    }

    pub(crate) fn timestamp(self) -> Timestamp {
        Timestamp::from_millisecond(self.0.get()).expect("it was made from a timestamp")
    }
}

/// `time` + `by`, in the whole milliseconds that are stored.
pub(super) fn later(time: Timestamp, by: SignedDuration) -> Timestamp {
    let milliseconds = time.as_millisecond().saturating_add(by.as_millis() as i64);
    Timestamp::from_millisecond(milliseconds).unwrap_or(Timestamp::MAX)
}
