//! Around a duel: names, cancelling, the review and the rematch.

use serde_json::{Value, json};

use crate::check::{at_once, list, number, successes, time};
use crate::routes::retries::KEY;
use crate::server::Reply;
use crate::site::{Place, Site, Store};

on_every_store!(
    only_a_waiting_duel_is_cancelled_and_only_by_its_creator,
    each_side_is_reviewed_after_the_end,
    a_rematch_swaps_the_sides,
    a_refused_rematch_changes_nothing,
    asking_at_once_or_twice_makes_one_rematch,
    a_withdrawn_rematch_can_be_asked_for_again,
    a_rematch_can_be_declined_until_it_starts,
    the_server_starts_its_rematch,
);

/// A duel under way between `Ann`, who holds 123, and `7`, who holds 456.
fn sides(site: &Site) -> [Place; 2] {
    let (duel, host) = site
        .duel(json!({"rules": "numeron", "secret": "123", "player": "Ann", "turn_seconds": 600}));
    let guest = json!({"invite": host["invite"], "secret": "456", "player": 7});
    [&host, &duel.post("/join", guest).ok()].map(|seat| site.sit(seat))
}

fn finished(site: &Site) -> [Place; 2] {
    let sides = sides(site);
    sides[0].act("/resign").ok();
    sides
}

fn ask(side: &Place, secret: &str) -> Reply {
    side.post("/rematch", json!({"secret": secret}))
}

fn only_a_waiting_duel_is_cancelled_and_only_by_its_creator(store: &Store) {
    let site = store.start();
    let (duel, seat) = site.duel(json!({"secret": "1234"}));
    let creator = site.sit(&seat);
    duel.delete().refused("invalid_token");
    duel.with_token(&seat["invite"])
        .delete()
        .refused("invalid_token");
    creator
        .with("if-match", "2")
        .delete()
        .refused("version_mismatch");
    for _ in 0..2 {
        assert_eq!(creator.with_key(KEY).delete().status, 204);
    }
    duel.join(&seat, "5678").refused("not_found");

    let [host, guest] = sides(&site);
    host.delete().refused("game_in_progress");
    guest.act("/resign").ok();
    host.delete().refused("game_over");
}

fn each_side_is_reviewed_after_the_end(store: &Store) {
    let site = store.start();
    let [host, guest] = sides(&site);
    host.guess("456").ok();
    host.get("/review").refused("game_in_progress");
    let end = guest.guess("132").ok();
    has!(end, {"sides": [{"player": "Ann"}, {"player": "7"}], "finished_at": end["sides"][1]["turns"][0]["at"]});
    has!(host.get("/review").ok(), {"sides": [
        {"turns": [{"guess": "456", "remaining_before": 720, "remaining": 1}]},
        {"turns": [{"guess": "132", "remaining_before": 720, "remaining": 3}]},
    ]});
}

fn a_rematch_swaps_the_sides(store: &Store) {
    let site = store.start();
    for first in 0..2 {
        let old = finished(&site);
        let (ended, mut events) = (old[0].read(), old[0].events());
        let secrets = ["789", "012"];
        let offer = ask(&old[first], secrets[first]).ok();
        has!(offer, {"invite": null, "duel": {"status": "waiting", "you": 1 - first, "rules": ended["rules"]}});
        has!(events.nth(1).unwrap()["data"], {"rematch": offer["duel"]["id"], "finished_at": ended["finished_at"]});
        site.sit(&offer)
            .join(&json!({"invite": offer["token"]}), "345")
            .refused("invalid_token");

        let answer = ask(&old[1 - first], secrets[1 - first]).ok();
        has!(answer["duel"], {
            "id": offer["duel"]["id"], "status": "playing", "you": first, "to_move": 0,
            "sides": [{"player": "7"}, {"player": "Ann"}],
        });
        assert!(number(&answer["duel"]["seconds_left"]) > 500.0);
        has!(answer["duel"]["sides"][1 - first], {"secret": null});
        let mut new = [&offer, &answer].map(|seat| site.sit(seat));
        new.rotate_left(1 - first);
        new[0].guess("789").ok();
        has!(new[1].guess("345").ok(), {"winner": 0, "end_reason": "solved"});
        has!(new[0].post("/rematch", json!({"secret": "345", "player": "Bo"})).ok(), {
            "duel": {"you": 1, "sides": [{"player": null}, {"player": "Bo"}]},
        });
    }
}

fn a_refused_rematch_changes_nothing(store: &Store) {
    let site = store.start();
    let [host, _] = sides(&site);
    ask(&host, "789").refused("game_in_progress");
    let end = host.act("/resign").ok();
    ask(&host, "779").refused("invalid_code");
    ask(&host.with("if-match", "1"), "789").refused("version_mismatch");
    let stranger = json!({"duel": end, "token": "guessed"});
    ask(&site.sit(&stranger), "789").refused("invalid_token");
    assert_eq!(host.read(), end);

    let lonely = site.sit(&site.duel(json!({"secret": "1234"})).1);
    lonely.act("/resign").ok();
    has!(ask(&lonely, "1234").refused("game_over"), {"reason": "no_opponent"});
}

fn asking_at_once_or_twice_makes_one_rematch(store: &Store) {
    let site = store.start();
    for _ in 0..5 {
        let old = finished(&site);
        let seats = successes(at_once(8, |tap| ask(&old[tap % 2], "789")), "duel_full");
        let sides: Vec<Value> = seats.iter().map(|seat| site.sit(seat).read()).collect();
        let playing = json!({"id": old[0].read()["rematch"], "status": "playing"});
        has!(json!(sides), [playing, playing]);
        assert_ne!(sides[0]["you"], sides[1]["you"]);
    }
    let [host, _] = finished(&site);
    let host = host.with_key(KEY).with("if-match", "3");
    let answers = at_once(8, |_| ask(&host, "789").ok());
    assert!(answers.iter().all(|answer| *answer == answers[0]));
}

fn a_withdrawn_rematch_can_be_asked_for_again(store: &Store) {
    let site = store.start();
    for withdraw in [Place::delete, |offer: &Place| offer.act("/resign")] {
        let [host, guest] = finished(&site);
        let withdrawn = ask(&host, "789").ok();
        withdraw(&site.sit(&withdrawn)).ok();
        has!(host.read(), {"version": 4});
        for _ in 0..2 {
            let offer = ask(&guest.with_key(KEY), "012").ok();
            has!(offer["duel"], {"status": "waiting", "version": 1});
            assert_ne!(offer["duel"]["id"], withdrawn["duel"]["id"]);
            has!(host.read(), {"rematch": offer["duel"]["id"], "version": 5});
        }
        has!(ask(&host, "345").ok()["duel"], {"status": "playing"});
    }
}

fn a_rematch_can_be_declined_until_it_starts(store: &Store) {
    let site = store.start();
    let decline = |side: &Place| side.at("/rematch").delete();
    let [host, guest] = finished(&site);
    assert_eq!(decline(&guest).status, 204);
    for decliner in [&guest, &host] {
        let offer = site.sit(&ask(&host, "789").ok());
        let mut events = offer.events();
        decline(&site.sit(&json!({"duel": host.read(), "token": "guessed"})))
            .refused("invalid_token");
        for _ in 0..2 {
            assert_eq!(decline(decliner).status, 204);
        }
        let end =
            json!({"status": "finished", "winner": null, "end_reason": "resigned", "version": 2});
        has!(events.nth(1).unwrap()["data"], end);
        has!(offer.read(), end);
    }
    ask(&guest, "012").ok();
    let rematch = site.sit(&ask(&host, "345").ok());
    decline(&guest).refused("game_in_progress");
    has!(rematch.read(), {"status": "playing"});
}

fn the_server_starts_its_rematch(store: &Store) {
    let site = store.start();
    let old = site.sit(
        &site
            .duel(json!({"rules": "numeron", "secret": "123", "opponent": "server"}))
            .1,
    );
    let end = old.act("/resign").ok();
    let seat = ask(&old, "789").ok();
    has!(seat["duel"], {"you": 1, "to_move": 1, "sides": [
        {"strategy": "optimal", "turns": [{}], "secret": null}, {"strategy": null, "turns": []},
    ]});
    assert_ne!(
        seat["duel"]["sides"][0]["commitment"],
        end["sides"][1]["commitment"]
    );

    let (player, mut duel) = (site.sit(&seat), seat["duel"].clone());
    while duel["status"] == "playing" {
        duel = player.guess("012").ok();
    }
    let [servers, players] = [0, 1].map(|side| list(&duel["sides"][side]["turns"]));
    assert_eq!(servers.len(), players.len());
    assert!(time(&servers[0]["at"]) <= time(&players[0]["at"]));
    has!(duel, {"end_reason": "solved"});
}
