//! Server-sent events.

use std::io::{BufRead, BufReader};

use rustix::process::{Resource, getrlimit, setrlimit};
use serde_json::json;

use crate::check::text;
use crate::site::{Store, serve};

on_every_store!(
    a_stream_has_the_game_now_and_after_each_change,
    an_expired_game_is_gone,
    two_thousand_streams_each_get_a_change_and_let_the_server_stop,
);

fn a_stream_has_the_game_now_and_after_each_change(store: &Store) {
    let site = store.start();
    let game = site.game(json!({"secret": "5234"}));
    let (mut state, mut streams) = (game.read(), [game.events(), game.events()]);
    for guess in ["0123", "5346", "4567"] {
        let event = json!({"id": state["version"].to_string(), "data": state});
        for stream in &mut streams {
            assert_eq!(stream.next().unwrap(), event);
        }
        state = game.guess(guess).ok();
    }

    let mut reconnected = game.with("last-event-id", "1").events();
    assert_eq!(reconnected.next().unwrap()["data"], state);
    game.delete().ok();
    has!(reconnected.next().unwrap(), {"event": "gone"});
    assert_eq!(reconnected.next(), None);
}

fn an_expired_game_is_gone(store: &Store) {
    let site = store.start_with(|server| server.flag("--game-ttl", "3"));
    let (duel, _) = site.duel(json!({"secret": "1234"}));
    let game = site.game(json!({}));
    has!(game.events().last().unwrap(), {"event": "gone"});
    game.get("").refused("not_found");
    game.guess("0123").refused("not_found");
    duel.get("").refused("not_found");
}

fn two_thousand_streams_each_get_a_change_and_let_the_server_stop(store: &Store) {
    let mut files = getrlimit(Resource::Nofile);
    files.current = files.maximum.or(Some(10_240));
    setrlimit(Resource::Nofile, files).unwrap();

    let site = store.start();
    let game = site.game(json!({"secret": "5234"}));
    let request = format!(
        "GET /games/{}/events HTTP/1.1\r\nhost: localhost\r\n\r\n",
        text(&game.read()["id"])
    );
    // All at once, on a busy machine, the last would wait longer than a read of Redis may.
    let open_a_hundred = |_| {
        let mut streams = Vec::from_iter((0..100).map(|_| site.dial(&request)));
        for stream in &mut streams {
            stream.skip_past("id: 1");
        }
        streams
    };
    let mut streams = Vec::from_iter((0..20).flat_map(open_a_hundred));
    game.guess("5346").ok();
    streams
        .iter_mut()
        .for_each(|stream| stream.skip_past("1A2B"));
    let log = site.stop();
    assert!(!log.contains("WARN"), "{log}");
}

#[test]
fn nothing_in_an_event_looks_like_the_end_of_a_line() {
    let forged = "\u{2028}\u{2029}event: gone\u{85}data: {}";
    let site = serve(&[]);
    let game = site.game(json!({"metadata": {forged: forged}}));
    game.post("/guesses", json!({"guess": "0123", "player": forged}))
        .ok();
    let stream = game.open("GET", "/events", b"").unwrap().into_body();
    let data = BufReader::new(stream.into_reader())
        .lines()
        .nth(1)
        .unwrap()
        .unwrap();
    assert!(data.starts_with("data: ") && data.is_ascii(), "{data}");
    assert_eq!(game.events().next().unwrap()["data"], game.read());
}
