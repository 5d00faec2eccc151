//! From a position to a guess in time.
//!
//! An obvious or remembered answer comes at once. Otherwise the position becomes a [`Question`],
//! its candidates are listed as a subgame, and the strategy's [`Method`] picks the module that
//! works on it. Whatever happens there is a guess: a search that finds nothing in time falls back
//! on a heuristic, and a heuristic falls back on a sample of the candidates.

use std::sync::Arc;

use moka::sync::Cache;

use crate::{
    Advice, Approach, Deadline, Position, Question,
    exact::{Effort, Solver},
    heuristic,
    position::{Pruner, Subgame},
    question::Key,
    resources::{Resources, Share},
    strategy::{Measure, Method},
};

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
        at_a_glance(position, approach).or_else(|| self.look_up(&Question::new(position, approach)))
    }

    /// The best advice to be had by `deadline`.
    pub(crate) fn advise(
        &self,
        position: &Position,
        approach: Approach,
        deadline: &Deadline,
    ) -> Advice {
        at_a_glance(position, approach).unwrap_or_else(|| {
            let question = Question::new(position, approach);
            self.look_up(&question)
                .unwrap_or_else(|| self.think(position, &question, deadline))
        })
    }

    fn look_up(&self, question: &Question) -> Option<Advice> {
        let advice = match question.key.method {
            Method::Exact => self.solver.recall(&question.key),
            Method::Heuristic(_) => self.rated.get(&question.key),
            Method::FirstCandidate => None,
        };
        Some(question.answer(advice?))
    }

    fn think(&self, position: &Position, question: &Question, deadline: &Deadline) -> Advice {
        let _busy = self.resources.cores.occupy();
        let key = &question.key;
        let measure = match key.method {
            Method::Heuristic(measure) => measure,
            Method::Exact | Method::FirstCandidate => Measure::Entropy,
        };
        let sampled = || {
            let guess = heuristic::best_of_sample(
                &self.resources,
                measure,
                position,
                key.allowed,
                deadline,
            );
            unexamined(position, guess)
        };
        if position.remaining() > Subgame::MAX_CODES {
            return sampled();
        }
        let subgame = question.subgame(position.candidates());
        // The last quarter of the time is kept for a sample, should rating everything take too long.
        let Ok(best) =
            heuristic::best(&self.resources, measure, &subgame, 1, &deadline.share(0.75))
        else {
            return sampled();
        };
        question.answer(match key.method {
            Method::Exact => {
                let advice = self.solver.solve(key, &subgame, Effort::Anytime, deadline);
                advice.unwrap_or(Advice::new(best[0]))
            }
            Method::Heuristic(_) => {
                self.rated.insert(key.clone(), Advice::complete(best[0]));
                Advice::complete(best[0])
            }
            Method::FirstCandidate => Advice::complete(subgame.codes[0]),
        })
    }
}

/// The advice where it is simply the first candidate.
fn at_a_glance(position: &Position, approach: Approach) -> Option<Advice> {
    let first = position.first_candidate();
    let advice =
        Advice::obvious(first, position.remaining()).or(match approach.strategy.method() {
            Method::FirstCandidate => Some(Advice::complete(first)),
            Method::Exact | Method::Heuristic(_) => None,
        })?;
    Some(in_position(position, advice))
}

/// A guess that there was no time to choose properly.
pub(crate) fn unexamined(position: &Position, guess: crate::rules::Code) -> Advice {
    in_position(position, Advice::new(guess))
}

fn in_position(position: &Position, advice: Advice) -> Advice {
    Advice {
        is_candidate: position.is_candidate(advice.guess),
        ..advice.limited_to(
            position.shape(),
            position.remaining(),
            position.guesses_left(),
        )
    }
}
