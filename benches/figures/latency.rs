//! One caller at a time, over HTTP, on a fresh server with the default settings.

use std::{ops::RangeInclusive, time::Duration};

use oxherd::rules::{Code, Preset, Rules, Score};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Rng, seq::IndexedRandom};
use serde_json::{Value, json};

use crate::{peak_memory, server::Server, spread, timed};

fn turn(rules: &Rules, guess: Code, score: Score) -> Value {
    json!({"guess": rules.show(guess).to_string(), "score": score.to_string()})
}

/// `count` random guesses, none of which wins, at a random secret.
fn random_turns(rng: &mut Rng, rules: &Rules, count: usize) -> Vec<Value> {
    let space = rules.secrets();
    let mut codes = std::iter::repeat_with(|| space.code_at(rng.random_range(0..space.count())));
    let secret = codes.next().unwrap();
    let guesses = codes.filter(|&guess| guess != secret).take(count);
    guesses
        .map(|guess| turn(rules, guess, Score::of(secret, guess)))
        .collect()
}

pub(crate) fn start() {
    let folder = tempfile::tempdir().unwrap();
    let start = |run: usize| {
        let builder = Server::builder().flag("--store", folder.path().join(format!("{run}.db")));
        timed(|| {
            let server = builder.start();
            server.get("/readyz").ok();
            server
        })
    };
    println!(
        "from start to ready, with a new SQLite file: {}",
        spread((0..11).map(|run| start(run).1).collect())
    );
    let server = Server::start();
    let hats = (0..101).map(|_| timed(|| server.get("/hat?n=499&k=29999").ok()).1);
    println!("/hat?n=499&k=29999: {}", spread(hats.collect()));
}

/// Posts `count` positions to a new server, with each number of random `guesses` in turn.
fn ask(path: &str, rules: &Value, guesses: RangeInclusive<usize>, count: usize) {
    let (server, mut rng) = (Server::start(), Rng::seed_from_u64(1));
    let ask = |guesses| {
        let turns = random_turns(&mut rng, &Rules::from_json(rules).unwrap(), guesses);
        let (answer, time) = timed(|| {
            server
                .post(path, json!({"rules": rules, "turns": turns}))
                .ok()
        });
        (
            usize::from(answer.get("advice").unwrap_or(&answer)["proven"] == true),
            time,
        )
    };
    let (proven, times): (Vec<_>, Vec<_>) = guesses.clone().cycle().take(count).map(ask).unzip();
    let proven: usize = proven.iter().sum();
    println!(
        "{rules}, after {guesses:?} guesses: {proven} of {count} proven; {}",
        spread(times)
    );
}

pub(crate) fn positions() {
    for preset in [Preset::BullsAndCows, Preset::Mastermind] {
        ask("/solve", &json!(preset.name()), 1..=4, 2000);
    }
}

pub(crate) fn limited_positions() {
    for limit in 5..=7 {
        ask("/solve", &json!({"max_guesses": limit}), 1..=4, 2000);
    }
}

pub(crate) fn rankings() {
    for (guesses, count) in [(2..=4, 600), (2..=2, 200)] {
        ask(
            "/analyze",
            &json!(Preset::BullsAndCows.name()),
            guesses,
            count,
        );
    }
}

pub(crate) fn reviews() {
    let (rules, mut rng) = (Rules::default(), Rng::seed_from_u64(2));
    let game = || {
        let (mut set, mut turns) = (Vec::from_iter(rules.secrets().iter()), Vec::new());
        let secret = *set.choose(&mut rng).unwrap();
        while let Some(&guess) = set.choose(&mut rng) {
            let score = Score::of(secret, guess);
            turns.push(turn(&rules, guess, score));
            set.retain(|&code| code != guess && Score::of(code, guess) == score);
        }
        turns
    };
    let review = |turns: Vec<Value>| {
        let server = Server::start();
        let (answer, time) = timed(|| server.post("/review", json!({"turns": turns})).ok());
        (
            usize::from(
                answer["turns"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .all(|turn| turn["proven"] == true),
            ),
            time,
        )
    };
    let games = std::iter::repeat_with(game).filter(|turns| turns.len() == 7);
    let (proven, times): (Vec<_>, Vec<_>) = games.take(100).map(review).unzip();
    println!(
        "seven turns, each on a new server: {} of 100 fully proven; {}",
        proven.iter().sum::<usize>(),
        spread(times)
    );
}

/// Asks for the guess in every position that any of the 32,768 secrets leads to.
pub(crate) fn super_mastermind() {
    fn play(
        server: &Server,
        turns: &mut Vec<Value>,
        mut set: Vec<Code>,
        times: &mut Vec<Duration>,
    ) -> usize {
        let rules = Preset::SuperMastermind.rules();
        let (answer, time) = timed(|| {
            server
                .post(
                    "/solve",
                    json!({"rules": "super-mastermind", "turns": turns, "limit": 0}),
                )
                .ok()
        });
        times.push(time);
        let (guess, mut total) = (
            rules.read_guess(&answer["advice"]["guess"]).unwrap(),
            set.len(),
        );
        set.retain(|&code| code != guess);
        set.sort_by_cached_key(|&code| Score::of(code, guess));
        for part in set.chunk_by(|&a, &b| Score::of(a, guess) == Score::of(b, guess)) {
            turns.push(turn(&rules, guess, Score::of(part[0], guess)));
            total += play(server, turns, part.to_vec(), times);
            turns.pop();
        }
        total
    }
    let (secrets, mut times) = (
        Preset::SuperMastermind.rules().secrets().iter().collect(),
        Vec::new(),
    );
    let total = play(&Server::start(), &mut Vec::new(), secrets, &mut times);
    println!(
        "{total} guesses; {} positions: {}",
        times.len(),
        spread(times)
    );
}

pub(crate) fn largest_rules() {
    const SYMBOLS: &str = "0123456789abcdefghijklmnopqrstuvwxyz";
    let (server, mut rng) = (Server::start(), Rng::seed_from_u64(3));
    for (length, symbols, repeats) in [
        (8, 8, true),
        (10, 5, true),
        (6, 16, true),
        (10, 10, false),
        (5, 29, false),
        (4, 36, true),
    ] {
        let spelled = json!({"length": length, "symbols": SYMBOLS[..symbols], "repeats": repeats});
        let rules = Rules::from_json(&spelled).unwrap();
        let (mut overrun, mut refused, mut asked) = (Duration::ZERO, 0, 0);
        for (count, think_ms) in [0, 1, 2, 3, 5, 8, 1000]
            .into_iter()
            .flat_map(|count| [(count, 0), (count, 250)])
        {
            let body = json!({"rules": spelled, "turns": random_turns(&mut rng, &rules, count), "think_ms": think_ms});
            let without_turns = json!({"rules": spelled, "think_ms": think_ms});
            for (path, body) in [
                ("/solve", &body),
                ("/review", &body),
                ("/puzzles", &without_turns),
            ] {
                let (reply, time) = timed(|| server.post(path, body.clone()));
                assert!(
                    reply.status == 200 || reply.json["code"] == "too_much_work",
                    "{}",
                    reply.text
                );
                overrun = overrun.max(time.saturating_sub(Duration::from_millis(think_ms)));
                (refused, asked) = (refused + usize::from(reply.status != 200), asked + 1);
            }
        }
        println!(
            "{length} of {symbols}, repeats {repeats}: at most {overrun:.0?} past think_ms; {refused} of {asked} refused"
        );
    }
}

pub(crate) fn memory_budget() {
    let (server, mut rng) = (Server::start(), Rng::seed_from_u64(4));
    let mut seen = std::collections::HashSet::new();
    let mut bodies = Vec::new();
    while bodies.len() < 1000 {
        let [repeats, leading_zero, free_guesses]: [bool; 3] = rng.random();
        let symbols =
            Vec::from_iter((0..rng.random_range(3..=36)).map(|symbol: u8| symbol.to_string()));
        let rules = Rules::builder()
            .length(rng.random_range(2..=10))
            .symbols(&symbols)
            .repeats(repeats)
            .leading_zero(leading_zero)
            .free_guesses(free_guesses)
            .build();
        let is_new = |rules: &Rules| seen.insert((rules.secrets(), free_guesses));
        if let Some(rules) = rules.ok().filter(is_new) {
            let spelled = json!({
                "length": rules.length(), "symbols": symbols,
                "repeats": repeats, "leading_zero": leading_zero, "free_guesses": free_guesses,
            });
            bodies.push(json!({"rules": spelled, "turns": random_turns(&mut rng, &rules, bodies.len() % 5)}));
        }
    }
    std::thread::scope(|scope| {
        for bodies in bodies.chunks(125) {
            scope.spawn(|| {
                bodies
                    .iter()
                    .for_each(|body| assert_ne!(server.post("/solve", body.clone()).status, 500))
            });
        }
    });
    println!(
        "1,000 rule sets, eight at a time: {} MB at the peak, of a budget of 512",
        peak_memory(&server)
    );
}
