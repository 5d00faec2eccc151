//! Problems say their exact cause, to a program and to a player.

use serde_json::{Value, json};

use crate::check::{mentions, repo_text, text};
use crate::site::serve;

fn is_chinese(value: &Value) -> bool {
    text(value).contains(|c| ('一'..='鿿').contains(&c))
}

#[test]
fn each_cause_has_its_reason_its_params_and_both_languages() {
    let (site, spec) = (serve(&[]), repo_text("openapi.yaml"));
    let cases: Value = serde_json::from_str(&repo_text("tests/fixtures/problems.json")).unwrap();
    for case in cases.as_array().unwrap() {
        let (method, path) = text(&case["request"]).split_once(' ').unwrap();
        let body = match &case["body"] {
            Value::String(raw) => raw.clone(),
            body => body.to_string(),
        };
        let [mut english, mut chinese] = ["en", "zh"].map(|language| {
            site.with("Accept-Language", language)
                .send(method, path, body.clone())
                .refused(text(&case["code"]))
        });
        assert_eq!(
            [&english["reason"], &english["params"]],
            [&case["reason"], &case["params"]],
            "{case}"
        );
        mentions(&spec, &format!("- `{}`", text(&case["reason"])));
        for words in ["title", "detail"] {
            assert!(!is_chinese(&english[words].take()), "{case}");
            assert!(is_chinese(&chinese[words].take()), "{case}");
        }
        assert_eq!(english, chinese);
    }
}

#[test]
fn a_problem_says_which_language_it_is_in() {
    let site = serve(&[]);
    let game = site.game(json!({}));
    for (accepted, language) in [
        ("zh-CN,zh;q=0.9,en;q=0.8", "zh-Hans"),
        ("zh;q=0.5, en", "en"),
        ("ko", "en"),
    ] {
        let reply = game.with("Accept-Language", accepted).guess("1123");
        assert_eq!(reply.header("content-language"), language);
        assert_eq!(is_chinese(&reply.json["detail"]), language != "en");
        mentions(reply.header("vary"), "accept-language");
    }
    let success = game.with("Accept-Language", "zh").guess("1234");
    assert!(!success.header("vary").contains("accept-language"));
}

#[test]
fn the_callers_text_is_clipped() {
    let (site, long) = (serve(&[]), "x\u{202e}".repeat(60));
    for body in [
        json!({&long: 1}),
        json!({"rules": long}),
        json!({"rules": {&long: 1}}),
        json!({"rules": {"symbols": [long, "a"]}}),
        json!({"rules": {"length": 2, "symbols": ["red", "blue"]}, "secret": long}),
        json!({"guesser": long}),
        json!({"adversary": long}),
    ] {
        let reply = site.post("/games", body);
        assert_eq!(reply.status, 422);
        let is_clipped = reply.text.matches('x').count() < 120;
        assert!(is_clipped && !reply.text.contains('\u{202e}'), "{reply:?}");
    }
}

#[test]
fn too_much_work_tells_a_lack_of_time_from_a_limit_on_size() {
    let site = serve(&[]);
    let body = json!({"rules": {"length": 5, "leading_zero": false}, "think_ms": 1});
    let problem = site.post("/evaluate", body).refused("too_much_work");
    has!(problem, {"reason": "needs_more_time", "params": {"think_ms": 1, "most": 10_000}});

    let body = json!({"rules": {"length": 7}, "think_ms": 1});
    let problem = site.post("/evaluate", body).refused("too_much_work");
    has!(problem, {"reason": "too_many_secrets", "params": {"secrets": 604_800}});
    assert!(!text(&problem["detail"]).contains("think_ms"));
}
