//! The symmetries that a position still has.

use super::{
    Twins,
    orders::{UNNAMED, orders, ordinary_symbols},
    renaming::Order,
};
use crate::{
    bits::without_lowest,
    rules::{Code, MAX_SYMBOLS, Shape, Turn},
};

/// A reordering of positions with a renaming of the symbols tried so far.
#[derive(Clone, Debug)]
struct Mirror {
    order: Order,
    names: [u8; MAX_SYMBOLS],
}

/// The mirrors that leave the rules and every guess so far unchanged, and so the candidates too.
#[derive(Clone, Debug)]
pub(crate) struct Symmetry {
    shape: Shape,
    untried: u64,
    /// The identity is always among them.
    mirrors: Vec<Mirror>,
}

impl Symmetry {
    pub(crate) fn of(shape: Shape, turns: &[Turn]) -> Self {
        let mut names = [UNNAMED; MAX_SYMBOLS];
        if let Some(barred) = shape.barred_first {
            names[usize::from(barred)] = barred;
        }
        let mirrors = orders(shape)
            .iter()
            .map(|&order| Mirror { order, names })
            .collect();
        let start = Self {
            shape,
            untried: ordinary_symbols(shape),
            mirrors,
        };
        turns
            .iter()
            .fold(start, |symmetry, turn| symmetry.after(turn.guess))
    }

    pub(crate) fn after(&self, guess: Code) -> Self {
        let symbols = guess.indices();
        let fixing_guess = |mirror: &Mirror| {
            let Mirror { order, mut names } = *mirror;
            for (&from, &image) in order.iter().zip(symbols) {
                let symbol = usize::from(symbols[usize::from(from)]);
                if names[symbol] == UNNAMED && !names.contains(&image) {
                    names[symbol] = image;
                }
                if names[symbol] != image {
                    return None;
                }
            }
            Some(Mirror { order, names })
        };
        Self {
            shape: self.shape,
            untried: self.untried & !guess.symbols(),
            mirrors: self.mirrors.iter().filter_map(fixing_guess).collect(),
        }
    }

    pub(crate) fn has_mirrors(&self) -> bool {
        self.mirrors.len() > 1
    }

    /// The twins of a position whose candidates hold just the symbols `present`.
    pub(crate) fn twins(&self, present: u64) -> Twins {
        let absent = ordinary_symbols(self.shape) & !present;
        let several = |bits: u64| if without_lowest(bits) == 0 { 0 } else { bits };
        Twins {
            absent: several(absent),
            untried: several(self.untried & !absent),
        }
    }

    /// Whether no mirror and no exchange of twins turns `guess` into an earlier code.
    pub(crate) fn is_first(&self, twins: Twins, guess: Code) -> bool {
        let symbols = guess.indices();
        let repeats = self.shape.guesses().repeats;
        self.mirrors.iter().all(|Mirror { order, names }| {
            let mut names = *names;
            let (mut absent, mut untried) = (twins.absent, self.untried & !twins.absent);
            let take_lowest = |bits: &mut u64| {
                let lowest = bits.trailing_zeros() as u8;
                *bits = without_lowest(*bits);
                lowest
            };
            for (&from, &own) in order.iter().zip(symbols) {
                let symbol = usize::from(symbols[usize::from(from)]);
                if twins.absent >> symbol & 1 == 1 {
                    absent = if repeats { twins.absent } else { absent };
                    names[symbol] = take_lowest(&mut absent);
                } else if names[symbol] == UNNAMED {
                    names[symbol] = take_lowest(&mut untried);
                }
                if names[symbol] != own {
                    return names[symbol] > own;
                }
            }
            true
        })
    }
}
