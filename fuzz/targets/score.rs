//! Any text or JSON is refused in a few words, or is a score that reads back as it is shown.

#![no_main]

use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;
use oxherd_engine::rules::{Feedback, Rules};
use oxherd_fuzz::{check_refusal, value};

static RULES: LazyLock<Vec<Rules>> = LazyLock::new(|| {
    let rules = Rules::builder().symbols(&["a", "b", "c"]).repeats(true);
    let lengths = [1, 3, 4, 10].map(|length| rules.clone().length(length));
    let under = |&feedback| {
        lengths
            .clone()
            .map(|it| it.feedback(feedback).build().unwrap())
    };
    Feedback::ALL.iter().flat_map(under).collect()
});

fuzz_target!(|bytes: &[u8]| {
    let value = value(bytes);
    for rules in RULES.iter().skip(bytes.len() % 4).step_by(4) {
        match rules.read_score(&value) {
            Ok(score) => {
                assert_eq!(score.feedback(), rules.feedback());
                assert!(usize::from(score.bulls() + score.cows()) <= rules.length());
                assert_eq!(rules.parse_score(&score.to_string()), Ok(score));
            }
            Err(error) => check_refusal(&error.refusal()),
        }
    }
});
