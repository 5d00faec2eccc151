//! Why rules are refused.

use std::borrow::Cow;

use super::alphabet::AlphabetError;
use super::{MAX_GUESS_COUNT, Preset};

/// Rules that cannot be read or played. The message says what is wrong and what would be right.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{fault}")]
pub struct RulesError {
    field: Option<Cow<'static, str>>,
    fault: Fault,
}

impl RulesError {
    /// The field of the rules that is at fault, if it is a single one.
    pub fn field(&self) -> Option<&str> {
        self.field.as_deref()
    }

    /// Whether the JSON had the wrong form, as opposed to describing a game that cannot be played.
    pub fn is_malformed(&self) -> bool {
        matches!(
            self.fault,
            Fault::Json(_) | Fault::UnknownField(_) | Fault::WrongType { .. }
        )
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error("the rules are not valid JSON: {0}")]
    Json(String),
    #[error(
        "rules have no field \"{0}\": their fields are preset, length, symbols, repeats, \
         leading_zero, free_guesses and max_guesses"
    )]
    UnknownField(String),
    #[error("{what} must be {expected}")]
    WrongType {
        what: &'static str,
        expected: &'static str,
    },
    #[error(
        "there is no preset \"{0}\": the presets are {names}",
        names = Preset::ALL.iter().map(|preset| preset.name()).collect::<Vec<_>>().join(", ")
    )]
    UnknownPreset(String),
    #[error("{what} must be a whole number from 1 to {max}")]
    OutOfRange { what: &'static str, max: usize },
    #[error(transparent)]
    Symbols(AlphabetError),
    #[error(
        "there is no legal secret, as {symbols} symbols cannot fill {length} positions: \
         allow repeats, add symbols or shorten the code"
    )]
    NoSecret { length: u8, symbols: u8 },
    #[error(
        "these rules have {0} legal guesses, and the most is {MAX_GUESS_COUNT}: \
         use fewer symbols or shorten the code"
    )]
    TooManyGuesses(u64),
}

impl Fault {
    /// Blames one field.
    pub(super) fn at(self, field: impl Into<Cow<'static, str>>) -> RulesError {
        RulesError {
            field: Some(field.into()),
            fault: self,
        }
    }

    /// Blames the rules as a whole.
    pub(super) fn overall(self) -> RulesError {
        RulesError {
            field: None,
            fault: self,
        }
    }
}
