//! `effort` in place of `think_ms`.

use serde_json::{Value, json};

use crate::site::serve;

/// A position that is too large to prove with a small effort.
fn question(more: Value) -> Value {
    let turns = json!([{"guess": "0123", "score": "1A0B"}]);
    let mut body = json!({"rules": {"symbols": "0123456789ab"}, "turns": turns});
    body.as_object_mut()
        .unwrap()
        .extend(more.as_object().unwrap().clone());
    body
}

#[test]
fn a_warm_server_answers_as_a_cold_one_with_other_settings_does() {
    let cold = serve(&[
        ("--threads", "1"),
        ("--kernel", "portable"),
        ("--memory", "300"),
    ]);
    let warm = serve(&[]);
    let mirror = json!({"turns": [{"guess": "4567", "score": "1A0B"}], "effort": 20});
    warm.post("/solve", question(mirror)).ok();
    for path in ["/solve", "/analyze", "/review"] {
        warm.post(path, question(json!({"think_ms": 300}))).ok();
        let [cold, warm] =
            [&cold, &warm].map(|site| site.post(path, question(json!({"effort": 20}))));
        assert_eq!(cold.text, warm.text);
        assert!(
            cold.status == 200 && cold.text.contains(r#""proven":false"#),
            "{}",
            cold.text
        );
    }
}

#[test]
fn a_game_keeps_its_effort() {
    let site = serve(&[]);
    let rules = &question(json!({}))["rules"];
    let advised = site.post("/solve", question(json!({"effort": 20}))).ok();
    // This leaves the engine knowing better.
    site.post("/solve", question(json!({"think_ms": 600}))).ok();
    let game = site.game(json!({"rules": rules, "secret": "0456", "effort": 20}));
    game.post("/guesses", json!({"guess": "0123"})).ok();
    assert_eq!(game.act("/hint").ok(), advised["advice"]);
}

#[test]
fn what_it_cannot_do_is_refused_with_the_cause() {
    let site = serve(&[("--memory", "64")]);
    for path in [
        "/solve",
        "/analyze",
        "/review",
        "/evaluate",
        "/puzzles",
        "/games",
    ] {
        let refused = |body| site.post(path, body).refused("invalid_request");
        has!(refused(json!({"effort": 1, "think_ms": 1})), {"reason": "time_given_twice"});
        has!(refused(json!({"effort": 10_001})), {"reason": "out_of_range"});
    }
    let refused = |path, body| site.post(path, body).refused("too_much_work");
    has!(refused("/solve", question(json!({"effort": 20}))), {"reason": "effort_needs_memory"});
    has!(refused("/evaluate", json!({"effort": 1})), {"reason": "needs_more_effort"});
    has!(site.post("/evaluate", json!({"rules": "mastermind", "effort": 500})).ok(), {"total_guesses": 5625});
}
