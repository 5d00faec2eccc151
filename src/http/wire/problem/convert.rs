//! The errors of the engine, the game and the store, as problems.

use oxherd_engine::{
    Refusal,
    hat::HatError,
    rules::{CodeError, RulesError, ScoreError},
};

use super::{Problem, ProblemCode, SuspectView};
use crate::{
    game::{Contradiction, PlayError},
    store::StoreError,
};

impl Problem {
    fn of_refusal(code: ProblemCode, refusal: Refusal) -> Self {
        let Refusal {
            reason,
            params,
            english,
            chinese,
            ..
        } = refusal;
        Self::new(code, reason, params, english, chinese)
    }
}

impl From<PlayError> for Problem {
    fn from(error: PlayError) -> Self {
        match error {
            PlayError::GameOver => Self::game_over(),
            PlayError::TimedOut => Self::timed_out(),
            PlayError::InProgress => Self::game_in_progress(),
            PlayError::ServerGuesses => Self::server_guesses(),
            PlayError::PlayerGuesses => Self::player_guesses(),
            PlayError::NothingToUndo => Self::nothing_to_undo(),
            PlayError::UndoWouldCheat => Self::undo_would_cheat(),
            PlayError::HelpDisabled => Self::help_disabled(),
            PlayError::UndoAfterEnd => Self::result_is_final(),
            PlayError::NoSuchTurn { played } => Self::no_such_turn(played),
            PlayError::Inconsistent(contradiction) => contradiction.as_ref().into(),
            PlayError::WrongToken => Self::wrong_token(),
            PlayError::WrongInvite => Self::wrong_invite(),
            PlayError::DuelFull => Self::duel_full(),
            PlayError::NotStarted => Self::duel_not_started(),
            PlayError::NotYourTurn => Self::other_sides_turn(),
            PlayError::DuelInProgress => Self::duel_in_progress(),
            PlayError::DuelStarted => Self::duel_started(),
            PlayError::NoOpponent => Self::no_opponent(),
            PlayError::AlreadyInRematch => Self::already_in_rematch(),
            PlayError::OutOfTime => Self::out_of_time(),
            PlayError::NoRoom => Self::solver_memory_full(),
            PlayError::Damaged => Self::internal("no secret fits the stored turns"),
        }
    }
}

impl From<&Contradiction> for Problem {
    fn from(contradiction: &Contradiction) -> Self {
        let Contradiction {
            rules,
            guess,
            suspects,
        } = contradiction;
        let turns = Vec::from_iter(suspects.iter().map(|suspect| suspect.turn));
        let mut problem = match turns[..] {
            [] => Self::several_wrong_scores(),
            _ => Self::one_wrong_score(&turns),
        };
        let suspects = suspects
            .iter()
            .map(|suspect| SuspectView::new(rules, suspect));
        problem.0.guess = Some(rules.show(*guess).to_string());
        problem.0.suspects = Some(suspects.collect());
        problem
    }
}

impl From<RulesError> for Problem {
    fn from(error: RulesError) -> Self {
        let code = if error.is_malformed() {
            ProblemCode::InvalidRequest
        } else {
            ProblemCode::InvalidRules
        };
        let field = error
            .field()
            .map_or("rules".into(), |field| format!("rules.{field}"));
        Self::of_refusal(code, error.refusal()).at(field)
    }
}

impl From<CodeError> for Problem {
    fn from(error: CodeError) -> Self {
        Self::of_refusal(ProblemCode::InvalidCode, error.refusal())
    }
}

impl From<ScoreError> for Problem {
    fn from(error: ScoreError) -> Self {
        let code = if error.is_ambiguous() {
            ProblemCode::AmbiguousScore
        } else {
            ProblemCode::InvalidScore
        };
        Self::of_refusal(code, error.refusal())
    }
}

impl From<HatError> for Problem {
    fn from(error: HatError) -> Self {
        let code = if error.is_too_much_work() {
            ProblemCode::TooMuchWork
        } else {
            ProblemCode::InvalidRequest
        };
        let mut problem = Self::of_refusal(code, error.refusal());
        problem.0.field = error.field().map(str::to_owned);
        problem
    }
}

impl From<StoreError> for Problem {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Conflict => Self::changes_conflict(),
            StoreError::Full => Self::store_full().retry_after(60),
            StoreError::Unavailable(_) => Self::store_unavailable(),
            StoreError::Damaged => Self::internal(error),
        }
    }
}
