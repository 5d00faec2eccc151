//! Guesses that are bound to do equally well.
//!
//! Every test here only drops a guess that has an equivalent earlier in the order of codes, so
//! the first best guess always survives, and tie-breaks are not disturbed.

use std::{array, ops::ControlFlow};

use crate::rules::{Code, CodeSpace, MAX_LENGTH, MAX_SYMBOLS, Shape, Turn};

/// Where each position of a reordered code takes its symbol from.
pub(super) type Order = [u8; MAX_LENGTH];

/// Marks a symbol that a renaming says nothing about yet.
pub(super) const UNNAMED: u8 = u8::MAX;

/// The reorderings of positions that the rules allow, the identity first. Long codes get single
/// swaps only: there are too many orders, and using fewer is always sound.
pub(super) fn orders(shape: Shape) -> Vec<Order> {
    let length = usize::from(shape.length);
    let first = usize::from(shape.barred_first.is_some());
    let mut orders: Vec<Order> = vec![array::from_fn(|position| position as u8)];
    for last in first..length {
        let bases = if length <= 6 { orders.len() } else { 1 };
        for (base, other) in (0..bases).flat_map(|base| (first..last).map(move |o| (base, o))) {
            let mut order = orders[base];
            order.swap(other, last);
            orders.push(order);
        }
    }
    orders
}

/// The symbols of a code, as bits.
pub(super) fn symbols_of(code: Code) -> u64 {
    code.indices()
        .iter()
        .fold(0, |bits, symbol| bits | 1 << symbol)
}

/// Two sets of symbols, as bits, within each of which one symbol is as good as another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Twins {
    /// In no candidate. They stay twins for the rest of the game.
    absent: u64,
    /// In no guess so far.
    untried: u64,
}

impl Twins {
    pub(super) const NONE: Self = Self {
        absent: 0,
        untried: 0,
    };

    pub(super) fn any(self) -> bool {
        self != Self::NONE
    }

    /// The twins that every later position has too.
    pub(super) fn lasting(self) -> Self {
        Self { untried: 0, ..self }
    }

    /// Visits, in order, each code of `space` that takes its twins lowest first.
    pub(super) fn for_each_code<B>(
        self,
        space: CodeSpace,
        visit: &mut impl FnMut(Code) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        self.extend(space, &mut [0; MAX_LENGTH], 0, 0, visit)
    }

    fn extend<B>(
        self,
        space: CodeSpace,
        code: &mut [u8; MAX_LENGTH],
        length: usize,
        used: u64,
        visit: &mut impl FnMut(Code) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let spent = if space.repeats { 0 } else { used };
        let barred = space
            .barred_first
            .filter(|_| length == 0)
            .map_or(0, |symbol| 1 << symbol);
        let later = without_lowest(self.absent & !spent) | without_lowest(self.untried & !used);
        let allowed = ((1 << space.symbols) - 1) & !(spent | barred | later);
        for symbol in super::candidates::ones(allowed) {
            code[length] = symbol as u8;
            if length + 1 == usize::from(space.length) {
                visit(Code::from_indices(&code[..=length]))?;
            } else {
                self.extend(space, code, length + 1, used | 1 << symbol, visit)?;
            }
        }
        ControlFlow::Continue(())
    }
}

fn without_lowest(bits: u64) -> u64 {
    bits & bits.wrapping_sub(1)
}

/// A reordering of positions with a renaming of the symbols tried so far.
#[derive(Clone, Debug)]
struct Mirror {
    order: Order,
    names: [u8; MAX_SYMBOLS],
}

/// The mirrors that leave the rules and every guess so far unchanged, and so the candidates too.
#[derive(Clone, Debug)]
pub(super) struct Symmetry {
    shape: Shape,
    untried: u64,
    /// The identity is always among them.
    mirrors: Vec<Mirror>,
}

impl Symmetry {
    pub(super) fn of(shape: Shape, turns: &[Turn]) -> Self {
        let mut names = [UNNAMED; MAX_SYMBOLS];
        if let Some(barred) = shape.barred_first {
            names[usize::from(barred)] = barred;
        }
        let mirrors = orders(shape)
            .into_iter()
            .map(|order| Mirror { order, names })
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

    pub(super) fn after(&self, guess: Code) -> Self {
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
            untried: self.untried & !symbols_of(guess),
            mirrors: self.mirrors.iter().filter_map(fixing_guess).collect(),
        }
    }

    pub(super) fn has_mirrors(&self) -> bool {
        self.mirrors.len() > 1
    }

    /// The twins of a position whose candidates hold just the symbols `present`.
    pub(super) fn twins(&self, present: u64) -> Twins {
        let absent = ordinary_symbols(self.shape) & !present;
        let several = |bits: u64| if without_lowest(bits) == 0 { 0 } else { bits };
        Twins {
            absent: several(absent),
            untried: several(self.untried & !absent),
        }
    }

    /// Whether no mirror and no exchange of twins turns `guess` into an earlier code.
    pub(super) fn is_first(&self, twins: Twins, guess: Code) -> bool {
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

/// Every symbol but one that may not come first: that one is nobody's twin.
pub(super) fn ordinary_symbols(shape: Shape) -> u64 {
    ((1 << shape.symbols) - 1) & !shape.barred_first.map_or(0, |symbol| 1 << symbol)
}
