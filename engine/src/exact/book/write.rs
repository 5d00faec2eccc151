//! Working a book out.

use std::collections::HashMap;

use super::{DEEPEST, entry};
use crate::{
    Advice, Allowed, Approach, Deadline, Question, Strategy,
    exact::{Breadth, Effort, Solver, look_up},
    position::Subgame,
    question::{Key, UNLIMITED},
    rules::{Code, Preset, Shape, Turn},
    symmetry::Symmetry,
};

/// Smaller positions are solved about as fast as they are looked up.
const SMALLEST: u32 = 64;

/// Where a search cannot be exhaustive, its breadth by the number of turns played.
const BREADTHS: [Breadth; DEEPEST + 1] = [
    Breadth::Best(4, 3),
    Breadth::Best(48, 7),
    Breadth::Best(192, 16),
    Breadth::Best(192, 16),
];

/// Which positions a book has.
#[derive(Clone, Copy)]
pub(super) struct Depth {
    /// Up to this many turns, every position is entered, whatever was guessed.
    pub(super) any_guess: usize,
    /// Up to this many, those that the book's own guesses lead to.
    own_guess: usize,
}

struct Writer<'a> {
    solver: &'a Solver,
    shape: Shape,
    allowed: Allowed,
    depth: Depth,
    entries: HashMap<Key, Advice>,
    on_entry: &'a dyn Fn(),
}

impl Depth {
    /// For play with any guess and no limit.
    pub(super) fn of(preset: Preset) -> Self {
        let (any_guess, own_guess) = match preset {
            Preset::BullsAndCows => (2, 2),
            Preset::SuperMastermind => (0, 2),
            _ => (1, 1),
        };
        Self {
            any_guess,
            own_guess,
        }
    }

    /// For other play. Where no search is exhaustive, each entry takes long, and a limit gets only one.
    fn for_play(self, allowed: Allowed, left: Option<u8>) -> Self {
        match (allowed, left) {
            (_, Some(_)) if self.any_guess == 0 => Self {
                any_guess: 0,
                own_guess: 0,
            },
            (Allowed::CandidatesOnly, _) => Self {
                any_guess: 0,
                own_guess: 1,
            },
            (Allowed::AnyGuess, _) => self,
        }
    }
}

/// The text of a preset's book. Calls `on_entry` as each entry is worked out.
pub(crate) fn write_book(solver: &Solver, preset: Preset, on_entry: &dyn Fn()) -> String {
    let (shape, secrets, depth) = (
        preset.rules().shape(),
        preset.rules().secret_count(),
        Depth::of(preset),
    );
    let mut writer = Writer {
        solver,
        shape,
        allowed: Allowed::AnyGuess,
        depth,
        entries: HashMap::new(),
        on_entry,
    };
    for allowed in [Allowed::AnyGuess, Allowed::CandidatesOnly] {
        let mut enter = |left| {
            (writer.allowed, writer.depth) = (allowed, depth.for_play(allowed, left));
            writer.enter(&[], secrets, left)
        };
        // Under a higher limit than this, the entries for no limit serve.
        let worst = enter(None)
            .worst
            .expect("play with no limit has a longest game");
        (1..=worst).rev().for_each(|limit| _ = enter(Some(limit)));
    }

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
    let (subgame, never) = (subgame(key), Deadline::never());
    let advice = solver
        .search(&subgame, key.left, effort, &never)
        .expect("a search with no deadline finishes");
    solver.with_worst(key, &subgame, advice, &never)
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
    fn enter(&mut self, turns: &[Turn], candidates: u32, left: Option<u8>) -> Advice {
        let approach = Approach::new(Strategy::Optimal, self.allowed);
        let key = Question::of(self.shape, turns, candidates, left, approach).key;
        let known = look_up(&key, |key| self.entries.get(key).copied());
        if let Some(known) = known.filter(|_| key.left == UNLIMITED) {
            return known;
        }
        let advice = known.unwrap_or_else(|| {
            let advice = derive(self.solver, &key);
            self.entries.insert(key.clone(), advice);
            (self.on_entry)();
            advice
        });

        let subgame = subgame(&key);
        let guesses: Vec<Code> = if turns.len() < self.depth.any_guess {
            let is_first =
                |&guess: &Code| subgame.symmetry.is_first(subgame.symmetry.twins(!0), guess);
            self.shape.guesses().iter().filter(is_first).collect()
        } else {
            Vec::from_iter((turns.len() < self.depth.own_guess).then_some(advice.guess))
        };
        for guess in guesses {
            for (score, part) in subgame.after(guess) {
                if (SMALLEST..candidates).contains(&part.size()) {
                    let turns = [&key.turns[..], &[Turn { guess, score }]].concat();
                    self.enter(&turns, part.size(), left.map(|left| left - 1));
                }
            }
        }
        advice
    }
}
