//! Rooms: many players, one secret, and standings.

use std::thread::sleep;
use std::time::{Duration, Instant};

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use crate::check::{at_once, eventually, includes, list, successes, text, time};
use crate::oracle;
use crate::routes::retries::KEY;
use crate::server::Reply;
use crate::site::{BOT, BOT_NEXT, STUDIO, Store, serve, with_api_keys};

on_every_store!(
    friends_race_and_play_again,
    a_room_ends_on_time_and_expires_with_its_games,
    racing_joins_never_pass_the_limit,
    of_racing_changes_to_one_version_only_one_is_made,
    a_back_end_runs_a_daily_by_names,
    each_change_is_safe_to_retry_and_to_make_conditional,
);

/// The data of the first event that has these fields.
macro_rules! awaited {
    ($events:expr, $($fields:tt)+) => {
        $events
            .find(|event| includes(&event["data"], &json!($($fields)+)))
            .expect("the stream goes on")["data"]
            .take()
    };
}

fn friends_race_and_play_again(store: &Store) {
    let site = store.start();
    let rules = json!({"preset": "five-letters", "max_guesses": 2});
    let room =
        site.room(json!({"rules": rules, "secret": "house", "start": "host", "seconds": 600}));
    has!(room.opened["room"], {"status": "waiting", "max_players": 100, "ends_at": null, "help": false});
    let mut watching = room.watcher.events();
    let games = ["Ann", "<b>Bo", "Cy", "Di"].map(|player| room.join(player));
    let [ann, bo, cy, di] = &games;
    awaited!(watching, {"players": 4, "standings": [{"player": "Ann"}, {"player": "<b>Bo"}, {}, {}]});

    let (before, mut anns) = (ann.read(), ann.events());
    has!(ann.guess("house").refused("not_your_turn"), {"reason": "room_not_started"});
    assert_eq!(ann.read(), before);
    let uninvited = json!({"invite": room.opened["token"]});
    room.watcher
        .post("/join", uninvited)
        .refused("invalid_token");
    for action in ["/start", "/finish", "/rematch"] {
        let member = room.watcher.with_token(&room.opened["invite"]);
        has!(member.act(action).refused("invalid_token"), {"reason": "not_the_host"});
    }
    room.watcher.delete().refused("invalid_token");

    let started = room.host.act("/start").ok();
    let length = time(&started["ends_at"]).duration_since(time(&started["started_at"]));
    assert_eq!(length, SignedDuration::from_secs(600));
    awaited!(anns, {"version": 2, "room": {"status": "playing", "ends_at": started["ends_at"]}});
    for late in [room.try_join("Ed"), room.host.act("/start")] {
        has!(late.refused("game_in_progress"), {"reason": "room_started"});
    }
    has!(room.host.act("/rematch").refused("game_in_progress"), {"reason": "room_in_progress"});

    ann.guess("mouse").ok();
    let turns = json!([{"guess": null, "score": {"text": "BGGGG"}}]);
    awaited!(watching, {"standings": [{"player": "Ann", "turns": turns}, {}, {}, {}]});
    has!(ann.guess("house").ok(), {"status": "solved", "secret": null, "expires_at": before["expires_at"]});
    bo.guess("HOUSE").ok();
    cy.guess("mouse").ok();
    has!(cy.guess("horse").ok(), {"status": "out_of_guesses"});
    cy.delete().refused("game_in_room");
    room.agrees_with(&games);

    di.act("/resign").ok();
    let end = awaited!(anns, {"room": {"status": "finished"}, "secret": "house"});
    assert_eq!(started["commitment"], oracle::commitment(&end));
    has!(awaited!(watching, {"status": "finished"}), {"secret": "house", "seconds_left": null, "standings": [
        {"rank": 1, "player": "<b>Bo"},
        {"rank": 2, "player": "Ann", "turns": [{"guess": "mouse"}, {"guess": "house"}]},
        {"rank": null, "status": "out_of_guesses"},
        {"rank": null, "status": "resigned"},
    ]});
    room.agrees_with(&games);
    di.get("/review").ok();
    di.get("/candidates").ok();
    for late in [room.try_join("Ed"), room.host.act("/finish")] {
        has!(late.refused("game_over"), {"reason": "room_finished"});
    }

    let next = site.find_room(&room.host.act("/rematch").ok());
    let (id, invite) = (&next.opened["room"]["id"], &next.opened["invite"]);
    has!(next.opened["room"], {"status": "waiting", "players": 0, "rules": started["rules"], "seconds": 600});
    awaited!(anns, {"room": {"rematch": {"id": id, "invite": invite}}});
    assert!(
        !awaited!(watching, {"rematch": id})
            .to_string()
            .contains(text(invite))
    );
    has!(room.host.act("/rematch").refused("game_over"), {"reason": "rematch_exists"});
    has!(next.join("Ann").read(), {"source": "random", "room": {"id": id}});

    room.host.delete().ok();
    for mut events in [watching, anns] {
        assert!(events.any(|event| event["event"] == "gone"));
    }
    room.watcher.get("/standings").refused("not_found");
    bo.get("").refused("not_found");
    next.watcher.read();
}

fn a_room_ends_on_time_and_expires_with_its_games(store: &Store) {
    let site = store.start_with(|server| server.flag("--game-ttl", "2"));
    let unstarted = site.room(json!({"start": "host", "seconds": 600}));
    let room = site.room(json!({"secret": "5234", "seconds": 2}));
    let game = room.join("Ann");
    let mut events = game.events();
    let ends_at = &room.opened["room"]["ends_at"];
    has!(awaited!(events, {"status": "lost"}), {"secret": "5234", "finished_at": ends_at, "version": 2});
    has!(game.guess("5234").refused("game_over"), {"reason": "room_finished"});
    let end = room.watcher.read();
    has!(end, {"status": "finished", "finished_at": ends_at, "expires_at": game.read()["expires_at"]});
    assert_eq!(
        time(&end["expires_at"]),
        time(ends_at) + SignedDuration::from_secs(2)
    );
    has!(unstarted.watcher.read(), {"status": "finished", "started_at": null});

    has!(events.next().unwrap(), {"event": "gone"});
    room.watcher.get("").refused("not_found");
}

fn racing_joins_never_pass_the_limit(store: &Store) {
    let site = store.start();
    let room = site.room(json!({"secret": "5234", "max_players": 5}));
    let joined = successes(
        at_once(24, |player| room.try_join(&player.to_string())),
        "room_full",
    );
    let games = Vec::from_iter(joined.iter().map(|game| site.find(game)));
    assert_eq!(games.len(), 5);
    room.agrees_with(&games);

    at_once(5, |member| games[member].guess("5234").ok());
    has!(room.watcher.read(), {"status": "finished"});
    room.agrees_with(&games);
}

fn of_racing_changes_to_one_version_only_one_is_made(store: &Store) {
    let site = store.start();
    for _ in 0..8 {
        let room = site.room(json!({"start": "host"}));
        room.join("Ann");
        let host = room.host.with("if-match", "\"2\"");
        let replies = at_once(8, |number| match number {
            0 => host.act("/start"),
            _ => host.post("/join", room.joining("Bo")),
        });
        assert_eq!(successes(replies, "version_mismatch").len(), 1);
        has!(room.watcher.read(), {"version": 3});
    }
}

#[test]
fn a_room_that_starts_with_nobody_to_play_ends_then_and_not_when_it_is_next_read() {
    let site = serve(&[]);
    let room = site.room(json!({"start": "host"}));
    room.join("Ann").act("/resign").ok();
    room.host.act("/start").ok();
    let answered_at = Timestamp::now();
    sleep(Duration::from_millis(5));
    assert!(time(&room.watcher.read()["finished_at"]) <= answered_at);
}

fn a_back_end_runs_a_daily_by_names(store: &Store) {
    let site = store.start_with(with_api_keys);
    let [bot, studio] = [BOT, STUDIO].map(|key| site.with_api_key(key));
    let daily = json!({"name": "2026-01-31", "seed": "round 1", "max_players": 1_000_000});
    bot.game(json!({"name": "2026-01-31"}));
    let mut replies = at_once(6, |_| bot.post("/rooms", daily.clone()));
    replies.sort_by_key(|reply| reply.status);
    assert_eq!([replies[4].status, replies[5].status], [200, 201]);
    let room = site.find_room(&replies[5].json);
    let id = &room.opened["room"]["id"];
    has!(replies[0].json, {"room": {"id": id}, "token": room.opened["token"], "invite": room.opened["invite"]});
    has!(bot.get("/rooms?name=2026-01-31").ok(), {"id": id});
    studio.get("/rooms?name=2026-01-31").refused("not_found");

    let [owner, other] = [BOT_NEXT, STUDIO].map(|key| room.watcher.with_api_key(key));
    let ann = json!({"name": "user/1", "player": "Ann"});
    let joins = at_once(6, |_| owner.post("/join", ann.clone()));
    assert_eq!(joins.iter().filter(|reply| reply.status == 201).count(), 1);
    assert!(joins.iter().all(|reply| reply.json == joins[0].json));
    let named = json!({"name": "user/1", "invite": room.opened["invite"]});
    for stranger in [&other, &room.watcher] {
        has!(stranger.post("/join", named.clone()).refused("invalid_api_key"), {"reason": "not_the_creator"});
        stranger.post("/join", json!({})).refused("invalid_token");
        stranger.act("/finish").refused("invalid_token");
    }
    let games = [site.find(&joins[0].json), room.join("Bo")];
    games[1].guess("3148").ok();
    has!(owner.act("/finish").ok(), {"secret": "3148", "players": 2, "playing": 0});
    has!(owner.post("/join", ann).ok(), {"id": joins[0].json["id"], "status": "lost"});
    room.agrees_with(&games);

    owner.delete().ok();
    bot.get("/rooms?name=2026-01-31").refused("not_found");
    assert_ne!(
        bot.post("/rooms", daily).ok()["invite"],
        room.opened["invite"]
    );
}

fn each_change_is_safe_to_retry_and_to_make_conditional(store: &Store) {
    let site = store.start();
    let keyed = site.with_key(KEY);
    let play = || {
        let room = keyed.room(json!({"start": "host", "secret": "5234", "metadata": {"class": 7}}));
        let joined = room.try_join("Ann").ok();
        let mut started = room.host.with("if-match", "\"2\"").act("/start").ok();
        started["seconds_left"].take();
        let guessed = keyed.find(&joined).guess("0123").ok();
        let [finished, next] = ["/finish", "/rematch"].map(|action| room.host.act(action).ok());
        [room.opened, joined, started, guessed, finished, next]
    };
    let first = play();
    assert_eq!(play(), first);
    has!(first[5], {"room": {"metadata": {"class": 7}}});

    let room = site.find_room(&first[5]);
    let known = room.watcher.with("if-none-match", "\"1\"");
    let polls = || ["", "/standings"].map(|path| known.get(path).status);
    assert_eq!(polls(), [304, 304]);
    room.join("Ann");
    assert_eq!(polls(), [200, 200]);
    let stale = room.host.with("if-match", "\"1\"");
    for reply in [
        stale.post("/join", room.joining("Bo")),
        stale.act("/start"),
        stale.delete(),
    ] {
        reply.refused("version_mismatch");
    }
    for _ in 0..2 {
        room.host.with_key(KEY).delete().ok();
    }
}

/// The value without its ids, its times and its commitment.
fn steady(value: &Value) -> Value {
    let varies = |field: &str| {
        field.ends_with("_at")
            || [
                "id",
                "at",
                "seconds",
                "seconds_left",
                "commitment",
                "request_id",
            ]
            .contains(&field)
    };
    match value {
        Value::Array(items) => items.iter().map(steady).collect(),
        Value::Object(fields) => {
            let kept = fields.iter().filter(|(field, _)| !varies(field));
            kept.map(|(field, value)| (field.clone(), steady(value)))
                .collect()
        }
        _ => value.clone(),
    }
}

/// The losers make the same guesses in both rooms. The winner's differ, and score the same.
#[test]
fn nothing_tells_two_secrets_apart_before_the_end() {
    let site = serve(&[]);
    let shown_in = |secret: &str, near_miss: &str, help: bool| {
        let room = site.room(json!({"secret": secret, "rules": {"max_guesses": 2}, "help": help}));
        let games = ["winner", "loser", "quitter", "idler"].map(|player| room.join(player));
        let [winner, loser, quitter, _] = &games;
        winner.guess(near_miss).ok();
        winner.guess(secret).ok();
        let mut replies = vec![
            loser.guess("0123"),
            loser.guess("4567"),
            quitter.act("/resign"),
        ];
        let mut shown = vec![
            room.opened["room"].clone(),
            room.watcher.events().next().unwrap(),
        ];
        for game in &games[1..] {
            replies.extend(["", "/standing", "/review", "/candidates"].map(|path| game.get(path)));
            replies.extend(["/hint", "/undo"].map(|path| game.act(path)));
            replies.extend([
                game.feedback("4A0B"),
                game.correct(1, "4A0B"),
                game.delete(),
            ]);
            shown.extend(game.events().next());
        }
        replies.extend([
            loser.guess(secret),
            quitter.guess(secret),
            room.host.act("/rematch"),
        ]);
        let watched = ["", "/standings"].map(|path| room.host.get(path));
        for game in &games {
            let id = game.read()["id"].take();
            assert!(watched.iter().all(|reply| !reply.text.contains(text(&id))));
            assert!(!shown[1].to_string().contains(text(&id)));
        }
        assert_eq!(
            loser.get("/candidates").status,
            if help { 200 } else { 403 }
        );
        let whole = |reply: Reply| json!([reply.status, reply.header("etag"), reply.json]);
        shown.extend(replies.into_iter().chain(watched).map(whole));

        let end = room.host.act("/finish").ok();
        (steady(&shown.into()), steady(&end))
    };
    for help in [false, true] {
        let (one, other) = (
            shown_in("1894", "1890", help),
            shown_in("7982", "7985", help),
        );
        assert_eq!(one.0, other.0);
        assert_ne!(one.1, other.1);
    }
}

#[test]
fn a_busy_room_sends_few_events_and_pages_stay_small() {
    let site = serve(&[]);
    let symbols = Vec::from_iter((0..10).map(|digit| format!("{digit}{}", "字".repeat(31))));
    let rules = json!({"length": 10, "symbols": symbols[..2], "repeats": true});
    let room = site.room(json!({"rules": rules, "secret": vec![&symbols[0]; 10]}));
    let (started, mut events) = (Instant::now(), room.watcher.events());
    let games = [(); 6].map(|()| room.join("Ann"));
    for game in games.iter().cycle().take(6 * 20) {
        game.post("/guesses", json!({"guess": vec![&symbols[1]; 10]}))
            .ok();
    }
    let before_the_last = events.position(|event| event["id"] == "127").unwrap();
    assert!(before_the_last as f64 <= 4.0 * started.elapsed().as_secs_f64());

    let crowd = [(); 50].map(|()| room.join("Bo"));
    for game in crowd.iter().cycle().take(50 * 20) {
        game.post("/guesses", json!({"guess": vec![&symbols[1]; 10]}))
            .ok();
    }
    room.host.act("/finish").ok();
    let page = room.watcher.get("/standings");
    assert!(page.text.len() < 1_100_000);
    has!(page.json, {"players": 56, "next_offset": list(&page.json["standings"]).len()});
    assert_eq!(room.standings(10_000).len(), 56);
}

#[test]
fn members_count_as_games_and_a_deleted_room_frees_their_places() {
    let site = serve(&[("--max-games", "3")]);
    let room = site.room(json!({}));
    let games = ["Ann", "Bo"].map(|player| room.join(player));
    has!(room.try_join("Cy").refused("busy"), {"reason": "store_full"});
    room.agrees_with(&games);
    room.host.delete().ok();
    eventually(|| site.get("/metrics").text.contains("oxherd_live_games 0"));
    has!(site.game(json!({})).get("/standing").refused("not_found"), {"reason": "not_in_room"});
}
