//! Strategies from their paths, and what they lose.

use super::*;

#[test]
fn a_strategys_mistakes_add_up_to_its_distance_from_the_best() {
    let (engine, mut rng, never) = (Engine::for_tests(), rng(12), Deadline::never());
    let mut mistakes = 0;
    for _ in 0..60 {
        let rules = random_rules(&mut rng, 200);
        let start = position(&engine, &rules, &random_position(&mut rng, &rules, 40).0);
        let own = engine
            .evaluate(&start, Strategy::Beginner, &never, || ())
            .unwrap();
        let read = Evaluation::of_paths(&start, &own.paths()).unwrap();
        assert_eq!((&read.histogram, read.wins), (&own.histogram, own.wins));

        let grade = engine.grade(&start, &read.tree, &never, || ()).unwrap();
        let best = engine
            .prove(&start, Allowed::AnyGuess, &never, || ())
            .unwrap();
        let total_lost: Option<i64> = grade.mistakes.iter().map(|it| it.total_lost).sum();
        let wins_lost: u32 = grade.mistakes.iter().map(|it| it.wins_lost).sum();
        assert_eq!(
            own.wins.map(|wins| wins + wins_lost),
            best.wins,
            "{rules:?}"
        );
        assert_eq!(
            (total_lost, grade.best.proven),
            (
                Some(own.total_guesses() as i64 - best.total_guesses() as i64),
                true
            ),
            "{rules:?}"
        );
        mistakes += grade.mistakes.len();
    }
    assert!(mistakes > 60, "{mistakes}");
}
