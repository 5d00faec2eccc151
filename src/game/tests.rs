//! Random play under random rules, checking what must hold after every move.

use jiff::{SignedDuration, Timestamp, civil::date};
use oxherd_engine::{
    Allowed, Approach, Deadline, Engine, Kernel, Position, Strategy,
    rules::{Code, CodeSpace, Feedback, HardMode, Rules, Score, Turn, WordList},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Rng, seq::IndexedRandom};

use super::*;

const NOW: Timestamp = Timestamp::constant(1_800_000_000, 0);
const CLOCK: Clock = Clock {
    now: NOW,
    lifetime: SignedDuration::from_hours(1),
};

fn rng(seed: u64) -> Rng {
    Rng::seed_from_u64(seed)
}

/// Rules with every option drawn at random, and at most `most` legal guesses.
fn random_rules(rng: &mut Rng, most: u32) -> Rules {
    let draw = || {
        let symbols = &["1", "0", "2", "3", "4", "5", "6", "7", "8"][..rng.random_range(2..=9)];
        let rules = Rules::builder()
            .length(rng.random_range(1..=7))
            .symbols(symbols);
        let rules = rules
            .repeats(rng.random())
            .leading_zero(rng.random())
            .free_guesses(rng.random());
        let hard_mode = HardMode::ALL.choose(rng).filter(|_| rng.random_bool(0.3));
        rules
            .feedback(*Feedback::ALL.choose(rng).unwrap())
            .hard_mode(hard_mode.copied())
            .max_guesses(rng.random_bool(0.5).then(|| rng.random_range(1..=6)))
            .build()
    };
    let mut drawn = std::iter::repeat_with(draw).flatten();
    let rules = drawn.find(|rules| rules.guesses().count() <= most).unwrap();
    let [secrets, guesses] = [(); 2].map(|()| {
        let word = |_| rules.show(random_code(rng, rules.guesses())).to_string();
        Vec::from_iter((0..most / 10).map(word))
    });
    let list = WordList::new(None, &secrets, &guesses).ok();
    let listed = list
        .filter(|_| rng.random_bool(0.3))
        .map(|list| rules.to_builder().words(list));
    listed
        .and_then(|listed| listed.build().ok())
        .unwrap_or(rules)
}

/// Any guess that may follow these turns.
fn random_guess(rng: &mut Rng, rules: &Rules, log: &Log) -> Code {
    let mut guesses = std::iter::repeat_with(|| random_code(rng, rules.guesses()));
    guesses
        .find(|&guess| log.expect_allowed(rules, guess).is_ok())
        .unwrap()
}

fn read(bytes: &[u8]) -> Option<Record> {
    Record::from_bytes(bytes, &|_, _| None)
}

fn random_code(rng: &mut Rng, space: CodeSpace) -> Code {
    space.code_at(rng.random_range(0..space.count()))
}

/// Gives `test` an engine that defers nothing.
fn with_engine(test: impl FnOnce(TimedEngine)) {
    let (engine, never) = (
        Engine::new(Kernel::default(), 256 << 20, 2),
        Deadline::never(),
    );
    let search = |position: &Position, approach| engine.advise(position, approach, &never).ok();
    test(TimedEngine::new(
        &engine,
        ThinkTime::default(),
        Some(&never),
        &search,
    ));
}

/// Plays a random game to its end, and shows `check` each state with the secret, if there is one.
fn play(rng: &mut Rng, engine: TimedEngine, mut check: impl FnMut(&Game, Option<Code>)) {
    let rules = random_rules(rng, 700);
    let secret = random_code(rng, rules.secrets());
    let source = [
        Source::Random,
        Source::Friend,
        Source::Seed,
        Source::Daily(date(2026, 1, 31)),
    ][rng.random_range(0..4)];
    let keeper = [
        SecretKeeper::Server(Sealed::new(secret, rng.random()), source),
        SecretKeeper::Adversary,
        SecretKeeper::Caller,
    ][rng.random_range(0..3)];
    let approach = Approach::new(
        *Strategy::ALL.choose(rng).unwrap(),
        Allowed::candidates_if(rng.random()),
    )
    .shuffled(rng.random_bool(0.5).then(|| rng.random()));
    let metadata = serde_json::value::to_raw_value(&serde_json::json!({"room": 7})).ok();
    let setup = Setup {
        rules: rules.clone(),
        approach,
        think: ThinkTime::Millis(9),
        help: true,
        labels: Labels::new(
            Some("bot"),
            rng.random_bool(0.5).then_some(uuid::Uuid::max()),
            metadata.filter(|_| rng.random()),
        ),
        keeper,
    };
    let mut game = Game::new(setup, CLOCK, engine).unwrap();
    loop {
        check(&game, (keeper != SecretKeeper::Adversary).then_some(secret));
        let guess = game
            .next_guess()
            .filter(|_| rng.random())
            .unwrap_or(random_guess(rng, &rules, &game.log));
        match rng.random_range(0..20) {
            _ if game.status() != Status::Playing => return,
            0 => game.resign(NOW, engine).unwrap(),
            1..4 => _ = game.take_hint(engine).unwrap(),
            _ if game.server_guesses() => game
                .feedback(rules.turn(secret, guess), NOW, engine)
                .unwrap(),
            _ => game
                .guess(
                    guess,
                    rng.random_bool(0.2).then(|| "<b>名".into()),
                    NOW,
                    engine,
                )
                .unwrap(),
        }
    }
}

#[test]
fn the_secret_is_always_a_candidate_and_stays_shut_until_the_end() {
    with_engine(|engine| {
        let mut rng = rng(1);
        for _ in 0..300 {
            play(&mut rng, engine, |game, secret| {
                let candidates = game.log.position(&game.rules, engine).unwrap();
                assert_eq!(candidates.remaining(), game.log.remaining(&game.rules));
                assert!(secret.is_none_or(|secret| candidates.is_candidate(secret)));

                let Disclosure {
                    commitment,
                    secret: shown,
                    salt,
                } = game.disclosure();
                assert_eq!(commitment.is_some(), game.source().is_some());
                if game.status() == Status::Playing {
                    assert_eq!((shown, salt), (None, None));
                } else if !game.server_guesses() {
                    let fits = |turn: &Turn| turn.fits(shown.unwrap());
                    assert!(game.log.turns().iter().all(fits));
                    assert_eq!(salt.is_some(), commitment.is_some());
                }
            });
        }
    });
}

#[test]
fn undo_restores_the_position_exactly() {
    with_engine(|engine| {
        let (mut rng, mut undone) = (rng(2), 0);
        for _ in 0..200 {
            let mut before: Option<Game> = None;
            play(&mut rng, engine, |game, _| {
                let moved = |before: &Game| before.log.entries.len() < game.log.entries.len();
                if let Some(before) = before
                    .replace(game.clone())
                    .filter(moved)
                    .filter(|game| game.source().is_none())
                {
                    let mut game = game.clone();
                    game.undo(engine).unwrap();
                    let codes = |game: &Game| {
                        Vec::from_iter(game.log.position(&game.rules, engine).unwrap().candidates())
                    };
                    assert_eq!(codes(&game), codes(&before));
                    assert_eq!(
                        Record::Game(game).to_bytes(),
                        Record::Game(before).to_bytes()
                    );
                    undone += 1;
                }
            });
        }
        assert!(undone > 100);
    });
}

/// Whether any guesses at all beat the adversary within `left`.
fn can_be_won(position: &Position, left: u8, engine: &Engine) -> bool {
    let wins = |guess| {
        let score = engine.least_helpful_score(position, guess).unwrap();
        let next = engine.play(position, Turn { guess, score }).unwrap();
        next.is_solved()
            || next.remaining() < position.remaining() && can_be_won(&next, left - 1, engine)
    };
    let rules = position.rules();
    let is_allowed = |&guess: &Code| rules.check_hard_mode(position.turns(), guess).is_ok();
    left > 0 && rules.guesses().iter().filter(is_allowed).any(wins)
}

#[test]
fn against_the_adversary_every_chance_is_the_truth_or_unknown() {
    let (mut rng, mut certain) = (rng(31), [0; 2]);
    with_engine(|engine| {
        for round in 0..300 {
            let rules = random_rules(&mut rng, 40).to_builder();
            let rules = rules.max_guesses(rng.random_range(1..=4)).build().unwrap();
            let setup = Setup {
                rules: rules.clone(),
                approach: Approach::default().shuffled(round),
                think: ThinkTime::Effort(9),
                help: true,
                labels: Labels::default(),
                keeper: SecretKeeper::Adversary,
            };
            let mut game = Game::new(setup, CLOCK, engine).unwrap();
            let (follows_hints, mut winnable) = (round % 3 == 0, Vec::new());
            while game.status() == Status::Playing {
                let position = game.candidates(engine).unwrap();
                let truth = can_be_won(&position, position.guesses_left().unwrap(), engine.untimed);
                winnable.push(truth);
                game.take_hint(engine).unwrap();
                let hint = game.given_hint().unwrap();
                let wins = hint
                    .always_in_time
                    .map(|_| u32::from(truth) * position.remaining());
                assert_eq!((hint.wins, hint.total_guesses), (wins, None), "{game:?}");
                assert_ne!(hint.always_in_time, Some(!truth), "{game:?}");
                assert!(
                    wins.is_some() || position.guesses_left() > Some(2),
                    "{game:?}"
                );
                certain[usize::from(truth)] += usize::from(wins.is_some());
                let guess = if follows_hints {
                    hint.guess
                } else {
                    random_guess(&mut rng, &rules, &game.log)
                };
                game.guess(guess, None, NOW, engine).unwrap();
            }
            let is_won = game.status() == Status::Solved;
            winnable.push(is_won);

            let verdicts = game.review(engine).unwrap();
            for (verdict, truths) in verdicts.iter().zip(winnable.windows(2)) {
                for (chance, &truth) in [verdict.best_win_chance, verdict.win_chance]
                    .iter()
                    .zip(truths)
                {
                    let is_true = chance.map_or(!is_won, |chance| chance == f64::from(truth));
                    assert!(is_true, "{verdict:?} {game:?}");
                }
                let lost = verdict.guesses_lost.unwrap();
                assert!(
                    lost == 0.0 || lost >= 1.0 && !follows_hints,
                    "{verdict:?} {game:?}"
                );
                assert_eq!(verdict.luck, Some(0.0));
            }
            let lost: f64 = verdicts
                .iter()
                .flat_map(|verdict| verdict.guesses_lost)
                .sum();
            let taken = verdicts[0].best_expected_guesses.unwrap() + lost;
            assert!(!is_won || taken == verdicts.len() as f64, "{game:?}");
        }
    });
    assert!(certain.iter().all(|&hints| hints > 50), "{certain:?}");
}

fn person(name: &str, secret: Sealed) -> Player {
    Player::Person {
        token: Pass::of(name),
        secret,
        name: Some(name.into()),
    }
}

#[test]
fn a_review_charges_the_optimal_server_nothing_on_either_side_of_a_race() {
    let (mut rng, mut races) = (rng(30), [[0; 2]; 2]);
    with_engine(|engine| {
        for round in 0..1500 {
            let (rules, server) = (random_rules(&mut rng, 300), round % 2);
            let mut secret = || Sealed::new(random_code(&mut rng, rules.secrets()), [0; 16]);
            let mut duel = Duel::empty(rules.clone(), None, Labels::default(), CLOCK);
            duel.players[server] = Some(Player::Server {
                strategy: Strategy::Optimal,
                secret: secret(),
                shuffle: Some(round as u64),
            });
            duel.welcome_back(server, person("Ann", secret()), || NOW, engine)
                .unwrap();
            while let Phase::Playing { to_move } = duel.phase() {
                // Now and then a wild guess passes up a certain win, and the race is off for a turn.
                let position = duel.logs[to_move].position(&rules, engine).unwrap();
                let fitting = position
                    .candidates()
                    .next()
                    .filter(|_| rng.random_bool(0.8));
                let guess = fitting.unwrap_or(random_guess(&mut rng, &rules, &duel.logs[to_move]));
                duel.guess(to_move, guess, NOW, || NOW, engine).unwrap();
            }
            for (played, verdict) in duel.review(server, engine).unwrap().iter().enumerate() {
                // A large position that must miss secrets is solved for its wins, and has no total.
                let no_total = verdict.best.total_guesses.is_none().then_some(0.0);
                let losses = (
                    verdict.guesses_lost.or(no_total),
                    verdict.chance_lost.unwrap_or(0.0),
                );
                assert_eq!(losses, (Some(0.0), 0.0), "{duel:?}");
                assert_eq!(verdict.best.guess, verdict.turn.guess, "{duel:?}");
                let by_the_rules = rules.max_guesses().map(|most| most - played as u8);
                races[server][usize::from(by_the_rules.is_some())] +=
                    usize::from(verdict.guesses_left != by_the_rules);
            }
        }
    });
    assert!(
        races.as_flattened().iter().all(|&turns| turns > 5),
        "{races:?}"
    );
}

/// Every state of a room, and of one member's game in it.
fn room_records(rng: &mut Rng, engine: TimedEngine) -> Vec<Record> {
    let rules = random_rules(rng, 100);
    let secret = Sealed::new(random_code(rng, rules.secrets()), rng.random());
    let terms = Terms {
        rules: rules.clone(),
        max_players: 5,
        seconds: 60,
        host_starts: true,
        help: false,
    };
    let [token, invite] = ["token", "invite"].map(Pass::of);
    let (keeper, id) = (
        SecretKeeper::Server(secret, Source::Seed),
        uuid::Uuid::max(),
    );
    let labels = Labels::new(Some("bot"), Some(id), None);
    let mut room = Room::new(terms, keeper, Passes { token, invite }, labels, CLOCK);
    let mut game = room.join(id, Some("<b>名".into()), CLOCK).unwrap();
    let mut records = Vec::new();
    for step in 0..6 {
        records.extend([
            Record::Room(Box::new(room.clone())),
            Record::Game(game.clone()),
        ]);
        match step {
            0 => room.start(NOW).unwrap(),
            1 | 2 if game.status() == Status::Playing => {
                let guess = random_guess(rng, &rules, &game.log);
                game.guess(guess, None, NOW, engine).unwrap();
            }
            3 => room.finish(NOW).unwrap(),
            4 => {
                room.course.rematch = Some(Invitation {
                    room: id,
                    invite: "next".into(),
                })
            }
            _ => {}
        }
        room.stamp.version += 1;
        game = game.in_step_with(&room).unwrap();
    }
    records
}

/// Every state of some games, duels and rooms.
fn records(rng: &mut Rng, engine: TimedEngine) -> Vec<Record> {
    let mut records = Vec::new();
    for _ in 0..40 {
        play(rng, engine, |game, _| {
            records.push(Record::Game(game.clone()))
        });

        records.extend(room_records(rng, engine));

        let rules = random_rules(rng, 100);
        let [first, second] =
            [(); 2].map(|()| Sealed::new(random_code(rng, rules.secrets()), rng.random()));
        let opponents = [
            Opponent::Invited(Pass::of("invite")),
            Opponent::Present(Player::Server {
                strategy: Strategy::Entropy,
                secret: second,
                shuffle: rng.random_bool(0.8).then(|| rng.random()),
            }),
        ];
        let mut duel = Duel::new(
            rules.clone(),
            person("0", first),
            opponents.into_iter().nth(rng.random_range(0..2)).unwrap(),
            Some(30),
            Labels::default(),
            CLOCK,
        );
        loop {
            records.push(Record::Duel(Box::new(duel.clone())));
            match duel.phase() {
                Phase::Finished { .. } => break,
                _ if rng.random_bool(0.1) => duel.resign(0, NOW).unwrap(),
                Phase::Waiting => duel
                    .join(Pass::of("invite"), person("1", second), NOW)
                    .unwrap(),
                Phase::Playing { to_move } => duel
                    .guess(
                        to_move,
                        random_guess(rng, &rules, &duel.logs[to_move]),
                        NOW,
                        || NOW,
                        engine,
                    )
                    .unwrap(),
            }
            let timed_out = duel.caught_up(NOW + CLOCK.lifetime, &[]);
            records.extend(timed_out.map(|duel| Record::Duel(Box::new(duel))));
        }
    }
    records
}

#[test]
fn a_record_reads_back_as_it_was_written() {
    with_engine(|engine| {
        for record in records(&mut rng(3), engine) {
            let read = read(&record.to_bytes()).unwrap();
            assert_eq!(read.to_bytes(), record.to_bytes());
            assert_eq!(read.stamp(), record.stamp());
            let game = |game: &Game| {
                (
                    game.rules.clone(),
                    game.approach,
                    game.think,
                    game.keeper,
                    game.status(),
                    game.log.turns(),
                    game.given_hint(),
                    (game.help, game.finished_at, format!("{:?}", game.labels)),
                    Vec::from_iter(
                        game.log
                            .entries
                            .iter()
                            .map(|entry| (entry.at, entry.advised)),
                    ),
                )
            };
            assert_eq!(read.game().map(game), record.game().map(game));
            let duel = |duel: &Duel| {
                (
                    duel.phase(),
                    duel.timer,
                    duel.finished_at,
                    [0, 1].map(|side| duel.disclosure(side, Some(side))),
                )
            };
            assert_eq!(read.duel().map(duel), record.duel().map(duel));
            let in_room = |record: &Record| {
                format!(
                    "{:?}",
                    (
                        record
                            .room()
                            .map(|room| (&room.course, room.passes, room.disclosure())),
                        record.member()
                    )
                )
            };
            assert_eq!(in_room(&read), in_room(&record));
            if let Some((game, row)) = record.game().zip(record.to_row()) {
                let stored = Standing::from_row(&row, &game.rules, game.course().unwrap());
                assert_eq!(format!("{stored:?}"), format!("{:?}", game.standing()));
            }
        }
    });
}

#[test]
fn any_flipped_bit_is_noticed() {
    with_engine(|engine| {
        for record in records(&mut rng(5), engine).iter().step_by(10) {
            let bytes = record.to_bytes();
            for bit in 0..bytes.len() * 8 {
                let mut bytes = bytes.clone();
                bytes[bit / 8] ^= 1 << (bit % 8);
                assert!(read(&bytes).is_none(), "bit {bit}");
            }
        }
    });
}

/// Format 1 has no checksum, so reading may not rely on one. `OXHERD_FUZZ_ROUNDS` makes this a
/// longer fuzz.
#[test]
fn damaged_bytes_with_a_good_checksum_are_refused_or_can_be_played_on() {
    let rounds =
        std::env::var("OXHERD_FUZZ_ROUNDS").map_or(20_000, |rounds| rounds.parse().unwrap());
    with_engine(|engine| {
        let (mut rng, mut refused) = (rng(4), 0);
        let originals: Vec<_> = records(&mut rng, engine)
            .iter()
            .map(Record::to_bytes)
            .collect();
        let engine = TimedEngine::new(engine.untimed, ThinkTime::default(), None, &|_, _| None);
        for _ in 0..rounds {
            let original = originals.choose(&mut rng).unwrap();
            let mut bytes = stored::without_checksum(original).unwrap().to_vec();
            for _ in 0..rng.random_range(1..4) {
                let at = rng.random_range(0..bytes.len());
                match rng.random_range(0..4) {
                    0 => _ = bytes.remove(at),
                    1 => bytes.insert(at, rng.random()),
                    _ => bytes[at] ^= 1 << rng.random_range(0..8),
                }
            }
            // A move may be refused, but must leave a record that can be stored and read again.
            let record = match read(&stored::with_checksum(bytes.clone())) {
                Some(Record::Game(mut game)) => {
                    let guess = game.next_guess().unwrap_or(game.rules.guesses().code_at(0));
                    let _ = (
                        game.disclosure(),
                        game.guess(guess, None, NOW, engine),
                        game.correct(1, Score::new(0, 0), NOW, engine),
                        game.undo(engine),
                    );
                    Record::Game(game)
                }
                Some(Record::Duel(mut duel)) => {
                    let guess = duel.rules.guesses().code_at(0);
                    let _ = (
                        duel.disclosure(1, None),
                        duel.guess(0, guess, NOW, || NOW, engine),
                    );
                    Record::Duel(duel)
                }
                Some(other) => other,
                None => {
                    refused += 1;
                    continue;
                }
            };
            assert!(
                read(&record.touched(CLOCK).to_bytes()).is_some(),
                "{bytes:?}"
            );
        }
        assert!((rounds / 10..rounds).contains(&refused));
    });
}

/// A million games in memory have several million turns.
#[test]
fn a_turn_stays_small() {
    assert!(size_of::<turn_log::Entry>() <= 40);
}
