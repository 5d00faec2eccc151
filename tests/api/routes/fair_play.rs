//! What a ranking needs: games without help, labels, and times.

use serde_json::json;

use crate::check::{mentions, time};
use crate::routes::solver::THINK_MS;
use crate::site::{Store, serve};

on_every_store!(
    without_help_there_is_none_until_the_end,
    turns_and_endings_have_their_times,
    metadata_comes_back_as_it_came,
);

fn without_help_there_is_none_until_the_end(store: &Store) {
    let site = store.start();
    has!(site.game(json!({})).read(), {"help": true, "metadata": null});
    let game = site.game(json!({"help": false, "adversary": true, "rules": {"max_guesses": 2}}));
    let before = game.guess("0123").ok();
    has!(before, {"help": false});
    for reply in [
        game.act("/hint"),
        game.get("/candidates"),
        game.act("/undo"),
    ] {
        reply.refused("help_disabled");
    }
    assert_eq!(game.read(), before);

    let end = game.guess("4567").ok();
    has!(game.get("/candidates").ok(), {"remaining": end["remaining"]});
    game.act("/hint").refused("game_over");
    has!(game.act("/undo").refused("undo_unavailable"), {"reason": "result_is_final"});
}

fn turns_and_endings_have_their_times(store: &Store) {
    let site = store.start();
    let game = site.game(json!({"guesser": "server"}));
    has!(game.feedback("0A1B").ok(), {"finished_at": null});
    let end = game.feedback("4A0B").ok();
    let turns = &end["turns"];
    assert!(
        [&end["created_at"], &turns[0]["at"], &turns[1]["at"]]
            .map(time)
            .is_sorted()
    );
    assert_eq!(end["finished_at"], turns[1]["at"]);
    for route in ["/solve", "/review"] {
        let body = json!({"rules": end["rules"], "turns": turns, "think_ms": THINK_MS});
        site.post(route, body).ok();
    }

    has!(game.act("/undo").ok(), {"finished_at": null});
    has!(game.correct(1, "0A2B").ok(), {"turns": [{"at": turns[0]["at"]}]});
    assert!(time(&game.act("/resign").ok()["finished_at"]) >= time(&end["finished_at"]));
}

fn metadata_comes_back_as_it_came(store: &Store) {
    let site = store.start();
    let sent = r#"{"z": 12345678901234567890123,
        "a": [1.50, {"say \"hi\" \\": "<b>小 明</b>\n"}] }"#;
    let kept =
        r#""metadata":{"z":12345678901234567890123,"a":[1.50,{"say \"hi\" \\":"<b>小 明</b>\n"}]}"#;
    let created = site.send("POST", "/games", format!(r#"{{"metadata": {sent}}}"#));
    let game = site.find(&created.json);
    for reply in [created, game.guess("0123"), game.get("")] {
        mentions(&reply.text, kept);
    }
    assert_eq!(game.events().next().unwrap()["data"], game.read());
}

#[test]
fn metadata_is_a_small_object() {
    let site = serve(&[]);
    let of_bytes = |bytes: usize| json!({"a": "x".repeat(bytes - r#"{"a":""}"#.len())}).to_string();
    let send =
        |metadata: &str| site.send("POST", "/games", format!(r#"{{"metadata": {metadata}}}"#));
    send(&of_bytes(1024)).ok();
    for (metadata, reason) in [
        (&*of_bytes(1025), "json_too_large"),
        ("[]", "wrong_type"),
        (r#""{}""#, "wrong_type"),
        (r#"{"a": "\ud800"}"#, "invalid_value"),
    ] {
        has!(send(metadata).refused("invalid_request"), {"field": "metadata", "reason": reason});
    }
}

#[test]
fn an_integer_means_its_digits() {
    let site = serve(&[]);
    for (number, digits) in [
        (json!(42), "42"),
        (json!(42.0), "42"),
        (json!(-1001), "-1001"),
        (json!(u64::MAX), "18446744073709551615"),
    ] {
        let [by_number, by_digits] = [number, json!(digits)].map(|value| {
            let game = site.game(json!({"seed": value}));
            has!(game.post("/guesses", json!({"guess": "0123", "player": value})).ok(), {"turns": [{"player": digits}]});
            let puzzle = site.post("/puzzles", json!({"seed": value, "rules": "numeron", "think_ms": 10_000}));
            (game.act("/resign").ok()["secret"].take(), puzzle.ok())
        });
        assert_eq!(by_number, by_digits);
    }
    for seed in [json!(1.5), json!(1e30), json!(true)] {
        has!(site.post("/games", json!({"seed": seed})).refused("invalid_request"), {"reason": "wrong_type"});
    }
}
