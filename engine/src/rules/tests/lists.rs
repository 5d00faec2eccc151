//! Word lists: the built-in ones, files, rules that have one, and their words as people type them.

use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::{Value, json};

use super::{seeded, text};
use crate::rules::{Code, Feedback, HardMode, Preset, Rules, WordList};

fn list(secrets: &str, guesses: &str) -> WordList {
    WordList::read("own", secrets.as_bytes(), guesses.as_bytes()).unwrap()
}

fn rules(list: WordList) -> Rules {
    Rules::builder().words(list).build().unwrap()
}

/// The guess as it is shown, or the reason for refusing it.
fn guess(rules: &Rules, typed: impl Into<Value>) -> String {
    match rules.read_guess(&typed.into()) {
        Ok(code) => rules.show(code).to_string(),
        Err(error) => error.refusal().reason.into(),
    }
}

#[test]
fn the_built_in_lists_never_change() {
    let facts = WordList::BUILT_IN.map(|name| {
        let list = WordList::built_in(name).unwrap();
        assert_eq!(list.name(), Some(name));
        format!(
            "{} {} {}",
            list.secrets().len(),
            list.guesses().len(),
            list.hex_digest()
        )
    });
    assert_eq!(
        facts,
        [
            "1979 11550 662167910b123479a82a3ae707558800c3ad8419a839ae4832cb7b621b9cd8a1",
            "1198 3983 e191066ec2b2021dd6acf0657ce7f6eedebe335eb07bad70294b2389c328eb41",
            "11550 11550 cebf406a7ee6a3e07585856c0424eec9b8310af87926b89b3f7e026bda96216a",
        ]
    );
}

#[test]
fn a_word_outside_the_list_is_refused_with_the_cause() {
    let [five, four] = [Preset::FiveLetters, Preset::FourLetters].map(Preset::rules);
    for word in [
        "crane", "fibre", "fiber", "boxes", "emoji", "vlogs", "maths",
    ] {
        assert_eq!(guess(&five, word), word);
    }
    for (error, cause) in [
        (
            five.parse_guess("xqzzy"),
            "\"xqzzy\" is not in the word list;",
        ),
        (
            five.parse_guess("CAÑON"),
            "\"cañon\" is not in the word list;",
        ),
        (five.parse_secret("boxes"), "can be guessed"),
        (four.parse_guess("book"), "a letter twice"),
    ] {
        let refusal = error.unwrap_err().refusal();
        assert_eq!(refusal.reason, "unknown_word");
        assert!(refusal.english.contains(cause), "{}", refusal.english);
    }
    assert_eq!(guess(&five, "cranes"), "wrong_length");
    assert_eq!(guess(&five, "cr4ne"), "unknown_symbol");
}

#[test]
fn a_list_is_the_same_however_it_is_saved() {
    let clean = WordList::new(Some("own"), &["año", "ano", "oso"], &["asa"]).unwrap();
    for secrets in [
        "año\nano\noso",
        "\u{feff}AÑO\r\n\r\n  Ano\t\r\noso\u{a0}\r\naño\r\n",
        "an\u{303}o\rANO\rｏｓｏ\rAN\u{303}O\r",
    ] {
        assert_eq!(list(secrets, "\u{feff}ASA\noso\n"), clean, "{secrets:?}");
    }
    let rules = rules(clean);
    for typed in ["año", " AÑO\n", "AN\u{303}O", "a ñ o", "ＡÑＯ"] {
        assert_eq!(guess(&rules, typed), "año");
    }
    assert_eq!(guess(&rules, json!(["A", "N", "O"])), "ano");
}

#[test]
fn case_is_that_of_the_language() {
    for (lower, upper, shown) in [
        ("sınır sinir", "SINIR SİNİR", "sınır sinir"),
        ("λόγος σοφός", "ΛΌΓΟΣ ΣΟΦΌΣ", "λόγοσ σοφόσ"),
        ("maße mass", "MAẞE MASS", "maße mass"),
        ("ёлка елка", "ЁЛКА ЕЛКА", "ёлка елка"),
    ] {
        let [one, other] = [lower, upper].map(|words| list(&words.replace(' ', "\n"), ""));
        assert_eq!(one, other);
        let rules = rules(one);
        for typed in [lower, upper] {
            assert!(
                typed
                    .split(' ')
                    .map(|it| guess(&rules, it))
                    .eq(shown.split(' ')),
                "{typed}"
            );
        }
    }
}

#[test]
#[rustfmt::skip]
fn a_bad_file_is_refused_with_its_line() {
    let letters = String::from_iter(('a'..='z').chain('а'..='я').flat_map(|c| [c, '\n']));
    let most = "ab\n".repeat(WordList::MAX_WORDS);
    assert_eq!(list(&most, "").secrets().len(), 1);
    let more = most + "ab";
    for (secrets, guesses, part, line, reason) in [
        (&b"cat\r\n\r\ncows\r\n"[..], &b""[..], "secrets", Some(3), "uneven_words"),
        (b"cat", b"dog\nox", "guesses", Some(2), "uneven_words"),
        (b"cat\na b", b"", "secrets", Some(2), "not_a_letter"),
        (b"cat\nca,", b"", "secrets", Some(2), "not_a_letter"),
        (b"\nunbelievable", b"", "secrets", Some(2), "word_too_long"),
        (b"cat\na\xf1o", b"", "secrets", Some(2), "list_not_text"),
        (b"cat", b"d\0o\0g\0", "guesses", Some(1), "list_not_text"),
        (b" \n", b"cat", "secrets", None, "no_words"),
        (letters.as_bytes(), b"", "secrets", Some(37), "too_many_letters"),
        (b"ab", more.as_bytes(), "guesses", Some(200_001), "too_many_words"),
    ] {
        let error = WordList::read("own", secrets, guesses).unwrap_err();
        assert_eq!((error.part, error.line, error.cause.refusal().reason), (part, line, reason));
    }
}

/// Reads rules where the list `own` has a present version and an earlier one.
fn read(value: &Value) -> Result<Rules, (Option<String>, &'static str)> {
    let lists = |name: &str, digest: Option<&[u8; 32]>| {
        let mut versions = [list("cat\ndog", ""), list("cat", "")].into_iter();
        versions.find(|it| name == "own" && digest.is_none_or(|digest| digest == it.digest()))
    };
    let rules = Rules::from_json_with(value, lists);
    rules.map_err(|error| (error.field().map(String::from), error.refusal().reason))
}

#[test]
fn rules_are_read_back_as_they_are_sent() {
    let words = Vec::from_iter((100..300).map(|number| number.to_string()));
    let earlier = list("cat", "").hex_digest();
    for (value, secrets) in [
        (
            json!({"preset": "five-letters", "hard_mode": "hints"}),
            1979,
        ),
        (json!({"preset": "five-letters", "words": "own"}), 2),
        (
            json!({"words": "own", "words_digest": earlier, "feedback": "bulls"}),
            1,
        ),
        (
            json!({"preset": "four-letters", "word_list": {"secrets": ["Ab"], "guesses": ["BA"]}}),
            1,
        ),
        (
            json!({"word_list": {"secrets": words}, "hard_mode": "strict"}),
            200,
        ),
    ] {
        let rules = read(&value).unwrap();
        assert_eq!(rules.secret_count(), secrets, "{value}");
        let list = rules.words().unwrap();
        let shown =
            |codes: &[Code]| Vec::from_iter(codes.iter().map(|&it| list.show(it).to_string()));
        let inline = || json!({"secrets": shown(list.secrets()), "guesses": shown(list.guesses())});
        let sent = json!({
            "length": rules.length(), "symbols": rules.symbols(), "repeats": rules.repeats(),
            "leading_zero": rules.leading_zero(), "free_guesses": rules.free_guesses(),
            "max_guesses": rules.max_guesses(), "feedback": rules.feedback().name(),
            "words": list.name(), "words_digest": list.hex_digest(),
            "word_list": list.name().is_none().then(inline),
            "hard_mode": rules.hard_mode().map(HardMode::name),
        });
        assert_eq!(read(&sent), Ok(rules), "{value}");
    }
}

#[test]
#[rustfmt::skip]
fn rules_at_odds_with_their_list_are_refused() {
    let numbers = |range: std::ops::Range<u16>| Vec::from_iter(range.map(|it| it.to_string()));
    let other = list("cow", "").hex_digest();
    for (value, field, reason) in [
        (json!({"words": "nope"}), "words", "unknown_words"),
        (json!({"words": ["cat"]}), "words", "wrong_type"),
        (json!({"words": "own", "words_digest": other}), "words_digest", "unknown_words_digest"),
        (json!({"words": "own", "words_digest": "zz"}), "words_digest", "unknown_words_digest"),
        (json!({"preset": "five-letters", "words_digest": other}), "words_digest", "unknown_words_digest"),
        (json!({"words_digest": other}), "words_digest", "unknown_words_digest"),
        (json!({"words": "own", "word_list": {"secrets": ["ab"]}}), "word_list", "two_word_lists"),
        (json!({"words": "own", "length": 4}), "length", "decided_by_list"),
        (json!({"words": "own", "free_guesses": true}), "free_guesses", "decided_by_list"),
        (json!({"preset": "four-letters", "repeats": true}), "repeats", "decided_by_list"),
        (json!({"preset": "four-letters", "hard_mode": "hints"}), "hard_mode", "hints_need_marks"),
        (json!({"hard_mode": true}), "hard_mode", "wrong_type"),
        (json!({"feedback": "colours"}), "feedback", "unknown_choice"),
        (json!({"word_list": ["ab"]}), "word_list", "wrong_type"),
        (json!({"word_list": {"words": ["ab"]}}), "word_list.words", "unknown_field"),
        (json!({"word_list": {}}), "word_list.secrets", "no_words"),
        (json!({"word_list": {"secrets": ["ab", 1]}}), "word_list.secrets", "wrong_type"),
        (json!({"word_list": {"secrets": ["ab"], "guesses": ["abc"]}}), "word_list.guesses", "uneven_words"),
        (json!({"word_list": {"secrets": numbers(100..301)}}), "word_list.secrets", "too_many_words"),
        (json!({"word_list": {"secrets": ["999"], "guesses": numbers(100..300)}}), "word_list", "too_many_words"),
    ] {
        assert_eq!(read(&value), Err((Some(field.into()), reason)), "{value}");
    }
}

#[test]
fn a_breach_of_hard_mode_says_which_turn_and_symbol() {
    let params = |mode: HardMode, typed| {
        let rules = Preset::FiveLetters.rules().to_builder();
        let rules = rules.hard_mode(mode).build().unwrap();
        let code = |word| rules.parse_guess(word).unwrap();
        let turns = [rules.turn(code("crane"), code("cheap"))];
        let breach = rules.check_hard_mode(&turns, code(typed)).unwrap_err();
        let refusal = rules.breach_error(breach).refusal();
        assert_eq!(refusal.reason, "breaks_hard_mode");
        json!(["turn", "symbol", "position", "times"].map(|name| &refusal.params[name]))
    };
    assert_eq!(params(HardMode::Hints, "react"), json!([1, "c", 1, null]));
    assert_eq!(params(HardMode::Hints, "crank"), json!([1, "e", null, 1]));
    assert_eq!(
        params(HardMode::Strict, "chase"),
        json!([1, null, null, null])
    );
}

proptest! {
    #![proptest_config(seeded(2048))]

    #[test]
    fn any_list_is_refused_or_reads_back_as_it_is_shown(lines in vec(text(3), 1..3)) {
        if let Ok(words) = WordList::read("own", lines.join("\n").as_bytes(), b"") {
            let shown = Vec::from_iter(words.secrets().iter().map(|&it| words.show(it).to_string()));
            prop_assert_eq!(&list(&shown.join("\n"), ""), &words);
            let rules = Rules::builder().words(words).feedback(Feedback::Marks).build().unwrap();
            for word in shown {
                prop_assert_eq!(guess(&rules, word.as_str()), word);
            }
        }
    }
}
