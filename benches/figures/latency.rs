//! One caller at a time, over HTTP, on a fresh server with the default settings.

use std::{ops::RangeInclusive, time::Duration};

use oxherd_engine::rules::{Preset, Rules};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus as Rng};
use serde_json::{Value, json};

use crate::{
    games::{random_game, random_turns},
    server::{Server, oxherd},
    spread, timed,
};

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

/// `oxherd solve`, from start to exit, after one to four random guesses.
pub(crate) fn command() {
    let (rules, mut rng) = (Rules::default(), Rng::seed_from_u64(1));
    let solve = |guesses| {
        let turns = json!(random_turns(&mut rng, &rules, guesses));
        let typed = |turn: &Value| format!("{}={}", turn["guess"], turn["score"]).replace('"', "");
        let mut command = oxherd();
        command
            .arg("solve")
            .args(turns.as_array().unwrap().iter().map(typed));
        let (output, time) = timed(|| command.output().unwrap());
        assert!(
            String::from_utf8(output.stdout)
                .unwrap()
                .contains("(proven best")
        );
        time
    };
    println!(
        "oxherd solve: {}",
        spread((1..=4).cycle().take(400).map(solve).collect())
    );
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
    let games =
        std::iter::repeat_with(|| random_game(&mut rng, &rules)).filter(|turns| turns.len() == 7);
    let (proven, times): (Vec<_>, Vec<_>) = games.take(100).map(review).unzip();
    println!(
        "seven turns, each on a new server: {} of 100 fully proven; {}",
        proven.iter().sum::<usize>(),
        spread(times)
    );
}

pub(crate) fn largest_rules() {
    const SYMBOLS: &str = "0123456789abcdefghijklmnopqrstuvwxyz";
    let (server, mut rng) = (Server::start(), Rng::seed_from_u64(3));
    for (length, symbols, repeats) in [
        (8, 8, true),
        (8, 8, false),
        (10, 5, true),
        (6, 16, true),
        (10, 10, false),
        (5, 29, false),
        (4, 36, true),
    ] {
        // With free guesses, the few secrets of 8 of 8 have all the symmetry and 16,777,216 guesses.
        let spelled = json!({"length": length, "symbols": SYMBOLS[..symbols], "repeats": repeats, "free_guesses": length == 8});
        let rules = Rules::from_json(&spelled).unwrap();
        let (mut overrun, mut refused, mut asked) = (Duration::ZERO, 0, 0);
        for (count, think_ms) in [0, 1, 2, 3, 5, 8, 1000]
            .into_iter()
            .flat_map(|count| [0, 50, 250].map(|think_ms| (count, think_ms)))
        {
            let body = json!({"rules": spelled, "turns": random_turns(&mut rng, &rules, count), "think_ms": think_ms});
            let without_turns = json!({"rules": spelled, "think_ms": think_ms});
            for (path, body) in [
                ("/solve", &body),
                ("/review", &body),
                ("/analyze", &body),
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
