//! Russian.

use super::{Label::*, Language, Meaning::*};

#[rustfmt::skip]
pub(super) const TABLE: Language = Language {
    numerals: &[
        "ноль, нуль", "один, одна", "два, две", "три", "четыре", "пять", "шесть", "семь",
        "восемь", "девять", "десять",
    ],
    words: &[
        (Number(1), "одного, одну"),
        (Peg(Bulls), "б, бык"),
        (Unit(Bulls), "быка, быки, быков"),
        (Peg(Cows), "к, корова"),
        (Unit(Cows), "коровы, корову, коров"),
        (Plural, "(а), (и), (ы), (ов)"),
        (No, "нет, без, ни одного, ни одной"),
        (Nothing, "ничего"),
        (Win, "победа, угадал, угадала"),
        (And, "и"),
        (Filler, "результат, ответ, у вас, у тебя"),
    ],
    peg_letters: &["бк"],
};
