//! Lock puzzles.

use serde::Serialize;
use utoipa::ToSchema;

use super::{RulesView, ScoreView, Shown};
use crate::{
    Puzzle,
    rules::{Rules, Turn},
};

/// A lock, with its solution.
#[derive(Serialize, ToSchema)]
#[schema(as = Puzzle)]
pub struct PuzzleView<'a> {
    rules: RulesView<'a>,
    /// Exactly one code fits them, none is the solution, and none can be dropped.
    clues: Vec<Clue<'a>>,
    #[schema(value_type = String)]
    solution: Shown<'a>,
}

#[derive(Serialize, ToSchema)]
struct Clue<'a> {
    #[schema(value_type = String)]
    guess: Shown<'a>,
    score: ScoreView,
}

impl<'a> PuzzleView<'a> {
    /// The puzzle, in the symbols of `rules`.
    pub fn new(rules: &'a Rules, puzzle: &Puzzle) -> Self {
        let clue = |turn: &Turn| Clue {
            guess: Shown(rules, turn.guess),
            score: turn.score.into(),
        };
        Self {
            rules: rules.into(),
            clues: puzzle.clues.iter().map(clue).collect(),
            solution: Shown(rules, puzzle.solution),
        }
    }
}
