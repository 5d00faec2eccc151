//! From a position to a guess in time: the book, the caches, and then a strategy.

use super::{
    Advice, Approach, Candidates, Deadline, Engine, Interrupted, Position, Strategy, book,
    heuristic::Measure,
    optimal::Effort,
    plan::Plan,
    query::{Query, Question},
    situation::Situation,
};

impl Engine {
    /// The advice, if it takes no search.
    pub(crate) fn recall(&self, position: Position, approach: Approach) -> Option<Advice> {
        let first = position.first_candidate();
        let plan = Plan::obvious(approach.strategy, first, position.candidates.count());
        let plan = plan.or_else(|| {
            position
                .question(approach)
                .look_up(|query| self.find(query))
        })?;
        Some(position.advice(plan))
    }

    /// The best advice to be had by `deadline`, which is `think_ms` from when the caller asked.
    /// Callers with the same question wait for one search. Fails only if cancelled.
    pub(crate) fn advise(
        &self,
        position: Position,
        approach: Approach,
        deadline: &Deadline,
    ) -> Result<Advice, Interrupted> {
        if let Some(advice) = self.recall(position, approach) {
            return Ok(advice);
        }
        let question = position.question(approach);
        let key = (question.query.clone(), approach.think_ms);
        let think = || {
            let plan = self.think(position, &question, deadline);
            (!deadline.is_cancelled()).then_some(plan)
        };
        // When the caller whose search this waited for hangs up, it has to search for itself.
        while !deadline.is_cancelled() {
            if let Some(plan) = self.memory.recent.optionally_get_with_by_ref(&key, think) {
                return Ok(position.advice(question.restore(plan)));
            }
        }
        Err(Interrupted)
    }

    /// Like [`Engine::advise`] for one step of a larger job, whose deadline is nobody else's.
    pub(super) fn advise_alone(
        &self,
        position: Position,
        approach: Approach,
        deadline: &Deadline,
    ) -> Advice {
        self.recall(position, approach).unwrap_or_else(|| {
            let question = position.question(approach);
            position.advice(question.restore(self.think(position, &question, deadline)))
        })
    }

    fn find(&self, query: &Query) -> Option<Plan> {
        book::get(query).or_else(|| self.memory.settled.get(query))
    }

    /// A plan for the question's query, which is remembered if no longer search could change it.
    fn think(&self, position: Position, question: &Question, deadline: &Deadline) -> Plan {
        let query = &question.query;
        let plan = if question.is_canonical() {
            self.plan(query, &self.replay(query.shape, &query.turns), deadline)
        } else {
            self.plan(query, position.candidates, deadline)
        };
        if plan.proven || plan.complete && query.strategy != Strategy::Optimal {
            self.memory.settled.insert(query.clone(), plan);
        }
        plan
    }

    fn plan(&self, query: &Query, candidates: &Candidates, deadline: &Deadline) -> Plan {
        let _busy = self.crew.work();
        let measure = Measure::of(query.strategy);
        let sampled = || {
            Plan::bare(
                self.best_of_sample(measure, query, candidates, deadline),
                false,
            )
        };
        let Some(situation) = Situation::of(query, candidates) else {
            return sampled();
        };
        // The last quarter of the time is kept for a sample, should rating everything take too long.
        match self.best_by(measure, &situation, 1, &deadline.share(0.75)) {
            Ok(best) if query.strategy == Strategy::Optimal => self
                .optimal(
                    &situation,
                    query.left,
                    query.without_limit(|query| self.find(query)),
                    Effort::Anytime,
                    deadline,
                )
                .unwrap_or(Plan::bare(best[0], false)),
            Ok(best) => Plan::bare(best[0], true),
            Err(Interrupted) => sampled(),
        }
    }
}
