//! Working a book out.

use std::collections::HashMap;

use super::{DEEPEST, entry};
use crate::{
    engine::{
        Approach, Deadline, Engine,
        optimal::Effort,
        plan::Plan,
        query::{Query, Question},
        search::{Breadth, UNLIMITED},
        situation::Situation,
    },
    rules::{Code, Preset, Shape, Turn},
};

/// Smaller positions are solved about as fast as they are looked up.
const SMALLEST: usize = 64;

/// Where a search cannot be exhaustive, its breadth by the number of turns played.
const BREADTHS: [Breadth; DEEPEST + 1] = [
    Breadth::best(4, 3),
    Breadth::best(48, 7),
    Breadth::best(192, 16),
    Breadth::best(192, 16),
];

struct Writer<'a> {
    engine: &'a Engine,
    shape: Shape,
    approach: Approach,
    /// Up to this many turns, every position is entered, whatever was guessed.
    any_guess: usize,
    /// Up to this many, those that the book's own guesses lead to.
    own_guess: usize,
    plans: HashMap<Query, Plan>,
    on_entry: &'a dyn Fn(),
}

impl Engine {
    /// The text of a preset's book. Calls `on_entry` as each entry is worked out.
    pub(crate) fn write_book(&self, preset: Preset, on_entry: &dyn Fn()) -> String {
        let (any_guess, own_guess, limits): (_, _, &[u8]) = match preset {
            Preset::BullsAndCows => (2, 2, &[5, 7]),
            Preset::SuperMastermind => (0, 2, &[]),
            _ => (1, 1, &[4, 5, 6]),
        };
        let (shape, approach, plans) =
            (preset.rules().shape(), Approach::default(), HashMap::new());
        let mut writer = Writer {
            engine: self,
            shape,
            approach,
            any_guess,
            own_guess,
            plans,
            on_entry,
        };
        writer.enter(&[], None);
        writer.any_guess = 0;
        for &limit in limits {
            writer.enter(&[], Some(limit));
        }
        writer.approach.candidates_only = true;
        writer.own_guess = 1;
        writer.enter(&[], None);

        let mut plans: Vec<_> = writer.plans.iter().collect();
        plans.sort_by_key(|(query, _)| {
            (
                query.candidates_only,
                !query.left,
                query.turns.len(),
                &query.turns,
            )
        });
        let lines = plans
            .into_iter()
            .map(|(query, &plan)| entry::write(query, plan) + "\n");
        lines.fold(entry::HEADER.into(), |text, line| text + &line)
    }

    /// Searches for one entry afresh.
    pub(super) fn derive(&self, query: &Query) -> Plan {
        let _busy = self.crew.work();
        let effort = Effort::Fixed(BREADTHS[query.turns.len()]);
        let plan = self.optimal(
            &self.situation(query),
            query.left,
            None,
            effort,
            &Deadline::default(),
        );
        plan.expect("a search with no deadline finishes")
    }

    fn situation(&self, query: &Query) -> Situation {
        let candidates = self.replay(query.shape, &query.turns);
        Situation::of(query, &candidates).expect("the presets are small enough to list")
    }
}

impl Writer<'_> {
    /// Enters a position and those that follow from it.
    fn enter(&mut self, turns: &[Turn], left: Option<u8>) {
        let size = self.engine.replay(self.shape, turns).count();
        let question = Question::new(self.shape, turns, size, left, self.approach);
        let query = &question.query;
        if question
            .look_up(|query| self.plans.get(query).copied())
            .is_some()
            && left.is_none()
        {
            return;
        }
        let free = self
            .plans
            .get(&Query {
                left: UNLIMITED,
                ..query.clone()
            })
            .copied();
        let plan = free
            .filter(|plan| plan.finishes_within(query.left))
            .unwrap_or_else(|| {
                let plan = self.engine.derive(query);
                self.plans.insert(query.clone(), plan);
                (self.on_entry)();
                plan
            });

        let situation = self.engine.situation(query);
        let guesses: Vec<Code> = if turns.len() < self.any_guess {
            let is_first = |&guess: &Code| {
                situation
                    .symmetry
                    .is_first(situation.symmetry.twins(!0), guess)
            };
            self.shape.guesses().iter().filter(is_first).collect()
        } else {
            Vec::from_iter((turns.len() < self.own_guess).then_some(plan.guess))
        };
        for guess in guesses {
            for (score, part) in situation.after(guess) {
                if (SMALLEST..situation.codes.len()).contains(&part.codes.len()) {
                    let turns = [&query.turns[..], &[Turn { guess, score }]].concat();
                    self.enter(&turns, left.map(|left| left - 1));
                }
            }
        }
    }
}
