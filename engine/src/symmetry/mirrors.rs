//! The symmetries that a position still has.

use std::collections::BTreeSet;

use super::{
    Twins,
    orders::{ALL_ORDERS_UP_TO, UNNAMED, fixed_names, orders, ordinary_symbols},
    renaming::Order,
};
use crate::{
    bits::without_lowest,
    rules::{Code, MAX_SYMBOLS, Shape, Turn},
};

/// A reordering of positions with a renaming of the symbols tried so far.
#[derive(Clone, Copy, Debug)]
struct Mirror {
    order: Order,
    names: [u8; MAX_SYMBOLS],
    /// The names that have been given, as bits.
    taken: u64,
}

/// The mirrors that leave the rules and every guess so far unchanged, and so the candidates too.
#[derive(Clone, Debug)]
pub(crate) struct Symmetry {
    /// The symbols that are twins once no candidate has them. In hard mode there are none, as
    /// which of them a guess holds decides what may follow it.
    twins_if_absent: u64,
    /// Whether a guess may hold a symbol twice.
    repeats: bool,
    /// Whether the mirrors are a group.
    is_group: bool,
    untried: u64,
    /// The identity is always the first.
    mirrors: Vec<Mirror>,
}

impl Mirror {
    /// Names more symbols so that the mirror leaves `guess` as it is. False if no names would.
    fn fix(&mut self, guess: Code) -> bool {
        let symbols = guess.indices();
        self.order.iter().zip(symbols).all(|(&from, &image)| {
            let name = &mut self.names[usize::from(symbols[usize::from(from)])];
            if *name == UNNAMED && self.taken >> image & 1 == 0 {
                *name = image;
                self.taken |= 1 << image;
            }
            *name == image
        })
    }
}

impl Symmetry {
    pub(crate) fn of(shape: &Shape, turns: &[Turn]) -> Self {
        let (names, ordinary) = (fixed_names(shape), ordinary_symbols(shape));
        let fixing_all = |&order| {
            let mut mirror = Mirror {
                order,
                names,
                taken: !ordinary,
            };
            turns
                .iter()
                .all(|turn| mirror.fix(turn.guess))
                .then_some(mirror)
        };
        Self {
            twins_if_absent: shape.hard_mode.map_or(ordinary, |_| 0),
            repeats: shape.guesses().repeats,
            is_group: shape.length <= ALL_ORDERS_UP_TO,
            untried: turns
                .iter()
                .fold(ordinary, |untried, turn| untried & !turn.guess.symbols()),
            mirrors: orders(shape).iter().filter_map(fixing_all).collect(),
        }
    }

    pub(crate) fn after(&self, guess: Code) -> Self {
        let fixing = |mut mirror: Mirror| mirror.fix(guess).then_some(mirror);
        Self {
            untried: self.untried & !guess.symbols(),
            mirrors: self.mirrors.iter().copied().filter_map(fixing).collect(),
            ..*self
        }
    }

    /// As much of this symmetry as sorts guesses into kinds that can be counted. That takes a group of
    /// mirrors. Long codes get only single swaps, which are no group, so they keep only their twins.
    pub(crate) fn countable(mut self) -> Self {
        if !self.is_group {
            self.mirrors.truncate(1);
        }
        self
    }

    pub(crate) fn has_mirrors(&self) -> bool {
        self.mirrors.len() > 1
    }

    /// The twins of a position whose candidates hold just the symbols `present`.
    pub(crate) fn twins(&self, present: u64) -> Twins {
        let absent = self.twins_if_absent & !present;
        let several = |bits: u64| if without_lowest(bits) == 0 { 0 } else { bits };
        Twins {
            absent: several(absent),
            untried: several(self.untried & !absent),
        }
    }

    /// Whether no mirror and no exchange of twins turns `guess` into an earlier code.
    #[inline]
    pub(crate) fn is_first(&self, twins: Twins, guess: Code) -> bool {
        let is_no_earlier = |mirror| {
            let mut pairs = self.image(mirror, twins, &guess).zip(guess.indices());
            pairs
                .find(|(image, own)| image != *own)
                .is_none_or(|(image, &own)| image > own)
        };
        // The first mirror is the identity, for which the twins have a quicker test.
        twins.are_lowest_first(guess, self.repeats) && self.mirrors[1..].iter().all(is_no_earlier)
    }

    /// The first guess of this one's kind, and how many the kind has. The symmetry is
    /// [countable](Self::countable).
    pub(crate) fn kind_of(&self, twins: Twins, guess: Code) -> (Code, u32) {
        let image = |mirror| Code::from_indices(&Vec::from_iter(self.image(mirror, twins, &guess)));
        let images = BTreeSet::from_iter(self.mirrors.iter().map(image));

        // Each image stands for every way of choosing its twins.
        let repeats = self.repeats;
        let (mut absent, mut untried) = (twins.absent, self.untried & !twins.absent);
        let (mut choices, mut seen) = (1, 0);
        for bit in guess.indices().iter().map(|symbol| 1 << symbol) {
            if twins.absent & bit != 0 {
                choices *= absent.count_ones();
                absent &= if repeats { !0 } else { !bit };
            } else if self.untried & !seen & bit != 0 {
                choices *= untried.count_ones();
                untried &= !bit;
            }
            seen |= bit;
        }
        (
            *images.first().expect("the identity is a mirror"),
            choices * images.len() as u32,
        )
    }

    /// The symbols of `guess` in a mirror, with the lowest twins that can take the place of its own.
    #[inline]
    fn image(&self, mirror: &Mirror, twins: Twins, guess: &Code) -> impl Iterator<Item = u8> {
        let (symbols, mut names) = (guess.indices(), mirror.names);
        let repeats = self.repeats;
        let (mut absent, mut untried) = (twins.absent, self.untried & !twins.absent);
        let take_lowest = |bits: &mut u64| {
            let lowest = bits.trailing_zeros() as u8;
            *bits = without_lowest(*bits);
            lowest
        };
        mirror.order[..symbols.len()].iter().map(move |&from| {
            let symbol = usize::from(symbols[usize::from(from)]);
            if twins.absent >> symbol & 1 == 1 {
                absent = if repeats { twins.absent } else { absent };
                names[symbol] = take_lowest(&mut absent);
            } else if names[symbol] == UNNAMED {
                names[symbol] = take_lowest(&mut untried);
            }
            names[symbol]
        })
    }
}
