//! Any bytes are refused in a few words, or are a list whose words read back as they are shown.
//! The input is a file of secrets, a form feed, and a file of guesses.

#![no_main]

use libfuzzer_sys::fuzz_target;
use oxherd_engine::rules::{Code, Rules, WordList};
use oxherd_fuzz::check_refusal;

fuzz_target!(|bytes: &[u8]| {
    let end = bytes.iter().position(|&byte| byte == b'\x0c');
    let (secrets, guesses) = bytes.split_at(end.unwrap_or(bytes.len()));
    match WordList::read("own", secrets, guesses) {
        Ok(list) => {
            let rules = Rules::builder().words(list.clone()).build().unwrap();
            for &word in list.guesses() {
                assert_eq!(rules.parse_guess(&list.show(word).to_string()), Ok(word));
            }
            let file = |words: &[Code]| {
                String::from_iter(words.iter().map(|&word| format!("{}\n", list.show(word))))
            };
            let [secrets, guesses] = [list.secrets(), list.guesses()].map(file);
            let again = WordList::read("own", secrets.as_bytes(), guesses.as_bytes());
            assert_eq!(again, Ok(list));
        }
        Err(error) => check_refusal(&error.cause.refusal()),
    }
});
