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
    pub(in crate::game) fn new(clock: Clock) -> Self {
        let Clock { now, lifetime } = clock;
        Self {
            version: 1,
            created_at: later(now, SignedDuration::ZERO),
            expires_at: later(now, lifetime),
        }
    }

    pub(in crate::game) fn touch(&mut self, clock: Clock) {
        self.version += 1;
        self.expires_at = later(clock.now, clock.lifetime);
    }
}

/// When a move was made: milliseconds since 1970, in the 6 bytes that a turn has to spare.
///
/// The highest byte has not been 0 since 2004, so an `Option` of this needs no seventh.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Moment(NonZero<u8>, [u8; 5]);

impl Moment {
    pub(in crate::game) fn of(time: Timestamp) -> Option<Self> {
        match time.as_millisecond().to_be_bytes() {
            [0, 0, high, low @ ..] => Some(Self(NonZero::new(high)?, low)),
            _ => None,
        }
    }

    pub(crate) fn timestamp(self) -> Timestamp {
        let Self(high, [a, b, c, d, e]) = self;
        let milliseconds = i64::from_be_bytes([0, 0, high.get(), a, b, c, d, e]);
        Timestamp::from_millisecond(milliseconds).expect("it was made from a timestamp")
    }
}

/// `time` + `by`, in the whole milliseconds that are stored.
pub(in crate::game) fn later(time: Timestamp, by: SignedDuration) -> Timestamp {
    let milliseconds = time.as_millisecond().saturating_add(by.as_millis() as i64);
    Timestamp::from_millisecond(milliseconds).unwrap_or(Timestamp::MAX)
}
