//! The service's flags.

use std::{net::IpAddr, num::NonZero, thread};

use axum::http::HeaderValue;
use clap::value_parser;
use ipnet::IpNet;

/// Each field is a flag, and its comment is the flag's help.
#[derive(Clone, clap::Args)]
pub(crate) struct Settings {
    /// Origins that browsers may call from, separated by commas, or `*` for any
    #[arg(long, env = "OXHERD_CORS_ORIGINS", value_name = "ORIGINS", value_delimiter = ',', default_value = "*", value_parser = origin)]
    pub(super) cors_origins: Vec<HeaderValue>,

    /// The key that daily secrets derive from [default: made on first use and kept in the store]
    #[arg(long, env = "OXHERD_DAILY_KEY", value_name = "KEY", hide_env_values = true, value_parser = key)]
    pub(super) daily_key: Option<String>,

    /// How long a game lives after its last change
    #[arg(long, env = "OXHERD_GAME_TTL", value_name = "SECONDS", default_value_t = 604_800, value_parser = value_parser!(u32).range(1..))]
    pub(super) game_ttl: u32,

    /// Requests a second for each client; 0 turns off every per-client limit
    #[arg(long, env = "OXHERD_RATE_LIMIT", value_name = "COUNT", default_value_t = 1000, help_heading = LIMITS)]
    pub(super) rate_limit: u32,

    /// Milliseconds of solver time a second for each client; a minute's worth can be spent at once
    #[arg(long, env = "OXHERD_SOLVER_LIMIT", value_name = "MS", default_value_t = 1000, value_parser = value_parser!(u32).range(1..), help_heading = LIMITS)]
    pub(super) solver_limit: u32,

    /// Open connections for each client that is not a trusted proxy
    #[arg(long, env = "OXHERD_CLIENT_CONNECTIONS", value_name = "COUNT", default_value_t = 4096, value_parser = value_parser!(u32).range(1..), help_heading = LIMITS)]
    pub(super) client_connections: u32,

    /// Addresses or networks, separated by commas, whose X-Forwarded-For is believed
    #[arg(long, env = "OXHERD_TRUSTED_PROXIES", value_name = "NETWORKS", value_delimiter = ',', value_parser = network, help_heading = LIMITS)]
    pub(super) trusted_proxies: Vec<IpNet>,

    /// Open connections in all
    #[arg(long, env = "OXHERD_MAX_CONNECTIONS", value_name = "COUNT", default_value_t = 16_384, value_parser = value_parser!(u32).range(1..=1 << 24), help_heading = LIMITS)]
    pub(crate) max_connections: u32,

    /// Open event streams in all
    #[arg(long, env = "OXHERD_MAX_STREAMS", value_name = "COUNT", default_value_t = 8192, value_parser = value_parser!(u32).range(1..=1 << 24), help_heading = LIMITS)]
    pub(super) max_streams: u32,

    /// Solver jobs at once [default: four for each core, as far as --memory allows]
    #[arg(long, env = "OXHERD_SOLVER_JOBS", value_name = "COUNT", value_parser = value_parser!(u16).range(1..=4096), help_heading = LIMITS)]
    solver_jobs: Option<u16>,

    /// The largest request body
    #[arg(long, env = "OXHERD_MAX_BODY", value_name = "BYTES", default_value_t = 262_144, help_heading = LIMITS)]
    pub(super) max_body: usize,

    /// Memory for large answers that their callers have yet to read
    #[arg(long, env = "OXHERD_ANSWER_MEMORY", value_name = "MB", default_value_t = 64, value_parser = value_parser!(u16).range(1..), help_heading = LIMITS)]
    pub(crate) answer_memory: u16,

    /// How long a connection stays open between requests
    #[arg(long, env = "OXHERD_KEEP_ALIVE_TIMEOUT", value_name = "SECONDS", default_value_t = 75, value_parser = value_parser!(u32).range(1..), help_heading = LIMITS)]
    pub(super) keep_alive_timeout: u32,

    /// Time to send a request's headers
    #[arg(long, env = "OXHERD_HEADER_TIMEOUT", value_name = "SECONDS", default_value_t = 20, value_parser = value_parser!(u32).range(1..), help_heading = LIMITS)]
    pub(super) header_timeout: u32,

    /// Time to send a request's body
    #[arg(long, env = "OXHERD_BODY_TIMEOUT", value_name = "SECONDS", default_value_t = 10, value_parser = value_parser!(u32).range(1..), help_heading = LIMITS)]
    pub(super) body_timeout: u32,

    /// Time to go on serving after SIGTERM, with /readyz failing, so that a load balancer can move on
    #[arg(long, env = "OXHERD_SHUTDOWN_DELAY", value_name = "SECONDS", default_value_t = 2, help_heading = LIMITS)]
    pub(super) shutdown_delay: u32,

    /// Time for requests in progress to finish after that
    #[arg(long, env = "OXHERD_DRAIN_TIMEOUT", value_name = "SECONDS", default_value_t = 15, help_heading = LIMITS)]
    pub(super) drain_timeout: u32,
}

const LIMITS: &str = "Limits";

impl Settings {
    pub(super) fn allows_any_origin(&self) -> bool {
        self.cors_origins.iter().any(|origin| origin == "*")
    }

    /// More jobs than cores, so that a quick one need not wait for a long one to end. But each has
    /// lists and an answer of its own, for which the solver's memory must have room.
    pub(crate) fn solver_jobs(&self, solver_mb: usize) -> usize {
        const MB_FOR_EACH: usize = 32;
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let usual = (4 * cores).min(solver_mb / MB_FOR_EACH).max(2);
        self.solver_jobs.map_or(usual, usize::from)
    }
}

/// An origin as browsers send it: in lower case, with no path and no default port.
fn origin(text: &str) -> Result<HeaderValue, &'static str> {
    let text = text.trim().trim_end_matches('/').to_lowercase();
    let default_port = match text.split_once("://") {
        Some(("http", _)) => ":80",
        Some(("https", _)) => ":443",
        _ => "",
    };
    let text = text.strip_suffix(default_port).unwrap_or(&text);
    let is_origin = text
        .split_once("://")
        .is_some_and(|(_, host)| !host.contains(['/', '*']));
    let value = HeaderValue::from_str(text)
        .ok()
        .filter(|_| is_origin || text == "*");
    value.ok_or("expected `*`, or an origin such as https://example.com")
}

fn key(text: &str) -> Result<String, &'static str> {
    let key = (!text.trim().is_empty()).then(|| text.into());
    key.ok_or("it is empty; make a key with `openssl rand -hex 24`")
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    let network = text
        .parse()
        .or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
    network.map_err(|_| "expected an address, or a network such as 10.0.0.0/8")
}
