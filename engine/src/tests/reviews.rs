use super::*;
use crate::{Conditions, Verdict};

fn review(engine: &Engine, rules: &Rules, turns: &[Turn], deadline: &Deadline) -> Vec<Verdict> {
    engine
        .review(&position(engine, rules, turns), Allowed::AnyGuess, deadline)
        .unwrap()
}

#[test]
fn the_guesses_taken_are_the_expectation_plus_losses_less_luck() {
    let (engine, mut rng) = (Engine::for_tests(), rng(10));
    for _ in 0..150 {
        let rules = random_rules(&mut rng, 300);
        let (mut turns, fitting) = random_position(&mut rng, &rules, 1);
        turns.push(Turn {
            guess: fitting[0],
            score: rules.shape().win(),
        });

        let verdicts = review(&engine, &rules, &turns, &Deadline::never());
        let first =
            f64::from(verdicts[0].best.total_guesses.unwrap()) / f64::from(rules.secret_count());
        let swings = verdicts
            .iter()
            .map(|verdict| verdict.guesses_lost.unwrap() - verdict.luck.unwrap());
        assert!(
            (first + swings.sum::<f64>() - turns.len() as f64).abs() < 1e-9,
            "{rules:?} {turns:?}"
        );
        assert!(verdicts.iter().all(|verdict| verdict.proven));
        let none_gains = verdicts
            .iter()
            .all(|verdict| verdict.guesses_lost >= Some(0.0));
        assert!(
            none_gains || rules.max_guesses().is_some() || rules.hard_mode().is_some(),
            "{rules:?} {turns:?}"
        );
    }
}

#[test]
fn optimal_play_loses_nothing() {
    let (engine, mut rng) = (Engine::for_tests(), rng(11));
    for _ in 0..100 {
        let rules = random_rules(&mut rng, 300);
        let (secret, mut turns) = (
            random_code(&mut rng, &rules.shape().secrets()),
            Vec::<Turn>::new(),
        );
        while turns.last().is_none_or(|turn| turn.guess != secret) {
            let guess = advise(&engine, &rules, &turns, Approach::default()).guess;
            turns.push(Turn {
                guess,
                score: rules.score(secret, guess),
            });
        }
        // Another engine, so that the review cannot lean on what the game left in the caches.
        let reviewer = Engine::new(Default::default(), 1 << 20, 1);
        let verdicts = review(&reviewer, &rules, &turns, &Deadline::never());
        assert!(
            verdicts
                .iter()
                .all(|verdict| verdict.guesses_lost == Some(0.0)),
            "{rules:?} {turns:?}"
        );
    }
}

#[test]
fn in_a_race_any_candidate_is_as_good_a_last_guess_and_the_figures_still_add_up() {
    let (engine, mut rng) = (Engine::for_tests(), rng(13));
    for _ in 0..150 {
        let rules = random_rules(&mut rng, 300);
        let (mut turns, fitting) = random_position(&mut rng, &rules, 30);
        let secret = fitting[rng.random_range(0..fitting.len())];
        turns.push(rules.turn(secret, secret));
        let mut conditions = Conditions::from(Allowed::AnyGuess);
        conditions.guesses_left = vec![None; turns.len() - 1];
        conditions.guesses_left.push(Some(1));

        let game = position(&engine, &rules, &turns);
        let verdicts = engine
            .review(&game, conditions, &Deadline::never())
            .unwrap();
        let last = verdicts[turns.len() - 1];
        assert_eq!(
            (last.guesses_lost, last.chance_lost, last.win_chance),
            (Some(0.0), Some(0.0), Some(1.0 / fitting.len() as f64)),
            "{game:?}"
        );
        let swings = verdicts
            .iter()
            .map(|verdict| verdict.guesses_lost.unwrap() - verdict.luck.unwrap());
        let taken = verdicts[0].best_expected_guesses.unwrap() + swings.sum::<f64>();
        assert!((taken - turns.len() as f64).abs() < 1e-9, "{game:?}");
    }
}

#[test]
fn out_of_time_a_review_still_counts_the_candidates_of_every_turn() {
    let rules: Rules = r#"{"length":5}"#.parse().unwrap();
    let turns = random_position(&mut rng(12), &rules, 20_000).0.repeat(300);
    let deadline = Deadline::after(std::time::Duration::ZERO);
    let verdicts = review(&Engine::for_tests(), &rules, &turns, &deadline);
    assert_eq!(
        (verdicts.len(), verdicts[0].remaining_before),
        (turns.len(), 30_240)
    );
    assert!(verdicts.iter().all(|verdict| !verdict.proven));
}
