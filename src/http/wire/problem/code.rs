//! The kinds of problem, and the status and title of each.

use axum::http::StatusCode;
use serde::Serialize;
use utoipa::ToSchema;

use super::Language;

/// What went wrong, for a program to act on. Later releases may add codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ProblemCode {
    MalformedJson,
    InvalidToken,
    InvalidApiKey,
    HelpDisabled,
    NotFound,
    MethodNotAllowed,
    RequestTimeout,
    GameOver,
    GameInProgress,
    WrongGuesser,
    UndoUnavailable,
    NotYourTurn,
    DuelFull,
    RoomFull,
    GameInRoom,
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
    pub(super) fn status(self) -> StatusCode {
        use ProblemCode::*;
        match self {
            MalformedJson => StatusCode::BAD_REQUEST,
            InvalidToken | InvalidApiKey => StatusCode::UNAUTHORIZED,
            HelpDisabled => StatusCode::FORBIDDEN,
            NotFound => StatusCode::NOT_FOUND,
            MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
            RequestTimeout => StatusCode::REQUEST_TIMEOUT,
            GameOver | GameInProgress | WrongGuesser | UndoUnavailable | NotYourTurn | DuelFull
            | RoomFull | GameInRoom => StatusCode::CONFLICT,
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

    /// The phrase for its status, which RFC 9457 asks for in a problem that has no `type`.
    pub(super) fn title(self, language: Language) -> &'static str {
        let status = self.status();
        match (language, status.as_u16()) {
            (Language::English, _) => status.canonical_reason().unwrap_or_default(),
            (Language::Chinese, 401) => "身份验证失败",
            (Language::Chinese, 403) => "不允许此操作",
            (Language::Chinese, 404) => "未找到",
            (Language::Chinese, 405) => "不支持此方法",
            (Language::Chinese, 408) => "请求超时",
            (Language::Chinese, 409) => "与当前状态冲突",
            (Language::Chinese, 412) => "前提条件不满足",
            (Language::Chinese, 413) => "内容过大",
            (Language::Chinese, 422) => "无法处理的内容",
            (Language::Chinese, 429) => "请求过多",
            (Language::Chinese, 503) => "服务暂不可用",
            (Language::Chinese, ..500) => "请求有误",
            (Language::Chinese, 500..) => "服务器内部错误",
        }
    }
}
