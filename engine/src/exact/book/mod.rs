//! Opening books: `optimal`'s advice for the presets' first positions, worked out beforehand.
//!
//! `oxherd book PRESET` writes each of the text files here.

mod entry;
mod plan;
mod write;

use std::{collections::HashMap, sync::OnceLock};

use self::plan::Plan;
pub(crate) use self::write::write_book;
use crate::{
    Advice, Allowed,
    question::Key,
    rules::{Preset, Shape},
};

struct Book {
    preset: Preset,
    text: &'static str,
    entries: OnceLock<HashMap<Key, Advice>>,
}

static BOOKS: [Book; 11] = [
    Book::new(Preset::BullsAndCows, include_str!("bulls-and-cows.txt")),
    Book::new(Preset::Mastermind, include_str!("mastermind.txt")),
    Book::new(
        Preset::SuperMastermind,
        include_str!("super-mastermind.txt"),
    ),
    Book::new(Preset::NumberBaseball, include_str!("number-baseball.txt")),
    Book::new(Preset::Numeron, include_str!("numeron.txt")),
    Book::new(Preset::NoLeadingZero, include_str!("no-leading-zero.txt")),
    Book::new(Preset::WithRepeats, include_str!("with-repeats.txt")),
    Book::new(Preset::OneToNine, include_str!("one-to-nine.txt")),
    Book::new(Preset::FiveDigits, include_str!("five-digits.txt")),
    Book::new(Preset::FiveLetters, include_str!("five-letters.txt")),
    Book::new(Preset::FourLetters, include_str!("four-letters.txt")),
];

/// The most turns that any entry has.
const DEEPEST: usize = 2;

impl Book {
    const fn new(preset: Preset, text: &'static str) -> Self {
        Self {
            preset,
            text,
            entries: OnceLock::new(),
        }
    }

    /// The book for a shape, in or out of hard mode.
    fn of(shape: &Shape) -> Option<&'static Self> {
        let plain = Shape {
            hard_mode: None,
            ..shape.clone()
        };
        // Games with no list do not wait for the presets' lists to be read.
        let has_words =
            |book: &&Self| matches!(book.preset, Preset::FiveLetters | Preset::FourLetters);
        let mut alike = BOOKS
            .iter()
            .filter(|book| has_words(book) == shape.words.is_some());
        alike.find(|book| book.shape() == plain)
    }

    fn shape(&self) -> Shape {
        self.preset.rules().shape().clone()
    }

    fn entries(&self) -> impl Iterator<Item = (Key, Advice)> {
        let (shape, lines) = (
            self.shape(),
            self.text.lines().filter(|line| !line.starts_with('#')),
        );
        let scores = entry::scores(&shape);
        lines.map(move |line| entry::read(&shape, &scores, line).expect("a test reads every book"))
    }
}

/// The book's advice. A book serves all rules of its preset's shape, whatever their symbols are called.
pub(super) fn get(key: &Key) -> Option<Advice> {
    if key.turns.len() > DEEPEST {
        return None;
    }
    let book = Book::of(&key.shape)?;
    book.entries
        .get_or_init(|| book.entries().collect())
        .get(key)
        .copied()
}

/// Whether a book has every large position that any guess leads to after this many turns.
pub(super) fn covers_any_guess(shape: &Shape, turns: usize) -> bool {
    let book = Book::of(shape).filter(|_| shape.hard_mode.is_none());
    book.is_some_and(|book| turns < Plan::of(book.preset, Allowed::AnyGuess, 1).any_guess)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Engine, symmetry::canonical};

    #[test]
    fn every_entry_is_canonical_and_reads_back_as_written() {
        for book in &BOOKS {
            let lines = book.text.lines().filter(|line| !line.starts_with('#'));
            assert!(book.entries().any(|(key, _)| key.turns.is_empty()));
            for ((key, advice), line) in book.entries().zip(lines) {
                assert_eq!(entry::write(&key, advice), line);
                assert_eq!(canonical(&key.shape, &key.turns).0, key.turns);
                assert_eq!(get(&key), Some(advice));
                assert!(
                    advice.proven || write::subgame(&key).size() > plan::PROVABLE,
                    "{line}"
                );
            }
        }
    }

    #[test]
    fn a_sample_of_each_book_is_what_the_search_finds() {
        let engine = Engine::for_tests().without_books();
        for book in &BOOKS {
            let (largest, samples) = match book.preset {
                Preset::SuperMastermind | Preset::FiveDigits => (120, 4),
                Preset::FiveLetters | Preset::FourLetters => (110, 40),
                _ => (300, 12),
            };
            let size = |key: &Key| write::subgame(key).size();
            let quick: Vec<_> = book
                .entries()
                .filter(|(key, _)| size(key) <= largest)
                .collect();
            assert!(!quick.is_empty(), "{:?}", book.preset);
            for (key, advice) in quick.iter().step_by(quick.len().div_ceil(samples)) {
                let plan = Plan::of(book.preset, key.allowed, key.left);
                let found = write::derive(engine.solver(), plan, key);
                let essence = |advice: &Advice| {
                    (
                        advice.guess,
                        advice.total_guesses,
                        advice.proven,
                        advice.wins,
                        advice.worst.filter(|_| advice.proven),
                    )
                };
                assert_eq!(essence(&found), essence(advice), "{key:?}");
            }
        }
    }
}
