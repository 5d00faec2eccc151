use super::*;
use crate::{
    Error, Suspect,
    position::{Candidates, score_members},
};

#[test]
fn pruning_keeps_exactly_the_codes_that_fit() {
    let (engine, mut rng) = (Engine::for_tests(), rng(5));
    let large = [
        r#"{"length":6,"leading_zero":false}"#,
        r#"{"length":6,"symbols":"0123456","repeats":true}"#,
    ];
    let small = Vec::from_iter((0..300).map(|_| random_rules(&mut rng, 3000)));
    let large = Feedback::ALL.iter().flat_map(|&feedback| {
        large.map(|rules| {
            rules
                .parse::<Rules>()
                .unwrap()
                .to_builder()
                .feedback(feedback)
                .build()
                .unwrap()
        })
    });
    for rules in small.into_iter().chain(large) {
        let (turns, fitting) =
            random_position(&mut rng, &rules, 1 + rules.secret_count() as usize / 40);
        let set = engine
            .pruner()
            .candidates(rules.shape(), &turns, &Deadline::default())
            .unwrap();
        assert_eq!(set.count() as usize, fitting.len());
        let offset = rng.random_range(0..=fitting.len());
        assert_eq!(
            Vec::from_iter(set.codes_from(offset as u64)),
            fitting[offset..],
            "{rules:?}"
        );
        assert_eq!(set.sample(u32::MAX, &mut rng), fitting);

        let at = position(&engine, &rules, &turns);
        for at in [&at, &Position::new(&rules)] {
            let mut counts = vec![vec![0; rules.symbols().len()]; rules.length()];
            for code in at.candidates() {
                (0..rules.length()).for_each(|it| counts[it][usize::from(code.indices()[it])] += 1);
            }
            assert_eq!(at.possible(), counts, "{rules:?}");
        }

        let guess = random_code(&mut rng, &rules.shape().guesses());
        let against = turns.iter().position(|turn| !turn.fits(guess));
        assert_eq!(
            at.ruled_out_by(guess).map(|it| (it.turn, it.score)),
            against.map(|it| (it + 1, rules.score(guess, turns[it].guess)))
        );
        let sizes = parts(&rules, &fitting, guess)
            .into_iter()
            .map(|part| (rules.score(part[0], guess), part.len() as u32));
        assert_eq!(engine.pruner().split(&set, guess), Vec::from_iter(sizes));
        assert_eq!(set.contains(guess), fitting.contains(&guess));
    }
}

#[test]
fn scoring_by_prefix_scores_every_code_as_the_definition_does() {
    let mut rng = rng(6);
    for _ in 0..300 {
        let rules = random_rules(&mut rng, 3000);
        let shape = rules.shape();
        let guess = random_code(&mut rng, &shape.guesses());
        let mut scores = Vec::new();
        score_members(
            &Candidates::all(&shape.secrets()),
            guess,
            None,
            |rank, score| scores.push((rank, score)),
        );
        let expected = (0..).zip(shape.secrets().iter().map(|code| rules.score(code, guess)));
        assert_eq!(scores, Vec::from_iter(expected), "{shape:?}");
    }
}

#[test]
fn the_suspects_are_the_turns_that_another_score_would_mend() {
    let (engine, mut rng) = (Engine::for_tests(), rng(7));
    let mut contradictions = 0;
    while contradictions < 60 {
        let rules = random_rules(&mut rng, 1500);
        let (mut turns, _) = random_position(&mut rng, &rules, 2);
        for turn in turns.iter_mut().step_by(3) {
            turn.score = rules.score(random_code(&mut rng, &rules.shape().secrets()), turn.guess);
        }
        if engine.position(&rules, &turns, &Deadline::never()).err() != Some(Error::Inconsistent) {
            continue;
        }
        contradictions += 1;
        let expected = turns
            .iter()
            .enumerate()
            .filter_map(|(index, &Turn { guess, .. })| {
                let others = [&turns[..index], &turns[index + 1..]].concat();
                let fitting = rules
                    .shape()
                    .secrets()
                    .iter()
                    .filter(|&code| others.iter().all(|turn| turn.fits(code)));
                let parts = parts(&rules, &Vec::from_iter(fitting), guess);
                let mends = Vec::from_iter(
                    parts
                        .iter()
                        .map(|part| (rules.score(part[0], guess), part.len() as u32)),
                );
                (!mends.is_empty()).then_some(Suspect {
                    turn: index + 1,
                    guess,
                    mends,
                })
            });
        let found = engine
            .suspects(&rules, &turns, &Deadline::default())
            .unwrap();
        assert_eq!(found, Vec::from_iter(expected), "{rules:?} {turns:?}");
    }
}

#[test]
fn no_position_can_be_made_that_is_not_valid() {
    let (engine, rules) = (Engine::for_tests(), Rules::default());
    let turn = |guess, bulls, cows| Turn {
        guess: Code::from_indices(guess),
        score: Score::new(bulls, cows),
    };
    let (win, miss) = (turn(&[0, 1, 2, 3], 4, 0), turn(&[4, 5, 6, 7], 0, 0));
    for (turns, error) in [
        ([miss, turn(&[0, 1, 2], 0, 0)], Error::IllegalGuess),
        ([miss, turn(&[0, 0, 1, 2], 0, 0)], Error::IllegalGuess),
        ([miss, turn(&[0, 1, 2, 35], 0, 0)], Error::IllegalGuess),
        ([miss, turn(&[0, 1, 2, 3], 3, 1)], Error::Inconsistent),
        ([miss, turn(&[0, 1, 2, 3], 255, 255)], Error::Inconsistent),
        ([miss, turn(&[4, 5, 6, 7], 0, 1)], Error::Inconsistent),
        (
            [
                miss,
                Turn {
                    score: Score::from_bulls(0),
                    ..win
                },
            ],
            Error::Inconsistent,
        ),
        ([win, miss], Error::AlreadySolved),
    ] {
        let at_once = engine.position(&rules, &turns, &Deadline::never());
        let one_by_one = engine.play(&position(&engine, &rules, &turns[..1]), turns[1]);
        assert_eq!(
            [at_once.err(), one_by_one.err()],
            [Some(error); 2],
            "{turns:?}"
        );
    }
}

#[test]
fn a_longer_history_must_hold_the_positions_own_turns_and_fit() {
    let rules = Rules::default();
    let code = |text| rules.parse_guess(text).unwrap();
    let turn = |guess| rules.turn(code("4567"), code(guess));
    let [own, idle, win] = ["0123", "3210", "4567"].map(turn);
    let position = Engine::for_tests()
        .play(&Position::new(&rules), own)
        .unwrap();
    let remaining = |turns: &[Turn]| position.with_turns(turns).map(|p| p.remaining());

    assert_eq!(remaining(&[own, idle, own]), Ok(360));
    assert_eq!(remaining(&[idle]), Err(Error::Inconsistent));
    let clashing = rules.turn(code("0123"), code("0132"));
    assert_eq!(remaining(&[own, clashing]), Err(Error::Inconsistent));
    assert_eq!(remaining(&[win, own]), Err(Error::AlreadySolved));
}
