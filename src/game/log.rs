//! One guesser's turns at one secret: what a game and each side of a duel have in common.

use std::sync::OnceLock;

use super::{PlayError, Solver};
use crate::{
    engine::{Advice, Approach, Candidates, Position},
    rules::{MAX_TURNS, Rules, Score, Turn},
};

/// A larger candidate set is left to the engine's cache, where it counts against the memory budget.
const KEPT_BYTES: usize = 1024;

#[derive(Clone, Debug, Default)]
pub(crate) struct Log {
    pub(super) entries: Vec<Entry>,
    /// Pruned on each turn. It follows from the entries, so it is never stored.
    kept: OnceLock<Candidates>,
}

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub(crate) turn: Turn,
    /// The secrets that fit this score and all before it.
    pub(crate) remaining: u32,
    /// Boxed, because few turns have any and a million games have many turns.
    notes: Option<Box<Notes>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Notes {
    pub(super) player: Option<String>,
    /// The hint that was given before this guess, for an undo to bring back.
    pub(super) hint: Option<Advice>,
}

impl Entry {
    pub(super) fn new(turn: Turn, remaining: u32, notes: Notes) -> Self {
        Self {
            turn,
            remaining,
            notes: (notes != Notes::default()).then(|| Box::new(notes)),
        }
    }

    pub(crate) fn player(&self) -> Option<&str> {
        self.notes.as_ref()?.player.as_deref()
    }

    pub(super) fn hint(&self) -> Option<Advice> {
        self.notes.as_ref()?.hint
    }
}

impl Log {
    pub(super) fn from_entries(entries: Vec<Entry>) -> Self {
        Self {
            entries,
            kept: OnceLock::new(),
        }
    }

    pub(crate) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub(super) fn turns(&self) -> Vec<Turn> {
        self.entries.iter().map(|entry| entry.turn).collect()
    }

    pub(crate) fn remaining(&self, rules: &Rules) -> u32 {
        self.entries
            .last()
            .map_or_else(|| rules.secret_count(), |entry| entry.remaining)
    }

    pub(super) fn is_solved(&self, rules: &Rules) -> bool {
        self.entries
            .last()
            .is_some_and(|entry| entry.turn.score == rules.shape().win())
    }

    pub(super) fn is_full(&self, rules: &Rules) -> bool {
        self.entries.len() >= rules.max_guesses().map_or(MAX_TURNS, usize::from)
    }

    /// Never empty.
    pub(crate) fn candidates(
        &self,
        rules: &Rules,
        solver: Solver,
    ) -> Result<Candidates, PlayError> {
        if let Some(kept) = self.kept.get() {
            return Ok(kept.clone());
        }
        let candidates = solver.candidates(rules, &self.turns())?;
        if candidates.count() == 0 {
            return Err(PlayError::Damaged);
        }
        self.keep(&candidates);
        Ok(candidates)
    }

    /// The best next guess. It depends on the scores alone: a log knows no secret.
    pub(super) fn advise(
        &self,
        rules: &Rules,
        approach: Approach,
        solver: Solver,
    ) -> Result<Advice, PlayError> {
        let candidates = self.candidates(rules, solver)?;
        solver.advise(Position::new(rules, &self.turns(), &candidates), approach)
    }

    /// Adds a turn and prunes the candidates, unless that would leave none.
    pub(super) fn push(
        &mut self,
        rules: &Rules,
        turn: Turn,
        notes: Notes,
        solver: Solver,
    ) -> Result<(), PlayError> {
        let pruned = self.kept.get().map(|kept| solver.engine.prune(kept, turn));
        let candidates = match pruned.filter(|pruned| pruned.count() > 0) {
            Some(pruned) => pruned,
            None => solver.consistent(rules, &[self.turns(), vec![turn]].concat())?,
        };
        self.entries.reserve_exact(1);
        self.entries
            .push(Entry::new(turn, candidates.count(), notes));
        self.kept.take();
        self.keep(&candidates);
        Ok(())
    }

    pub(super) fn pop(&mut self) -> Option<Entry> {
        self.kept.take();
        self.entries.pop()
    }

    /// Changes the score at `index`. A win drops the later turns; any other score must fit them.
    pub(super) fn correct(
        &mut self,
        rules: &Rules,
        index: usize,
        score: Score,
        solver: Solver,
    ) -> Result<(), PlayError> {
        self.entries[index].turn.score = score;
        if score == rules.shape().win() {
            self.entries.truncate(index + 1);
        }
        let turns = self.turns();
        if solver.candidates(rules, &turns)?.count() == 0 {
            return Err(solver.contradiction(rules, &turns, turns[index].guess));
        }
        let mut candidates = solver.candidates(rules, &turns[..index])?;
        for (later, entry) in self.entries[index..].iter_mut().enumerate() {
            candidates = solver.prune(rules, &candidates, entry.turn)?;
            // Hints given after the wrong score no longer hold.
            let hint = entry.hint().filter(|_| later == 0);
            let notes = Notes {
                player: entry.player().map(str::to_owned),
                hint,
            };
            *entry = Entry::new(entry.turn, candidates.count(), notes);
        }
        self.kept.take();
        self.keep(&candidates);
        Ok(())
    }

    /// Keeps a small set for the next turn to prune. The set of all secrets takes no bytes, but is
    /// left out: under large rules, pruning it is slow.
    fn keep(&self, candidates: &Candidates) {
        if (1..=KEPT_BYTES).contains(&candidates.bytes()) {
            // This fails only if another reader has already kept the same set.
            let _ = self.kept.set(candidates.clone());
        }
    }
}
