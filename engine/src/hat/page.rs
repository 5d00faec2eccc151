//! Part of a list that may be far too long to build.

use std::ops::Range;

/// The most items on a page, whatever limit is asked for.
const MAX_ITEMS: u64 = 10_000;

/// Up to 10,000 consecutive items of a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page<T> {
    /// The length of the whole list.
    pub count: u64,
    /// The items asked for. There are none if the offset is past the end.
    pub items: Vec<T>,
}

/// The positions that a page covers in a list of `count` items.
pub(super) fn positions(count: u64, offset: u64, limit: usize) -> Range<u64> {
    let start = offset.min(count);
    let len = (limit as u64).min(MAX_ITEMS).min(count - start);
    start..start + len
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_stops_at_the_limit_or_the_end() {
        assert_eq!(positions(10, 2, 3), 2..5);
        assert_eq!(positions(10, 8, 3), 8..10);
        assert!(positions(10, 2, 0).is_empty());
        assert!(positions(10, u64::MAX, usize::MAX).is_empty());
    }

    #[test]
    fn no_limit_makes_a_page_unbounded() {
        assert_eq!(positions(u64::MAX, 0, usize::MAX), 0..MAX_ITEMS);
    }
}
