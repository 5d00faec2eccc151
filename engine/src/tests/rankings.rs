use std::time::Duration;

use super::{definition::Case, *};
use crate::{Kernel, Ranking};

fn rank(
    engine: &Engine,
    position: &Position,
    allowed: Allowed,
    places: std::ops::Range<usize>,
) -> Ranking {
    engine
        .rank(position, allowed, places, &Deadline::never())
        .unwrap()
}

#[test]
fn a_ranking_is_every_guess_in_the_order_of_the_definition() {
    let (engine, mut rng, mut shared_rows) = (Engine::for_tests(), rng(18), 0);
    for _ in 0..300 {
        let mut case = Case::draw(&engine, &mut rng);
        let position = case.with_some_limit(&mut rng);
        let (left, about) = (
            position.guesses_left(),
            format!("{position:?} {:?}", case.allowed),
        );
        let guesses = case.definition.allowed(&case.set);
        let mut costs = Vec::from_iter(
            guesses
                .iter()
                .map(|&guess| case.definition.after(&case.set, guess, left)),
        );
        costs.sort();

        // A page comes first, so that it cannot lean on what the whole list leaves in the caches.
        let first = rng.random_range(0..4);
        let page = rank(&engine, &position, case.allowed, first..first + 3);
        let all = rank(&engine, &position, case.allowed, 0..usize::MAX);
        assert!(page.proven && all.proven && !all.has_more, "{about}");
        assert!(
            page.ratings
                .iter()
                .eq(all.ratings.iter().skip(first).take(3)),
            "{about}"
        );
        assert_eq!(page.has_more, all.ratings.len() > first + 3, "{about}");

        let mut listed = Vec::new();
        for rating in &all.ratings {
            let cost = case.definition.after(&case.set, rating.guess, left);
            assert_eq!(
                (rating.value.wins, rating.value.total_guesses),
                case.figures(cost, left),
                "{about}"
            );
            assert!(
                rating.value.proven && guesses.contains(&rating.guess),
                "{about}"
            );
            listed.extend(vec![cost; rating.alike.unwrap() as usize]);
        }
        assert_eq!(listed, costs, "{about}");
        shared_rows += usize::from(all.ratings.len() < guesses.len());
    }
    assert!(shared_rows > 100);
}

#[test]
fn first_guesses_have_their_published_totals() {
    // From Super Master Mind (supermastermind.github.io), with only candidates from then on.
    let three_of_five = r#"{"length":3,"symbols":"12345","repeats":true}"#;
    for (rules, totals) in [
        (
            three_of_five,
            &[("123", 455), ("122", 456), ("111", 514)][..],
        ),
        (
            "mastermind",
            &[
                ("1233", 5660),
                ("1234", 5743),
                ("1122", 5752),
                ("1222", 5848),
                ("1111", 6359),
            ],
        ),
    ] {
        let (engine, rules) = (Engine::for_tests(), rules.parse::<Rules>().unwrap());
        let (start, only) = (Position::new(&rules), Allowed::CandidatesOnly);
        let guesses = Vec::from_iter(
            totals
                .iter()
                .map(|(guess, _)| rules.parse_guess(guess).unwrap()),
        );
        for ranking in [
            rank(&engine, &start, only, 0..10),
            engine
                .rate(&start, &guesses, only, &Deadline::never())
                .unwrap(),
        ] {
            let found = ranking
                .ratings
                .iter()
                .map(|rating| rating.value.total_guesses.unwrap());
            assert!(
                ranking.proven && found.eq(totals.iter().map(|&(_, total)| total)),
                "{ranking:?}"
            );
        }
    }
}

#[test]
fn with_no_time_or_no_table_every_guess_is_still_listed_once() {
    let (engine, mut rng) = (Engine::new(Kernel::default(), 1 << 20, 1), rng(19));
    for round in 0..60 {
        let rules = random_rules(&mut rng, 3000);
        let (turns, set) = random_position(
            &mut rng,
            &rules,
            1 + rules.secret_count() as usize / (1 + round % 9),
        );
        let (position, allowed) = (
            position(&engine, &rules, &turns),
            Allowed::candidates_if(round % 4 == 0),
        );
        let deadline = Deadline::after(Duration::from_millis(round as u64 % 2 * 10));
        let Ranking {
            ratings, has_more, ..
        } = engine
            .rank(&position, allowed, 0..usize::MAX, &deadline)
            .unwrap();

        let all = if allowed == Allowed::AnyGuess {
            legal_guesses(&rules, &turns).len() as u32
        } else {
            set.len() as u32
        };
        assert_eq!(
            (
                ratings.iter().flat_map(|rating| rating.alike).sum::<u32>(),
                has_more
            ),
            (all, false),
            "{position:?}"
        );
        for rating in ratings.iter().step_by(50) {
            let sizes = parts(&rules, &set, rating.guess)
                .into_iter()
                .map(|part| part.len() as u32);
            assert!(rating.parts.iter().map(|&(_, size)| size).eq(sizes));
        }
    }
}

#[test]
fn a_proven_rating_is_never_measured_against_a_best_that_is_not() {
    let (engine, rules) = (
        Engine::for_tests(),
        r#"{"length":5,"max_guesses":4}"#.parse::<Rules>().unwrap(),
    );
    let code = |text| rules.parse_guess(text).unwrap();
    let turns = [("01234", 1, 2), ("05617", 1, 1)].map(|(guess, bulls, cows)| Turn {
        guess: code(guess),
        score: Score::new(bulls, cows),
    });
    // The best guess here is proven for its wins alone, so nobody knows the least total.
    let position = position(&engine, &rules, &turns);
    let rated = engine
        .rate(
            &position,
            &[code("08325")],
            Allowed::AnyGuess,
            &Deadline::never(),
        )
        .unwrap();
    let rating = &rated.ratings[0];
    assert_eq!(
        (
            rating.value.total_guesses,
            rating.value.proven,
            rating.guesses_lost
        ),
        (Some(2108), true, None)
    );
}

#[test]
fn a_page_fits_the_proven_ones_before_it_however_little_time_it_has() {
    let (mut rng, mut empty) = (rng(20), 0);
    // One has no room for the larger tables, and values guesses one by one.
    let engines = [
        Engine::for_tests(),
        Engine::new(Kernel::default(), 1 << 16, 1),
    ];
    for engine in engines.iter().cycle().take(120) {
        let rules = random_rules(&mut rng, 200);
        let at = position(engine, &rules, &random_position(&mut rng, &rules, 40).0);
        let all = rank(engine, &at, Allowed::AnyGuess, 0..usize::MAX);
        if !all.proven {
            continue;
        }
        // From here on the best guess is remembered, which must not move it ahead of its equals.
        advise(engine, &rules, at.turns(), Approach::default());
        for deadline in [Deadline::after(Duration::ZERO), Deadline::never()] {
            for start in 0..4 {
                let page = engine
                    .rank(&at, Allowed::AnyGuess, start..start + 3, &deadline)
                    .unwrap();
                let guesses = page.ratings.iter().map(|rating| rating.guess);
                if page.proven {
                    let places = all.ratings.iter().skip(start).take(3);
                    assert!(guesses.eq(places.map(|rating| rating.guess)), "{at:?}");
                } else if start > 0 {
                    assert_eq!(guesses.count(), 0, "{at:?}");
                    empty += 1;
                }
            }
        }
    }
    assert!(empty > 20);
}

#[test]
fn an_empty_page_knows_whether_the_list_goes_on() {
    let (engine, rules) = (Engine::for_tests(), "mastermind".parse().unwrap());
    let page = |start, end| {
        rank(
            &engine,
            &Position::new(&rules),
            Allowed::AnyGuess,
            start..end,
        )
    };
    // There are five kinds of first guess.
    assert!(page(4, 4).has_more && !page(5, 5).has_more);
    assert!(!page(Ranking::MAX_PLACES, usize::MAX).proven);
}

#[test]
fn a_guess_has_one_value_whether_it_is_named_or_listed() {
    let (engine, rules) = (Engine::for_tests(), "five-digits".parse().unwrap());
    // With this score the position is too large for a table, but its parts are quick to play out.
    let at = position(&engine, &rules, &read_turns(&rules, "01234=1A2B"));
    let listed = engine.rank(&at, Allowed::AnyGuess, 0..4, &Deadline::after_effort(30));
    for row in &listed.unwrap().ratings[..2] {
        let named = engine.rate(
            &at,
            &[row.guess],
            Allowed::AnyGuess,
            &Deadline::after_effort(700),
        );
        let named = &named.unwrap().ratings[0];
        assert_eq!(named.expected_guesses, row.expected_guesses, "{named:?}");
    }
}
