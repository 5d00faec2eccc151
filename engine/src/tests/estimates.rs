//! Figures that no search reached.

use std::time::Duration;

use super::*;

fn no_time() -> Deadline {
    Deadline::after(Duration::ZERO)
}

#[test]
fn with_no_time_every_turn_of_any_rules_has_a_rating_that_adds_up() {
    let (engine, mut rng, mut estimated) = (Engine::for_tests(), rng(14), 0);
    for _ in 0..40 {
        let rules = random_rules(&mut rng, 200_000);
        let (mut turns, fitting) = random_position(&mut rng, &rules, 1);
        turns.push(Turn {
            guess: fitting[0],
            score: rules.shape().win(),
        });
        let game = position(&engine, &rules, &turns);
        let verdicts = engine.review(&game, Allowed::AnyGuess, &no_time()).unwrap();

        let mut taken = verdicts[0].best_expected_guesses.unwrap();
        for verdict in &verdicts {
            taken += verdict.guesses_lost.unwrap() - verdict.luck.unwrap();
            let is_limited = rules.max_guesses().is_some();
            let is_chance = |chance: Option<f64>| {
                chance.map_or(!is_limited, |chance| (0.0..=1.0).contains(&chance))
            };
            assert!(
                is_chance(verdict.win_chance) && is_chance(verdict.chance_lost),
                "{rules:?} {verdict:?}"
            );
            assert!(
                is_limited || verdict.guesses_lost >= Some(0.0),
                "{rules:?} {verdict:?}"
            );
            if verdict.best.total_guesses.is_none() {
                assert!(!verdict.proven, "{rules:?} {verdict:?}");
                estimated += 1;
            }
        }
        assert!(
            (taken - turns.len() as f64).abs() < 1e-9,
            "{rules:?} {turns:?}"
        );
    }
    assert!(estimated > 50, "{estimated}");
}

#[test]
fn estimates_are_near_the_exact_values() {
    let (patient, mut rng, mut errors) = (Engine::for_tests(), rng(15), Vec::new());
    for rules in [
        r#"{"max_guesses":6}"#,
        r#"{"symbols":"0123456","repeats":true}"#,
    ]
    .repeat(8)
    {
        let rules: Rules = rules.parse().unwrap();
        let (turns, fitting) = random_position(&mut rng, &rules, 200);
        let at = position(&patient, &rules, &turns);
        let guesses = [fitting[0], random_code(&mut rng, &rules.guesses())];
        let rate = |engine: &Engine, deadline| {
            engine
                .rate(&at, &guesses, Allowed::AnyGuess, &deadline)
                .unwrap()
                .ratings
        };
        let hasty = Engine::new(Default::default(), 16 << 20, 1).without_books();
        for (rough, exact) in rate(&hasty, no_time())
            .iter()
            .zip(rate(&patient, Deadline::never()))
        {
            let error = |rough: Option<f64>, exact: Option<f64>| {
                exact.map_or(0.0, |exact| (rough.unwrap() - exact).abs())
            };
            if rough.value.total_guesses.is_none() {
                assert!(!rough.value.proven);
                errors.push([
                    error(rough.expected_guesses, exact.expected_guesses),
                    error(rough.guesses_lost, exact.guesses_lost),
                    error(rough.win_chance, exact.win_chance),
                ]);
            }
        }
    }
    let means = [0, 1, 2].map(|figure| {
        errors.iter().map(|errors| errors[figure]).sum::<f64>() / errors.len() as f64
    });
    assert!(
        errors.len() >= 20 && means.iter().all(|&mean| mean < 0.12),
        "{means:?}"
    );
}

#[test]
fn a_guess_that_tells_nothing_loses_a_whole_guess() {
    let (engine, rules) = (
        Engine::for_tests(),
        r#"{"length":6,"symbols":"0123456789ab"}"#.parse().unwrap(),
    );
    let turns = random_position(&mut rng(16), &rules, 600_000).0.repeat(2);
    let verdicts = engine
        .review(
            &position(&engine, &rules, &turns),
            Allowed::AnyGuess,
            &no_time(),
        )
        .unwrap();
    let lost = verdicts[1].guesses_lost.unwrap();
    assert!((0.9..1.1).contains(&lost), "{lost}");
}

#[test]
fn a_ranking_with_no_time_is_in_the_order_of_its_estimates() {
    let (engine, rules) = (
        Engine::for_tests(),
        r#"{"length":5,"repeats":true}"#.parse().unwrap(),
    );
    let at = position(
        &engine,
        &rules,
        &random_position(&mut rng(17), &rules, 50_000).0,
    );
    let ranking = engine
        .rank(&at, Allowed::AnyGuess, 0..10, &no_time())
        .unwrap();
    let losses = Vec::from_iter(
        ranking
            .ratings
            .iter()
            .map(|rating| rating.guesses_lost.unwrap()),
    );
    assert!(
        !ranking.proven && losses.len() == 10 && losses[0] == 0.0 && losses.is_sorted(),
        "{losses:?}"
    );
}

#[test]
fn a_last_guess_that_cannot_win_has_no_chance() {
    let rules = r#"{"length":6,"symbols":"0123456789ab","max_guesses":2}"#
        .parse()
        .unwrap();
    let (engine, turns) = (
        Engine::for_tests(),
        random_position(&mut rng(16), &rules, 600_000).0.repeat(2),
    );
    let game = position(&engine, &rules, &turns);
    let last = engine.review(&game, Allowed::AnyGuess, &no_time()).unwrap()[1];
    assert!(
        last.win_chance < Some(1e-12) && last.chance_lost > Some(1e-6),
        "{last:?}"
    );
}

#[test]
fn a_guess_that_is_proven_for_its_wins_stays_ahead_of_estimates() {
    let (engine, rules) = (
        Engine::for_tests(),
        r#"{"repeats":true,"max_guesses":2}"#.parse().unwrap(),
    );
    let ranking = engine
        .rank(&Position::new(&rules), Allowed::AnyGuess, 0..10, &no_time())
        .unwrap();
    let first = ranking.ratings[0].value;
    assert_eq!((first.wins, first.proven), (Some(14), true));
}

#[test]
fn a_first_page_comes_although_its_kinds_of_guesses_are_far_apart() {
    let (engine, rules) = (
        Engine::for_tests(),
        r#"{"length":6,"symbols":"0123456789ab"}"#.parse::<Rules>().unwrap(),
    );
    let turn = Turn {
        guess: rules.parse_guess("012345").unwrap(),
        score: Score::new(0, 3),
    };
    let deadline = no_time().with_grace(Duration::ZERO);
    let ranking = engine
        .rank(
            &position(&engine, &rules, &[turn]),
            Allowed::AnyGuess,
            0..3,
            &deadline,
        )
        .unwrap();
    assert!(
        ranking.has_more && ranking.ratings[0].bits > 2.0,
        "{ranking:?}"
    );
}
