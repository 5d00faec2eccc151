//! Pegs and signs, which belong to no language.

use super::{Label::*, Language, Meaning::*};

/// The pegs that other games show for a miss or an empty hole.
pub(in crate::rules::read) const SQUARES: [&str; 4] = ["■", "□", "⬛", "⬜"];

#[rustfmt::skip]
pub(super) const TABLE: Language = Language {
    // The other keycaps fold to their digits.
    numerals: &["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "🔟"],
    words: &[
        (Peg(Bulls), "🐂, 🅰"),
        (Peg(Cows), "🐄, 🐮"),
        (Peg(B), "🅱"),
        (Peg(Black), "●, ■, ⚫, ⬛"),
        (Peg(Red), "🔴"),
        (Peg(White), "○, ◯, □, ⚪, ⬜"),
        (Peg(Green), "🟩, 🟢"),
        (Peg(Yellow), "🟨, 🟡"),
        (Plus, "+, ➕"),
        (Minus, "-"),
        (And, "&"),
        (Times, "x, ×"),
        (Ordinal, "#"),
        (Pause, "->, =>, →, ¡"),
        (Mark, "?, !, *, ~, 〜, •, <, >, =, \\"),
    ],
    rows: &[],
};
