//! A real `redis-server` on a free loopback port, for as long as a test needs it.

use std::fs;
use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use tempfile::TempDir;

/// Keeps every acknowledged write through [`kill`](Self::kill). Killed on drop.
pub(crate) struct RedisServer {
    process: Child,
    port: u16,
    dir: TempDir,
}

impl RedisServer {
    /// Returns once the server is ready. Panics if `redis-server` is not installed.
    pub(crate) fn start() -> Self {
        Self::start_from(None)
    }

    /// Starts with the data of an RDB snapshot, if one is given.
    pub(crate) fn start_from(dump: Option<&Path>) -> Self {
        let dir = TempDir::new().expect("a temporary directory");
        if let Some(dump) = dump {
            // An append-only file may begin with a snapshot.
            fs::copy(dump, dir.path().join("appendonly.aof")).expect("the dump is there");
        }
        // Another test may take the port between our choosing it and Redis binding it.
        for _ in 0..10 {
            let port = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))
                .and_then(|listener| listener.local_addr())
                .expect("a free port")
                .port();
            if let Some(process) = launch(port, dir.path()) {
                return Self { process, port, dir };
            }
        }
        panic!("redis-server did not start:\n{}", log(dir.path()));
    }

    pub(crate) fn url(&self) -> String {
        format!("redis://127.0.0.1:{}", self.port)
    }

    /// Stops the server as a crash would.
    pub(crate) fn kill(&mut self) {
        stop(&mut self.process);
    }

    /// Kills the server if it is running, and starts it on the same port and data.
    pub(crate) fn restart(&mut self) {
        self.kill();
        let dir = self.dir.path();
        self.process = launch(self.port, dir)
            .unwrap_or_else(|| panic!("redis-server did not restart:\n{}", log(dir)));
    }
}

impl Drop for RedisServer {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Readiness is read from the log, because whatever answers on the port might not be ours.
fn launch(port: u16, dir: &Path) -> Option<Child> {
    let mut process = Command::new("redis-server")
        .args(["--bind", "127.0.0.1", "--port", &port.to_string()])
        .args(["--appendonly", "yes", "--appendfsync", "always"])
        .args(["--save", ""])
        .current_dir(dir)
        .stdin(Stdio::null())
        .stdout(fs::File::create(dir.join("log")).expect("a log file"))
        .spawn()
        .expect("these tests need redis-server on the PATH");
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
