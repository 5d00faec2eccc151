//! Guesses side by side: a position's best, or some that the caller names.

use std::ops::Range;

use super::{
    Appraiser, Value,
    ranker::{List, Ranker},
    value::expected_bits,
};
use crate::{
    Allowed, Deadline, Error, Position,
    advisor::Advisor,
    rules::{Code, Score},
};

/// The most guesses that can be listed: as many as an exact search can try.
const MAX_PLACES: usize = 1 << 18;

/// Some guesses of one position.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ranking {
    /// Ranked guesses come best first: most wins, then least total. There are fewer than were asked
    /// for if the list ends, or if the deadline's grace ran out while their parts were being counted.
    pub ratings: Vec<Rating>,
    /// Whether every figure is exact, and every ranked guess is in its right place.
    pub proven: bool,
    /// Whether more guesses follow these.
    pub has_more: bool,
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
    let advised = Value::of(appraiser.advise(position, deadline));

    // The advisor may have missed what the caller found, but then nothing says that this is the best.
    let is_allowed =
        |(rating, _): &(&Rating, _)| rating.is_candidate || allowed == Allowed::AnyGuess;
    let rivals = ratings.iter().zip(&values).filter(is_allowed);
    let best = best_of(
        rivals
            .map(|(_, &value)| Value {
                proven: false,
                ..value
            })
            .chain([advised]),
    );
    for (rating, &value) in ratings.iter_mut().zip(&values) {
        rating.set_value(value, best, position);
    }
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
    let places = places.start..places.end.min(MAX_PLACES);
    if places.is_empty() {
        return Ok(Ranking {
            ratings: Vec::new(),
            proven: true,
            has_more: places.end == 0,
        });
    }
    let ranker = Ranker::new(advisor, position, allowed);
    let List { guesses, proven } = ranker.list(&places, deadline)?;
    let first = guesses.first().map(|&(_, value)| Value { proven, ..value });
    let best = best_of(first.into_iter().chain(ranker.known.map(Value::of)));

    let page = guesses.iter().take(places.end).skip(places.start);
    let mut ratings = Rating::of_each(
        advisor,
        position,
        page.clone().map(|&(guess, _)| guess),
        deadline,
    );
    for (rating, &(guess, value)) in ratings.iter_mut().zip(page) {
        rating.alike = Some(ranker.kind_of(guess).1);
        rating.set_value(value, best, position);
    }
    let has_more = places.start + ratings.len() < guesses.len().min(MAX_PLACES);
    Ok(Ranking {
        ratings,
        proven,
        has_more,
    })
}

/// The best of some values, each of which is `proven` only if it is proven to be the best of all.
fn best_of(values: impl Iterator<Item = Value>) -> Value {
    values
        .min_by_key(|value| (value.rank(), !value.proven))
        .unwrap_or_default()
}

impl Rating {
    /// What takes no search, for the first guess and as many more as the deadline's grace allows.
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
            let parts = advisor.pruner.split(position.set(), guess);
            Self {
                guess,
                alike: None,
                is_candidate: position.is_candidate(guess),
                value: Value::default(),
                guesses_lost: None,
                bits: expected_bits(&parts),
                parts,
            }
        };
        in_time.map(rating).collect()
    }

    /// A proven rating has no estimates, so its loss is measured only against a proven `best`.
    fn set_value(&mut self, value: Value, best: Value, position: &Position) {
        self.value = value;
        self.guesses_lost = value
            .guesses_lost(best, position.remaining())
            .filter(|_| best.proven || !value.proven);
    }
}
