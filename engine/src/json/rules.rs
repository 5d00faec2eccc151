//! Rules.

use serde::Serialize;
use utoipa::ToSchema;

use super::{FeedbackName, HardModeName};
use crate::rules::{Code, HardMode, Rules, WordList};

/// Rules, spelled out. They can be sent back as they came.
#[derive(Serialize, ToSchema)]
#[schema(as = Rules)]
pub struct RulesView<'a> {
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
struct OwnWords {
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
