//! Working a book out.

use std::collections::HashMap;

use super::{entry, plan::Plan};
use crate::{
    Advice, Allowed, Approach, Deadline, Question, Strategy,
    exact::{Schedule, Solver, look_up},
    position::Subgame,
    question::{Key, UNLIMITED},
    rules::{Code, Feedback, HardMode, Preset, Shape, Turn},
};

/// Smaller positions are solved about as fast as they are looked up, once the search has its tables.
/// So that no game waits for those, the second move has an entry at any size.
const SMALLEST: u32 = 64;

struct Writer<'a> {
    solver: &'a Solver,
    shape: Shape,
    allowed: Allowed,
    plan: Plan,
    entries: HashMap<Key, Advice>,
    on_entry: &'a dyn Fn(),
}

/// The text of a preset's book. Calls `on_entry` as each entry is worked out.
pub(crate) fn write_book(
    solver: &Solver,
    preset: Preset,
    is_exhaustive: bool,
    on_entry: &dyn Fn(),
) -> String {
    let plan = |allowed, left| {
        let plan = Plan::of(preset, allowed, left);
        if is_exhaustive {
            plan.exhaustive()
        } else {
            plan
        }
    };
    let mut writer = Writer {
        solver,
        shape: preset.rules().shape().clone(),
        allowed: Allowed::AnyGuess,
        plan: plan(Allowed::AnyGuess, UNLIMITED),
        entries: HashMap::new(),
        on_entry,
    };
    let mut ways = vec![(Allowed::AnyGuess, None), (Allowed::CandidatesOnly, None)];
    if writer.shape.feedback == Feedback::Marks {
        ways.push((Allowed::AnyGuess, Some(HardMode::Hints)));
    }
    for (allowed, hard_mode) in ways {
        writer.shape.hard_mode = hard_mode;
        let mut enter = |left: Option<u8>| {
            (writer.allowed, writer.plan) = (allowed, plan(allowed, left.unwrap_or(UNLIMITED)));
            writer.enter(&[], preset.rules().secret_count(), left)
        };
        // Under a higher limit than this, the entries for no limit serve.
        let worst = enter(None)
            .worst
            .expect("play with no limit has a longest game");
        (1..=worst).rev().for_each(|limit| _ = enter(Some(limit)));
    }

    let mut entries: Vec<_> = writer.entries.iter().collect();
    entries.sort_by_key(|(key, _)| {
        (
            key.shape.hard_mode.is_some(),
            key.allowed as u8,
            !key.left,
            key.turns.len(),
            &key.turns,
        )
    });
    let lines = entries
        .into_iter()
        .map(|(key, &advice)| entry::write(key, advice) + "\n");
    lines.fold(entry::HEADER.into(), |text, line| text + &line)
}

/// Searches for one entry afresh.
pub(super) fn derive(solver: &Solver, plan: Plan, key: &Key) -> Advice {
    let _busy = solver.resources.cores.occupy();
    let (subgame, never) = (subgame(key), Deadline::never());
    let schedule = Schedule::Fixed(plan.breadth(key.turns.len(), subgame.size()));
    let advice = solver
        .search(&subgame, key.left, schedule, &never)
        .expect("a search with no deadline finishes");
    solver.with_worst(key, &subgame, advice, &never)
}

pub(super) fn subgame(key: &Key) -> Subgame {
    let fits = |&code: &Code| key.turns.iter().all(|turn| turn.fits(code));
    let codes = key.shape.secrets().iter().filter(fits).collect();
    Subgame::new(&key.shape, &key.turns, codes, key.allowed)
}

impl Writer<'_> {
    /// Enters a position, which has this many `candidates`, and those that follow from it.
    fn enter(&mut self, turns: &[Turn], candidates: u32, left: Option<u8>) -> Advice {
        let key = self.key(turns, candidates, left);
        let known = look_up(&key, |key| self.entries.get(key).copied());
        if let Some(known) = known.filter(|_| key.left == UNLIMITED) {
            return known;
        }
        let advice = known.unwrap_or_else(|| {
            let advice = derive(self.solver, self.plan, &key);
            self.entries.insert(key.clone(), advice);
            (self.on_entry)();
            advice
        });

        let subgame = subgame(&key);
        let guesses: Vec<Code> = if turns.len() < self.plan.any_guess {
            let is_first =
                |&guess: &Code| subgame.symmetry.is_first(subgame.symmetry.twins(!0), guess);
            self.shape.guesses().iter().filter(is_first).collect()
        } else {
            Vec::from_iter((turns.len() < self.plan.own_guess).then_some(advice.guess))
        };
        for &guess in &guesses {
            let is_second_move = turns.is_empty() && left.is_none() && guess == advice.guess;
            let smallest = if is_second_move { 3 } else { SMALLEST };
            for (score, part) in subgame.after(guess) {
                if (smallest..candidates).contains(&part.size()) {
                    let turns = [&key.turns[..], &[Turn { guess, score }]].concat();
                    self.enter(&turns, part.size(), left.map(|left| left - 1));
                }
            }
        }
        if advice.proven || left.is_some() || guesses.is_empty() {
            return advice;
        }
        let advice = self.as_played(&key, &subgame, advice);
        self.entries.insert(key, advice);
        advice
    }

    /// Unproven advice with the figures that its parts' entries achieve. Those were searched more widely.
    fn as_played(&self, key: &Key, subgame: &Subgame, advice: Advice) -> Advice {
        let (guess, mut total, mut longest) = (advice.guess, subgame.size(), 0);
        for (score, part) in subgame.after(guess) {
            let turns = [&key.turns[..], &[Turn { guess, score }]].concat();
            let key = self.key(&turns, part.size(), None);
            let rest = match self.entries.get(&key) {
                Some(&entry) => entry,
                None if part.size() <= 2 => Advice::obvious(part.codes[0], part.size()),
                None => derive(self.solver, self.plan, &key),
            };
            let figures = rest.total_guesses.zip(rest.worst);
            let (more, worst) = figures.expect("play with no limit has its figures");
            (total, longest) = (total + more, longest.max(worst));
        }
        Advice {
            total_guesses: Some(total),
            worst: Some(1 + longest),
            ..advice
        }
    }

    fn key(&self, turns: &[Turn], candidates: u32, left: Option<u8>) -> Key {
        let approach = Approach::new(Strategy::Optimal, self.allowed);
        Question::of(&self.shape, turns, candidates, left, approach).key
    }
}
