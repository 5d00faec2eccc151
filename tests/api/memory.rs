//! The budgets that bound the server's memory. The benchmarks measure the peaks themselves.

use serde_json::{Value, json};

use crate::check::{eventually, number};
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
    let _waiting = [(); 2].map(|()| site.start_post("/solve", &largest));
    eventually(|| site.get("/metrics").text.contains("oxherd_solver_jobs 1"));
    eventually(|| site.post("/solve", largest.clone()).json["reason"] == "solver_memory_full");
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
        let all = 48.0 + solver + answers + (1.0 + games * 0.002_256) + connections * 0.04;
        assert!((250.0..=256.0).contains(&all), "{fitted}");
        assert_eq!(solver == 120.0, chosen.is_some());
    }
    has!(budgets(&[("--memory-limit", "4000")]), {
        "solver_mb": 512, "answers_mb": 64, "games": 1_000_000, "connections": 16_384,
    });
}
