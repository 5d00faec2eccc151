//! API keys: what needs one, and who may see one.

use std::collections::BTreeSet;

use serde_json::json;

use crate::check::{mentions, text};
use crate::documents::operations;
use crate::operations::cli::{complaint, printed};
use crate::routes::retries::KEY;
use crate::server::oxherd;
use crate::site::{BOT, BOT_NEXT, STUDIO, Store, serve, with_api_keys};

/// All that can be done without a key: playing a game, a duel or a room whose id is known, hats,
/// presets and probes.
const OPEN: &str = "\
    getGame followGame guess sendFeedback correctTurn undo getHint listCandidates resignGame reviewGame \
    getDuel followDuel joinDuel guessInDuel resignDuel reviewDuel rematchDuel declineRematch \
    getRoom followRoom listStandings getStanding \
    solveHats explainHats listHatRatios listPresets listWords checkLive checkReady";

/// What takes a room's token or invite in place of its creator's key.
const KEY_OR_PASS: [&str; 5] = [
    "joinRoom",
    "startRoom",
    "finishRoom",
    "rematchRoom",
    "deleteRoom",
];

#[test]
fn every_operation_needs_a_key_or_is_known_not_to() {
    let site = Store::Memory.start_with(with_api_keys);
    let spec = site.get("/openapi.json").ok();
    let mut open = BTreeSet::new();
    for (name, method, path, operation) in operations(&spec) {
        if KEY_OR_PASS.contains(&name) {
            continue;
        }
        let path = path.replace("{id}", KEY).replace("{n}", "1");
        let refuses = |key: Option<&str>| {
            let caller = key.map_or_else(|| site.at(""), |key| site.with_api_key(key));
            caller.send(&method, &path, r#"{"unknown": 1}"#).json["code"] == "invalid_api_key"
        };
        let needs_key = operation["security"].to_string().contains("apiKey");
        for key in [None, Some(""), Some(&BOT[1..]), Some(&format!("bot:{BOT}"))] {
            assert_eq!(refuses(key), needs_key, "{name} with {key:?}");
        }
        assert!(!refuses(Some(BOT)) && !refuses(Some(BOT_NEXT)), "{name}");
        if !needs_key {
            open.insert(name);
        }
    }
    assert_eq!(open, OPEN.split(' ').collect());
    for page in ["/", "/docs", "/openapi.yaml"] {
        assert_eq!(site.get(page).status, 200);
    }
}

#[test]
fn only_the_metrics_take_a_key_as_a_bearer_token() {
    let site = Store::Memory.start_with(with_api_keys);
    let prometheus = site.with_token(&BOT.into());
    mentions(&prometheus.get("/metrics").text, "oxherd_live_games");
    prometheus.act("/games").refused("invalid_api_key");
    let stranger = site.with_token(&BOT[1..].into());
    stranger.get("/metrics").refused("invalid_api_key");
}

#[test]
fn an_open_server_ignores_a_key_and_has_no_names() {
    let site = serve(&[]);
    let host = site.with_api_key(BOT);
    site.find(&host.post("/games", json!({})).ok())
        .delete()
        .ok();
    for reply in [
        host.post("/games", json!({"name": "general"})),
        host.get("/games?name=general"),
    ] {
        has!(reply.refused("invalid_request"), {"reason": "names_need_keys", "field": "name"});
    }
}

on_every_store!(
    a_back_end_creates_a_phone_plays_and_only_the_owner_deletes,
    hosts_do_not_share_retries
);

fn a_back_end_creates_a_phone_plays_and_only_the_owner_deletes(store: &Store) {
    let site = store.start_with(with_api_keys);
    let created = site
        .with_api_key(BOT)
        .post("/games", json!({"secret": "5234"}))
        .ok();
    let game = site.find(&created);
    has!(game.guess("5234").ok(), {"status": "solved"});
    has!(game.delete().refused("invalid_api_key"), {"reason": "missing_api_key"});

    let (_, seat) = site.with_api_key(BOT).duel(json!({"secret": "1234"}));
    for made in [game, site.sit(&seat)] {
        has!(made.with_api_key(STUDIO).delete().refused("invalid_api_key"), {"reason": "not_the_owner"});
        made.with_api_key(BOT_NEXT).delete().ok();
        made.get("").refused("not_found");
    }
}

fn hosts_do_not_share_retries(store: &Store) {
    let site = store.start_with(with_api_keys);
    let [bot, rotated, studio] = [BOT, BOT_NEXT, STUDIO].map(|key| {
        let host = site.with_api_key(key).with_key(KEY);
        host.duel(json!({"secret": "1234"})).1
    });
    assert_eq!(bot, rotated);
    assert_ne!(bot["token"], studio["token"]);
}

#[test]
fn limits_count_for_each_name() {
    let site = Store::Memory.start_with(|server| with_api_keys(server).flag("--rate-limit", "1"));
    let ask = |key| site.with_api_key(key).get("/presets").status;
    // Were each key counted alone, neither would go over the limit.
    let mut one_name = [BOT, BOT_NEXT].into_iter().cycle().take(4).map(ask);
    assert!(one_name.any(|status| status == 429));
    assert_eq!([ask(STUDIO), site.get("/presets").status], [200, 200]);
}

#[test]
fn no_key_is_ever_shown() {
    for (keys, fault) in [
        ("bot:sesame", "at least 16"),
        ("sesame-sesame-sesame", "entry 1 is not NAME:KEY"),
        (":sesame-sesame-sesame", "the name in entry 1"),
        ("bot:sesame sesame sesame", "visible ASCII"),
        ("a:sesame-sesame-sesame,b:sesame-sesame-sesame", "entry 2"),
    ] {
        let mut server = oxherd();
        server.args(["--store", "memory", "--listen", "127.0.0.1:0"]);
        let said = complaint(server.env("OXHERD_API_KEYS", keys));
        mentions(&said, fault);
        assert!(!said.contains("sesame"), "{said}");
    }
    let help = printed(
        oxherd()
            .arg("--help")
            .env("OXHERD_API_KEYS", format!("bot:{BOT}")),
    );
    mentions(&help, "--api-keys");

    let site =
        Store::Memory.start_with(|server| with_api_keys(server).flag("--log-level", "debug"));
    let game = site
        .with_api_key(BOT)
        .post("/games", json!({"name": "general"}))
        .ok();
    let refusal = site.with_api_key(&BOT[1..]).get("/games?name=general").text;
    let metrics = site.with_api_key(BOT).get("/metrics").text;
    let shown = [help, refusal, metrics, site.stop()].concat();
    for secret in [&BOT[1..], STUDIO, "general", text(&game["id"])] {
        assert!(!shown.contains(secret), "{secret} is in {shown}");
    }
}
