//! The 128-bit keys under which sets are known.
//!
//! A key is a sum of hashes of the set's codes, so it does not depend on their order.

use std::{
    array,
    hash::{DefaultHasher, Hash, Hasher},
};

use crate::{
    bits::mix,
    question::UNLIMITED,
    rules::{Code, MAX_LENGTH, MAX_SYMBOLS, Shape},
    symmetry::fixed_positions,
};

/// What a search minimises. Bounds for one goal must never be taken for another's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Goal {
    /// The total, among the strategies that find every code in time.
    Total,
    /// The codes that are not found in time.
    Misses,
    /// The total, among the strategies that miss fewest, where each misses some.
    TotalWithMisses,
}

impl Goal {
    /// Where bounds on a set are kept for this goal, with `left` guesses and a `width` of search.
    /// For the total, with no limit on either, it is the set's own `key`.
    pub(super) fn key(self, key: u128, left: u8, width: Option<u16>) -> u128 {
        const SPREAD: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;
        let terms =
            (self as u32) << 24 | u32::from(width.unwrap_or(0)) << 8 | u32::from(UNLIMITED - left);
        key.wrapping_add(SPREAD.wrapping_mul(terms.into()))
    }
}

/// Makes the keys for one kind of game.
pub(super) struct Keys {
    shape: Shape,
    salts: [u64; 2],
}

impl Keys {
    pub(super) fn new(shape: &Shape, candidates_only: bool) -> Self {
        let salts = [0, 1].map(|half| {
            let mut hasher = DefaultHasher::new();
            (shape, candidates_only, half).hash(&mut hasher);
            hasher.finish()
        });
        Self {
            shape: shape.clone(),
            salts,
        }
    }

    /// What one code adds to the key of a set.
    pub(super) fn of_code(&self, code: Code) -> u128 {
        self.of_symbols(code.indices().iter().copied())
    }

    /// What a pool adds to the key of a set, given the keys of its guesses. The factor keeps them
    /// apart from the set's codes.
    pub(super) fn of_pool(guesses: impl Iterator<Item = u128>) -> u128 {
        let sum = guesses.fold(0, u128::wrapping_add);
        sum.wrapping_mul(0xda94_2042_e4dd_58b5_d6e8_feb8_6659_fd93)
    }

    /// The key of the set with its positions and symbols sorted by how often they occur together.
    ///
    /// That is a symmetry of the game however ties fall, so the set under this key costs the same.
    /// Sets that are mirror images of each other nearly always end up under one key.
    pub(super) fn of_family(&self, codes: impl Iterator<Item = Code> + Clone) -> u128 {
        let (length, symbols) = (
            usize::from(self.shape.length),
            usize::from(self.shape.symbols),
        );
        let mut counts = [[0_u16; MAX_LENGTH]; MAX_SYMBOLS];
        for code in codes.clone() {
            for (position, &symbol) in code.indices().iter().enumerate() {
                counts[usize::from(symbol)][position] += 1;
            }
        }
        let counts = &counts[..symbols];

        let mut positions: [(u64, usize); MAX_LENGTH] = array::from_fn(|position| (0, position));
        for counts in counts {
            let total: u64 = counts[..length].iter().map(|&count| u64::from(count)).sum();
            for (position, &count) in positions.iter_mut().zip(&counts[..length]) {
                position.0 = position.0.wrapping_add(mix(total << 16 | u64::from(count)));
            }
        }
        positions[fixed_positions(&self.shape)..length].sort_unstable();
        let order = || positions[..length].iter().map(|&(_, position)| position);

        // A profile's low bits hold its symbol, so no two are equal and their ranks are names.
        let mut profiles = [0; MAX_SYMBOLS];
        for (symbol, (profile, counts)) in (0..).zip(profiles.iter_mut().zip(counts)) {
            let digest = order().fold(0, |digest, at| {
                u32::wrapping_mul(digest, 0x9e37_79b1).wrapping_add(counts[at].into())
            });
            let is_barred = self.shape.barred_first == Some(symbol);
            *profile = if is_barred {
                u32::MAX
            } else {
                digest << 7 | u32::from(symbol)
            };
        }
        let mut names = [0; MAX_SYMBOLS];
        for (name, profile) in names.iter_mut().zip(&profiles[..symbols]) {
            *name = profiles[..symbols]
                .iter()
                .filter(|&other| other < profile)
                .count() as u8;
        }
        let renamed =
            |code: Code| self.of_symbols(order().map(|at| names[usize::from(code.indices()[at])]));
        // Names give the barred symbol another number, so these keys must not meet plain ones.
        codes
            .map(renamed)
            .fold(self.salts[0].into(), u128::wrapping_add)
    }

    fn of_symbols(&self, symbols: impl Iterator<Item = u8>) -> u128 {
        let packed = symbols.fold(0, |packed, symbol| packed << 6 | u64::from(symbol));
        let [high, low] = self.salts.map(|salt| mix(packed ^ salt));
        u128::from(high) << 64 | u128::from(low)
    }
}
