//! Assertions, and the small tools that every topic uses.

use std::path::{Path, PathBuf};
use std::sync::Barrier;
use std::time::{Duration, Instant};
use std::{fs, thread};

use jiff::Timestamp;
use serde_json::Value;

use crate::server::{PATIENCE, Reply};

/// Asserts that a value has these fields, at any depth. It may have others.
macro_rules! has {
    ($value:expr, $($fields:tt)+) => {
        match (&$value, serde_json::json!($($fields)+)) {
            (value, fields) => assert!(
                crate::check::includes(value, &fields),
                "expected {fields}\n      in {value}"
            ),
        }
    };
}

pub(crate) fn includes(value: &Value, part: &Value) -> bool {
    match (value, part) {
        (Value::Object(value), Value::Object(part)) => part
            .iter()
            .all(|(key, part)| value.get(key).is_some_and(|value| includes(value, part))),
        (Value::Array(values), Value::Array(parts)) => {
            values.len() == parts.len() && values.iter().zip(parts).all(|(v, p)| includes(v, p))
        }
        _ => value == part,
    }
}

impl Reply {
    /// Asserts that this is a whole problem with this code and that code's status, and gives it.
    #[track_caller]
    pub(crate) fn refused(self, code: &str) -> Value {
        let status = match code {
            "malformed_json" => 400,
            "invalid_token" | "invalid_api_key" => 401,
            "help_disabled" => 403,
            "not_found" => 404,
            "method_not_allowed" => 405,
            "request_timeout" => 408,
            "game_over" | "game_in_progress" | "wrong_guesser" | "undo_unavailable"
            | "not_your_turn" | "duel_full" | "room_full" | "game_in_room" => 409,
            "version_mismatch" => 412,
            "body_too_large" => 413,
            "rate_limited" => 429,
            "internal" => 500,
            "busy" | "store_unavailable" => 503,
            _ => 422,
        };
        has!(self.json, {"code": code, "status": status});
        assert_eq!(self.status, status);
        assert_eq!(self.header("content-type"), "application/problem+json");
        assert!(!text(&self.json["title"]).is_empty() && !text(&self.json["detail"]).is_empty());
        assert!(!text(&self.json["reason"]).is_empty() && self.json["params"].is_object());
        let says_when = self.header("retry-after").parse::<u32>().is_ok();
        assert_eq!(says_when, matches!(status, 429 | 503), "{self:?}");
        self.json
    }
}

#[track_caller]
pub(crate) fn text(value: &Value) -> &str {
    value.as_str().expect("a string")
}

#[track_caller]
pub(crate) fn list(value: &Value) -> &[Value] {
    value.as_array().expect("an array")
}

#[track_caller]
pub(crate) fn number(value: &Value) -> f64 {
    value.as_f64().expect("a number")
}

#[track_caller]
pub(crate) fn time(value: &Value) -> Timestamp {
    text(value).parse().expect("a time")
}

#[track_caller]
pub(crate) fn mentions(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in: {text}");
}

pub(crate) fn repo_path(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub(crate) fn repo_text(path: &str) -> String {
    fs::read_to_string(repo_path(path)).expect(path)
}

pub(crate) fn fixture(name: &str) -> Value {
    serde_json::from_str(&repo_text(&format!("tests/fixtures/{name}"))).expect(name)
}

#[track_caller]
pub(crate) fn eventually(mut holds: impl FnMut() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < PATIENCE, "it never happened");
        thread::sleep(Duration::from_millis(10));
    }
}

/// Runs `count` calls on threads that start together.
pub(crate) fn at_once<T: Send>(count: usize, call: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let start = Barrier::new(count);
    let run = |index| {
        start.wait();
        call(index)
    };
    thread::scope(|scope| {
        let threads: Vec<_> = (0..count).map(|i| scope.spawn(move || run(i))).collect();
        threads.into_iter().map(|t| t.join().unwrap()).collect()
    })
}

/// The bodies of the successes. Every other reply must be the problem `code`.
pub(crate) fn successes(replies: Vec<Reply>, code: &str) -> Vec<Value> {
    let (accepted, refused): (Vec<_>, _) = replies.into_iter().partition(|r| r.status < 300);
    for reply in refused {
        reply.refused(code);
    }
    accepted.into_iter().map(Reply::ok).collect()
}
