//! From a position to a guess in time.
//!
//! An obvious or remembered answer comes at once. Otherwise the position becomes a [`Question`],
//! its candidates are listed as a subgame, and the strategy's [`Method`] picks the module that
//! works on it. Whatever happens there is a guess: a search that finds nothing in time falls back
//! on a heuristic, and a heuristic falls back on a sample of the candidates.

use std::sync::Arc;

use crate::{
    Advice, Approach, Deadline, Error, Position, Question,
    bits::mix,
    exact::{Schedule, Solver},
    heuristic::{self, forgetful},
    position::{Pruner, Subgame, is_small},
    question::Key,
    resources::{Cache, Resources, Share},
    rules::{Code, Score},
    strategy::{Lapses, Measure, Method},
};

/// This many candidates can be gone through in an instant.
const GLANCE: u32 = 1024;

pub(crate) struct Advisor {
    pub(crate) resources: Arc<Resources>,
    pub(crate) pruner: Pruner,
    pub(crate) solver: Solver,
    /// The guesses of heuristics that ran to their end.
    rated: Cache<Key, Advice>,
}

impl Advisor {
    pub(crate) fn new(resources: Arc<Resources>) -> Self {
        Self {
            pruner: Pruner::new(resources.clone()),
            solver: Solver::new(resources.clone()),
            rated: resources.cache(Share::HeuristicGuesses, |key: &Key, _| key.bytes()),
            resources,
        }
    }

    /// The advice, if it takes no search.
    pub(crate) fn recall(&self, position: &Position, approach: Approach) -> Option<Advice> {
        self.at_a_glance(position, approach).or_else(|| {
            let question = Question::new(position, approach);
            let advice = question.answer(self.look_up(&question.key)?);
            Some(break_tie(position, approach, advice))
        })
    }

    /// The best advice to be had by `deadline`. Proven advice may lack its `worst`.
    pub(crate) fn advise(
        &self,
        position: &Position,
        approach: Approach,
        deadline: &Deadline,
    ) -> Advice {
        self.at_a_glance(position, approach).unwrap_or_else(|| {
            let question = Question::new(position, approach);
            let proof = || {
                let (key, subgame) = (&question.key, || question.subgame(position.candidates()));
                (key.method == Method::Exact && position.remaining() <= Subgame::MAX_CODES)
                    .then(|| self.solver.attempt_proof(key, subgame, deadline))?
            };
            let advice = match self.look_up(&question.key).or_else(proof) {
                Some(advice) => question.answer(advice),
                None => self.think(position, approach, &question, deadline),
            };
            break_tie(position, approach, advice)
        })
    }

    /// Advice that is better than a book's unproven entry, if there is one and a search finds some.
    pub(crate) fn beyond_book(
        &self,
        position: &Position,
        approach: Approach,
        deadline: &Deadline,
    ) -> Option<Advice> {
        let question = Question::new(position, approach);
        let entry = self.solver.recall(&question.key).filter(|it| !it.proven)?;
        let (subgame, _busy) = (
            question.subgame(position.candidates()),
            self.resources.cores.occupy(),
        );
        let advice = self
            .solver
            .improve_on(&question.key, &subgame, entry, deadline)?;
        Some(question.answer(advice))
    }

    /// `advice` for this position and approach, with its `worst` if that can be worked out in time.
    pub(crate) fn with_worst(
        &self,
        position: &Position,
        approach: Approach,
        advice: Advice,
        deadline: &Deadline,
    ) -> Advice {
        if !advice.lacks_worst() {
            return advice;
        }
        let (question, _busy) = (
            Question::new(position, approach),
            self.resources.cores.occupy(),
        );
        let subgame = question.subgame(position.candidates());
        question.answer(self.solver.with_worst(
            &question.key,
            &subgame,
            question.restate(advice),
            deadline,
        ))
    }

    /// The advice where it takes only a look at the candidates.
    fn at_a_glance(&self, position: &Position, approach: Approach) -> Option<Advice> {
        let first = || first_of(position, approach, position.candidates());
        let advice = match approach.method() {
            Method::Forgetful(lapses) if !position.is_solved() => {
                let guess = is_small(position.shape())
                    .then(|| self.forget(position, approach, lapses, &Deadline::never()))?;
                Advice::complete(guess.ok()?)
            }
            _ if position.remaining() <= 2 => Advice::obvious(first(), position.remaining()),
            Method::FirstCandidate if approach.shuffle.is_none() => {
                Advice::complete(position.first_candidate())
            }
            Method::FirstCandidate if position.remaining() <= GLANCE => Advice::complete(first()),
            Method::Exact
            | Method::Heuristic(_)
            | Method::FirstCandidate
            | Method::Forgetful(_) => return None,
        };
        Some(in_position(position, advice))
    }

    fn look_up(&self, key: &Key) -> Option<Advice> {
        match key.method {
            Method::Exact => self.solver.recall(key),
            Method::Heuristic(_) => self.rated.get(key),
            Method::FirstCandidate | Method::Forgetful(_) => None,
        }
    }

    fn think(
        &self,
        position: &Position,
        approach: Approach,
        question: &Question,
        deadline: &Deadline,
    ) -> Advice {
        let (key, _busy) = (&question.key, self.resources.cores.occupy());
        deadline.spend(20_000 + 100 * position.remaining().min(Subgame::MAX_CODES) as usize);
        let sampled = |measure| {
            let guess = heuristic::best_of_sample(
                &self.resources,
                measure,
                position,
                approach,
                1,
                deadline,
            )[0];
            in_position(position, Advice::new(guess))
        };
        match key.method {
            Method::Exact => match self.rate(position, question, Measure::Entropy, deadline) {
                Some((subgame, fallback)) => {
                    let advice = self
                        .solver
                        .solve(key, &subgame, Schedule::Anytime, deadline);
                    question.answer(advice.unwrap_or(Advice::new(fallback)))
                }
                // As the last guess, any candidate finds as many as can be found.
                None if key.left == 1 && position.remaining() > Subgame::MAX_CODES => Advice {
                    complete: true,
                    proven: true,
                    ..sampled(Measure::Entropy)
                },
                None => sampled(Measure::Entropy),
            },
            Method::Heuristic(measure) => match self.rate(position, question, measure, deadline) {
                Some((_, guess)) => {
                    self.rated.insert(key.clone(), Advice::complete(guess));
                    question.answer(Advice::complete(guess))
                }
                None => sampled(measure),
            },
            Method::FirstCandidate if position.remaining() <= Subgame::MAX_CODES => in_position(
                position,
                Advice::complete(first_of(position, approach, position.candidates())),
            ),
            Method::FirstCandidate => {
                let sample = heuristic::sample(position, approach).0.into_iter();
                in_position(
                    position,
                    Advice::complete(first_of(position, approach, sample)),
                )
            }
            Method::Forgetful(lapses) => {
                let guess = self.forget(position, approach, lapses, deadline);
                in_position(
                    position,
                    guess.map_or(Advice::new(position.first_candidate()), Advice::complete),
                )
            }
        }
    }

    /// The question's subgame, and its best guess by `measure`. `None` if the candidates are too many
    /// to list or to rate. The last quarter of the time is then left for a sample.
    fn rate(
        &self,
        position: &Position,
        question: &Question,
        measure: Measure,
        deadline: &Deadline,
    ) -> Option<(Subgame, Code)> {
        let subgame = (position.remaining() <= Subgame::MAX_CODES)
            .then(|| question.subgame(position.candidates()))?;
        let allowed = subgame.allowed.with(position.guesses_left());
        let best = heuristic::best(
            &self.resources,
            measure,
            &subgame,
            allowed,
            1,
            &deadline.share(0.75),
        )
        .ok()?;
        Some((subgame, best[0]))
    }

    fn forget(
        &self,
        position: &Position,
        approach: Approach,
        lapses: Lapses,
        deadline: &Deadline,
    ) -> Result<Code, Error> {
        let (allowed, game) = (
            approach.allowed.with(position.guesses_left()),
            (position.shape(), position.turns()),
        );
        forgetful::guess(
            &self.pruner,
            lapses,
            allowed,
            game,
            Some(position.set()),
            deadline,
        )
    }
}

/// The one of `codes` that comes first, as the approach's shuffle orders them.
fn first_of(position: &Position, approach: Approach, codes: impl Iterator<Item = Code>) -> Code {
    let renaming = approach.renaming(position.shape());
    let seed = approach
        .shuffle
        .filter(|_| position.rules().words().is_some());
    codes
        .min_by_key(|&code| {
            (
                seed.map(|seed| mix(mix(seed) ^ code.packed())),
                renaming.apply(code),
            )
        })
        .expect("a position has a candidate")
}

/// How a shuffle varies play on a list. A candidate that leaves no more than pairs is just as good
/// as any other that leaves as many pairs, by every measure and under any limit.
fn break_tie(position: &Position, approach: Approach, advice: Advice) -> Advice {
    if approach
        .ties(position.shape(), position.remaining())
        .is_none()
        || !matches!(approach.method(), Method::Exact | Method::Heuristic(_))
        || !advice.is_candidate
    {
        return advice;
    }
    let pairs = |guess| {
        let score = |secret| position.rules().score(secret, guess);
        let mut scores = Vec::from_iter(position.candidates().map(score));
        scores.sort_unstable();
        let mut parts = scores.chunk_by(Score::eq);
        parts.try_fold(0, |pairs, part| {
            (part.len() <= 2).then(|| pairs + part.len() - 1)
        })
    };
    let Some(own) = pairs(advice.guess) else {
        return advice;
    };
    let equals = position
        .candidates()
        .filter(|&guess| pairs(guess) == Some(own));
    let advice = Advice {
        guess: first_of(position, approach, equals),
        worst: advice.total_guesses.map(|_| 2 + u8::from(own > 0)),
        ..advice
    };
    in_position(position, advice)
}

/// Advice whose guess is in the position's own symbols, with what the position adds to it.
pub(crate) fn in_position(position: &Position, advice: Advice) -> Advice {
    let advice = Advice {
        is_candidate: position.is_candidate(advice.guess),
        ..advice
    };
    advice.under_limit(
        position.shape(),
        position.remaining(),
        position.guesses_left(),
    )
}
