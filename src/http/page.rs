//! The play page: the files of `web/`, embedded in the binary.

use axum::Router;
use axum::http::StatusCode;
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, ETAG, REFERRER_POLICY,
    X_CONTENT_TYPE_OPTIONS,
};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use sha2::{Digest, Sha256};

use super::etag::IfNoneMatch;
use crate::hex::Hex;

/// The page may load its own files and call its own server, and nothing else. Trusted Types make
/// the browser refuse to parse any string as HTML, so a label or a symbol can only ever be text.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'";

/// One file of the page, named by its path within `web/`.
struct Asset {
    name: &'static str,
    body: &'static str,
}

macro_rules! embed {
    ($($name:literal,)*) => {
        &[$(Asset { name: $name, body: include_str!(concat!("../../web/", $name)) },)*]
    };
}

const ASSETS: &[Asset] = embed![
    "api/duels.js",
    "api/games.js",
    "api/hats.js",
    "api/http.js",
    "icon.svg",
    "index.html",
    "lib/codes.js",
    "lib/dom.js",
    "lib/random.js",
    "lib/route.js",
    "lib/storage.js",
    "main.js",
    "styles/base.css",
    "styles/board.css",
    "styles/controls.css",
    "styles/herd.css",
    "styles/keys.css",
    "styles/overlays.css",
    "styles/pieces.css",
    "styles/views.css",
    "text/en.js",
    "text/index.js",
    "text/numbers.js",
    "text/zh.js",
    "ui/board.js",
    "ui/candidates.js",
    "ui/chart.js",
    "ui/clock.js",
    "ui/commitment.js",
    "ui/composer.js",
    "ui/controls.js",
    "ui/dialog.js",
    "ui/herd.js",
    "ui/icons.js",
    "ui/keypad.js",
    "ui/layout.js",
    "ui/masthead.js",
    "ui/notices.js",
    "ui/pieces.js",
    "ui/rules-fields.js",
    "ui/score-pad.js",
    "ui/share.js",
    "views/contradiction.js",
    "views/duel-arena.js",
    "views/duel-lobby.js",
    "views/duel.js",
    "views/hat-reasoning.js",
    "views/hats.js",
    "views/lock.js",
    "views/play-setup.js",
    "views/play.js",
    "views/review.js",
    "views/solo.js",
    "views/solve.js",
];

/// Serves the page at `/` and its files under `/assets/`.
pub(super) fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    ASSETS.iter().fold(Router::new(), |router, asset| {
        let etag = format!("\"{}\"", Hex::<32>(Sha256::digest(asset.body).into()));
        let serve = move |cached: IfNoneMatch| std::future::ready(asset.respond(&etag, &cached));
        router.route(&asset.path(), get(serve))
    })
}

impl Asset {
    fn path(&self) -> String {
        match self.name {
            "index.html" => "/".to_owned(),
            name => format!("/assets/{name}"),
        }
    }

    fn content_type(&self) -> &'static str {
        match self.name.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("js") => "text/javascript; charset=utf-8",
            Some("svg") => "image/svg+xml",
            _ => "text/plain; charset=utf-8",
        }
    }

    /// File names carry no hash, so browsers must revalidate: an upgrade then shows at once, and
    /// never as a mix of old and new modules.
    fn respond(&self, etag: &str, cached: &IfNoneMatch) -> Response {
        let headers = [
            (ETAG, etag),
            (CACHE_CONTROL, "no-cache"),
            (CONTENT_SECURITY_POLICY, POLICY),
            (X_CONTENT_TYPE_OPTIONS, "nosniff"),
            (REFERRER_POLICY, "no-referrer"),
        ];
        if cached.has_tag(etag) {
            (StatusCode::NOT_MODIFIED, headers).into_response()
        } else {
            (headers, [(CONTENT_TYPE, self.content_type())], self.body).into_response()
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::path::{Path, PathBuf};

    use axum::body::Body;
    use axum::http::Request;
    use axum::http::header::IF_NONE_MATCH;
    use tower::ServiceExt;

    use super::*;

    fn files_under(path: PathBuf) -> Vec<PathBuf> {
        if path.is_file() {
            return vec![path];
        }
        path.read_dir()
            .unwrap()
            .flat_map(|entry| files_under(entry.unwrap().path()))
            .collect()
    }

    async fn fetch(path: &str, cached: &str) -> Response {
        let request = Request::get(path)
            .header(IF_NONE_MATCH, cached)
            .body(Body::empty())
            .unwrap();
        routes::<()>().oneshot(request).await.unwrap()
    }

    #[test]
    fn every_file_but_those_for_tools_is_embedded() {
        let web = Path::new(env!("CARGO_MANIFEST_DIR")).join("web");
        let embedded: BTreeSet<_> = ASSETS.iter().map(|asset| web.join(asset.name)).collect();
        let is_for_tools =
            |file: &PathBuf| file.ends_with("package.json") || file.ends_with("types.d.ts");
        let on_disk = files_under(web)
            .into_iter()
            .filter(|file| !is_for_tools(file));
        assert_eq!(embedded, on_disk.collect());
    }

    #[tokio::test]
    async fn every_file_is_served_with_its_type_and_the_policy() {
        for asset in ASSETS {
            let response = fetch(&asset.path(), "\"stale\"").await;
            let headers = response.headers();
            assert_eq!(response.status(), StatusCode::OK, "{}", asset.name);
            assert_ne!(
                headers[CONTENT_TYPE], "text/plain; charset=utf-8",
                "{}",
                asset.name
            );
            assert_eq!(headers[CONTENT_SECURITY_POLICY], POLICY);
            assert_eq!(headers[X_CONTENT_TYPE_OPTIONS], "nosniff");
        }
    }

    #[tokio::test]
    async fn an_unchanged_file_is_not_sent_again() {
        let first = fetch("/", "\"stale\"").await;
        let etag = first.headers()[ETAG].to_str().unwrap();
        for cached in [etag, &format!("\"stale\", W/{etag}"), "*"] {
            assert_eq!(fetch("/", cached).await.status(), StatusCode::NOT_MODIFIED);
        }
        assert_eq!(
            fetch("/assets/icon.svg", etag).await.status(),
            StatusCode::OK
        );
    }
}
