use std::collections::HashSet;

use super::*;
use crate::symmetry::Renaming;

/// The guesses of a whole game.
fn play(engine: &Engine, rules: &Rules, approach: Approach, secret: Code) -> Vec<Code> {
    let mut position = Position::new(rules);
    while !position.is_solved() {
        let guess = engine
            .advise(&position, approach, &Deadline::never())
            .unwrap()
            .guess;
        assert_eq!(rules.check_hard_mode(position.turns(), guess), Ok(()));
        position = engine.play(&position, rules.turn(secret, guess)).unwrap();
    }
    position.turns().iter().map(|turn| turn.guess).collect()
}

#[test]
fn the_forgetful_players_have_their_strengths() {
    for (strategy, averages) in [
        (Strategy::Casual, 6.5..7.5),
        (Strategy::Beginner, 9.0..11.0),
    ] {
        let average = evaluate("bulls-and-cows", strategy.into()).average();
        assert!(averages.contains(&average), "{strategy}: {average}");
    }
}

#[test]
fn the_forgetful_players_finish_under_any_rules_and_never_repeat_a_guess() {
    let (engine, mut rng) = (Engine::for_tests(), rng(20));
    let long = ["1", "2", "4"].map(|length| {
        format!(r#"{{"length":{length},"symbols":"0123456789abcdefghijklmnopqrstuvwxyz"}}"#)
    });
    let small = Vec::from_iter((0..300).map(|_| random_rules(&mut rng, 5000)));
    for rules in small
        .into_iter()
        .chain(long.map(|rules| rules.parse().unwrap()))
    {
        for strategy in [Strategy::Casual, Strategy::Beginner] {
            let secret = random_code(&mut rng, &rules.secrets());
            let guesses = play(
                &engine,
                &rules,
                Approach::from(strategy).shuffled(rng.random::<u64>()),
                secret,
            );
            assert_eq!(
                HashSet::<&Code>::from_iter(&guesses).len(),
                guesses.len(),
                "{rules:?}"
            );
            assert!(guesses.len() < 60, "{rules:?}");
        }
    }
}

#[test]
fn a_shuffle_is_the_usual_game_against_a_renamed_secret() {
    let (engine, mut rng) = (Engine::for_tests(), rng(21));
    for round in 0..400 {
        let (rules, seed) = (random_rules(&mut rng, 1300), rng.random::<u64>());
        if rules.words().is_some() {
            continue;
        }
        let (approach, renaming) = (
            Approach::from(Strategy::ALL[round % 6]),
            Renaming::shuffle(rules.shape(), seed),
        );
        let secret = random_code(&mut rng, &rules.secrets());
        assert!(rules.secrets().contains(renaming.apply(secret)));
        let shuffled = play(&engine, &rules, approach.shuffled(seed), secret);
        let usual = play(&engine, &rules, approach, renaming.apply(secret));
        assert!(
            shuffled
                .into_iter()
                .map(|guess| renaming.apply(guess))
                .eq(usual),
            "{rules:?} {approach:?}"
        );
    }
}

#[test]
fn under_a_shuffle_the_hardest_secret_is_like_any_other() {
    let (engine, rules) = (Engine::for_tests(), Rules::default());
    let secret = rules.parse_secret("8690").unwrap();
    let length =
        |seed: Option<u64>| play(&engine, &rules, Approach::default().shuffled(seed), secret).len();
    assert_eq!(length(None), 7);
    // The average over all secrets is 5.213, and the standard error of 2,000 games is 0.02.
    let average = (0..2000).map(Some).map(length).sum::<usize>() as f64 / 2000.0;
    assert!((5.15..5.28).contains(&average), "{average}");
}

#[test]
fn a_seed_gives_the_same_shuffle_in_every_release() {
    let rules = Rules::default();
    let renamed =
        |seed| Renaming::shuffle(rules.shape(), seed).apply(rules.parse_guess("0123").unwrap());
    assert_eq!(
        [0, u64::MAX].map(|seed| rules.show(renamed(seed)).to_string()),
        ["6035", "1548"]
    );
}
