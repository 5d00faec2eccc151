//! Putting a position's guesses in order, one of each kind: by one search where that is possible,
//! and otherwise by valuing the most promising one by one.

use std::{
    cmp::min_by_key,
    collections::HashSet,
    ops::{ControlFlow, Range},
};

use super::{
    Appraiser, Value,
    estimate::{Estimator, Outlook},
};
use crate::{
    Advice, Allowed, Approach, Deadline, Error, Position, Strategy,
    advisor::{Advisor, in_position},
    exact, heuristic,
    position::{Subgame, is_small},
    question::UNLIMITED,
    rules::Code,
    strategy::Measure,
    symmetry::{Symmetry, Twins},
};

/// With up to this many kinds of guesses, every one is valued, whichever were asked for.
const FEW: usize = 64;

/// How many guesses are put in order by their information: where all are rated, and where only a
/// sample is. The rest follow in the order of codes.
const RATED: usize = 4096;
const SAMPLED: usize = 1024;

/// The first guesses of a position, best first as far as that is known.
pub(super) struct List {
    pub(super) guesses: Vec<(Code, Value)>,
    /// Whether the values are exact, up to the last that was asked for, and the order is the one
    /// that every proven list of this position has.
    pub(super) proven: bool,
}

/// A position, with what sorts its guesses into kinds.
pub(super) struct Ranker<'a> {
    advisor: &'a Advisor,
    position: &'a Position,
    allowed: Allowed,
    /// The best guess, if it takes no search.
    pub(super) known: Option<Advice>,
    /// `None` if there are too many candidates to list.
    subgame: Option<Subgame>,
    symmetry: Symmetry,
    twins: Twins,
}

impl<'a> Ranker<'a> {
    pub(super) fn new(advisor: &'a Advisor, position: &'a Position, allowed: Allowed) -> Self {
        let known = advisor.recall(position, Approach::new(Strategy::Optimal, allowed));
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
            known,
            subgame,
            symmetry,
            twins,
        }
    }

    /// The first guess of this one's kind, and how many the kind has.
    pub(super) fn kind_of(&self, guess: Code) -> (Code, u32) {
        self.symmetry.kind_of(self.twins, guess)
    }

    /// The guesses up to the end of `places`, and at least one more if there is one. A list that is not
    /// proven is of use only from its start, and may be shorter if `places` start later.
    pub(super) fn list(&self, places: &Range<usize>, deadline: &Deadline) -> Result<List, Error> {
        let wanted = if places.start == 0 { places.end } else { 0 };
        match self.search(places.end, deadline) {
            Ok(Some(list)) => Ok(list),
            Ok(None) => self.value_one_by_one(wanted, deadline),
            // With time to begin, the search would have put equal guesses in another order.
            Err(Error::OutOfTime) => Ok(List {
                proven: false,
                ..self.value_one_by_one(wanted, deadline)?
            }),
            Err(error) => Err(error),
        }
    }

    /// One search for all the guesses. `None` where the position is too large for that, or where a book
    /// has the parts of every guess.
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
        let Some((advice, proven)) =
            exact::best_guesses(&advisor.solver, subgame, left, wanted, deadline)?
        else {
            return Ok(None);
        };
        let guesses = advice
            .into_iter()
            .map(|advice| (advice.guess, Value::of(in_position(position, advice))));
        let mut guesses = Vec::from_iter(guesses);
        if !proven {
            self.add_known(&mut guesses);
        }
        Ok(Some(List { guesses, proven }))
    }

    /// Gives the known best guess its place among sorted `guesses`. A search that was cut short may
    /// have found only a poor strategy for it, or not have come to it.
    fn add_known(&self, guesses: &mut Vec<(Code, Value)>) {
        let Some(known) = self.known else { return };
        let (guess, mut value) = (self.kind_of(known.guess).0, Value::of(known));
        if let Some(place) = guesses.iter().position(|&(other, _)| other == guess) {
            value = min_by_key(value, guesses.remove(place).1, |value| value.rank());
        }
        let place = guesses.partition_point(|(_, other)| other.rank() < value.rank());
        guesses.insert(place, (guess, value));
    }

    /// Values the first `wanted` guesses, or all if they are [`FEW`].
    fn value_one_by_one(&self, wanted: usize, deadline: &Deadline) -> Result<List, Error> {
        let (codes, is_all) = self.most_promising(wanted + 1, deadline)?;
        let are_few = is_all && codes.len() <= FEW;
        let valued = if are_few {
            0..codes.len()
        } else {
            0..wanted.min(codes.len())
        };
        let mut guesses = Vec::from_iter(codes.iter().map(|&guess| (guess, Value::default())));
        let appraiser = Appraiser::new(self.advisor, self.allowed, deadline);
        // Under large rules, counting the parts of each guess needs the other half of the time.
        let deadline = deadline.share(if is_small(self.position.shape()) {
            1.0
        } else {
            0.5
        });
        let values = appraiser.values(self.position, &codes[valued.clone()], &deadline);
        guesses[valued.clone()]
            .iter_mut()
            .zip(values)
            .for_each(|(guess, value)| guess.1 = value);
        if let Some(known) = self.known {
            guesses[0].1 = min_by_key(Value::of(known), guesses[0].1, |value| value.rank());
        }
        let proven = are_few && guesses.iter().all(|(_, value)| value.proven);
        if proven {
            // Equals stay in this order, where that of their promise depends on time and on caches.
            guesses.sort_by_key(|&(guess, _)| guess);
        }
        self.sort(&mut guesses[valued], &deadline);
        Ok(List { guesses, proven })
    }

    /// Best first. A guess that there was no time to value may well beat one that was quick to value,
    /// so it goes by its estimate. No estimate goes ahead of the guess that is known to be best.
    fn sort(&self, guesses: &mut [(Code, Value)], deadline: &Deadline) {
        let position = self.position;
        guesses.sort_by_key(|(_, value)| value.rank());
        let is_settled = |&(_, value): &(_, Value)| {
            value.proven || Outlook::of(value, position).is_whole(position)
        };
        if guesses.iter().all(is_settled) {
            return;
        }
        let best = match self.known {
            Some(known) => (known.guess, Value::of(known)),
            None => (guesses[0].0, Value::default()),
        };
        let estimator = Estimator::new(self.advisor, position, self.allowed, 1, deadline);
        let outlooks = estimator.outlooks(position, &[&[best], &*guesses].concat());
        let mut rated = Vec::from_iter(guesses.iter().copied().zip(&outlooks[1..]));
        let settled = usize::from(self.known.is_some() && guesses[0].1.rank() <= best.1.rank());
        rated[settled..].sort_by(|a, b| a.1.compare(*b.1));
        for (guess, (next, _)) in guesses.iter_mut().zip(rated) {
            *guess = next;
        }
    }

    /// At least `needed` guesses, if there are that many: the one that is known to be best, those that
    /// give most information, and then the rest. Also whether that is all, which is looked into, time
    /// permitting, if they are [`FEW`].
    fn most_promising(
        &self,
        needed: usize,
        deadline: &Deadline,
    ) -> Result<(Vec<Code>, bool), Error> {
        let wanted = needed.max(FEW + 1);
        let Self {
            position,
            allowed,
            twins,
            ..
        } = *self;
        let (informative, is_all) = self.most_informative(wanted.min(RATED), deadline);
        let mut seen = HashSet::new();
        let promising = self
            .known
            .map(|advice| advice.guess)
            .into_iter()
            .chain(informative);
        let mut guesses = Vec::from_iter(
            promising
                .map(|guess| self.kind_of(guess).0)
                .filter(|&guess| seen.insert(guess)),
        );
        if is_all || guesses.len() >= wanted {
            return Ok((guesses, is_all));
        }
        let (soon, at_last, mut tried) = (deadline.share(0.3), deadline.end_of_grace(), 0);
        let flow = twins.for_each_code(&position.rules().guesses(), &mut |guess| {
            let is_allowed = position.allows(guess, allowed);
            if is_allowed && self.symmetry.is_first(twins, guess) && !seen.contains(&guess) {
                guesses.push(guess);
            }
            deadline.spend(heuristic::NANOS_TO_LIST);
            tried += 1;
            let limit = if guesses.len() < needed {
                &at_last
            } else {
                &soon
            };
            // A first page takes only a few tries, and so comes however late it is.
            if guesses.len() >= wanted || tried % RATED == 0 && limit.check().is_err() {
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(())
        });
        if flow.is_break() && guesses.len() < needed {
            return Err(Error::OutOfTime);
        }
        Ok((guesses, flow.is_continue()))
    }

    /// The guesses that give most information, and whether there are no others. If there is no time
    /// to rate them all, they are the best of a sample.
    fn most_informative(&self, wanted: usize, deadline: &Deadline) -> (Vec<Code>, bool) {
        let (resources, early) = (&self.advisor.resources, deadline.share(0.4));
        let rate = |subgame| {
            heuristic::best(
                resources,
                Measure::Entropy,
                subgame,
                self.allowed,
                wanted,
                &early,
            )
            .ok()
        };
        if let Some(guesses) = self.subgame.as_ref().and_then(rate) {
            let is_all = guesses.len() < wanted;
            return (guesses, is_all);
        }
        let (approach, soon) = (
            Approach::new(Strategy::Entropy, self.allowed),
            deadline.share(0.2),
        );
        (
            heuristic::best_of_sample(
                resources,
                Measure::Entropy,
                self.position,
                approach,
                SAMPLED,
                &soon,
            ),
            false,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Engine,
        rules::{Rules, Score, Turn},
        tests::position,
    };

    #[test]
    fn the_books_guess_leads_a_search_that_was_cut_short() {
        let (engine, rules) = (Engine::for_tests(), Rules::default());
        let code = |text| rules.parse_guess(text).unwrap();
        let turn = Turn {
            guess: code("0123"),
            score: Score::new(0, 1),
        };
        let at = position(&engine, &rules, &[turn]);
        let ranker = Ranker::new(engine.advisor(), &at, Allowed::AnyGuess);
        let row = |text, total| {
            let value = Value {
                total_guesses: Some(total),
                ..Value::default()
            };
            (code(text), value)
        };
        for mut guesses in [
            vec![row("0145", 6600)],
            vec![row("0145", 6600), row("1456", 6700)],
        ] {
            ranker.add_known(&mut guesses);
            let totals = guesses
                .iter()
                .map(|&(guess, value)| (guess, value.total_guesses));
            assert_eq!(
                Vec::from_iter(totals),
                [(code("1456"), Some(6495)), (code("0145"), Some(6600))]
            );
        }
    }

    #[test]
    fn a_poor_guess_does_not_lead_just_because_it_has_a_total() {
        for engine in [Engine::for_tests(), Engine::for_tests().without_books()] {
            let rules = Rules::default();
            let code = |text| rules.parse_guess(text).unwrap();
            let turn = Turn {
                guess: code("0123"),
                score: Score::new(0, 1),
            };
            let at = position(&engine, &rules, &[turn]);
            let total = |total| Value {
                total_guesses: Some(total),
                wins: None,
                proven: true,
            };
            let ranker = Ranker::new(engine.advisor(), &at, Allowed::AnyGuess);
            let mut guesses = [
                (turn.guess, total(1440 + 6495)),
                (code("0145"), Value::default()),
                (
                    code("1456"),
                    ranker.known.map_or(Value::default(), Value::of),
                ),
            ];
            ranker.sort(&mut guesses, &Deadline::never());
            assert_eq!(
                guesses.map(|guess| guess.0),
                ["1456", "0145", "0123"].map(code)
            );
        }
    }
}
