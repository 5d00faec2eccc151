//! What the targets share.

use oxherd_engine::Refusal;
use serde_json::Value;

/// The bytes as JSON, or else as typed text.
pub fn value(bytes: &[u8]) -> Value {
    let text = String::from_utf8_lossy(bytes);
    serde_json::from_str(&text).unwrap_or_else(|_| text.into())
}

/// However long and odd the input, a message is short and has no control characters.
pub fn check_refusal(refusal: &Refusal) {
    for message in [&refusal.english, &refusal.chinese] {
        let is_plain = message.len() < 2000 && !message.contains(char::is_control);
        assert!(is_plain, "{message:?}");
    }
}
