//! One guesser's turns at one secret: what a game and each side of a duel have in common.

use std::sync::OnceLock;

use oxherd_engine::{
    Advice, Position,
    rules::{Rules, Score, Turn},
};

use super::{Halt, Moment, PlayError, TimedEngine};

/// The most turns that a game can last when its rules set no limit.
pub(crate) const MAX_TURNS: usize = 1000;

/// The most secrets for which a game keeps its candidates, at one bit each. Larger sets are left to
/// the engine's cache, where they count against the memory budget.
const KEPT_SECRETS: u32 = 8192;

#[derive(Clone, Debug, Default)]
pub(crate) struct Log {
    pub(super) entries: Vec<Entry>,
    /// Pruned on each turn. It follows from the entries, so it is never stored.
    kept: OnceLock<Position>,
}

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub(crate) turn: Turn,
    /// The secrets that fit this score and all before it.
    pub(crate) remaining: u32,
    /// `None` in a turn from before times were stored.
    pub(crate) at: Option<Moment>,
    /// Whether the guess is known to be the server's own for the turns before it.
    pub(super) advised: bool,
    /// Boxed, because few turns have any and a million games have many turns.
    rare: Option<Box<RareNotes>>,
}

#[derive(Clone, Debug)]
struct RareNotes {
    player: Option<String>,
    hint: Option<Advice>,
}

/// What is known of a turn besides its guess and its score.
#[derive(Default)]
pub(super) struct Notes {
    pub(super) at: Option<Moment>,
    pub(super) advised: bool,
    pub(super) player: Option<String>,
    /// The hint that was given before this guess, for an undo to bring back.
    pub(super) hint: Option<Advice>,
}

impl Entry {
    pub(super) fn new(turn: Turn, remaining: u32, notes: Notes) -> Self {
        let Notes {
            at,
            advised,
            player,
            hint,
        } = notes;
        let any_rare = player.is_some() || hint.is_some();
        Self {
            turn,
            remaining,
            at,
            advised,
            rare: any_rare.then(|| Box::new(RareNotes { player, hint })),
        }
    }

    pub(crate) fn player(&self) -> Option<&str> {
        self.rare.as_ref()?.player.as_deref()
    }

    pub(super) fn hint(&self) -> Option<Advice> {
        self.rare.as_ref()?.hint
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
            .is_some_and(|entry| entry.turn.score == rules.winning_score())
    }

    pub(super) fn is_full(&self, rules: &Rules) -> bool {
        self.entries.len() >= rules.max_guesses().map_or(MAX_TURNS, usize::from)
    }

    /// The turns and their candidates. A position knows no secret, so neither does advice on it.
    pub(super) fn position(&self, rules: &Rules, engine: TimedEngine) -> Result<Position, Halt> {
        if let Some(kept) = self.kept.get() {
            return Ok(kept.clone());
        }
        let position = engine
            .position_if_any(rules, &self.turns())?
            .ok_or(PlayError::Damaged)?;
        self.keep(&position);
        Ok(position)
    }

    /// Adds a turn and prunes the candidates, unless that would leave none.
    pub(super) fn push(
        &mut self,
        rules: &Rules,
        turn: Turn,
        notes: Notes,
        engine: TimedEngine,
    ) -> Result<(), Halt> {
        let position = match self.kept.take().map(|kept| engine.play(&kept, turn)) {
            Some(Ok(position)) => position,
            _ => engine.position(rules, &[self.turns(), vec![turn]].concat())?,
        };
        self.entries.reserve_exact(1);
        self.entries
            .push(Entry::new(turn, position.remaining(), notes));
        self.keep(&position);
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
        engine: TimedEngine,
    ) -> Result<(), Halt> {
        self.entries[index].turn.score = score;
        if score == rules.winning_score() {
            self.entries.truncate(index + 1);
        }
        let turns = self.turns();
        if engine.position_if_any(rules, &turns)?.is_none() {
            return engine.refuse(rules, &turns, turns[index].guess);
        }
        let mut position = engine.position(rules, &turns[..index])?;
        for (later, entry) in self.entries[index..].iter_mut().enumerate() {
            position = engine.play(&position, entry.turn)?;
            // Advice given after the wrong score no longer holds.
            let holds = later == 0;
            let notes = Notes {
                at: entry.at,
                advised: entry.advised && holds,
                player: entry.player().map(str::to_owned),
                hint: entry.hint().filter(|_| holds),
            };
            *entry = Entry::new(entry.turn, position.remaining(), notes);
        }
        self.kept.take();
        self.keep(&position);
        Ok(())
    }

    /// Keeps the position for the next turn to prune, if it is small.
    fn keep(&self, position: &Position) {
        if position.rules().secret_count() <= KEPT_SECRETS && !position.turns().is_empty() {
            // This fails only if another reader has already kept the same.
            let _ = self.kept.set(position.clone());
        }
    }
}
