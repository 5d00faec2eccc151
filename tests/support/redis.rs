//! A real `redis-server` on a free loopback port, for as long as a test needs it.
//!
//! `REDIS_SERVER` names another program to run, such as `valkey-server`.

#![allow(
    dead_code,
    reason = "the store's tests and the API's use different parts"
)]

use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use redis::{Client, FromRedisValue, cmd};
use tempfile::TempDir;

/// Keeps every acknowledged write through [`kill`](Self::kill). Killed on drop.
pub(crate) struct RedisServer {
    process: Child,
    port: u16,
    dir: TempDir,
    /// Its own arguments, in which `PORT` stands for the port.
    settings: String,
}

impl RedisServer {
    /// Returns once the server is ready. Panics if `redis-server` is not installed.
    pub(crate) fn start() -> Self {
        Self::start_from(None)
    }

    /// Starts with more arguments, separated by spaces. `PORT` in them stands for its port.
    pub(crate) fn start_with(settings: &str) -> Self {
        Self::start_in(TempDir::new().expect("a temporary directory"), settings)
    }

    /// Starts with the data of an RDB snapshot, if one is given.
    pub(crate) fn start_from(dump: Option<&Path>) -> Self {
        let dir = TempDir::new().expect("a temporary directory");
        if let Some(dump) = dump {
            // An append-only file may begin with a snapshot.
            fs::copy(dump, dir.path().join("appendonly.aof")).expect("the dump is there");
        }
        Self::start_in(dir, "")
    }

    fn start_in(dir: TempDir, settings: &str) -> Self {
        // Another test may take the port between our choosing it and Redis binding it.
        for _ in 0..10 {
            let port = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))
                .and_then(|listener| listener.local_addr())
                .expect("a free port")
                .port();
            if let Some(process) = launch(port, dir.path(), settings) {
                let settings = settings.into();
                return Self {
                    process,
                    port,
                    dir,
                    settings,
                };
            }
        }
        panic!("redis-server did not start:\n{}", log(dir.path()));
    }

    pub(crate) fn url(&self) -> String {
        format!("redis://127.0.0.1:{}", self.port)
    }

    pub(crate) fn port(&self) -> u16 {
        self.port
    }

    /// Runs a command from outside, as an operator would.
    #[track_caller]
    pub(crate) fn run<T: FromRedisValue>(&self, command: &str) -> T {
        let mut client = Client::open(self.url()).unwrap();
        let words: Vec<_> = command.split(' ').collect();
        cmd(words[0]).arg(&words[1..]).query(&mut client).unwrap()
    }

    /// Stops the server as a crash would.
    pub(crate) fn kill(&mut self) {
        stop(&mut self.process);
    }

    /// Kills the server if it is running, and starts it on the same port and data.
    pub(crate) fn restart(&mut self) {
        self.kill();
        let dir = self.dir.path();
        self.process = launch(self.port, dir, &self.settings)
            .unwrap_or_else(|| panic!("redis-server did not restart:\n{}", log(dir)));
    }
}

impl Drop for RedisServer {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Readiness is read from the log, because whatever answers on the port might not be ours.
fn launch(port: u16, dir: &Path, settings: &str) -> Option<Child> {
    let program = env::var_os("REDIS_SERVER").unwrap_or("redis-server".into());
    let mut process = Command::new(program)
        .args(["--bind", "127.0.0.1", "--port", &port.to_string()])
        .args(["--appendonly", "yes", "--appendfsync", "always"])
        .args(["--save", ""])
        .args(
            settings
                .replace("PORT", &port.to_string())
                .split_whitespace(),
        )
        .current_dir(dir)
        .stdin(Stdio::null())
        .stdout(fs::File::create(dir.join("log")).expect("a log file"))
        .spawn()
        .expect("these tests need redis-server on the PATH, or REDIS_SERVER");
    let deadline = Instant::now() + Duration::from_secs(60);
    while Instant::now() < deadline && matches!(process.try_wait(), Ok(None)) {
        if log(dir).contains("Ready to accept connections") {
            return Some(process);
        }
        thread::sleep(Duration::from_millis(10));
    }
    stop(&mut process);
    None
}

fn stop(process: &mut Child) {
    let _ = process.kill();
    let _ = process.wait();
}

fn log(dir: &Path) -> String {
    fs::read_to_string(dir.join("log")).unwrap_or_default()
}
