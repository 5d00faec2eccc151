//! `oxherd` with no command: from flags to a running server.

use std::{
    io::{self, IsTerminal},
    time::Duration,
};

use clap::{ValueEnum, value_parser};
use tracing::level_filters::LevelFilter;

use super::{
    Outcome, flags::EngineFlags, listen::Listen, memory::MemoryLimit, signals, store::RedisFlags,
    words::Words,
};
use crate::{
    http::{self, ApiKeys, Settings},
    store::{Options, Store},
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

    #[command(flatten)]
    redis: RedisFlags,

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

    #[command(flatten)]
    words: Words,

    /// Games in memory. Past this, `memory` refuses new ones and other stores evict idle ones
    #[arg(long, env = "OXHERD_MAX_GAMES", value_name = "COUNT", default_value_t = 1_000_000, value_parser = value_parser!(u32).range(1..))]
    max_games: u32,

    #[command(flatten)]
    memory_limit: MemoryLimit,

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

impl Serve {
    pub(super) fn run(mut self) -> Outcome {
        // Before the runtime's threads take any memory.
        self.memory_limit.choose_page_size();
        let mut runtime = tokio::runtime::Builder::new_multi_thread();
        if let Some(cores) = self.memory_limit.fewer_cores() {
            runtime.worker_threads(cores.get().into());
            self.engine.threads.get_or_insert(cores);
        }
        runtime.enable_all().build()?.block_on(self.serve())
    }

    async fn serve(self) -> Outcome {
        self.start_logging();
        allow_many_files();
        let location = self.redis.locate(&self.store)?;
        let keys = ApiKeys::read(&self.api_keys).map_err(|error| format!("--api-keys: {error}"))?;
        let lists = self.words.read()?;
        let signals = signals::watch()?;
        let listener = self.listen.bind()?;
        let options = Options {
            max_live: self.max_games as usize,
            idle: Duration::from_secs(self.idle_time.into()),
        };
        let store = Store::open(&location, options, lists).await;
        let store = store.map_err(|error| format!("cannot open the store {location}: {error}"))?;

        let url = format!("http://{}", listener.local_addr()?);
        let (solver_mb, games) = (self.engine.memory, self.max_games);
        let (answers_mb, connections) =
            (self.settings.answer_memory, self.settings.max_connections);
        let jobs = self.settings.solver_jobs(solver_mb as usize);
        tracing::info!(solver_mb, jobs, answers_mb, games, connections, "budgets");
        self.memory_limit
            .warn_if_passed(solver_mb, &self.settings, games);
        tracing::info!(%url, store = %location, kernel = %self.engine.kernel(), "listening");
        let served = http::serve(
            listener,
            self.settings,
            keys,
            self.engine.engine(),
            jobs,
            store.clone(),
            signals,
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
