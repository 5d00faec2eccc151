//! Every release opens what earlier ones stored.
//!
//! `format-1.db` was written by release 0.1.0 with `--game-ttl 4000000000`, and `format-1.json` has
//! what that release answered. Never make them again: a new format gets a fixture of its own.

use std::fs;

use serde_json::Value;

use crate::check::{fixture, list, repo_path, text};
use crate::games::daily_secret;
use crate::oracle;
use crate::site::{Site, Store};

fn open() -> (Site, Value, Store) {
    let store = Store::sqlite();
    fs::copy(repo_path("tests/fixtures/format-1.db"), store.location()).unwrap();
    (store.start(), fixture("format-1.json"), store)
}

#[test]
fn stored_games_are_as_they_were_and_play_on() {
    let (site, stored, _store) = open();
    assert_eq!(daily_secret(&site), stored["daily_secret"]);
    for case in list(&stored["games"]) {
        let (was, game) = (&case["game"], site.find(&case["game"]));
        has!(game.read(), was);
        has!(game.get("/candidates?limit=3").ok(), case["candidates"]);
        if let Some(hint) = case.get("hint") {
            has!(game.act("/hint").ok(), hint);
            has!(game.read(), {"hints_used": was["hints_used"]});
        }
        let end = match (
            text(&was["status"]),
            text(&was["guesser"]),
            case["secret"].as_str(),
        ) {
            ("playing", "server", _) => {
                game.keep_secret(text(&case["candidates"]["candidates"][0]))
            }
            ("playing", _, Some(secret)) => game.guess(secret).ok(),
            ("playing", _, None) => game.guess(&oracle::candidates(was)[0]).ok(),
            _ => {
                game.act("/resign").refused("game_over");
                continue;
            }
        };
        has!(end, {"status": "solved", "commitment": was["commitment"]});
    }
}

#[test]
fn stored_duels_are_as_they_were_and_play_on() {
    let (site, stored, _store) = open();
    for case in list(&stored["duels"]) {
        let was = &case["duel"];
        let duel = site.at(&format!("/duels/{}", text(&was["id"])));
        let sides: Vec<_> = list(&case["tokens"])
            .iter()
            .map(|token| duel.with_token(token))
            .collect();
        if case["overdue"] == true {
            has!(sides[0].read(), {"end_reason": "timed_out", "winner": 1});
            continue;
        }
        has!(sides[0].read(), was);
        match text(&was["status"]) {
            "waiting" => has!(duel.join(case, "5678").ok(), {"duel": {"status": "playing"}}),
            "playing" => {
                let to_move = usize::from(was["to_move"] == 1);
                has!(sides[to_move].guess("9876").ok(), {"sides": [{"turns": [{}, {}]}, {"turns": [{}, {}]}]});
            }
            _ => drop(sides[0].guess("9876").refused("game_over")),
        }
    }
}
