//! Query strings, whole numbers and pages.

use std::{borrow::Cow, ops::RangeInclusive};

use oxherd_engine::{json::Paging, rules::whole_number};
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
        Ok(Paging {
            offset: self.number("offset", 0..=u64::MAX)?.unwrap_or(0),
            limit: (self.number("limit", 0..=MAX_LIMIT)?).unwrap_or(default_limit) as usize,
        })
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

/// From the `offset` and `limit` of a body, where a page may have `most` items.
pub(crate) fn read_paging(
    offset: &Value,
    limit: &Value,
    default_limit: u64,
    most: u64,
) -> Result<Paging, Problem> {
    Ok(Paging {
        offset: number("offset", offset, 0..=u64::MAX)?.unwrap_or(0),
        limit: number("limit", limit, 0..=most)?.unwrap_or(default_limit) as usize,
    })
}
