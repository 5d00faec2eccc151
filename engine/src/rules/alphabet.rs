//! The names of the symbols.

use std::fmt;

use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use super::read::words;
use super::text::{self, excerpt, fold};
use super::{Code, MAX_LENGTH, MAX_SYMBOLS};

pub(super) const MAX_NAME_CHARACTERS: usize = 32;
/// A single character can carry any number of combining marks, so bytes need their own bound.
pub(super) const MAX_NAME_BYTES: usize = 256;

/// Symbols that can be told apart, however they are typed and whichever stands next to which.
#[derive(PartialEq, Eq)]
pub(super) struct Alphabet {
    names: Vec<String>,
    /// The folded names, which typed text is compared with.
    keys: Vec<String>,
    /// Whether some name is longer than one character, so that codes are written with spaces.
    spaced: bool,
    /// The symbol that each ASCII character stands for on its own.
    by_ascii: [Option<u8>; 128],
}

/// Why some names cannot be the symbols of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum AlphabetError {
    Count,
    TooLong(String),
    Separator(String),
    Invisible(String),
    Duplicate(String, String),
    Merging(String, String),
}

impl Alphabet {
    pub(super) fn new(names: &[impl AsRef<str>]) -> Result<Self, AlphabetError> {
        if !(2..=MAX_SYMBOLS).contains(&names.len()) {
            return Err(AlphabetError::Count);
        }
        let names: Vec<&str> = names.iter().map(AsRef::as_ref).collect();

        let mut keys = Vec::with_capacity(names.len());
        let mut by_ascii = [None; 128];
        for (&name, index) in names.iter().zip(0..) {
            let key = key_of(name)?;
            if let Some(twin) = keys.iter().position(|other| *other == key) {
                return Err(AlphabetError::Duplicate(
                    excerpt(names[twin]),
                    excerpt(name),
                ));
            }
            if let &[byte] = key.as_bytes() {
                by_ascii[usize::from(byte)] = Some(index);
                by_ascii[usize::from(byte.to_ascii_uppercase())] = Some(index);
            }
            keys.push(key);
        }

        let spaced = names.iter().any(|name| name.graphemes(true).count() > 1);
        if !spaced {
            check_neighbours(&names)?;
        }
        Ok(Self {
            names: names.into_iter().map(String::from).collect(),
            keys,
            spaced,
            by_ascii,
        })
    }

    pub(super) fn names(&self) -> &[String] {
        &self.names
    }

    pub(super) fn keys(&self) -> &[String] {
        &self.keys
    }

    /// Its size with that of its texts.
    pub(super) fn bytes(&self) -> usize {
        let bytes = |text: &String| size_of::<String>() + text.capacity().next_multiple_of(8);
        size_of::<Self>()
            + self
                .names
                .iter()
                .chain(&self.keys)
                .map(bytes)
                .sum::<usize>()
    }

    pub(super) fn is_spaced(&self) -> bool {
        self.spaced
    }

    /// The symbol `0`, in any width or style.
    pub(super) fn zero(&self) -> Option<u8> {
        self.find_ascii(b'0')
    }

    /// The symbol that one ASCII character stands for, in either case.
    pub(super) fn find_ascii(&self, byte: u8) -> Option<u8> {
        *self.by_ascii.get(usize::from(byte))?
    }

    /// The symbol that folded text stands for: by its name, or else as a word for its number.
    pub(super) fn find(&self, folded: &str) -> Option<u8> {
        let by_key = |key: &str| self.keys.iter().position(|other| other == key);
        let index = by_key(folded).or_else(|| by_key(&words::numeral(folded)?.to_string()))?;
        Some(index as u8)
    }

    /// Whether a character of folded text stands between these symbols: `+` does, unless it is one.
    pub(super) fn is_gap(&self, c: char) -> bool {
        text::is_punctuation(c) && !self.keys.iter().any(|key| key.contains(c))
    }

    pub(super) fn show(&self, code: Code) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            if let Some(text) = self.in_single_bytes(code, &mut [0; MAX_LENGTH]) {
                return f.write_str(text);
            }
            for (position, &symbol) in code.indices().iter().enumerate() {
                if self.spaced && position > 0 {
                    f.write_str(" ")?;
                }
                // A code from other rules can hold a symbol that has no name here.
                f.write_str(self.names.get(usize::from(symbol)).map_or("�", |name| name))?;
            }
            Ok(())
        })
    }

    /// The text of a code such as `0123`, whose names are a byte each. Writing it in one piece is
    /// faster than name by name.
    fn in_single_bytes<'a>(&self, code: Code, room: &'a mut [u8; MAX_LENGTH]) -> Option<&'a str> {
        if self.spaced {
            return None;
        }
        let text = &mut room[..code.indices().len()];
        for (byte, &symbol) in text.iter_mut().zip(code.indices()) {
            [*byte] = *self.names.get(usize::from(symbol))?.as_bytes().as_array()?;
        }
        str::from_utf8(text).ok()
    }
}

impl fmt::Debug for Alphabet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.names.fmt(f)
    }
}

/// Checks one name, and folds it.
pub(super) fn key_of(name: &str) -> Result<String, AlphabetError> {
    if name.len() > MAX_NAME_BYTES || name.graphemes(true).count() > MAX_NAME_CHARACTERS {
        return Err(AlphabetError::TooLong(excerpt(name)));
    }
    let key = fold(name);
    if key.contains(text::is_separator) {
        return Err(AlphabetError::Separator(excerpt(name)));
    }
    // Folding keeps tags, which tell the flag of Wales from Scotland's, but alone they don't show.
    let needs_a_base = |c| is_combining_mark(c) || ('\u{e0020}'..='\u{e0fff}').contains(&c);
    if name.contains(text::is_hidden) || key.chars().all(needs_a_base) {
        return Err(AlphabetError::Invisible(excerpt(name)));
    }
    Ok(key)
}

/// Refuses characters that join up, such as the halves of a flag: their codes could not be read.
fn check_neighbours(names: &[&str]) -> Result<(), AlphabetError> {
    if names.iter().all(|name| name.is_ascii()) {
        return Ok(());
    }
    let mut pair = String::new();
    for &left in names {
        for &right in names {
            pair.clear();
            pair.extend([left, right]);
            if pair.graphemes(true).next() != Some(left) {
                return Err(AlphabetError::Merging(excerpt(left), excerpt(right)));
            }
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::super::error::Fault;
    use super::*;

    #[test]
    fn codes_have_spaces_only_when_a_name_is_longer_than_a_character() {
        let show = |names: &[&str]| {
            let alphabet = Alphabet::new(names).unwrap();
            alphabet.show(Code::from_indices(&[1, 0])).to_string()
        };
        assert_eq!(show(&["❤️", "🇯🇵"]), "🇯🇵❤️");
        assert_eq!(show(&["9", "10"]), "10 9");
        assert_eq!(show(&["a", "B"]), "Ba");
        assert_eq!(show(&["é", "b"]), "bé");
        assert_eq!(show(&["8", "9", "10"]), "9 8");
    }

    #[test]
    fn refuses_names_that_could_not_be_read_back() {
        let long = "x".repeat(33);
        let heavy = format!("x{}", "\u{301}".repeat(200));
        for (names, cause) in [
            (["a", "A"], "are the same"),
            (["1", "１"], "are the same"),
            (["❤", "❤️"], "are the same"),
            (["é", "e\u{301}"], "are the same"),
            (["a", "light blue"], "space or separator"),
            (["a", "，"], "space or separator"),
            (["a", "⑴"], "space or separator"),
            (["a", ""], "empty"),
            (["a", "\u{200d}"], "invisible"),
            (["a", "\u{301}"], "invisible"),
            (["a", "b\u{202e}c"], "invisible"),
            (["a", "\0"], "invisible"),
            (["a", &long], "too long"),
            (["a", &heavy], "too long"),
            (["🇯", "🇵"], "merge"),
            (["\u{1100}", "\u{1161}"], "merge"),
        ] {
            let message = Fault::Symbols(Alphabet::new(&names).unwrap_err()).to_string();
            assert!(message.contains(cause), "{names:?}: {message}");
        }
    }
}
