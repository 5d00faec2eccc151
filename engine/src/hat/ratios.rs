//! The worlds in lowest terms that end on a given turn.
//!
//! Scaling a world changes nothing in the reasoning, so these stand for all
//! the rest. Each follows from one that ends a turn or two sooner, except that
//! each of the first three turns also has one with two equal hats. Their count
//! therefore grows like the Fibonacci numbers: 1, 2, 4, 6, 10, 16, ...

use super::error::{MAX_LISTED_TURN, check_turn};
use super::page::positions;
use super::view::View;
use super::{HatError, Hats, Page, Speaker};

/// How many ratios end on each turn. None ends on turn 0.
const COUNTS: [u64; MAX_LISTED_TURN as usize + 1] = {
    let mut counts = [0; _];
    (counts[1], counts[2], counts[3]) = (1, 2, 4);
    let mut n = 4;
    while n < counts.len() {
        counts[n] = counts[n - 1] + counts[n - 2];
        n += 1;
    }
    counts
};

/// A page of the worlds in lowest terms that end on turn `n`, for `n` up to 76.
///
/// The order is fixed: the world with two equal hats, if there is one, then
/// those that follow from turn `n - 2`, then those from turn `n - 1`, each in
/// that turn's order. An item costs O(`n`) at any offset.
pub fn ratios(n: u64, offset: u64, limit: usize) -> Result<Page<Hats>, HatError> {
    check_turn(n)?;
    if n > MAX_LISTED_TURN {
        return Err(HatError::TooManyRatios { n });
    }
    let count = count(n);
    let items = positions(count, offset, limit)
        .map(|position| Hats::from_view(Speaker::of_turn(n), unrank(n, position)))
        .collect();
    Ok(Page { count, items })
}

/// How many ratios end on turn `n`, which is at most [`MAX_LISTED_TURN`].
pub(super) fn count(n: u64) -> u64 {
    COUNTS[n as usize]
}

/// The ratio at `position`, which is below `count(n)`, among those of turn `n`.
fn unrank(n: u64, position: u64) -> View {
    let Some(position) = position.checked_sub(u64::from(n <= 3)) else {
        return View::EQUAL;
    };
    match position.checked_sub(count(n - 2)) {
        None => unrank(n - 2, position).two_turns_later(),
        Some(position) => unrank(n - 1, position).one_turn_later(),
    }
}

/// Visits every ratio of turn `n`, in no promised order, without storing any.
pub(super) fn for_each(n: u64, mut visit: impl FnMut(View)) {
    for first_turn in 1..=n.min(3) {
        walk(View::EQUAL, n - first_turn, &mut visit);
    }
}

/// Visits every world that follows from `view` and ends `turns` later.
fn walk(mut view: View, turns: u64, visit: &mut impl FnMut(View)) {
    for turns_left in (1..=turns).rev() {
        if turns_left >= 2 {
            walk(view.two_turns_later(), turns_left - 2, visit);
        }
        view = view.one_turn_later();
    }
    visit(view);
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::hat::explain;
    use crate::hat::testing::{hats, seeded, strike_out_worlds};

    fn all(n: u64) -> Vec<Hats> {
        ratios(n, 0, usize::MAX).unwrap().items
    }

    fn sorted(mut worlds: Vec<Hats>) -> Vec<Hats> {
        worlds.sort_unstable();
        worlds
    }

    fn in_lowest_terms(world: Hats) -> bool {
        (2..=world.a).all(|d| !(world.a.is_multiple_of(d) && world.b.is_multiple_of(d)))
    }

    #[test]
    fn the_order_is_fixed() {
        assert_eq!(all(1), [hats(2, 1, 1)]);
        assert_eq!(all(2), [hats(1, 2, 1), hats(2, 3, 1)]);
        assert_eq!(
            all(3),
            [hats(1, 1, 2), hats(2, 1, 3), hats(1, 2, 3), hats(2, 3, 5)]
        );
    }

    #[test]
    fn they_are_the_struck_out_worlds_in_lowest_terms() {
        // No ratio of the first eight turns has a hat above 55.
        let endings = strike_out_worlds(60);
        for n in 1..=8 {
            let slow: Vec<_> = endings
                .iter()
                .filter(|&(&world, &turn)| turn == n && in_lowest_terms(world))
                .map(|(&world, _)| world)
                .collect();
            assert_eq!(sorted(all(n)), slow, "turn {n}");
        }
    }

    #[test]
    fn walking_and_unranking_agree() {
        for n in 1..=18 {
            let mut walked = Vec::new();
            for_each(n, |view| {
                walked.push(Hats::from_view(Speaker::of_turn(n), view))
            });
            assert_eq!(sorted(walked), sorted(all(n)), "turn {n}");
        }
    }

    #[test]
    fn the_last_listed_turn_is_exact_as_a_double() {
        let count = count(MAX_LISTED_TURN);
        assert_eq!(count, 6_832_909_245_813_414);
        // The last ratio is the largest: three consecutive Fibonacci numbers.
        let last = ratios(MAX_LISTED_TURN, count - 1, 5).unwrap().items;
        assert_eq!(last.len(), 1);
        assert_eq!(last[0].a, 8_944_394_323_791_464);
        assert!(last[0].a < 1 << 53);
    }

    #[test]
    fn turns_out_of_range_are_refused() {
        assert_eq!(ratios(0, 0, 1), Err(HatError::Zero { field: "n" }));
        for n in [MAX_LISTED_TURN + 1, u64::MAX] {
            assert_eq!(ratios(n, 0, 1), Err(HatError::TooManyRatios { n }));
        }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_ratio_at_any_offset_ends_on_its_turn(n in 1..=MAX_LISTED_TURN, offset: u64) {
            let world = ratios(n, offset % count(n), 1).unwrap().items[0];
            let explanation = explain(world, 0, 1).unwrap();
            prop_assert_eq!(explanation.n, n);
            prop_assert_eq!(explanation.steps.items[0].sees, [1, 1]);
        }
    }
}
