//! The hat puzzle.

use serde_json::{Value, json};

use crate::check::{fixture, list, mentions, text};
use crate::site::serve;

fn triple(hats: &Value) -> Value {
    json!([hats["a"], hats["b"], hats["c"]])
}

#[test]
fn known_answers_hold_and_are_explained() {
    let site = serve(&[]);
    for case in list(&fixture("hat.json")) {
        let (n, k) = (&case["n"], &case["k"]);
        let answer = site.get(&format!("/hat?n={n}&k={k}")).ok();
        has!(answer, {"n": n, "k": k, "count": case["count"], "next_offset": null});
        let solutions: Vec<_> = list(&answer["solutions"]).iter().map(triple).collect();
        assert_eq!(case["count"], solutions.len());
        assert!(solutions.starts_with(list(&case["first"])), "{case}");
        assert_eq!(case["last"], json!(solutions.last()));
        for hats in list(&case["first"]) {
            let path = format!("/hat/explain?a={}&b={}&c={}", hats[0], hats[1], hats[2]);
            has!(site.get(&path).ok(), {"n": n, "k": k, "speaker": answer["speaker"]});
        }
    }
}

#[test]
fn every_list_has_pages_and_may_be_cached() {
    let site = serve(&[]);
    for (path, field) in [
        ("/hat?n=5&k=8", "solutions"),
        ("/hat/explain?a=2&b=8&c=6", "steps"),
        ("/hat/ratios?n=4", "ratios"),
    ] {
        let whole = site.get(&format!("{path}&unknown=ignored"));
        mentions(whole.header("cache-control"), "public");
        let page = site.get(&format!("{path}&offset=1&limit=1")).ok();
        has!(page, {field: [whole.json[field][1]], "next_offset": 2});
    }
    has!(site.get("/hat/ratios?n=2").ok(), {
        "speaker": "B", "count": 2, "ratios": [{"a": 1, "b": 2, "c": 1}, {"a": 2, "b": 3, "c": 1}],
    });
    let step = |lang| {
        site.get(&format!("/hat/explain?a=2&b=1&c=1&lang={lang}"))
            .ok()["steps"][0]
            .take()
    };
    assert!(text(&step("en")["text"]).is_ascii() && !text(&step("zh")["text"]).is_ascii());
}

#[test]
fn work_has_fixed_limits_and_numbers_are_exact() {
    let site = serve(&[]);
    let most = 10_u64.pow(18);
    let chain = site.get(&format!("/hat/explain?a=1&b={}&c={most}", most - 1));
    has!(chain.ok(), {"k": most, "speaker": "C", "next_offset": 100});
    has!(site.get(&format!("/hat?n=1&k={most}")).ok(), {"solutions": [{"a": most, "b": most / 2}]});
    for (within, past, limit) in [
        ("/hat?n=31&k=1000000", "/hat?n=31&k=1000001", "1000000"),
        (
            "/hat?n=30&k=1000000000000000000",
            "/hat?n=30&k=1000000000000000001",
            "10^18",
        ),
        ("/hat/ratios?n=76&limit=1", "/hat/ratios?n=77", "76"),
    ] {
        site.get(within).ok();
        mentions(
            text(&site.get(past).refused("too_much_work")["detail"]),
            limit,
        );
    }
}

#[test]
fn a_bad_question_names_its_parameter() {
    let site = serve(&[]);
    for (path, field) in [
        ("/hat?k=8", Some("n")),
        ("/hat?n=5&n=6&k=8", Some("n")),
        ("/hat?n=0&k=8", Some("n")),
        ("/hat?n=five&k=8", Some("n")),
        ("/hat?n=5&k=-8", Some("k")),
        ("/hat?n=5&k=99999999999999999999999", Some("k")),
        ("/hat?n=5&k=8&limit=10001", Some("limit")),
        ("/hat/explain?a=2&b=8&c=6&lang=fr", Some("lang")),
        ("/hat/explain?a=1&b=2&c=4", None),
    ] {
        has!(site.get(path).refused("invalid_request"), {"field": field});
    }
}

#[test]
fn a_speaker_and_a_round_stand_for_the_turn() {
    let site = serve(&[]);
    let turns = (1..=3).flat_map(|round| ["A", "B", "C"].map(|speaker| (speaker, round)));
    for (n, (speaker, round)) in (1..).zip(turns) {
        let ask = |turn: String| site.get(&format!("/hat?k=144&{turn}")).ok();
        let answer = ask(format!("n={n}"));
        has!(answer, {"speaker": speaker, "round": round});
        assert_eq!(ask(format!("speaker={speaker}&round={round}")), answer);
        assert_eq!(ask(format!("n={n}&speaker={speaker}")), answer);
        assert_eq!(ask(format!("n={n}&round={round}")), answer);
    }
    let last = format!("/hat?k=2&speaker=c&round={}", u64::MAX / 3);
    has!(site.get(&last).ok(), {"n": u64::MAX, "count": 0});
}

#[test]
fn a_turn_that_is_unclear_or_contradicted_is_refused() {
    let site = serve(&[]);
    for (turn, field, reason) in [
        ("speaker=A", "round", "missing_turn"),
        ("round=2", "speaker", "missing_turn"),
        ("speaker=D&round=2", "speaker", "unknown_choice"),
        ("speaker=A&round=0", "round", "out_of_range"),
        ("n=1%C2%B2", "n", "not_a_whole_number"),
        (
            "speaker=A&round=6148914691236517206",
            "round",
            "out_of_range",
        ),
        ("n=4&speaker=B", "speaker", "turn_contradicted"),
        ("n=4&speaker=A&round=1", "round", "turn_contradicted"),
    ] {
        let problem = site
            .get(&format!("/hat?k=50&{turn}"))
            .refused("invalid_request");
        has!(problem, {"field": field, "reason": reason});
    }
}
