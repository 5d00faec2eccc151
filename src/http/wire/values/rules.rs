//! Rules and word lists.

use oxherd_engine::rules::{Code, HardMode, Rules, WordList};
use serde::Serialize;
use utoipa::ToSchema;

use crate::http::wire::{FeedbackName, HardModeName};

/// Rules, spelled out. They can be sent back as they came.
#[derive(Serialize, ToSchema)]
#[schema(as = Rules)]
pub(crate) struct RulesView<'a> {
    length: usize,
    /// In the order of codes. A code joins them with nothing between, or with one space if any
    /// symbol is longer than one character.
    #[schema(value_type = Vec<String>)]
    symbols: &'a [String],
    repeats: bool,
    leading_zero: bool,
    free_guesses: bool,
    /// Null: no limit but the cap of 1,000 turns.
    #[schema(required)]
    max_guesses: Option<u8>,
    #[schema(value_type = FeedbackName)]
    feedback: &'static str,
    #[schema(value_type = Option<HardModeName>, required)]
    hard_mode: Option<&'static str>,
    /// The name of the server's list that secrets and guesses come from.
    #[schema(required)]
    words: Option<&'a str>,
    /// The version of the list, whether it is named or given.
    #[schema(required)]
    words_digest: Option<String>,
    /// The list, if the rules were given one of their own.
    #[schema(required)]
    word_list: Option<OwnWords>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = WordList)]
pub(crate) struct OwnWords {
    secrets: Vec<String>,
    /// The secrets are among them.
    guesses: Vec<String>,
}

impl<'a> From<&'a Rules> for RulesView<'a> {
    fn from(rules: &'a Rules) -> Self {
        let show =
            |words: &[Code]| Vec::from_iter(words.iter().map(|&word| rules.show(word).to_string()));
        let own = rules.words().filter(|list| list.name().is_none());
        Self {
            length: rules.length(),
            symbols: rules.symbols(),
            repeats: rules.repeats(),
            leading_zero: rules.leading_zero(),
            free_guesses: rules.free_guesses(),
            max_guesses: rules.max_guesses(),
            feedback: rules.feedback().name(),
            hard_mode: rules.hard_mode().map(HardMode::name),
            words: rules.words().and_then(WordList::name),
            words_digest: rules.words().map(WordList::hex_digest),
            word_list: own.map(|list| OwnWords {
                secrets: show(list.secrets()),
                guesses: show(list.guesses()),
            }),
        }
    }
}

#[derive(Serialize, ToSchema)]
pub(crate) struct NamedLists<'a> {
    /// The built-in lists, and then the operator's.
    words: Vec<NamedList<'a>>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct NamedList<'a> {
    /// Give it as `words` in the rules.
    name: &'a str,
    length: usize,
    #[schema(value_type = Vec<String>)]
    symbols: &'a [String],
    /// How many words can be the secret.
    secrets: usize,
    /// How many can be guessed, the secrets among them.
    guesses: usize,
    /// The `words_digest` of this version.
    digest: String,
}

impl<'a> NamedLists<'a> {
    pub(crate) fn new(lists: &'a [WordList]) -> Self {
        let words = lists.iter().map(|list| NamedList {
            name: list.name().unwrap_or_default(),
            length: list.length(),
            symbols: list.symbols(),
            secrets: list.secrets().len(),
            guesses: list.guesses().len(),
            digest: list.hex_digest(),
        });
        Self {
            words: words.collect(),
        }
    }
}
