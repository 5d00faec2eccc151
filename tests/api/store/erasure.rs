//! What is deleted does not stay readable in SQLite's files.

use std::fs;

use rusqlite::Connection;
use serde_json::{Value, json};

use crate::check::{eventually, repo_path};
use crate::routes::retries::KEY;
use crate::site::{BOT, Site, Store, with_api_keys};

/// Another process looks, since closing a file would drop this one's locks on it.
fn is_readable(store: &Store, text: &str) -> bool {
    let mut grep = std::process::Command::new("grep");
    grep.args(["-rqaF", text])
        .arg(store.location().parent().unwrap());
    grep.status().unwrap().success()
}

fn game_with(site: &Site, note: &str) -> Value {
    let settings = json!({"secret": "5678", "metadata": {"note": note}});
    site.post("/games", settings).ok()
}

#[test]
fn deleted_games_are_erased_while_the_others_survive_a_crash() {
    let store = Store::sqlite();
    let site = store.start();
    // They grow in turn, so that SQLite moves them from page to page.
    let notes = ["private", "private", "kept"]
        .into_iter()
        .cycle()
        .zip(0..150);
    let games =
        Vec::from_iter(notes.map(|(note, size)| game_with(&site, &note.repeat(1 + size % 40))));
    for game in games.iter().cycle().step_by(7).take(450) {
        site.find(game).guess("0123").ok();
    }
    assert!(is_readable(&store, "private"));
    let (gone, kept): (Vec<_>, Vec<_>) = games
        .iter()
        .partition(|game| game.to_string().contains("private"));
    for game in gone {
        site.find(game).delete().ok();
    }
    eventually(|| !is_readable(&store, "private"));

    let kept = Vec::from_iter(
        kept.into_iter()
            .map(|game| site.find(game).guess("5678").ok()),
    );
    drop(site);
    let site = store.start();
    for game in kept {
        assert_eq!(site.find(&game).read(), game);
    }
}

#[test]
fn a_deleted_room_takes_its_games_and_its_standings_along() {
    let store = Store::sqlite();
    let site = store.start();
    let room = site
        .with_key(KEY)
        .room(json!({"max_players": 300, "metadata": {"note": "private"}}));
    let room = site.find_room(&room.opened);
    for _ in 0..300 {
        room.join("private");
    }
    assert!(is_readable(&store, "private"));
    room.host.delete().ok();
    eventually(|| !is_readable(&store, "private"));
}

#[test]
fn a_deletion_just_before_a_stop_or_a_crash_is_erased() {
    let store = Store::sqlite();
    let site = store.start();
    site.find(&game_with(&site, "private")).delete().ok();
    site.stop();
    assert!(!is_readable(&store, "private"));

    let site = store.start();
    site.find(&game_with(&site, "private")).delete().ok();
    drop(site);
    let _site = store.start();
    eventually(|| !is_readable(&store, "private"));
}

#[test]
fn a_named_game_is_erased_though_its_receipts_stay() {
    let store = Store::sqlite();
    let site = store.start_with(with_api_keys);
    let bot = site
        .with_api_key(BOT)
        .with_key("0123456789abcdef0123456789");
    let game = bot.game(json!({"name": "ann", "metadata": {"note": "private"}}));
    game.guess("0123").ok();
    assert!(is_readable(&store, "private"));
    game.delete().ok();
    eventually(|| !is_readable(&store, "private"));
}

#[test]
fn a_backup_in_progress_keeps_its_view_and_only_delays_erasure() {
    let store = Store::sqlite();
    let site = store.start();
    let game = game_with(&site, "private");
    let mut backup = Connection::open(store.location()).unwrap();
    let view = backup.transaction().unwrap();
    let count = |table: &str| -> i64 {
        view.query_one(&format!("SELECT count(*) FROM {table}"), [], |row| {
            row.get(0)
        })
        .unwrap()
    };
    assert_eq!(count("meta"), 1);
    site.find(&game).delete().ok();
    // A stop always tries to erase.
    site.stop();
    let _site = store.start();
    assert_eq!(
        count("entries WHERE instr(value, CAST('private' AS BLOB))"),
        1
    );
    drop(view);
    eventually(|| !is_readable(&store, "private"));
}

#[test]
fn what_an_earlier_release_deleted_is_erased_by_the_migration() {
    let store = Store::sqlite();
    fs::copy(repo_path("tests/fixtures/format-2.db"), store.location()).unwrap();
    let earlier = Connection::open(store.location()).unwrap();
    let insert = "INSERT INTO entries VALUES (1000, x'00', 0, ?)";
    earlier
        .execute(insert, [b"private".repeat(100_000)])
        .unwrap();
    earlier
        .execute("DELETE FROM entries WHERE row = 1000", [])
        .unwrap();
    drop(earlier);
    assert!(is_readable(&store, "private"));
    let _site = store.start();
    assert!(!is_readable(&store, "private"));
}
