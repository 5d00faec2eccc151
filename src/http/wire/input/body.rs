//! Reading a body, and saying what is wrong with a bad one.

use oxherd_engine::rules::clip;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use serde_path_to_error::{Path, Segment};
use utoipa::{
    PartialSchema,
    openapi::{RefOr, Schema},
};

use crate::http::wire::{Problem, TurnInput};

/// Parsed JSON can take a hundred times the memory of its text, so the text's size bounds too little.
/// These allow 1,000 turns in their longest form, and keep what is parsed to a few megabytes.
const MAX_VALUES: usize = 32_768;
const MAX_CONTAINERS: usize = 4096;

/// `serde_json` builds nothing that is nested deeper.
const MAX_DEPTH: usize = 128;

/// What a request's body can be read as.
pub(crate) trait JsonBody: DeserializeOwned + PartialSchema + 'static {}

impl<T: DeserializeOwned + PartialSchema + 'static> JsonBody for T {}

/// Reads a body as a JSON object, whatever its `Content-Type`. No body at all is `{}`.
pub(crate) fn from_json<T: JsonBody>(bytes: &[u8]) -> Result<T, Problem> {
    let text = str::from_utf8(bytes).map_err(|_| Problem::not_utf8())?;
    let text = match text.trim_start_matches('\u{feff}').trim_ascii_end() {
        text if matches!(text.trim_ascii_start(), "" | "null") => "{}",
        text => text,
    };
    if text.len() > MAX_CONTAINERS && has_too_many_values(text) {
        return Err(Problem::too_many_values(MAX_VALUES, MAX_CONTAINERS));
    }
    // Serde would also fill a struct from an array, by position.
    let is_object = text.trim_ascii_start().starts_with('{');
    let read = is_object.then(|| serde_json::from_str(text).ok());
    read.flatten().ok_or_else(|| diagnose::<T>(text))
}

/// Counts without parsing: a value follows each comma and each opening bracket.
fn has_too_many_values(json: &str) -> bool {
    let (mut commas, mut containers, mut depth) = (0, 0, 0_usize);
    let mut strings = Strings::default();
    for letter in json.chars().filter(|&letter| !strings.include(letter)) {
        match letter {
            ',' => commas += 1,
            '[' | '{' => {
                containers += usize::from(depth < MAX_DEPTH);
                depth += 1;
            }
            ']' | '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    containers > MAX_CONTAINERS || commas + containers > MAX_VALUES
}

/// Follows JSON text, to tell its strings from what is between them.
#[derive(Default)]
pub(crate) struct Strings {
    is_open: bool,
    is_escaped: bool,
}

impl Strings {
    /// Whether the next character opens a string or is inside one.
    pub(crate) fn include(&mut self, next: char) -> bool {
        self.is_open ^= next == '"' && !self.is_escaped;
        self.is_escaped = next == '\\' && !self.is_escaped;
        self.is_open
    }
}

/// Reads a bad body again, slowly, to say where it goes wrong.
fn diagnose<T: JsonBody>(text: &str) -> Problem {
    let cause = |error: &serde_json::Error| {
        let place = format!(" at line {} column {}", error.line(), error.column());
        clip(error.to_string().trim_end_matches(&place), 240)
    };
    match serde_json::from_str(text) {
        Err(error) => return Problem::not_json(&cause(&error), error.line(), error.column()),
        Ok(Value::Object(_)) => {}
        Ok(_) => return Problem::not_an_object(),
    }
    match serde_path_to_error::deserialize::<_, T>(&mut serde_json::Deserializer::from_str(text)) {
        Err(error) => misfit::<T>(error.path(), &cause(error.inner())),
        Ok(_) => Problem::internal("a body was read on the second try only"),
    }
}

/// Why the JSON at `path` does not fit, going by what the spec says of that field.
fn misfit<T: JsonBody>(path: &Path, cause: &str) -> Problem {
    let field = match path.iter().len() {
        0 => "body".into(),
        _ => clip(&path.to_string(), 64),
    };
    // A turn is the only object within a body that serde reads.
    let parent = if path.iter().len() == 1 {
        T::schema()
    } else {
        TurnInput::schema()
    };
    if let (Some(Segment::Map { key }), RefOr::T(Schema::Object(parent))) =
        (path.iter().next_back(), parent)
    {
        let Some(schema) = parent.properties.get(key) else {
            let fields = Vec::from_iter(parent.properties.keys().map(String::as_str));
            return Problem::unknown_field(&field, &fields);
        };
        if let Some(name @ ("boolean" | "string" | "array")) = json!(schema)["type"][0].as_str() {
            return Problem::wrong_type(&field, &[name]);
        }
    }
    Problem::invalid_value(&field, cause)
}
