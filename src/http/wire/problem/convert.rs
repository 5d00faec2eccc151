//! The errors of the engine, the game, the store and the service, as problems.

use oxherd_engine::{
    Refusal,
    hat::HatError,
    json::SuspectView,
    rules::{CodeError, RulesError, ScoreError, TurnsError},
};

use super::{Problem, ProblemCode};
use crate::{
    game::{Contradiction, Halt, PlayError, ThinkTime},
    service::ServiceError,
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

impl From<ServiceError> for Problem {
    fn from(error: ServiceError) -> Self {
        use ServiceError::*;
        match error {
            Input(own) => own.downcast().map_or_else(Self::internal, |own| *own),
            Play(error) => error.into(),
            Store(error) => error.into(),
            NoSuchGame => Self::no_such_game(),
            NoSuchDuel => Self::no_such_duel(),
            NoSuchRoom => Self::no_such_room(),
            NoSuchName => Self::no_such_name(),
            NamesNeedKeys => Self::names_need_keys("name"),
            NotTheOwner => Self::not_the_owner().at("X-API-Key"),
            NotTheCreator => Self::not_the_creator().at("X-API-Key"),
            VersionMismatch(version) => Self::version_mismatch(version).at("If-Match"),
            VersionExcluded(version) => Self::version_excluded(version).at("If-None-Match"),
            BadRetryKey { shortest, longest } => {
                Self::bad_idempotency_key(shortest, longest).at("Idempotency-Key")
            }
            RetryKeyReused => Self::idempotency_key_reused().at("Idempotency-Key"),
            TooManyRequests { per_second, wait } => {
                Self::too_many_requests(per_second).retry_after(wait.as_secs() + 1)
            }
            TooMuchSolverTime {
                ms_per_second,
                wait,
            } => Self::too_much_solver_time(ms_per_second).retry_after(wait.as_secs() + 1),
            TooManyConnections(most) => Self::too_many_connections(most),
            SolverFull => Self::solver_full(),
            NeedsMoreTime(think) if think.amount() == ThinkTime::MOST => {
                Self::too_large_to_finish()
            }
            NeedsMoreTime(ThinkTime::Effort(effort)) => {
                Self::needs_more_effort(effort, ThinkTime::MOST)
            }
            NeedsMoreTime(ThinkTime::Millis(ms)) => Self::needs_more_time(ms, ThinkTime::MOST),
            Panicked => Self::internal("a task panicked"),
        }
    }
}

/// A problem that a handler's own code raises within the service comes back out as it went in.
impl From<Problem> for ServiceError {
    fn from(problem: Problem) -> Self {
        Self::Input(Box::new(problem))
    }
}

impl From<Problem> for Halt<ServiceError> {
    fn from(problem: Problem) -> Self {
        Self::Refused(problem.into())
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
            PlayError::BreaksHardMode(breach) => Self::from(*breach).at("guess"),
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
            PlayError::NotTheHost => Self::not_the_host(),
            PlayError::RoomNotStarted => Self::room_not_started(),
            PlayError::RoomStarted => Self::room_started(),
            PlayError::RoomInProgress => Self::room_in_progress(),
            PlayError::RoomFinished => Self::room_finished(),
            PlayError::RoomFull { most } => Self::room_full(most),
            PlayError::RematchExists => Self::rematch_exists(),
            PlayError::InRoom => Self::game_in_room(),
            PlayError::OutOfTime => Self::out_of_time(),
            PlayError::NeedsMemory => Self::effort_needs_memory(),
            PlayError::TooSlow => Self::solver_full(),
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
        let turns = suspects.iter().map(|suspect| suspect.turn);
        let mut problem = Self::from(TurnsError::of_suspects(turns));
        let suspects = suspects
            .iter()
            .map(|suspect| SuspectView::new(rules, suspect));
        problem.0.guess = Some(rules.show(*guess).to_string());
        problem.0.suspects = Some(suspects.collect());
        problem
    }
}

impl From<TurnsError> for Problem {
    fn from(error: TurnsError) -> Self {
        use TurnsError::*;
        let code = match error {
            AfterWin(_) | AlreadySolved => ProblemCode::InvalidRequest,
            ContradictsSecret(..) => ProblemCode::InvalidScore,
            OneWrongScore(_) | SeveralWrongScores => ProblemCode::InconsistentScores,
        };
        let mut problem = Self::of_refusal(code, error.refusal());
        problem.0.field = error.field();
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
            StoreError::Damaged | StoreError::Needs(_) => Self::internal(error),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn more_time_is_advised_only_where_it_can_be_had() {
        let advises = |error: ServiceError| Problem::from(error).to_string().contains("think_ms");
        assert!(advises(ServiceError::NeedsMoreTime(ThinkTime::Millis(
            9_999
        ))));
        assert!(!advises(ServiceError::NeedsMoreTime(ThinkTime::Millis(
            10_000
        ))));
        assert!(!advises(PlayError::OutOfTime.into()));
    }
}
