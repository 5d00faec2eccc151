//! A duel's clock runs only while the player could move.

use std::thread::sleep;
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use crate::check::{eventually, number, text, time};
use crate::routes::retries::KEY;
use crate::site::{Place, Site, Store, serve};

const TURN: Duration = Duration::from_secs(2);

/// The creator's seat in a duel whose first turn has just begun.
fn start_duel(site: &Site) -> Value {
    let (duel, mut seat) = site.duel(json!({"secret": "1234", "turn_seconds": TURN.as_secs()}));
    seat["duel"] = duel.join(&seat, "5678").ok()["duel"].take();
    seat
}

/// `interrupt` must keep all moves out for longer than a turn. Nobody looks at any duel until after it.
fn only_the_late_forfeit(site: Site, interrupt: impl FnOnce(Site, &Value) -> Site) {
    let late = start_duel(&site);
    sleep(TURN + Duration::from_secs(1));
    let (prompt, idle) = (start_duel(&site), start_duel(&site));
    let site = interrupt(site, &prompt);
    assert!(Timestamp::now() > time(&prompt["duel"]["deadline"]));

    has!(site.sit(&prompt).guess("0123").ok(), {"status": "playing", "to_move": 1});
    let mut states = site
        .sit(&idle)
        .events()
        .map(|mut event| event["data"].take());
    has!(states.next().unwrap(), {"status": "playing"});
    has!(site.sit(&late).read(), {"end_reason": "timed_out", "winner": 1, "finished_at": late["duel"]["deadline"]});
    has!(states.find(|duel| duel["status"] == "finished").unwrap(), {"end_reason": "timed_out"});
}

fn a_crash_is_not_charged(store: &Store) {
    only_the_late_forfeit(store.start(), |site, _| {
        drop(site);
        sleep(TURN);
        store.start()
    });
}

#[test]
fn a_crash_on_sqlite_is_not_charged() {
    a_crash_is_not_charged(&Store::sqlite());
}

#[cfg(feature = "redis-tests")]
#[test]
fn a_crash_of_every_replica_is_not_charged() {
    a_crash_is_not_charged(&Store::redis());
}

#[cfg(feature = "redis-tests")]
#[test]
fn an_outage_of_redis_is_not_charged() {
    let mut store = Store::redis();
    only_the_late_forfeit(store.start(), |site, seat| {
        store.server().kill();
        site.sit(seat).guess("0123").refused("store_unavailable");
        sleep(TURN);
        store.server().restart();
        site.wait_until_ready();
        site
    });
}

on_every_store!(
    the_server_thinks_on_its_own_time,
    a_late_guess_loses_to_the_server,
    a_guess_waits_for_a_full_solver_off_the_clock_even_if_its_caller_hangs_up,
    seconds_left_counts_down
);

/// No search under these rules ends before its 250 ms do.
fn the_server_thinks_on_its_own_time(store: &Store) {
    let site = store.start();
    let (duel, seat) = site.duel(json!({
        "rules": {"length": 6}, "secret": "987654", "opponent": "server", "turn_seconds": 60,
    }));
    let sent = Timestamp::now();
    let replied = duel.with_token(&seat["token"]).guess("012345").ok();
    let turn_began = time(&replied["deadline"]) - SignedDuration::from_secs(60);
    assert!(turn_began.duration_since(sent) > SignedDuration::from_millis(200));
}

/// On Redis the guess waits at the first replica, while the second is asked about the duel too.
fn a_guess_waits_for_a_full_solver_off_the_clock_even_if_its_caller_hangs_up(store: &Store) {
    let site = store.start_with(|server| server.flag("--solver-jobs", "1").flag("--threads", "1"));
    let busy = Place::new(vec![site.servers[0].at("")]);
    let long = json!({"rules": {"length": 5, "symbols": "012345678"}, "think_ms": 10_000});
    let search = busy.start_post("/solve", &long);
    eventually(|| busy.get("/metrics").text.contains("oxherd_solver_jobs 1"));
    let (duel, seat) = site.duel(json!({
        "rules": {"length": 6}, "secret": "987654", "opponent": "server", "turn_seconds": 2,
    }));
    let guess = busy.dial(&format!(
        "POST /duels/{}/guesses HTTP/1.1\r\nhost: localhost\r\nauthorization: Bearer {}\r\n\
         content-length: 18\r\n\r\n{{\"guess\":\"012345\"}}",
        text(&seat["duel"]["id"]),
        text(&seat["token"]),
    ));
    sleep(TURN + Duration::from_secs(3));
    drop(guess);
    for server in &site.servers {
        let path = format!("/duels/{}", text(&seat["duel"]["id"]));
        has!(server.get(&path).ok(), {"status": "playing", "version": 1});
    }
    sleep(Duration::from_millis(100));
    drop(search);
    eventually(|| duel.read()["version"] != 1);
    has!(duel.read(), {"sides": [{"turns": [{"guess": "012345"}]}, {"turns": [{}]}]});
}

#[test]
fn a_timed_guess_is_not_refused_for_solver_time() {
    let site = serve(&[("--rate-limit", "1000"), ("--solver-limit", "1")]);
    let costly = json!({"rules": {"length": 5, "leading_zero": false}, "think_ms": 200});
    site.post("/solve", costly.clone()).ok();
    site.post("/solve", costly).refused("rate_limited");
    let (_, seat) = site.duel(json!({
        "rules": {"length": 6}, "secret": "987654", "opponent": "server", "turn_seconds": 600,
    }));
    has!(site.sit(&seat).guess("012345").ok(), {"status": "playing", "to_move": 0});
}

fn a_late_guess_loses_to_the_server(store: &Store) {
    let site = store.start();
    let (_, seat) = site.duel(json!({"secret": "1234", "opponent": "server", "turn_seconds": 1}));
    let player = site.sit(&seat);
    eventually(|| player.read()["status"] == "finished");
    has!(player.guess("0123").refused("game_over"), {"reason": "timed_out"});
    has!(player.read(), {"end_reason": "timed_out", "winner": 1});
}

fn seconds_left_counts_down(store: &Store) {
    let site = store.start();
    let settings = json!({"secret": "1234", "opponent": "server", "turn_seconds": 600});
    let (duel, seat) = site.with_key(KEY).duel(settings.clone());
    has!(seat["duel"], {"turn_seconds": 600});
    let at_first = number(&seat["duel"]["seconds_left"]);
    assert!((500.0..=600.0).contains(&at_first));
    sleep(Duration::from_millis(20));
    let later = duel.get("");
    assert!((0.0..at_first).contains(&number(&later.json["seconds_left"])));
    assert_eq!(later.header("cache-control"), "private, no-store");
    let retried = site.with_key(KEY).duel(settings).1;
    has!(retried, {"token": seat["token"], "duel": {"deadline": seat["duel"]["deadline"]}});
    assert!(number(&retried["duel"]["seconds_left"]) < at_first);
    has!(site.sit(&seat).act("/resign").ok(), {"seconds_left": null});
}
