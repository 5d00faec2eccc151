//! What hard mode demands of the next guess.

use crate::rules::{Code, HardMode, Hint, Shape, Turn};

/// The demands of some turns, in a form that is quick to test on many guesses.
#[derive(Clone, Default)]
pub(crate) struct Demands {
    hints: Vec<Hint>,
    turns: Vec<Turn>,
}

impl Demands {
    /// Outside hard mode there are none.
    pub(crate) fn of(shape: &Shape, turns: &[Turn]) -> Self {
        let and = |demands: Self, &turn| demands.and(shape, turn);
        turns.iter().fold(Self::default(), and)
    }

    /// These, and those of one more turn.
    pub(crate) fn and(mut self, shape: &Shape, turn: Turn) -> Self {
        match shape.hard_mode {
            Some(HardMode::Hints) => Hint::all_of(turn).for_each(|it| add(&mut self.hints, it)),
            Some(HardMode::Strict) => add(&mut self.turns, turn),
            None => {}
        }
        self
    }

    pub(crate) fn any(&self) -> bool {
        !self.hints.is_empty() || !self.turns.is_empty()
    }

    #[inline]
    pub(crate) fn allow(&self, guess: Code) -> bool {
        self.hints.iter().all(|hint| hint.is_used_by(guess))
            && self.turns.iter().all(|turn| turn.fits(guess))
    }
}

fn add<T: PartialEq>(demands: &mut Vec<T>, demand: T) {
    if !demands.contains(&demand) {
        demands.push(demand);
    }
}
