//! What is known about a set's total, and what its size alone proves.
//!
//! Most of it rests on a guess's *merit*: the number of parts that it splits a set into, with the
//! win counted twice. A guess with merit m finds one code at most in each part with the next guess,
//! so it has a total of at least 3n − m on n codes. Taking codes away gives no guess a new part, so
//! the greatest merit on a set also holds for all its subsets.

use crate::question::UNLIMITED;

/// The total of a set that cannot be solved in the guesses left. Real totals are far below it.
pub(super) const NEVER: u32 = (1 << 22) - 1;

/// The guesses `left`, or no limit if `size` codes cannot run out of them: every guess that a search
/// tries splits its set.
pub(super) fn binding(left: u8, size: usize) -> u8 {
    if usize::from(left) >= size {
        UNLIMITED
    } else {
        left
    }
}

/// The guesses left after one more.
pub(super) fn left_after(left: u8) -> u8 {
    left - u8::from(left != UNLIMITED)
}

/// The least that a set costs, which is its total or its misses, or a lower bound on that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bound {
    pub(super) cost: u32,
    /// The longest game of a strategy with that cost. Zero if `cost` is only a lower bound.
    pub(super) height: u8,
    /// No guess has more merit on this set, and so none has on a subset. The search for most wins
    /// keeps the most parts here instead.
    pub(super) merit: u8,
}

impl Bound {
    pub(super) fn at_least(cost: u32, merit: u8) -> Self {
        Self {
            cost,
            height: 0,
            merit,
        }
    }

    pub(super) fn is_exact(self) -> bool {
        self.height > 0
    }

    /// What the same strategy proves when only `left` guesses remain.
    pub(super) fn within(self, left: u8) -> Self {
        Self {
            height: if self.height <= left { self.height } else { 0 },
            ..self
        }
    }
}

/// Lower bounds on the cost of sets on which no guess has more than a certain merit.
#[derive(Clone, Copy)]
pub(super) struct Floors {
    merit: u32,
    /// The most parts that a guess can leave to be solved.
    branches: u32,
}

impl Floors {
    pub(super) fn new(merit: u8, classes: usize) -> Self {
        Self {
            merit: merit.into(),
            branches: u32::from(merit).min(classes as u32 - 1),
        }
    }

    /// The least that `size` codes can cost with `left` guesses.
    ///
    /// Every code takes a first guess, all but one take a second, and by the merit, some number
    /// take a third. Each later guess adds the codes that even a perfect tree has not found by then.
    pub(super) fn of(self, size: u32, left: u8) -> u32 {
        if size <= 1 || left <= 1 {
            return if size <= u32::from(left) { size } else { NEVER };
        }
        let mut total = 2 * size - 1 + (size + 1).saturating_sub(self.merit);
        let (mut guesses, mut found) = (2, self.merit.min(self.branches + 1));
        while found < size {
            if guesses == left {
                return NEVER;
            }
            (guesses, found) = (guesses + 1, 1 + self.branches * found);
            total += size.saturating_sub(found);
        }
        // A floor that real costs reach must not be taken for `NEVER`.
        total.min(NEVER - 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn with_every_class_in_use_a_floor_is_a_perfect_tree() {
        let floors = Floors::new(15, 14);
        let costs = [0, 1, 2, 14, 15, 183, 184].map(|size| floors.of(size, UNLIMITED));
        assert_eq!(costs, [0, 1, 3, 27, 30, 1 + 2 * 13 + 3 * 169, 538]);
    }

    #[test]
    fn a_set_too_large_for_the_guesses_left_is_never_solved() {
        let floors = Floors::new(15, 14);
        for (size, left) in [(1, 1), (14, 2), (183, 3)] {
            assert_eq!(floors.of(size, left), floors.of(size, UNLIMITED));
            assert_eq!(floors.of(size + 1, left), NEVER);
        }
    }
}
