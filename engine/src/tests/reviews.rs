use super::*;
use crate::Verdict;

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
            none_gains || rules.max_guesses().is_some(),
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
            random_code(&mut rng, rules.shape().secrets()),
            Vec::<Turn>::new(),
        );
        while turns.last().is_none_or(|turn| turn.guess != secret) {
            let guess = advise(&engine, &rules, &turns, Approach::default()).guess;
            turns.push(Turn {
                guess,
                score: Score::of(secret, guess),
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
