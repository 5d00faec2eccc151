//! Positions, and the keys under which their plans are kept.

use super::{
    Advice, Approach, Candidates, Strategy,
    canonical::Canonical,
    is_small,
    plan::Plan,
    search::{UNLIMITED, too_many},
};
use crate::rules::{Code, Rules, Shape, Turn};

/// Positions with more turns than this recur too seldom to be worth a canonical form.
const CANONICAL_TURNS: usize = 8;

/// A game so far.
#[derive(Clone, Copy)]
pub(crate) struct Position<'a> {
    pub(crate) shape: Shape,
    pub(crate) turns: &'a [Turn],
    /// The secrets that fit `turns`. Never empty.
    pub(crate) candidates: &'a Candidates,
    /// The guesses left, where there is a limit.
    pub(crate) left: Option<u8>,
}

impl<'a> Position<'a> {
    pub(crate) fn new(rules: &Rules, turns: &'a [Turn], candidates: &'a Candidates) -> Self {
        let left = rules
            .max_guesses()
            .map(|most| usize::from(most).saturating_sub(turns.len()) as u8);
        Self {
            shape: rules.shape(),
            turns,
            candidates,
            left,
        }
    }

    pub(super) fn first_candidate(self) -> Code {
        self.candidates
            .codes_from(0)
            .next()
            .expect("a position has a candidate")
    }

    pub(super) fn question(self, approach: Approach) -> Question {
        Question::new(
            self.shape,
            self.turns,
            self.candidates.count(),
            self.left,
            approach,
        )
    }

    /// What a plan for this very position amounts to.
    pub(super) fn advice(self, plan: Plan) -> Advice {
        let too_many = |left| too_many(self.shape.length, self.candidates.count(), left);
        let hopeless = plan.hopeless || self.left.is_some_and(too_many);
        let in_time = self.left.map(|left| plan.finishes_within(left));
        Advice {
            guess: plan.guess,
            is_candidate: self.candidates.contains(plan.guess),
            complete: plan.complete,
            proven: plan.proven,
            total_guesses: plan.cost.map(|(total, _)| total),
            always_in_time: in_time.filter(|&in_time| in_time || hopeless),
        }
    }
}

/// Everything that a plan depends on.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Query {
    pub(super) shape: Shape,
    pub(super) strategy: Strategy,
    pub(super) candidates_only: bool,
    /// [`UNLIMITED`] wherever the limit cannot change the plan.
    pub(super) left: u8,
    pub(super) turns: Vec<Turn>,
}

impl Query {
    /// Where there is a limit, the plan that `find` has for the same position without one.
    pub(super) fn without_limit(&self, find: impl Fn(&Self) -> Option<Plan>) -> Option<Plan> {
        (self.left != UNLIMITED).then(|| {
            find(&Self {
                left: UNLIMITED,
                ..self.clone()
            })
        })?
    }
}

/// The query that stands for a position.
///
/// `optimal` is asked about the canonical position, cached or not, so a position always gets the
/// same guess. A heuristic is asked about the real one, on whose symbols its tie-break depends.
pub(super) struct Question {
    pub(super) query: Query,
    canonical: Option<Canonical>,
}

impl Question {
    /// `size` is the number of candidates.
    pub(super) fn new(
        shape: Shape,
        turns: &[Turn],
        size: u32,
        left: Option<u8>,
        Approach {
            strategy,
            candidates_only,
            ..
        }: Approach,
    ) -> Self {
        let optimal = strategy == Strategy::Optimal;
        let canonical = optimal && is_small(shape) && turns.len() <= CANONICAL_TURNS;
        let canonical = canonical.then(|| Canonical::of(shape, turns));
        let turns = canonical
            .as_ref()
            .map_or(turns, |canonical| &canonical.turns)
            .to_vec();
        let binds = |&left: &u8| u32::from(left) < size && !too_many(shape.length, size, left);
        let left = left
            .filter(|left| optimal && binds(left))
            .unwrap_or(UNLIMITED);
        Self {
            query: Query {
                shape,
                strategy,
                candidates_only,
                left,
                turns,
            },
            canonical,
        }
    }

    pub(super) fn is_canonical(&self) -> bool {
        self.canonical.is_some()
    }

    /// The plan that `find` has for the query, or for no limit if that is in time anyway.
    pub(super) fn look_up(&self, find: impl Fn(&Query) -> Option<Plan>) -> Option<Plan> {
        let left = self.query.left;
        let free = || {
            self.query
                .without_limit(&find)
                .filter(|free| free.finishes_within(left))
        };
        find(&self.query)
            .or_else(free)
            .map(|plan| self.restore(plan))
    }

    /// Turns a plan for the query into one for the real position.
    pub(super) fn restore(&self, plan: Plan) -> Plan {
        let guess = self
            .canonical
            .as_ref()
            .map_or(plan.guess, |canonical| canonical.restore(plan.guess));
        Plan { guess, ..plan }
    }
}
