//! Perfect play, and the routes that need no game.

use serde_json::{Value, json};
use std::collections::BTreeMap;

use crate::check::{at_once, fixture, list, number, text};
use crate::oracle;
use crate::site::{Place, serve};

/// The most allowed, so that a slow machine gets the same answers.
pub(crate) const THINK_MS: u32 = 10_000;

/// The turns of a recorded case, which has each as a guess, its bulls and its cows.
pub(crate) fn turns_of(case: &Value) -> Vec<Value> {
    let turn = |turn: &Value| json!({"guess": turn[0], "score": [turn[1], turn[2]]});
    list(&case["turns"]).iter().map(turn).collect()
}

/// Splits `secrets` by the score that they give `guess`, leaving out the guess itself.
fn split(secrets: &[String], guess: &str) -> BTreeMap<String, Vec<String>> {
    let mut parts = BTreeMap::<_, Vec<_>>::new();
    for secret in secrets.iter().filter(|secret| *secret != guess) {
        parts
            .entry(oracle::score(secret, guess))
            .or_default()
            .push(secret.clone());
    }
    parts
}

/// Plays every one of `secrets` from `state`, and gives the guesses that each takes if it is found.
pub(crate) fn play_all(game: &Place, state: &Value, secrets: &[String]) -> Vec<usize> {
    assert_eq!(state["remaining"], secrets.len());
    if state["status"] == "out_of_guesses" {
        return Vec::new();
    }
    let (guess, mut taken) = (text(&state["next_guess"]), Vec::new());
    if secrets.iter().any(|secret| secret == guess) {
        taken.push(list(&state["turns"]).len() + 1);
    }
    for (score, part) in split(secrets, guess) {
        taken.extend(play_all(game, &game.feedback(&score).ok(), &part));
        game.act("/undo").ok();
    }
    taken
}

/// The total and the worst case over every secret.
fn played_over_http(rules: Value) -> (usize, usize) {
    let site = serve(&[]);
    let game = site.game(json!({"guesser": "server", "rules": rules, "think_ms": THINK_MS}));
    let start = game.read();
    let taken = play_all(&game, &start, &oracle::secrets(&start["rules"]));
    (taken.iter().sum(), taken.into_iter().max().unwrap())
}

#[test]
fn bulls_and_cows_takes_26274_guesses() {
    assert_eq!(played_over_http(json!(null)), (26274, 7));
}

#[test]
fn mastermind_takes_5625_guesses_or_5626_within_five() {
    assert_eq!(played_over_http(json!("mastermind")), (5625, 6));
    let within_five = json!({"preset": "mastermind", "max_guesses": 5});
    assert_eq!(played_over_http(within_five), (5626, 5));
}

#[test]
fn known_positions_are_solved_and_reviewed_exactly() {
    let site = serve(&[]);
    for case in list(&fixture("positions.json")) {
        let turns = turns_of(case);
        let mut body = json!({"rules": case["rules"], "turns": turns, "think_ms": THINK_MS});
        let solved = site.post("/solve", body.clone()).ok();
        let best =
            json!({"total_guesses": case["total_guesses"], "proven": true, "complete": true});
        has!(solved, {"remaining": case["remaining"], "advice": best});

        let score = oracle::score(text(&solved["candidates"][0]), text(&case["played"]));
        let played = json!({"guess": case["played"], "score": score});
        body["turns"].as_array_mut().unwrap().push(played);
        let verdict = &site.post("/review", body).ok()["turns"][turns.len()];
        has!(verdict, {"remaining_before": case["remaining"], "best": best, "proven": true});
        let total = number(&verdict["expected_guesses"]) * number(&case["remaining"]);
        assert_eq!(total.round(), number(&case["played_total"]), "{case}");
    }
}

#[test]
fn a_review_accounts_for_every_guess_and_finds_no_fault_with_perfect_play() {
    let site = serve(&[]);
    for strategy in ["optimal", "first-candidate"] {
        let mut all_lost = 0.0;
        for secret in ["0123", "9527", "8976", "3041"] {
            let settings = json!({"guesser": "server", "strategy": strategy, "think_ms": THINK_MS});
            let game = site.game(settings);
            let solved = game.keep_secret(secret);
            let review = game.get("/review").ok();
            let turns = list(&review["turns"]);
            let sum = |field| turns.iter().map(|turn| number(&turn[field])).sum::<f64>();
            let par = number(&turns[0]["best"]["expected_guesses"]);
            let taken = list(&solved["turns"]).len() as f64;
            assert!(
                (par + sum("guesses_lost") - sum("luck") - taken).abs() < 1e-9,
                "{review}"
            );
            assert!(
                turns
                    .iter()
                    .all(|turn| number(&turn["guesses_lost"]) >= 0.0)
            );
            all_lost += sum("guesses_lost");

            let as_they_came = json!({"rules": solved["rules"], "turns": solved["turns"]});
            has!(site.post("/solve", as_they_came).ok(), {"candidates": [secret], "advice": null});
        }
        assert_eq!(all_lost == 0.0, strategy == "optimal");
    }
}

#[test]
fn advice_keeps_to_its_terms() {
    let site = serve(&[]);
    let advice = |mut body: Value| {
        body["think_ms"] = THINK_MS.into();
        site.post("/solve", body).ok()["advice"].take()
    };
    has!(advice(json!({"rules": "mastermind", "strategy": "minimax"})), {"guess": "1122", "complete": true, "proven": false});
    for (limit, in_time, total) in [(5, true, 5626), (4, false, 5630)] {
        let rules = json!({"preset": "mastermind", "max_guesses": limit});
        has!(advice(json!({"rules": rules})), {"always_in_time": in_time, "total_guesses": total});
    }
    // 0125 to 0129 are left, and a candidate can only strike out itself.
    let turns = json!([{"guess": "0123", "score": "3A0B"}, {"guess": "0124", "score": "3A0B"}]);
    has!(advice(json!({"turns": turns})), {"is_candidate": false});
    has!(advice(json!({"turns": turns, "candidates_only": true})), {
        "is_candidate": true, "total_guesses": 15, "expected_guesses": 3.0,
    });
}

#[test]
fn running_out_of_time_gives_the_best_so_far_or_a_refusal() {
    let site = serve(&[]);
    let mut body = json!({"rules": {"length": 5, "leading_zero": false}, "think_ms": 1});
    has!(site.post("/solve", body.clone()).ok(), {"remaining": 27216, "advice": {"complete": false, "proven": false}});
    site.post("/evaluate", body.clone())
        .refused("too_much_work");
    body["rules"] = json!({"length": 8, "symbols": "12345678", "repeats": true});
    site.post("/evaluate", body.clone())
        .refused("too_much_work");
    has!(site.game(body).get("/candidates?offset=16777215").ok(), {"candidates": ["88888888"]});
}

#[test]
fn two_slips_leave_no_suspect() {
    let site = serve(&[]);
    let turns = ["0A0B", "0A1B", "0A2B"].map(|score| json!({"guess": "0123", "score": score}));
    for path in ["/solve", "/review"] {
        let problem = site.post(path, json!({"turns": turns, "think_ms": THINK_MS}));
        has!(problem.refused("inconsistent_scores"), {"suspects": []});
    }
}

#[test]
fn an_evaluations_tree_can_be_played_offline() {
    let site = serve(&[]);
    let body = json!({"rules": "numeron", "tree": true, "think_ms": THINK_MS});
    let evaluation = site.post("/evaluate", body).ok();
    let mut histogram = vec![0; number(&evaluation["worst"]) as usize];
    for secret in oracle::candidates(&site.game(json!({"rules": "numeron"})).read()) {
        let path = std::iter::successors(Some(&evaluation["tree"]), |node| {
            let guess = text(&node["guess"]);
            (guess != secret).then(|| &node["next"][oracle::score(&secret, guess)])
        });
        histogram[path.count() - 1] += 1;
    }
    has!(evaluation, {"secrets": 720, "total_guesses": 3575, "histogram": histogram, "proven": true});
}

#[test]
fn the_presets_are_spelled_out() {
    let presets = serve(&[]).get("/presets").ok();
    has!(presets["presets"], [
        {"name": "bulls-and-cows", "secrets": 5040, "rules": {"length": 4, "repeats": false}},
        {"name": "mastermind", "secrets": 1296, "rules": {"length": 4, "repeats": true}},
        {"name": "super-mastermind", "secrets": 32768, "rules": {"length": 5, "repeats": true}},
        {"name": "number-baseball", "secrets": 504, "rules": {"length": 3, "repeats": false}},
        {"name": "numeron", "secrets": 720, "rules": {"length": 3, "repeats": false}},
        {"name": "no-leading-zero", "secrets": 4536, "rules": {"length": 4, "leading_zero": false}},
        {"name": "with-repeats", "secrets": 10000, "rules": {"length": 4, "repeats": true}},
        {"name": "one-to-nine", "secrets": 3024, "rules": {"length": 4, "repeats": false}},
        {"name": "five-digits", "secrets": 30240, "rules": {"length": 5, "leading_zero": true}},
        {"name": "five-letters", "secrets": 1979, "rules": {"feedback": "marks", "max_guesses": 6}},
        {"name": "four-letters", "secrets": 1198, "rules": {"feedback": "counts", "repeats": false}},
    ]);
}

#[test]
fn a_thousand_puzzles_each_have_one_solution_and_no_clue_to_spare() {
    let site = serve(&[]);
    let rules = [
        json!("numeron"),
        json!("number-baseball"),
        json!({"preset": "mastermind", "length": 3}),
        json!({"length": 4, "symbols": "012345", "leading_zero": false}),
    ];
    at_once(rules.len(), |index| {
        let puzzle = |seed: usize| {
            let body =
                json!({"rules": rules[index], "seed": seed.to_string(), "think_ms": THINK_MS});
            site.post("/puzzles", body).ok()
        };
        let puzzles: Vec<_> = (0..250).map(puzzle).collect();
        let secrets = oracle::secrets(&puzzles[0]["rules"]);
        for puzzle in &puzzles {
            let (clues, solution) = (list(&puzzle["clues"]), text(&puzzle["solution"]));
            let mut needed = vec![false; clues.len()];
            for secret in &secrets {
                let mut broken = (0..clues.len()).filter(|&i| !oracle::fits(secret, &clues[i]));
                let (first, second) = (broken.next(), broken.next());
                assert_eq!(first.is_none(), secret == solution, "{puzzle}");
                if let (Some(only), None) = (first, second) {
                    needed[only] = true;
                }
            }
            assert!(!needed.contains(&false) && clues.len() <= 7, "{puzzle}");
            assert!(clues.iter().all(|clue| clue["guess"] != solution));
        }
        assert_eq!(puzzle(0), puzzles[0]);
        assert_ne!(puzzles[0], puzzles[1]);
    });
}
