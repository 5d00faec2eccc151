//! Guesses side by side: a position's best, or some that the caller names.

use std::{iter, ops::Range};

use super::{
    Appraiser, Value,
    estimate::{Estimator, Outlook},
    ranker::{List, Ranker},
    value::expected_bits,
};
use crate::{
    Allowed, Deadline, Error, Position,
    advisor::Advisor,
    rules::{Code, Score},
};

/// The most parts on one page. That is any 1,000 guesses under counts, but with ten marks one guess
/// can have 59,049.
const MAX_PARTS: usize = 65_000;

/// Some guesses of one position.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ranking {
    /// Ranked guesses come best first: most wins, then least total. There are fewer than were asked
    /// for if the list ends, or if the deadline's grace ran out while their parts were being counted.
    pub ratings: Vec<Rating>,
    /// Whether every figure is exact, and every ranked guess is in its right place.
    pub proven: bool,
    /// Whether more guesses follow these. Ranked ones can be had as a next page only if these are proven.
    pub has_more: bool,
}

impl Ranking {
    /// The most guesses that can be ranked: as many as an exact search can try.
    pub const MAX_PLACES: usize = 1 << 18;
}

/// One guess of a [`Ranking`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rating {
    /// A ranked guess is the first of its kind.
    pub guess: Code,
    /// How many guesses are of its kind. `None` for a guess that the caller named.
    pub alike: Option<u32>,
    /// Whether it could be the secret.
    pub is_candidate: bool,
    /// What it leads to.
    pub value: Value,
    /// The guesses to expect, itself included. It is an estimate if `value` is not proven and has no total.
    pub expected_guesses: Option<f64>,
    /// The chance to win in time, where there is a limit. It is an estimate if `value` has no wins.
    pub win_chance: Option<f64>,
    /// How many guesses it takes beyond the best guess, on average. It is `None` where its value is
    /// proven and the best guess's is not.
    pub guesses_lost: Option<f64>,
    /// The information that it can expect.
    pub bits: f64,
    /// Each score that it can get, in rising order, with how many candidates would give it.
    pub parts: Vec<(Score, u32)>,
}

pub(crate) fn rate(
    advisor: &Advisor,
    position: &Position,
    guesses: &[Code],
    allowed: Allowed,
    deadline: &Deadline,
) -> Ranking {
    let mut ratings = Rating::of_each(advisor, position, guesses.iter().copied(), deadline);
    let appraiser = Appraiser::new(advisor, allowed, deadline);
    let values = appraiser.values(position, &guesses[..ratings.len()], &deadline.share(0.7));
    let advice = appraiser.advise(position, deadline);
    let advised = Value::of(advice);
    ratings
        .iter_mut()
        .zip(&values)
        .for_each(|(rating, &value)| rating.value = value);

    // The advisor may have missed what the caller found, but then nothing says that this is the best.
    let mut best = (advice.guess, advised);
    for rating in ratings
        .iter()
        .filter(|rating| position.allows(rating.guess, allowed))
    {
        if rating.value.beats(best.1) {
            best = (
                rating.guess,
                Value {
                    proven: false,
                    ..rating.value
                },
            );
        }
    }
    measure(advisor, position, allowed, best, &mut ratings, deadline);
    let proven = advised.proven && values.iter().all(|value| value.proven);
    Ranking {
        has_more: ratings.len() < guesses.len(),
        ratings,
        proven,
    }
}

pub(crate) fn rank(
    advisor: &Advisor,
    position: &Position,
    allowed: Allowed,
    places: Range<usize>,
    deadline: &Deadline,
) -> Result<Ranking, Error> {
    let nothing = |proven, has_more| Ranking {
        ratings: Vec::new(),
        proven,
        has_more,
    };
    let places = places.start..places.end.min(Ranking::MAX_PLACES);
    if places.start >= Ranking::MAX_PLACES {
        return Ok(nothing(false, false));
    } else if places.end == 0 {
        return Ok(nothing(true, true));
    }
    let ranker = Ranker::new(advisor, position, allowed);
    let List { guesses, proven } = ranker.list(&places, deadline)?;
    // Only a proven order is the same each time. In any other, these places may hold guesses that an
    // earlier page had.
    if !proven && places.start > 0 {
        return Ok(nothing(false, places.start < guesses.len()));
    }
    let first = guesses
        .first()
        .map(|&(guess, value)| (guess, Value { proven, ..value }));
    let known = ranker.known.map(|advice| (advice.guess, Value::of(advice)));
    let best = first
        .into_iter()
        .chain(known)
        .min_by_key(|(_, value)| (value.rank(), !value.proven));

    let page = guesses.iter().take(places.end).skip(places.start);
    let mut ratings = Rating::of_each(
        advisor,
        position,
        page.clone().map(|&(guess, _)| guess),
        deadline,
    );
    for (rating, &(guess, value)) in ratings.iter_mut().zip(page) {
        rating.alike = Some(ranker.kind_of(guess).1);
        rating.value = value;
    }
    if let Some(best) = best
        && measure(advisor, position, allowed, best, &mut ratings, deadline)
    {
        let outlook = |rating: &Rating| Outlook {
            guesses: rating.expected_guesses,
            chance: rating.win_chance,
        };
        ratings.sort_by(|a, b| outlook(a).compare(outlook(b)));
    }
    let has_more = places.start + ratings.len() < guesses.len().min(Ranking::MAX_PLACES);
    Ok(Ranking {
        ratings,
        proven,
        has_more,
    })
}

/// Gives ratings that have their values the figures that follow from those and from the `best` guess,
/// whose value is `proven` only if it is proven to be the best. True if that took estimates.
fn measure(
    advisor: &Advisor,
    position: &Position,
    allowed: Allowed,
    best: (Code, Value),
    ratings: &mut [Rating],
    deadline: &Deadline,
) -> bool {
    let guesses = Vec::from_iter(
        iter::once(best).chain(ratings.iter().map(|rating| (rating.guess, rating.value))),
    );
    let found = Vec::from_iter(
        guesses
            .iter()
            .map(|&(_, value)| Outlook::of(value, position)),
    );
    let lacks_figures = |(rating, found_here): (&Rating, &Outlook)| {
        !(rating.value.proven || found_here.is_whole(position) && found[0].guesses.is_some())
    };
    let is_estimated = ratings.iter().zip(&found[1..]).any(lacks_figures);
    let outlooks = if is_estimated {
        Estimator::new(advisor, position, allowed, 1, deadline).outlooks(position, &guesses)
    } else {
        found.clone()
    };
    // A best guess with no total of its own is only as good as it looks.
    let rivals = ratings
        .iter()
        .zip(&outlooks[1..])
        .filter(|(rating, _)| position.allows(rating.guess, allowed));
    let estimated_best = rivals
        .filter_map(|(_, outlook)| outlook.guesses)
        .chain(outlooks[0].guesses)
        .reduce(f64::min);
    let fewest = found[0].guesses.or(estimated_best);

    for (rating, (found, estimated)) in ratings.iter_mut().zip(found.iter().zip(&outlooks).skip(1))
    {
        // A proven rating has no estimates, so its loss is measured only against a proven best.
        let (outlook, fewest) = match rating.value.proven {
            true => (
                found,
                Outlook::of(best.1, position)
                    .guesses
                    .filter(|_| best.1.proven),
            ),
            false => (estimated, fewest),
        };
        (rating.expected_guesses, rating.win_chance) = (outlook.guesses, outlook.chance);
        rating.guesses_lost = outlook
            .guesses
            .zip(fewest)
            .map(|(own, fewest)| own - fewest);
    }
    is_estimated
}

impl Rating {
    /// What takes no search, for the first guess and as many more as the deadline's grace and
    /// [`MAX_PARTS`] allow.
    fn of_each(
        advisor: &Advisor,
        position: &Position,
        guesses: impl Iterator<Item = Code>,
        deadline: &Deadline,
    ) -> Vec<Self> {
        let in_time = guesses
            .enumerate()
            .take_while(|&(index, _)| index == 0 || deadline.check_grace().is_ok());
        let rating = |(_, guess)| {
            deadline.spend(position.set().nanos_to_score());
            let parts = advisor.pruner.split(position.set(), guess);
            Self {
                guess,
                alike: None,
                is_candidate: position.is_candidate(guess),
                value: Value::default(),
                expected_guesses: None,
                win_chance: None,
                guesses_lost: None,
                bits: expected_bits(&parts),
                parts,
            }
        };
        let mut parts = 0;
        let fits = |rating: &Self| {
            parts += rating.parts.len();
            parts <= MAX_PARTS
        };
        in_time.map(rating).take_while(fits).collect()
    }
}
