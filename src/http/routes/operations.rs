//! Probes and metrics.

use std::sync::{Arc, atomic::Ordering::Relaxed};

use axum::{
    extract::State,
    http::header,
    response::{IntoResponse, Response},
};
use serde::Serialize;
use utoipa::ToSchema;

use crate::http::{
    App,
    extract::Host,
    response::{Json, NO_STORE},
    wire::Problem,
};

#[derive(Serialize, ToSchema)]
pub(super) struct Health {
    /// Always `ok`.
    status: &'static str,
}

/// Metrics in the text format that Prometheus reads.
pub(super) struct OpenMetrics(String);

impl IntoResponse for OpenMetrics {
    fn into_response(self) -> Response {
        let content_type = "application/openmetrics-text; version=1.0.0; charset=utf-8";
        (
            [(header::CONTENT_TYPE, content_type)],
            [(header::CACHE_CONTROL, NO_STORE)],
            self.0,
        )
            .into_response()
    }
}

/// Check that the process is up
#[utoipa::path(get, path = "/livez", operation_id = "checkLive", tag = "operations",
    responses((status = 200, body = Health, description = "It is")),
)]
pub(super) async fn live() -> Json<Health> {
    Json::new(&Health { status: "ok" })
}

/// Check that games can be stored
#[utoipa::path(get, path = "/readyz", operation_id = "checkReady", tag = "operations",
    responses(
        (status = 200, body = Health, description = "They can"),
        (status = 503, description = "`store_unavailable`, or `busy` once the server has been told to stop"),
    ),
)]
pub(super) async fn ready(State(app): State<Arc<App>>) -> Result<Json<Health>, Problem> {
    if app.leaving.load(Relaxed) {
        return Err(Problem::shutting_down());
    }
    let unavailable = |_| Problem::store_not_ready();
    app.service.store.check().await.map_err(unavailable)?;
    Ok(live().await)
}

/// Read the metrics
#[utoipa::path(get, path = "/metrics", operation_id = "getMetrics", tag = "operations",
    security((), ("apiKey" = []), ("bearerKey" = [])),
    responses((status = 200, body = String, content_type = "application/openmetrics-text", description = "Metrics for Prometheus")),
)]
pub(super) async fn metrics(_: Host, State(app): State<Arc<App>>) -> Result<OpenMetrics, Problem> {
    let connections = app.settings.max_connections as usize - app.connections.available_permits();
    let streams = app.settings.max_streams as usize - app.streams.available_permits();
    let text = app.metrics.render(&[
        (
            "live_games",
            "Games, duels and rooms in memory",
            app.service.store.live(),
        ),
        ("connections", "Open connections", connections),
        ("event_streams", "Open event streams", streams),
        (
            "solver_jobs",
            "Jobs running on the solver's pool",
            app.service.solver.running_jobs(),
        ),
    ]);
    text.map(OpenMetrics).map_err(Problem::internal)
}
