//! The readers of codes, scores, rules and lists, and the words that they know.

pub(super) mod code;
pub(super) mod list;
pub(super) mod number;
pub(super) mod rules;
pub(super) mod score;
pub(super) mod words;
