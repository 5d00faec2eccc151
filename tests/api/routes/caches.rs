//! No cache can show one caller what was meant for another.

use serde_json::json;

use crate::check::mentions;
use crate::site::{BOT, Place, STUDIO, Store, serve, with_api_keys};

/// Each viewer's tag gets 304 for that viewer alone, and no answer may be stored.
fn each_has_a_tag_of_its_own(viewers: &[Place], path: &str) {
    for (owner, viewer) in viewers.iter().enumerate() {
        let first = viewer.get(path);
        mentions(first.header("cache-control"), "no-store");
        let tag = first.header("etag");
        let compressed = format!("W/{}-gzip\"", tag.trim_end_matches('"'));
        for (asker, viewer) in viewers.iter().enumerate() {
            for tag in [tag, &compressed] {
                let again = viewer.with("if-none-match", tag).get(path);
                assert_eq!(again.status, if asker == owner { 304 } else { 200 });
                mentions(again.header("cache-control"), "no-store");
            }
        }
    }
}

#[test]
fn each_side_of_a_duel_has_its_own_view() {
    let site = serve(&[]);
    let (duel, host) = site.duel(json!({"secret": "1234"}));
    let joined = duel.join(&host, "5678");
    let viewers = [site.sit(&host), site.sit(&joined.json), duel];
    each_has_a_tag_of_its_own(&viewers, "");
    assert_eq!(joined.header("etag"), viewers[1].get("").header("etag"));
    // An earlier release gave every viewer this tag, and a browser may still hold such an answer.
    assert_eq!(
        viewers[2].with("if-none-match", "\"2\"").get("").status,
        200
    );
    let stream = viewers[0].open("GET", "/events", b"").unwrap();
    assert_eq!(stream.headers()["cache-control"], "private, no-store");

    let seen = viewers[0].with("if-match", viewers[0].get("").header("etag"));
    seen.guess("0123").ok();
    viewers[1].with("if-match", "\"3\"").guess("0123").ok();
    seen.guess("4567").refused("version_mismatch");
}

#[test]
fn a_name_has_a_tag_for_each_key_and_each_game() {
    let site = Store::Memory.start_with(with_api_keys);
    let (hosts, path) = (
        [BOT, STUDIO].map(|key| site.with_api_key(key)),
        "/games?name=a",
    );
    mentions(hosts[0].get(path).header("cache-control"), "no-store");
    let games = hosts.each_ref().map(|host| host.game(json!({"name": "a"})));
    each_has_a_tag_of_its_own(&hosts, path);

    let old = hosts[0].get(path);
    let [cached, stale] =
        ["if-none-match", "if-match"].map(|name| hosts[0].with(name, old.header("etag")));
    games[0].delete().ok();
    hosts[0].game(json!({"name": "a"}));
    assert_eq!(cached.get(path).status, 200);
    stale.get(path).refused("version_mismatch");
    mentions(hosts[0].get("/metrics").header("cache-control"), "no-store");
}

#[test]
fn if_match_guards_reads_too() {
    let site = Store::Memory.start_with(with_api_keys);
    let bot = site.with_api_key(BOT);
    let game = bot.game(json!({"name": "a"}));
    let duel = bot.sit(&bot.duel(json!({"secret": "1234"})).1);
    for ended in [&game, &duel] {
        ended.act("/resign").ok();
    }
    for (place, path) in [
        (&bot, "/games?name=a"),
        (&game, ""),
        (&game, "/candidates"),
        (&game, "/review"),
        (&duel, ""),
        (&duel, "/review"),
    ] {
        let current = place.get(path);
        place
            .with("if-match", current.header("etag"))
            .get(path)
            .ok();
        let stale = place.with("if-match", "\"1\"").with("if-none-match", "*");
        stale.get(path).refused("version_mismatch");
    }
}
