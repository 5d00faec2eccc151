//! What is particular to marks, lists and hard mode. The other tests draw those at random too.

use std::collections::HashSet;

use super::{definition::Case, *};
use crate::rules::Preset;

fn with_marks(secrets: &[&str], guesses: &[&str], hard_mode: Option<HardMode>) -> Rules {
    let words = WordList::new(None, secrets, guesses).unwrap();
    let rules = Rules::builder().words(words).feedback(Feedback::Marks);
    rules.hard_mode(hard_mode).build().unwrap()
}

#[test]
fn hard_mode_takes_away_the_guess_that_tells_rhymes_apart() {
    let rhymes = ["fight", "light", "might", "night", "sight", "tight"];
    // One engine, because the three games reach the same set by the same turn.
    let engine = Engine::for_tests();
    for (hard_mode, total) in [
        (None, 10),
        (Some(HardMode::Hints), 15),
        (Some(HardMode::Strict), 15),
    ] {
        let rules = with_marks(&rhymes, &["flams"], hard_mode);
        let code = |word| rules.parse_guess(word).unwrap();
        let turns = [rules.turn(code("night"), code("tight"))];
        let advice = advise(&engine, &rules, &turns, Approach::default());
        assert_eq!((advice.total_guesses, advice.proven), (Some(total), true));

        // A game that was played elsewhere may break the rule, but that is never the best guess.
        let turns = [turns[0], rules.turn(code("night"), code("flams"))];
        let game = position(&engine, &rules, &turns);
        let verdict = engine
            .review(&game, Allowed::AnyGuess, &Deadline::never())
            .unwrap()[1];
        assert_eq!(verdict.expected_guesses, Some(2.0));
        assert_eq!(verdict.best.guess == code("flams"), hard_mode.is_none());
    }
}

#[test]
fn under_strict_a_letter_that_no_secret_has_still_decides_what_may_follow() {
    // Each of a to d with one place changed to another of them, and five words that only `efghx` tells apart.
    let mut secrets = Vec::from_iter(('e'..='i').map(|letter| letter.to_string().repeat(5)));
    for (most, one) in ('a'..='d').flat_map(|most| ('a'..='d').map(move |one| (most, one))) {
        let word = |place| String::from_iter((0..5).map(|at| if at == place { one } else { most }));
        secrets.extend((0..5).filter(|_| most != one).map(word));
    }
    let secrets = Vec::from_iter(secrets.iter().map(String::as_str));
    // The x of `abcdx` would bar `efghx`.
    let rules = with_marks(
        &secrets,
        &["abcdx", "abcdz", "efghx"],
        Some(HardMode::Strict),
    );
    let advice = advise(&Engine::for_tests(), &rules, &[], Approach::default());
    assert_eq!(rules.show(advice.guess).to_string(), "abcdz");
    assert_eq!((advice.total_guesses, advice.proven), (Some(171), true));
}

#[test]
fn random_cases_have_every_kind_of_game_and_hard_mode_often_costs_guesses() {
    let (engine, mut rng) = (Engine::for_tests(), rng(1));
    let (mut kinds, mut dearer) = (HashSet::new(), 0);
    for _ in 0..1000 {
        let case = Case::draw(&engine, &mut rng);
        let (rules, turns) = (case.position.rules(), case.position.turns());
        kinds.insert((
            rules.feedback(),
            rules.hard_mode(),
            rules.words().is_some(),
            rules.repeats(),
        ));
        let easy = rules.to_builder().hard_mode(None).build().unwrap();
        let [easy, own] = [&easy, rules]
            .map(|rules| advise(&engine, rules, turns, Approach::default()).total_guesses);
        assert!(easy <= own);
        dearer += usize::from(easy < own);
    }
    assert_eq!(kinds.len(), 7 * 2 * 2);
    assert!(dearer > 20, "{dearer}");
}

#[test]
fn a_shuffle_chooses_among_equally_good_words() {
    let (engine, mut rng, mut varied) = (Engine::for_tests(), rng(22), 0);
    for _ in 0..600 {
        let mut case = Case::draw(&engine, &mut rng);
        let position = case.with_some_limit(&mut rng);
        let (left, approach) = (
            position.guesses_left(),
            Approach::new(Strategy::Optimal, case.allowed),
        );
        let advise = |seed| {
            engine
                .advise(&position, approach.shuffled(seed), &Deadline::never())
                .unwrap()
        };
        let (usual, shuffled) = (advise(None), advise(Some(rng.random())));
        let best = case.definition.best(&case.set, left);
        assert_eq!(
            case.definition.after(&case.set, shuffled.guess, left),
            best,
            "{position:?}"
        );
        if position.rules().words().is_some() {
            assert_eq!(
                Advice {
                    guess: usual.guess,
                    ..shuffled
                },
                usual
            );
            assert_eq!(advise(None), usual);
            varied += usize::from(case.set.len() > 2 && shuffled.guess != usual.guess);
        }
    }
    assert!(varied > 10, "{varied}");
}

#[test]
fn five_letters_starts_from_the_book_and_finds_every_secret_in_time() {
    let engine = Engine::for_tests();
    for hard_mode in [None, Some(HardMode::Hints)] {
        let rules = Preset::FiveLetters
            .rules()
            .to_builder()
            .hard_mode(hard_mode);
        let start = Position::new(&rules.build().unwrap());
        let advice = engine.recall(&start, Strategy::Optimal).unwrap();
        let played = engine
            .evaluate(&start, Strategy::Optimal, &Deadline::never(), || ())
            .unwrap();
        assert_eq!([advice.wins, played.wins], [Some(start.remaining()); 2]);
        assert_eq!(Some(played.total_guesses() as u32), advice.total_guesses);
        assert!(played.proven);
    }
}

#[test]
fn wide_marks_are_proven_only_where_a_table_holds_them() {
    let engine = Engine::for_tests();
    let rules = Rules::builder()
        .length(6)
        .symbols(&["a", "b", "c"])
        .repeats(true);
    let rules = rules.feedback(Feedback::Marks).build().unwrap();
    let start = Position::new(&rules);
    let proof = engine.prove(&start, Allowed::AnyGuess, &Deadline::never(), || ());
    assert_eq!(proof.err(), Some(crate::Error::TooLargeToProve));

    let evaluation = engine
        .evaluate(&start, Strategy::Optimal, &Deadline::never(), || ())
        .unwrap();
    let greedy = engine
        .evaluate(&start, Strategy::Entropy, &Deadline::never(), || ())
        .unwrap();
    assert!(!evaluation.proven && evaluation.total_guesses() <= greedy.total_guesses());
    let value = engine
        .value(
            &start,
            evaluation.tree.guess,
            Allowed::AnyGuess,
            &Deadline::never(),
        )
        .unwrap();
    assert!(value.proven && value.total_guesses <= Some(evaluation.total_guesses() as u32));
}
