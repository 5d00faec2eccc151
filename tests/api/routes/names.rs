//! Named games, got or created in one step.

use serde_json::json;

use crate::check::{at_once, eventually, mentions};
use crate::routes::retries::KEY;
use crate::site::{BOT, BOT_NEXT, STUDIO, Store, with_api_keys};

on_every_store!(
    one_of_200_creations_wins_and_its_game_outlasts_a_crash,
    a_name_is_private_to_its_keys_name,
    a_finished_game_is_replaced_once_by_one_with_a_new_id,
    a_name_is_free_after_deletion_and_the_old_id_opens_nothing,
    a_name_is_free_as_soon_as_its_game_expires,
    a_retry_gets_its_first_status_and_game,
);

fn one_of_200_creations_wins_and_its_game_outlasts_a_crash(store: &Store) {
    let site = store.start_with(with_api_keys);
    let bot = site.with_api_key(BOT);
    let replies = at_once(200, |_| bot.post("/games", json!({"name": "闲聊 #1"})));
    let count = |status| {
        replies
            .iter()
            .filter(|reply| reply.status == status)
            .count()
    };
    assert_eq!((count(201), count(200)), (1, 199));
    assert!(replies.iter().all(|reply| reply.json == replies[0].json));

    let played = site.find(&replies[0].json).guess("0123").ok();
    let site = match store {
        Store::Memory => site,
        _ => {
            // Dropping a server kills it with SIGKILL.
            drop(site);
            store.start_with(with_api_keys)
        }
    };
    let found = site
        .with_api_key(BOT)
        .get("/games?name=%E9%97%B2%E8%81%8A+%231");
    assert_eq!(found.ok(), played);
}

fn a_name_is_private_to_its_keys_name(store: &Store) {
    let site = store.start_with(with_api_keys);
    let [bot, rotated, studio] = [BOT, BOT_NEXT, STUDIO].map(|key| site.with_api_key(key));
    let game = bot.post("/games", json!({"name": "general"})).ok();
    assert!(!game.to_string().contains("general"));
    has!(studio.get("/games?name=general").refused("not_found"), {"reason": "no_such_name"});
    studio.find(&game).delete().refused("invalid_api_key");
    let theirs = studio.post("/games", json!({"name": "general"}));
    assert!(theirs.status == 201 && theirs.json["id"] != game["id"]);

    let found = rotated.get("/games?name=general");
    mentions(&format!("{:?}", found.headers), "x-api-key");
    assert_eq!(found.ok(), game);
    let whatever = json!({"name": "general", "rules": "no such preset", "replace_finished": true});
    assert_eq!(rotated.post("/games", whatever).ok(), game);
}

fn a_finished_game_is_replaced_once_by_one_with_a_new_id(store: &Store) {
    let site = store.start_with(with_api_keys);
    let bot = site.with_api_key(BOT);
    let game = bot.game(json!({"name": "general", "secret": "5234"}));
    let solved = game.guess("5234").ok();
    assert_eq!(bot.post("/games", json!({"name": "general"})).ok(), solved);

    let again = json!({"name": "general", "replace_finished": true, "rules": "numeron"});
    bot.with("if-match", "1")
        .post("/games", again.clone())
        .refused("version_mismatch");
    let replies = at_once(16, |_| bot.post("/games", again.clone()));
    assert_eq!(
        replies.iter().filter(|reply| reply.status == 201).count(),
        1
    );
    let next = bot.get("/games?name=general").ok();
    has!(next, {"version": 3, "status": "playing", "turns": [], "rules": {"length": 3}});
    assert!(replies.iter().all(|reply| reply.json == next));
    assert_ne!(next["id"], solved["id"]);
    assert_eq!(game.read(), solved);
    game.guess("012").refused("game_over");
    site.find(&next)
        .with("if-match", "1")
        .guess("012")
        .refused("version_mismatch");
}

fn a_name_is_free_after_deletion_and_the_old_id_opens_nothing(store: &Store) {
    let site = store.start_with(with_api_keys);
    let bot = site.with_api_key(BOT);
    let game = bot.game(json!({"name": "general"}));
    let mut events = game.events();
    game.with_key(KEY).delete().ok();
    has!(events.nth(1).unwrap(), {"event": "gone"});
    bot.get("/games?name=general").refused("not_found");
    game.delete().refused("not_found");

    assert_eq!(bot.post("/games", json!({"name": "general"})).status, 201);
    // A late copy of the deletion must spare the new game.
    game.with_key(KEY).delete().ok();
    bot.get("/games?name=general").ok();
    game.get("").refused("not_found");
}

fn a_name_is_free_as_soon_as_its_game_expires(store: &Store) {
    let site = store.start_with(|server| with_api_keys(server).flag("--game-ttl", "1"));
    let bot = site.with_api_key(BOT);
    let expired = bot.game(json!({"name": "general"}));
    eventually(|| bot.get("/games?name=general").status == 404);
    assert_eq!(bot.post("/games", json!({"name": "general"})).status, 201);
    expired.get("").refused("not_found");
}

fn a_retry_gets_its_first_status_and_game(store: &Store) {
    let site = store.start_with(with_api_keys);
    let send_both = || {
        ["first", "second"].map(|message| {
            let bot = site.with_api_key(BOT).with_key(&format!("{KEY} {message}"));
            let reply = bot.post(
                "/games",
                json!({"name": "general", "replace_finished": true}),
            );
            (reply.status, reply.json)
        })
    };
    let answers = send_both();
    assert_eq!([answers[0].0, answers[1].0], [201, 200]);
    let game = site.find(&answers[0].1);
    game.act("/resign").ok();
    assert_eq!(send_both(), answers);
    has!(game.read(), {"status": "resigned"});
}

#[test]
fn a_bad_name_is_refused() {
    let site = Store::Memory.start_with(with_api_keys);
    let bot = site.with_api_key(BOT);
    bot.game(json!({"name": "名".repeat(256)}));
    for (reply, reason) in [
        (
            bot.post("/games", json!({"name": "名".repeat(257)})),
            "text_too_long",
        ),
        (bot.post("/games", json!({"name": ""})), "text_empty"),
        (
            bot.post("/games", json!({"replace_finished": true})),
            "nothing_to_replace",
        ),
        (bot.get("/games"), "missing_field"),
    ] {
        has!(reply.refused("invalid_request"), {"reason": reason});
    }
}
