//! What is asked about the hat puzzle.

use oxherd_engine::{hat::Language, json::Paging};
use utoipa::IntoParams;

use crate::http::wire::{FromQuery, HatTurn, MAX_LIMIT, Problem, QueryString};

/// The default `limit` for steps, each of which is a sentence.
pub(crate) const DEFAULT_STEPS: u64 = 100;

#[derive(IntoParams)]
#[into_params(parameter_in = Query)]
pub(crate) struct HatQuery {
    /// Read from a [`HatTurn`].
    #[param(ignore)]
    pub(crate) n: u64,
    /// The number, at most 10^18
    #[param(minimum = 1, example = 8)]
    pub(crate) k: u64,
    /// How many to skip
    #[param(value_type = Option<u64>)]
    offset: u64,
    /// The default is 10,000
    #[param(value_type = Option<u16>, maximum = 10_000)]
    limit: usize,
}

impl FromQuery for HatQuery {
    fn from_query(query: QueryString) -> Result<Self, Problem> {
        let (n, k) = (HatTurn::from_query(query)?.number()?, query.positive("k")?);
        let Paging { offset, limit } = query.page(MAX_LIMIT)?;
        Ok(Self {
            n,
            k,
            offset,
            limit,
        })
    }
}

impl HatQuery {
    pub(crate) fn paging(&self) -> Paging {
        Paging {
            offset: self.offset,
            limit: self.limit,
        }
    }
}

#[derive(IntoParams)]
#[into_params(parameter_in = Query)]
pub(crate) struct ExplainQuery {
    /// A's number, at most 10^18
    #[param(minimum = 1, example = 2)]
    pub(crate) a: u64,
    /// B's number, at most 10^18
    #[param(minimum = 1, example = 8)]
    pub(crate) b: u64,
    /// C's number, at most 10^18
    #[param(minimum = 1, example = 6)]
    pub(crate) c: u64,
    /// `en` (the default) or `zh`
    #[param(value_type = Option<String>, example = "en")]
    pub(crate) lang: Language,
    /// How many steps to skip
    #[param(value_type = Option<u64>)]
    offset: u64,
    /// The default is 100
    #[param(value_type = Option<u16>, maximum = 10_000)]
    limit: usize,
}

impl FromQuery for ExplainQuery {
    fn from_query(query: QueryString) -> Result<Self, Problem> {
        let a = query.positive("a")?;
        let b = query.positive("b")?;
        let c = query.positive("c")?;
        let tag = query.text("lang")?.unwrap_or_default();
        let Paging { offset, limit } = query.page(DEFAULT_STEPS)?;
        Ok(Self {
            a,
            b,
            c,
            lang: Language::of_tag(&tag)
                .ok_or_else(|| Problem::unknown_choice("lang", &["en", "zh"]))?,
            offset,
            limit,
        })
    }
}

impl ExplainQuery {
    pub(crate) fn paging(&self) -> Paging {
        Paging {
            offset: self.offset,
            limit: self.limit,
        }
    }
}

#[derive(IntoParams)]
#[into_params(parameter_in = Query)]
pub(crate) struct RatiosQuery {
    /// The turn, at most 76
    #[param(minimum = 1, example = 3)]
    pub(crate) n: u64,
    /// How many to skip
    #[param(value_type = Option<u64>)]
    offset: u64,
    /// The default is 10,000
    #[param(value_type = Option<u16>, maximum = 10_000)]
    limit: usize,
}

impl FromQuery for RatiosQuery {
    fn from_query(query: QueryString) -> Result<Self, Problem> {
        let n = query.positive("n")?;
        let Paging { offset, limit } = query.page(MAX_LIMIT)?;
        Ok(Self { n, offset, limit })
    }
}

impl RatiosQuery {
    pub(crate) fn paging(&self) -> Paging {
        Paging {
            offset: self.offset,
            limit: self.limit,
        }
    }
}
