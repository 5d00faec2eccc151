//! What Prometheus is told.

use std::{fmt, time::Duration};

use axum::{extract::MatchedPath, http::Method};
use prometheus_client::{
    encoding::{EncodeLabelSet, text::encode},
    metrics::{family::Family, gauge::ConstGauge, histogram::Histogram},
    registry::{Registry, Unit},
};

const BUCKETS: [f64; 10] = [0.0001, 0.0005, 0.002, 0.01, 0.05, 0.1, 0.3, 1.0, 3.0, 10.0];

pub(crate) struct Metrics {
    requests: Family<Labels, Histogram, fn() -> Histogram>,
}

/// Each label comes from a fixed set, so no caller can make the metrics grow.
#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
pub(super) struct Labels {
    pub(super) method: &'static str,
    /// A route's pattern, such as `/games/{id}`.
    pub(super) route: String,
    pub(super) status: u16,
}

impl Labels {
    pub(super) fn new(method: &Method, route: Option<&MatchedPath>) -> Self {
        let known = ["GET", "POST", "PUT", "DELETE", "HEAD"]
            .into_iter()
            .find(|&name| method == name);
        Self {
            method: known.unwrap_or("other"),
            route: route.map_or("other", MatchedPath::as_str).into(),
            status: 0,
        }
    }
}

impl Metrics {
    pub(crate) fn new() -> Self {
        Self {
            requests: Family::new_with_constructor(|| Histogram::new(BUCKETS)),
        }
    }

    pub(super) fn observe(&self, labels: &Labels, took: Duration) {
        self.requests
            .get_or_create(labels)
            .observe(took.as_secs_f64());
    }

    /// The OpenMetrics text, with `gauges` given as name, help and value.
    pub(crate) fn render(&self, gauges: &[(&str, &str, usize)]) -> Result<String, fmt::Error> {
        let mut registry = Registry::with_prefix("oxherd");
        registry.register_with_unit(
            "request_duration",
            "Time to answer a request",
            Unit::Seconds,
            self.requests.clone(),
        );
        for &(name, help, value) in gauges {
            registry.register(name, help, ConstGauge::new(value as i64));
        }
        let mut text = String::new();
        encode(&mut text, &registry)?;
        Ok(text)
    }
}
