//! Answers under an effort, which depend on nothing but the question.

use std::time::Duration;

use super::*;
use crate::{Error, Kernel};

/// Positions too large to prove with a small effort, one for each way of working.
fn positions(engine: &Engine) -> Vec<Position> {
    let positions = [
        ("five-digits", "01234=0A2B 56789=1A2B"),
        (r#"{"symbols":"0123456789a","max_guesses":6}"#, "0123=1A0B"),
        (
            r#"{"preset":"five-letters","hard_mode":"hints"}"#,
            "fuzzy=BBBBB llama=BBBBB",
        ),
        (r#"{"length":7}"#, "0123456=1A3B 1034789=2A2B"),
    ];
    let read = |(rules, turns): (&str, _)| {
        let rules = rules.parse().unwrap();
        position(engine, &rules, &read_turns(&rules, turns))
    };
    positions.map(read).into()
}

fn answers(engine: &Engine, at: &Position, deadline: impl Fn() -> Deadline) -> String {
    let (any, guess) = (Allowed::AnyGuess, at.first_candidate());
    let advise = |strategy| engine.advise(at, strategy, &deadline()).unwrap();
    let answers = (
        [Strategy::Optimal, Strategy::Entropy, Strategy::Casual].map(advise),
        engine.rank(at, any, 0..3, &deadline()).unwrap(),
        engine.rate(at, &[guess], any, &deadline()).unwrap(),
        engine.review(at, any, &deadline()).unwrap(),
        engine.evaluate(at, Strategy::Optimal, &deadline(), || ()),
    );
    format!("{answers:?}")
}

#[test]
fn one_effort_has_one_answer_whatever_the_kernel_threads_memory_and_history() {
    let kernels = Kernel::available();
    let warm = Engine::new(kernels[0], 2_000_000_000, 4);
    for at in positions(&warm) {
        answers(&warm, &at, || Deadline::after(Duration::from_millis(60)));
        let mut seen = Vec::new();
        for effort in [0, 15] {
            let cold = Engine::new(kernels[kernels.len() - 2], 512_000_000, 1);
            let [cold, warm] =
                [&cold, &warm].map(|it| answers(it, &at, || Deadline::after_effort(effort)));
            assert_eq!(cold, warm);
            assert!(cold.contains("proven: false"), "the effort is what ends it");
            seen.push(cold);
        }
        assert_ne!(seen[0], seen[1]);
    }
}

#[test]
fn keeping_free_proofs_changes_no_answer() {
    let (warm, rules, mut rng) = (Engine::for_tests(), Rules::default(), rng(9));
    let mut unproven = 0;
    for _ in 0..30 {
        let game = position(&warm, &rules, &random_position(&mut rng, &rules, 5).0);
        let review =
            |engine: &Engine, deadline| engine.review(&game, Allowed::AnyGuess, &deadline).unwrap();
        assert!(
            review(&warm, Deadline::steady())
                .iter()
                .all(|turn| turn.proven)
        );
        let [used, new] = [&warm, &Engine::for_tests()]
            .map(|it| review(it, Deadline::after_effort(4).with_free_proofs()));
        assert_eq!(format!("{used:?}"), format!("{new:?}"));
        unproven += used.iter().filter(|turn| !turn.proven).count();
    }
    assert!(unproven > 0, "the effort is what ends some searches");
}

#[test]
fn the_scalar_kernel_counts_the_same_work() {
    let kernels = Kernel::available();
    let [fast, slow] = [0, kernels.len() - 1].map(|at| Engine::new(kernels[at], 512_000_000, 1));
    let at = &positions(&fast)[1];
    let [fast, slow] =
        [fast, slow].map(|it| it.advise(at, Strategy::Optimal, &Deadline::after_effort(40)));
    assert_eq!(fast, slow);
    assert!(fast.is_ok_and(|advice| advice.wins.is_some() && !advice.proven));
}

#[test]
fn short_of_memory_or_patience_there_is_no_answer_rather_than_another() {
    let (small, effort) = (Engine::new(Kernel::default(), 64_000_000, 1), || {
        Deadline::after_effort(50)
    });
    let at = &positions(&small)[0];
    let advise = |engine: &Engine, deadline| engine.advise(at, Strategy::Optimal, &deadline);
    assert!(matches!(
        advise(&small, effort()),
        Err(Error::NeedsMemory { .. })
    ));
    assert!(advise(&small, Deadline::after(Duration::ZERO)).is_ok());

    let engine = Engine::new(Kernel::default(), 330_000_000, 1);
    assert_eq!(
        advise(&engine, effort().with_patience(Duration::ZERO)),
        Err(Error::TooSlow)
    );
    let taken = engine
        .resources()
        .room
        .for_set(90_000_000, &Deadline::never());
    assert_eq!(advise(&engine, effort()), Err(Error::NoRoom));
    drop(taken);
    assert!(advise(&engine, effort()).is_ok());
}

/// Lower is better: the secrets that are missed, and then the total. What is not known is the worst.
fn cost(advice: Advice) -> impl Ord + std::fmt::Debug {
    (
        std::cmp::Reverse(advice.wins),
        advice.total_guesses.unwrap_or(u32::MAX),
    )
}

#[test]
fn more_effort_is_never_worse() {
    let engine = Engine::default();
    for at in &positions(&engine)[..3] {
        let advise = |effort| engine.advise(at, Strategy::Optimal, &Deadline::after_effort(effort));
        let costs = [1, 5, 10, 20, 40, 80, 160].map(|effort| cost(advise(effort).unwrap()));
        assert!(
            costs.iter().rev().is_sorted() && costs[6] < costs[0],
            "{costs:?}"
        );
    }
}

#[test]
fn much_effort_improves_on_a_book() {
    let rules = r#"{"preset":"four-letters","max_guesses":4}"#.parse().unwrap();
    let (engine, start) = (Engine::for_tests(), Position::new(&rules));
    let approach = approach(Strategy::Optimal, true);
    let book = engine.recall(&start, approach).unwrap();
    let advise = |effort| engine.advise(&start, approach, &Deadline::after_effort(effort));
    assert_eq!(advise(250), Ok(book));
    assert!(cost(advise(1000).unwrap()) < cost(book));
}

#[test]
fn pruning_counts_as_work_even_where_a_cache_could_spare_it() {
    let (engine, rules) = (Engine::for_tests(), r#"{"length":7}"#.parse().unwrap());
    let turns = read_turns(&rules, "0123456=1A3B 1034789=2A2B");
    position(&engine, &rules, &turns);
    let little = || Deadline::after_effort(1).with_grace(Duration::ZERO);
    assert_eq!(
        engine.position(&rules, &turns, &little()).err(),
        Some(Error::OutOfTime)
    );
    assert_eq!(
        engine.puzzle(&rules, |bound| bound / 3, &little()).err(),
        Some(Error::OutOfTime)
    );
}
