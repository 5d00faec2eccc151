//! What people type, and what broken clients send.

use serde_json::{Value, json};

use crate::check::{list, repo_text, text};
use crate::site::serve;

#[test]
fn codes_and_scores_are_read_as_people_type_them() {
    let cases: Value = repo_text("engine/src/rules/tests/typed.json")
        .parse()
        .unwrap();
    let site = serve(&[]);
    let guess = |case: &Value| {
        let game = site.game(json!({"rules": case["rules"]}));
        game.post("/guesses", json!({"guess": case["typed"]}))
    };
    let score = |case: &Value| {
        let game = site.game(json!({"guesser": "server", "strategy": "first-candidate"}));
        game.post("/feedback", json!({"score": case["typed"]}))
    };
    for case in list(&cases["codes"]) {
        has!(guess(case).ok(), {"turns": [{"guess": case["means"]}]});
    }
    for case in list(&cases["refused_codes"]) {
        has!(guess(case).refused(text(&case["code"])), {"field": "guess"});
    }
    for case in list(&cases["scores"]) {
        has!(score(case).ok(), {"turns": [{"score": {"bulls": case["means"][0], "cows": case["means"][1]}}]});
    }
    for case in list(&cases["refused_scores"]) {
        has!(score(case).refused(text(&case["code"])), {"field": "score"});
    }
}

#[test]
fn a_lock_is_opened_from_its_clues() {
    let site = serve(&[]);
    let guesses = ["147", "189", "964", "523", "286"];
    let english = [
        "One digit is right, but in the wrong place.",
        "One digit is right and in its place.",
        "Two digits are correct, but both are wrongly placed.",
        "All digits are wrong.",
        "One number is correct but not in the right position.",
    ];
    let chinese = [
        "一个号码正确，但是位置不正确",
        "只有一个号码正确，而且位置正确",
        "两个号码正确，但位置都不正确",
        "没有一个号码正确",
        "对了一个数字，但位置不对",
    ];
    for clues in [english, chinese] {
        let turn = |(guess, clue)| json!({"guess": guess, "score": clue});
        let turns = Vec::from_iter(guesses.iter().zip(clues).map(turn));
        let solution = site.post("/solve", json!({"rules": {"length": 3}, "turns": turns}));
        has!(solution.ok(), {"remaining": 1, "candidates": ["679"]});
    }
}

#[test]
fn rules_too_large_to_play_can_be_scored() {
    let (site, rules) = (serve(&[]), json!({"length": 8, "repeats": true}));
    let body = json!({"rules": rules, "secret": "11223344", "guess": "12341234"});
    has!(site.post("/score", body).ok(), {"text": "2A6B"});
    let game = site.post("/games", json!({"rules": rules}));
    has!(game.refused("invalid_rules"), {"reason": "rules_too_large"});
}

#[test]
fn a_body_is_json_whatever_it_is_called() {
    let site = serve(&[]);
    let body = "\u{feff}{\"secret\": 1234, \"guess\": \"1122\",\r\n\"rules\": {\"repeats\": true, \"length\": null}}\r\n";
    for label in [
        "application/x-www-form-urlencoded",
        "text/plain; charset=utf-8",
    ] {
        let score = site
            .with("content-type", label)
            .send("POST", "/score", body);
        assert_eq!(score.header("content-type"), "application/json");
        assert_eq!(score.ok(), json!({"bulls": 1, "cows": 1, "text": "1A1B"}));
    }
    let nulls =
        json!({"guesser": null, "rules": null, "secret": null, "seed": null, "think_ms": null});
    has!(site.post("/games", nulls).ok(), {"source": "random", "remaining": 5040});
}

#[test]
fn a_broken_move_changes_nothing() {
    let site = serve(&[]);
    let game = site.game(json!({}));
    let before = game.read();
    let deep = format!(
        r#"{{"guess": {}{}}}"#,
        "[".repeat(50_000),
        "]".repeat(50_000)
    );
    let long_name = json!({"guess": "0123", "player": "x".repeat(65)}).to_string();
    for (body, code, field) in [
        (&br#"{"guess": "0123""#[..], "malformed_json", None),
        (br#"{"guess": "0123"} and more"#, "malformed_json", None),
        (b"guess=0123", "malformed_json", None),
        (b"{\"guess\": \"\xff\"}", "malformed_json", None),
        (deep.as_bytes(), "malformed_json", None),
        (br#"["0123"]"#, "invalid_request", None),
        (b"", "invalid_request", Some("guess")),
        (
            br#"{"guess": "0123", "gues": 1}"#,
            "invalid_request",
            Some("gues"),
        ),
        (
            br#"{"guess": "0123", "player": true}"#,
            "invalid_request",
            Some("player"),
        ),
        (long_name.as_bytes(), "invalid_request", Some("player")),
        (br#"{"guess": true}"#, "invalid_code", Some("guess")),
        (br#"{"guess": -1234}"#, "invalid_code", Some("guess")),
        (br#"{"guess": 1e300}"#, "invalid_code", Some("guess")),
        (&vec![b' '; 10 << 20], "body_too_large", None),
    ] {
        has!(game.send("POST", "/guesses", body).refused(code), {"field": field});
    }
    has!(game.post("/resign", json!({"sure": true})).refused("invalid_request"), {"field": "sure"});
    has!(game.get("/candidates?limit=10001").refused("invalid_request"), {"field": "limit"});
    assert_eq!(game.read(), before);
}

#[test]
fn bad_settings_name_their_field() {
    let site = serve(&[]);
    let won = json!({"guess": "0123", "score": "4A0B"});
    let cases = json!([
        ["/games", {"guesser": "nobody"}, "guesser"],
        ["/games", {"strategy": "psychic"}, "strategy"],
        ["/games", {"think_ms": 10_001}, "think_ms"],
        ["/games", {"think_ms": -1}, "think_ms"],
        ["/games", {"seed": "x".repeat(257)}, "seed"],
        ["/games", {"seed": "x", "secret": "0123"}, "seed"],
        ["/games", {"guesser": "server", "adversary": true}, "adversary"],
        ["/games", {"daily": "2023-02-29"}, "daily"],
        ["/games", {"rules": {"colours": 6}}, "rules.colours"],
        ["/games", {"rules": {"repeats": "yes"}}, "rules.repeats"],
        ["/duels", {}, "secret"],
        ["/duels", {"secret": "0123", "turn_seconds": 0}, "turn_seconds"],
        ["/duels", {"secret": "0123", "strategy": "minimax"}, "strategy"],
        ["/solve", {"turns": [{"guess": "0123"}]}, "turns[0].score"],
        ["/solve", {"turns": [won, won]}, "turns[1]"],
        ["/review", {"turns": vec![won; 1001]}, "turns"],
    ]);
    for case in list(&cases) {
        let problem = site.post(text(&case[0]), case[1].clone());
        has!(problem.refused("invalid_request"), {"field": case[2]});
    }
}

#[test]
fn impossible_rules_are_refused() {
    let site = serve(&[]);
    let cases = json!([
        "chess", {"length": 0}, {"length": -1}, {"length": 11}, {"length": 1e30},
        {"max_guesses": 0}, {"max_guesses": 101}, {"symbols": "123"}, {"length": 8, "repeats": true},
        {"length": 8, "free_guesses": true}, {"length": 1, "symbols": "a"}, {"symbols": "abcdＡ"},
        {"length": 1, "symbols": ["light blue", "red"]}, {"length": 1, "symbols": ["x".repeat(33), "y"]},
        {"length": 1, "symbols": (0..37).collect::<Vec<_>>()},
    ]);
    for rules in list(&cases) {
        site.post("/games", json!({"rules": rules}))
            .refused("invalid_rules");
    }
}

#[test]
fn a_wrong_address_or_method_is_a_problem_too() {
    let site = serve(&[]);
    for path in [
        "/nowhere",
        "/games/42",
        "/games/%ff",
        "/duels/42/events",
        "/docs/none.js",
    ] {
        site.get(path).refused("not_found");
    }
    let listing = site.send("DELETE", "/games", "");
    assert_eq!(listing.header("allow"), "POST,GET,HEAD");
    listing.refused("method_not_allowed");
}
