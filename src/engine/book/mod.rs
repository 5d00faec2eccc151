//! Opening books: `optimal`'s plans for the presets' first positions, worked out beforehand.
//!
//! `oxherd book PRESET` writes each of the text files here.

mod entry;
mod write;

use std::{collections::HashMap, sync::OnceLock};

use super::{Strategy, plan::Plan, query::Query};
use crate::rules::{Preset, Shape};

struct Book {
    preset: Preset,
    text: &'static str,
    plans: OnceLock<HashMap<Query, Plan>>,
}

static BOOKS: [Book; 5] = [
    Book::new(Preset::BullsAndCows, include_str!("bulls-and-cows.txt")),
    Book::new(Preset::Mastermind, include_str!("mastermind.txt")),
    Book::new(
        Preset::SuperMastermind,
        include_str!("super-mastermind.txt"),
    ),
    Book::new(Preset::NumberBaseball, include_str!("number-baseball.txt")),
    Book::new(Preset::Numeron, include_str!("numeron.txt")),
];

/// The most turns that any entry has.
const DEEPEST: usize = 3;

impl Book {
    const fn new(preset: Preset, text: &'static str) -> Self {
        Self {
            preset,
            text,
            plans: OnceLock::new(),
        }
    }

    fn shape(&self) -> Shape {
        self.preset.rules().shape()
    }

    fn entries(&self) -> impl Iterator<Item = (Query, Plan)> {
        let (shape, lines) = (
            self.shape(),
            self.text.lines().filter(|line| !line.starts_with('#')),
        );
        lines.map(move |line| entry::read(shape, line).expect("a test reads every book"))
    }
}

/// The book's plan. A book serves all rules of its preset's shape, whatever their symbols are called.
pub(super) fn get(query: &Query) -> Option<Plan> {
    if query.strategy != Strategy::Optimal || query.turns.len() > DEEPEST {
        return None;
    }
    let book = BOOKS.iter().find(|book| book.shape() == query.shape)?;
    book.plans
        .get_or_init(|| book.entries().collect())
        .get(query)
        .copied()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Engine, canonical::Canonical};

    #[test]
    fn every_entry_is_canonical_and_reads_back_as_written() {
        for book in &BOOKS {
            let lines = book.text.lines().filter(|line| !line.starts_with('#'));
            assert!(book.entries().any(|(query, _)| query.turns.is_empty()));
            for ((query, plan), line) in book.entries().zip(lines) {
                assert_eq!(entry::write(&query, plan), line);
                assert_eq!(Canonical::of(query.shape, &query.turns).turns, query.turns);
                assert_eq!(get(&query), Some(plan));
            }
        }
    }

    #[test]
    fn a_sample_of_each_book_is_what_the_search_finds() {
        let engine = Engine::for_tests();
        for book in &BOOKS {
            let largest = if book.preset == Preset::SuperMastermind {
                120
            } else {
                300
            };
            let size = |query: &Query| engine.replay(query.shape, &query.turns).count();
            let quick: Vec<_> = book
                .entries()
                .filter(|(query, _)| size(query) <= largest)
                .collect();
            assert!(!quick.is_empty(), "{:?}", book.preset);
            let samples = if book.preset == Preset::SuperMastermind {
                2
            } else {
                12
            };
            for (query, plan) in quick.iter().step_by(quick.len().div_ceil(samples)) {
                let found = engine.derive(query);
                let essence =
                    |plan: &Plan| (plan.guess, plan.cost.unwrap().0, plan.proven, plan.hopeless);
                assert_eq!(essence(&found), essence(plan), "{query:?}");
            }
        }
    }
}
