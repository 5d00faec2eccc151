//! One guesser's turns at one secret: what a game and each side of a duel have in common.

use std::{iter, sync::OnceLock};

use oxherd_engine::{
    Advice, Engine, Position,
    rules::{Code, Rules, Score, Turn},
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

    /// Refuses a player's guess that hard mode does not allow after these turns.
    pub(super) fn expect_allowed(&self, rules: &Rules, guess: Code) -> Result<(), PlayError> {
        let check = |_| rules.check_hard_mode(&self.turns(), guess);
        let refuse = |breach| PlayError::BreaksHardMode(Box::new(rules.breach_error(breach)));
        rules.hard_mode().map_or(Ok(()), check).map_err(refuse)
    }

    /// The turns and their candidates. A position knows no secret, so neither does advice on it.
    pub(super) fn position(&self, rules: &Rules, engine: TimedEngine) -> Result<Position, Halt> {
        if let Some(kept) = self.kept.get() {
            return Ok(kept.clone());
        }
        let position = replay(rules, &self.entries, None, engine)?.ok_or(PlayError::Damaged)?;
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
            _ => match replay(rules, &self.entries, Some(turn), engine)? {
                Some(position) => position,
                None => {
                    return engine.refuse(rules, &[self.turns(), vec![turn]].concat(), turn.guess);
                }
            },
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
        let mut position =
            replay(rules, &self.entries[..index], None, engine)?.ok_or(PlayError::Damaged)?;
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

    /// Its bytes on the heap. They include a position that could be kept, as any reader may keep it.
    pub(super) fn heap_bytes(&self, rules: &Rules) -> usize {
        let rare = self
            .entries
            .iter()
            .filter_map(|entry| entry.rare.as_deref());
        let rare = rare.map(|notes| {
            size_of::<RareNotes>() + notes.player.as_ref().map_or(0, String::capacity)
        });
        let kept = if is_kept(rules, self.entries.len()) {
            Position::heap_bytes(rules, self.entries.len(), self.remaining(rules))
        } else {
            0
        };
        self.entries.capacity() * size_of::<Entry>() + rare.sum::<usize>() + kept
    }

    /// Keeps the position for the next turn to prune, if it is small.
    fn keep(&self, position: &Position) {
        if is_kept(position.rules(), position.turns().len()) {
            // This fails only if another reader has already kept the same.
            let _ = self.kept.set(position.clone());
        }
    }
}

fn is_kept(rules: &Rules, turns: usize) -> bool {
    rules.secret_count() <= KEPT_SECRETS && turns > 0
}

/// The position after `entries` and any `next` turn, or `None` if no secret fits.
///
/// Under large rules each turn is a slow pass over the candidates, and a thousand that leave most of
/// them standing would outlast any deadline. So the turns that ruled nothing out are passed over.
fn replay(
    rules: &Rules,
    entries: &[Entry],
    next: Option<Turn>,
    engine: TimedEngine,
) -> Result<Option<Position>, Halt> {
    let turns = Vec::from_iter(entries.iter().map(|entry| entry.turn).chain(next));
    if rules.secret_count() <= Engine::QUICK_SECRETS {
        return engine.position_if_any(rules, &turns);
    }
    let before = iter::once(rules.secret_count()).chain(entries.iter().map(|e| e.remaining));
    let telling = iter::zip(entries, before).filter(|&(entry, before)| entry.remaining < before);
    let telling = Vec::from_iter(telling.map(|(entry, _)| entry.turn).chain(next));
    let Some(position) = engine.position_if_any(rules, &telling)? else {
        return Ok(None);
    };
    Ok(Some(
        position.with_turns(&turns).or(Err(PlayError::Damaged))?,
    ))
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use oxherd_engine::{Deadline, Kernel};

    use super::*;

    /// With no time at all, the engine can only look up the turns that it has pruned before.
    #[test]
    fn turns_that_ruled_nothing_out_are_not_replayed() {
        let rules: Rules = r#"{"length": 5, "repeats": true}"#.parse().unwrap();
        let code = |text| rules.parse_guess(text).unwrap();
        let turn = |guess| Turn::against(code("56789"), code(guess));
        let never = Deadline::never();
        let passed = Deadline::after(Duration::ZERO).with_grace(Duration::ZERO);
        let engine = || Engine::new(Kernel::default(), 64 << 20, 1);
        let (before, restarted, mut log) = (engine(), engine(), Log::default());
        for guess in [
            "00000", "00000", "11111", "01010", "10101", "22222", "01212",
        ] {
            let engine = TimedEngine::new(&before, Default::default(), Some(&never), &|_, _| None);
            log.push(&rules, turn(guess), Notes::default(), engine)
                .unwrap();
        }

        let telling = ["00000", "11111", "22222"].map(turn);
        restarted.position(&rules, &telling, &never).unwrap();
        let hurried = TimedEngine::new(&restarted, Default::default(), Some(&passed), &|_, _| None);
        let position = log.position(&rules, hurried).unwrap();
        assert_eq!(position.turns(), log.turns());
        assert_eq!(position.remaining(), 7_u32.pow(5));
    }
}
