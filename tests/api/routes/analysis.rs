//! `/analyze`: every guess of a position, with its value.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::check::{fixture, list, number, text};
use crate::oracle;
use crate::routes::solver::{THINK_MS, turns_of};
use crate::site::{Place, serve};

/// The rows of every page.
fn all_rows(site: &Place, mut body: Value) -> Vec<Value> {
    let mut rows = Vec::new();
    loop {
        let page = site.post("/analyze", body.clone()).ok();
        rows.extend_from_slice(list(&page["guesses"]));
        body["offset"] = page["next_offset"].clone();
        if body["offset"].is_null() {
            return rows;
        }
    }
}

#[test]
fn a_player_is_told_what_is_possible_and_what_rules_a_guess_out() {
    let site = serve(&[]);
    let words =
        json!({"secrets": ["fight", "light", "night", "tight"], "guesses": ["eight", "flint"]});
    let rules = json!({"word_list": words, "feedback": "marks"});
    let turns = json!([{"guess": "tight", "score": "BGGGG"}, {"guess": "light", "score": "BGGGG"}]);
    let possible = json!([{"f": 1, "n": 1}, {"i": 2}, {"g": 2}, {"h": 2}, {"t": 2}]);
    let solved = site.post(
        "/solve",
        json!({"rules": rules, "turns": turns, "limit": 1}),
    );
    assert_eq!(solved.ok()["possible"], possible);

    let guesses = ["night", "eight", "light", "flint"];
    let rated = site.post(
        "/analyze",
        json!({"rules": rules, "turns": turns, "guesses": guesses}),
    );
    let objections = |rows: &Value| {
        let of = |it: &Value| json!([it["turn"], it["score"]["text"]]);
        Value::from_iter(list(rows).iter().map(|row| of(&row["ruled_out_by"])))
    };
    assert_eq!(
        objections(&rated.ok()["guesses"]),
        json!([[null, null], [null, null], [2, "GGGGG"], [1, "BYBBG"]])
    );
    let turns = ["tight", "flint"].map(|guess| json!({"guess": guess}));
    let review = site.post(
        "/review",
        json!({"rules": rules, "turns": turns, "secret": "night"}),
    );
    assert_eq!(
        objections(&review.ok()["turns"]),
        json!([[null, null], [1, "BYBBG"]])
    );

    let game = site.post(
        "/games",
        json!({"rules": {"length": 7, "leading_zero": false}}),
    );
    let page = site.find(&game.ok()).get("/candidates?limit=0").ok();
    has!(page["possible"][0], {"1": 60480});
    has!(page["possible"][6], {"0": 60480, "1": 53760});
    assert!(page["possible"][0].get("0").is_none());
}

#[test]
fn known_positions_have_their_best_totals_and_their_named_ones() {
    let site = serve(&[]);
    for case in list(&fixture("rankings.json")) {
        let mut body =
            json!({"rules": case["rules"], "turns": turns_of(case), "think_ms": THINK_MS});
        let best = list(&case["best_totals_and_counts"]);
        body["limit"] = best
            .iter()
            .map(|pair| number(&pair[1]))
            .sum::<f64>()
            .min(260.0)
            .into();
        let ranked = site.post("/analyze", body.clone()).ok();
        has!(ranked, {"remaining": case["remaining"], "proven": true});
        let mut counts = BTreeMap::<u64, u64>::new();
        for row in list(&ranked["guesses"]) {
            *counts
                .entry(number(&row["total_guesses"]) as u64)
                .or_default() += number(&row["alike"]) as u64;
        }
        assert_eq!(
            json!(Vec::from_iter(counts.into_iter().take(3))),
            json!(best),
            "{case}"
        );

        let totals = case["totals"].as_object().unwrap();
        body["guesses"] = totals.keys().cloned().collect();
        let rated = site.post("/analyze", body).ok();
        let rows = totals
            .iter()
            .map(|(guess, total)| json!({"guess": guess, "alike": null, "total_guesses": total}));
        has!(rated, {"proven": true, "next_offset": null, "guesses": Vec::from_iter(rows)});
        for row in list(&rated["guesses"]) {
            let lost =
                (number(&row["total_guesses"]) - number(&best[0][0])) / number(&case["remaining"]);
            assert!((number(&row["guesses_lost"]) - lost).abs() < 1e-9, "{row}");
        }
    }
}

#[test]
fn the_pages_hold_every_guess_once_with_its_parts() {
    let site = serve(&[]);
    let game =
        site.game(json!({"rules": {"preset": "mastermind", "max_guesses": 4}, "secret": "1634"}));
    let state = ["1123", "1445"].map(|guess| game.guess(guess).ok())[1].clone();
    let candidates = oracle::candidates(&state);
    for (candidates_only, allowed) in [(false, 1296), (true, candidates.len())] {
        let body = json!({"rules": state["rules"], "turns": state["turns"], "candidates_only": candidates_only, "limit": 400, "think_ms": THINK_MS});
        let rows = all_rows(&site, body);
        assert_eq!(
            rows.iter().map(|row| number(&row["alike"])).sum::<f64>(),
            allowed as f64
        );
        assert!(
            rows.is_sorted_by_key(|row| (-number(&row["wins"]), number(&row["total_guesses"])))
        );
        for row in &rows {
            let mut parts = BTreeMap::<_, u32>::new();
            for secret in &candidates {
                *parts
                    .entry(oracle::score(secret, text(&row["guess"])))
                    .or_default() += 1;
            }
            let wins = parts.len();
            let parts = parts
                .into_iter()
                .map(|(score, size)| json!({"score": {"text": score}, "remaining": size}));
            has!(row, {"parts": Vec::from_iter(parts), "wins": wins, "proven": true});
        }
    }
}

#[test]
fn the_books_rank_the_first_two_guesses() {
    let site = serve(&[]);
    has!(site.post("/analyze", json!({"think_ms": THINK_MS})).ok(), {
        "proven": true, "next_offset": null,
        "guesses": [{"guess": "0123", "alike": 5040, "total_guesses": 26274, "guesses_lost": 0.0, "wins": null}],
    });
    // With no time to value the others, the book's guess still comes first.
    let mut body =
        json!({"turns": [{"guess": "9876", "score": "0A1B"}], "limit": 1, "think_ms": 0});
    has!(site.post("/analyze", body.clone()).ok(), {"guesses": [{"total_guesses": 6495, "guesses_lost": 0.0}]});
    body["think_ms"] = THINK_MS.into();
    has!(site.post("/analyze", body).ok(), {"proven": true, "next_offset": 1, "guesses": [{"total_guesses": 6495}]});
}

#[test]
fn short_of_time_rows_still_come_with_their_parts() {
    let site = serve(&[]);
    for rules in [json!({"length": 5}), json!({"length": 6, "repeats": true})] {
        let turns =
            json!([{"guess": "012345"[..number(&rules["length"]) as usize], "score": "0A2B"}]);
        let analysis = site
            .post(
                "/analyze",
                json!({"rules": rules, "turns": turns, "think_ms": 1000, "limit": 3}),
            )
            .ok();
        has!(analysis, {"proven": false});
        assert!(!list(&analysis["guesses"]).is_empty());
        for row in list(&analysis["guesses"]) {
            let sizes = list(&row["parts"])
                .iter()
                .map(|part| number(&part["remaining"]));
            assert_eq!(sizes.sum::<f64>(), number(&analysis["remaining"]));
            assert!(number(&row["bits"]) > 2.0, "{row}");
        }
    }
}

#[test]
fn an_unproven_page_leads_to_no_other_unless_its_guesses_are_named() {
    let site = serve(&[]);
    let turns = json!([{"guess": "0123", "score": "0A1B"}]);
    let mut body = json!({"rules": "with-repeats", "turns": turns, "think_ms": 0});
    let first = site.post("/analyze", body.clone()).ok();
    has!(first, {"proven": false, "next_offset": null});
    assert!(!list(&first["guesses"]).is_empty());

    body["offset"] = 10.into();
    has!(site.post("/analyze", body).ok(), {"proven": false, "next_offset": null, "guesses": []});

    let named = ["1456", "4455", "4567"];
    let body = json!({"rules": "with-repeats", "turns": turns, "think_ms": 0, "guesses": named, "limit": 1});
    has!(
        json!(all_rows(&site, body)),
        named.map(|guess| json!({"guess": guess}))
    );
}

#[test]
fn the_edges_are_answered_or_refused_by_name() {
    let site = serve(&[]);
    let analyze = |body: Value| site.post("/analyze", body);
    let empty = json!({"guesses": [], "next_offset": null});
    has!(
        analyze(json!({"turns": [{"guess": "0123", "score": "4A0B"}]})).ok(),
        empty
    );
    has!(analyze(json!({"offset": 262_143})).ok(), empty);
    for offset in [262_144, u64::MAX] {
        has!(analyze(json!({"offset": offset})).refused("invalid_request"), {
            "field": "offset", "reason": "out_of_range", "params": {"most": 262_143},
        });
    }
    has!(analyze(json!({"guesses": []})).ok(), empty);
    has!(analyze(json!({"limit": 0})).ok(), {"remaining": 5040, "guesses": [], "next_offset": 0});
    let page = json!({"guesses": ["0123", "4567", "8901"], "offset": 1, "limit": 1});
    has!(analyze(page).ok(), {"guesses": [{"guess": "4567"}], "next_offset": 2});

    has!(analyze(json!({"limit": 1001})).refused("invalid_request"), {"field": "limit"});
    has!(analyze(json!({"guesses": vec!["0123"; 101]})).refused("invalid_request"), {"field": "guesses"});
    has!(analyze(json!({"guesses": ["0123", "0012"]})).refused("invalid_code"), {"field": "guesses[1]"});
    let slip = ["0A0B", "0A1B"].map(|score| json!({"guess": "0123", "score": score}));
    analyze(json!({"turns": slip, "think_ms": THINK_MS})).refused("inconsistent_scores");
}
