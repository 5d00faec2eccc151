//! Text and JSON that a caller attaches, and that the server only keeps.

use oxherd_engine::rules::whole_number;
use serde_json::{Value, value::RawValue};

use crate::http::wire::{Problem, Strings, check_length};

const MAX_SEED: usize = 256;
const MAX_PLAYER: usize = 64;
const MAX_NAME: usize = 256;
const MAX_METADATA_BYTES: usize = 1024;

pub(crate) fn read_seed(value: &Value) -> Result<Option<String>, Problem> {
    read_text("seed", value, MAX_SEED)
}

pub(crate) fn read_player(value: &Value) -> Result<Option<String>, Problem> {
    read_text("player", value, MAX_PLAYER)
}

pub(crate) fn check_name(name: Option<&str>) -> Result<(), Problem> {
    if name == Some("") {
        return Err(Problem::text_empty("name"));
    }
    check_length("name", name, MAX_NAME)
}

/// The object as it came, with its order and its numbers, but for the spacing.
pub(crate) fn read_metadata(raw: &RawValue) -> Result<Box<RawValue>, Problem> {
    let json = without_spacing(raw.get());
    if !json.starts_with('{') {
        return Err(Problem::wrong_type("metadata", &["object"]));
    } else if json.len() > MAX_METADATA_BYTES {
        return Err(Problem::json_too_large("metadata", MAX_METADATA_BYTES));
    }
    // Raw JSON may hold what clients cannot read back, such as half of a surrogate pair.
    serde_json::from_str::<Value>(&json)
        .and_then(|_| RawValue::from_string(json))
        .map_err(|error| Problem::invalid_value("metadata", &error.to_string()))
}

/// A string, or an integer as its decimal digits.
fn read_text(field: &str, value: &Value, most: usize) -> Result<Option<String>, Problem> {
    let text = match value {
        Value::Null => return Ok(None),
        Value::String(text) => Some(text.clone()),
        _ => value
            .as_i64()
            .map(i128::from)
            .or_else(|| whole_number(value))
            .map(|number| number.to_string()),
    };
    let text = text.ok_or_else(|| Problem::wrong_type(field, &["string", "integer"]))?;
    check_length(field, Some(&text), most)?;
    Ok(Some(text))
}

/// A line break would split an event of a stream, and indentation should not count as size.
fn without_spacing(json: &str) -> String {
    let mut strings = Strings::default();
    let matters = |&c: &char| strings.include(c) || !c.is_ascii_whitespace();
    json.chars().filter(matters).collect()
}
