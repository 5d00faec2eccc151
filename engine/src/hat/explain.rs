//! Who knows first in a given world, when, and by what reasoning.

use super::page::positions;
use super::view::Rewound;
use super::{HatError, Hats, Page, Speaker, Step};

/// How a world ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// The first turn on which someone knows their hat.
    pub n: u64,
    /// The number on that hat.
    pub k: u64,
    /// Who wears it.
    pub speaker: Speaker,
    /// The reasoning, from the world that needs none up to the real one, so
    /// that each step relies only on the one before.
    pub steps: Page<Step>,
}

/// Explains a world whose hats are at most 10^18, with a page of its steps.
///
/// There can be nearly as many steps as the largest hat, but each costs only
/// one run of Euclid's algorithm, at any offset.
pub fn explain(hats: Hats, offset: u64, limit: usize) -> Result<Explanation, HatError> {
    let (speaker, view) = hats.to_view()?;
    let origin = view.origin();
    // The origin ends on turn 1, 2 or 3, and only one of those makes `n` the
    // speaker's turn.
    let n = speaker.first_turn_after(origin.turns);
    let count = origin.steps + 1;
    let items = positions(count, offset, limit)
        .map(|position| {
            let Rewound { view, turns, .. } = view.rewind(origin.steps - position);
            Step::new(n - turns, view)
        })
        .collect();
    Ok(Explanation {
        n,
        k: view.sum(),
        speaker,
        steps: Page { count, items },
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::hat::error::MAX_HAT;
    use crate::hat::step::Alternative;
    use crate::hat::testing::{hats, seeded, strike_out_worlds, with_other_hat, worn_by};

    /// Checks that `step` rules out exactly the world of the step `before`.
    fn assert_follows(before: Step, step: Step) {
        assert_eq!(with_other_hat(step.speaker, step.hats), before.hats);
        let alternative = Alternative {
            hat: worn_by(step.speaker, before.hats),
            turn: before.turn,
            speaker: before.speaker,
        };
        assert_eq!(step.alternative, Some(alternative));
        assert!(matches!(step.turn - before.turn, 1 | 2));
    }

    #[test]
    fn the_reasoning_builds_up_to_the_real_world() {
        let Explanation {
            n,
            k,
            speaker,
            steps,
        } = explain(hats(2, 8, 6), 0, 10).unwrap();
        assert_eq!((n, k, speaker, steps.count), (5, 8, Speaker::B, 3));
        let chain: Vec<_> = steps.items.iter().map(|s| (s.turn, s.hats)).collect();
        assert_eq!(
            chain,
            [(2, hats(2, 4, 2)), (3, hats(2, 4, 6)), (5, hats(2, 8, 6))]
        );
    }

    #[test]
    fn every_step_matches_striking_out_worlds_turn_by_turn() {
        let endings = strike_out_worlds(60);
        for (&world, &turn) in &endings {
            let Explanation {
                n,
                k,
                speaker,
                steps,
            } = explain(world, 0, usize::MAX).unwrap();
            assert_eq!((n, speaker), (turn, Speaker::of_turn(turn)));
            assert_eq!(k, worn_by(speaker, world));
            assert_eq!(steps.items[0].alternative, None);
            assert_eq!(steps.items.last().unwrap().hats, world);
            for step in &steps.items {
                assert_eq!(step.turn, endings[&step.hats]);
            }
            for pair in steps.items.windows(2) {
                assert_follows(pair[0], pair[1]);
            }
        }
    }

    #[test]
    fn the_longest_chain_can_be_read_at_its_end() {
        let world = hats(1, MAX_HAT, MAX_HAT - 1);
        let Explanation { n, steps, .. } = explain(world, MAX_HAT - 2, 10).unwrap();
        assert_eq!((n, steps.count), (MAX_HAT / 2 * 3 - 1, MAX_HAT - 1));
        assert_eq!(steps.items.len(), 1);
        assert_eq!((steps.items[0].turn, steps.items[0].hats), (n, world));
        assert_eq!(
            explain(world, u64::MAX, usize::MAX).unwrap().steps.items,
            []
        );
    }

    #[test]
    fn a_hat_past_the_limit_is_refused() {
        let error = explain(hats(1, MAX_HAT, MAX_HAT + 1), 0, 1).unwrap_err();
        assert!(error.is_too_much_work());
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn steps_follow_one_another_at_any_offset(
            a in prop_oneof![1..100_u64, 1..MAX_HAT / 2],
            b in 1..MAX_HAT / 2,
            offset: u64,
        ) {
            let world = hats(a, b, a + b);
            let count = explain(world, 0, 0).unwrap().steps.count;
            for pair in explain(world, offset % count, 4).unwrap().steps.items.windows(2) {
                assert_follows(pair[0], pair[1]);
            }
        }
    }
}
