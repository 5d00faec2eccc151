//! One name for all the positions that differ only by a renaming of symbols, a reordering of
//! positions, or the order of their turns.

use super::symmetry::{Order, UNNAMED, orders, ordinary_symbols};
use crate::rules::{Code, MAX_LENGTH, MAX_SYMBOLS, Shape, Turn};

/// A position's turns as its whole class spells them, with the way back.
pub(super) struct Canonical {
    pub(super) turns: Vec<Turn>,
    order: Order,
    /// By real symbol: its name in `turns`.
    names: [u8; MAX_SYMBOLS],
}

impl Canonical {
    /// Tries every order of positions, names the symbols as they appear, and keeps the least.
    ///
    /// Turns with equal scores are tried forwards and backwards only. That misses a few
    /// equivalences among longer games, which costs a cache entry and nothing else.
    pub(super) fn of(shape: Shape, turns: &[Turn]) -> Self {
        let mut forwards = turns.to_vec();
        let mut backwards: Vec<Turn> = turns.iter().rev().copied().collect();
        forwards.sort_by_key(|turn| turn.score);
        backwards.sort_by_key(|turn| turn.score);

        let orders = orders(shape);
        let mut least = Self {
            turns: Vec::new(),
            order: orders[0],
            names: [0; MAX_SYMBOLS],
        };
        least.spell(shape, &forwards);
        let mut other = Self {
            turns: Vec::with_capacity(turns.len()),
            ..least
        };
        for turns in [&forwards, &backwards]
            .into_iter()
            .take(1 + usize::from(forwards != backwards))
        {
            for &order in &orders {
                other.order = order;
                other.spell(shape, turns);
                if other.turns < least.turns {
                    std::mem::swap(&mut least, &mut other);
                }
            }
        }
        let mut unused = ordinary_symbols(shape);
        for &name in least.names.iter().filter(|&&name| name != UNNAMED) {
            unused &= !(1 << name);
        }
        let unnamed = least.names.iter_mut().filter(|name| **name == UNNAMED);
        for (name, symbol) in unnamed.zip(super::candidates::ones(unused)) {
            *name = symbol as u8;
        }
        least
    }

    fn spell(&mut self, shape: Shape, turns: &[Turn]) {
        self.names = [UNNAMED; MAX_SYMBOLS];
        if let Some(barred) = shape.barred_first {
            self.names[usize::from(barred)] = barred;
        }
        let mut unused = ordinary_symbols(shape);
        self.turns.clear();
        for turn in turns {
            let symbols = turn.guess.indices();
            let mut spelled = [0; MAX_LENGTH];
            for (&from, spelled) in self.order.iter().zip(&mut spelled[..symbols.len()]) {
                let name = &mut self.names[usize::from(symbols[usize::from(from)])];
                if *name == UNNAMED {
                    *name = unused.trailing_zeros() as u8;
                    unused &= unused - 1;
                }
                *spelled = *name;
            }
            let guess = Code::from_indices(&spelled[..symbols.len()]);
            self.turns.push(Turn { guess, ..*turn });
        }
    }

    /// The code of the real position that `code` stands for.
    pub(super) fn restore(&self, code: Code) -> Code {
        let mut symbols = [0; MAX_LENGTH];
        for (&position, name) in self.order.iter().zip(code.indices()) {
            let symbol = self.names.iter().position(|other| other == name);
            symbols[usize::from(position)] = symbol.expect("every name is given") as u8;
        }
        Code::from_indices(&symbols[..code.indices().len()])
    }
}
