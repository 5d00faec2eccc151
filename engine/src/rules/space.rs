//! The legal codes, numbered in order.
//!
//! A word's rank is its place in its list. Any other code's is a mixed-radix number. Its digit at each position counts the smaller symbols
//! that could have stood there, given the symbols before it.

use super::{Code, Feedback, MAX_LENGTH, WordList};

/// All the codes that some rules allow as secrets, or as guesses, in order and numbered from 0.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CodeSpace {
    /// How many positions a code has.
    pub(crate) length: u8,
    /// How many symbols there are.
    pub(crate) symbols: u8,
    /// Whether a code may hold a symbol twice.
    pub(crate) repeats: bool,
    /// The symbol that a code may not start with.
    pub(crate) barred_first: Option<u8>,
    /// How the codes are scored.
    pub(crate) feedback: Feedback,
    pub(crate) universe: Universe,
}

/// Which of the codes that fit a space's other fields belong to it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Universe {
    /// All of them.
    Product,
    /// The secrets of a list.
    Secrets(WordList),
    /// The guesses of a list.
    Guesses(WordList),
}

impl CodeSpace {
    /// The codes, if they are those of a list.
    #[inline]
    pub(crate) fn words(&self) -> Option<&[Code]> {
        match &self.universe {
            Universe::Product => None,
            Universe::Secrets(list) => Some(list.secrets()),
            Universe::Guesses(list) => Some(list.guesses()),
        }
    }

    /// What a holder of the space pays for any list.
    pub(crate) fn heap_bytes(&self) -> usize {
        match &self.universe {
            Universe::Product => 0,
            Universe::Secrets(list) | Universe::Guesses(list) => list.own_bytes(),
        }
    }

    /// How many codes there are. Valid rules keep this within 2²⁴.
    pub fn count(&self) -> u32 {
        self.wide_count() as u32
    }

    /// How many codes there are under rules that are yet to be checked: at most 36¹⁰, below 2⁵².
    pub(super) fn wide_count(&self) -> u64 {
        if let Some(words) = self.words() {
            return words.len() as u64;
        }
        (0..usize::from(self.length))
            .map(|position| u64::from(self.choices_at(position)))
            .product()
    }

    /// How many symbols can stand at a position, whichever ones stand before it.
    #[inline]
    pub(crate) fn choices_at(&self, position: usize) -> u32 {
        let excluded = match position {
            0 => u32::from(self.barred_first.is_some()),
            _ if self.repeats => 0,
            _ => position as u32,
        };
        u32::from(self.symbols).saturating_sub(excluded)
    }

    /// Whether the code is one of these.
    pub fn contains(&self, code: Code) -> bool {
        if let Some(words) = self.words() {
            return words.binary_search(&code).is_ok();
        }
        let indices = code.indices();
        indices.len() == usize::from(self.length)
            && indices.iter().all(|&symbol| symbol < self.symbols)
            && indices.first().copied() != self.barred_first
            && (self.repeats || code.repeated_symbol().is_none())
    }

    /// The code with this rank.
    ///
    /// # Panics
    ///
    /// If the rank is not below [`count`](Self::count).
    pub fn code_at(&self, mut rank: u32) -> Code {
        if let Some(words) = self.words() {
            return words[rank as usize];
        }
        let mut buffer = [0; MAX_LENGTH];
        let digits = &mut buffer[..usize::from(self.length)];
        for (position, digit) in digits.iter_mut().enumerate().rev() {
            let radix = self.choices_at(position);
            *digit = (rank % radix) as u8;
            rank /= radix;
        }
        assert_eq!(rank, 0, "the rank is past the last code");

        // Digits become symbols by stepping over the symbols that were not available.
        if let Some(barred) = self.barred_first {
            digits[0] += u8::from(digits[0] >= barred);
        }
        if !self.repeats {
            for position in (0..digits.len()).rev() {
                let taken = digits[position];
                for later in &mut digits[position + 1..] {
                    *later += u8::from(*later >= taken);
                }
            }
        }
        Code::from_indices(digits)
    }

    /// How many codes come before this one.
    ///
    /// # Panics
    ///
    /// If the code is not one of these.
    pub fn rank_of(&self, code: Code) -> u32 {
        assert!(self.contains(code), "{code:?} is not in {self:?}");
        if let Some(words) = self.words() {
            return words.partition_point(|&word| word < code) as u32;
        }
        let indices = code.indices();
        let mut rank = 0;
        for (position, &symbol) in indices.iter().enumerate() {
            let excluded = match position {
                0 => self.barred_first.as_slice(),
                _ if self.repeats => &[],
                _ => &indices[..position],
            };
            let skipped = excluded.iter().filter(|&&other| other < symbol).count();
            rank = rank * self.choices_at(position) + u32::from(symbol) - skipped as u32;
        }
        rank
    }

    /// Every code, in order.
    pub fn iter(&self) -> impl Iterator<Item = Code> + use<> {
        let space = self.clone();
        (0..self.count()).map(move |rank| space.code_at(rank))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every sequence of the space's symbols, legal or not, in order.
    fn sequences(space: &CodeSpace) -> Vec<Code> {
        let mut sequences = vec![vec![]];
        for _ in 0..space.length {
            sequences = sequences
                .iter()
                .flat_map(|start| (0..space.symbols).map(|last| [&start[..], &[last]].concat()))
                .collect();
        }
        sequences.iter().map(|s| Code::from_indices(s)).collect()
    }

    #[test]
    fn ranks_number_exactly_the_legal_codes_in_order() {
        for (length, symbols) in [(1, 2), (2, 2), (3, 2), (3, 5), (4, 4), (4, 7)] {
            for repeats in [false, true] {
                for barred_first in [None, Some(0), Some(1), Some(symbols - 1)] {
                    let space = CodeSpace {
                        length,
                        symbols,
                        repeats,
                        barred_first,
                        feedback: Feedback::Counts,
                        universe: Universe::Product,
                    };
                    let mut legal = sequences(&space);
                    legal.retain(|&code| space.contains(code));
                    assert_eq!(space.iter().collect::<Vec<_>>(), legal, "{space:?}");
                    let ranks = legal.iter().map(|&code| space.rank_of(code));
                    assert!(ranks.eq(0..space.count()), "{space:?}");
                }
            }
        }
    }
}
