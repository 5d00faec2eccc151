//! Which positions each book has, and how hard they are searched.

use super::DEEPEST;
use crate::{
    Allowed,
    exact::Breadth::{self, All, Best},
    question::UNLIMITED,
    rules::Preset,
};

/// A position with up to this many candidates is always searched exhaustively. A server may well prove
/// it in its usual time, so an unproven entry would be worse than none.
pub(super) const PROVABLE: u32 = 800;

/// A part of one book: its entries for some `allowed` guesses, with some guesses left at the start.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    /// Up to this many turns, every position is entered, whatever was guessed.
    pub(super) any_guess: usize,
    /// Up to this many, those that the book's own guesses lead to.
    pub(super) own_guess: usize,
    /// By the number of turns played.
    breadths: [Breadth; DEEPEST + 1],
}

impl Plan {
    pub(super) fn of(preset: Preset, allowed: Allowed, left: u8) -> Self {
        let is_limited = left != UNLIMITED;
        let plan = |any_guess, own_guess, breadths| Self {
            any_guess,
            own_guess,
            breadths,
        };
        let is_large = matches!(
            preset,
            Preset::WithRepeats
                | Preset::SuperMastermind
                | Preset::FiveDigits
                | Preset::FourLetters
        );
        match (preset, allowed) {
            (Preset::FiveLetters, _)
                if left < 6 || is_limited && allowed == Allowed::CandidatesOnly =>
            {
                plan(0, 1, [Best(24, 8), All, All])
            }
            (Preset::FiveLetters, _) => plan(0, 1, [All; DEEPEST + 1]),
            // Each entry takes long, so a limit gets only one.
            _ if is_large && is_limited => plan(0, 0, [Best(4, 3); DEEPEST + 1]),
            (Preset::FourLetters, _) => plan(0, 1, [Best(24, 12), All, All]),
            (Preset::SuperMastermind, Allowed::AnyGuess) => {
                plan(0, 2, [Best(4, 3), Best(96, 64), All])
            }
            (Preset::SuperMastermind, Allowed::CandidatesOnly) => {
                plan(0, 2, [Best(4, 8), All, All])
            }
            (Preset::FiveDigits, Allowed::AnyGuess) => {
                plan(0, 2, [Best(1, 3), Best(32, 24), Best(2000, 64)])
            }
            (Preset::FiveDigits, Allowed::CandidatesOnly) => {
                plan(0, 1, [Best(1, 8), Best(64, 64), All])
            }
            (Preset::WithRepeats, Allowed::AnyGuess) => plan(0, 2, [All; DEEPEST + 1]),
            (_, Allowed::CandidatesOnly) => plan(0, 1, [All; DEEPEST + 1]),
            (Preset::BullsAndCows, _) => plan(2, 2, [All; DEEPEST + 1]),
            _ => plan(1, 1, [All; DEEPEST + 1]),
        }
    }

    pub(super) fn breadth(self, turns: usize, candidates: u32) -> Breadth {
        if candidates <= PROVABLE {
            All
        } else {
            self.breadths[turns]
        }
    }

    pub(super) fn exhaustive(self) -> Self {
        Self {
            breadths: [All; DEEPEST + 1],
            ..self
        }
    }
}
