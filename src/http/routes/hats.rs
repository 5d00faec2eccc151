//! `/hat`.

use oxherd_engine::{
    hat::{self, HatError, Hats},
    json::{HatExplanation, HatRatios, HatSolutions},
};
use serde::Serialize;

use crate::{
    game::{ThinkTime, TimedEngine},
    http::{
        extract::{Ask, Query},
        response::{Immutable, Json},
        wire::{DEFAULT_STEPS, ExplainQuery, HatQuery, HatTurn, Problem, RatiosQuery},
    },
};

/// This many splits of `k`, or ratios, take less time than a hand-over to the pool is worth.
const QUICK: u64 = 500;

/// Solve the hat puzzle
///
/// A, B and C each wear a positive integer, see the other two, and know that one number is the sum
/// of the others. They are asked in turn, A first, whether they know their own. Turn `n` is the
/// first on which someone does, and the number is `k`. What are the three numbers?
///
/// `speaker` and `round` name the turn as people do. Given with `n`, they must agree with it.
#[utoipa::path(get, path = "/hat", operation_id = "solveHats", tag = "hats",
    params(HatTurn, HatQuery),
    responses(
        (status = 200, body = HatSolutions, description = "The solutions; there may be none"),
        (status = 422, description = "`too_much_work`, `invalid_request`"),
    ),
)]
pub(super) async fn solutions(
    ask: Ask,
    Query(query): Query<HatQuery>,
) -> Result<Immutable<HatSolutions>, Problem> {
    let (n, k, paging) = (query.n, query.k, query.paging());
    pure(ask, k <= QUICK, move || {
        let page = hat::solutions(n, k, paging.offset, paging.limit)?;
        Ok(HatSolutions::new(n, k, page, paging))
    })
    .await
}

/// Explain who knows first, and why
#[utoipa::path(get, path = "/hat/explain", operation_id = "explainHats", tag = "hats",
    params(ExplainQuery),
    responses(
        (status = 200, body = HatExplanation, description = "The chain of reasoning"),
        (status = 422, description = "`too_much_work`, `invalid_request`"),
    ),
)]
pub(super) async fn explain(
    ask: Ask,
    Query(query): Query<ExplainQuery>,
) -> Result<Immutable<HatExplanation>, Problem> {
    let ExplainQuery { a, b, c, lang, .. } = query;
    let paging = query.paging();
    pure(ask, paging.limit as u64 <= DEFAULT_STEPS, move || {
        let explanation = hat::explain(Hats { a, b, c }, paging.offset, paging.limit)?;
        Ok(HatExplanation::new(explanation, lang, paging))
    })
    .await
}

/// List the ratios that end on a turn
#[utoipa::path(get, path = "/hat/ratios", operation_id = "listHatRatios", tag = "hats",
    params(RatiosQuery),
    responses(
        (status = 200, body = HatRatios, description = "The hats in lowest terms"),
        (status = 422, description = "`too_much_work`, `invalid_request`"),
    ),
)]
pub(super) async fn ratios(
    ask: Ask,
    Query(query): Query<RatiosQuery>,
) -> Result<Immutable<HatRatios>, Problem> {
    let (n, paging) = (query.n, query.paging());
    pure(ask, paging.limit as u64 <= QUICK || n <= 12, move || {
        let page = hat::ratios(n, paging.offset, paging.limit)?;
        Ok(HatRatios::new(n, page, paging))
    })
    .await
}

/// Answers with a pure function. Its work has a fixed bound, so it has no use for a deadline.
async fn pure<V: Serialize + 'static>(
    Ask(service, client): Ask,
    is_quick: bool,
    work: impl Fn() -> Result<V, HatError> + Send + Sync + 'static,
) -> Result<Immutable<V>, Problem> {
    let work = move |engine: TimedEngine| {
        if !is_quick {
            // Asking for time moves the work to the pool.
            engine.deadline()?;
        }
        Ok(Immutable(Json::new(&work().map_err(Problem::from)?)))
    };
    Ok(service.solver.ask(&client, ThinkTime::NONE, work).await?)
}
