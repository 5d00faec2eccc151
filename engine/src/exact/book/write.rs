//! Working a book out.

use std::collections::HashMap;

use super::{DEEPEST, entry};
use crate::{
    Advice, Allowed, Approach, Deadline, Question, Strategy,
    exact::{Breadth, Effort, Solver, look_up},
    position::Subgame,
    question::Key,
    rules::{Code, Preset, Shape, Turn},
    symmetry::Symmetry,
};

/// Smaller positions are solved about as fast as they are looked up.
const SMALLEST: u32 = 64;

/// Where a search cannot be exhaustive, its breadth by the number of turns played.
const BREADTHS: [Breadth; DEEPEST + 1] = [
    Breadth::best(4, 3),
    Breadth::best(48, 7),
    Breadth::best(192, 16),
    Breadth::best(192, 16),
];

struct Writer<'a> {
    solver: &'a Solver,
    shape: Shape,
    allowed: Allowed,
    /// Up to this many turns, every position is entered, whatever was guessed.
    any_guess: usize,
    /// Up to this many, those that the book's own guesses lead to.
    own_guess: usize,
    entries: HashMap<Key, Advice>,
    on_entry: &'a dyn Fn(),
}

/// The text of a preset's book. Calls `on_entry` as each entry is worked out.
pub(crate) fn write_book(solver: &Solver, preset: Preset, on_entry: &dyn Fn()) -> String {
    let (any_guess, own_guess, limits): (_, _, &[u8]) = match preset {
        Preset::BullsAndCows => (2, 2, &[5, 7]),
        Preset::SuperMastermind => (0, 2, &[]),
        _ => (1, 1, &[4, 5, 6]),
    };
    let (shape, secrets) = (preset.rules().shape(), preset.rules().secret_count());
    let mut writer = Writer {
        solver,
        shape,
        allowed: Allowed::AnyGuess,
        any_guess,
        own_guess,
        entries: HashMap::new(),
        on_entry,
    };
    writer.enter(&[], secrets, None);
    writer.any_guess = 0;
    for &limit in limits {
        writer.enter(&[], secrets, Some(limit));
    }
    (writer.allowed, writer.own_guess) = (Allowed::CandidatesOnly, 1);
    writer.enter(&[], secrets, None);

    let mut entries: Vec<_> = writer.entries.iter().collect();
    entries.sort_by_key(|(key, _)| (key.allowed as u8, !key.left, key.turns.len(), &key.turns));
    let lines = entries
        .into_iter()
        .map(|(key, &advice)| entry::write(key, advice) + "\n");
    lines.fold(entry::HEADER.into(), |text, line| text + &line)
}

/// Searches for one entry afresh.
pub(super) fn derive(solver: &Solver, key: &Key) -> Advice {
    let _busy = solver.resources.cores.occupy();
    let effort = Effort::Fixed(BREADTHS[key.turns.len()]);
    let advice = solver.search(&subgame(key), key.left, None, effort, &Deadline::never());
    advice.expect("a search with no deadline finishes")
}

pub(super) fn subgame(key: &Key) -> Subgame {
    let Key {
        shape,
        allowed,
        ref turns,
        ..
    } = *key;
    let fits = |&code: &Code| turns.iter().all(|turn| turn.fits(code));
    Subgame {
        shape,
        allowed,
        codes: shape.secrets().iter().filter(fits).collect(),
        symmetry: Symmetry::of(shape, turns),
    }
}

impl Writer<'_> {
    /// Enters a position, which has this many `candidates`, and those that follow from it.
    fn enter(&mut self, turns: &[Turn], candidates: u32, left: Option<u8>) {
        let approach = Approach::new(Strategy::Optimal, self.allowed);
        let key = Question::of(self.shape, turns, candidates, left, approach).key;
        let known = look_up(&key, |key| self.entries.get(key).copied());
        if known.is_some() && left.is_none() {
            return;
        }
        let advice = known.unwrap_or_else(|| {
            let advice = derive(self.solver, &key);
            self.entries.insert(key.clone(), advice);
            (self.on_entry)();
            advice
        });

        let subgame = subgame(&key);
        let guesses: Vec<Code> = if turns.len() < self.any_guess {
            let is_first =
                |&guess: &Code| subgame.symmetry.is_first(subgame.symmetry.twins(!0), guess);
            self.shape.guesses().iter().filter(is_first).collect()
        } else {
            Vec::from_iter((turns.len() < self.own_guess).then_some(advice.guess))
        };
        for guess in guesses {
            for (score, part) in subgame.after(guess) {
                if (SMALLEST..candidates).contains(&part.size()) {
                    let turns = [&key.turns[..], &[Turn { guess, score }]].concat();
                    self.enter(&turns, part.size(), left.map(|left| left - 1));
                }
            }
        }
    }
}
