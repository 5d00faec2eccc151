use super::*;
use crate::Puzzle;

fn puzzle(engine: &Engine, rules: &Rules, rng: &mut Rng) -> Puzzle {
    engine
        .puzzle(
            rules,
            |bound| rng.random_range(0..bound),
            &Deadline::default(),
        )
        .unwrap()
}

#[test]
fn a_puzzle_has_one_solution_and_no_clue_to_spare() {
    let (engine, mut rng) = (Engine::for_tests(), rng(8));
    for _ in 0..1000 {
        let rules = random_rules(&mut rng, 1300);
        let Puzzle { clues, solution } = puzzle(&engine, &rules, &mut rng);
        let solutions = |clues: &[Turn]| {
            let fits = |&code: &Code| {
                clues
                    .iter()
                    .all(|clue| rules.score(code, clue.guess) == clue.score)
            };
            Vec::from_iter(rules.shape().secrets().iter().filter(fits).take(2))
        };
        assert_eq!(solutions(&clues), [solution], "{rules:?}");
        for index in 0..clues.len() {
            assert_ne!(clues[index].guess, solution);
            assert_eq!(
                solutions(&[&clues[..index], &clues[index + 1..]].concat()).len(),
                2
            );
        }
    }
}

#[test]
fn a_three_digit_lock_has_about_five_clues_and_few_are_blank() {
    let (engine, rules, mut rng) = (Engine::for_tests(), "numeron".parse().unwrap(), rng(9));
    for _ in 0..100 {
        let clues = puzzle(&engine, &rules, &mut rng).clues;
        assert!((4..=6).contains(&clues.len()), "{clues:?}");
        assert!(
            clues
                .iter()
                .filter(|clue| clue.score == Score::new(0, 0))
                .count()
                <= 1,
            "{clues:?}"
        );
    }
}
