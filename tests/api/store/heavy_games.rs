//! Games that take far more memory than most.

use serde_json::{Value, json};

use crate::routes::retries::KEY;
use crate::site::{Site, serve};

/// 36 symbols of 31 characters and 121 bytes each.
fn long_symbols() -> Value {
    let symbol = |initial| format!("{initial}{}", "🐂".repeat(30));
    let symbols = Vec::from_iter(('0'..='9').chain('a'..='z').map(symbol));
    json!({"rules": {"length": 2, "symbols": symbols}})
}

/// Creates until the store is full, and says how many it took.
fn fill(site: &Site, path: &str, settings: &Value) -> usize {
    let mut replies = (0..).map(|_| site.post(path, settings.clone())).enumerate();
    let (created, refusal) = replies.find(|(_, reply)| reply.status != 201).unwrap();
    has!(refusal.refused("busy"), {"reason": "store_full"});
    created
}

#[test]
fn games_count_by_their_size() {
    let room_for = |path, settings| fill(&serve(&[("--max-games", "1000")]), path, &settings);
    assert_eq!(room_for("/games", json!({})), 1000);
    // The budget is 3 MB, and each of these holds its symbols twice.
    assert!(room_for("/games", long_symbols()) < 3_000_000 / (2 * 36 * 121));
    assert!(room_for("/duels", json!({"secret": "1234"})) < 1000);
}

#[test]
fn a_full_store_takes_the_moves_of_ordinary_games_but_bounds_long_ones() {
    let site = serve(&[("--max-games", "100")]);
    let [game, long] = [(); 2].map(|()| site.game(json!({"secret": "5234"})));
    let (_, seat) = site.duel(json!({"secret": "9876", "opponent": "server"}));
    fill(&site, "/games", &long_symbols());

    let turn = json!({"guess": "0123", "player": "🐂".repeat(64)});
    let mut replies = (0..999).map(|_| long.post("/guesses", turn.clone()));
    let refusal = replies.find(|reply| reply.status != 200).unwrap();
    has!(refusal.refused("busy"), {"reason": "store_full"});

    for _ in 0..6 {
        game.guess("0123").ok();
    }
    has!(game.guess("5234").ok(), {"status": "solved"});
    site.sit(&seat).guess("0123").ok();
}

#[test]
fn the_receipt_of_a_creation_is_charged_to_the_rate_limit() {
    // The burst is two requests, and the receipt counts as four more.
    let site = serve(&[("--rate-limit", "1")]);
    site.with_key(KEY).post("/games", long_symbols()).ok();
    site.get("/presets").refused("rate_limited");
}
