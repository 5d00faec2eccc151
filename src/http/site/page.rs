//! The play page: the files of `web/`, less their JSDoc. A release build embeds them and compresses each
//! once. A debug build reads them from disk, so that an edit shows on the next reload.

use std::io::Read;
use std::sync::{Arc, OnceLock};

use axum::http::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_SECURITY_POLICY, CONTENT_TYPE, ETAG,
    REFERRER_POLICY, VARY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Router, body::Bytes, routing::get};
use flate2::{Compression, read::GzEncoder};
use rust_embed::Embed;

use crate::http::{extract::IfNoneMatch, wire::Problem};

/// The page may load its own files and call its own server, and nothing else. Trusted Types make
/// the browser refuse to parse any string as HTML, so a label or a symbol can only ever be text.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'; require-trusted-types-for 'script'";

#[derive(Embed)]
#[folder = "web"]
struct Web;

/// Marks a response as one of the page's files.
#[derive(Clone)]
pub(crate) struct PageFile;

/// Serves the page at `/` and its files under `/assets/`.
pub(crate) fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    Web::iter().fold(Router::new(), |router, name| {
        let content_type = match name.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("svg") => "image/svg+xml",
            Some("png") => "image/png",
            Some("webmanifest") => "application/manifest+json",
            Some("css") => "text/css; charset=utf-8",
            Some("js") => "text/javascript; charset=utf-8",
            // The other files are for tools.
            _ => return router,
        };
        let path = format!("/assets/{name}").replace("assets/index.html", "");
        let kept = Arc::new(OnceLock::new());
        let serve = async move |cached: IfNoneMatch, request: HeaderMap| {
            let fresh = OnceLock::new();
            let cell = if cfg!(debug_assertions) {
                &fresh
            } else {
                &*kept
            };
            let asset = cell.get_or_init(|| Asset::read(&name)).as_ref();
            let response = asset.map(|asset| asset.respond(content_type, &cached, &request));
            (
                Extension(PageFile),
                response.ok_or_else(Problem::no_such_route),
            )
        };
        router.route(&path, get(serve))
    })
}

/// One file, ready to send.
struct Asset {
    /// Weak, because it stands for the file both with and without compression.
    tag: String,
    plain: Bytes,
    gzipped: Bytes,
}

impl Asset {
    fn read(name: &str) -> Option<Self> {
        let file = Web::get(name)?;
        let hash = u64::from_be_bytes(*file.metadata.sha256_hash().first_chunk()?);
        let plain = match str::from_utf8(&file.data) {
            Ok(text) => without_jsdoc(text).into_bytes(),
            Err(_) => file.data.into_owned(),
        };
        let mut gzipped = Vec::new();
        let mut encoder = GzEncoder::new(plain.as_slice(), Compression::best());
        encoder.read_to_end(&mut gzipped).ok()?;
        Some(Self {
            tag: format!("W/\"{hash:016x}\""),
            plain: plain.into(),
            gzipped: gzipped.into(),
        })
    }

    /// File names carry no hash, so browsers must revalidate, and an upgrade shows on the next load.
    fn respond(&self, content_type: &str, cached: &IfNoneMatch, request: &HeaderMap) -> Response {
        let always = [
            (ETAG, &*self.tag),
            (VARY, "accept-encoding"),
            (CACHE_CONTROL, "no-cache"),
            (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        ];
        // A policy applies only to what a browser can show as a page.
        let policy = (content_type.contains("html") || content_type.contains("svg")).then_some([
            (CONTENT_SECURITY_POLICY, POLICY),
            (REFERRER_POLICY, "no-referrer"),
        ]);
        if cached.has(&self.tag) {
            return (StatusCode::NOT_MODIFIED, always, policy, ()).into_response();
        }
        let coding = accepts_gzip(request).then_some([(CONTENT_ENCODING, "gzip")]);
        let body = coding
            .as_ref()
            .map_or(&self.plain, |_| &self.gzipped)
            .clone();
        (always, policy, coding, [(CONTENT_TYPE, content_type)], body).into_response()
    }
}

/// Empties the lines that hold only JSDoc, which is a fifth of a first visit. Line numbers stay true.
fn without_jsdoc(source: &str) -> String {
    let mut is_open = false;
    let lines = source.split_inclusive('\n').map(|line| {
        let text = line.trim();
        let after_comment = text.split_once("*/").map(|(_, after)| after);
        let is_jsdoc =
            is_open || text.starts_with("/**") && after_comment.is_none_or(str::is_empty);
        is_open = is_jsdoc && after_comment.is_none();
        if is_jsdoc { "\n" } else { line }
    });
    lines.collect()
}

fn accepts_gzip(request: &HeaderMap) -> bool {
    let lines = request
        .get_all(ACCEPT_ENCODING)
        .iter()
        .flat_map(|line| line.to_str());
    lines.flat_map(|line| line.split(',')).any(|item| {
        let item = item.replace(' ', "").to_ascii_lowercase();
        let (coding, weight) = item.split_once(";q=").unwrap_or((&item, "1"));
        coding == "gzip" && weight.parse() != Ok(0.0)
    })
}

#[cfg(test)]
mod tests {
    use std::io;

    use axum::body::{Body, to_bytes};
    use axum::http::{HeaderName, Request, header::IF_NONE_MATCH};
    use flate2::read::GzDecoder;
    use tower::ServiceExt;

    use super::*;

    async fn fetch(path: &str, headers: &[(HeaderName, &str)]) -> Response {
        let request = headers
            .iter()
            .fold(Request::get(path), |request, (name, value)| {
                request.header(name, *value)
            });
        let request = request.body(Body::empty()).unwrap();
        routes::<()>().oneshot(request).await.unwrap()
    }

    #[tokio::test]
    async fn every_file_is_served_but_those_for_tools() {
        for name in Web::iter().filter(|name| name != "index.html") {
            let is_for_tools = name == "package.json" || name.ends_with(".d.ts");
            let response = fetch(&format!("/assets/{name}"), &[]).await;
            assert_eq!(response.status().is_success(), !is_for_tools, "{name}");
        }
    }

    #[tokio::test]
    async fn whatever_can_be_shown_as_a_page_has_the_policy() {
        for path in ["/", "/assets/icon.svg"] {
            let response = fetch(path, &[]).await;
            assert_eq!(response.headers()[CONTENT_SECURITY_POLICY], POLICY);
            assert_eq!(response.headers()[X_CONTENT_TYPE_OPTIONS], "nosniff");
        }
    }

    #[tokio::test]
    async fn a_file_is_compressed_for_those_who_accept_it() {
        let yes = ["br, gzip", "GZIP; q=0.5"].map(|accepted| (accepted, true));
        let no = ["gzip;q=0", "br, gzip; q=0.0", "br", ""].map(|accepted| (accepted, false));
        for (accepted, is_compressed) in yes.into_iter().chain(no) {
            let response = fetch("/assets/main.js", &[(ACCEPT_ENCODING, accepted)]).await;
            let headers = response.headers();
            assert_eq!(headers.contains_key(CONTENT_ENCODING), is_compressed);
            assert_eq!(Vec::from_iter(headers.get_all(VARY)), ["accept-encoding"]);

            let mut body = Vec::from(to_bytes(response.into_body(), usize::MAX).await.unwrap());
            if is_compressed {
                body = io::read_to_string(GzDecoder::new(&*body)).unwrap().into();
            }
            assert_eq!(body, Asset::read("main.js").unwrap().plain, "{accepted}");
        }
    }

    #[test]
    fn jsdoc_is_left_out_unless_code_shares_its_line() {
        let code = "/** @type {T} */ (a).b(/** @type {U} */ c);\n  * 2;\n";
        let source = format!("/** One. */\n  /**\n   * Two.\n   */\n{code}");
        assert_eq!(without_jsdoc(&source), format!("\n\n\n\n{code}"));
    }

    #[tokio::test]
    async fn an_unchanged_file_is_not_sent_again() {
        let first = fetch("/", &[]).await;
        let weak = first.headers()[ETAG].to_str().unwrap();
        let strong = weak.strip_prefix("W/").unwrap();
        for cached in [weak, strong, &format!("\"stale\", {weak}"), "*"] {
            let again = fetch("/", &[(IF_NONE_MATCH, cached), (ACCEPT_ENCODING, "gzip")]).await;
            assert_eq!(again.status(), StatusCode::NOT_MODIFIED);
            assert_eq!(again.headers()[VARY], "accept-encoding");
            assert!(!again.headers().contains_key(CONTENT_ENCODING));
        }
        let other = fetch("/assets/icon.svg", &[(IF_NONE_MATCH, weak)]).await;
        assert_eq!(other.status(), StatusCode::OK);
    }
}
