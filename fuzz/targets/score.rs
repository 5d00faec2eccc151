//! Any text or JSON is refused in a few words, or is a score that reads back as it is shown.

#![no_main]

use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;
use oxherd_engine::rules::Rules;
use oxherd_fuzz::{check_refusal, value};

static RULES: LazyLock<[Rules; 4]> = LazyLock::new(|| {
    let rules = Rules::builder().symbols(&["a", "b", "c"]).repeats(true);
    [1, 3, 4, 10].map(|length| rules.clone().length(length).build().unwrap())
});

fuzz_target!(|bytes: &[u8]| {
    let rules = &RULES[bytes.len() % RULES.len()];
    match rules.read_score(&value(bytes)) {
        Ok(score) => {
            assert!(usize::from(score.bulls() + score.cows()) <= rules.length());
            assert_eq!(rules.parse_score(&score.to_string()), Ok(score));
        }
        Err(error) => check_refusal(&error.refusal()),
    }
});
