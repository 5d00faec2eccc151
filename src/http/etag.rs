//! Entity tags, and the request headers that name them.
//!
//! A proxy that compresses an answer alters its tag: nginx turns `"7"` into `W/"7"`, and Apache into
//! `"7-gzip"`. A tag here names a state and not its bytes, so both forms count as the tag itself,
//! even in `If-Match`, where RFC 9110 would have no weak tag match.

use std::convert::Infallible;

use axum::{
    extract::FromRequestParts,
    http::{HeaderMap, HeaderName, HeaderValue, header, request::Parts},
};
use utoipa::IntoParams;

/// The `ETag` of one version of a game or a duel.
pub(super) fn of_version(version: u64) -> HeaderValue {
    HeaderValue::try_from(format!("\"{version}\"")).expect("a number is plain text")
}

#[derive(IntoParams)]
#[into_params(names("If-Match"), parameter_in = Header)]
pub(super) struct IfMatch(
    /// Changes nothing unless this is the current `ETag`.
    #[param(value_type = String, required = false)]
    Tags,
);

impl IfMatch {
    pub(super) fn of(headers: &HeaderMap) -> Self {
        Self(Tags::of(headers, header::IF_MATCH))
    }

    /// Whether the header is absent, or names `version`.
    pub(super) fn allows(&self, version: u64) -> bool {
        self.0.is_absent() || self.0.any(|tag| is_version(tag, version))
    }
}

#[derive(IntoParams)]
#[into_params(names("If-None-Match"), parameter_in = Header)]
pub(super) struct IfNoneMatch(
    /// An `ETag` that the caller already has.
    #[param(value_type = String, required = false)]
    Tags,
);

impl IfNoneMatch {
    pub(super) fn of(headers: &HeaderMap) -> Self {
        Self(Tags::of(headers, header::IF_NONE_MATCH))
    }

    pub(super) fn has_tag(&self, etag: &str) -> bool {
        self.0.any(|tag| tag == bare(etag))
    }

    pub(super) fn has_version(&self, version: u64) -> bool {
        self.0.any(|tag| is_version(tag, version))
    }
}

impl<S: Sync> FromRequestParts<S> for IfNoneMatch {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        Ok(Self::of(&parts.headers))
    }
}

/// The lines of one header, each a list of tags with commas between.
struct Tags(Vec<HeaderValue>);

impl Tags {
    fn of(headers: &HeaderMap, name: HeaderName) -> Self {
        Self(headers.get_all(name).into_iter().cloned().collect())
    }

    fn is_absent(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether some tag is the current one, or is `*`, which stands for any.
    fn any(&self, is_current: impl Fn(&str) -> bool) -> bool {
        let lines = self.0.iter().filter_map(|line| line.to_str().ok());
        let mut tags = lines.flat_map(|line| line.split(',')).map(str::trim);
        tags.any(|tag| tag == "*" || is_current(bare(tag)))
    }
}

/// A tag without what a proxy added, and without its quotes, which a view's `version` lacks too.
fn bare(tag: &str) -> &str {
    const CODINGS: [&str; 5] = ["gzip", "br", "zstd", "deflate", "df"];
    let tag = tag.trim_start_matches("W/").trim_matches('"');
    match tag.rsplit_once(['-', ';']) {
        Some((tag, coding)) if CODINGS.contains(&coding) => tag.trim_end_matches('-'),
        _ => tag,
    }
}

fn is_version(tag: &str, version: u64) -> bool {
    tag.parse() == Ok(version)
}
