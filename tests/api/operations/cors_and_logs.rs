//! What browsers and operators rely on.

use serde_json::{Value, json};

use crate::check::{mentions, text};
use crate::site::serve;

#[test]
fn a_browser_may_call_from_anywhere() {
    let site = serve(&[]);
    let browser = site.with("origin", "https://example.com");
    let wanted = "authorization,content-type,idempotency-key,if-match";
    for (method, path) in [
        ("POST", "/games"),
        ("PUT", "/games/1/turns/1"),
        ("DELETE", "/games/1"),
    ] {
        let preflight = browser
            .with("access-control-request-method", method)
            .with("access-control-request-headers", wanted)
            .send("OPTIONS", path, "");
        assert_eq!(preflight.header("access-control-allow-origin"), "*");
        assert_eq!(preflight.header("access-control-allow-headers"), wanted);
        mentions(preflight.header("access-control-allow-methods"), method);
        preflight.ok();
    }
    for reply in [
        browser.act("/games"),
        browser.get("/games"),
        browser.get("/nowhere"),
    ] {
        assert_eq!(reply.header("access-control-allow-origin"), "*");
        for header in ["etag", "location", "retry-after", "x-request-id"] {
            mentions(reply.header("access-control-expose-headers"), header);
        }
    }
}

#[test]
fn an_answer_that_any_origin_may_read_is_cached_once() {
    let site = serve(&[]);
    let reply = site.with("origin", "https://a.example").get("/hat?n=5&k=8");
    assert_eq!(reply.header("access-control-allow-origin"), "*");
    assert_eq!(reply.header("vary"), "");
}

#[test]
fn origins_can_be_restricted() {
    let site = serve(&[(
        "--cors-origins",
        "https://A.example:443/,https://b.example,http://c.example:80,http://d.example:443",
    )]);
    for (origin, allowed) in [
        ("https://a.example", "https://a.example"),
        ("http://c.example", "http://c.example"),
        ("http://d.example", ""),
        ("https://b.example", "https://b.example"),
        ("https://c.example", ""),
    ] {
        let reply = site.with("origin", origin).get("/hat?n=5&k=8");
        assert_eq!(reply.header("access-control-allow-origin"), allowed);
        mentions(reply.header("vary"), "origin");
    }
}

#[test]
fn logs_and_metrics_name_routes_and_requests_but_no_game() {
    let site = serve(&[("--log-level", "debug")]);
    let game = site.game(json!({"seed": "hush-hush"}));
    let (duel, seat) = site.duel(json!({"secret": "1234"}));
    let traced = game.with("x-request-id", "trace-7").guess("0123");
    assert_eq!(traced.header("x-request-id"), "trace-7");
    let lost = [
        game.get("/nowhere"),
        duel.with_token(&seat["token"]).guess("0123"),
    ];
    assert_ne!(
        lost[0].header("x-request-id"),
        lost[1].header("x-request-id")
    );

    let metrics = site.get("/metrics").text;
    mentions(
        &metrics,
        r#"_count{method="POST",route="/games/{id}/guesses",status="200"} 1"#,
    );
    mentions(&metrics, "oxherd_live_games 2");
    let log = site.stop();
    let mut lines = log
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap());
    let line = lines.find(|line| line["request_id"] == "trace-7").unwrap();
    has!(line, {"method": "POST", "route": "/games/{id}/guesses", "status": 200});
    mentions(&log, lost[0].header("x-request-id"));
    for private in [
        &traced.json["id"],
        &seat["duel"]["id"],
        &seat["token"],
        &json!("hush"),
    ] {
        assert!(!log.contains(text(private)) && !metrics.contains(text(private)));
    }
}
