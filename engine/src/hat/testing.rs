//! A slow solver that only follows the puzzle's rules, and helpers for tests.

use std::collections::{BTreeMap, BTreeSet};

use proptest::test_runner::{Config, RngSeed};

use super::{Hats, Speaker};

/// The turn on which each world with hats up to `max_hat` ends.
///
/// On each turn, this strikes out the worlds in which the speaker has no other
/// possibility left. It does not assume that the wearer of the sum knows first.
/// Worlds past `max_hat` stay possible, so that nobody learns from the bound.
pub(super) fn strike_out_worlds(max_hat: u64) -> BTreeMap<Hats, u64> {
    let mut standing = BTreeSet::new();
    for x in 1..max_hat {
        for y in 1..=max_hat - x {
            standing.extend([hats(x + y, x, y), hats(x, x + y, y), hats(x, y, x + y)]);
        }
    }

    let mut endings = BTreeMap::new();
    let mut turn = 0;
    while !standing.is_empty() {
        turn += 1;
        let speaker = Speaker::of_turn(turn);
        let speaker_knows = |&world: &Hats| {
            let other = with_other_hat(speaker, world);
            worn_by(speaker, other) == 0 || endings.contains_key(&other)
        };
        let struck: Vec<_> = standing.extract_if(.., speaker_knows).collect();
        endings.extend(struck.into_iter().map(|world| (world, turn)));
    }
    endings
}

/// The world that looks the same to `speaker`, though it may give them a 0.
pub(super) fn with_other_hat(speaker: Speaker, Hats { a, b, c }: Hats) -> Hats {
    let other = |own, x: u64, y: u64| if own == x + y { x.abs_diff(y) } else { x + y };
    match speaker {
        Speaker::A => hats(other(a, b, c), b, c),
        Speaker::B => hats(a, other(b, a, c), c),
        Speaker::C => hats(a, b, other(c, a, b)),
    }
}

/// The hat that `speaker` wears.
pub(super) fn worn_by(speaker: Speaker, world: Hats) -> u64 {
    match speaker {
        Speaker::A => world.a,
        Speaker::B => world.b,
        Speaker::C => world.c,
    }
}

/// Shorthand for a world.
pub(super) fn hats(a: u64, b: u64, c: u64) -> Hats {
    Hats { a, b, c }
}

/// Makes a property test try the same cases on every run.
pub(super) fn seeded() -> Config {
    Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
