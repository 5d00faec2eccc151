//! Query strings, whole numbers and pages.

use std::{
    borrow::Cow,
    ops::{Range, RangeInclusive},
};

use oxherd_engine::rules::whole_number;
use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

use crate::http::wire::Problem;

/// The most items on a page.
pub(crate) const MAX_LIMIT: u64 = 10_000;

/// The parameters that a route takes in its query string.
pub(crate) trait FromQuery: Sized {
    fn from_query(query: QueryString) -> Result<Self, Problem>;
}

/// A query string. Parameters that nobody asks for are ignored.
#[derive(Clone, Copy)]
pub(crate) struct QueryString<'a>(pub(crate) &'a str);

impl<'a> QueryString<'a> {
    pub(crate) fn text(self, name: &str) -> Result<Option<Cow<'a, str>>, Problem> {
        let mut values = form_urlencoded::parse(self.0.as_bytes()).filter(|(key, _)| key == name);
        match (values.next(), values.next()) {
            (first, None) => Ok(first.map(|(_, value)| value)),
            _ => Err(Problem::repeated_field(name)),
        }
    }

    /// A number from 1 up that has to be there. The caller checks any upper limit.
    pub(crate) fn positive(self, name: &str) -> Result<u64, Problem> {
        let missing = || Problem::missing_parameter(name);
        self.number(name, 1..=u64::MAX)?.ok_or_else(missing)
    }

    pub(crate) fn page(self, default_limit: u64) -> Result<Paging, Problem> {
        let offset = self.number("offset", 0..=u64::MAX)?;
        Ok(Paging::new(
            offset,
            self.number("limit", 0..=MAX_LIMIT)?
                .unwrap_or(default_limit),
        ))
    }

    pub(crate) fn number(
        self,
        name: &str,
        range: RangeInclusive<u64>,
    ) -> Result<Option<u64>, Problem> {
        self.text(name)?
            .map(|text| typed_number(name, &text, range))
            .transpose()
    }
}

/// A whole number in digits of either width. Normalising alone would read `10²` as 102.
fn typed_number(name: &str, text: &str, range: RangeInclusive<u64>) -> Result<u64, Problem> {
    let plain = text
        .chars()
        .all(|c| matches!(c, '!'..='~' | '！'..='～') || c.is_whitespace());
    let number = text.nfkc().collect::<String>().trim().parse().ok();
    within(name, number.filter(|_| plain), range)
}

/// A body's whole number, which may be written as 4.0.
pub(crate) fn number(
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
pub(crate) struct Paging {
    pub(crate) offset: u64,
    pub(crate) limit: usize,
}

impl Paging {
    /// The default `limit` for candidates and standings.
    pub(crate) const USUAL_LIMIT: u64 = 100;

    /// From the `offset` and `limit` of a body, where a page may have `most` items.
    pub(crate) fn of_body(
        offset: &Value,
        limit: &Value,
        default_limit: u64,
        most: u64,
    ) -> Result<Self, Problem> {
        let offset = number("offset", offset, 0..=u64::MAX)?;
        Ok(Self::new(
            offset,
            number("limit", limit, 0..=most)?.unwrap_or(default_limit),
        ))
    }

    fn new(offset: Option<u64>, limit: u64) -> Self {
        Self {
            offset: offset.unwrap_or(0),
            limit: limit as usize,
        }
    }

    /// The places in the list that are asked for.
    pub(crate) fn places(self) -> Range<usize> {
        let start = usize::try_from(self.offset).unwrap_or(usize::MAX);
        start..start.saturating_add(self.limit)
    }

    /// Where the next page starts, after `shown` items of a list of `count`.
    pub(crate) fn next_offset(self, shown: usize, count: u64) -> Option<u64> {
        Some(self.offset.saturating_add(shown as u64)).filter(|&next| next < count)
    }
}
