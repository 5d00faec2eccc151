//! The spec, and Swagger UI to read it with.

use std::sync::{Arc, LazyLock};

use axum::{
    Router,
    http::header::CONTENT_TYPE,
    response::{Html, IntoResponse, Redirect, Response},
    routing::get,
};
use utoipa::openapi::OpenApi;
use utoipa_swagger_ui::Config;

use crate::http::{App, extract::FileName, response::Json, routes, spec, wire::Problem};

fn openapi() -> &'static OpenApi {
    static SPEC: LazyLock<OpenApi> = LazyLock::new(|| spec::complete(routes::api().into_openapi()));
    &SPEC
}

pub(crate) fn openapi_yaml() -> String {
    openapi().to_yaml().expect("the spec is plain data")
}

pub(crate) fn routes() -> Router<Arc<App>> {
    static YAML: LazyLock<String> = LazyLock::new(openapi_yaml);
    Router::new()
        .route(
            "/openapi.yaml",
            get(async || ([(CONTENT_TYPE, "application/yaml")], YAML.as_str())),
        )
        .route("/openapi.json", get(async || Json::new(openapi())))
        // Relative addresses keep working behind a proxy that adds a prefix.
        .route("/docs", get(async || Redirect::to("docs/")))
        .route("/docs/", get(Html(include_str!("docs.html"))))
        .route("/docs/{file}", get(viewer))
}

async fn viewer(FileName(name): FileName) -> Result<Response, Problem> {
    // With a validator, the page would send the spec's address to a third party.
    let config = Config::from("../openapi.json")
        .validator_url("none")
        .use_base_layout();
    // A debug build reads these files from disk.
    let is_plain = name
        .chars()
        .all(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '.'));
    let file = is_plain.then(|| utoipa_swagger_ui::serve(&name, Arc::new(config)));
    let file = file
        .transpose()
        .map_err(Problem::internal)?
        .flatten()
        .ok_or_else(Problem::no_such_route)?;
    Ok(([(CONTENT_TYPE, file.content_type)], file.bytes).into_response())
}
