//! All that is served: the API, its docs and the play page, behind CORS and the gate.

use std::{sync::Arc, time::Duration};

use axum::{
    Router,
    http::{HeaderValue, Method, header},
    middleware,
};
use oxherd_engine::rules::clip;
use tower_http::cors::{AllowHeaders, AllowOrigin, CorsLayer};

use super::{
    App, docs,
    guard::{REQUEST_ID, gate},
    page, routes,
    wire::Problem,
};

pub(super) fn router(app: &Arc<App>) -> Router {
    let wrong_method = async |method: Method| Problem::wrong_method(&clip(method.as_str(), 16));
    Router::from(routes::api())
        .merge(docs::routes())
        .merge(page::routes())
        .method_not_allowed_fallback(wrong_method)
        .fallback(async || Problem::no_such_route())
        .layer((
            cors(&app.settings.cors_origins),
            middleware::from_fn_with_state(app.clone(), gate),
        ))
        .with_state(app.clone())
}

fn cors(origins: &[HeaderValue]) -> CorsLayer {
    let any = origins.iter().any(|origin| origin == "*");
    CorsLayer::new()
        .allow_origin(if any {
            AllowOrigin::any()
        } else {
            AllowOrigin::list(origins.to_vec())
        })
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
