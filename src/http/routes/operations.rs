//! Probes and metrics.

use std::sync::Arc;

use axum::{extract::State, http::header, response::IntoResponse};
use serde::Serialize;
use utoipa::ToSchema;

use super::Answer;
use crate::http::{
    App,
    wire::{Problem, ProblemCode, json},
};

#[derive(Serialize, ToSchema)]
struct Health {
    /// Always `ok`.
    status: &'static str,
}

/// Check that the process is up
#[utoipa::path(get, path = "/livez", operation_id = "checkLive", responses((status = 200, body = Health, description = "It is")))]
pub(super) async fn live() -> Answer {
    Ok(json(&Health { status: "ok" }))
}

/// Check that games can be stored
#[utoipa::path(get, path = "/readyz", operation_id = "checkReady", responses(
    (status = 200, body = Health, description = "They can"),
    (status = 503, description = "`store_unavailable`, or `busy` while the server drains"),
))]
pub(super) async fn ready(State(app): State<Arc<App>>) -> Answer {
    if app.stopping.is_cancelled() {
        return Err(ProblemCode::Busy.because("the server is shutting down"));
    }
    let unavailable = |error| {
        tracing::warn!(%error, "not ready");
        ProblemCode::StoreUnavailable.because("the store cannot take writes; the log has the cause")
    };
    app.store.check().await.map_err(unavailable)?;
    live().await
}

/// Read the metrics
#[utoipa::path(get, path = "/metrics", operation_id = "getMetrics", responses(
    (status = 200, body = String, content_type = "application/openmetrics-text", description = "Metrics for Prometheus"),
))]
pub(super) async fn metrics(State(app): State<Arc<App>>) -> Answer {
    let connections = app.settings.max_connections as usize - app.connections.available_permits();
    let streams = app.settings.max_streams as usize - app.streams.available_permits();
    let text = app.metrics.render(&[
        ("live_games", "Games and duels in memory", app.store.live()),
        ("connections", "Open connections", connections),
        ("event_streams", "Open event streams", streams),
        (
            "solver_jobs",
            "Jobs running on the solver's pool",
            app.pool.running(),
        ),
    ]);
    let content_type = [(
        header::CONTENT_TYPE,
        "application/openmetrics-text; version=1.0.0; charset=utf-8",
    )];
    Ok((content_type, text.map_err(Problem::internal)?).into_response())
}
