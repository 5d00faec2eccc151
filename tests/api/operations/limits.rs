//! What one caller, and all of them together, may use.

use serde_json::json;

use crate::check::{eventually, text};
use crate::oracle;
use crate::server::Reply;
use crate::site::{Place, serve};

const PROBE: &str = "GET /livez HTTP/1.1\r\nhost: localhost\r\n\r\n";

/// The first refusal among 100 requests that say whom they were forwarded for.
fn first_refusal(site: &Place, forwarded: impl Fn(u8) -> String) -> Option<Reply> {
    let send = |index| {
        site.with("x-forwarded-for", &forwarded(index))
            .get("/presets")
    };
    (0..100).map(send).find(|reply| reply.status != 200)
}

#[test]
fn a_client_cannot_dodge_its_rate_but_probes_are_exempt() {
    let site = serve(&[("--rate-limit", "1")]);
    let refusal = first_refusal(&site, |index| format!("192.0.2.{index}")).unwrap();
    assert_eq!(refusal.header("access-control-allow-origin"), "*");
    refusal.refused("rate_limited");
    site.get("/livez").ok();
    site.get("/readyz").ok();
    eventually(|| site.get("/presets").status == 200);
}

#[test]
fn behind_a_trusted_proxy_each_client_has_its_own_rate() {
    let site = serve(&[("--rate-limit", "1"), ("--trusted-proxies", "127.0.0.0/8")]);
    let greedy = first_refusal(&site, |made_up| format!("192.0.2.{made_up}, 198.51.100.1"));
    greedy.unwrap().refused("rate_limited");
    assert!(first_refusal(&site, |index| format!("192.0.2.{index}")).is_none());
}

#[test]
fn a_client_out_of_solver_time_can_still_guess() {
    let site = serve(&[("--rate-limit", "1000"), ("--solver-limit", "1")]);
    let costly = json!({"rules": {"length": 5, "leading_zero": false}, "think_ms": 200});
    site.post("/solve", costly.clone()).ok();
    site.post("/solve", costly).refused("rate_limited");
    site.game(json!({})).guess("0123").ok();
}

#[test]
fn a_full_solver_is_busy_but_guesses_go_on() {
    let site = serve(&[("--solver-jobs", "1"), ("--threads", "1")]);
    let search = site.start_post(
        "/solve",
        &json!({"rules": {"length": 5, "leading_zero": false}, "think_ms": 10_000}),
    );
    eventually(|| site.get("/metrics").text.contains("oxherd_solver_jobs 1"));
    site.act("/puzzles").refused("busy");
    site.game(json!({})).guess("0123").ok();
    drop(search);
    eventually(|| site.act("/puzzles").status == 200);
}

#[test]
fn a_timed_duel_waits_for_a_full_solver_off_the_clock() {
    let site = serve(&[("--solver-jobs", "1"), ("--threads", "1")]);
    let long = json!({"rules": {"length": 5, "symbols": "012345678"}, "think_ms": 4000});
    let _search = site.start_post("/solve", &long);
    eventually(|| site.get("/metrics").text.contains("oxherd_solver_jobs 1"));
    let (_, seat) = site.duel(json!({
        "rules": {"length": 6}, "secret": "987654", "opponent": "server", "turn_seconds": 2,
    }));
    has!(site.sit(&seat).guess("012345").ok(), {"status": "playing", "to_move": 0});
}

#[test]
fn a_full_memory_store_refuses_new_games_and_keeps_the_old() {
    let site = serve(&[("--max-games", "2")]);
    let games = [(); 2].map(|()| site.game(json!({})));
    site.act("/games").refused("busy");
    games[0].guess("0123").ok();
    games[1].delete().ok();
    site.act("/games").ok();
}

#[test]
fn connections_are_capped_in_all_and_for_each_client() {
    for (flag, code) in [
        ("--max-connections", "busy"),
        ("--client-connections", "rate_limited"),
    ] {
        let site = serve(&[("--rate-limit", "1000"), (flag, "1")]);
        let mut first = site.dial(PROBE);
        first.reply().ok();
        site.dial(PROBE).reply().refused(code);
        drop(first);
        eventually(|| site.dial(PROBE).reply().status == 200);
    }
}

#[test]
fn event_streams_are_capped() {
    let site = serve(&[("--max-streams", "1")]);
    let game = site.game(json!({}));
    let first = game.events();
    game.get("/events").refused("busy");
    drop(first);
    eventually(|| game.open("GET", "/events", b"").unwrap().status() == 200);
}

#[test]
fn a_body_is_capped_however_it_is_sent() {
    let site = serve(&[("--max-body", "16")]);
    site.send("POST", "/games", " ".repeat(16)).ok();
    site.send("POST", "/games", " ".repeat(17))
        .refused("body_too_large");
    let head = "POST /games HTTP/1.1\r\nhost: localhost\r\ntransfer-encoding: chunked\r\n\r\n";
    let chunks = "6\r\n      \r\n".repeat(3);
    site.dial(&format!("{head}{chunks}"))
        .reply()
        .refused("body_too_large");
}

#[test]
fn a_request_that_stalls_times_out() {
    let site = serve(&[("--header-timeout", "1"), ("--body-timeout", "1")]);
    let head = "POST /games HTTP/1.1\r\nhost: localhost\r\ncontent-length: 2\r\n";
    for mut stalled in [site.dial(head), site.dial(&format!("{head}\r\n{{"))] {
        stalled.reply().refused("request_timeout");
    }
}

#[test]
fn idling_and_sending_headers_each_have_their_own_time() {
    let site = serve(&[("--header-timeout", "1"), ("--keep-alive-timeout", "600")]);
    let mut idle = site.dial(PROBE);
    idle.reply().ok();
    // Once these have run out of time, the first has been idle for longer than that.
    let silent = site.dial("");
    site.dial("GET /").reply().refused("request_timeout");
    eventually(|| silent.is_answered());
    idle.write(PROBE);
    idle.reply().ok();
    site.get("/livez").ok();
    idle.write("GET /");
    idle.reply().refused("request_timeout");

    let site = serve(&[("--header-timeout", "600"), ("--keep-alive-timeout", "1")]);
    let (mut slow, mut idle) = (site.dial("GET /livez"), site.dial(PROBE));
    idle.reply().ok();
    eventually(|| idle.is_answered());
    assert_eq!(idle.read_to_end(), 0);
    slow.write(" HTTP/1.1\r\nhost: localhost\r\n\r\n");
    slow.reply().ok();
}

#[test]
fn callers_who_share_a_search_take_one_slot_and_can_hang_up() {
    let site = serve(&[("--rate-limit", "1000"), ("--solver-jobs", "4")]);
    let jobs_are = |count: u8| {
        site.get("/metrics")
            .text
            .contains(&format!("oxherd_solver_jobs {count}"))
    };
    // Each is a mirror image of the first, so one search serves them all.
    let solve = |guess: &str| {
        let turns = json!([{"guess": guess, "score": "0A2B"}]);
        site.start_post(
            "/solve",
            &json!({"rules": {"length": 5, "max_guesses": 7}, "turns": turns, "think_ms": 3000}),
        )
    };
    let first = solve("01234");
    eventually(|| jobs_are(1));
    let [second, third, mut last] = ["56789", "13579", "98765"].map(solve);
    eventually(|| site.get("/metrics").text.contains("oxherd_connections 5"));
    // This client may run two jobs, so the four callers have taken one between them.
    site.post("/puzzles", json!({"think_ms": 10_000})).ok();

    drop([first, second, third]);
    let advice = last.reply().ok()["advice"].take();
    let guess = text(&advice["guess"]);
    assert_eq!(
        advice["is_candidate"],
        oracle::score(guess, "98765") == "0A2B"
    );
    eventually(|| jobs_are(0));
}
