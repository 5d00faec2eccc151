//! Games that are too large to prove in the default time, over HTTP with the default settings.

use std::time::Duration;

use oxherd_engine::rules::{Code, Preset, Rules};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus as Rng};
use serde_json::{Value, json};

use crate::{
    games::{random_game, random_opening, turn},
    server::Server,
    spread, timed,
};

const FIVE_POSITIONS: [Preset; 2] = [Preset::FiveDigits, Preset::SuperMastermind];

pub(crate) fn five_positions() {
    let kinds = |preset| [(preset, 2, "1"), (preset, 2, "2"), (preset, 3, "1")];
    for (preset, guesses, threads) in FIVE_POSITIONS.into_iter().flat_map(kinds) {
        let server = Server::builder().flag("--threads", threads).start();
        let (mut rng, name) = (Rng::seed_from_u64(5), preset.name());
        let is_proven = |_: &_| {
            let body =
                json!({"rules": name, "turns": random_opening(&mut rng, &preset.rules(), guesses)});
            server.post("/solve", body).ok()["advice"]["proven"] == true
        };
        let proven = (0..100).filter(is_proven).count();
        println!(
            "{name}, after {guesses} random candidates, on {threads} threads: {proven} of 100 proven"
        );
    }
}

/// Asks for the guess in every position that any secret leads to.
struct Player {
    server: Server,
    preset: Preset,
    candidates_only: bool,
    times: Vec<Duration>,
}

impl Player {
    /// The guesses that it takes to find every code of `set`, or to play `depth` more turns.
    fn play(&mut self, turns: &[Value], mut set: Vec<Code>, depth: usize) -> usize {
        let rules = self.preset.rules();
        let body = json!({"rules": self.preset.name(), "turns": turns, "candidates_only": self.candidates_only, "limit": 0});
        let (answer, time) = timed(|| self.server.post("/solve", body).ok());
        self.times.push(time);
        let (guess, mut total) = (
            rules.read_guess(&answer["advice"]["guess"]).unwrap(),
            set.len(),
        );
        set.retain(|&code| code != guess && depth > 1);
        set.sort_by_cached_key(|&code| rules.score(code, guess));
        for part in set.chunk_by(|&a, &b| rules.score(a, guess) == rules.score(b, guess)) {
            let turns = [turns, &[turn(&rules, guess, rules.score(part[0], guess))]].concat();
            total += self.play(&turns, part.to_vec(), depth - 1);
        }
        total
    }
}

/// The total on a new server, and each answer's time.
fn play_all(preset: Preset, candidates_only: bool, depth: usize) -> (usize, Vec<Duration>) {
    let mut player = Player {
        server: Server::start(),
        preset,
        candidates_only,
        times: Vec::new(),
    };
    player.server.get("/readyz").ok();
    let total = player.play(&[], preset.rules().secrets().iter().collect(), depth);
    (total, player.times)
}

pub(crate) fn every_secret() {
    for (preset, candidates_only) in [
        (Preset::NoLeadingZero, false),
        (Preset::WithRepeats, false),
        (Preset::SuperMastermind, false),
        (Preset::SuperMastermind, true),
        (Preset::FiveDigits, false),
        (Preset::FiveLetters, false),
        (Preset::FourLetters, false),
    ] {
        let (total, times) = play_all(preset, candidates_only, usize::MAX);
        let only = if candidates_only {
            ", only candidates"
        } else {
            ""
        };
        println!(
            "{}{only}: {total} guesses; {} positions: {}",
            preset.name(),
            times.len(),
            spread(times)
        );
    }
}

pub(crate) fn openings() {
    for &preset in Preset::ALL {
        println!(
            "{}, the first two moves: {}",
            preset.name(),
            spread(play_all(preset, false, 2).1)
        );
    }
}

pub(crate) fn ratings() {
    let six_of_twelve = json!({"length": 6, "symbols": "0123456789ab"});
    for rules in FIVE_POSITIONS
        .map(|preset| json!(preset.name()))
        .into_iter()
        .chain([six_of_twelve])
    {
        let (server, mut rng) = (Server::start(), Rng::seed_from_u64(6));
        let (mut turns, mut times) = (Vec::new(), Vec::new());
        for _ in 0..100 {
            let game = random_game(&mut rng, &Rules::from_json(&rules).unwrap());
            let (review, time) = timed(|| {
                server
                    .post("/review", json!({"rules": rules, "turns": game}))
                    .ok()
            });
            turns.extend_from_slice(review["turns"].as_array().unwrap());
            times.push(time);
        }
        assert!(
            turns
                .iter()
                .all(|turn| turn["guesses_lost"].is_f64() && turn["luck"].is_f64())
        );
        let proven = turns.iter().filter(|turn| turn["proven"] == true).count();
        println!(
            "{rules}: all {} turns rated, {proven} proven; {}",
            turns.len(),
            spread(times)
        );
    }
}

/// Rates a random candidate with no time to think, and on another server with time to prove it.
pub(crate) fn estimates() {
    for (rules, guesses) in [
        (json!({"symbols": "0123456789a"}), 2),
        (json!({"symbols": "0123456789a", "max_guesses": 6}), 2),
        (json!({"length": 8, "symbols": "012", "repeats": true}), 2),
        (json!("five-digits"), 3),
        (json!("super-mastermind"), 3),
    ] {
        let (hasty, patient, mut rng) = (Server::start(), Server::start(), Rng::seed_from_u64(7));
        let mut pairs = Vec::new();
        while pairs.len() < 50 {
            let mut turns =
                random_opening(&mut rng, &Rules::from_json(&rules).unwrap(), guesses + 1);
            let guess = turns.pop().unwrap()["guess"].take();
            let rate = |server: &Server, think_ms: u16| {
                let body = json!({"rules": rules, "turns": turns, "guesses": [guess], "think_ms": think_ms});
                server.post("/analyze", body).ok()
            };
            let rough = rate(&hasty, 0);
            if rough["guesses"][0]["total_guesses"].is_null()
                && rough["remaining"].as_u64() >= Some(30)
            {
                pairs.extend(
                    Some([rough, rate(&patient, 2000)])
                        .filter(|[_, exact]| exact["proven"] == true),
                );
            }
        }
        println!("{rules}, after {guesses} random candidates:");
        for figure in ["expected_guesses", "guesses_lost", "win_chance"] {
            let of = |answer: &Value| answer["guesses"][0][figure].as_f64();
            let errors = Vec::from_iter(
                pairs
                    .iter()
                    .filter_map(|[rough, exact]| Some((of(rough)? - of(exact)?).abs())),
            );
            if let Some(worst) = errors.iter().copied().reduce(f64::max) {
                let mean = errors.iter().sum::<f64>() / errors.len() as f64;
                println!("  {figure} is off by {mean:.3} on average, and at most {worst:.3}");
            }
        }
    }
}
