//! `/hat`.

use std::time::Duration;

use axum::{http::header, response::IntoResponse};
use serde::Serialize;

use super::Answer;
use crate::{
    hat::{self, HatError, Hats, Language},
    http::{
        call::Call,
        wire::{HatExplanation, HatRatios, HatSolutions, MAX_LIMIT, Problem, json},
    },
};

/// The default `limit` for steps, each of which is a sentence.
const STEPS: u64 = 100;

/// This many splits of `k`, or ratios, take less time than a hand-over to the pool is worth.
const QUICK: u64 = 500;

/// Solve the hat puzzle
///
/// A, B and C each wear a positive integer, see the other two, and know that one number is the sum
/// of the others. They are asked in turn, A first, whether they know their own. Turn `n` is the
/// first on which someone does, and the number is `k`. What are the three numbers?
#[utoipa::path(get, path = "/hat", operation_id = "solveHats",
    params(
        ("n" = u64, Query, minimum = 1, example = 5, description = "The turn: any where `k` ≤ 10^6, and otherwise at most 30"),
        ("k" = u64, Query, minimum = 1, example = 8, description = "The number, at most 10^18"),
        ("offset" = Option<u64>, Query, description = "How many to skip"),
        ("limit" = Option<u16>, Query, maximum = 10_000, description = "The default is 10,000"),
    ),
    responses(
        (status = 200, body = HatSolutions, description = "The solutions; there may be none"),
        (status = 422, description = "`too_much_work`, `invalid_request`"),
    ),
)]
pub(super) async fn solutions(call: Call) -> Answer {
    let query = call.query();
    let (n, k, paging) = (
        query.positive("n")?,
        query.positive("k")?,
        query.page(MAX_LIMIT)?,
    );
    pure(&call, k <= QUICK, move || {
        Ok(HatSolutions::new(
            n,
            k,
            hat::solutions(n, k, paging.offset, paging.limit)?,
            paging,
        ))
    })
    .await
}

/// Explain who knows first, and why
#[utoipa::path(get, path = "/hat/explain", operation_id = "explainHats",
    params(
        ("a" = u64, Query, minimum = 1, example = 2, description = "A's number, at most 10^18"),
        ("b" = u64, Query, minimum = 1, example = 8, description = "B's number, at most 10^18"),
        ("c" = u64, Query, minimum = 1, example = 6, description = "C's number, at most 10^18"),
        ("lang" = Option<String>, Query, example = "en", description = "`en` (the default) or `zh`"),
        ("offset" = Option<u64>, Query, description = "How many steps to skip"),
        ("limit" = Option<u16>, Query, maximum = 10_000, description = "The default is 100"),
    ),
    responses(
        (status = 200, body = HatExplanation, description = "The chain of reasoning"),
        (status = 422, description = "`too_much_work`, `invalid_request`"),
    ),
)]
pub(super) async fn explain(call: Call) -> Answer {
    let query = call.query();
    let hats = Hats {
        a: query.positive("a")?,
        b: query.positive("b")?,
        c: query.positive("c")?,
    };
    let (tag, paging) = (
        query
            .text("lang")?
            .unwrap_or_default()
            .trim()
            .to_lowercase(),
        query.page(STEPS)?,
    );
    let language = match tag.split(['-', '_']).next() {
        Some("en" | "") => Language::English,
        Some("zh") => Language::Chinese,
        _ => return Err(Problem::invalid("lang", "`lang` must be en or zh")),
    };
    pure(&call, paging.limit as u64 <= STEPS, move || {
        Ok(HatExplanation::new(
            hat::explain(hats, paging.offset, paging.limit)?,
            language,
            paging,
        ))
    })
    .await
}

/// List the ratios that end on a turn
#[utoipa::path(get, path = "/hat/ratios", operation_id = "listHatRatios",
    params(
        ("n" = u64, Query, minimum = 1, example = 3, description = "The turn, at most 76"),
        ("offset" = Option<u64>, Query, description = "How many to skip"),
        ("limit" = Option<u16>, Query, maximum = 10_000, description = "The default is 10,000"),
    ),
    responses(
        (status = 200, body = HatRatios, description = "The hats in lowest terms"),
        (status = 422, description = "`too_much_work`, `invalid_request`"),
    ),
)]
pub(super) async fn ratios(call: Call) -> Answer {
    let (n, paging) = (call.query().positive("n")?, call.query().page(MAX_LIMIT)?);
    pure(&call, paging.limit as u64 <= QUICK || n <= 12, move || {
        Ok(HatRatios::new(
            n,
            hat::ratios(n, paging.offset, paging.limit)?,
            paging,
        ))
    })
    .await
}

/// Answers with a pure function. Its work has a fixed bound, so it has no use for a deadline.
async fn pure<V: Serialize>(
    call: &Call,
    is_quick: bool,
    work: impl FnOnce() -> Result<V, HatError> + Send + 'static,
) -> Answer {
    let work = || work().map(|view| json(&view));
    let response = if is_quick {
        work()?
    } else {
        call.app
            .pool
            .run(&call.client, Duration::ZERO, |_| work())
            .await??
    };
    Ok((
        [(header::CACHE_CONTROL, "public, max-age=86400, immutable")],
        response,
    )
        .into_response())
}
