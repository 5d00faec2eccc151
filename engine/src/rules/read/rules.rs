//! Reading rules from JSON.

use std::borrow::Cow;
use std::str::FromStr;
use std::sync::Arc;

use serde_json::{Map, Value};
use unicode_segmentation::UnicodeSegmentation;

use super::list::{PARTS, from_lines};
use super::number::whole_number;
use crate::rules::alphabet::Alphabet;
use crate::rules::error::{Expected, FIELDS, Fault};
use crate::rules::preset::shared_alphabet;
use crate::rules::text::{clip, excerpt};
use crate::rules::{
    Feedback, HardMode, MAX_GUESS_LIMIT, MAX_INLINE_WORDS, MAX_LENGTH, MAX_SYMBOLS, Preset, Rules,
    RulesBuilder, RulesError, WordList,
};

/// Finds a list by its name, and by its digest if one is given.
type Lists<'a> = &'a dyn Fn(&str, Option<&[u8; 32]>) -> Option<WordList>;

impl Rules {
    /// Reads a preset's name, or an object whose fields override its optional `preset`.
    ///
    /// The other fields are `length`, `symbols`, `repeats`, `leading_zero`, `free_guesses`,
    /// `max_guesses`, `feedback`, `hard_mode`, and `word_list` or a built-in list's name in `words`,
    /// which `words_digest` may confirm. `null` means absent, and absent rules are Bulls and Cows.
    ///
    /// # Errors
    ///
    /// If a field is unknown or has the wrong type, or if the game cannot be played.
    pub fn from_json(value: &Value) -> Result<Self, RulesError> {
        Self::from_json_with(value, |_, _| None)
    }

    /// As [`from_json`](Self::from_json), where `words` may also name one of the caller's lists.
    /// `lists` gives the present list of a name, or its version with a digest.
    ///
    /// # Errors
    ///
    /// Also if there is no such list or version.
    pub fn from_json_with(
        value: &Value,
        lists: impl Fn(&str, Option<&[u8; 32]>) -> Option<WordList>,
    ) -> Result<Self, RulesError> {
        read(value, &lists)?.build()
    }

    /// Reads a preset's name, or the JSON text of anything that
    /// [`from_json_with`](Self::from_json_with) reads.
    ///
    /// # Errors
    ///
    /// Also if the text is neither.
    pub fn parse_with(
        text: &str,
        lists: impl Fn(&str, Option<&[u8; 32]>) -> Option<WordList>,
    ) -> Result<Self, RulesError> {
        match serde_json::from_str(text) {
            Ok(value) => Self::from_json_with(&value, lists),
            Err(error) if text.contains('{') => Err(Fault::Json(error.to_string()).overall()),
            Err(_) => text.parse().map(Preset::rules),
        }
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    /// Reads a preset's name, or the JSON text of anything that [`Rules::from_json`] reads.
    fn from_str(text: &str) -> Result<Self, RulesError> {
        Self::parse_with(text, |_, _| None)
    }
}

/// Reads rules that are yet to be checked.
pub(in crate::rules) fn read(value: &Value, lists: Lists) -> Result<RulesBuilder, RulesError> {
    match value {
        Value::Null => Ok(Rules::builder()),
        Value::String(name) => Ok(name.parse::<Preset>()?.rules().to_builder()),
        Value::Object(fields) => from_fields(fields, lists),
        _ => Err(Fault::WrongType("rules", Expected::Rules).overall()),
    }
}

fn from_fields(fields: &Map<String, Value>, lists: Lists) -> Result<RulesBuilder, RulesError> {
    let base = match fields.get("preset") {
        None | Some(Value::Null) => Preset::default(),
        Some(Value::String(name)) => Preset::find(name).map_err(|fault| fault.at("preset"))?,
        Some(_) => return Err(wrong_type("preset", Expected::Preset)),
    }
    .rules();

    // The list comes first, so that the fields that it decides are held against it.
    let mut rules = base.to_builder().words(words(fields, &base, lists)?);
    for (field, value) in fields.iter().filter(|(_, value)| !value.is_null()) {
        rules = match field.as_str() {
            "preset" | "words" | "words_digest" | "word_list" => rules,
            "length" => rules.length(number("length", value, MAX_LENGTH)?),
            "symbols" => rules.alphabet(symbols(value)?),
            "repeats" => rules.repeats(flag("repeats", value)?),
            "leading_zero" => rules.leading_zero(flag("leading_zero", value)?),
            "free_guesses" => rules.free_guesses(flag("free_guesses", value)?),
            "max_guesses" => rules.max_guesses(number("max_guesses", value, MAX_GUESS_LIMIT)?),
            "feedback" => rules.feedback(choice("feedback", value, Feedback::ALL, Feedback::name)?),
            "hard_mode" => {
                rules.hard_mode(choice("hard_mode", value, HardMode::ALL, HardMode::name)?)
            }
            other => return Err(Fault::UnknownField(excerpt(other), FIELDS).at(excerpt(other))),
        };
    }
    Ok(rules)
}

/// The list that the fields name or spell out, or else the preset's.
fn words(
    fields: &Map<String, Value>,
    preset: &Rules,
    lists: Lists,
) -> Result<Option<WordList>, RulesError> {
    let given = |field| fields.get(field).filter(|value| !value.is_null());
    let given_text = |field| given(field).map(|value| text(field, value)).transpose();
    let hex = given_text("words_digest")?;
    let digest = hex.and_then(|hex| const_hex::decode_to_array(hex).ok());
    let list = match (given_text("words")?, given("word_list")) {
        (Some(_), Some(_)) => return Err(Fault::TwoLists.at("word_list")),
        (Some(name), None) => {
            let version = || lists(name, Some(digest.as_ref()?));
            let list = WordList::built_in(name)
                .or_else(version)
                .or_else(|| lists(name, None));
            Some(list.ok_or_else(|| Fault::UnknownWords(excerpt(name)).at("words"))?)
        }
        (None, Some(value)) => Some(word_list(value)?),
        (None, None) => preset.words().cloned(),
    };
    match hex {
        Some(hex)
            if list
                .as_ref()
                .is_none_or(|list| Some(*list.digest()) != digest) =>
        {
            Err(Fault::UnknownDigest(clip(hex, 64)).at("words_digest"))
        }
        _ => Ok(list),
    }
}

fn word_list(value: &Value) -> Result<WordList, RulesError> {
    let parts = (value.as_object()).ok_or_else(|| wrong_type("word_list", Expected::WordList))?;
    if let Some(other) = parts.keys().find(|key| !PARTS.contains(&key.as_str())) {
        let other = excerpt(other);
        return Err(Fault::UnknownField(other.clone(), &PARTS).at(format!("word_list.{other}")));
    }
    let lines = |part, field| {
        let words: Option<Vec<&str>> = match &value[part] {
            Value::Null => Some(Vec::new()),
            Value::Array(items) => items.iter().map(Value::as_str).collect(),
            _ => None,
        };
        (words.map(Vec::into_iter)).ok_or_else(|| wrong_type(field, Expected::Words))
    };
    let lines = [
        lines("secrets", "word_list.secrets")?,
        lines("guesses", "word_list.guesses")?,
    ];
    match from_lines(None, lines, MAX_INLINE_WORDS) {
        Ok(list) if list.guesses().len() <= MAX_INLINE_WORDS => Ok(list),
        Ok(_) => Err(Fault::TooManyWords(MAX_INLINE_WORDS).at("word_list")),
        Err(error) => Err(error.cause.fault.at(format!("word_list.{}", error.part))),
    }
}

fn choice<T: Copy>(
    what: &'static str,
    value: &Value,
    all: &[T],
    name: fn(T) -> &'static str,
) -> Result<T, RulesError> {
    let typed = text(what, value)?;
    let names = || all.iter().copied().map(name).collect();
    let found = all.iter().copied().find(|&it| name(it) == typed);
    found.ok_or_else(|| Fault::UnknownChoice(what, names()).at(what))
}

fn text<'a>(what: &'static str, value: &'a Value) -> Result<&'a str, RulesError> {
    (value.as_str()).ok_or_else(|| wrong_type(what, Expected::Text))
}

fn number(what: &'static str, value: &Value, max: usize) -> Result<u8, RulesError> {
    if !value.is_number() {
        return Err(wrong_type(what, Expected::Number));
    }
    whole_number(value).ok_or_else(|| Fault::OutOfRange { what, max }.at(what))
}

fn flag(what: &'static str, value: &Value) -> Result<bool, RulesError> {
    value
        .as_bool()
        .ok_or_else(|| wrong_type(what, Expected::Flag))
}

fn symbols(value: &Value) -> Result<Arc<Alphabet>, RulesError> {
    // One too many is enough for a refusal, however long the list is.
    let enough = MAX_SYMBOLS + 1;
    let names: Option<Vec<Cow<str>>> = match value {
        Value::String(text) => Some(text.graphemes(true).take(enough).map(Cow::from).collect()),
        Value::Array(items) => items.iter().take(enough).map(symbol_name).collect(),
        _ => None,
    };
    shared_alphabet(&names.ok_or_else(|| wrong_type("symbols", Expected::Symbols))?)
}

/// An item in an array of symbols: a string, or a whole number that stands for its digits.
pub(super) fn symbol_name(item: &Value) -> Option<Cow<'_, str>> {
    match item {
        Value::String(name) => Some(name.into()),
        _ => whole_number::<u32>(item).map(|number| number.to_string().into()),
    }
}

fn wrong_type(what: &'static str, expected: Expected) -> RulesError {
    Fault::WrongType(what, expected).at(what)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn fields_override_the_preset_and_null_is_absent() {
        let value = json!({"preset": "mastermind", "length": 5.0, "repeats": null});
        let rules = Rules::from_json(&value).unwrap();
        assert_eq!((rules.length(), rules.repeats()), (5, true));
        assert_eq!(rules.secret_count(), 7776);
        assert_eq!(Rules::from_json(&json!({})), Ok(Rules::default()));
    }

    #[test]
    fn rules_that_are_spelled_out_equal_their_preset() {
        let value = json!({
            "length": 4, "symbols": ["1", "2", "3", 4, 5, 6], "repeats": true,
            "leading_zero": true, "free_guesses": false, "max_guesses": null,
        });
        assert_eq!(Rules::from_json(&value), Ok(Preset::Mastermind.rules()));
    }

    #[test]
    fn the_largest_game_is_allowed() {
        let value = json!({"preset": "super-mastermind", "length": 8});
        assert_eq!(Rules::from_json(&value).unwrap().secret_count(), 1 << 24);
    }

    #[test]
    fn text_is_a_name_or_json() {
        assert_eq!("numeron".parse(), Ok(Preset::Numeron.rules()));
        assert_eq!(r#"{"length": 3}"#.parse(), Ok(Preset::Numeron.rules()));
        let error = "{length: 3}".parse::<Rules>().unwrap_err();
        assert!(error.to_string().contains("not valid JSON"));
    }

    #[test]
    fn json_of_the_wrong_form_is_malformed() {
        for (value, field) in [
            (json!(4), None),
            (json!({"lenght": 4}), Some("lenght")),
            (json!({"preset": 1}), Some("preset")),
            (json!({"length": "4"}), Some("length")),
            (json!({"repeats": 1}), Some("repeats")),
            (json!({"symbols": 6}), Some("symbols")),
            (json!({"symbols": ["a", null]}), Some("symbols")),
        ] {
            let error = Rules::from_json(&value).unwrap_err();
            assert_eq!(
                (error.is_malformed(), error.field()),
                (true, field),
                "{value}"
            );
        }
    }

    #[test]
    fn a_game_that_cannot_be_played_is_refused_with_its_cause() {
        for (value, field, cause) in [
            (json!("chess"), None, "no preset"),
            (json!({"preset": "chess"}), Some("preset"), "no preset"),
            (json!({"length": 0}), Some("length"), "1 to 10"),
            (json!({"length": 11}), Some("length"), "1 to 10"),
            (json!({"length": -4}), Some("length"), "1 to 10"),
            (json!({"length": 1e30}), Some("length"), "1 to 10"),
            (json!({"max_guesses": 101}), Some("max_guesses"), "1 to 100"),
            (json!({"symbols": "a"}), Some("symbols"), "2 to 36"),
            (
                json!({"symbols": "ab".repeat(999)}),
                Some("symbols"),
                "2 to 36",
            ),
            (json!({"symbols": "abc"}), None, "no legal secret"),
            (
                json!({"length": 10, "repeats": true}),
                None,
                "10000000000 legal",
            ),
            (
                json!({"length": 8, "free_guesses": true}),
                None,
                "legal guesses",
            ),
        ] {
            let error = Rules::from_json(&value).unwrap_err();
            assert_eq!(
                (error.is_malformed(), error.field()),
                (false, field),
                "{value}"
            );
            assert!(error.to_string().contains(cause), "{error}");
        }
    }
}
