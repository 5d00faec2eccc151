//! Duels between two people, and against the server.

use serde_json::{Value, json};

use crate::check::{at_once, list, successes, text};
use crate::oracle;
use crate::site::{Place, Site, Store};

on_every_store!(
    each_sees_only_their_own_secret_until_the_end,
    equal_turns_decide_a_win_or_a_draw,
    a_move_out_of_turn_or_without_a_token_changes_nothing,
    two_joins_at_once_admit_one,
    either_side_may_resign,
    a_missed_deadline_forfeits,
    the_server_plays_from_its_scores_alone,
    a_duel_is_no_game,
);

/// A joined duel in which side 0 holds 1234 and side 1 holds 5678.
fn sides(site: &Site, mut settings: Value) -> [Place; 2] {
    settings["secret"] = "1234".into();
    let (duel, host) = site.duel(settings);
    let guest = duel.join(&host, "5678").ok();
    [host, guest].map(|seat| duel.with_token(&seat["token"]))
}

fn each_sees_only_their_own_secret_until_the_end(store: &Store) {
    let site = store.start();
    let rules = json!({"symbols": "UVWXYZ"});
    let (duel, host) = site.duel(json!({"secret": "UVWX", "rules": rules}));
    has!(host["duel"], {"status": "waiting", "you": 0, "to_move": null, "deadline": null});
    let guest = duel.join(&host, "ZYXW").ok();
    has!(guest, {"invite": null, "duel": {"status": "playing", "you": 1, "to_move": 0}});
    let players = [&host, &guest].map(|seat| duel.with_token(&seat["token"]));
    let viewers = [
        (&players[0], json!(0), [Some("UVWX"), None]),
        (&players[1], json!(1), [None, Some("ZYXW")]),
        (&duel, json!(null), [None, None]),
    ];
    let passes = [&host["token"], &host["invite"], &guest["token"]].map(text);
    let shows_no_pass = |view: &Value| passes.iter().all(|pass| !view.to_string().contains(pass));

    let streams = viewers.map(|(viewer, you, secrets)| {
        let (view, mut events) = (viewer.read(), viewer.events());
        assert_eq!(events.next().unwrap()["data"], view);
        assert!(view["you"] == you && shows_no_pass(&view));
        for (side, secret) in list(&view["sides"]).iter().zip(secrets) {
            has!(side, {"secret": secret});
            assert_eq!(side["salt"].is_null(), secret.is_none());
        }
        events
    });
    has!(players[0].guess("ZYXW").ok(), {"status": "playing", "sides": [{}, {"secret": null}]});
    has!(duel.read(), {"to_move": 1, "winner": null, "sides": [{"secret": null}, {"secret": null}]});
    players[1].guess("UVWY").ok();

    for mut events in streams {
        let end = events
            .find(|event| event["data"]["status"] == "finished")
            .unwrap();
        has!(end["data"], {"winner": 0, "sides": [{"secret": "UVWX"}, {"secret": "ZYXW"}]});
        assert!(shows_no_pass(&end));
        for side in 0..2 {
            let promised = &guest["duel"]["sides"][side]["commitment"];
            assert_eq!(*promised, oracle::commitment(&end["data"]["sides"][side]));
        }
    }
}

fn equal_turns_decide_a_win_or_a_draw(store: &Store) {
    let site = store.start();
    for (last_guesses, winner, reason) in [
        (["5678", "0123"], Some(0), "solved"),
        (["0123", "1234"], Some(1), "solved"),
        (["5678", "1234"], None, "solved"),
        (["0123", "0123"], None, "out_of_guesses"),
    ] {
        let [host, guest] = sides(&site, json!({"rules": {"max_guesses": 2}}));
        host.guess("5687").ok();
        has!(guest.guess("1890").ok(), {"to_move": 0, "sides": [
            {"turns": [{"guess": "5687", "score": {"text": "2A2B"}}], "remaining": 6},
            {"turns": [{"guess": "1890", "score": {"text": "1A0B"}}], "remaining": 480},
        ]});
        has!(host.guess(last_guesses[0]).ok(), {"status": "playing", "to_move": 1});
        has!(guest.guess(last_guesses[1]).ok(), {"status": "finished", "to_move": null, "winner": winner, "end_reason": reason});
        host.guess("5678").refused("game_over");
    }
}

fn a_move_out_of_turn_or_without_a_token_changes_nothing(store: &Store) {
    let site = store.start();
    let (duel, seat) = site.duel(json!({"secret": "1234"}));
    let host = duel.with_token(&seat["token"]);
    host.guess("0123").refused("not_your_turn");
    duel.join(&json!({"invite": seat["token"]}), "5678")
        .refused("invalid_token");
    duel.join(&seat, "5578").refused("invalid_code");
    assert_eq!(host.read(), seat["duel"]);

    let guest = duel.with_token(&duel.join(&seat, "5678").ok()["token"]);
    let before = duel.read();
    guest.guess("0123").refused("not_your_turn");
    host.guess("012").refused("invalid_code");
    host.with("if-match", "\"1\"")
        .guess("0123")
        .refused("version_mismatch");
    assert_eq!(duel.guess("0123").header("www-authenticate"), "Bearer");
    duel.act("/resign").refused("invalid_token");
    let (_, elsewhere) = site.duel(json!({"secret": "1234"}));
    for token in [&seat["invite"], &elsewhere["token"]] {
        let stranger = duel.with_token(token);
        stranger.guess("0123").refused("invalid_token");
        stranger.get("").refused("invalid_token");
        stranger.get("/events").refused("invalid_token");
    }
    assert_eq!(duel.read(), before);
    let moves = at_once(8, |_| host.guess("0123"));
    assert_eq!(successes(moves, "not_your_turn").len(), 1);
}

fn two_joins_at_once_admit_one(store: &Store) {
    let site = store.start();
    for _ in 0..10 {
        let (duel, host) = site.duel(json!({"secret": "1234"}));
        let joins = at_once(2, |guest| duel.join(&host, ["5678", "8765"][guest]));
        let [guest] = &successes(joins, "duel_full")[..] else {
            panic!("one guest should get in");
        };
        assert_eq!(duel.with_token(&guest["token"]).read(), guest["duel"]);
    }
}

fn either_side_may_resign(store: &Store) {
    let site = store.start();
    for loser in 0..2 {
        let sides = sides(&site, json!({"turn_seconds": 3600}));
        has!(sides[loser].act("/resign").ok(), {
            "status": "finished", "winner": 1 - loser, "end_reason": "resigned", "deadline": null,
        });
        sides[1 - loser].act("/resign").refused("game_over");
    }
    let (duel, host) = site.duel(json!({"secret": "1234"}));
    has!(duel.with_token(&host["token"]).act("/resign").ok(), {"status": "finished", "winner": null});
    duel.join(&host, "5678").refused("game_over");
}

fn a_missed_deadline_forfeits(store: &Store) {
    let site = store.start();
    let (waiting, _) = site.duel(json!({"secret": "1234", "turn_seconds": 1}));
    let [unwatched, _] = sides(&site, json!({"turn_seconds": 1}));
    let [watched, _] = sides(&site, json!({"turn_seconds": 1}));
    let end = watched
        .events()
        .find(|event| event["data"]["status"] == "finished");
    unwatched.guess("5678").refused("game_over");
    for duel in [end.unwrap()["data"].take(), unwatched.read()] {
        has!(duel, {"winner": 1, "end_reason": "timed_out", "deadline": null});
    }
    has!(waiting.read(), {"status": "waiting"});
}

fn the_server_plays_from_its_scores_alone(store: &Store) {
    let site = store.start();
    let strategy = "first-candidate";
    let (duel, seat) =
        site.duel(json!({"secret": "9527", "opponent": "server", "strategy": strategy}));
    has!(seat, {"invite": null, "duel": {"status": "playing", "to_move": 0}});
    let (player, mut state) = (duel.with_token(&seat["token"]), seat["duel"].clone());
    while state["status"] == "playing" {
        has!(state["sides"][1], {"secret": null, "salt": null});
        state = player.guess("0123").ok();
    }
    // Its order of codes is shuffled, but each guess fits the scores before it.
    let turns = list(&state["sides"][1]["turns"]);
    for (played, turn) in turns.iter().enumerate() {
        let before = json!({"rules": state["rules"], "turns": turns[..played]});
        assert!(oracle::candidates(&before).contains(&text(&turn["guess"]).into()));
        assert!(oracle::fits("9527", turn));
    }
    has!(state, {"end_reason": "solved"});
}

fn a_duel_is_no_game(store: &Store) {
    let site = store.start();
    let (_, seat) = site.duel(json!({"secret": "1234"}));
    let as_game = site.find(&seat["duel"]);
    as_game.get("").refused("not_found");
    as_game.act("/resign").refused("not_found");
    as_game.delete().refused("not_found");
    let game = site.game(json!({})).read();
    site.get(&format!("/duels/{}", text(&game["id"])))
        .refused("not_found");
}
