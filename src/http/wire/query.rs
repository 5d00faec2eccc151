//! Query strings, whole numbers and pages.

use std::{borrow::Cow, ops::RangeInclusive};

use oxherd_engine::rules::whole_number;
use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

use super::Problem;

/// The most items on a page.
pub(super) const MAX_LIMIT: u64 = 10_000;

/// The parameters that a route takes in its query string.
pub(in crate::http) trait FromQuery: Sized {
    fn from_query(query: QueryString) -> Result<Self, Problem>;
}

/// A query string. Parameters that nobody asks for are ignored.
#[derive(Clone, Copy)]
pub(in crate::http) struct QueryString<'a>(pub(in crate::http) &'a str);

impl<'a> QueryString<'a> {
    pub(super) fn text(self, name: &str) -> Result<Option<Cow<'a, str>>, Problem> {
        let mut values = form_urlencoded::parse(self.0.as_bytes()).filter(|(key, _)| key == name);
        match (values.next(), values.next()) {
            (first, None) => Ok(first.map(|(_, value)| value)),
            _ => Err(Problem::repeated_field(name)),
        }
    }

    /// A number from 1 up that has to be there. The caller checks any upper limit.
    pub(super) fn positive(self, name: &str) -> Result<u64, Problem> {
        let missing = || Problem::missing_parameter(name);
        self.number(name, 1..=u64::MAX)?.ok_or_else(missing)
    }

    pub(super) fn page(self, default_limit: u64) -> Result<Paging, Problem> {
        Paging::new(default_limit, |name, range| self.number(name, range))
    }

    pub(super) fn number(
        self,
        name: &str,
        range: RangeInclusive<u64>,
    ) -> Result<Option<u64>, Problem> {
        self.text(name)?
            .map(|text| typed_number(name, &text, range))
            .transpose()
    }
}

/// A whole number in digits of either width.
fn typed_number(name: &str, text: &str, range: RangeInclusive<u64>) -> Result<u64, Problem> {
    within(
        name,
        text.nfkc().collect::<String>().trim().parse().ok(),
        range,
    )
}

/// A body's whole number, which may be written as 4.0.
pub(in crate::http) fn number(
    name: &str,
    value: &Value,
    range: RangeInclusive<u64>,
) -> Result<Option<u64>, Problem> {
    (!value.is_null())
        .then(|| within(name, whole_number(value), range))
        .transpose()
}

fn within(name: &str, number: Option<u64>, range: RangeInclusive<u64>) -> Result<u64, Problem> {
    number
        .filter(|number| range.contains(number))
        .ok_or_else(|| match range.into_inner() {
            (least, u64::MAX) => Problem::not_a_whole_number(name, least),
            (least, most) => Problem::out_of_range(name, least, most),
        })
}

/// Which part of a list is asked for.
#[derive(Clone, Copy)]
pub(in crate::http) struct Paging {
    pub(in crate::http) offset: u64,
    pub(in crate::http) limit: usize,
}

impl Paging {
    /// The default `limit` for candidates.
    pub(super) const CANDIDATES: u64 = 100;

    /// Gets `offset` and `limit` from `read`, which is given each one's name and range.
    pub(super) fn new(
        default_limit: u64,
        read: impl Fn(&str, RangeInclusive<u64>) -> Result<Option<u64>, Problem>,
    ) -> Result<Self, Problem> {
        let offset = read("offset", 0..=u64::MAX)?.unwrap_or(0);
        let limit = read("limit", 0..=MAX_LIMIT)?.unwrap_or(default_limit);
        Ok(Self {
            offset,
            limit: limit as usize,
        })
    }

    /// Where the next page starts, after `shown` items of a list of `count`.
    pub(super) fn next_offset(self, shown: usize, count: u64) -> Option<u64> {
        Some(self.offset.saturating_add(shown as u64)).filter(|&next| next < count)
    }
}
