//! Every world in which the first to know does so on turn `n` and wears `k`.
//!
//! There are two ways to find them. Trying each split of `k` is near linear in
//! `k` whatever `n` is; trying each ratio of turn `n` is exponential in `n`
//! whatever `k` is. A question is refused only when both would be slow.

use super::error::{MAX_SPLIT_K, MAX_WALKED_TURN, check_hat, check_turn};
use super::page::positions;
use super::view::{Rewound, View};
use super::{HatError, Hats, Page, Speaker, ratios};

/// A page of the worlds that end on turn `n` with someone knowing that they
/// wear `k`, sorted by `a`, then `b`. It is empty if there are none.
///
/// `n` may be anything if `k` is at most 10^6, and `k` may be up to 10^18 if
/// `n` is at most 30.
pub fn solutions(n: u64, k: u64, offset: u64, limit: usize) -> Result<Page<Hats>, HatError> {
    check_turn(n)?;
    check_hat("k", k)?;
    let views = match (n <= MAX_WALKED_TURN, k <= MAX_SPLIT_K) {
        (false, false) => return Err(HatError::SearchTooLarge { n, k }),
        (true, false) => by_ratios(n, k),
        // Trying a split takes about three times as long as trying a ratio.
        (true, true) if ratios::count(n) < 3 * k => by_ratios(n, k),
        (_, true) => by_splits(n, k),
    };

    let worlds = sorted_worlds(n, views);
    let count = worlds.len() as u64;
    let items = positions(count, offset, limit)
        .map(|position| worlds[position as usize])
        .collect();
    Ok(Page { count, items })
}

/// Tries every pair of hats that add up to `k`.
fn by_splits(n: u64, k: u64) -> Vec<View> {
    // The world with two equal hats ends in the first round.
    let ends_on_n = |turns_after_origin| matches!(n.checked_sub(turns_after_origin), Some(1..=3));

    let mut views = Vec::new();
    for low in 1..=k / 2 {
        let high = k - low;
        let Rewound { steps, turns, .. } = View::new(low, high).origin();
        if ends_on_n(turns) {
            views.push(View::new(low, high));
        }
        // Swapping the hats swaps the steps of one turn with those of two, so
        // one run of Euclid's algorithm serves both orders.
        if low != high && ends_on_n(3 * steps - turns) {
            views.push(View::new(high, low));
        }
    }
    views
}

/// Scales up every ratio of turn `n` whose sum divides `k`.
fn by_ratios(n: u64, k: u64) -> Vec<View> {
    let mut views = Vec::new();
    ratios::for_each(n, |ratio| {
        if k.is_multiple_of(ratio.sum()) {
            let scale = k / ratio.sum();
            views.push(View::new(ratio.previous * scale, ratio.next * scale));
        }
    });
    views
}

/// The worlds in which turn `n`'s speaker has these views, in order.
fn sorted_worlds(n: u64, views: Vec<View>) -> Vec<Hats> {
    let speaker = Speaker::of_turn(n);
    let mut worlds: Vec<_> = views
        .into_iter()
        .map(|view| Hats::from_view(speaker, view))
        .collect();
    worlds.sort_unstable();
    worlds
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use proptest::prelude::*;

    use super::*;
    use crate::hat::error::MAX_HAT;
    use crate::hat::explain;
    use crate::hat::testing::{hats, seeded, strike_out_worlds, worn_by};

    fn all(n: u64, k: u64) -> Vec<Hats> {
        solutions(n, k, 0, usize::MAX).unwrap().items
    }

    fn triples(n: u64, k: u64) -> Vec<[u64; 3]> {
        all(n, k).iter().map(|w| [w.a, w.b, w.c]).collect()
    }

    #[test]
    fn known_small_answers() {
        assert_eq!(triples(1, 2), [[2, 1, 1]]);
        assert_eq!(triples(2, 3), [[2, 3, 1]]);
        assert_eq!(triples(3, 2), [[1, 1, 2]]);
        assert_eq!(triples(4, 50), [[50, 20, 30]]);
        assert_eq!(triples(5, 8), [[2, 8, 6], [5, 8, 3], [6, 8, 2]]);
        assert_eq!(
            triples(6, 144),
            [
                [32, 112, 144],
                [36, 108, 144],
                [54, 90, 144],
                [64, 80, 144],
                [108, 36, 144]
            ]
        );
    }

    #[test]
    fn known_contest_sized_answers() {
        // The speaker wears k, so the first of the other hats fixes a world.
        for (n, k, count, first_five, last) in [
            (20, 30_000, 182, [2400, 3120, 3200, 3500, 3840], 28_000),
            (30, 30_000, 970, [1500, 1600, 1920, 1950, 2040], 28_500),
            (36, 30_000, 1772, [1200, 1250, 1440, 1650, 1680], 28_800),
            (100, 30_000, 221, [450, 495, 512, 530, 542], 29_468),
            (499, 29_999, 6, [94, 95, 9255, 20_744, 27_157], 29_905),
        ] {
            let world = |x| match Speaker::of_turn(n) {
                Speaker::A => hats(k, x, k - x),
                Speaker::B => hats(x, k, k - x),
                Speaker::C => hats(x, k - x, k),
            };
            let items = first_five.map(world).to_vec();
            assert_eq!(solutions(n, k, 0, 5), Ok(Page { count, items }));
            let items = vec![world(last)];
            assert_eq!(solutions(n, k, count - 1, 5), Ok(Page { count, items }));
        }
    }

    #[test]
    fn no_solution_is_an_empty_page() {
        for (n, k) in [(1, 3), (1, 1), (u64::MAX, 1000)] {
            assert_eq!(
                solutions(n, k, 0, 10),
                Ok(Page {
                    count: 0,
                    items: vec![]
                })
            );
        }
    }

    #[test]
    fn they_match_striking_out_worlds_turn_by_turn() {
        let mut slow = BTreeMap::<_, Vec<_>>::new();
        for (world, n) in strike_out_worlds(60) {
            let k = worn_by(Speaker::of_turn(n), world);
            slow.entry((n, k)).or_default().push(world);
        }
        for n in 1..=100 {
            for k in 1..=60 {
                assert_eq!(
                    all(n, k),
                    slow.remove(&(n, k)).unwrap_or_default(),
                    "n={n}, k={k}"
                );
            }
        }
        assert!(slow.is_empty());
    }

    #[test]
    fn the_largest_questions_are_answered() {
        for (n, k) in [(MAX_WALKED_TURN, MAX_HAT), (60, MAX_SPLIT_K)] {
            let worlds = all(n, k);
            assert!(!worlds.is_empty());
            for world in worlds {
                let explanation = explain(world, 0, 0).unwrap();
                assert_eq!((explanation.n, explanation.k), (n, k));
            }
        }
    }

    #[test]
    fn questions_out_of_range_are_refused() {
        let refusal = |n, k| solutions(n, k, 0, 1).unwrap_err();
        assert_eq!(refusal(0, 8), HatError::Zero { field: "n" });
        assert_eq!(refusal(5, 0), HatError::Zero { field: "k" });
        assert_eq!(refusal(1, MAX_HAT + 1).field(), Some("k"));
        assert!(refusal(u64::MAX, u64::MAX).is_too_much_work());
        let (n, k) = (MAX_WALKED_TURN + 1, MAX_SPLIT_K + 1);
        assert_eq!(refusal(n, k), HatError::SearchTooLarge { n, k });
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn both_methods_agree(n in 1..=22_u64, k in 1..=5000_u64) {
            prop_assert_eq!(sorted_worlds(n, by_splits(n, k)), sorted_worlds(n, by_ratios(n, k)));
        }
    }
}
