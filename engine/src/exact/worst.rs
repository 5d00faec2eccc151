//! The longest game that proven advice leads to.
//!
//! A search knows the longest game of the strategy that it found. But several strategies can have
//! the same total, and later advice may follow another of them. So the advice is played out.

use std::cmp::Reverse;

use super::{Schedule, Solver};
use crate::{
    Advice, Approach, Deadline, Question, Strategy,
    position::Subgame,
    question::{Key, UNLIMITED},
    rules::{Code, Turn},
};

impl Solver {
    /// The advice for `key` with its `worst`, if that can be worked out in time.
    pub(crate) fn with_worst(
        &self,
        key: &Key,
        subgame: &Subgame,
        advice: Advice,
        deadline: &Deadline,
    ) -> Advice {
        if !advice.lacks_worst() {
            return advice;
        }
        let worst = self.longest_game(key, subgame, advice.guess, deadline);
        let advice = Advice { worst, ..advice };
        self.proven.insert(key.clone(), advice);
        advice
    }

    fn longest_game(
        &self,
        key: &Key,
        subgame: &Subgame,
        guess: Code,
        deadline: &Deadline,
    ) -> Option<u8> {
        let left = (key.left != UNLIMITED).then(|| key.left - 1);
        let mut parts = Vec::from_iter(subgame.parts(guess));
        parts.sort_by_key(|(_, codes)| Reverse(codes.len()));
        let mut longest = 0;
        for (score, codes) in parts {
            // No set takes more guesses than it has codes, and one or two take just that.
            if codes.len() <= longest.max(2).into() {
                return Some(1 + longest.max(codes.len() as u8));
            }
            let turns = [&key.turns[..], &[Turn { guess, score }]].concat();
            let approach = Approach::new(Strategy::Optimal, key.allowed);
            let question = Question::of(&key.shape, &turns, codes.len() as u32, left, approach);
            longest = longest.max(self.worst_of(&question, codes, deadline)?);
        }
        Some(1 + longest)
    }

    fn worst_of(&self, question: &Question, codes: Vec<Code>, deadline: &Deadline) -> Option<u8> {
        let (key, known) = (&question.key, self.recall(&question.key));
        if let Some(worst) = known.and_then(|advice| advice.worst) {
            return Some(worst);
        }
        let subgame = question.subgame(codes.iter().copied());
        let search = || {
            self.search(&subgame, key.left, Schedule::EXHAUSTIVE, deadline)
                .ok()
        };
        let proof = || self.attempt_proof(key, || question.subgame(codes.into_iter()), deadline);
        let advice = (known.or_else(proof).or_else(search)).filter(|advice| advice.proven)?;
        self.with_worst(key, &subgame, advice, deadline).worst
    }
}
