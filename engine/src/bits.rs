//! Sets of small numbers, as the bits of a word.

use std::iter;

/// The indices of the set bits, lowest first.
pub(crate) fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits = without_lowest(bits);
        lowest
    })
}

pub(crate) fn without_lowest(bits: u64) -> u64 {
    bits & bits.wrapping_sub(1)
}
