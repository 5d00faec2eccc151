//! Tests of the module as a whole: recorded input, and properties of arbitrary input.

mod lists;
mod marks;
mod notations;
mod wordings;

use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use super::{Rules, Score};

fn cases(group: &str) -> Vec<Value> {
    let all: Value = serde_json::from_str(include_str!("typed.json")).unwrap();
    all[group].as_array().unwrap().clone()
}

fn rules_of(case: &Value) -> Rules {
    Rules::from_json(&case["rules"]).unwrap()
}

fn assert_names_the_cause(case: &Value, message: &str) {
    let cause = case["cause"].as_str().unwrap();
    assert!(message.contains(cause), "{case}: {message}");
}

#[test]
fn typed_codes_are_read() {
    for case in cases("codes") {
        let rules = rules_of(&case);
        let code = rules.read_guess(&case["typed"]).unwrap();
        assert_eq!(rules.show(code).to_string(), case["means"], "{case}");
    }
}

#[test]
fn typed_codes_are_refused_with_their_cause() {
    for case in cases("refused_codes") {
        let error = rules_of(&case).read_guess(&case["typed"]).unwrap_err();
        assert_names_the_cause(&case, &error.to_string());
    }
}

#[test]
fn typed_scores_are_read() {
    for case in cases("scores") {
        let score = rules_of(&case).read_score(&case["typed"]).unwrap();
        assert_eq!(
            json!([score.bulls(), score.cows()]),
            case["means"],
            "{case}"
        );
    }
}

#[test]
fn typed_scores_are_refused_with_their_cause() {
    for case in cases("refused_scores") {
        let error = rules_of(&case).read_score(&case["typed"]).unwrap_err();
        assert_eq!(
            error.is_ambiguous(),
            case["code"] == "ambiguous_score",
            "{case}"
        );
        assert_names_the_cause(&case, &error.to_string());
    }
}

#[test]
fn pasted_scores_are_read_or_refused() {
    let cases: Value = serde_json::from_str(include_str!("pasted.json")).unwrap();
    let read = |case: &Value| Rules::default().read_score(&case["typed"]);
    for case in cases["scores"].as_array().unwrap() {
        let counts = read(case).map(|score| json!([score.bulls(), score.cows()]));
        assert_eq!(counts.as_ref(), Ok(&case["means"]), "{case}");
    }
    for case in cases["refused_scores"].as_array().unwrap() {
        assert_eq!(
            read(case).unwrap_err().refusal().reason,
            case["reason"],
            "{case}"
        );
    }
}

/// Pieces that mean something to a reader, or that change under folding or beside a neighbour.
const PIECES: &str = "0|1|2|10|255|a|A|b|B|s|w|o|ss|ß|İ|ς|one|no|bull|cows|out|win|+|-|.|,|:| |\n\
    |\0|０|⑩|½|⒈|㎒|ﬁ|ﷺ|´|一|两|볼|스|ㄱ|ㅏ|가|\u{1100}|\u{1161}|ｶ|ﾞ|ー|क|\u{94d}|ำ|\u{600}\
    |\u{301}|\u{345}|\u{200b}|\u{200d}|\u{fe0f}|\u{20e3}|\u{e0067}|❤|👩|🏽|🇯|🇵|●|○";

/// The same cases on every run.
fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn text(most_pieces: usize) -> impl Strategy<Value = String> {
    let piece = prop_oneof![
        6 => select(PIECES.split('|').collect::<Vec<_>>()).prop_map(String::from),
        1 => any::<char>().prop_map(String::from),
    ];
    vec(piece, 1..=most_pieces).prop_map(|pieces| pieces.concat())
}

fn any_json() -> impl Strategy<Value = Value> {
    let leaf = || {
        prop_oneof![
            1 => Just(Value::Null),
            1 => any::<bool>().prop_map(Value::from),
            3 => (-1..13).prop_map(Value::from),
            1 => any::<u64>().prop_map(Value::from),
            1 => any::<f64>().prop_map(Value::from),
            8 => text(8).prop_map(Value::from),
        ]
    };
    let fields = "preset length symbols repeats max_guesses feedback words word_list words_digest hard_mode bulls cows matches text";
    let field = prop_oneof![
        6 => select(fields.split(' ').collect::<Vec<_>>()).prop_map(String::from),
        1 => text(2),
    ];
    prop_oneof![
        3 => leaf(),
        1 => vec(leaf(), 0..5).prop_map(Value::from),
        1 => btree_map(field, leaf(), 0..4).prop_map(Value::from_iter),
    ]
}

/// Playable rules with awkward symbols: each drawn name is kept if the rules accept it.
fn any_rules() -> impl Strategy<Value = Rules> {
    let names = prop_oneof![vec(text(1), 0..8), vec(text(3), 0..4)];
    (1..=6u8, names, any::<bool>()).prop_map(|(length, names, leading_zero)| {
        let rules = Rules::builder()
            .length(length)
            .repeats(true)
            .leading_zero(leading_zero);
        let build = |names: &[String]| rules.clone().symbols(names).build();
        let mut kept = vec!["0".to_owned(), "1".to_owned()];
        for name in names {
            kept.push(name);
            if build(&kept).is_err() {
                kept.pop();
            }
        }
        build(&kept).unwrap()
    })
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn what_is_shown_reads_back(rules in any_rules(), picks in any::<[Index; 2]>()) {
        let space = rules.shape().secrets();
        let codes = picks.map(|pick| space.code_at(pick.index(space.count() as usize) as u32));
        for code in codes {
            let shown = json!(rules.show(code).to_string());
            prop_assert_eq!(rules.read_secret(&shown), Ok(code));
            let names = code.indices().iter().map(|&i| rules.symbols()[usize::from(i)].as_str());
            prop_assert_eq!(rules.read_secret(&names.collect()), Ok(code));
        }
        let score = Score::of(codes[0], codes[1]);
        prop_assert_eq!(rules.read_score(&json!(score.to_string())), Ok(score));
    }

    #[test]
    fn any_value_is_read_as_legal_or_refused_in_plain_words(
        rules in any_rules(),
        value in any_json(),
    ) {
        let (code, score) = (rules.read_guess(&value), rules.read_score(&value));
        if let Ok(code) = code {
            prop_assert!(rules.shape().guesses().contains(code));
        }
        if let Ok(score) = score {
            prop_assert!(Score::all(rules.length()).any(|possible| possible == score));
        }
        let refusals = [
            code.err().map(|error| error.to_string()),
            score.err().map(|error| error.to_string()),
            Rules::from_json(&value).err().map(|error| error.to_string()),
        ];
        for message in refusals.into_iter().flatten() {
            prop_assert!(message.len() < 1000 && !message.contains(char::is_control), "{message}");
        }
    }
}
