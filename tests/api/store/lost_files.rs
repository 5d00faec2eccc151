//! A database that is deleted, moved or replaced while it is being served.

use std::fs;
use std::path::PathBuf;

use serde_json::json;
use tempfile::TempDir;

use crate::check::mentions;
use crate::server::Server;
use crate::site::{Site, Store};

fn file(store: &Store, suffix: &str) -> PathBuf {
    store.location().with_extension(format!("db{suffix}"))
}

#[test]
fn with_a_file_deleted_nothing_more_is_acknowledged_and_the_log_says_why() {
    for suffix in ["", "-wal", "-lock"] {
        let store = Store::sqlite();
        let site = store.start();
        let game = site.act("/games").ok();
        fs::remove_file(file(&store, suffix)).unwrap();
        site.find(&game).guess("0123").refused("store_unavailable");
        site.get("/readyz").refused("store_unavailable");
        assert_eq!(site.find(&game).read(), game);
        mentions(&site.stop(), "was deleted");
    }
}

#[test]
fn the_games_in_a_deleted_log_survive_a_crash() {
    let store = Store::sqlite();
    let site = store.start();
    let game = site.act("/games").ok();
    fs::remove_file(file(&store, "-wal")).unwrap();
    site.get("/readyz").refused("store_unavailable");
    drop(site);
    assert_eq!(store.start().find(&game).read(), game);
}

#[test]
fn a_replaced_database_is_left_alone_and_nothing_more_is_acknowledged() {
    let (store, other) = (Store::sqlite(), Store::sqlite());
    let site = other.start();
    let restored = site.act("/games").ok();
    site.stop();

    let site = store.start();
    let game = site.act("/games").ok();
    fs::rename(other.location(), store.location()).unwrap();
    site.find(&game).guess("0123").refused("store_unavailable");
    site.get("/readyz").refused("store_unavailable");
    assert_eq!(site.find(&game).read(), game);
    mentions(&site.stop(), "or replaced");

    let site = store.start();
    assert_eq!(site.find(&restored).read(), restored);
    site.find(&game).get("").refused("not_found");
}

#[test]
fn a_server_whose_folder_is_gone_is_not_ready_until_it_is_back() {
    let parent = TempDir::new().unwrap();
    let [folder, elsewhere] = ["data", "moved"].map(|name| parent.path().join(name));
    fs::create_dir(&folder).unwrap();
    let server = Server::builder().flag("--store", folder.join("oxherd.db"));
    let site = Site::new(vec![server.start()]);
    let game = site.game(json!({}));

    fs::rename(&folder, &elsewhere).unwrap();
    site.get("/readyz").refused("store_unavailable");
    game.guess("0123").refused("store_unavailable");

    fs::rename(&elsewhere, &folder).unwrap();
    site.get("/readyz").ok();
    game.guess("0123").ok();
}
