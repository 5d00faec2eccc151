//! `oxherd` with no command: from flags to a running server.

use std::{
    io::{self, IsTerminal},
    net::{Ipv4Addr, SocketAddr, ToSocketAddrs},
    time::Duration,
};

use clap::{ValueEnum, value_parser};
use tokio::net::{TcpListener, TcpSocket};
use tracing::level_filters::LevelFilter;

use super::{EngineFlags, Outcome};
use crate::{
    http::{self, ApiKeys, Settings},
    store::{Location, Options, Store},
};

#[derive(clap::Args)]
pub(super) struct Serve {
    #[command(flatten)]
    listen: Listen,

    /// Where games are kept: a SQLite file, `memory`, or a redis:// or rediss:// URL
    // It is read later, because clap would repeat a mistyped URL, password and all.
    #[arg(
        long,
        env = "OXHERD_STORE",
        default_value = "oxherd.db",
        hide_env_values = true
    )]
    store: String,

    /// Keys for creating, deleting, the solver and /metrics, separated by commas [default: open to all]
    // They too are read later, so that clap repeats none.
    #[arg(
        long,
        env = "OXHERD_API_KEYS",
        value_name = "NAME:KEY",
        value_delimiter = ',',
        hide_env_values = true
    )]
    api_keys: Vec<String>,

    /// Games in memory. Past this, `memory` refuses new ones and other stores evict idle ones
    #[arg(long, env = "OXHERD_MAX_GAMES", value_name = "COUNT", default_value_t = 1_000_000, value_parser = value_parser!(u32).range(1..))]
    max_games: u32,

    /// How long SQLite and Redis keep an unused game in memory
    #[arg(long, env = "OXHERD_IDLE_TIME", value_name = "SECONDS", default_value_t = 600, value_parser = value_parser!(u32).range(1..))]
    idle_time: u32,

    /// off, error, warn, info, or debug for a line per request
    #[arg(
        long,
        env = "OXHERD_LOG_LEVEL",
        value_name = "LEVEL",
        default_value = "info"
    )]
    log_level: LevelFilter,

    /// How log lines are written to standard error
    #[arg(
        long,
        env = "OXHERD_LOG_FORMAT",
        value_name = "FORMAT",
        default_value = "text"
    )]
    log_format: LogFormat,

    #[command(flatten)]
    settings: Settings,

    #[command(flatten)]
    engine: EngineFlags,
}

#[derive(Clone, Copy, ValueEnum)]
enum LogFormat {
    Text,
    Json,
}

#[derive(clap::Args)]
pub(super) struct Listen {
    /// The address to serve on [default: 127.0.0.1:8080, or 0.0.0.0:$PORT if PORT is set]
    #[arg(long, env = "OXHERD_LISTEN", value_name = "HOST:PORT", value_parser = address)]
    listen: Option<SocketAddr>,

    /// How hosting platforms name the port that they send traffic to.
    #[arg(long, env = "PORT", hide = true)]
    port: Option<u16>,
}

impl Listen {
    pub(super) fn address(&self) -> SocketAddr {
        let public = self.port.map(|port| (Ipv4Addr::UNSPECIFIED, port).into());
        self.listen
            .or(public)
            .unwrap_or((Ipv4Addr::LOCALHOST, 8080).into())
    }
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let first = text
        .to_socket_addrs()
        .ok()
        .and_then(|mut addresses| addresses.next());
    first.ok_or("expected a host and a port, such as 127.0.0.1:8080")
}

impl Serve {
    #[tokio::main]
    pub(super) async fn run(self) -> Outcome {
        self.start_logging();
        allow_many_files();
        let location: Location = self
            .store
            .parse()
            .map_err(|error| format!("--store: {error}"))?;
        let keys = ApiKeys::read(&self.api_keys).map_err(|error| format!("--api-keys: {error}"))?;
        let stop = stop_signal()?;
        let address = self.listen.address();
        let listener = listen(address).map_err(|error| match error.kind() {
            io::ErrorKind::AddrInUse => format!("{address} is already in use; stop what listens there, or choose another port with --listen"),
            _ => format!("cannot listen on {address}: {error}"),
        })?;
        let options = Options {
            max_live: self.max_games as usize,
            idle: Duration::from_secs(self.idle_time.into()),
        };
        let store = Store::open(&location, options).await;
        let store = store.map_err(|error| format!("cannot open the store {location}: {error}"))?;

        let url = format!("http://{}", listener.local_addr()?);
        tracing::info!(%url, store = %location, kernel = %self.engine.kernel(), "listening");
        let served = http::serve(
            listener,
            self.settings,
            keys,
            self.engine.engine(),
            store.clone(),
            stop,
        )
        .await;
        store.close().await;
        tracing::info!("stopped");
        Ok(served?)
    }

    fn start_logging(&self) {
        let logs = tracing_subscriber::fmt()
            .with_writer(io::stderr)
            .with_max_level(self.log_level)
            .with_target(false);
        // A log that cannot be written is no reason to stop serving.
        let logs = logs.log_internal_errors(false);
        match self.log_format {
            LogFormat::Text => logs.with_ansi(io::stderr().is_terminal()).init(),
            LogFormat::Json => logs.json().flatten_event(true).init(),
        }
        std::panic::set_hook(Box::new(|panic| tracing::error!(%panic, "panicked")));
    }
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() {
        TcpSocket::new_v4()
    } else {
        TcpSocket::new_v6()
    }?;
    // On Unix this lets a restart bind at once. On Windows it would let two servers share a port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(4096)
}

/// The usual soft limit of 1,024 open files is far below `--max-connections`.
fn allow_many_files() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let maximum = getrlimit(Resource::Nofile).maximum;
        if let Err(error) = setrlimit(
            Resource::Nofile,
            Rlimit {
                current: maximum,
                maximum,
            },
        ) {
            tracing::debug!(%error, "the limit on open files stays as it is");
        }
    }
}

/// Resolves on SIGTERM or Ctrl-C. The handlers are in place from the call on.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (
        signal(SignalKind::terminate())?,
        signal(SignalKind::interrupt())?,
    );
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
