//! Guesses side by side: a position's best, or some that the caller names.

use std::{
    collections::HashSet,
    ops::{ControlFlow, Range},
};

use super::{Appraiser, Value, value::expected_bits};
use crate::{
    Allowed, Approach, Deadline, Error, Position, Strategy,
    advisor::{Advisor, in_position},
    exact, heuristic,
    position::Subgame,
    question::UNLIMITED,
    rules::{Code, Score},
    strategy::Measure,
    symmetry::{Symmetry, Twins},
};

/// The most guesses that can be listed: as many as an exact search can try.
const MAX_PLACES: usize = 1 << 18;

/// With up to this many kinds of guesses, every one is valued even where there is no shared search.
const FEW: usize = 64;

/// How many of the best guesses are kept where only a sample is rated.
const SAMPLED: usize = 512;

/// Some guesses of one position.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ranking {
    /// Ranked guesses come best first: most wins, then least total. There are fewer than were asked
    /// for if the list ends, or if the deadline's grace ran out while their parts were being counted.
    pub ratings: Vec<Rating>,
    /// Whether every figure is exact, and every ranked guess is in its right place.
    pub proven: bool,
    /// Whether more ranked guesses follow these.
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
    /// How many guesses it takes beyond the best guess found, on average.
    pub guesses_lost: Option<f64>,
    /// The information that it can expect.
    pub bits: f64,
    /// Each score that it can get, in rising order, with how many candidates would give it.
    pub parts: Vec<(Score, u32)>,
}

/// The first guesses of a position, one of each kind, best first as far as that is known.
struct List {
    guesses: Vec<(Code, Value)>,
    /// Whether the order and every value are exact.
    proven: bool,
}

/// A position, with what sorts its guesses into kinds.
struct Ranker<'a> {
    advisor: &'a Advisor,
    position: &'a Position,
    allowed: Allowed,
    /// `None` if there are too many candidates to list.
    subgame: Option<Subgame>,
    symmetry: Symmetry,
    twins: Twins,
}

pub(crate) fn rate(
    advisor: &Advisor,
    position: &Position,
    guesses: &[Code],
    allowed: Allowed,
    deadline: &Deadline,
) -> Result<Ranking, Error> {
    let unvalued = |&guess| {
        deadline
            .check_grace()
            .map(|()| Rating::of(advisor, position, guess))
    };
    let mut ratings = guesses
        .iter()
        .map(unvalued)
        .collect::<Result<Vec<_>, _>>()?;

    let appraiser = Appraiser::new(advisor, allowed, deadline);
    let values = appraiser.values(position, guesses, &deadline.share(0.7));
    let advised = Value::of(appraiser.advise(position, deadline));
    // A search that was cut short may have missed what the caller found.
    let rivals = ratings
        .iter()
        .zip(&values)
        .filter(|(rating, _)| rating.is_candidate || allowed == Allowed::AnyGuess);
    let best = rivals
        .map(|(_, &value)| value)
        .chain([advised])
        .min_by_key(|value| value.rank())
        .unwrap_or(advised);
    for (rating, &value) in ratings.iter_mut().zip(&values) {
        (rating.value, rating.guesses_lost) =
            (value, value.guesses_lost(best, position.remaining()));
    }
    Ok(Ranking {
        ratings,
        proven: advised.proven && values.iter().all(|value| value.proven),
        has_more: false,
    })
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
    let best = guesses.first().map(|&(_, value)| value).unwrap_or_default();
    let alike = |guess| ranker.symmetry.kind_of(ranker.twins, guess).1;

    let mut listed: u32 = guesses
        .iter()
        .take(places.start)
        .map(|&(guess, _)| alike(guess))
        .sum();
    let mut ratings = Vec::new();
    for &(guess, value) in guesses.iter().take(places.end).skip(places.start) {
        if !ratings.is_empty() && deadline.check_grace().is_err() {
            break;
        }
        let (alike, guesses_lost) = (alike(guess), value.guesses_lost(best, position.remaining()));
        listed += alike;
        ratings.push(Rating {
            alike: Some(alike),
            value,
            guesses_lost,
            ..Rating::of(advisor, position, guess)
        });
    }
    if ratings.is_empty() && guesses.len() < places.end {
        deadline.check_grace()?;
    }
    let all = match allowed {
        Allowed::AnyGuess => position.rules().guesses().count(),
        Allowed::CandidatesOnly => position.remaining(),
    };
    let has_more = listed < all && places.start + ratings.len() < MAX_PLACES;
    Ok(Ranking {
        ratings,
        proven,
        has_more,
    })
}

impl Rating {
    /// What takes no search.
    fn of(advisor: &Advisor, position: &Position, guess: Code) -> Self {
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
    }
}

impl<'a> Ranker<'a> {
    fn new(advisor: &'a Advisor, position: &'a Position, allowed: Allowed) -> Self {
        let symmetry = Symmetry::of(position.shape(), position.turns()).countable();
        let subgame = (position.remaining() <= Subgame::MAX_CODES).then(|| Subgame {
            symmetry: symmetry.clone(),
            ..Subgame::of(position, allowed)
        });
        let twins = subgame
            .as_ref()
            .map_or_else(|| symmetry.twins(!0), Subgame::twins);
        Self {
            advisor,
            position,
            allowed,
            subgame,
            symmetry,
            twins,
        }
    }

    /// The guesses up to the end of `places` at least, if there are that many.
    fn list(&self, places: &Range<usize>, deadline: &Deadline) -> Result<List, Error> {
        if let Some(list) = self.search(places.end, deadline)? {
            return Ok(list);
        }
        // Each guess is valued by itself, from the books or by searching its parts.
        let guesses = self.most_promising(places.end.max(FEW + 1), deadline)?;
        let valued = if guesses.len() <= FEW {
            0..guesses.len()
        } else {
            places.start.min(guesses.len())..places.end.min(guesses.len())
        };
        let values = Appraiser::new(self.advisor, self.allowed, deadline).values(
            self.position,
            &guesses[valued.clone()],
            deadline,
        );
        let proven = guesses.len() <= FEW && values.iter().all(|value| value.proven);

        let mut guesses =
            Vec::from_iter(guesses.into_iter().map(|guess| (guess, Value::default())));
        guesses[valued.clone()]
            .iter_mut()
            .zip(values)
            .for_each(|(guess, value)| guess.1 = value);
        guesses[valued].sort_by_key(|(_, value)| value.rank());
        Ok(List { guesses, proven })
    }

    /// One search for all the guesses. `None` where the position is too large for that, where there is
    /// no time even to begin, or where a book has the parts of every guess.
    fn search(&self, wanted: usize, deadline: &Deadline) -> Result<Option<List>, Error> {
        let Self {
            advisor,
            position,
            allowed,
            ..
        } = *self;
        let in_book = allowed == Allowed::AnyGuess
            && advisor
                .solver
                .book_covers_any_guess(position.shape(), position.turns().len());
        let Some(subgame) = self.subgame.as_ref().filter(|_| !in_book) else {
            return Ok(None);
        };
        let _busy = advisor.resources.cores.occupy();
        let left = position
            .guesses_left()
            .filter(|&left| left > 0)
            .unwrap_or(UNLIMITED);
        let (advice, proven) =
            match exact::best_guesses(&advisor.solver, subgame, left, wanted, deadline) {
                Ok(Some(found)) => found,
                Ok(None) | Err(Error::OutOfTime) => return Ok(None),
                Err(error) => return Err(error),
            };
        let guesses = advice
            .into_iter()
            .map(|advice| (advice.guess, Value::of(in_position(position, advice))));
        Ok(Some(List {
            guesses: guesses.collect(),
            proven,
        }))
    }

    /// The `wanted` guesses that give most information. If there is no time to rate them all, the best
    /// of a sample come first, and then the others in the order of codes.
    fn most_promising(&self, wanted: usize, deadline: &Deadline) -> Result<Vec<Code>, Error> {
        let Self {
            advisor,
            position,
            allowed,
            twins,
            ..
        } = *self;
        let (resources, early) = (&advisor.resources, deadline.share(0.4));
        let rated = self.subgame.as_ref().map(|subgame| {
            heuristic::best(
                resources,
                Measure::Entropy,
                subgame,
                allowed,
                wanted,
                &early,
            )
        });
        if let Some(Ok(guesses)) = rated {
            return Ok(guesses);
        }
        let approach = Approach::new(Strategy::Entropy, allowed);
        let good = heuristic::best_of_sample(
            resources,
            Measure::Entropy,
            position,
            approach,
            SAMPLED,
            &deadline.share(0.2),
        );
        let mut seen = HashSet::new();
        let kinds = good
            .into_iter()
            .map(|guess| self.symmetry.kind_of(twins, guess).0);
        let (mut guesses, limit) = (
            Vec::from_iter(kinds.filter(|&guess| seen.insert(guess))),
            deadline.end_of_grace(),
        );
        if guesses.len() >= wanted {
            return Ok(guesses);
        }
        let flow = twins.for_each_code(position.rules().guesses(), &mut |guess| {
            let is_allowed = allowed == Allowed::AnyGuess || position.is_candidate(guess);
            if is_allowed && self.symmetry.is_first(twins, guess) && !seen.contains(&guess) {
                guesses.push(guess);
            }
            match limit.check() {
                Ok(()) if guesses.len() < wanted => ControlFlow::Continue(()),
                outcome => ControlFlow::Break(outcome),
            }
        });
        match flow {
            // A short list will do, unless it would be taken for the whole.
            ControlFlow::Break(Err(error)) if guesses.len() <= FEW => Err(error),
            _ => Ok(guesses),
        }
    }
}
