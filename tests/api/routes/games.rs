//! Games, both ways round.

use std::collections::HashSet;

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use crate::check::{at_once, list, successes, text};
use crate::oracle;
use crate::site::{Store, serve};

on_every_store!(
    a_player_finds_a_friends_secret,
    the_last_allowed_guess_wins_or_loses,
    resigning_shows_the_secret_and_is_final,
    a_hint_counts_once_a_turn,
    the_server_finds_a_secret_and_undo_retraces_its_steps,
    undoing_a_callers_guess_brings_back_the_servers_advice,
    a_slip_is_pointed_out_and_mended,
    a_correction_must_fit_the_later_turns_unless_it_wins,
    the_adversary_gives_the_least_helpful_true_score,
    versions_guard_changes_and_spare_reads,
    guesses_sent_at_once_each_count_once,
    guesses_sent_at_once_stop_at_the_limit,
    a_deleted_game_is_gone_from_every_route,
    everyone_gets_the_same_daily_secret,
);

fn time(value: &Value) -> Timestamp {
    text(value).parse().unwrap()
}

fn a_player_finds_a_friends_secret(store: &Store) {
    let site = store.start();
    let settings = json!({"secret": "5234", "rules": {"max_guesses": 7}});
    let created = site.post("/games", settings);
    assert_eq!(created.status, 201);
    let (game, new) = (site.at(created.header("location")), created.json);
    has!(new, {
        "guesser": "player", "source": "secret", "daily": null, "status": "playing",
        "strategy": "optimal", "candidates_only": false, "turns": [], "remaining": 5040,
        "guesses_left": 7, "next_guess": null, "hints_used": 0, "secret": null, "salt": null,
        "rules": {"length": 4, "symbols": ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"],
            "repeats": false, "leading_zero": true, "free_guesses": false, "max_guesses": 7},
    });
    let lifetime = time(&new["expires_at"]).duration_since(time(&new["created_at"]));
    assert_eq!(lifetime, SignedDuration::from_hours(7 * 24));

    let turn = json!({"guess": "5346", "player": "<b>小明</b>"});
    let playing = game.post("/guesses", turn).ok();
    has!(playing, {"remaining": 216, "guesses_left": 6, "secret": null, "salt": null, "turns": [{
        "guess": "5346", "score": {"bulls": 1, "cows": 2, "text": "1A2B"},
        "remaining": 216, "player": "<b>小明</b>",
    }]});
    game.act("/undo").refused("undo_unavailable");
    game.feedback("1A2B").refused("wrong_guesser");
    game.correct(1, "0A0B").refused("wrong_guesser");
    game.get("/review").refused("game_in_progress");
    game.guess("1123").refused("invalid_code");
    assert_eq!(game.read(), playing);

    let all = oracle::candidates(&playing);
    has!(game.get("/candidates").ok(), {"remaining": 216, "candidates": all[..100], "next_offset": 100});
    has!(game.get("/candidates?offset=100&limit=116").ok(), {"candidates": all[100..], "next_offset": null});
    has!(game.get("/candidates?offset=216").ok(), {"candidates": [], "next_offset": null});

    let solved = game.guess("5234").ok();
    has!(solved, {"status": "solved", "remaining": 1, "secret": "5234", "created_at": new["created_at"]});
    assert_eq!(new["commitment"], oracle::commitment(&solved));
    assert!(time(&solved["expires_at"]) > time(&new["expires_at"]));
    game.guess("5234").refused("game_over");
    has!(game.get("/review").ok(), {"turns": [{"guess": "5346", "remaining": 216}, {"guess": "5234"}]});
}

fn the_last_allowed_guess_wins_or_loses(store: &Store) {
    let site = store.start();
    for (last, status) in [("1234", "solved"), ("4321", "out_of_guesses")] {
        let rules = json!({"max_guesses": 2, "free_guesses": true});
        let game = site.game(json!({"secret": "1234", "rules": rules}));
        has!(game.guess("1122").ok(), {"turns": [{"score": {"text": "1A1B"}}]});
        has!(game.guess(last).ok(), {"status": status, "guesses_left": 0, "secret": "1234"});
        game.guess("1234").refused("game_over");
    }
}

fn resigning_shows_the_secret_and_is_final(store: &Store) {
    let site = store.start();
    let game = site.game(json!({"rules": {"symbols": ["red", "绿", "🔵"], "length": 2}}));
    let resigned = game.act("/resign").ok();
    has!(resigned, {"status": "resigned", "source": "random", "guesses_left": null});
    assert_eq!(resigned["commitment"], oracle::commitment(&resigned));
    game.guess("red 绿").refused("game_over");
    game.act("/hint").refused("game_over");
    game.act("/resign").refused("game_over");

    let game = site.game(json!({"guesser": "server"}));
    game.feedback("0A1B").ok();
    has!(game.act("/resign").ok(), {"status": "resigned", "next_guess": null, "secret": null});
    game.act("/undo").refused("game_over");
    game.correct(1, "0A2B").refused("game_over");
}

fn a_hint_counts_once_a_turn(store: &Store) {
    let site = store.start();
    let game = site.game(json!({"secret": "5234", "think_ms": 10_000}));
    let hint = game.act("/hint").ok();
    has!(hint, {"total_guesses": 26274, "proven": true, "complete": true, "always_in_time": null});
    assert_eq!(game.act("/hint").ok(), hint);
    has!(game.guess(text(&hint["guess"])).ok(), {"hints_used": 1});
    assert_ne!(game.act("/hint").ok()["guess"], hint["guess"]);
    has!(game.read(), {"hints_used": 2, "secret": null});
}

fn the_server_finds_a_secret_and_undo_retraces_its_steps(store: &Store) {
    let site = store.start();
    let game = site.game(json!({"guesser": "server"}));
    has!(game.read(), {"guesser": "server", "source": null, "commitment": null});
    game.act("/undo").refused("undo_unavailable");
    game.guess("0123").refused("wrong_guesser");
    let solved = game.keep_secret("9527");
    has!(solved, {"status": "solved", "remaining": 1});
    game.feedback("0A0B").refused("game_over");

    let turns = list(&solved["turns"]);
    for (index, undone) in turns.iter().enumerate().rev() {
        has!(game.act("/undo").ok(), {"status": "playing", "turns": turns[..index], "next_guess": undone["guess"]});
    }
    has!(game.get("/candidates").ok(), {"remaining": 5040});
}

fn undoing_a_callers_guess_brings_back_the_servers_advice(store: &Store) {
    let site = store.start();
    let game = site.game(json!({"guesser": "server"}));
    let advice = game.coach("0123", "0A0B").ok()["next_guess"].take();
    game.coach("3210", "0A0B").ok();
    has!(game.act("/undo").ok(), {"next_guess": advice});

    // A guess that followed from a wrong score is no advice either.
    game.feedback("0A2B").ok();
    game.correct(1, "0A1B").ok();
    let fresh = site.game(json!({"guesser": "server"}));
    let corrected = fresh.coach("0123", "0A1B").ok()["next_guess"].take();
    assert_ne!(corrected, advice);
    has!(game.act("/undo").ok(), {"next_guess": corrected});
}

fn a_slip_is_pointed_out_and_mended(store: &Store) {
    let site = store.start();
    let game = site.game(json!({"guesser": "server"}));
    // The secret is 5234, so the second score should be 0A2B.
    game.coach("0123", "0A2B").ok();
    game.coach("4567", "0A0B").ok();
    let before = game.read();
    let problem = game.coach("5243", "2A2B").refused("inconsistent_scores");
    assert_eq!(game.read(), before);
    assert_eq!(problem["guess"], "5243");

    let mut told = before;
    let refused = json!({"guess": "5243", "score": {"text": "2A2B"}});
    told["turns"].as_array_mut().unwrap().push(refused);
    let suspects = (0..3).filter_map(|index| {
        let mut others = told.clone();
        let turn = others["turns"].as_array_mut().unwrap().remove(index);
        let fitting = oracle::candidates(&others).into_iter();
        let mut scores: Vec<_> = fitting
            .map(|code| oracle::score(&code, text(&turn["guess"])))
            .collect();
        scores.sort();
        let mends = scores.chunk_by(String::eq);
        let mends: Vec<_> = mends
            .map(|same| json!({"text": same[0], "remaining": same.len()}))
            .collect();
        (!mends.is_empty())
            .then(|| json!({"turn": index + 1, "guess": turn["guess"], "scores": mends}))
    });
    has!(problem, {"suspects": suspects.collect::<Vec<_>>()});

    game.correct(2, "0A2B").ok();
    let mended = game.coach("5243", "2A2B").ok();
    assert_eq!(mended["remaining"], oracle::candidates(&mended).len());
    has!(game.keep_secret("5234"), {"status": "solved"});
}

fn a_correction_must_fit_the_later_turns_unless_it_wins(store: &Store) {
    let site = store.start();
    let game = site.game(json!({"guesser": "server", "rules": {"max_guesses": 2}}));
    game.coach("0123", "0A1B").ok();
    let before = game.coach("4567", "0A3B").ok();
    has!(before, {"status": "out_of_guesses", "next_guess": null});
    game.correct(1, "0A4B").refused("inconsistent_scores");
    game.correct(1, "3A1B").refused("invalid_score");
    game.correct(0, "0A0B").refused("not_found");
    game.correct(3, "0A0B").refused("not_found");
    assert_eq!(game.read(), before);
    has!(game.correct(1, "4A0B").ok(), {"status": "solved", "turns": [{"guess": "0123"}], "remaining": 1});
    has!(game.correct(1, "0A0B").ok(), {"status": "playing", "remaining": 360, "guesses_left": 1});
}

fn the_adversary_gives_the_least_helpful_true_score(store: &Store) {
    let site = store.start();
    let game = site.game(json!({"adversary": true, "rules": "numeron"}));
    let mut states = vec![game.read()];
    has!(states[0], {"source": "adversary", "commitment": null});
    while let Some(before) = states.last().filter(|game| game["status"] == "playing") {
        let codes = oracle::candidates(before);
        let guess = &codes[codes.len() / 2];
        let mut scores: Vec<_> = codes
            .iter()
            .map(|code| oracle::score(code, guess))
            .collect();
        scores.sort();
        let worst = scores
            .chunk_by(String::eq)
            .rev()
            .max_by_key(|same| same.len())
            .unwrap();
        let after = game.guess(guess).ok();
        has!(list(&after["turns"])[states.len() - 1], {"score": {"text": worst[0]}, "remaining": worst.len()});
        states.push(after);
    }
    let solved = states.pop().unwrap();
    assert_eq!([text(&solved["secret"])], *oracle::candidates(&solved));

    for before in states[1..].iter().rev() {
        has!(game.act("/undo").ok(), {"status": "playing", "secret": null, "turns": before["turns"]});
        has!(game.get("/candidates?limit=720").ok(), {"candidates": oracle::candidates(before)});
    }
    has!(game.act("/resign").ok(), {"secret": oracle::candidates(&states[1])[0]});

    let game = site.game(json!({"adversary": true, "rules": {"max_guesses": 1}}));
    let lost = game.guess("0123").ok();
    has!(lost, {"status": "out_of_guesses", "secret": oracle::candidates(&lost)[0]});
}

fn versions_guard_changes_and_spare_reads(store: &Store) {
    let site = store.start();
    let game = site.game(json!({"guesser": "server"}));
    let first = game.get("");
    let old = first.header("etag");
    assert_eq!(old, format!("\"{}\"", first.json["version"]));
    assert_eq!(first.header("cache-control"), "private, no-cache");
    for tags in [old, &format!("\"77\", W/{old}"), "*"] {
        let same = game.with("if-none-match", tags).get("");
        assert_eq!(
            (same.status, same.header("etag"), &*same.text),
            (304, old, "")
        );
    }

    let stale = game.with("if-match", old);
    let racers = at_once(8, |_| stale.feedback("0A1B"));
    let winners = successes(racers, "version_mismatch");
    assert_eq!(winners, [game.with("if-none-match", old).read()]);
    for path in ["/undo", "/hint", "/resign"] {
        stale.act(path).refused("version_mismatch");
    }
    stale.correct(1, "0A2B").refused("version_mismatch");
    stale.delete().refused("version_mismatch");
    game.with("if-match", "*").act("/undo").ok();
    stale.feedback("0A1B").refused("version_mismatch");
    game.with("if-match", game.get("").header("etag"))
        .delete()
        .ok();
}

fn guesses_sent_at_once_each_count_once(store: &Store) {
    let site = store.start();
    let game = site.game(json!({"secret": "5234"}));
    let positions = at_once(200, |player| {
        let turn = json!({"guess": "0123", "player": player.to_string()});
        list(&game.post("/guesses", turn).ok()["turns"]).len()
    });
    let played = game.read();
    assert_eq!(list(&played["turns"]).len(), 200);
    for (player, position) in positions.into_iter().enumerate() {
        assert_eq!(played["turns"][position - 1]["player"], player.to_string());
    }
}

fn guesses_sent_at_once_stop_at_the_limit(store: &Store) {
    let site = store.start();
    let game = site.game(json!({"secret": "5234", "rules": {"max_guesses": 7}}));
    let replies = at_once(200, |_| game.guess("0123"));
    assert_eq!(successes(replies, "game_over").len(), 7);
    assert_eq!(list(&game.read()["turns"]).len(), 7);
}

fn a_deleted_game_is_gone_from_every_route(store: &Store) {
    let site = store.start();
    let game = site.game(json!({}));
    assert_eq!(game.read(), game.read());
    assert_eq!(game.delete().status, 204);
    for path in ["", "", "/candidates", "/review", "/events"] {
        game.get(path).refused("not_found");
    }
    for path in ["/undo", "/hint", "/resign"] {
        game.act(path).refused("not_found");
    }
    game.guess("0123").refused("not_found");
    game.feedback("0A0B").refused("not_found");
    game.correct(1, "0A0B").refused("not_found");
    game.delete().refused("not_found");
}

/// A daily secret out of so many that two are not equal by chance.
pub(crate) fn daily_secret(site: &crate::site::Place) -> Value {
    let rules = json!({"length": 7, "repeats": true});
    let game = site.game(json!({"daily": "2024-02-29", "rules": rules}));
    has!(game.read(), {"source": "daily", "daily": "2024-02-29", "secret": null});
    game.act("/resign").ok()["secret"].take()
}

fn everyone_gets_the_same_daily_secret(store: &Store) {
    let site = store.start();
    let secrets = at_once(4, |_| daily_secret(&site));
    assert!(secrets.iter().all(|secret| *secret == secrets[0]));
    assert_ne!(daily_secret(&serve(&[])), secrets[0]);
}

#[test]
fn seeded_and_daily_secrets_follow_the_manual_for_good() {
    let site = serve(&[("--daily-key", "open sesame")]);
    for (rules, seed, seeded, daily) in [
        (json!(null), "round 1", "3148", "4507"),
        (
            json!({"max_guesses": 3, "free_guesses": true}),
            "round 1",
            "3148",
            "4507",
        ),
        (json!({"leading_zero": false}), "round 1", "7504", "6384"),
        (json!("mastermind"), "", "1434", "2643"),
        (
            json!({"symbols": "RGB0", "length": 5, "repeats": true}),
            " 种子\n",
            "RR00G",
            "RRG0B",
        ),
    ] {
        let game = site.game(json!({"rules": rules, "seed": seed}));
        let rules = game.read()["rules"].take();
        has!(game.act("/resign").ok(), {"source": "seed", "secret": seeded});
        assert_eq!(oracle::drawn("", "oxherd seed", &rules, seed), seeded);

        let game = site.game(json!({"rules": rules, "daily": "2024-02-29"}));
        has!(game.act("/resign").ok(), {"secret": daily});
        assert_eq!(
            oracle::drawn("open sesame", "oxherd daily", &rules, "2024-02-29"),
            daily
        );
    }
}

#[test]
fn a_day_can_be_played_once_it_has_begun_somewhere() {
    let site = serve(&[]);
    let day_in = |hours| {
        let day = (Timestamp::now() + SignedDuration::from_hours(hours)).strftime("%F");
        site.post("/games", json!({"daily": day.to_string()}))
    };
    day_in(14).ok();
    has!(day_in(14 + 25).refused("invalid_request"), {"field": "daily"});
}

#[test]
fn nothing_gives_a_secret_away_while_the_game_is_on() {
    let site = serve(&[]);
    let new = || site.post("/games", json!({"seed": "hush-hush"}));
    let (one, other) = (new(), new());
    assert!(!one.text.contains("hush"));
    assert_ne!(one.json["commitment"], other.json["commitment"]);

    let tiny = json!({"rules": {"length": 1, "symbols": "abc"}});
    let secrets = (0..80).map(|_| site.game(tiny.clone()).act("/resign").ok()["secret"].take());
    assert_eq!(secrets.collect::<HashSet<_>>().len(), 3);
}
