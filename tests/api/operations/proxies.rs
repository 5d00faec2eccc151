//! What proxies and pools of connections do to requests, and expect of answers.

use serde_json::json;

use crate::check::{mentions, text};
use crate::site::{BOT, Store, serve, with_api_keys};

#[test]
fn a_tag_that_a_proxy_has_altered_still_names_its_version() {
    let site = serve(&[]);
    for form in [
        "W/\"#\"",
        "\"#-gzip\"",
        "W/\"#-br\"",
        "\"#--gzip\"",
        "\"#;gzip\"",
    ] {
        let game = site.game(json!({"secret": "5678"}));
        let first = form.replace('#', "1");
        assert_eq!(game.with("if-none-match", &first).get("").status, 304);
        game.with("if-match", &first).guess("0123").ok();
        game.with("if-match", &first)
            .guess("0123")
            .refused("version_mismatch");

        let page = form.replace(
            '#',
            site.get("/")
                .header("etag")
                .trim_start_matches("W/")
                .trim_matches('"'),
        );
        assert_eq!(site.with("if-none-match", &page).get("/").status, 304);
    }
    let game = site.game(json!({}));
    game.with("if-match", "\"1-2\"")
        .guess("0123")
        .refused("version_mismatch");
}

#[test]
fn if_none_match_guards_a_change() {
    let servers = Store::Memory.start_with(with_api_keys);
    let site = servers.with_api_key(BOT);
    let (only_if_new, named) = (site.with("if-none-match", "*"), json!({"name": "general"}));
    let game = site.find(&only_if_new.post("/games", named.clone()).ok());
    only_if_new
        .post("/games", named)
        .refused("version_mismatch");
    for tags in ["*", "\"7\", W/\"1\""] {
        let game = game.with("if-none-match", tags);
        has!(game.guess("0123").refused("version_mismatch"), {"field": "If-None-Match"});
        game.delete().refused("version_mismatch");
    }
    has!(game.with("if-none-match", "\"7\"").guess("0123").ok(), {"version": 2});
}

#[test]
fn a_location_has_the_proxys_prefix_but_never_another_host() {
    let site = serve(&[]);
    for (sent, prefix) in [
        ("/api/v1", "/api/v1"),
        ("/api/", "/api"),
        ("/", ""),
        ("//a.example", "/a.example"),
        ("/\\a.example", ""),
        ("https://a.example", ""),
    ] {
        let reply = site.with("x-forwarded-prefix", sent).act("/games");
        let id = text(&reply.json["id"]);
        assert_eq!(reply.header("location"), format!("{prefix}/games/{id}"));
    }
    has!(site.get("/openapi.json").ok(), {"servers": [{"url": "."}]});
}

#[test]
fn a_proxy_whose_clients_would_count_as_one_is_pointed_out_once() {
    for (trusted, forwards, warning) in [
        ("127.0.0.1", false, Some("sent no X-Forwarded-For")),
        ("192.0.2.1", true, Some("outside --trusted-proxies")),
        ("127.0.0.1", true, None),
        ("192.0.2.1", false, None),
    ] {
        let site = serve(&[("--rate-limit", "100"), ("--trusted-proxies", trusted)]);
        let name = if forwards { "x-forwarded-for" } else { "via" };
        site.get("/readyz").ok();
        for _ in 0..3 {
            site.with(name, "198.51.100.1").get("/presets").ok();
        }
        let log = site.stop();
        assert_eq!(log.matches("WARN").count(), usize::from(warning.is_some()));
        mentions(&log, warning.unwrap_or_default());
    }
}

#[test]
fn an_answer_says_whether_its_connection_takes_another_request() {
    let site = serve(&[("--max-body", "10000")]);
    let post = |path, length: usize| {
        format!("POST {path} HTTP/1.1\r\nhost: localhost\r\ncontent-length: {length}\r\n\r\n")
    };
    for (path, length, status) in [
        ("/games", 10_001, 413),
        ("/nowhere", 9000, 404),
        ("/presets", 2, 405),
    ] {
        let reply = site.dial(&post(path, length)).reply();
        assert_eq!(
            (reply.status, reply.header("connection")),
            (status, "close")
        );
    }
    let mut connection = site.dial("");
    for (path, status) in [("/nowhere", 404), ("/presets", 405), ("/games", 201)] {
        connection.write(&(post(path, 2) + "{}"));
        let reply = connection.reply();
        assert_eq!((reply.status, reply.header("connection")), (status, ""));
    }
}

#[test]
fn a_browser_can_read_that_its_connection_is_refused() {
    let origin = "https://a.example";
    let site = serve(&[("--max-connections", "1"), ("--cors-origins", origin)]);
    let mut only = site.dial("GET /livez HTTP/1.1\r\nhost: localhost\r\n\r\n");
    only.reply().ok();
    let browser = site.with("origin", origin).with("accept-language", "zh");
    let preflight = browser.with("access-control-request-method", "POST");
    preflight.send("OPTIONS", "/games", "").ok();
    let reply = browser.with("x-request-id", "trace-7").act("/games");
    assert_eq!(reply.header("access-control-allow-origin"), origin);
    assert_eq!(reply.header("x-request-id"), "trace-7");
    assert_eq!(reply.header("connection"), "close");
    has!(reply.refused("busy"), {"reason": "connections_full"});

    let silent = site.dial("").reply();
    assert_eq!(silent.header("x-request-id").len(), 16);
    silent.refused("busy");
}
