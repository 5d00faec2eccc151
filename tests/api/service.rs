//! What browsers and operators rely on.

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::check::{mentions, text};
use crate::site::{Store, serve};

/// A request that the server has taken up, and whose two bytes of body it then waits for.
const UNFINISHED: &str =
    "POST /games HTTP/1.1\r\nhost: localhost\r\nexpect: 100-continue\r\ncontent-length: 2\r\n\r\n";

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
fn origins_can_be_restricted() {
    let site = serve(&[("--cors-origins", "https://a.example,https://b.example")]);
    for (origin, allowed) in [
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

#[test]
fn a_request_in_progress_is_finished_and_kept_before_stopping() {
    let store = Store::sqlite();
    for signal in [Signal::TERM, Signal::INT] {
        let mut site = store.start();
        let (events, mut request) = (site.game(json!({})).events(), site.dial(UNFINISHED));
        assert_eq!(request.reply().status, 100);
        let server = site.servers.remove(0);
        server.signal(signal);
        // Streams end when the draining starts.
        assert_eq!(events.count(), 1);
        request.write("{}");
        let game = request.reply().ok();
        let (status, log) = server.wait();
        assert!(status.success() && !log.contains("WARN"), "{status}: {log}");
        assert_eq!(store.start().find(&game).read(), game);
    }
}

#[test]
fn a_stalled_request_cannot_keep_the_server_from_stopping() {
    let site = serve(&[("--drain-timeout", "1"), ("--body-timeout", "60")]);
    let mut request = site.dial(UNFINISHED);
    assert_eq!(request.reply().status, 100);
    mentions(&site.stop(), "did not finish");
}
