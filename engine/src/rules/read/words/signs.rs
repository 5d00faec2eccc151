//! Pegs and signs, which belong to no language.

use super::{Label::*, Language, Meaning::*};

#[rustfmt::skip]
pub(super) const TABLE: Language = Language {
    numerals: &[],
    words: &[
        (Number(10), "🔟"),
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
        (Pause, "->, =>, →"),
        (Mark, "?, !, *, ~, 〜, •, <, >, =, \\"),
    ],
    peg_letters: &[],
};
