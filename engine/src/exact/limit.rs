//! What to search for when guesses are limited: the least total among the strategies that always
//! finish in time, or the least of all if there are none.

use super::widening::{Progress, Searches};
use crate::{
    Advice, Deadline,
    question::{UNLIMITED, too_many},
};

/// `known` is the best advice with no limit, if the caller has it. `None` if time ran out before
/// any strategy was complete.
pub(super) fn best_within(
    searches: &Searches,
    left: u8,
    known: Option<Advice>,
    deadline: &Deadline,
) -> Option<Advice> {
    let unlimited =
        |deadline: &Deadline| known.or_else(|| searches.least_total(UNLIMITED, deadline).0);
    let subgame = searches.subgame;
    if left == UNLIMITED {
        return unlimited(deadline);
    } else if too_many(subgame.shape, subgame.size(), left) {
        return unlimited(deadline).map(hopeless);
    }
    // A limit seldom changes anything, and bounds found without one serve every limit. So the
    // search ignores it for half of the time, and for the rest if that is going well.
    let in_time = |advice: &Advice| advice.finishes_within(left);
    let early = unlimited(&deadline.share(if searches.is_anytime() { 0.5 } else { 1.0 }));
    let promising = early.filter(|early| in_time(early) && !early.complete);
    let free = promising.and_then(|_| unlimited(deadline)).or(early);
    if free.is_some_and(|free| free.complete && in_time(&free)) {
        return free;
    }
    let (limited, progress) = searches.least_total(left, deadline);
    let found = [limited, free.map(as_stopgap), early.map(as_stopgap)]
        .into_iter()
        .flatten();
    let best = found
        .filter(in_time)
        .min_by_key(|advice| advice.total_guesses);
    best.or_else(|| match progress {
        Progress::Exhaustive => free
            .filter(|free| free.complete)
            .or_else(|| unlimited(deadline))
            .or(free)
            .map(hopeless),
        Progress::Finished => free.map(|free| Advice {
            complete: true,
            ..as_stopgap(free)
        }),
        Progress::CutShort => free.map(as_stopgap),
    })
}

/// Advice for no limit, standing in for that with a limit, which there was no time to find.
pub(super) fn as_stopgap(advice: Advice) -> Advice {
    Advice {
        complete: false,
        proven: false,
        ..advice
    }
}

fn hopeless(advice: Advice) -> Advice {
    Advice {
        always_in_time: Some(false),
        ..advice
    }
}
