//! What Prometheus is told.

use std::{
    fmt,
    hash::{Hash, Hasher},
    time::Duration,
};

use axum::{extract::MatchedPath, http::Method};
use prometheus_client::{
    encoding::{EncodeLabelSet, EncodeLabelValue, LabelValueEncoder, text::encode},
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
    pub(super) route: Route,
    pub(super) status: u16,
}

/// A route's pattern, such as `/games/{id}`.
#[derive(Clone, Debug)]
pub(super) struct Route(Option<MatchedPath>);

impl Labels {
    pub(super) fn new(method: &Method, route: Option<&MatchedPath>) -> Self {
        let known = ["GET", "POST", "PUT", "DELETE", "HEAD"]
            .into_iter()
            .find(|&name| method == name);
        Self {
            method: known.unwrap_or("other"),
            route: Route(route.cloned()),
            status: 0,
        }
    }
}

impl Route {
    pub(super) fn as_str(&self) -> &str {
        self.0.as_ref().map_or("other", MatchedPath::as_str)
    }
}

impl PartialEq for Route {
    fn eq(&self, other: &Self) -> bool {
        self.as_str() == other.as_str()
    }
}

impl Eq for Route {}

impl Hash for Route {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.as_str().hash(state);
    }
}

impl EncodeLabelValue for Route {
    fn encode(&self, encoder: &mut LabelValueEncoder) -> fmt::Result {
        self.as_str().encode(encoder)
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
