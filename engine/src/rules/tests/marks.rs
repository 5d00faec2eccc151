//! Scores under the feedbacks `marks` and `bulls`.

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use super::{any_json, seeded};
use crate::rules::{Feedback, Rules};

fn rules(feedback: Feedback, length: u8) -> Rules {
    let rules = Rules::builder().symbols(&["a", "b", "c"]).repeats(true);
    rules.feedback(feedback).length(length).build().unwrap()
}

/// Checks that each of the values has the outcome: a score as it is shown, or a reason.
fn assert_all(rules: &Rules, outcome: &str, values: Value) {
    for value in values.as_array().unwrap() {
        let read = rules.read_score(value).map(|score| score.to_string());
        let read = read.unwrap_or_else(|error| {
            let refusal = error.refusal();
            assert!(
                !(refusal.english + &refusal.chinese).contains("1A2B"),
                "{value}"
            );
            refusal.reason.into()
        });
        assert_eq!(read, outcome, "{value}");
    }
}

#[test]
#[rustfmt::skip]
fn marks_are_read_in_every_theme() {
    let rules = rules(Feedback::Marks, 5);
    assert_all(&rules, "GYYBB", json!([
        "GYYBB", " g y y b b\r\n", "ＧＹＹＢＢ", "gyy..", "gyy--", "GYYXX", "gyy_.", "21100", "2,1,1,0,0", 21100,
        "🟩🟨🟨⬛⬛", "🟩🟨🟨⬛\u{fe0f}⬛\u{fe0f}", "🟩🟨🟨⬜⬜", "🟧🟦🟦⬛⬛", "🟧🟦🟦⬜⬜", "绿黄黄灰灰",
        "green, yellow, yellow, grey, gray", ["G", "Y", "Y", "B", "B"], [2, 1, 1, 0, 0],
        ["🟩", "🟨", "🟨", "⬜", "⬜"], ["correct", "present", "present", "absent", "absent"],
        {"bulls": 1, "cows": 2, "text": "GYYBB"}, {"text": "gyy.."},
    ]));
    assert_all(&rules, "BBBBB", json!(["BBBBB", ".....", "…..", "-----", "00000", "⬜⬜⬜⬜⬜"]));
}

#[test]
#[rustfmt::skip]
fn what_is_not_one_row_of_marks_is_refused() {
    let rules = rules(Feedback::Marks, 5);
    for (reason, values) in [
        ("marks_needed", json!(["1A2B", "1 bull, 2 cows", {"bulls": 1, "cows": 2}, {"matches": 3, "bulls": 1}])),
        ("wrong_mark_count", json!(["GYYB", "GYYBBB", "🟩🟨🟨", 1100, [1, 2], "gy y ", "g".repeat(11)])),
        ("mixed_marks", json!(["🟩🟧⬛⬛⬛", "🟩🟦⬛⬛⬛", "⬛⬜⬜⬛⬛", "2g1yb", "GYYB.", "G-Y-B"])),
        ("unreadable_score", json!(["GYRBB", "crane"])),
        ("text_disagrees", json!([{"bulls": 2, "text": "GYYBB"}])),
        ("lone_cow", json!(["GGGGY"])),
        ("empty_score", json!(["", " ", {}])),
        ("not_a_score", json!([true, 1.5, ["G", "Y", "Y", "B", null]])),
    ] {
        assert_all(&rules, reason, values);
    }
}

#[test]
#[rustfmt::skip]
fn bulls_are_read_alone() {
    let four = rules(Feedback::Bulls, 4);
    assert_all(&four, "2A", json!([
        2, 2.0, "2", " ２ ", "two", "2A", "2a0b", "2 bulls", [2, 0], {"bulls": 2},
        {"bulls": 2, "cows": 0, "text": "2A"},
    ]));
    assert_all(&four, "0A", json!([0, "0", "0A", "none"]));
    assert_all(&four, "cows_not_told", json!([
        "2A1B", "2B", "1 cow", "02", [2, 1], {"bulls": 2, "cows": 1}, {"matches": 3, "bulls": 2},
    ]));
    assert_all(&four, "too_many_matches", json!([5, "5", "5A", 21, "21"]));
    assert_all(&rules(Feedback::Bulls, 10), "10A", json!([10, "10", "10A"]));
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn every_score_reads_back_and_any_other_value_is_one_or_refused(
        feedback in select(Feedback::ALL),
        length in 1..=10u8,
        ranks in any::<[u32; 2]>(),
        value in any_json(),
    ) {
        let rules = rules(feedback, length);
        let [secret, guess] = ranks.map(|rank| rules.secrets().code_at(rank % rules.secret_count()));
        let score = rules.score(secret, guess);
        let sent = json!({"bulls": score.bulls(), "cows": score.cows(), "text": score.to_string()});
        prop_assert_eq!(rules.read_score(&sent), Ok(score));
        if let Ok(score) = rules.read_score(&value) {
            prop_assert_eq!(score.feedback(), feedback);
            prop_assert_eq!(rules.parse_score(&score.to_string()), Ok(score));
        }
    }
}
