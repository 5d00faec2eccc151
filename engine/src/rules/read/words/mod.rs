//! The words that codes and scores are written in: one table for each language, and no grammar.
//!
//! To add a language, write its table and list it in [`LANGUAGES`]. All tables apply at once, so a
//! word can have only one meaning among them. Leave out any word that could change a score in a way
//! that no [`Meaning`] expresses, such as `maybe` or `least`: a word that is not listed is refused.

mod chinese;
mod english;
mod japanese;
mod korean;
mod meaning;
mod russian;
mod signs;
mod spanish;

use std::collections::HashMap;
use std::sync::LazyLock;

pub(in crate::rules) use meaning::{Claim, Label, Meaning};
pub(super) use signs::SQUARES;

const LANGUAGES: [Language; 7] = [
    signs::TABLE,
    english::TABLE,
    chinese::TABLE,
    japanese::TABLE,
    korean::TABLE,
    russian::TABLE,
    spanish::TABLE,
];

/// No word or phrase has more characters than this.
pub(super) const LONGEST_WORD: usize = 24;

/// Each string is a list of folded words or phrases, divided by commas.
struct Language {
    /// The words for 0, 1, 2 and so on, which can also spell a code.
    numerals: &'static [&'static str],
    words: &'static [(Meaning, &'static str)],
    /// The pairs of pegs that can be run together in a row, as in `BWW`.
    rows: &'static [[&'static str; 2]],
}

impl Language {
    fn numerals(&self) -> impl Iterator<Item = (&'static str, u8)> {
        let lists = self.numerals.iter().zip(0..);
        lists.flat_map(|(list, value)| list.split(", ").map(move |word| (word, value)))
    }

    fn entries(&self) -> impl Iterator<Item = (&'static str, Meaning)> {
        let lists = self.words.iter();
        let numbers = self.numerals();
        lists
            .flat_map(|&(meaning, list)| list.split(", ").map(move |word| (word, meaning)))
            .chain(numbers.map(|(word, value)| (word, Meaning::Number(value))))
    }
}

/// What a folded word or phrase means in a score.
pub(super) fn meaning(word: &str) -> Option<Meaning> {
    static MEANINGS: LazyLock<HashMap<&str, Meaning>> =
        LazyLock::new(|| LANGUAGES.iter().flat_map(Language::entries).collect());
    MEANINGS.get(word).copied()
}

/// The value of a folded number word.
pub(in crate::rules) fn numeral(word: &str) -> Option<u8> {
    static NUMERALS: LazyLock<HashMap<&str, u8>> =
        LazyLock::new(|| LANGUAGES.iter().flat_map(Language::numerals).collect());
    NUMERALS.get(word).copied()
}

/// The first peg, if a run of letters is a row. `bww` is, but not `cash`, whose letters are pegs too.
pub(super) fn first_peg(word: &str) -> Option<(&'static str, Meaning)> {
    let spells_word = |pair: &&[&str; 2]| {
        let mut rest = word;
        while let Some(after) = pair.iter().find_map(|peg| rest.strip_prefix(peg)) {
            rest = after;
        }
        rest.is_empty()
    };
    let mut pairs = LANGUAGES.iter().flat_map(|language| language.rows);
    let peg = pairs
        .find(spells_word)?
        .iter()
        .find(|&peg| word.starts_with(peg))?;
    Some((peg, meaning(peg)?))
}

/// Every word of every language.
#[cfg(test)]
pub(in crate::rules) fn entries() -> impl Iterator<Item = (&'static str, Meaning)> {
    LANGUAGES.iter().flat_map(Language::entries)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::text::fold;

    #[test]
    fn every_word_is_folded_and_has_one_meaning() {
        for (word, listed) in entries() {
            assert_eq!(meaning(&fold(word)), Some(listed), "{word}");
            assert!(word.chars().count() <= LONGEST_WORD, "{word}");
        }
    }

    #[test]
    fn every_numeral_has_one_value() {
        for (word, value) in LANGUAGES.iter().flat_map(Language::numerals) {
            assert_eq!(numeral(&fold(word)), Some(value), "{word}");
        }
    }
}
