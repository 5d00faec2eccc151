//! Symbols that can stand in for each other.

use std::ops::ControlFlow;

use crate::{
    bits::{ones, without_lowest},
    rules::{Code, CodeSpace, MAX_LENGTH},
};

/// Two sets of symbols, as bits, within each of which one symbol is as good as another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Twins {
    /// In no candidate. They stay twins for the rest of the game.
    pub(super) absent: u64,
    /// In no guess so far.
    pub(super) untried: u64,
}

impl Twins {
    pub(crate) const NONE: Self = Self {
        absent: 0,
        untried: 0,
    };

    pub(crate) fn any(self) -> bool {
        self != Self::NONE
    }

    /// The twins that every later position has too.
    pub(crate) fn lasting(self) -> Self {
        Self { untried: 0, ..self }
    }

    /// Whether a code takes its twins lowest first. Where it may have `repeats`, the lowest absent
    /// symbol serves for all the others.
    #[inline]
    pub(crate) fn are_lowest_first(self, code: Code, repeats: bool) -> bool {
        let mut used = 0;
        code.indices().iter().all(|symbol| {
            let is_allowed = self.ruled_out(used, repeats) >> symbol & 1 == 0;
            used |= 1 << symbol;
            is_allowed
        })
    }

    /// The twins that may not come next in a code that has `used` some symbols: all but the lowest.
    #[inline]
    fn ruled_out(self, used: u64, repeats: bool) -> u64 {
        let spent = if repeats { 0 } else { used };
        without_lowest(self.absent & !spent) | without_lowest(self.untried & !used)
    }

    /// Visits, in order, each code of `space` that takes its twins lowest first.
    pub(crate) fn for_each_code<B>(
        self,
        space: &CodeSpace,
        visit: &mut impl FnMut(Code) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        match space.words() {
            Some(words) => words.iter().copied().try_for_each(visit),
            None => self.extend(space, &mut [0; MAX_LENGTH], 0, 0, visit),
        }
    }

    fn extend<B>(
        self,
        space: &CodeSpace,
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
        let later = self.ruled_out(used, space.repeats);
        let allowed = ((1 << space.symbols) - 1) & !(spent | barred | later);
        for symbol in ones(allowed) {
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
