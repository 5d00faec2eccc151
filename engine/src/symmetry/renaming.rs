//! Reordering positions and renaming symbols, which changes no score.

use super::fixed_positions;
use crate::{
    bits::mix,
    rules::{Code, MAX_LENGTH, MAX_SYMBOLS, Shape, Turn},
};

/// Where each position of a reordered code takes its symbol from.
pub(super) type Order = [u8; MAX_LENGTH];

/// A symmetry of the game: an order of the positions, and a new name for each symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Renaming {
    pub(super) order: Order,
    pub(super) names: [u8; MAX_SYMBOLS],
}

impl Renaming {
    /// Leaves every code as it is.
    pub(crate) const NONE: Self = Self {
        order: counting(),
        names: counting(),
    };

    /// The renaming that `seed` picks among all that leave the rules as they are. Games store their
    /// seeds, so this mapping never changes.
    pub(crate) fn shuffle(shape: &Shape, mut seed: u64) -> Self {
        if shape.words.is_some() {
            return Self::NONE;
        }
        let mut shuffle = |items: &mut [u8]| {
            for last in (1..items.len()).rev() {
                seed = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
                items.swap(last, (mix(seed) % (last as u64 + 1)) as usize);
            }
        };
        let Self {
            mut order,
            mut names,
        } = Self::NONE;
        shuffle(&mut order[fixed_positions(shape)..shape.length.into()]);
        let symbols = &mut names[..shape.symbols.into()];
        shuffle(symbols);
        if let Some(barred) = shape.barred_first {
            let holder = symbols.iter().position(|&name| name == barred);
            symbols.swap(barred.into(), holder.expect("every name is given"));
        }
        Self { order, names }
    }

    /// This renaming, followed by `next`.
    pub(crate) fn then(&self, next: &Self) -> Self {
        Self {
            order: next.order.map(|from| self.order[usize::from(from)]),
            names: self.names.map(|name| next.names[usize::from(name)]),
        }
    }

    pub(crate) fn apply_to_turns(&self, turns: &[Turn]) -> Vec<Turn> {
        turns
            .iter()
            .map(|&turn| Turn {
                guess: self.apply(turn.guess),
                ..turn
            })
            .collect()
    }

    pub(crate) fn apply(&self, code: Code) -> Code {
        let (old, mut new) = (code.indices(), [0; MAX_LENGTH]);
        for (new, &from) in new.iter_mut().zip(&self.order[..old.len()]) {
            *new = self.names[usize::from(old[usize::from(from)])];
        }
        Code::from_indices(&new[..old.len()])
    }

    /// The code that [`apply`](Self::apply) turns into this one.
    pub(crate) fn undo(&self, code: Code) -> Code {
        let mut old = [0; MAX_LENGTH];
        for (&from, name) in self.order.iter().zip(code.indices()) {
            let symbol = self.names.iter().position(|other| other == name);
            old[usize::from(from)] = symbol.expect("every name is given") as u8;
        }
        Code::from_indices(&old[..code.indices().len()])
    }

    /// Renames codes that are in order, and puts them in order again.
    pub(crate) fn apply_to_all(&self, codes: impl Iterator<Item = Code>) -> Vec<Code> {
        if *self == Self::NONE {
            return codes.collect();
        }
        let mut renamed = Vec::from_iter(codes.map(|code| self.apply(code)));
        renamed.sort_unstable();
        renamed
    }
}

/// 0, 1, 2 and so on.
const fn counting<const N: usize>() -> [u8; N] {
    let (mut numbers, mut index) = ([0; N], 0);
    while index < N {
        numbers[index] = index as u8;
        index += 1;
    }
    numbers
}
