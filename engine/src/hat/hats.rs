//! The numbers on the three hats.

use super::error::check_hat;
use super::view::View;
use super::{HatError, Speaker};

/// A world: what A, B and C wear. Worlds are ordered by `a`, then `b`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hats {
    /// A's hat.
    pub a: u64,
    /// B's hat.
    pub b: u64,
    /// C's hat.
    pub c: u64,
}

impl Hats {
    /// The world in which `speaker` has this view and wears its sum.
    pub(super) fn from_view(speaker: Speaker, view: View) -> Self {
        let (a, b, c) = match speaker {
            Speaker::A => (view.sum(), view.next, view.previous),
            Speaker::B => (view.previous, view.sum(), view.next),
            Speaker::C => (view.next, view.previous, view.sum()),
        };
        Self { a, b, c }
    }

    /// Who wears the sum and what they see, if the puzzle allows this world.
    pub(super) fn to_view(self) -> Result<(Speaker, View), HatError> {
        let Self { a, b, c } = self;
        check_hat("a", a)?;
        check_hat("b", b)?;
        check_hat("c", c)?;
        if a == b + c {
            Ok((Speaker::A, View::new(c, b)))
        } else if b == a + c {
            Ok((Speaker::B, View::new(a, c)))
        } else if c == a + b {
            Ok((Speaker::C, View::new(b, a)))
        } else {
            Err(HatError::NoSum(self))
        }
    }

    /// The two hats that `speaker` sees, in the order of their wearers' names.
    pub(super) fn seen_by(self, speaker: Speaker) -> [u64; 2] {
        match speaker {
            Speaker::A => [self.b, self.c],
            Speaker::B => [self.a, self.c],
            Speaker::C => [self.a, self.b],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hat::testing::hats;

    #[test]
    fn a_world_and_its_view_convert_both_ways() {
        for (world, wearer, seen) in [
            (hats(8, 2, 6), Speaker::A, [2, 6]),
            (hats(2, 8, 6), Speaker::B, [2, 6]),
            (hats(6, 2, 8), Speaker::C, [6, 2]),
        ] {
            let (speaker, view) = world.to_view().unwrap();
            assert_eq!(speaker, wearer);
            assert_eq!(Hats::from_view(speaker, view), world);
            assert_eq!(world.seen_by(speaker), seen);
        }
    }

    #[test]
    fn impossible_worlds_are_refused() {
        assert_eq!(hats(1, 0, 1).to_view(), Err(HatError::Zero { field: "b" }));
        assert_eq!(hats(1, 1, 1).to_view(), Err(HatError::NoSum(hats(1, 1, 1))));
    }

    #[test]
    fn a_sum_that_only_holds_by_wrapping_is_refused() {
        let error = hats(1, 2, u64::MAX).to_view().unwrap_err();
        assert_eq!(error.field(), Some("c"));
    }
}
