//! A secret or a guess.

use std::fmt;

use super::MAX_LENGTH;

/// A secret or a guess: a sequence of positions in the list of symbols.
///
/// A code does not know the names of its symbols, so it is read and shown through its
/// [`Rules`](super::Rules). Codes compare in the order in which the rules list the symbols.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code {
    /// Zero from `length` on, so that the derived comparisons see only the code.
    indices: [u8; MAX_LENGTH],
    length: u8,
}

impl Code {
    /// The code with these symbols.
    ///
    /// # Panics
    ///
    /// If there are more than [`MAX_LENGTH`] of them.
    #[inline]
    pub(crate) fn from_indices(indices: &[u8]) -> Self {
        let mut padded = [0; MAX_LENGTH];
        padded[..indices.len()].copy_from_slice(indices);
        Self {
            indices: padded,
            length: indices.len() as u8,
        }
    }

    /// The index of the symbol at each position.
    #[inline]
    pub(crate) fn indices(&self) -> &[u8] {
        &self.indices[..usize::from(self.length)]
    }

    /// The code as a number, which sorts like the code among those of its length, and more quickly.
    pub(crate) fn packed(self) -> u64 {
        let append = |packed, &symbol| packed << 6 | u64::from(symbol);
        self.indices().iter().fold(0, append)
    }

    /// The symbols that occur, as bits.
    pub(crate) fn symbols(self) -> u64 {
        self.indices()
            .iter()
            .fold(0, |bits, symbol| bits | 1 << symbol)
    }

    /// In how many positions the two codes agree.
    #[inline]
    pub(super) fn bulls(self, other: Self) -> u8 {
        let pairs = self.indices().iter().zip(other.indices());
        pairs.filter(|(own, other)| own == other).count() as u8
    }

    /// The first symbol to occur for a second time.
    pub(super) fn repeated_symbol(self) -> Option<u8> {
        let indices = self.indices();
        (1..indices.len())
            .find(|&position| indices[..position].contains(&indices[position]))
            .map(|position| indices[position])
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Code({:?})", self.indices())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn codes_compare_like_words() {
        assert!(Code::from_indices(&[0, 9, 9]) < Code::from_indices(&[1, 0, 0]));
        assert!(Code::from_indices(&[1, 0]) < Code::from_indices(&[1, 0, 0]));
    }

    #[test]
    fn finds_a_repeated_symbol() {
        assert_eq!(Code::from_indices(&[3, 1, 2]).repeated_symbol(), None);
        assert_eq!(Code::from_indices(&[3, 1, 1, 3]).repeated_symbol(), Some(1));
    }
}
