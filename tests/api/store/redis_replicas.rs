//! Two replicas on one Redis, while things crash.

use std::sync::mpsc::sync_channel;
use std::thread;
use std::time::Duration;

use rustix::process::Signal;
use serde_json::json;

use crate::check::{eventually, mentions};
use crate::operations::cli::complaint;
use crate::redis::RedisServer;
use crate::server::oxherd;
use crate::site::{Site, Store};
use crate::store::durability::{a_restart_changes_nothing, labels, try_guess};

impl Store {
    pub(crate) fn server(&mut self) -> &mut RedisServer {
        let Self::Redis(redis) = self else {
            panic!("not Redis");
        };
        redis
    }
}

impl Site {
    pub(crate) fn wait_until_ready(&self) {
        eventually(|| {
            self.servers
                .iter()
                .all(|server| server.get("/readyz").status == 200)
        });
    }
}

#[test]
fn a_restart_on_redis_changes_nothing() {
    a_restart_changes_nothing(&Store::redis());
}

#[test]
fn no_turn_is_lost_or_doubled_while_redis_restarts_and_a_replica_dies() {
    let mut store = Store::redis();
    let site = store.start();
    let games = [(); 2].map(|()| site.post("/games", json!({"secret": "5234"})).ok());
    let mut acknowledged: Vec<_> = thread::scope(|scope| {
        let (progress, turns) = sync_channel(8);
        let writers = [0, 1, 2, 3, 4, 5, 6, 7].map(|writer| {
            let (game, progress) = (site.find(&games[writer % 2]), progress.clone());
            scope.spawn(move || {
                let mut played = Vec::new();
                while progress.send(()).is_ok() {
                    let label = format!("{writer}.{}", played.len());
                    eventually(|| try_guess(&game, &label));
                    played.push(label);
                }
                played
            })
        });
        drop(progress);
        let play_on = || turns.iter().nth(50).expect("turns are played");
        play_on();
        store.server().restart();
        play_on();
        site.servers[0].signal(Signal::KILL);
        play_on();
        store.server().restart();
        play_on();
        drop(turns);
        writers
            .into_iter()
            .flat_map(|writer| writer.join().unwrap())
            .collect()
    });

    let site = store.start();
    let stored = games
        .iter()
        .flat_map(|game| labels(&site.find(game).read()));
    let mut stored: Vec<_> = stored.collect();
    stored.sort();
    acknowledged.sort();
    assert_eq!(stored, acknowledged);
}

#[test]
fn replicas_tell_the_truth_about_an_outage_and_ride_it_out() {
    let mut store = Store::redis();
    let site = store.start();
    let game = site.game(json!({"secret": "5234"}));
    let events = [game.events(), game.events()];

    store.server().kill();
    for server in &site.servers {
        server.get("/readyz").refused("store_unavailable");
        let said = complaint(oxherd().args(["health", "--listen", server.address()]));
        mentions(&said, "not ready");
        server.get("/livez").ok();
        server.get("/hat?n=5&k=8").ok();
        game.get("").refused("store_unavailable");
        game.guess("0123").refused("store_unavailable");
    }

    store.server().restart();
    site.wait_until_ready();
    let played = game.guess("5346").ok();
    has!(played, {"turns": [{"guess": "5346"}]});
    for mut events in events {
        assert_eq!(events.nth(1).unwrap()["data"], played);
    }
}

#[test]
fn a_rooms_keys_in_redis_expire_and_are_deleted_with_it() {
    let mut store = Store::redis();
    let site = store.start();
    let room = site.room(json!({"seconds": 600}));
    room.join("Ann").guess("0123").ok();
    let redis = store.server();
    let keys = || redis.run::<Vec<String>>("KEYS oxherd:*:*");
    assert_eq!(keys().len(), 4);
    for key in keys() {
        let seconds: i64 = redis.run(&format!("TTL {key}"));
        assert!((604_800..=605_401).contains(&seconds), "{key}: {seconds}");
    }
    room.host.delete().ok();
    eventually(|| keys().is_empty());
}

#[test]
fn a_rooms_watchers_share_their_reads_of_the_standings() {
    const WATCHERS: usize = 64;
    let mut store = Store::redis();
    let site = store.start();
    let room = site.room(json!({}));
    let streams = [(); WATCHERS].map(|()| room.watcher.events());
    // Each pauses after its first read. After that, the join wakes them all together.
    thread::sleep(Duration::from_millis(500));
    store.server().run::<()>("CONFIG RESETSTAT");
    room.join("Ann");
    for mut events in streams {
        has!(events.nth(1).unwrap(), {"data": {"standings": [{"player": "Ann"}]}});
    }
    let stats: String = store.server().run("INFO commandstats");
    let (_, calls) = stats.split_once("cmdstat_zrange:calls=").unwrap();
    let reads: usize = calls.split(',').next().unwrap().parse().unwrap();
    assert!(reads < WATCHERS / 2, "{reads}");
}
