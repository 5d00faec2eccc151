use super::*;

/// What a heuristic minimises, by its definition.
fn cost(rules: &Rules, strategy: Strategy, set: &[Code], guess: Code) -> f64 {
    let sizes = parts(rules, set, guess)
        .into_iter()
        .map(|part| part.len() as f64);
    match strategy {
        Strategy::Minimax => sizes.fold(0.0, f64::max),
        Strategy::Entropy => sizes.map(|size| size * size.log2()).sum(),
        Strategy::MostParts => -(sizes.len() as f64),
        Strategy::ExpectedSize => sizes.map(|size| size * size).sum(),
        _ => 0.0,
    }
}

#[test]
fn each_heuristic_picks_the_first_best_guess_with_candidates_first() {
    let (engine, mut rng) = (Engine::for_tests(), rng(3));
    for round in 0..600 {
        let rules = random_rules(&mut rng, 800);
        let (turns, set) = random_position(&mut rng, &rules, [10, 60, 400][round % 3]);
        let (strategy, candidates_only) = (Strategy::ALL[1 + round % 5], rng.random_bool(0.2));
        let is_last = rules.max_guesses() == Some(turns.len() as u8 + 1);
        let others = legal_guesses(&rules, &turns)
            .into_iter()
            .filter(|_| !candidates_only && !is_last);
        let rated: Vec<_> = set
            .iter()
            .copied()
            .chain(others)
            .map(|guess| (guess, cost(&rules, strategy, &set, guess)))
            .collect();
        let least = rated.iter().map(|&(_, cost)| cost).fold(f64::MAX, f64::min);
        let expected = rated
            .iter()
            .find(|&&(_, cost)| cost < least + 1e-7)
            .unwrap()
            .0;

        let advice = advise(&engine, &rules, &turns, approach(strategy, candidates_only));
        assert_eq!(
            (advice.guess, advice.complete),
            (expected, true),
            "{strategy} {rules:?} {turns:?}"
        );
    }
}

#[test]
fn minimax_plays_mastermind_as_knuth_did() {
    let evaluation = evaluate("mastermind", approach(Strategy::Minimax, false));
    assert_eq!(evaluation.tree.guess.indices(), [0, 0, 1, 1]);
    assert_eq!(evaluation.histogram, [1, 6, 62, 533, 694]);
}

#[test]
fn guesses_too_many_to_list_are_rated_all_the_same() {
    // No symbol is absent or untried, so none of the 279,936 guesses has a twin.
    let rules: Rules = r#"{"length":7,"symbols":"012345","repeats":true}"#.parse().unwrap();
    let (turns, set) = random_position(&mut rng(4), &rules, 40);
    let rate = |guess| cost(&rules, Strategy::ExpectedSize, &set, guess);
    let advice = advise(
        &Engine::for_tests(),
        &rules,
        &turns,
        approach(Strategy::ExpectedSize, false),
    );
    assert!(advice.complete);
    assert!(
        rules
            .shape()
            .guesses()
            .iter()
            .step_by(7)
            .all(|guess| rate(guess) >= rate(advice.guess))
    );
}
