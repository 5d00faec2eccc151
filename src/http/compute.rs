//! Where a request's use of the solver runs: on the async thread, or on the pool.

use std::time::Duration;

use super::{call::Call, wire::Problem};
use crate::game::Solver;

/// How long a game's pruning may take. A game that could not be pruned could not go on, so this
/// is far more than the largest rules need.
pub(super) const GRACE: Duration = Duration::from_secs(10);

impl Call {
    /// Does `work` at once if it turns out to be instant, and otherwise on the solver's pool, where
    /// searches get `think` and what cannot be cut short gets `grace` more.
    pub(super) async fn compute<T: Send + 'static>(
        &self,
        (think, grace): (Duration, Duration),
        work: impl Fn(Solver) -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        match work(Solver::instant(&self.app.engine)) {
            Err(problem) if problem.is_not_instant() => {}
            outcome => return outcome,
        }
        let app = self.app.clone();
        let job = move |deadline: &_| work(Solver::patient(&app.engine, deadline, grace));
        self.app.pool.run(&self.client, think, job).await?
    }
}
