//! What is known about the cost of a set, and what its size alone proves.
//!
//! A set's cost is the least number of guesses that finds each member, summed over the members.

use crate::engine::kernel::Classes;

/// The cost of a set that cannot be solved in the guesses left. Real costs are far below it.
pub(in crate::engine) const NEVER: u32 = (1 << 22) - 1;

/// Guesses left where there is no limit.
pub(in crate::engine) const UNLIMITED: u8 = u8::MAX;

/// The guesses left after one more.
pub(in crate::engine) fn left_after(left: u8) -> u8 {
    left - u8::from(left != UNLIMITED)
}

/// Whether `size` codes are too many for `left` guesses, however well those split them.
pub(in crate::engine) fn too_many(length: u8, size: u32, left: u8) -> bool {
    let classes = Classes::of(length).count();
    Floors::new(classes as u8 + 1, classes).of(size, left) == NEVER
}

/// A set's cost, or a lower bound on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fact {
    pub(super) total: u32,
    /// The longest game of a strategy that costs `total`. Zero if `total` is only a lower bound.
    pub(super) height: u8,
    /// No guess has more merit on this set, and so none has on a subset.
    pub(super) merit: u8,
}

impl Fact {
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
    /// The cost is the sum, over each number of guesses, of the codes not found within that many.
    /// The first three terms come to at least 3 × `size` − merit, and to at least 2 × `size` − 1.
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
