//! Rules, codes and scores, and how to read them as people type them.
//!
//! Input is checked once, here: a [`Rules`] can always be played, and a [`Code`] or [`Score`] that
//! it has read is legal under it. Reading forgives anything that leaves one meaning, and never
//! picks between two, because a misread score spoils the rest of the game.

mod alphabet;
mod builder;
mod code;
mod code_error;
mod error;
mod feedback;
mod hard_mode;
mod preset;
mod read;
mod ruleset;
mod score;
mod score_error;
mod scoring;
mod shape;
mod space;
#[cfg(test)]
mod tests;
mod text;
mod turns;
mod word_list;

pub use builder::RulesBuilder;
pub use code::Code;
pub use code_error::CodeError;
pub use error::RulesError;
pub use feedback::Feedback;
pub use hard_mode::{Breach, HardMode, Hint};
pub use preset::Preset;
pub use read::list::WordListError;
pub use ruleset::Rules;
pub use score::{Mark, Score, Turn};
pub use score_error::ScoreError;
pub(crate) use shape::Shape;
pub use space::CodeSpace;
pub(crate) use space::Universe;
pub use turns::TurnsError;
pub use word_list::WordList;
// For the service, which quotes text, reads numbers and scores codes as the rules do. They are no
// part of the API.
#[doc(hidden)]
pub use {read::number::whole_number, scoring::ScoringRules, text::clip};

/// The most positions that a code can have.
pub(crate) const MAX_LENGTH: usize = 10;
/// The most symbols that rules can have.
pub(crate) const MAX_SYMBOLS: usize = 36;
/// The highest `max_guesses` that rules can set.
const MAX_GUESS_LIMIT: usize = 100;
/// The most words in a list that rules spell out.
const MAX_INLINE_WORDS: usize = 200;
/// The most legal guesses that rules can have: eight positions of eight symbols.
const MAX_GUESS_COUNT: u64 = 1 << 24;
