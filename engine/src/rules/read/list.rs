//! Reading a word list as people save it.

use std::collections::HashMap;
use std::fmt;

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::rules::alphabet::key_of;
use crate::rules::error::Fault;
use crate::rules::text::{excerpt, fold, is_hidden, with_turkish_i};
use crate::rules::{MAX_LENGTH, MAX_SYMBOLS, RulesError, WordList};

/// Files that are no word list. The message gives the line and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct WordListError {
    /// The file that is at fault: `secrets` or `guesses`.
    pub part: &'static str,
    /// The line that is at fault, counted from 1, if it is a single one.
    pub line: Option<usize>,
    /// What is wrong.
    pub cause: RulesError,
}

impl fmt::Display for WordListError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => self.cause.fmt(f),
        }
    }
}

pub(super) const PARTS: [&str; 2] = ["secrets", "guesses"];

fn refuse(part: &'static str, line: Option<usize>, fault: Fault) -> WordListError {
    let cause = fault.overall();
    WordListError { part, line, cause }
}

impl WordList {
    /// The most words that [`read`](Self::read) takes from one file.
    pub const MAX_WORDS: usize = 200_000;

    /// Reads two files of UTF-8 with a word on each line. That of further guesses may be empty.
    ///
    /// Line ends, a byte-order mark, blank lines, spaces around a word, case, order, duplicates and
    /// how accents are composed make no difference to the list.
    ///
    /// # Errors
    ///
    /// If a file is not text or has too many words, a line is not a word as long as the first
    /// secret, or the letters cannot be the symbols of a game.
    pub fn read(name: &str, secrets: &[u8], guesses: &[u8]) -> Result<Self, WordListError> {
        let [secrets, guesses] = [text(PARTS[0], secrets)?, text(PARTS[1], guesses)?];
        let lines = [&secrets, &guesses].map(|text| text.lines());
        from_lines(Some(name), lines, Self::MAX_WORDS)
    }
}

/// The text of a file, with `\n` for every end of a line.
fn text(part: &'static str, bytes: &[u8]) -> Result<String, WordListError> {
    let chunk = bytes.utf8_chunks().next();
    let valid = chunk.map_or("", |chunk| chunk.valid());
    let valid = valid.split_once('\0').map_or(valid, |(before, _)| before);
    let text = valid.replace("\r\n", "\n").replace('\r', "\n");
    if valid.len() < bytes.len() {
        return Err(refuse(part, Some(text.split('\n').count()), Fault::NotText));
    }
    Ok(text)
}

/// The list of these secrets and guesses, of which there may be `most` each.
pub(super) fn from_lines<'a>(
    name: Option<&str>,
    lines: [impl Iterator<Item = &'a str>; 2],
    most: usize,
) -> Result<WordList, WordListError> {
    let is_blank = |c: char| c.is_whitespace() || is_hidden(c);
    let parts = lines.map(|lines| {
        let lines = (1..).zip(lines.map(|line| line.trim_matches(is_blank)));
        Vec::from_iter(lines.filter(|(_, word)| !word.is_empty()).take(most + 1))
    });
    for (part, lines) in PARTS.into_iter().zip(&parts) {
        if let Some(&(line, _)) = lines.get(most) {
            return Err(refuse(part, Some(line), Fault::TooManyWords(most)));
        }
    }
    if parts[0].is_empty() {
        return Err(refuse(PARTS[0], None, Fault::NoWords));
    }

    let mut speller = Speller {
        is_turkish: (parts.iter().flatten()).any(|(_, word)| is_turkish(word)),
        ..Speller::default()
    };
    let mut words = [Vec::new(), Vec::new()];
    for ((part, lines), words) in PARTS.into_iter().zip(parts).zip(&mut words) {
        for (line, typed) in lines {
            let word = speller.word(typed);
            words.push(word.map_err(|fault| refuse(part, Some(line), fault))?);
        }
    }
    WordList::new(name, &words[0], &words[1]).map_err(|cause| WordListError {
        part: PARTS[0],
        line: None,
        cause,
    })
}

pub(super) fn is_turkish(word: &str) -> bool {
    word.contains(['ı', 'İ']) || word.contains("I\u{307}")
}

/// Writes the words of one list in lower case, with composed accents.
#[derive(Default)]
struct Speller<'a> {
    is_turkish: bool,
    /// That of the first word.
    length: Option<usize>,
    letters: Vec<String>,
    /// The index in `letters` of each character that has been met.
    known: HashMap<&'a str, usize>,
}

impl<'a> Speller<'a> {
    fn word(&mut self, typed: &'a str) -> Result<String, Fault> {
        let length = typed.graphemes(true).take(MAX_LENGTH + 1).count();
        let needed = *self.length.get_or_insert(length);
        if needed > MAX_LENGTH {
            return Err(Fault::LongWord(excerpt(typed)));
        } else if length != needed {
            return Err(Fault::UnevenWords(excerpt(typed), needed));
        }
        let mut word = String::new();
        for character in typed.graphemes(true) {
            let index = match self.known.get(character) {
                Some(&index) => index,
                None => self.learn(character, typed)?,
            };
            word += &self.letters[index];
        }
        Ok(word)
    }

    fn learn(&mut self, character: &'a str, word: &str) -> Result<usize, Fault> {
        key_of(character).map_err(|_| Fault::NotALetter(excerpt(word), excerpt(character)))?;
        let cased = with_turkish_i(character, self.is_turkish);
        let letter = match fold(&cased) {
            // Full-width letters are plain ones, and a final sigma is a sigma.
            plain if plain.len() == 1 || plain == "σ" => plain,
            _ => cased.to_lowercase().nfc().collect(),
        };
        let index = self.letters.iter().position(|known| *known == letter);
        let index = index.unwrap_or(self.letters.len());
        if index == MAX_SYMBOLS {
            return Err(Fault::TooManyLetters(excerpt(word), excerpt(&letter)));
        } else if index == self.letters.len() {
            self.letters.push(letter);
        }
        self.known.insert(character, index);
        Ok(index)
    }
}
