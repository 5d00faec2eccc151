//! What the rules allow to be reordered and renamed.

use std::sync::OnceLock;

use super::{Renaming, renaming::Order};
use crate::{
    bits::ones,
    rules::{Feedback, MAX_LENGTH, MAX_SYMBOLS, Shape},
};

/// Marks a symbol that a renaming says nothing about yet.
pub(super) const UNNAMED: u8 = u8::MAX;

/// The longest codes for which every order of the positions is tried.
pub(super) const ALL_ORDERS_UP_TO: u8 = 6;

/// The reorderings of positions that the rules allow, the identity first. Long codes get single
/// swaps only: there are too many orders, and using fewer is always sound.
pub(super) fn orders(shape: &Shape) -> &'static [Order] {
    static LISTS: [[OnceLock<Vec<Order>>; 2]; MAX_LENGTH] =
        [const { [const { OnceLock::new() }; 2] }; MAX_LENGTH];
    let (length, first) = (usize::from(shape.length), fixed_positions(shape));
    if first == length {
        return &[Renaming::NONE.order];
    }
    LISTS[length - 1][first].get_or_init(|| {
        let mut orders = vec![Renaming::NONE.order];
        for last in first..length {
            let bases = if shape.length <= ALL_ORDERS_UP_TO {
                orders.len()
            } else {
                1
            };
            for (base, other) in (0..bases).flat_map(|base| (first..last).map(move |o| (base, o))) {
                let mut order = orders[base];
                order.swap(other, last);
                orders.push(order);
            }
        }
        orders
    })
}

/// How many positions, from the first, have to stay where they are. Marks are given from the left,
/// and a reordered word is no word.
pub(crate) fn fixed_positions(shape: &Shape) -> usize {
    if shape.feedback == Feedback::Marks || shape.words.is_some() {
        return shape.length.into();
    }
    shape.barred_first.is_some().into()
}

/// The symbols that can be renamed: none of a list's, and not one that may not come first.
pub(super) fn ordinary_symbols(shape: &Shape) -> u64 {
    if shape.words.is_some() {
        return 0;
    }
    ((1 << shape.symbols) - 1) & !shape.barred_first.map_or(0, |symbol| 1 << symbol)
}

/// The names with which every renaming starts: their own for the symbols that are not ordinary.
pub(super) fn fixed_names(shape: &Shape) -> [u8; MAX_SYMBOLS] {
    let mut names = [UNNAMED; MAX_SYMBOLS];
    for symbol in ones(((1 << shape.symbols) - 1) & !ordinary_symbols(shape)) {
        names[symbol] = symbol as u8;
    }
    names
}
