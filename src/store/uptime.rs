//! When the deployment could take no changes.
//!
//! A crash leaves no note, so an outage is found as a gap between heartbeats. All replicas beat on
//! one stored value: a gap means that none of them was both running and able to write. The beats
//! stop while nobody needs them, so that an idle server writes nothing.

use std::ops::Range;
use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::StoreError;
use super::backend::Backend;

/// How often a serving replica has to ask for the outages, as asking is what beats.
pub(crate) const HEARTBEAT: Duration = Duration::from_millis(250);

/// Milliseconds, or a time in milliseconds since 1970.
type Millis = i64;

/// Beats closer together than this are not worth a write.
const SHORTEST_BEAT: Millis = 100;
const SHORTEST_OUTAGE: Millis = 1000;
/// How much longer than asked the beats go on, so that not every asking needs a write.
const SLACK: Millis = 60_000;
const KEPT_OUTAGES: usize = 32;

/// The latest outages, oldest first.
pub(crate) struct Outages {
    pub(crate) periods: Vec<Range<Timestamp>>,
    /// A later one may have begun since.
    pub(crate) as_of: Timestamp,
}

/// Stored in postcard's encoding, so its fields must stay as they are.
#[derive(Default, Serialize, Deserialize)]
struct Uptime {
    beat_at: Millis,
    needed_until: Millis,
    outages: Vec<Range<Millis>>,
}

impl Uptime {
    /// Notes that changes can be taken `now`. False if there is nothing new to store.
    fn beat(&mut self, now: Millis, needed_for: Millis) -> bool {
        let gap = now.saturating_sub(self.beat_at);
        let is_due = self.beat_at < self.needed_until && gap >= SHORTEST_BEAT;
        if is_due && gap >= SHORTEST_OUTAGE {
            self.outages.push(self.beat_at..now);
            self.outages
                .drain(..self.outages.len().saturating_sub(KEPT_OUTAGES));
            self.needed_until = self.needed_until.saturating_add(gap);
        }
        let is_needed_longer = needed_for > 0 && now + needed_for > self.needed_until;
        if is_needed_longer {
            self.needed_until = now + needed_for + SLACK;
        }
        self.beat_at = self.beat_at.max(now);
        is_due || is_needed_longer
    }

    fn periods(&self) -> Vec<Range<Timestamp>> {
        let time = |ms| Timestamp::from_millisecond(ms).ok();
        let period = |outage: &Range<Millis>| Some(time(outage.start)?..time(outage.end)?);
        self.outages.iter().filter_map(period).collect()
    }
}

pub(super) async fn beat(backend: &Backend, needed_for: Duration) -> Result<Outages, StoreError> {
    loop {
        let stored = backend.uptime().await?;
        let now = Timestamp::now();
        // What is missing or damaged starts afresh.
        let mut uptime: Uptime = postcard::from_bytes(&stored).unwrap_or_default();
        if uptime.beat(now.as_millisecond(), needed_for.as_millis() as Millis) {
            let next = postcard::to_stdvec(&uptime).expect("a vector takes any bytes");
            if !backend.swap_uptime(stored, next).await? {
                // Another beat came first, and most likely leaves nothing to store.
                continue;
            }
        }
        return Ok(Outages {
            periods: uptime.periods(),
            as_of: now,
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gap_is_an_outage_only_while_beats_are_needed() {
        let mut uptime = Uptime::default();
        assert!(!uptime.beat(5000, 0));
        assert!(uptime.beat(10_000, 1000));
        assert!(!uptime.beat(10_010, 1000));
        assert!(uptime.beat(10_250, 0));
        assert!(uptime.beat(500_000, 0));
        assert!(uptime.beat(502_000, 0));
        for now in (502_250..600_000).step_by(250) {
            uptime.beat(now, 0);
        }
        assert!(!uptime.beat(900_000, 0));
        assert_eq!(uptime.outages, [10_250..500_000, 500_000..502_000]);
    }

    #[test]
    fn only_the_latest_outages_are_kept() {
        let mut uptime = Uptime::default();
        for second in 1..=100 {
            uptime.beat(second * 1000, 1000);
        }
        assert_eq!(uptime.outages.len(), KEPT_OUTAGES);
        assert_eq!(uptime.outages.last(), Some(&(99_000..100_000)));
    }
}
