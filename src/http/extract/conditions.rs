//! `If-Match` and `If-None-Match`.
//!
//! A proxy that compresses an answer alters its tag: nginx turns `"7"` into `W/"7"`, and Apache into
//! `"7-gzip"`. A tag here names a state and not its bytes, so both forms count as the tag itself,
//! even in `If-Match`, where RFC 9110 would have no weak tag match.

use std::convert::Infallible;

use axum::{
    extract::FromRequestParts,
    http::{HeaderMap, HeaderName, header, request::Parts},
};
use utoipa::IntoParams;

use crate::service::Versions;

#[derive(IntoParams)]
#[into_params(names("If-Match"), parameter_in = Header)]
#[allow(dead_code, reason = "it only describes the header")]
pub(crate) struct IfMatch(
    /// Answers 412, and changes nothing, unless this is an `ETag` of the current version.
    #[param(required = false)]
    String,
);

/// For an answer that may be 304.
#[derive(IntoParams)]
#[into_params(names("If-None-Match"), parameter_in = Header)]
pub(crate) struct IfNoneMatch(
    /// An `ETag` that the caller already has.
    #[param(value_type = String, required = false)]
    Vec<String>,
);

impl IfNoneMatch {
    pub(crate) fn has(&self, etag: &str) -> bool {
        self.0.iter().any(|tag| tag == "*" || tag == bare(etag))
    }
}

impl<S: Sync> FromRequestParts<S> for IfNoneMatch {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        let tags = tags(&parts.headers, header::IF_NONE_MATCH);
        Ok(Self(tags.map(str::to_owned).collect()))
    }
}

/// The versions that a header's tags are of, each with its game's id if it names one. `None` if it is absent.
pub(super) fn versions(headers: &HeaderMap, name: HeaderName) -> Option<Versions> {
    headers.get(&name)?;
    let mut versions = Vec::new();
    for tag in tags(headers, name) {
        if tag == "*" {
            return Some(Versions::Any);
        }
        let (version, view) = tag.split_once('/').unwrap_or((tag, ""));
        versions.extend(version.parse().map(|version| (version, view.parse().ok())));
    }
    Some(Versions::Listed(versions))
}

/// Each line of the header is a list of tags with commas between.
fn tags(headers: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let lines = headers.get_all(name).into_iter();
    let lines = lines.filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).map(bare)
}

/// A tag without what a proxy added, and without its quotes, which a view's `version` lacks too.
fn bare(tag: &str) -> &str {
    const CODINGS: [&str; 5] = ["gzip", "br", "zstd", "deflate", "df"];
    let tag = tag.trim().trim_start_matches("W/").trim_matches('"');
    match tag.rsplit_once(['-', ';']) {
        Some((tag, coding)) if CODINGS.contains(&coding) => tag.trim_end_matches('-'),
        _ => tag,
    }
}
