//! Every release opens what earlier ones stored.
//!
//! The `format-1` fixtures were written by release 0.1.0 with `--game-ttl 4000000000`, and the JSON
//! beside each has what that release answered. Only their receipts' expiry was changed, so that they
//! last. The `format-2` ones were made in the same way, under an API key named `bot`. Never make them
//! again: a new format gets fixtures of its own.

use std::fs;

use serde_json::{Value, json};

use crate::check::{fixture, list, repo_path, text};
use crate::oracle;
use crate::routes::games::daily_secret;
use crate::site::{BOT, Place, STUDIO, Site, Store, with_api_keys};

fn sqlite_from(file: &str) -> Store {
    let store = Store::sqlite();
    fs::copy(repo_path("tests/fixtures").join(file), store.location()).unwrap();
    store
}

#[test]
fn every_kind_of_game_and_duel_is_as_it_was_and_plays_on() {
    let (store, stored) = (sqlite_from("format-1.db"), fixture("format-1.json"));
    let site = store.start();
    games_play_on(&site, &stored);
    duels_play_on(&site, &stored);
}

#[test]
fn a_sqlite_file_opens_whole() {
    let store = sqlite_from("format-1-receipts.db");
    opens_whole(&store, &fixture("format-1-receipts.db.json"));
}

#[cfg(feature = "redis-tests")]
#[test]
fn a_redis_dump_opens_whole() {
    let dump = repo_path("tests/fixtures/format-1-receipts.rdb");
    let store = Store::Redis(crate::redis::RedisServer::start_from(Some(&dump)));
    opens_whole(&store, &fixture("format-1-receipts.rdb.json"));
}

#[test]
fn names_rematches_and_outages_in_format_2_still_hold() {
    let (store, stored) = (sqlite_from("format-2.db"), fixture("format-2.json"));
    let site = store.start_with(with_api_keys);
    has!(site.sit(&stored["timed"]).read(), {"status": "playing", "version": 2});

    let bot = site.with_api_key(BOT);
    for (name, was) in stored["named"].as_object().unwrap() {
        has!(bot.get(&format!("/games?name={name}")).ok(), was);
        site.with_api_key(STUDIO)
            .find(was)
            .delete()
            .refused("invalid_api_key");
    }
    assert_eq!(bot.post("/games", json!({"name": "deleted"})).status, 201);

    for seat in [&stored["ended"], &stored["offer"]] {
        has!(site.sit(seat).read(), seat["duel"]);
    }
    let accepted = site
        .sit(&stored["ended"])
        .post("/rematch", json!({"secret": "3456"}));
    has!(accepted.ok()["duel"], {"id": stored["offer"]["duel"]["id"], "status": "playing"});
}

#[test]
fn a_sqlite_file_in_format_2_gives_retries_their_tokens_and_keeps_its_names() {
    let store = sqlite_from("format-2-receipts.db");
    tokens_and_names_hold(&store, &fixture("format-2-receipts.db.json"));
}

#[cfg(feature = "redis-tests")]
#[test]
fn a_redis_dump_in_format_2_gives_retries_their_tokens_and_keeps_its_names() {
    let dump = repo_path("tests/fixtures/format-2-receipts.rdb");
    let store = Store::Redis(crate::redis::RedisServer::start_from(Some(&dump)));
    tokens_and_names_hold(&store, &fixture("format-2-receipts.rdb.json"));
}

fn tokens_and_names_hold(store: &Store, stored: &Value) {
    let site = store.start_with(with_api_keys);
    let bot = site.with_api_key(BOT);
    receipts_replay(&bot, stored);
    let waiting = &stored["waiting"];
    has!(site.sit(waiting).join(waiting, "5678").ok()["duel"], {"status": "playing"});
    let rematch = site
        .sit(&stored["ended"])
        .post("/rematch", json!({"secret": "3456"}));
    has!(rematch.ok()["duel"], {"id": stored["offer"]["duel"]["id"], "status": "playing"});
    site.sit(&stored["offer"]).guess("0123").ok();

    let (named, again) = (
        site.find(&stored["named"]),
        json!({"name": "general", "replace_finished": true}),
    );
    has!(bot.post("/games", again.clone()).ok(), stored["named"]);
    has!(named.guess("5234").ok(), {"status": "solved"});
    let next = bot.post("/games", again).ok();
    assert_ne!(next["id"], stored["named"]["id"]);
    named.get("").refused("not_found");
    site.stop();

    let site = store.start_with(with_api_keys);
    assert_eq!(site.with_api_key(BOT).get("/games?name=general").ok(), next);
    receipts_replay(&site.with_api_key(BOT), stored);
}

fn opens_whole(store: &Store, stored: &Value) {
    let site = store.start();
    receipts_replay(&site, stored);
    games_play_on(&site, stored);
    duels_play_on(&site, stored);
    site.stop();
    receipts_replay(&store.start(), stored);
}

fn receipts_replay(site: &Place, stored: &Value) {
    for sent in list(&stored["receipts"]) {
        let mut client = site.with_key(text(&sent["key"]));
        if sent["token"].is_string() {
            client = client.with_token(&sent["token"]);
        }
        let reply = client.send(
            text(&sent["method"]),
            text(&sent["path"]),
            sent["body"].to_string(),
        );
        assert_eq!(reply.status, sent["status"]);
        has!(reply.json, sent["answer"]);
    }
}

fn games_play_on(site: &Site, stored: &Value) {
    assert_eq!(daily_secret(site), stored["daily_secret"]);
    for case in list(&stored["games"]) {
        let (was, game) = (&case["game"], site.find(&case["game"]));
        has!(game.read(), was);
        has!(game.get("/candidates?limit=3").ok(), case["candidates"]);
        if let Some(hint) = case.get("hint") {
            has!(game.act("/hint").ok(), hint);
            has!(game.read(), {"hints_used": was["hints_used"]});
        }
        let end = match (
            text(&was["status"]),
            text(&was["guesser"]),
            case["secret"].as_str(),
        ) {
            ("playing", "server", _) => {
                game.keep_secret(text(&case["candidates"]["candidates"][0]))
            }
            ("playing", _, Some(secret)) => game.guess(secret).ok(),
            ("playing", _, None) => game.guess(&oracle::candidates(was)[0]).ok(),
            _ => {
                game.act("/resign").refused("game_over");
                continue;
            }
        };
        has!(end, {"status": "solved", "commitment": was["commitment"]});
    }
}

fn duels_play_on(site: &Site, stored: &Value) {
    for case in list(&stored["duels"]) {
        let was = &case["duel"];
        let duel = site.at(&format!("/duels/{}", text(&was["id"])));
        let sides: Vec<_> = list(&case["tokens"])
            .iter()
            .map(|token| duel.with_token(token))
            .collect();
        if case["overdue"] == true {
            has!(sides[0].read(), {"end_reason": "timed_out", "winner": 1});
            continue;
        }
        has!(sides[0].read(), was);
        match text(&was["status"]) {
            "waiting" => has!(duel.join(case, "5678").ok(), {"duel": {"status": "playing"}}),
            "playing" => {
                let to_move = usize::from(was["to_move"] == 1);
                has!(sides[to_move].guess("9876").ok(), {"sides": [{"turns": [{}, {}]}, {"turns": [{}, {}]}]});
            }
            _ => drop(sides[0].guess("9876").refused("game_over")),
        }
    }
}
