//! Perfect play under `max_guesses`: as many secrets found in time as can be.

use serde_json::{Value, json};

use crate::check::{at_once, fixture, list, number, text};
use crate::oracle;
use crate::routes::solver::{THINK_MS, play_all, turns_of};
use crate::site::serve;

#[test]
fn played_over_http_the_server_wins_as_often_as_can_be() {
    let site = serve(&[]);
    let games = [
        ("bulls-and-cows", 6, 4990),
        ("bulls-and-cows", 5, 3289),
        ("mastermind", 4, 768),
    ];
    at_once(games.len(), |index| {
        let (preset, limit, wins) = games[index];
        let rules = json!({"preset": preset, "max_guesses": limit});
        let game = site.game(json!({"guesser": "server", "rules": rules, "think_ms": THINK_MS}));
        let start = game.read();
        assert_eq!(
            play_all(&game, &start, &oracle::secrets(&start["rules"])).len(),
            wins
        );
    });
}

#[test]
fn known_positions_have_their_wins_on_every_route() {
    let site = serve(&[]);
    for case in list(&fixture("limits.json")) {
        let rules = json!({"preset": case["rules"], "max_guesses": case["max_guesses"]});
        let body = json!({"rules": rules, "turns": turns_of(case), "think_ms": THINK_MS});
        let solved = site.post("/solve", body.clone()).ok();
        let (advice, wins) = (&solved["advice"], &case["wins"]);
        has!(solved, {"remaining": case["remaining"], "advice": {"wins": wins, "proven": true, "always_in_time": false}});
        assert!(
            (number(&advice["win_chance"]) - number(wins) / number(&case["remaining"])).abs()
                < 1e-12
        );

        let mut with_tree = body.clone();
        with_tree["tree"] = true.into();
        has!(site.post("/evaluate", with_tree).ok(), {
            "secrets": case["remaining"], "wins": wins, "total_guesses": advice["total_guesses"],
            "worst": advice["worst"], "tree": {"guess": advice["guess"]}, "proven": true,
        });
        let mut best_only = body;
        best_only["limit"] = 1.into();
        has!(site.post("/analyze", best_only).ok(), {"guesses": [{"wins": wins, "total_guesses": advice["total_guesses"]}]});
    }
}

#[test]
fn the_first_move_of_every_preset_takes_no_search_at_any_limit() {
    let site = serve(&[]);
    for preset in list(&site.get("/presets").ok()["presets"]) {
        for (limit, candidates_only) in (1..=12).flat_map(|limit| [(limit, false), (limit, true)]) {
            let rules = json!({"preset": preset["name"], "max_guesses": limit});
            let body = json!({"rules": rules, "candidates_only": candidates_only, "think_ms": 0});
            let advice = site.post("/solve", body).ok()["advice"].take();
            assert!(
                advice["complete"] == true && advice["wins"].is_u64(),
                "{rules}: {advice}"
            );
        }
    }
}

#[test]
fn a_last_hint_can_win_and_a_review_counts_a_guess_that_cannot() {
    let site = serve(&[]);
    let game =
        site.game(json!({"secret": "7908", "rules": {"max_guesses": 5}, "think_ms": THINK_MS}));
    for guess in ["0123", "1456", "7089", "7890"] {
        game.guess(guess).ok();
    }
    let hint = game.act("/hint").ok();
    has!(hint, {"is_candidate": true, "proven": true, "wins": 1, "always_in_time": false});
    assert_eq!(game.act("/hint").ok(), hint);

    game.guess("7480").ok();
    let last = &game.get("/review").ok()["turns"][4];
    has!(last, {"best": hint, "win_chance": 0.0, "chance_lost": hint["win_chance"], "proven": true});
}

#[test]
fn against_the_adversary_no_chance_is_that_of_a_random_secret() {
    let site = serve(&[]);
    let follow_hints = |limit: u8| {
        let rules = json!({"max_guesses": limit});
        let game = site.game(json!({"adversary": true, "rules": rules, "think_ms": THINK_MS}));
        let mut hints = Vec::new();
        while game.read()["status"] == "playing" {
            let hint = game.act("/hint").ok();
            game.guess(text(&hint["guess"])).ok();
            // An undo brings back the hint that was stored with the turn.
            game.act("/undo").ok();
            assert_eq!(game.act("/hint").ok(), hint);
            game.guess(text(&hint["guess"])).ok();
            hints.push(hint);
        }
        (hints, game.get("/review").ok()["turns"].take())
    };
    let (hints, turns) = follow_hints(6);
    let unknown = json!({"win_chance": null, "wins": null, "always_in_time": null, "total_guesses": null, "proven": false});
    has!(hints[0], unknown);
    has!(hints[0], {"expected_guesses": null});
    has!(hints[5], {"win_chance": 0.0, "wins": 0, "always_in_time": false});
    has!(turns[0], {"best": unknown, "win_chance": null, "guesses_lost": 0.0, "luck": 0.0});
    has!(turns[5], {"best": {"win_chance": 0.0}, "win_chance": 0.0, "chance_lost": 0.0});

    let (hints, turns) = follow_hints(7);
    has!(hints[0], {"win_chance": 1.0, "wins": 5040, "always_in_time": true});
    has!(turns[0], {"win_chance": 1.0, "expected_guesses": hints.len() as f64, "proven": false});
    has!(turns[hints.len() - 1], {"proven": true});
}

#[test]
fn a_review_works_the_scores_out_from_a_secret() {
    let site = serve(&[]);
    let review = |secret: Value, turns: Value| {
        site.post(
            "/review",
            json!({"secret": secret, "turns": turns, "think_ms": THINK_MS}),
        )
    };
    let scored = json!([{"guess": "5346", "score": "1A2B"}, {"guess": "5234", "score": "4A0B"}]);
    let unscored = json!([{"guess": "5346"}, {"guess": "5234", "score": null}]);
    let expected = review(Value::Null, scored.clone()).ok();
    assert_eq!(review("5234".into(), unscored.clone()).ok(), expected);
    assert_eq!(review("5234".into(), scored.clone()).ok(), expected);

    let [first, second] = list(&expected["turns"]) else {
        panic!("{expected}")
    };
    has!(first, {"win_chance": null, "chance_lost": null});
    assert!((number(&first["bits"]) + number(&second["bits"]) - 5040_f64.log2()).abs() < 1e-9);
    assert!((number(&first["expected_bits"]) - 2.7712).abs() < 1e-4);

    has!(review(Value::Null, unscored.clone()).refused("invalid_request"), {"field": "turns[0].score"});
    has!(review("5235".into(), unscored).refused("invalid_code"), {"field": "secret"});
    let contradicted = review("5436".into(), scored).refused("invalid_score");
    has!(contradicted, {"field": "turns[0].score"});
    assert!(text(&contradicted["detail"]).contains("2A2B"));
}

#[test]
fn there_is_nothing_to_evaluate_after_a_win() {
    let body = json!({"turns": [{"guess": "0123", "score": "4A0B"}]});
    has!(serve(&[]).post("/evaluate", body).refused("invalid_request"), {"field": "turns"});
}
