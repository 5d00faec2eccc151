use std::time::Duration;

use rand::seq::IndexedRandom;

use super::{
    definition::{Case, Definition},
    *,
};
use crate::{Kernel, Tree};

#[test]
fn whole_games_have_their_known_most_wins() {
    for (preset, limit, wins) in [
        ("bulls-and-cows", 3, 127),
        ("bulls-and-cows", 4, 864),
        ("bulls-and-cows", 5, 3289),
        ("mastermind", 2, 14),
        ("mastermind", 3, 132),
        ("mastermind", 4, 768),
        ("numeron", 3, 52),
        ("numeron", 4, 208),
        ("numeron", 5, 563),
    ] {
        let rules = format!(r#"{{"preset":"{preset}","max_guesses":{limit}}}"#);
        let evaluation = evaluate(&rules, Approach::default());
        assert_eq!(
            (evaluation.wins, evaluation.proven),
            (Some(wins), true),
            "{rules}"
        );
    }
}

#[test]
fn larger_sets_have_the_wins_of_the_definition_too() {
    fn most_wins(rules: &Rules, set: &[Code], left: u8) -> u32 {
        let wins_of = |guess| {
            let wins = |part: Vec<Code>| {
                if part == [guess] {
                    1
                } else {
                    most_wins(rules, &part, left - 1)
                }
            };
            parts(rules, set, guess).into_iter().map(wins).sum()
        };
        if left == 1 || set.len() == 1 {
            1
        } else {
            rules.guesses().iter().map(wins_of).max().unwrap()
        }
    }
    let (engine, mut rng, mut large) = (Engine::for_tests(), rng(13), 0);
    for _ in 0..50 {
        let rules = random_rules(&mut rng, 130)
            .to_builder()
            .hard_mode(None)
            .build()
            .unwrap();
        let (turns, set) = random_position(&mut rng, &rules, 130);
        let position = position(&engine, &rules, &turns).with_guesses_left(Some(3));
        let advice = engine
            .advise(&position, Strategy::Optimal, &Deadline::never())
            .unwrap();
        assert_eq!(
            advice.wins,
            Some(most_wins(&rules, &set, 3)),
            "{position:?}"
        );
        large += usize::from(set.len() > 40);
    }
    assert!(large > 3);
}

#[test]
fn a_played_guess_has_the_value_of_the_definition() {
    let (engine, mut rng, mut gave_away) = (Engine::for_tests(), rng(14), 0);
    for _ in 0..300 {
        let mut case = Case::draw(&engine, &mut rng);
        let position = case.with_some_limit(&mut rng);
        let (left, guess) = (
            position.guesses_left(),
            random_code(&mut rng, &position.rules().guesses()),
        );
        let cost = case.definition.after(&case.set, guess, left);
        gave_away += usize::from(cost.0 > case.definition.best(&case.set, left).0);

        let value = engine
            .value(&position, guess, case.allowed, &Deadline::never())
            .unwrap();
        assert!(value.proven);
        assert_eq!(
            (value.wins, value.total_guesses),
            case.figures(cost, left),
            "{position:?} {guess:?}"
        );
    }
    assert!(gave_away > 20);
}

#[test]
fn a_review_counts_the_chances_that_a_guess_gave_away() {
    let (engine, mut rng, mut gave_away) = (Engine::for_tests(), rng(15), 0);
    for _ in 0..150 {
        let rules = random_rules(&mut rng, 40)
            .to_builder()
            .max_guesses(rng.random_range(1..=4))
            .build()
            .unwrap();
        let (turns, _) = random_position(&mut rng, &rules, 1);
        let verdicts = engine.review(
            &position(&engine, &rules, &turns),
            Allowed::AnyGuess,
            &Deadline::never(),
        );
        for (played, verdict) in verdicts.unwrap().into_iter().enumerate() {
            let before = position(&engine, &rules, &turns[..played]);
            let (set, left) = (Vec::from_iter(before.candidates()), before.guesses_left());
            let mut definition = Definition::new(&rules, before.turns(), &set, false);
            let is_legal = before.allows(verdict.turn.guess, Allowed::AnyGuess);
            let (best, played) = (
                definition.best(&set, left),
                definition.after(&set, verdict.turn.guess, left),
            );
            let count = |chance: Option<f64>| (chance.unwrap() * set.len() as f64).round() as u32;
            assert_eq!(
                count(verdict.win_chance),
                set.len() as u32 - played.0,
                "{before:?}"
            );
            if is_legal {
                assert_eq!(count(verdict.chance_lost), played.0 - best.0, "{before:?}");
            }
            assert!(before.allows(verdict.best.guess, Allowed::AnyGuess));
            assert_eq!(
                definition.after(&set, verdict.best.guess, left),
                best,
                "{before:?}"
            );
            gave_away += usize::from(played.0 > best.0);
        }
    }
    assert!(gave_away > 20);
}

#[test]
fn every_strategys_last_guess_is_a_candidate_however_little_time_it_has() {
    let (engine, mut rng) = (Engine::for_tests(), rng(16));
    let large = [
        r#"{"length":5}"#,
        r#"{"length":7,"symbols":"0123456","repeats":true}"#,
    ];
    let small = Vec::from_iter((0..60).map(|_| random_rules(&mut rng, 800)));
    for rules in small
        .into_iter()
        .chain(large.map(|rules| rules.parse().unwrap()))
    {
        let (turns, set) = random_position(&mut rng, &rules, 1 + rules.secret_count() as usize / 8);
        let position = position(&engine, &rules, &turns).with_guesses_left(Some(1));
        for &strategy in Strategy::ALL {
            let approach =
                Approach::from(strategy).shuffled(rng.random_bool(0.5).then(|| rng.random()));
            let deadline =
                Deadline::after(Duration::from_millis(*[0, 20].choose(&mut rng).unwrap()));
            let advice = engine.advise(&position, approach, &deadline).unwrap();
            assert!(
                set.contains(&advice.guess) && advice.wins == Some(1),
                "{strategy} {position:?}"
            );
        }
    }
}

#[test]
fn with_no_room_for_a_table_the_last_two_guesses_are_still_exact() {
    let rules: Rules = r#"{"symbols":"012345","repeats":true,"free_guesses":true}"#
        .parse()
        .unwrap();
    let advise = |left| {
        let (engine, start) = (
            Engine::new(Kernel::default(), 4 << 20, 1),
            Position::new(&rules),
        );
        engine
            .advise(
                &start.with_guesses_left(Some(left)),
                Strategy::Optimal,
                &Deadline::never(),
            )
            .unwrap()
    };
    let [one, two, three] = [1, 2, 3].map(advise);
    assert_eq!(
        [one, two, three].map(|advice| (advice.wins, advice.proven)),
        [(Some(1), true), (Some(14), true), (Some(132), false)]
    );
}

/// Follows live advice through all of `tree`, and gives the longest game.
fn follow(engine: &Engine, position: &Position, approach: Approach, tree: &Tree) -> u8 {
    let advice = engine
        .advise(position, approach, &Deadline::never())
        .unwrap();
    assert_eq!(advice.guess, tree.guess, "{position:?}");
    let depths = tree.next.iter().map(|&(score, ref tree)| {
        let next = engine
            .play(
                position,
                Turn {
                    guess: advice.guess,
                    score,
                },
            )
            .unwrap();
        follow(engine, &next, approach, tree)
    });
    let longest = 1 + depths.max().unwrap_or(0);
    assert!(
        advice.worst == Some(longest) || !advice.proven,
        "{position:?} {advice:?}"
    );
    longest
}

#[test]
fn an_evaluation_is_what_live_play_does() {
    let (live, mut rng) = (Engine::for_tests(), rng(17));
    let presets = [
        "mastermind",
        r#"{"preset":"numeron","max_guesses":5}"#,
        r#"{"symbols":"01234567"}"#,
    ];
    let small = Vec::from_iter((0..200).map(|_| random_rules(&mut rng, 700)));
    for (round, rules) in presets
        .map(|rules| rules.parse().unwrap())
        .into_iter()
        .chain(small)
        .enumerate()
    {
        let (turns, _) = random_position(
            &mut rng,
            &rules,
            if round % 2 == 0 { usize::MAX } else { 100 },
        );
        let strategy = if round % 4 == 3 {
            *Strategy::ALL.choose(&mut rng).unwrap()
        } else {
            Strategy::Optimal
        };
        let approach = Approach::new(strategy, Allowed::candidates_if(round % 5 == 4));
        let (start, other) = (
            position(&live, &rules, &turns),
            Engine::new(Kernel::default(), 64 << 20, 1).without_books(),
        );
        let evaluation = other
            .evaluate(&start, approach, &Deadline::never(), || ())
            .unwrap();
        if strategy == Strategy::Optimal && !evaluation.total_is_least {
            // Only lists and bulls are beyond an evaluation's reach at this size.
            assert!(rules.words().is_some() || rules.feedback() != Feedback::Counts);
            continue;
        }
        assert_eq!(
            usize::from(follow(&live, &start, approach, &evaluation.tree)),
            evaluation.worst()
        );
        if strategy == Strategy::Optimal {
            let advice = live.advise(&start, approach, &Deadline::never()).unwrap();
            assert_eq!(
                (advice.wins, advice.total_guesses),
                (evaluation.wins, Some(evaluation.total_guesses() as u32))
            );
        }
    }
}
