//! Reading a body, and saying what is wrong with a bad one.

use oxherd_engine::rules::clip;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Problem, ProblemCode};

/// Reads a body as a JSON object, whatever its `Content-Type`. No body at all is `{}`.
pub(in crate::http) fn from_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Problem> {
    let bytes = match bytes
        .strip_prefix("\u{feff}".as_bytes())
        .unwrap_or(bytes)
        .trim_ascii_end()
    {
        bytes if matches!(bytes.trim_ascii_start(), b"" | b"null") => b"{}",
        bytes => bytes,
    };
    // Serde would also fill a struct from an array, by position.
    let is_object = bytes.trim_ascii_start().starts_with(b"{");
    let read = is_object
        .then(|| serde_json::from_slice(bytes).ok())
        .flatten();
    read.ok_or_else(|| diagnose::<T>(bytes))
}

/// Reads a bad body again, slowly, to say where it goes wrong.
fn diagnose<T: DeserializeOwned>(bytes: &[u8]) -> Problem {
    if str::from_utf8(bytes).is_err() || bytes.contains(&0) {
        return ProblemCode::MalformedJson
            .because("the body is not UTF-8 text; send JSON in UTF-8");
    }
    match serde_json::from_slice(bytes) {
        Err(error) => {
            return ProblemCode::MalformedJson
                .because(format_args!("the body is not JSON: {error}"));
        }
        Ok(Value::Object(_)) => {}
        Ok(_) => return ProblemCode::InvalidRequest.because("the body must be a JSON object"),
    }
    let reader = &mut serde_json::Deserializer::from_slice(bytes);
    let Err(error) = serde_path_to_error::deserialize::<_, T>(reader) else {
        return Problem::internal("a body was read on the second try only");
    };
    let message = error.inner().to_string();
    let message = clip(
        message
            .rsplit_once(" at line ")
            .map_or(&message, |(message, _)| message),
        240,
    );
    match clip(&error.path().to_string(), 64).as_str() {
        "." => ProblemCode::InvalidRequest.because(message),
        field => Problem::invalid(field, format_args!("`{field}`: {message}")),
    }
}
