use std::time::Duration;

use super::{definition::Case, *};
use crate::{Error, Kernel, exact::Schedule, position::Subgame};

#[test]
fn the_search_agrees_with_an_exhaustive_one() {
    // One engine for all, so that a bound leaking between rules, goals, limits or symmetries would show.
    let (engine, mut rng) = (Engine::for_tests(), rng(1));
    let (mut limit_cost, mut hopeless, mut hopeless_cost) = (0, 0, 0);
    for _ in 0..3000 {
        let mut case = Case::draw(&engine, &mut rng);
        // Each search finds the caches as those for other limits have left them.
        for _ in 0..3 {
            let position = case.with_some_limit(&mut rng);
            let (
                left,
                Case {
                    set,
                    definition,
                    allowed,
                    ..
                },
            ) = (position.guesses_left(), &mut case);
            let (best, free) = (definition.best(set, left), definition.best(set, None));
            limit_cost += usize::from(best.0 == 0 && best.1 > free.1);
            hopeless += usize::from(best.0 > 0);
            hopeless_cost += usize::from(best.0 > 0 && best.1 > free.1);

            let approach = Approach::new(Strategy::Optimal, *allowed);
            let advice = engine
                .advise(&position, approach, &Deadline::never())
                .unwrap();
            let about = format!("{position:?} {allowed:?} {advice:?}");
            assert!(advice.proven && advice.complete, "{about}");
            assert_eq!(advice.always_in_time, left.map(|_| best.0 == 0), "{about}");
            assert_eq!(definition.after(set, advice.guess, left), best, "{about}");
            assert_eq!(advice.is_candidate, set.contains(&advice.guess), "{about}");
            assert!(definition.allowed(set).contains(&advice.guess), "{about}");
            assert_eq!(
                (advice.wins, advice.total_guesses),
                case.figures(best, left),
                "{about}"
            );
        }
    }
    assert!(
        limit_cost > 0 && hopeless > 0 && hopeless_cost > 0,
        "{limit_cost}, {hopeless} and {hopeless_cost} cases test the limit"
    );
}

#[test]
fn whole_games_cost_their_known_least_totals() {
    let game = |length, symbols, repeats| {
        format!(
            r#"{{"length":{length},"symbols":"{}","repeats":{repeats}}}"#,
            &"0123456789"[..symbols]
        )
    };
    for (rules, total) in [
        (game(4, 6, true), 5625),
        (game(3, 6, true), 854),
        (game(3, 10, true), 5242),
        (game(5, 4, true), 3954),
        (game(6, 3, true), 2649),
        (game(3, 9, false), 2337),
        (game(3, 10, false), 3575),
        (game(4, 7, false), 3639),
        (game(5, 6, false), 3434),
    ] {
        let evaluation = evaluate(&rules, Approach::default());
        assert_eq!(
            (evaluation.total_guesses(), evaluation.proven),
            (total, true),
            "{rules}"
        );
    }
}

#[test]
fn mastermind_costs_one_more_within_five_guesses() {
    let evaluation = evaluate(
        r#"{"preset":"mastermind","max_guesses":5}"#,
        Approach::default(),
    );
    assert_eq!(
        (evaluation.total_guesses(), evaluation.histogram.len()),
        (5626, 5)
    );
}

#[test]
fn mastermind_costs_5660_guessing_only_candidates() {
    assert_eq!(
        evaluate("mastermind", approach(Strategy::Optimal, true)).total_guesses(),
        5660
    );
}

#[test]
fn a_limit_can_call_for_a_guess_that_cannot_win() {
    // A candidate costs the same 8 here, but leaves a pair, which takes a third guess.
    let rules = Rules::default();
    let codes =
        ["0428", "0824", "4183", "8143"].map(|code| rules.read_secret(&code.into()).unwrap());
    let score = Score::new(0, 0);
    let turns = codes.map(|guess| Turn { guess, score });
    let subgame = Subgame::new(rules.shape(), &turns, codes.to_vec(), Allowed::AnyGuess);
    let advice = Engine::for_tests()
        .solver()
        .search(&subgame, 2, Schedule::Anytime, &Deadline::default())
        .unwrap();
    assert_eq!(
        (advice.total_guesses, advice.wins, advice.proven),
        (Some(8), Some(4), true)
    );
    assert!(!codes.contains(&advice.guess));
}

#[test]
fn a_position_gets_one_guess_whatever_the_threads_memory_and_history() {
    let rules: Rules = r#"{"symbols":"01234567"}"#.parse().unwrap();
    let (seasoned, mut rng) = (Engine::new(Kernel::default(), 64 << 20, 4), rng(2));
    for _ in 0..25 {
        let (turns, _) = random_position(&mut rng, &rules, 250);
        let fresh = Engine::new(Kernel::default(), 4 << 20, 1);
        let [a, b] =
            [&fresh, &seasoned].map(|engine| advise(engine, &rules, &turns, Approach::default()));
        assert!(a.proven);
        assert_eq!(a, b, "{turns:?}");
    }
}

#[test]
fn with_no_room_for_a_table_looking_ahead_still_beats_every_heuristic() {
    let rules: Rules = r#"{"symbols":"012345","repeats":true,"free_guesses":true}"#
        .parse()
        .unwrap();
    let advice = advise(
        &Engine::new(Kernel::default(), 4 << 20, 1),
        &rules,
        &[],
        Approach::default(),
    );
    assert!(!advice.proven);
    assert!(
        (5625..5668).contains(&advice.total_guesses.unwrap()),
        "{advice:?}"
    );
}

#[test]
fn with_no_time_there_is_still_a_legal_guess_and_no_claim() {
    let engine = Engine::for_tests();
    for rules in [
        r#"{"length":5,"leading_zero":false}"#,
        r#"{"length":8,"symbols":"01234567","repeats":true}"#,
    ] {
        let rules: Rules = rules.parse().unwrap();
        let advice = engine
            .advise(
                &Position::new(&rules),
                Approach::default(),
                &Deadline::after(Duration::ZERO),
            )
            .unwrap();
        assert!(rules.shape().guesses().contains(advice.guess));
        assert!(!advice.complete && !advice.proven);
    }
}

#[test]
fn a_cancelled_search_gives_up() {
    let (engine, rules) = (
        Engine::for_tests(),
        r#"{"length":5,"leading_zero":false}"#.parse::<Rules>().unwrap(),
    );
    let deadline = Deadline::never();
    std::thread::scope(|scope| {
        // Left alone, this search would run for days.
        let search =
            scope.spawn(|| engine.advise(&Position::new(&rules), Approach::default(), &deadline));
        std::thread::sleep(Duration::from_millis(50));
        deadline.cancel();
        assert!(search.join().unwrap().is_err());
    });
}

#[test]
fn an_evaluation_waits_for_room_and_never_settles_for_less() {
    let engine = Engine::new(Kernel::default(), 32 << 20, 1).without_books();
    let start = Position::new(&"mastermind".parse().unwrap());
    let evaluate = |deadline| engine.evaluate(&start, Strategy::Optimal, &deadline, || ());
    let others = [(); 2].map(|()| {
        engine
            .resources()
            .room
            .for_table(5 << 20, &Deadline::never())
            .unwrap()
    });

    let impatient = evaluate(Deadline::after(Duration::from_secs(1)));
    assert_eq!(impatient.err(), Some(Error::NoRoom));
    std::thread::scope(|scope| {
        let patient = scope.spawn(|| evaluate(Deadline::never()).unwrap());
        std::thread::sleep(Duration::from_millis(50));
        drop(others);
        let evaluation = patient.join().unwrap();
        assert_eq!(
            (evaluation.total_guesses(), evaluation.proven),
            (5625, true)
        );
    });
}

#[test]
fn a_repeated_turn_does_not_leave_the_book() {
    let (engine, rules) = (Engine::for_tests(), Rules::default());
    let turn = Turn {
        guess: rules.parse_guess("9876").unwrap(),
        score: Score::new(0, 1),
    };
    let advice = engine.recall(&position(&engine, &rules, &[turn; 9]), Approach::default());
    assert_eq!(advice.and_then(|advice| advice.total_guesses), Some(6495));
}

#[test]
fn an_evaluation_proves_what_live_play_proves() {
    let (engine, rules) = (Engine::for_tests(), "super-mastermind".parse().unwrap());
    for (turns, least) in [
        ("11223=1A3B 12145=0A3B", 128),
        ("11223=0A2B 34351=3A1B", 142),
        ("11223=1A3B", 1074),
    ] {
        let at = position(&engine, &rules, &read_turns(&rules, turns));
        let played = (engine.evaluate(&at, Strategy::Optimal, &Deadline::never(), || ())).unwrap();
        assert_eq!(
            (played.total_guesses(), played.total_is_least),
            (least, true)
        );
    }
}
