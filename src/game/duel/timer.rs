//! The clock on one turn of a duel.

use std::ops::Range;

use jiff::{SignedDuration, Timestamp};

use crate::game::record::later;

/// The least that an outage leaves on the clock: enough to reconnect and send a move again.
const TIME_TO_RETURN: SignedDuration = SignedDuration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Timer {
    /// When it was last set. No earlier outage concerns it.
    pub(crate) since: Timestamp,
    /// When the side to move forfeits.
    pub(crate) deadline: Timestamp,
}

impl Timer {
    pub(in crate::game) fn start(now: Timestamp, seconds: u32) -> Self {
        Self {
            since: later(now, SignedDuration::ZERO),
            deadline: later(now, SignedDuration::from_secs(seconds.into())),
        }
    }

    /// The timer with the time of `outages`, oldest first, given back. One that had run out before
    /// an outage stays so.
    pub(in crate::game) fn sparing(self, outages: &[Range<Timestamp>]) -> Self {
        outages.iter().fold(self, |timer, outage| {
            if outage.end <= timer.since || timer.deadline <= outage.start {
                return timer;
            }
            let left = timer.deadline.duration_since(outage.start.max(timer.since));
            Self {
                since: outage.end,
                deadline: later(outage.end, left.max(TIME_TO_RETURN)),
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_outage_during_the_turn_moves_its_deadline() {
        let at = |second| Timestamp::constant(second, 0);
        for (outages, deadline) in [
            (&[(50, 100)][..], 130),
            (&[(90, 110)], 140),
            (&[(110, 500)], 520),
            (&[(110, 500), (510, 600)], 610),
            (&[(129, 500)], 503),
            (&[(130, 500)], 130),
            (&[(110, 120), (140, 500)], 140),
        ] {
            let outages = Vec::from_iter(outages.iter().map(|&(start, end)| at(start)..at(end)));
            let timer = Timer::start(at(100), 30).sparing(&outages);
            assert_eq!(timer.deadline, at(deadline), "{outages:?}");
            assert_eq!(timer.sparing(&outages), timer);
        }
    }
}
