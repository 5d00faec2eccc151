//! The path under which a proxy serves this server.

use axum::http::{HeaderMap, HeaderName, HeaderValue, header};

const FORWARDED_PREFIX: HeaderName = HeaderName::from_static("x-forwarded-prefix");

/// A request's `X-Forwarded-Prefix`. It is believed whoever sends it, as it changes only the answer
/// to that request, and can name no other host.
pub(super) struct Prefix(HeaderValue);

impl Prefix {
    pub(super) fn of(request: &HeaderMap) -> Option<Self> {
        request.get(FORWARDED_PREFIX).cloned().map(Self)
    }

    /// Puts the prefix before a `Location` that starts at the root.
    pub(super) fn apply(&self, response: &mut HeaderMap) {
        let location = response.get(header::LOCATION);
        if let Some(location) = location.and_then(|location| self.before(location.to_str().ok()?)) {
            response.insert(header::LOCATION, location);
        }
    }

    fn before(&self, path: &str) -> Option<HeaderValue> {
        let prefix = self.0.to_str().ok()?.trim_matches('/');
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"/-._~%".contains(&byte);
        let applies = path.starts_with('/') && !prefix.is_empty() && prefix.bytes().all(is_plain);
        applies.then(|| format!("/{prefix}{path}").try_into().ok())?
    }
}
