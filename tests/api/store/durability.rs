//! Crashes, restarts and stores that fail.

use std::sync::mpsc::{SyncSender, sync_channel};
use std::{env, fs, thread};

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::check::{list, mentions, text};
use crate::operations::cli::complaint;
use crate::routes::games::daily_secret;
use crate::routes::retries::KEY;
use crate::server::oxherd;
use crate::site::{Place, Site, Store};

/// Sends a guess whose label is also its key. False if it may or may not have counted.
pub(crate) fn try_guess(game: &Place, label: &str) -> bool {
    let turn = json!({"guess": "0123", "player": label}).to_string();
    match game.with_key(label).try_send("POST", "/guesses", turn) {
        Ok(reply) if reply.status != 503 => reply.ok().is_object(),
        _ => false,
    }
}

pub(crate) fn labels(game: &Value) -> Vec<String> {
    let turns = list(&game["turns"]).iter();
    turns.map(|turn| text(&turn["player"]).into()).collect()
}

fn numbered(count: usize) -> Vec<String> {
    (0..count).map(|label| label.to_string()).collect()
}

/// Guesses until the server is gone, and gives the number of acknowledged turns.
fn guess_until_the_crash(game: &Place, progress: &SyncSender<()>) -> usize {
    let acknowledged = (0..).take_while(|label: &u32| try_guess(game, &label.to_string()));
    acknowledged
        .map(|_| progress.send(()))
        .fold(0, |count, _| count + 1)
}

/// `KILL_ROUNDS=50` makes it a soak test.
#[test]
fn every_acknowledged_turn_survives_kill_9_once() {
    let rounds = env::var("KILL_ROUNDS").map_or(4, |rounds| rounds.parse().unwrap());
    let store = Store::sqlite();
    let (mut site, mut settled) = (store.start(), Vec::new());
    for round in 0..rounds {
        let games = [(); 8].map(|()| site.post("/games", json!({"secret": "5234"})).ok());
        let counts = thread::scope(|scope| {
            let (progress, turns) = sync_channel(8);
            let writers = games.each_ref().map(|game| {
                let (game, progress) = (site.find(game), progress.clone());
                scope.spawn(move || guess_until_the_crash(&game, &progress))
            });
            drop(progress);
            turns
                .iter()
                .nth(40 + round * 7 % 50)
                .expect("turns are played");
            site.servers[0].signal(Signal::KILL);
            drop(turns);
            writers.map(|writer| writer.join().unwrap())
        });
        drop(site);

        site = store.start();
        for (game, count) in games.iter().zip(counts) {
            let game = site.find(game);
            assert!(labels(&game.read()).starts_with(&numbered(count)));
            // The turn that was in flight may or may not be there. A retry settles it.
            assert!(try_guess(&game, &count.to_string()));
            assert_eq!(labels(&game.read()), numbered(count + 1));
            settled.push(game.read());
        }
    }
    for game in settled {
        assert_eq!(site.find(&game).read(), game);
    }
}

pub(crate) fn a_restart_changes_nothing(store: &Store) {
    let observe = |site: &Site| {
        let keyed = site.with_key(KEY);
        let game = keyed.game(json!({"guesser": "server"}));
        let (duel, seat) = keyed.duel(json!({"secret": "1234", "opponent": "server"}));
        let duel = duel.with_token(&seat["token"]);
        let answers = [game.feedback("0A1B").ok(), duel.guess("0123").ok(), seat];
        (answers, game.read(), duel.read(), daily_secret(site))
    };
    let site = store.start();
    let (before, deleted) = (observe(&site), site.act("/games").ok());
    site.find(&deleted).delete().ok();
    drop(site);

    let site = store.start();
    assert_eq!(observe(&site), before);
    site.find(&deleted).get("").refused("not_found");
}

#[test]
fn a_restart_on_sqlite_changes_nothing() {
    a_restart_changes_nothing(&Store::sqlite());
}

#[test]
fn games_that_left_memory_come_back() {
    let store = Store::sqlite();
    let site = store.start_with(|server| server.flag("--max-games", "2"));
    let games = [(); 20].map(|()| site.game(json!({"secret": "5234"})));
    for (guess, remaining) in [("5346", 216), ("5234", 1)] {
        for game in &games {
            has!(game.guess(guess).ok(), {"remaining": remaining});
        }
    }
}

#[test]
fn a_store_that_is_not_ours_to_use_is_refused_and_left_alone() {
    let store = Store::sqlite();
    let file = store.location();
    let refusal = || {
        let before = fs::read(&file).unwrap();
        let said = complaint(
            oxherd()
                .args(["--listen", "127.0.0.1:0", "--store"])
                .arg(&file),
        );
        assert!(fs::read(&file).unwrap() == before, "the file changed");
        mentions(&said, file.to_str().unwrap());
        said
    };
    let site = store.start();
    mentions(&refusal(), "another");
    site.act("/games").ok();
    site.stop();

    let ours = fs::read(&file).unwrap();
    // SQLite's header has `user_version` from byte 60 and `application_id` from byte 68.
    // A write version above 2, at byte 18, makes the file read-only even for root.
    for (offset, reason) in [
        (61, "newer"),
        (69, "something other"),
        (18, "able to write"),
    ] {
        let mut bytes = ours.clone();
        bytes[offset] += 1;
        fs::write(&file, bytes).unwrap();
        mentions(&refusal(), reason);
    }
    fs::write(&file, "Dear diary").unwrap();
    mentions(&refusal(), "something other");
}

#[test]
fn the_file_holds_no_token_and_a_damaged_game_spoils_no_other() {
    let store = Store::sqlite();
    let site = store.start();
    let (duel, host) = site.with_key(KEY).duel(json!({"secret": "1234"}));
    let guest = duel.join(&host, "5678").ok();
    let [sound, damaged] = ["Ann", "Mallory"].map(|player| {
        let turn = json!({"guess": "0123", "player": player});
        site.game(json!({})).post("/guesses", turn).ok()
    });
    site.stop();

    let mut bytes = fs::read(store.location()).unwrap();
    let find =
        |bytes: &[u8], part: &str| bytes.windows(part.len()).position(|w| w == part.as_bytes());
    for pass in [
        text(&host["token"]),
        text(&host["invite"]),
        text(&guest["token"]),
        KEY,
    ] {
        assert_eq!(find(&bytes, pass), None);
    }
    while let Some(offset) = find(&bytes, "Mallory") {
        bytes[offset] = 0xff;
    }
    fs::write(store.location(), bytes).unwrap();

    let site = store.start();
    site.find(&damaged).get("").refused("internal");
    assert_eq!(site.find(&sound).read(), sound);
}
