//! The rule that leads from one world to another, which all else here uses.
//!
//! Seen from the wearer of the sum, a world is just two numbers, and the rule
//! is the same whoever that is. Going to the smaller world takes the lesser
//! number from the greater, so a chain of reasoning is Euclid's algorithm.

use std::cmp::Ordering;

/// The two hats that the wearer of the sum sees. Neither is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct View {
    /// The hat of whoever is asked just before them.
    pub(super) previous: u64,
    /// The hat of whoever is asked just after them, and so two turns before.
    pub(super) next: u64,
}

/// Where [`View::rewind`] stopped, and how far back that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Rewound {
    pub(super) view: View,
    /// How many times the world was replaced by its smaller one.
    pub(super) steps: u64,
    /// How many turns sooner this world ends.
    pub(super) turns: u64,
}

impl View {
    /// Two equal hats, in lowest terms: where every chain of reasoning starts.
    pub(super) const EQUAL: Self = Self::new(1, 1);

    /// The view of these two hats.
    pub(super) const fn new(previous: u64, next: u64) -> Self {
        Self { previous, next }
    }

    /// The viewer's own hat.
    pub(super) fn sum(self) -> u64 {
        self.previous + self.next
    }

    /// The larger world that the end of this one settles one turn later.
    pub(super) fn one_turn_later(self) -> Self {
        Self::new(self.sum(), self.previous)
    }

    /// The larger world that the end of this one settles two turns later.
    pub(super) fn two_turns_later(self) -> Self {
        Self::new(self.next, self.sum())
    }

    /// The world in which the viewer wears the difference instead, and how
    /// many turns sooner it ends. There is none if the difference is 0.
    pub(super) fn smaller(self) -> Option<(Self, u64)> {
        let Self { previous, next } = self;
        match previous.cmp(&next) {
            Ordering::Greater => Some((Self::new(next, previous - next), 1)),
            Ordering::Less => Some((Self::new(next - previous, previous), 2)),
            Ordering::Equal => None,
        }
    }

    /// Takes [`smaller`](Self::smaller) `max_steps` times, or until the hats
    /// are equal, in time logarithmic in the hats.
    pub(super) fn rewind(self, max_steps: u64) -> Rewound {
        let mut shrinking = self.previous.max(self.next);
        let mut fixed = self.previous.min(self.next);
        let mut previous_shrinks = self.previous > self.next;
        let (mut steps, mut turns) = (0, 0);

        while shrinking != fixed && steps < max_steps {
            // One division takes a whole run of subtractions. The two numbers
            // swap sides at each, so the steps alternate between one turn and two.
            let run = ((shrinking - 1) / fixed).min(max_steps - steps);
            steps += run;
            turns += (3 * run + u64::from(!previous_shrinks)) / 2;
            (shrinking, fixed) = (fixed, shrinking - run * fixed);
            previous_shrinks ^= run.is_multiple_of(2);
        }

        let view = if previous_shrinks {
            Self::new(shrinking, fixed)
        } else {
            Self::new(fixed, shrinking)
        };
        Rewound { view, steps, turns }
    }

    /// Rewinds all the way, to the world with two equal hats.
    pub(super) fn origin(self) -> Rewound {
        self.rewind(u64::MAX)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::hat::testing::seeded;

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn smaller_undoes_later(previous in 1..1000_u64, next in 1..1000_u64) {
            let view = View::new(previous, next);
            prop_assert_eq!(view.one_turn_later().smaller(), Some((view, 1)));
            prop_assert_eq!(view.two_turns_later().smaller(), Some((view, 2)));
        }

        #[test]
        fn rewinding_by_runs_matches_single_steps(previous in 1..500_u64, next in 1..500_u64) {
            let start = View::new(previous, next);
            let mut slow = Rewound { view: start, steps: 0, turns: 0 };
            while let Some((view, sooner)) = slow.view.smaller() {
                prop_assert_eq!(start.rewind(slow.steps), slow);
                slow = Rewound { view, steps: slow.steps + 1, turns: slow.turns + sooner };
            }
            prop_assert_eq!(start.origin(), slow);
        }
    }
}
