//! Searches that many questions share, and that are repeatable all the same.
//!
//! What a shared table knows depends on what was asked before, and so does how far an effort gets with
//! it. Here each position is searched alone, with a fixed effort and empty tables. The outcome depends
//! on nothing but the position, so keeping it changes no answer.

use std::time::Duration;

use super::{Schedule, Solver};
use crate::{Advice, Deadline, position::Subgame, question::Key, resources::Cache};

/// The outcome of each search, by its key and its effort.
pub(crate) type Proofs = Cache<(Key, Duration), Option<Advice>>;

/// Most positions are solved in less time than large tables take to clear.
const BUDGET_FOR_EACH_CANDIDATE: usize = 100_000;

impl Solver {
    /// The outcome of an attempt at a proof, if the deadline [has those free](Deadline::with_free_proofs)
    /// and has not come.
    pub(crate) fn attempt_proof(
        &self,
        key: &Key,
        subgame: impl FnOnce() -> Subgame,
        deadline: &Deadline,
    ) -> Option<Advice> {
        let own = deadline.for_a_proof()?;
        let filed = (key.clone(), own.left()?);
        let advice = self.proofs.get(&filed).or_else(|| {
            let subgame = subgame();
            let budget = BUDGET_FOR_EACH_CANDIDATE.saturating_mul(subgame.codes.len());
            let alone = Self::new(self.resources.alone(budget).into());
            let advice = alone.search(&subgame, key.left, Schedule::Anytime, &own);
            own.check_not_stopped().ok()?;
            self.proofs.insert(filed.clone(), advice.ok());
            Some(advice.ok())
        })?;
        match advice {
            Some(advice) if advice.proven => self.proven.insert(filed.0, advice),
            _ => deadline.spend(filed.1.as_nanos() as usize),
        }
        advice
    }
}
