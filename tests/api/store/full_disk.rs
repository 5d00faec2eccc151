//! A store that has no room to write, shown with a limit on file size. `small_disk` fills a real one.

use std::io::{BufRead, BufReader};
use std::process::Command;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use serde_json::{Value, json};

use crate::check::{eventually, mentions, text, time};
use crate::server::{Server, oxherd};
use crate::site::{Site, Store};

/// A server whose files may have 400 kB each.
fn cramped(store: &Store) -> Site {
    let mut shell = Command::new("/bin/sh");
    shell
        .env_clear()
        .args(["-c", r#"ulimit -f 800; exec "$@""#, "sh"])
        .arg(oxherd().get_program());
    let server = Server::builder_from(shell).flag("--store", store.location());
    Site::new(vec![server.start()])
}

pub(crate) fn bulky() -> Value {
    json!({"secret": "5234", "metadata": {"notes": "x".repeat(1000)}})
}

/// Creates games until the store refuses one, and gives them.
pub(crate) fn fill(site: &Site) -> Vec<Value> {
    let mut games = Vec::new();
    loop {
        let reply = site.post("/games", bulky());
        if reply.status != 201 {
            reply.refused("store_unavailable");
            return games;
        }
        games.push(reply.json);
    }
}

#[test]
fn a_full_store_loses_nothing_and_deleting_frees_it() {
    let store = Store::sqlite();
    let site = cramped(&store);
    let games = fill(&site);
    assert!(games.len() > 250, "the log kept the file from filling");
    drop(site);

    let site = cramped(&store);
    site.get("/readyz").refused("store_unavailable");
    for game in &games {
        assert_eq!(site.find(game).read(), *game);
        site.find(game).delete().ok();
    }
    site.get("/readyz").ok();
    assert!(fill(&site).len() > 250);
}

#[test]
fn a_full_store_is_logged_once_and_not_for_each_refusal() {
    let store = Store::sqlite();
    let site = cramped(&store);
    let games = fill(&site);
    for _ in 0..20 {
        site.post("/games", bulky()).refused("store_unavailable");
        site.get("/readyz").refused("store_unavailable");
    }
    for game in &games[..100] {
        site.find(game).delete().ok();
    }
    site.get("/readyz").ok();

    let log = site.stop();
    assert!(log.lines().count() < 10, "{log}");
    mentions(&log, "the disk is full");
    mentions(&log, "takes writes again");
}

#[test]
fn an_overdue_duel_can_be_read_and_followed_while_the_store_is_full() {
    let store = Store::sqlite();
    let site = cramped(&store);
    let (duel, seat) =
        site.duel(json!({"secret": "1234", "opponent": "server", "turn_seconds": 1}));
    let games = fill(&site);
    let deadline = time(&seat["duel"]["deadline"]);
    let later = deadline.max(Timestamp::now()) + Duration::from_millis(200);
    eventually(|| Timestamp::now() > later);
    has!(duel.read(), {"status": "playing", "seconds_left": 0.0});

    // A stream that found it overdue again and again would send keep-alives without a pause.
    let (began, stream) = (Instant::now(), duel.open("GET", "/events", b"").unwrap());
    let lines = BufReader::new(stream.into_body().into_reader()).lines();
    let mut keep_alives = lines
        .map(Result::unwrap)
        .filter(|line| line.starts_with(':'));
    keep_alives.nth(2).unwrap();
    assert!(began.elapsed() > Duration::from_secs(1));

    for game in &games[..100] {
        site.find(game).delete().ok();
    }
    eventually(|| text(&duel.read()["status"]) == "finished");
}
