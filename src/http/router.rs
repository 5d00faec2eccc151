//! All that is served: the API, its docs and the play page, behind CORS and the gate.

use std::{sync::Arc, time::Duration};

use axum::{
    Router,
    http::{Method, header},
    middleware::from_fn_with_state,
    response::Response,
};
use oxherd_engine::rules::clip;
use tower::{Layer, util::MapResponse};
use tower_http::cors::{AllowHeaders, AllowOrigin, Cors, CorsLayer};

use super::{
    App, Settings,
    middleware::{REQUEST_ID, gate},
    routes,
    site::{docs, page},
    wire::Problem,
};

/// CORS goes around the router. Within it, its settings would be copied for every request.
pub(super) type Routes = MapResponse<Cors<Router>, fn(Response) -> Response>;

pub(super) fn router(app: &Arc<App>) -> Routes {
    let wrong_method = async |method: Method| Problem::wrong_method(&clip(method.as_str(), 16));
    let router = Router::from(routes::api())
        .merge(docs::routes())
        .merge(page::routes())
        .method_not_allowed_fallback(wrong_method)
        .fallback(async || Problem::no_such_route())
        .layer(from_fn_with_state(app.clone(), gate))
        .with_state(app.clone());
    MapResponse::new(cors(&app.settings).layer(router), without_cors_for_the_page)
}

/// No other origin needs the page's files, and these headers would be 5 kB of a first visit.
fn without_cors_for_the_page(mut response: Response) -> Response {
    if response.extensions().get::<page::PageFile>().is_some() {
        let headers = response.headers_mut();
        headers.remove(header::ACCESS_CONTROL_ALLOW_ORIGIN);
        headers.remove(header::ACCESS_CONTROL_EXPOSE_HEADERS);
    }
    response
}

fn cors(settings: &Settings) -> CorsLayer {
    let (origins, vary) = if settings.allows_any_origin() {
        (AllowOrigin::any(), vec![])
    } else {
        let listed = AllowOrigin::list(settings.cors_origins.clone());
        (listed, vec![header::ORIGIN])
    };
    CorsLayer::new()
        .allow_origin(origins)
        // Only a preflight depends on other headers, and HTTP caches keep none (RFC 9110, 9.3.7).
        .vary(vary)
        .allow_methods([Method::GET, Method::POST, Method::PUT, Method::DELETE])
        // A wildcard would not cover `Authorization`.
        .allow_headers(AllowHeaders::mirror_request())
        .expose_headers([
            header::ETAG,
            header::LOCATION,
            header::RETRY_AFTER,
            REQUEST_ID,
        ])
        .max_age(Duration::from_hours(2))
}
