//! Any text or JSON is refused in a few words, or is rules that can be played.

#![no_main]

use libfuzzer_sys::fuzz_target;
use oxherd_engine::rules::{Rules, ScoringRules};
use oxherd_fuzz::{check_refusal, value};

fuzz_target!(|bytes: &[u8]| {
    let scoring = ScoringRules::from_json(&value(bytes));
    match String::from_utf8_lossy(bytes).parse::<Rules>() {
        Ok(rules) => {
            assert!(scoring.is_ok());
            let secrets = rules.secrets();
            let [first, last] = [0, secrets.count() - 1].map(|rank| secrets.code_at(rank));
            for code in [first, last] {
                assert_eq!(rules.parse_secret(&rules.show(code).to_string()), Ok(code));
            }
            let score = rules.score(first, last);
            assert_eq!(rules.parse_score(&score.to_string()), Ok(score));
        }
        Err(error) => check_refusal(&error.refusal()),
    }
});
