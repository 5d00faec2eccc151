//! Every error, as an RFC 9457 problem.

use std::fmt::Display;

use axum::{
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use oxherd_engine::{
    hat::HatError,
    rules::{RulesError, ScoreError},
};
use serde::Serialize;
use utoipa::ToSchema;

use super::SuspectView;
use crate::{
    game::{Contradiction, PlayError},
    store::StoreError,
};

pub(in crate::http) const PROBLEM_JSON: &str = "application/problem+json";

/// What went wrong, for a program to act on. Later releases may add codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(in crate::http) enum ProblemCode {
    MalformedJson,
    InvalidToken,
    NotFound,
    MethodNotAllowed,
    RequestTimeout,
    GameOver,
    GameInProgress,
    WrongGuesser,
    UndoUnavailable,
    NotYourTurn,
    DuelFull,
    VersionMismatch,
    BodyTooLarge,
    RateLimited,
    InvalidRequest,
    InvalidRules,
    InvalidCode,
    InvalidScore,
    AmbiguousScore,
    InconsistentScores,
    TooMuchWork,
    IdempotencyKeyReused,
    Internal,
    Busy,
    StoreUnavailable,
}

impl ProblemCode {
    fn status(self) -> StatusCode {
        use ProblemCode::*;
        match self {
            MalformedJson => StatusCode::BAD_REQUEST,
            InvalidToken => StatusCode::UNAUTHORIZED,
            NotFound => StatusCode::NOT_FOUND,
            MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
            RequestTimeout => StatusCode::REQUEST_TIMEOUT,
            GameOver | GameInProgress | WrongGuesser | UndoUnavailable | NotYourTurn | DuelFull => {
                StatusCode::CONFLICT
            }
            VersionMismatch => StatusCode::PRECONDITION_FAILED,
            BodyTooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            RateLimited => StatusCode::TOO_MANY_REQUESTS,
            InvalidRequest | InvalidRules | InvalidCode | InvalidScore | AmbiguousScore
            | InconsistentScores | TooMuchWork | IdempotencyKeyReused => {
                StatusCode::UNPROCESSABLE_ENTITY
            }
            Internal => StatusCode::INTERNAL_SERVER_ERROR,
            Busy | StoreUnavailable => StatusCode::SERVICE_UNAVAILABLE,
        }
    }

    pub(in crate::http) fn because(self, detail: impl Display) -> Problem {
        let status = self.status();
        let body = ProblemBody {
            status: status.as_u16(),
            title: status.canonical_reason().unwrap_or_default(),
            detail: detail.to_string(),
            code: self,
            field: None,
            guess: None,
            suspects: None,
        };
        let retry_after = matches!(status.as_u16(), 429 | 503).then_some(1);
        Problem {
            body: Box::new(body),
            retry_after,
        }
    }
}

/// An error. A 4xx changes nothing and costs no turn. After a 5xx the change may have happened:
/// send the request again with the same `Idempotency-Key`.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = Problem)]
pub(in crate::http) struct ProblemBody {
    status: u16,
    title: &'static str,
    /// What is wrong and what would be right, in English.
    detail: String,
    code: ProblemCode,
    /// The field, parameter or header at fault, if one is.
    #[schema(required)]
    field: Option<String>,
    /// With `inconsistent_scores`: the guess of the refused turn.
    #[schema(required)]
    guess: Option<String>,
    /// With `inconsistent_scores`: each turn whose score alone could be the slip.
    #[schema(required)]
    suspects: Option<Vec<SuspectView>>,
}

#[derive(Debug)]
pub(in crate::http) struct Problem {
    body: Box<ProblemBody>,
    retry_after: Option<u64>,
}

impl Problem {
    /// `invalid_request`, with the field at fault.
    pub(in crate::http) fn invalid(field: &str, detail: impl Display) -> Self {
        ProblemCode::InvalidRequest.because(detail).at(field)
    }

    /// `internal`. The cause goes to the log, not to the caller.
    pub(in crate::http) fn internal(cause: impl Display) -> Self {
        tracing::error!(%cause, "request failed");
        ProblemCode::Internal.because("the server failed; its log has the cause")
    }

    pub(in crate::http) fn no_such_route() -> Self {
        ProblemCode::NotFound.because("there is no such route; /docs lists them")
    }

    pub(in crate::http) fn at(mut self, field: impl Into<String>) -> Self {
        self.body.field = Some(field.into());
        self
    }

    pub(in crate::http) fn retry_after(self, seconds: u64) -> Self {
        Self {
            retry_after: Some(seconds),
            ..self
        }
    }

    /// The whole response, for a connection that has no request to answer.
    pub(in crate::http) fn to_http(&self) -> String {
        let (ProblemBody { status, title, .. }, body) = (&*self.body, self.json());
        let retry = self
            .retry_after
            .map(|seconds| format!("retry-after: {seconds}\r\n"));
        format!(
            "HTTP/1.1 {status} {title}\r\ncontent-type: {PROBLEM_JSON}\r\ncontent-length: {}\r\n{}connection: close\r\n\r\n{body}",
            body.len(),
            retry.unwrap_or_default(),
        )
    }

    fn json(&self) -> String {
        serde_json::to_string(&self.body).expect("a problem is plain data")
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let content_type = [(header::CONTENT_TYPE, HeaderValue::from_static(PROBLEM_JSON))];
        let mut response = (self.body.code.status(), content_type, self.json()).into_response();
        let headers = response.headers_mut();
        if let Some(seconds) = self.retry_after {
            headers.insert(header::RETRY_AFTER, seconds.into());
        }
        if self.body.code == ProblemCode::InvalidToken {
            headers.insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}

impl From<PlayError> for Problem {
    fn from(error: PlayError) -> Self {
        let code = match &error {
            PlayError::GameOver => ProblemCode::GameOver,
            PlayError::InProgress => ProblemCode::GameInProgress,
            PlayError::ServerGuesses | PlayError::PlayerGuesses => ProblemCode::WrongGuesser,
            PlayError::NothingToUndo | PlayError::UndoWouldCheat => ProblemCode::UndoUnavailable,
            PlayError::NoSuchTurn { .. } => ProblemCode::NotFound,
            PlayError::WrongToken | PlayError::WrongInvite => ProblemCode::InvalidToken,
            PlayError::DuelFull => ProblemCode::DuelFull,
            PlayError::NotStarted | PlayError::NotYourTurn => ProblemCode::NotYourTurn,
            PlayError::OutOfTime => ProblemCode::TooMuchWork,
            PlayError::Inconsistent(contradiction) => return contradiction.as_ref().into(),
            PlayError::NoRoom => ProblemCode::Busy,
            PlayError::Damaged => return Self::internal(error),
        };
        code.because(error)
    }
}

impl From<&Contradiction> for Problem {
    fn from(
        Contradiction {
            rules,
            guess,
            suspects,
        }: &Contradiction,
    ) -> Self {
        let turns: Vec<String> = suspects
            .iter()
            .map(|suspect| suspect.turn.to_string())
            .collect();
        let advice = match &turns[..] {
            [] => "no single slip explains it, so check each score again".into(),
            [turn] => {
                format!("check the score of turn {turn}; `suspects` has the scores that would fit")
            }
            [turns @ .., last] => format!(
                "check the score of turn {} or {last}; `suspects` has the scores that would fit",
                turns.join(", ")
            ),
        };
        let mut problem = ProblemCode::InconsistentScores
            .because(format_args!("no secret fits all of these scores: {advice}"));
        problem.body.guess = Some(rules.show(*guess).to_string());
        problem.body.suspects = Some(
            suspects
                .iter()
                .map(|suspect| SuspectView::new(rules, suspect))
                .collect(),
        );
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
        code.because(&error).at(error
            .field()
            .map_or("rules".into(), |field| format!("rules.{field}")))
    }
}

impl From<ScoreError> for Problem {
    fn from(error: ScoreError) -> Self {
        let code = if error.is_ambiguous() {
            ProblemCode::AmbiguousScore
        } else {
            ProblemCode::InvalidScore
        };
        code.because(error)
    }
}

impl From<HatError> for Problem {
    fn from(error: HatError) -> Self {
        let code = if error.is_too_much_work() {
            ProblemCode::TooMuchWork
        } else {
            ProblemCode::InvalidRequest
        };
        let mut problem = code.because(error);
        problem.body.field = error.field().map(str::to_owned);
        problem
    }
}

impl From<StoreError> for Problem {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Conflict => {
                ProblemCode::Busy.because("other changes to this game keep coming first; try again")
            }
            StoreError::Full => ProblemCode::Busy
                .because("the server holds as many games as it may; try again later")
                .retry_after(60),
            StoreError::Unavailable(cause) => {
                tracing::warn!(%cause, "the store is unavailable");
                ProblemCode::StoreUnavailable.because("the store is unavailable; send the request again with the same Idempotency-Key")
            }
            StoreError::Damaged => Self::internal(error),
        }
    }
}
