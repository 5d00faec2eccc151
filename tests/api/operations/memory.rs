//! The budgets that bound the server's memory. The benchmarks measure the peaks themselves.

use serde_json::{Value, json};

use crate::check::{eventually, number, text};
use crate::routes::solver::THINK_MS;
use crate::site::{Place, Wire, serve};

/// An answer of over a megabyte, far more than the kernel holds for a caller who does not read.
const LARGE: &str = "/hat/explain?a=1&b=999999999999999998&c=999999999999999999&limit=3700";

/// A connection whose large answer has begun, and is read no further.
fn stalled(site: &Place) -> Wire {
    let request = format!("GET {LARGE} HTTP/1.1\r\nhost: localhost\r\nconnection: close\r\n\r\n");
    let mut accepted = None;
    eventually(|| accepted.insert(site.dial(&request)).status() == 200);
    accepted.unwrap()
}

#[cfg(target_os = "linux")]
#[test]
fn unread_answers_make_way_for_new_ones_oldest_first() {
    // Three fit in all, and so only one in a client's half.
    for (rate_limit, whole) in [
        ("0", [false, true, true, true]),
        ("1000", [false, false, false, true]),
    ] {
        let site = serve(&[("--answer-memory", "4"), ("--rate-limit", rate_limit)]);
        let size = site.get(LARGE).text.len();
        assert!((1_000_001..1_333_333).contains(&size), "{size}");
        let unread = [(); 4].map(|()| stalled(&site));
        site.game(json!({})).guess("0123").ok();
        assert_eq!(unread.map(|wire| wire.read_to_end() > size), whole);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn large_events_count_as_answers() {
    let site = serve(&[("--answer-memory", "1")]);
    let game = site.game(json!({"secret": "5678"}));
    for _ in 0..100 {
        game.guess("0123").ok();
    }
    let unread = stalled(&site);
    eventually(|| game.events().next().is_some());
    assert!(unread.read_to_end() < 1_000_000);
}

#[test]
fn callers_who_wait_with_large_sets_are_limited() {
    let site = serve(&[("--solver-jobs", "1"), ("--threads", "1")]);
    let largest =
        json!({"rules": {"length": 8, "symbols": "01234567", "repeats": true}, "think_ms": 10_000});
    let mut callers = vec![site.start_post("/solve", &largest)];
    eventually(|| site.get("/metrics").text.contains("oxherd_solver_jobs 1"));
    // A caller can overtake an earlier one, so any of them may be the one too many.
    eventually(|| {
        callers.push(site.start_post("/solve", &largest));
        let mut answered = callers.extract_if(.., |caller| caller.is_answered());
        answered.any(|mut caller| caller.reply().json["reason"] == "solver_memory_full")
    });
}

#[test]
fn a_body_has_room_for_a_thousand_turns_and_for_few_more_values() {
    let site = serve(&[]);
    let rules = json!({"length": 8, "symbols": "01", "repeats": true});
    let turn = json!({
        "guess": vec![0; 8], "score": {"bulls": 7, "cows": 0, "text": "7A0B"},
        "remaining": 8, "player": "[,".repeat(20), "at": "2026-01-01T00:00:00Z",
    });
    let longest = json!({"rules": rules, "turns": vec![turn; 1000], "think_ms": THINK_MS});
    has!(site.post("/solve", longest).ok(), {"remaining": 8});
    for rules in [json!(vec![json!({}); 4096]), json!(vec![0; 32_768])] {
        let refusal = site.post("/solve", json!({"seed": "\"", "rules": rules}));
        has!(refusal.refused("invalid_request"), {"reason": "too_many_values"});
    }
}

#[test]
fn a_large_body_takes_its_slot_before_it_is_read() {
    let site = serve(&[("--body-timeout", "600")]);
    let head = "POST /games HTTP/1.1\r\nhost: localhost\r\nexpect: 100-continue\r\ncontent-length: 3000\r\n\r\n";
    let mut announced = [(); 64].map(|()| site.dial(head));
    assert!(announced.iter_mut().all(|wire| wire.status() == 100));
    assert_eq!(site.dial(head).status(), 503);
    site.game(json!({}));
}

/// A number that Linux gives about the server's process.
#[cfg(target_os = "linux")]
fn status(server: &crate::server::Server, name: &str) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.pid())).unwrap();
    let mut words = status.split_whitespace().skip_while(|&word| word != name);
    words.nth(1).unwrap().parse().unwrap()
}

#[cfg(target_os = "linux")]
#[test]
fn moves_that_wait_for_their_game_are_not_held_parsed() {
    let server = crate::server::Server::builder()
        .variable("TOKIO_WORKER_THREADS", "1")
        .flag("--memory", "32")
        .flag("--threads", "1")
        .start();
    let peak_kb = || status(&server, "VmHWM:");
    let site = Place::new(vec![server.at("")]);
    let shows = |metric: &str| site.get("/metrics").text.contains(metric);
    let rules = json!({"length": 8, "symbols": "01234567", "repeats": true});
    let id = &site
        .post("/games", json!({"rules": rules, "think_ms": 10_000}))
        .ok()["id"];
    let post = |path, body| site.start_post(&format!("/games/{}/{path}", text(id)), body);
    // 28 kB of text, and 2.7 MB when it is parsed.
    let (nothing, heavy) = (json!({}), json!({"guess": vec![json!({"": 0}); 4000]}));

    let hint = post("hint", &nothing);
    eventually(|| shows("oxherd_solver_jobs 1"));
    let before = peak_kb();
    let moves = [(); 60].map(|()| post("guesses", &heavy));
    eventually(|| shows("oxherd_connections 62"));
    drop(hint);
    for mut wire in moves {
        wire.reply().refused("invalid_code");
    }
    let growth = peak_kb() - before;
    assert!(growth < 64_000, "{growth} kB");
}

/// With them, each stretch of 2 MB that is touched at all counts whole.
#[cfg(target_os = "linux")]
#[test]
fn a_small_limit_turns_huge_pages_off() {
    let site = serve(&[("--memory-limit", "256")]);
    assert_eq!(status(&site.servers[0], "THP_enabled:"), 0);
}

#[cfg(target_os = "linux")]
#[test]
fn the_heaviest_connections_stay_within_their_budget() {
    let site = serve(&[
        ("--memory-limit", "1000"),
        ("--rate-limit", "100000"),
        ("--body-timeout", "600"),
    ]);
    site.game(json!({}));
    let before = status(&site.servers[0], "RssAnon:");
    // All but eight wait for their turn, with the longest headers and the start of a body.
    let head = format!(
        "POST /games HTTP/1.1\r\nhost: localhost\r\nexpect: 100-continue\r\n\
         transfer-encoding: chunked\r\nx: {}\r\n\r\n",
        "x".repeat(32_000)
    );
    let _waiting = [(); 300].map(|()| {
        let mut wire = site.dial(&head);
        assert_eq!(wire.status(), 100);
        wire.write(&format!("20000\r\n{}", " ".repeat(90_000)));
        wire
    });
    eventually(|| site.get("/metrics").text.contains("oxherd_connections 301"));
    let each_kb = (status(&site.servers[0], "RssAnon:") - before) / 300;
    assert!((32..80).contains(&each_kb), "{each_kb} kB");
}

#[test]
fn the_least_limit_has_room_for_the_largest_answer() {
    let largest = serve(&[])
        .get(&LARGE.replace("3700", "10000&lang=zh"))
        .text
        .len();
    let room = number(&budgets(&[("--memory-limit", "96")])["answers_mb"]) * 1e6;
    assert!((3e6..room).contains(&(largest as f64)), "{largest}");
}

fn budgets(flags: &[(&str, &str)]) -> Value {
    let log = serve(flags).stop();
    let line = log.lines().find(|line| line.contains("budgets")).unwrap();
    serde_json::from_str(line).unwrap()
}

#[test]
fn the_defaults_shrink_to_the_memory_limit_around_what_is_chosen() {
    for chosen in [None, Some(("--memory", "120"))] {
        let fitted = budgets(&Vec::from_iter(
            chosen.into_iter().chain([("--memory-limit", "256")]),
        ));
        let [solver, answers, games, connections] =
            ["solver_mb", "answers_mb", "games", "connections"].map(|name| number(&fitted[name]));
        let all = 60.0 + solver + answers + (1.0 + games * 0.002_256) + connections * 0.08;
        assert!((250.0..=256.0).contains(&all), "{fitted}");
        assert_eq!(solver == 120.0, chosen.is_some());
    }
    has!(budgets(&[("--memory-limit", "8000")]), {
        "solver_mb": 512, "answers_mb": 64, "games": 1_000_000, "connections": 16_384,
    });
}

#[test]
fn flags_that_pass_the_memory_limit_get_a_warning() {
    for (flag, value, is_warned) in [
        ("--memory", "120", false),
        ("--memory", "200", true),
        ("--max-games", "30000", true),
    ] {
        let log = serve(&[("--memory-limit", "256"), (flag, value)]).stop();
        assert_eq!(log.contains("more than the memory limit"), is_warned);
    }
}
