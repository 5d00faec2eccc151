//! Pages of a list.

use std::ops::Range;

use crate::rules::Rules;

/// Which part of a list is asked for.
#[derive(Clone, Copy, Debug)]
pub struct Paging {
    /// How many items to skip.
    pub offset: u64,
    /// The most items to give.
    pub limit: usize,
}

impl Paging {
    /// The default `limit` for candidates and standings.
    pub const USUAL_LIMIT: u64 = 100;

    /// The most bytes of codes on a page, which matters only where symbols have long names.
    pub const MAX_BYTES: usize = 1 << 20;

    /// The places in the list that are asked for.
    pub fn places(self) -> Range<usize> {
        let start = usize::try_from(self.offset).unwrap_or(usize::MAX);
        start..start.saturating_add(self.limit)
    }

    /// Where the next page starts, after `shown` items of a list of `count`.
    pub fn next_offset(self, shown: usize, count: u64) -> Option<u64> {
        Some(self.offset.saturating_add(shown as u64)).filter(|&next| next < count)
    }
}

/// The most bytes that a code of these rules takes.
pub fn code_bytes(rules: &Rules) -> usize {
    rules.length() * (1 + rules.symbols().iter().map(String::len).max().unwrap_or(0))
}
