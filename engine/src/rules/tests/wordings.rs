//! The ways in which puzzles and programs word a score, and the near misses of those ways.

use crate::rules::Rules;

#[test]
fn each_wording_has_its_score_or_its_reason() {
    let lines = include_str!("wordings.txt").lines();
    let (mut heading, mut wrong) = ("", Vec::new());
    for line in lines.filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if let Some(next) = line.strip_prefix('[') {
            heading = next.trim_end_matches(']');
            continue;
        }
        let (typed, quoted) = line.split_once(" => ").unwrap_or((line, ""));
        let outcome = Rules::default().parse_score(typed);
        let outcome = outcome.map_err(|error| error.refusal());
        let holds = match &outcome {
            Ok(score) => score.to_string() == heading,
            Err(refusal) => {
                let mut params = refusal.params.values();
                refusal.reason == heading
                    && (quoted.is_empty() || params.any(|param| param == quoted))
            }
        };
        if !holds {
            wrong.push(format!("{line} is not {heading}: {outcome:?}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_whole_row_is_as_long_as_the_code() {
    for (length, whole) in [
        (3, ["⬛⬛⬛", "三个数字都没有"]),
        (5, ["⬛⬛⬛⬛⬛", "五个数字都没有"]),
    ] {
        let rules = Rules::builder().length(length).build().unwrap();
        let [squares, nothing] = whole.map(|text| rules.parse_score(text));
        assert_eq!(squares.unwrap_err().refusal().reason, "row_of_squares");
        assert_eq!(nothing.unwrap().to_string(), "0A0B");
        assert!(rules.parse_score("四个数字都没有").is_err());
    }
}

#[test]
fn a_long_text_is_refused_unread() {
    let read = |bytes| Rules::default().parse_score(&format!("{:bytes$}", "1 bull"));
    assert!(read(256).is_ok());
    assert_eq!(read(257).unwrap_err().refusal().reason, "score_too_long");
}
