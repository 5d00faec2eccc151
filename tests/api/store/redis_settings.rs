//! A Redis that is set up to lose games, and one that is set up as the manual says.

use serde_json::json;

use crate::check::{eventually, mentions};
use crate::documents::blocks;
use crate::operations::cli::complaint;
use crate::redis::RedisServer;
use crate::server::{Server, oxherd};
use crate::site::Site;

const ACCEPT_LOSS: &str = "OXHERD_ACCEPT_LOSS_ON_REDIS_RESTART";

/// Each command that makes trouble, the command that ends it, and what the operator is told.
const TROUBLES: [(&str, &str, &str); 3] = [
    (
        "CONFIG SET maxmemory-policy volatile-lru",
        "CONFIG SET maxmemory-policy noeviction",
        "`maxmemory-policy` to `noeviction`",
    ),
    (
        "CONFIG SET appendonly no",
        "CONFIG SET appendonly yes",
        "`appendonly` to `yes`",
    ),
    (
        "ACL SETUSER default -info",
        "ACL SETUSER default +info",
        "+info",
    ),
];

fn refusal(redis: &RedisServer, accepts_loss: &str) -> String {
    let flags = ["--listen", "127.0.0.1:0", "--store", &redis.url()];
    complaint(oxherd().args(flags).env(ACCEPT_LOSS, accepts_loss))
}

#[test]
fn a_redis_that_may_lose_games_stops_the_start_and_is_left_untouched() {
    for (trouble, _, advice) in TROUBLES {
        let redis = RedisServer::start();
        redis.run::<()>(trouble);
        mentions(&refusal(&redis, "false"), advice);
        assert_eq!(redis.run::<u32>("DBSIZE"), 0);
    }
}

#[test]
fn a_redis_that_changes_later_takes_no_moves_until_it_is_put_right() {
    let redis = RedisServer::start();
    let site = Site::new(vec![Server::builder().flag("--store", redis.url()).start()]);
    let game = site.game(json!({"secret": "5678"}));
    for (trouble, remedy, _) in TROUBLES {
        redis.run::<()>(trouble);
        eventually(|| site.get("/readyz").status == 503);
        game.guess("0123").refused("store_unavailable");
        game.read();
        redis.run::<()>(remedy);
        eventually(|| site.get("/readyz").status == 200);
        game.guess("0123").ok();
    }
    let log = site.stop();
    for (.., advice) in TROUBLES {
        mentions(&log, advice);
    }
}

#[test]
fn the_flag_accepts_a_missing_file_but_not_eviction() {
    let redis = RedisServer::start_with("--appendonly no");
    let mut command = oxherd();
    command.arg("--accept-loss-on-redis-restart");
    let server = Server::builder_from(command).flag("--store", redis.url());
    server.start().post("/games", json!({})).ok();
    redis.run::<()>("CONFIG SET maxmemory-policy allkeys-lru");
    mentions(&refusal(&redis, "true"), "noeviction");
}

#[test]
fn the_manuals_user_can_migrate_play_and_follow() {
    let redis = RedisServer::start();
    redis.run::<()>(blocks("docs/storage.md", "redis").trim());
    redis.run::<()>("SET oxherd:format 2");
    redis.run::<()>("MOVE oxherd:format 1");
    redis.run::<()>("ACL SETUSER default off");
    let url = redis.url().replace("//", "//oxherd:PASSWORD@") + "/1";
    let start = || Server::builder().flag("--store", &url).start();
    let site = Site::new(vec![start(), start()]);

    let (duel, seat) = site.duel(json!({"secret": "1234", "turn_seconds": 600}));
    let mut events = duel.events();
    has!(events.next().unwrap(), {"data": {"status": "waiting"}});
    duel.join(&seat, "5678").ok();
    has!(events.next().unwrap(), {"data": {"status": "playing"}});
    let game = site.game(json!({"secret": "5678"}));
    game.with_key("first").guess("0123").ok();
    game.delete().ok();
    let room = site.room(json!({"secret": "5678"}));
    let member = room.join("Ann");
    member.guess("5678").ok();
    room.agrees_with(&[member]);
    room.host.delete().ok();
    site.get("/readyz").ok();
    let log = site.stop();
    assert!(!log.contains("ERROR"), "{log}");
}
