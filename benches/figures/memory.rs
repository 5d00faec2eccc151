//! The most memory that the server has resident under loads that are meant to pass its budgets.

use std::{collections::HashSet, io::Write, net::TcpStream, thread, time::Duration};

use oxherd_engine::rules::{Preset, Rules};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Rng};
use serde_json::{Value, json};

use crate::{games::random_turns, load, peak_memory, server::Server};

const SYMBOLS: &str = "0123456789abcdefghijklmnopqrstuvwxyz";

/// What the manual allows besides the budgets, in MB.
const FIXED: u64 = 60;

pub(crate) fn peaks() {
    let report = |load: &str, server: &Server, budgets: u64| {
        println!(
            "{load}: {} MB at the peak, of {}",
            peak_memory(server),
            FIXED + budgets
        );
    };
    for rate_limit in ["1000", "0"] {
        let server = Server::builder().flag("--rate-limit", rate_limit).start();
        leave_answers_unread(&server);
        report(
            &format!("200 unread answers of 6 MB, --rate-limit {rate_limit}"),
            &server,
            64 + 16,
        );
    }
    for memory in [64, 512] {
        let start = || {
            Server::builder()
                .flag("--memory", memory.to_string())
                .start()
        };
        let server = start();
        review_a_long_game(&server);
        report(
            &format!("a review of 4 of 36 symbols, --memory {memory}"),
            &server,
            memory,
        );
        let server = start();
        solve_under_many_rules(&server);
        report(
            &format!("1,000 rule sets, eight at a time, --memory {memory}"),
            &server,
            memory,
        );
    }
    let server = Server::builder().flag("--max-games", "20000").start();
    let games = create_heavy_games(&server);
    report(
        &format!("{games} games with 36 long symbols, --max-games 20000"),
        &server,
        46,
    );
}

pub(crate) fn small_container() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let server = Server::builder()
        .flag("--store", folder.path().join("small.db"))
        .flag("--memory-limit", "256")
        .start();
    load::flood_server(&server);
    for preset in Preset::ALL {
        let (rules, mut rng) = (preset.rules(), Rng::seed_from_u64(8));
        for guesses in (0..4).cycle().take(20) {
            let body =
                json!({"rules": preset.name(), "turns": random_turns(&mut rng, &rules, guesses)});
            server.post("/solve", body).ok();
        }
    }
    println!(
        "then every preset: {} MB at the peak, of 256",
        peak_memory(&server)
    );
}

fn leave_answers_unread(server: &Server) {
    let path = "/hat/explain?a=1&b=999999999999999998&c=999999999999999999&limit=10000";
    let ask = |_| {
        let mut stream = TcpStream::connect(server.address()).unwrap();
        write!(stream, "GET {path} HTTP/1.1\r\nhost: localhost\r\n\r\n").unwrap();
        stream
    };
    let _unread = Vec::from_iter((0..200).map(ask));
    thread::sleep(Duration::from_secs(8));
}

fn review_a_long_game(server: &Server) {
    let rules = json!({"symbols": SYMBOLS});
    let turns = random_turns(
        &mut Rng::seed_from_u64(9),
        &Rules::from_json(&rules).unwrap(),
        14,
    );
    server
        .post(
            "/review",
            json!({"rules": rules, "turns": turns, "think_ms": 3000}),
        )
        .ok();
}

fn create_heavy_games(server: &Server) -> usize {
    let create = |number: usize| {
        let symbols = Vec::from_iter(
            SYMBOLS
                .chars()
                .map(|letter| format!("{letter}{number:0>23}")),
        );
        server.post("/games", json!({"rules": {"symbols": symbols}}))
    };
    let refusal = (0..)
        .map(|number| (number, create(number)))
        .find(|(_, reply)| reply.status != 201);
    let (games, reply) = refusal.unwrap();
    assert_eq!(reply.status, 503, "{}", reply.text);
    games
}

fn solve_under_many_rules(server: &Server) {
    let (mut rng, mut seen, mut bodies) =
        (Rng::seed_from_u64(4), HashSet::new(), Vec::<Value>::new());
    while bodies.len() < 1000 {
        let [repeats, leading_zero, free_guesses]: [bool; 3] = rng.random();
        let spelled = json!({
            "symbols": SYMBOLS[..rng.random_range(3..=36)], "length": rng.random_range(2..=10),
            "repeats": repeats, "leading_zero": leading_zero, "free_guesses": free_guesses,
        });
        let is_new = |rules: &Rules| seen.insert((rules.secrets(), free_guesses));
        if let Some(rules) = Rules::from_json(&spelled).ok().filter(is_new) {
            bodies.push(json!({"rules": spelled, "turns": random_turns(&mut rng, &rules, bodies.len() % 5)}));
        }
    }
    thread::scope(|scope| {
        for bodies in bodies.chunks(125) {
            scope.spawn(|| {
                bodies
                    .iter()
                    .for_each(|body| assert_ne!(server.post("/solve", body.clone()).status, 500))
            });
        }
    });
}
