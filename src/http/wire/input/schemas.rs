//! What the spec says of rules, codes and scores in a request.
//!
//! Requests hold these as plain JSON values or strings, so the types here only describe them.

#![allow(dead_code, reason = "these types are never built")]

use oxherd_engine::json::{FeedbackName, HardModeName, PresetName};
use utoipa::ToSchema;

/// A preset's name, or an object whose fields override its optional `preset`. The default is
/// `bulls-and-cows`.
#[derive(ToSchema)]
#[serde(untagged)]
pub(crate) enum RulesInput {
    Preset(PresetName),
    Custom(CustomRules),
}

/// Rules may have at most 16,777,216 legal guesses, except in `/score`.
#[derive(ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct CustomRules {
    preset: Option<PresetName>,
    #[schema(minimum = 1, maximum = 10)]
    length: Option<u8>,
    symbols: Option<SymbolsInput>,
    /// Whether a secret may hold a symbol twice.
    repeats: Option<bool>,
    /// Whether a secret may start with the symbol `0`.
    leading_zero: Option<bool>,
    /// True: a guess may be any sequence of the symbols. False: it must be a legal secret.
    free_guesses: Option<bool>,
    #[schema(minimum = 1, maximum = 100)]
    max_guesses: Option<u8>,
    feedback: Option<FeedbackName>,
    hard_mode: Option<HardModeName>,
    /// A name from `GET /words`. Secrets and guesses come from that list, which decides `length`,
    /// `symbols`, `repeats` and `leading_zero`.
    words: Option<String>,
    /// Selects that version of the list, as a response gave it.
    words_digest: Option<String>,
    word_list: Option<WordListInput>,
}

/// In place of `words`: a list of up to 200 words.
#[derive(ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct WordListInput {
    secrets: Vec<String>,
    /// Further words that may be guessed.
    guesses: Option<Vec<String>>,
}

/// 2 to 36 symbols, in the order of codes: a string of one-character symbols, or an array of names.
#[derive(ToSchema)]
#[serde(untagged)]
pub(crate) enum SymbolsInput {
    Characters(String),
    Names(Vec<SymbolInput>),
}

#[derive(ToSchema)]
#[serde(untagged)]
pub(crate) enum SymbolInput {
    Name(String),
    Number(u32),
}

/// A code as people type it (`"0123"`, `"0 1 2 3"`, `"red, green, red"`), an array of symbols, or
/// a number, which cannot start with 0.
#[derive(ToSchema)]
#[serde(untagged)]
pub(crate) enum CodeInput {
    Text(String),
    Symbols(Vec<SymbolInput>),
    Number(u64),
}

/// A score as people type it (`"1A2B"`, `"1 bull, 2 cows"`, `"1S 2B"`, `"one digit is right but
/// misplaced"`), an object, a pair, or the integer bulls × 10 + cows. Under `marks`: `"GYYBB"`,
/// coloured squares, `"21100"`, or an array of marks. Under `bulls`: their number.
#[derive(ToSchema)]
#[serde(untagged)]
pub(crate) enum ScoreInput {
    Text(String),
    Counts(ScoreCounts),
    Pair(Vec<u8>),
    Marks(Vec<String>),
    Number(u8),
}

/// Bulls with cows, or bulls with `matches`. Without `matches`, a count that is left out is 0,
/// unless `text` gives it.
#[derive(ToSchema)]
pub(crate) struct ScoreCounts {
    bulls: Option<u8>,
    cows: Option<u8>,
    /// Bulls and cows together: `{"matches": 3, "bulls": 2}` is 2A1B. It needs `bulls`, and is
    /// refused beside `cows` or `text`.
    matches: Option<u8>,
    text: Option<String>,
}

/// Text, or an integer, which means its decimal digits.
#[derive(ToSchema)]
#[serde(untagged)]
pub(crate) enum TextInput {
    Text(String),
    Integer(i64),
}
