//! The server as an opponent: its strategies, its shuffle, and its play in a race.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::check::{list, text};
use crate::oracle;
use crate::routes::solver::THINK_MS;
use crate::site::{Place, Store, serve};

on_every_store!(a_shuffled_game_goes_on_the_same_way_wherever_it_is_played);

const STRATEGIES: [&str; 8] = [
    "optimal",
    "minimax",
    "entropy",
    "most-parts",
    "expected-size",
    "first-candidate",
    "casual",
    "beginner",
];

fn guesses(side: &Value) -> Vec<&str> {
    list(&side["turns"])
        .iter()
        .map(|turn| text(&turn["guess"]))
        .collect()
}

/// Whether a side's guess number `index`, from 0, fitted all the scores before it.
fn was_a_candidate(side: &Value, index: usize) -> bool {
    list(&side["turns"])[..index]
        .iter()
        .all(|turn| oracle::fits(guesses(side)[index], turn))
}

/// Plays a duel against the server by always guessing the first code that fits.
fn duel(site: &Place, strategy: &str) -> Value {
    let (duel, seat) = site.duel(
        json!({"secret": "869", "rules": "numeron", "opponent": "server", "strategy": strategy}),
    );
    let (duel, mut state) = (duel.with_token(&seat["token"]), seat["duel"].clone());
    while state["status"] == "playing" {
        let own = json!({"rules": state["rules"], "turns": state["sides"][0]["turns"]});
        state = duel.guess(&oracle::candidates(&own)[0]).ok();
    }
    state
}

fn a_shuffled_game_goes_on_the_same_way_wherever_it_is_played(store: &Store) {
    let site = store.start();
    let settings = json!({"guesser": "server", "shuffle": true, "think_ms": THINK_MS});
    let games = [(); 6].map(|()| site.post("/games", settings.clone()).ok());
    has!(games[0], {"shuffle": true});
    assert!(HashSet::<_>::from_iter(games.iter().map(|game| text(&game["next_guess"]))).len() > 1);

    let first = site.find(&games[0]).keep_secret("8690");
    for _ in guesses(&first) {
        site.find(&first).act("/undo").ok();
    }
    let site = match store {
        Store::Memory => site,
        _ => {
            site.stop();
            store.start()
        }
    };
    assert_eq!(
        guesses(&site.find(&first).keep_secret("8690")),
        guesses(&first)
    );
}

#[test]
fn every_strategy_finishes_and_makes_its_last_guess_count() {
    let site = serve(&[]);
    for strategy in STRATEGIES {
        let game = |limit: Option<usize>| {
            let rules = json!({"max_guesses": limit});
            site.game(
                json!({"guesser": "server", "strategy": strategy, "rules": rules, "shuffle": true}),
            )
            .keep_secret("8690")
        };
        let solved = game(None);
        has!(solved, {"status": "solved", "strategy": strategy});
        assert_eq!(
            HashSet::<_>::from_iter(guesses(&solved)).len(),
            guesses(&solved).len()
        );
        for limit in 2..=5 {
            let ended = game(Some(limit));
            assert!(
                was_a_candidate(&ended, guesses(&ended).len() - 1),
                "{ended}"
            );
        }
    }
}

#[test]
fn in_duels_the_server_varies_and_never_wastes_its_equalising_turn() {
    let site = serve(&[]);
    for strategy in STRATEGIES {
        let duels = [(); 25].map(|()| duel(&site, strategy));
        let openings =
            HashSet::<_>::from_iter(duels.iter().map(|duel| guesses(&duel["sides"][1])[0]));
        assert!(openings.len() > 10, "{strategy}");
        for server in duels.iter().map(|duel| &duel["sides"][1]) {
            assert!(
                was_a_candidate(server, guesses(server).len() - 1),
                "{strategy}: {server}"
            );
        }
    }
}

#[test]
fn a_duels_review_rates_each_turn_for_the_guesses_that_the_race_left() {
    let site = serve(&[]);
    let review = |guesses: &[&str]| {
        let (duel, seat) = site.duel(json!({"secret": "019", "rules": "numeron"}));
        let joined = duel.join(&seat, "132").ok();
        let sides = [&seat, &joined].map(|seat| duel.with_token(&seat["token"]));
        for (side, guess) in sides.iter().cycle().zip(guesses) {
            side.guess(guess).ok();
        }
        duel.get("/review").ok()
    };
    // Side 0 solves. Side 1 has 014 to 019 left, so only one of those can draw.
    let turn =
        |last| review(&["456", "012", "789", "013", "132", last])["sides"][1]["turns"][2].take();
    has!(turn("019"), {
        "guesses_left": 1, "guesses_lost": 0.0, "chance_lost": 0.0, "win_chance": 1.0 / 6.0,
        "best": {"is_candidate": true},
    });
    has!(turn("456"), {"guesses_left": 1, "win_chance": 0.0, "chance_lost": 1.0 / 6.0});

    // Side 0 has one candidate left from its second turn on, and wastes its third.
    let sides = review(&["123", "012", "145", "013", "456", "014", "132", "015"])["sides"].take();
    let left = |side: &Value| {
        Value::from_iter(
            list(&side["turns"])
                .iter()
                .map(|turn| turn["guesses_left"].clone()),
        )
    };
    assert_eq!(left(&sides[0]), json!([null, null, null, null]));
    assert_eq!(left(&sides[1]), json!([null, 2, 2, 1]));
}
