//! Under any rules, any text or JSON is refused in a few words, or is a legal code that reads back
//! as it is shown. The input is a line of rules, and then the code.

#![no_main]

use libfuzzer_sys::fuzz_target;
use oxherd_engine::rules::Rules;
use oxherd_fuzz::{check_refusal, value};

fuzz_target!(|bytes: &[u8]| {
    let line_end = bytes.iter().position(|&byte| byte == b'\n');
    let (rules, typed) = bytes.split_at(line_end.map_or(0, |end| end + 1));
    let (rules, typed) = (
        Rules::from_json(&value(rules)).unwrap_or_default(),
        value(typed),
    );
    for (read, legal) in [
        (rules.read_secret(&typed), rules.secrets()),
        (rules.read_guess(&typed), rules.guesses()),
    ] {
        match read {
            Ok(code) => {
                assert!(legal.contains(code));
                assert_eq!(rules.parse_guess(&rules.show(code).to_string()), Ok(code));
            }
            Err(error) => check_refusal(&error.refusal()),
        }
    }
});
