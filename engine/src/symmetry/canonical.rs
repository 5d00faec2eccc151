//! One spelling for all the positions that differ only by a renaming of symbols, a reordering of
//! positions, or the order of their turns.

use std::cmp::Ordering;

use super::{
    Renaming,
    orders::{UNNAMED, fixed_names, orders, ordinary_symbols},
    renaming::Order,
};
use crate::{
    bits::{ones, without_lowest},
    rules::{Shape, Turn},
};

/// The canonical spelling of `turns`, and the renaming that leads to it.
///
/// It sorts the turns by score, tries every order of positions, names the symbols as they appear,
/// and keeps the least. Turns with equal scores are tried forwards and backwards only. That misses
/// a few equivalences among longer games, which costs a cache entry and nothing else. In the result
/// they stay in the order of play, on which the spelling of later positions depends.
pub(crate) fn canonical(shape: &Shape, turns: &[Turn]) -> (Vec<Turn>, Renaming) {
    let mut forwards = turns.to_vec();
    let mut backwards: Vec<Turn> = turns.iter().rev().copied().collect();
    forwards.sort_by_key(|turn| turn.score);
    backwards.sort_by_key(|turn| turn.score);

    let mut least = vec![UNNAMED; turns.len() * usize::from(shape.length)];
    let mut best = Renaming::NONE;
    for turns in [&forwards, &backwards]
        .into_iter()
        .take(1 + usize::from(forwards != backwards))
    {
        for &order in orders(shape) {
            if let Some(renaming) = spell_if_less(shape, turns, order, &mut least) {
                best = renaming;
            }
        }
    }
    (best.apply_to_turns(&forwards), best)
}

/// Spells the guesses with their positions in `order`. If that comes before `least`, it replaces
/// it. Most orders are out after a few symbols.
fn spell_if_less(
    shape: &Shape,
    turns: &[Turn],
    order: Order,
    least: &mut [u8],
) -> Option<Renaming> {
    let mut names = fixed_names(shape);
    let (mut unused, mut is_less) = (ordinary_symbols(shape), false);
    for (turn, least) in turns
        .iter()
        .zip(least.chunks_exact_mut(shape.length.into()))
    {
        let symbols = turn.guess.indices();
        for (&from, least) in order.iter().zip(least) {
            let name = &mut names[usize::from(symbols[usize::from(from)])];
            if *name == UNNAMED {
                *name = unused.trailing_zeros() as u8;
                unused = without_lowest(unused);
            }
            match (*name).cmp(least) {
                Ordering::Greater if !is_less => return None,
                Ordering::Less => is_less = true,
                _ => {}
            }
            *least = *name;
        }
    }
    is_less.then(|| {
        let untried = names.iter_mut().filter(|name| **name == UNNAMED);
        for (name, symbol) in untried.zip(ones(unused)) {
            *name = symbol as u8;
        }
        Renaming { order, names }
    })
}
