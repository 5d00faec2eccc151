//! The play page: the files of `web/`. A release build embeds them, and a debug build reads them
//! from disk, so that an edit shows on the next reload.

use std::borrow::Cow;
use std::future::ready;

use axum::Router;
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, ETAG, REFERRER_POLICY, VARY,
    X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use rust_embed::Embed;
use sha2::{Digest, Sha256};
use tower_http::compression::CompressionLayer;

use super::{extract::IfNoneMatch, wire::Problem};
use crate::hex::Hex;

/// The page may load its own files and call its own server, and nothing else. Trusted Types make
/// the browser refuse to parse any string as HTML, so a label or a symbol can only ever be text.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'";

#[derive(Embed)]
#[folder = "web"]
struct Web;

/// One file of the page.
#[derive(Clone)]
struct Asset {
    /// Its path within `web/`.
    name: String,
    content_type: &'static str,
    /// Whether a browser can show it as a page, which is all that a policy applies to.
    is_document: bool,
}

/// Serves the page at `/` and its files under `/assets/`.
pub(super) fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    let router = assets().fold(Router::new(), |router, asset| {
        let path = asset.path();
        let serve = move |cached: IfNoneMatch| ready(asset.respond(&cached));
        router.route(&path, get(serve))
    });
    router.route_layer(CompressionLayer::new())
}

/// The files that are for browsers. The others are for tools.
fn assets() -> impl Iterator<Item = Asset> {
    Web::iter().filter_map(|name| {
        let (content_type, is_document) = match name.rsplit_once('.')?.1 {
            "html" => ("text/html; charset=utf-8", true),
            "svg" => ("image/svg+xml", true),
            "css" => ("text/css; charset=utf-8", false),
            "js" => ("text/javascript; charset=utf-8", false),
            _ => return None,
        };
        Some(Asset {
            name: name.into_owned(),
            content_type,
            is_document,
        })
    })
}

/// A file as it is sent. Doc comments are a fifth of the scripts, and each request has its cost.
fn packed(name: &str) -> Option<String> {
    let file = Web::get(name)?;
    let text = String::from_utf8_lossy(&file.data);
    match name.rsplit_once('.')?.1 {
        "js" => Some(without_doc_comments(&text)),
        "css" => with_imports(name, &text),
        _ => Some(text.into_owned()),
    }
}

/// Drops each `/** … */` that starts a line. Its lines stay, so that the code keeps its line numbers.
fn without_doc_comments(script: &str) -> String {
    let mut is_open = false;
    let lines = script.lines().map(|line| {
        if !is_open && !line.trim_start().starts_with("/**") {
            return line;
        }
        let code_after = line.split_once("*/").map(|(_, code)| code);
        is_open = code_after.is_none();
        code_after.unwrap_or_default()
    });
    lines.flat_map(|line| [line, "\n"]).collect()
}

/// Replaces each `@import "file";` with that file, from the style sheet's own folder.
fn with_imports(name: &str, styles: &str) -> Option<String> {
    let folder = name.trim_end_matches(|letter| letter != '/');
    let lines = styles.split_inclusive('\n').map(|line| {
        let import = line.strip_prefix("@import \"");
        match import.and_then(|rest| rest.split_once('"')) {
            Some((file, _)) => packed(&format!("{folder}{file}")).map(Cow::Owned),
            None => Some(Cow::Borrowed(line)),
        }
    });
    lines.collect()
}

impl Asset {
    fn path(&self) -> String {
        match self.name.as_str() {
            "index.html" => "/".to_owned(),
            name => format!("/assets/{name}"),
        }
    }

    /// File names carry no hash, so browsers must revalidate, and an upgrade shows on the next load.
    fn respond(&self, cached: &IfNoneMatch) -> Result<Response, Problem> {
        let body = packed(&self.name).ok_or_else(Problem::no_such_route)?;
        let hash = Sha256::digest(&body);
        let tag = format!("\"{}\"", Hex::<8>(std::array::from_fn(|byte| hash[byte])));
        // The tag is weak, because it stands for the file both with and without compression.
        let headers = [
            (ETAG, &*format!("W/{tag}")),
            (VARY, "accept-encoding"),
            (CACHE_CONTROL, "no-cache"),
            (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        ];
        let mut response = if cached.has(&tag) {
            (StatusCode::NOT_MODIFIED, headers).into_response()
        } else {
            (headers, [(CONTENT_TYPE, self.content_type)], body).into_response()
        };
        if self.is_document {
            response.headers_mut().extend([
                (CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY)),
                (REFERRER_POLICY, HeaderValue::from_static("no-referrer")),
            ]);
        }
        Ok(response)
    }
}

#[cfg(test)]
mod tests {
    use axum::body::Body;
    use axum::http::header::{ACCEPT_ENCODING, CONTENT_ENCODING, IF_NONE_MATCH};
    use axum::http::{HeaderName, Request};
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
        for (accepted, is_compressed) in [("br, gzip", true), ("gzip;q=0", false), ("", false)] {
            let response = fetch("/assets/main.js", &[(ACCEPT_ENCODING, accepted)]).await;
            let headers = response.headers();
            assert_eq!(headers.contains_key(CONTENT_ENCODING), is_compressed);
            assert_eq!(Vec::from_iter(headers.get_all(VARY)), ["accept-encoding"]);
        }
    }

    #[test]
    fn a_script_loses_its_doc_comments_and_nothing_else() {
        let script = "/**\n * A */\nlet a = \"/**\";\n  /** @type {B} */ (b)\n * 2;\n/** C */\n";
        let expected = "\n\nlet a = \"/**\";\n (b)\n * 2;\n\n";
        assert_eq!(without_doc_comments(script), expected);
    }

    #[test]
    fn one_style_sheet_holds_all_the_others() {
        let all = packed("styles/all.css").unwrap();
        assert!(!all.contains("@import"));
        for name in Web::iter().filter(|name| name.starts_with("styles/")) {
            assert!(all.contains(&packed(&name).unwrap()), "{name}");
        }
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
