//! Every error, as an RFC 9457 problem.
//!
//! To add one, write its entry in [`reasons`], which makes a constructor such as
//! [`Problem::missing_field`] and lists it in the spec. The errors of other modules become problems
//! in [`convert`]. A problem holds its message in every language, so whoever makes one need not know
//! the caller's: the gate picks that, through [`write_problem`].

mod catalogue;
mod code;
mod convert;
mod language;
mod reasons;

use std::{fmt::Display, sync::Arc};

use axum::{
    http::{HeaderValue, header},
    response::{IntoResponse, Response},
};
use oxherd_engine::json::SuspectView;
use serde::Serialize;
use serde_json::{Map, Value};
use utoipa::ToSchema;

pub(crate) use self::language::AcceptLanguage;
use self::{code::ProblemCode, language::Language};

pub(crate) const PROBLEM_JSON: &str = "application/problem+json";

/// Boxed, so that it does not enlarge the `Result` of every request that succeeds.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", .0.english)]
pub(crate) struct Problem(Box<Facts>);

#[derive(Clone, Debug)]
struct Facts {
    code: ProblemCode,
    reason: &'static str,
    params: Map<String, Value>,
    english: String,
    chinese: String,
    field: Option<String>,
    guess: Option<String>,
    suspects: Option<Vec<SuspectView>>,
    retry_after: Option<u64>,
}

/// An error. A 4xx changes nothing and costs no turn. After a 5xx the change may have happened:
/// send the request again with the same `Idempotency-Key`.
#[derive(Serialize, ToSchema)]
#[schema(as = Problem)]
pub(crate) struct ProblemBody<'a> {
    status: u16,
    /// The phrase for the status, in the language of `detail`.
    title: &'static str,
    /// What is wrong and what would be right. It is in Simplified Chinese where `Accept-Language`
    /// prefers `zh`, and otherwise in English. Its wording may change.
    detail: &'a str,
    #[schema(schema_with = catalogue::reason_schema)]
    reason: &'static str,
    /// The values that `detail` mentions, by the names listed under `reason`. The caller's own text
    /// is clipped.
    #[schema(value_type = HashMap<String, Value>)]
    params: &'a Map<String, Value>,
    code: ProblemCode,
    /// The field, parameter or header at fault, if one is.
    #[schema(required)]
    field: Option<&'a str>,
    /// With `inconsistent_scores`: the guess of the refused turn.
    #[schema(required)]
    guess: Option<&'a str>,
    /// With `inconsistent_scores`: each turn whose score alone could be the slip.
    #[schema(required)]
    suspects: Option<&'a [SuspectView]>,
}

impl Problem {
    /// A param called `field` is also taken as the field at fault.
    fn new(
        code: ProblemCode,
        reason: &'static str,
        params: Map<String, Value>,
        english: String,
        chinese: String,
    ) -> Self {
        let field = params.get("field").and_then(Value::as_str);
        Self(Box::new(Facts {
            field: field.map(str::to_owned),
            retry_after: matches!(code.status().as_u16(), 429 | 503).then_some(1),
            guess: None,
            suspects: None,
            code,
            reason,
            params,
            english,
            chinese,
        }))
    }

    /// A fault of the server's. The cause goes to the log, not to the caller.
    pub(crate) fn internal(cause: impl Display) -> Self {
        tracing::error!(%cause, "request failed");
        Self::server_failed()
    }

    /// Names the field, parameter or header at fault.
    pub(crate) fn at(mut self, field: impl Into<String>) -> Self {
        self.0.field = Some(field.into());
        self
    }

    pub(crate) fn retry_after(mut self, seconds: u64) -> Self {
        self.0.retry_after = Some(seconds);
        self
    }

    /// The whole response, for a connection that has no request to answer, and so no language.
    /// Each line of the further `headers` ends in CRLF.
    pub(crate) fn to_http(&self, headers: &str) -> String {
        let (status, body) = (self.0.code.status(), self.json(Language::English));
        let retry = self.0.retry_after;
        let retry = retry.map(|seconds| format!("retry-after: {seconds}\r\n"));
        format!(
            "HTTP/1.1 {status}\r\ncontent-type: {PROBLEM_JSON}\r\ncontent-language: en\r\ncontent-length: {}\r\n{}{headers}connection: close\r\n\r\n{body}",
            body.len(),
            retry.unwrap_or_default(),
        )
    }

    fn json(&self, language: Language) -> String {
        let facts = &self.0;
        let body = ProblemBody {
            status: facts.code.status().as_u16(),
            title: facts.code.title(language),
            detail: match language {
                Language::English => &facts.english,
                Language::Chinese => &facts.chinese,
            },
            reason: facts.reason,
            params: &facts.params,
            code: facts.code,
            field: facts.field.as_deref(),
            guess: facts.guess.as_deref(),
            suspects: facts.suspects.as_deref(),
        };
        serde_json::to_string(&body).expect("a problem is plain data")
    }
}

impl IntoResponse for Problem {
    /// All but the body, which is left to [`write_problem`].
    fn into_response(self) -> Response {
        let headers = [
            (header::CONTENT_TYPE, PROBLEM_JSON),
            (header::CACHE_CONTROL, "no-store"),
        ];
        let mut response = (self.0.code.status(), headers).into_response();
        let headers = response.headers_mut();
        if let Some(seconds) = self.0.retry_after {
            headers.insert(header::RETRY_AFTER, seconds.into());
        }
        let scheme = match self.0.code {
            ProblemCode::InvalidToken => Some("Bearer"),
            ProblemCode::InvalidApiKey => Some("ApiKey"),
            _ => None,
        };
        if let Some(scheme) = scheme {
            headers.insert(header::WWW_AUTHENTICATE, HeaderValue::from_static(scheme));
        }
        response.extensions_mut().insert(Arc::new(self));
        response
    }
}

/// If the response is a problem, writes its body in the caller's language.
pub(crate) fn write_problem(response: &mut Response, accepted: &AcceptLanguage) {
    let Some(problem) = response.extensions_mut().remove::<Arc<Problem>>() else {
        return;
    };
    let language = accepted.preferred();
    *response.body_mut() = problem.json(language).into();
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_LANGUAGE, language.tag());
    headers.append(header::VARY, header::ACCEPT_LANGUAGE.into());
}
