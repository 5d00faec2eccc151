//! The real binary on a free loopback port, and a terse JSON client for it.

#![allow(dead_code, reason = "the tests and each benchmark use different parts")]

use std::ffi::OsStr;
use std::io::{BufRead, BufReader};
use std::ops::Deref;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use serde_json::Value;
use ureq::http::{HeaderMap, Request, Response};

/// Long enough for a slow machine. It only turns a hang into a failure.
pub(crate) const PATIENCE: Duration = Duration::from_secs(120);

/// The binary, deaf to the caller's own `OXHERD_` variables.
pub(crate) fn oxherd() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_oxherd"));
    command.env_clear().stdin(Stdio::null());
    command
}

/// A server's settings: `--store memory --rate-limit 0 --shutdown-delay 0` unless told otherwise.
pub(crate) struct Builder(Command);

impl Builder {
    pub(crate) fn flag(mut self, name: &str, value: impl AsRef<OsStr>) -> Self {
        self.0.arg(name).arg(value);
        self
    }

    pub(crate) fn variable(mut self, name: &str, value: &str) -> Self {
        self.0.env(name, value);
        self
    }

    pub(crate) fn without(mut self, variable: &str) -> Self {
        self.0.env_remove(variable);
        self
    }

    /// Returns once the server listens. Panics with its complaint if it does not start.
    pub(crate) fn start(mut self) -> Server {
        let mut process = self.0.spawn().expect("the binary runs");
        let stderr = process.stderr.take().expect("stderr is piped");
        let mut lines = BufReader::new(stderr).lines().map_while(Result::ok);
        let mut log = String::new();
        let url = lines.find_map(|line| {
            log += &format!("{line}\n");
            let line: Value = serde_json::from_str(&line).ok()?;
            line["url"].as_str().map(str::to_owned)
        });
        let Some(url) = url else {
            panic!("the server ended with {:?}:\n{log}", process.wait());
        };
        // A full pipe would block the server.
        let log = thread::spawn(move || lines.fold(log, |log, line| log + &line + "\n"));
        Server {
            process,
            client: Client::new(&url),
            log: Some(log),
        }
    }
}

/// A running server, which is also a [`Client`] of itself. Killed on drop.
pub(crate) struct Server {
    process: Child,
    client: Client,
    log: Option<JoinHandle<String>>,
}

impl Server {
    pub(crate) fn builder() -> Builder {
        Self::builder_from(oxherd())
    }

    /// For a command that runs the binary in some other way, and passes its arguments on.
    pub(crate) fn builder_from(mut command: Command) -> Builder {
        // Variables, because a flag overrides one but may not be repeated.
        command
            .args(["--log-format", "json"])
            .env("OXHERD_LISTEN", "127.0.0.1:0")
            .envs([("OXHERD_STORE", "memory"), ("OXHERD_RATE_LIMIT", "0")])
            .env("OXHERD_SHUTDOWN_DELAY", "0")
            .stderr(Stdio::piped());
        Builder(command)
    }

    pub(crate) fn start() -> Self {
        Self::builder().start()
    }

    pub(crate) fn pid(&self) -> u32 {
        self.process.id()
    }

    #[cfg(unix)]
    pub(crate) fn signal(&self, signal: rustix::process::Signal) {
        let pid = rustix::process::Pid::from_child(&self.process);
        rustix::process::kill_process(pid, signal).expect("the server is ours");
    }

    /// Waits for the server to end, and gives its whole log.
    pub(crate) fn wait(mut self) -> (ExitStatus, String) {
        let status = self.process.wait().expect("the server is ours");
        let log = self.log.take().and_then(|log| log.join().ok());
        (status, log.expect("the log was read"))
    }

    /// Sends SIGTERM, expects a clean exit, and gives the whole log.
    #[cfg(unix)]
    pub(crate) fn stop(self) -> String {
        self.signal(rustix::process::Signal::TERM);
        let (status, log) = self.wait();
        assert!(status.success(), "{status}:\n{log}");
        log
    }
}

impl Deref for Server {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// Sends requests below one URL, over connections that its clones share.
#[derive(Clone)]
pub(crate) struct Client {
    pub(crate) url: String,
    agent: ureq::Agent,
    headers: Vec<(String, String)>,
}

impl Client {
    pub(crate) fn new(url: &str) -> Self {
        let config = ureq::Agent::config_builder()
            .http_status_as_error(false)
            .proxy(None)
            .timeout_recv_response(Some(PATIENCE))
            .timeout_recv_body(Some(PATIENCE));
        Self {
            url: url.into(),
            agent: config.build().into(),
            headers: Vec::new(),
        }
    }

    /// The server's `host:port`.
    pub(crate) fn address(&self) -> &str {
        self.url.split('/').nth(2).expect("a URL has a host")
    }

    /// A client whose paths start below `path`.
    pub(crate) fn at(&self, path: &str) -> Self {
        let mut client = self.clone();
        client.url += path;
        client
    }

    /// A client that also sends this header.
    pub(crate) fn with(&self, name: &str, value: &str) -> Self {
        let mut client = self.clone();
        client.headers.push((name.into(), value.into()));
        client
    }

    #[track_caller]
    pub(crate) fn get(&self, path: &str) -> Reply {
        self.send("GET", path, "")
    }

    #[track_caller]
    pub(crate) fn post(&self, path: &str, body: Value) -> Reply {
        self.send("POST", path, body.to_string())
    }

    #[track_caller]
    pub(crate) fn send(&self, method: &str, path: &str, body: impl AsRef<[u8]>) -> Reply {
        self.try_send(method, path, body).expect("an answer")
    }

    /// For a server that may be gone.
    pub(crate) fn try_send(
        &self,
        method: &str,
        path: &str,
        body: impl AsRef<[u8]>,
    ) -> Result<Reply, ureq::Error> {
        let (head, mut body) = self.open(method, path, body.as_ref())?.into_parts();
        let text = body.read_to_string()?;
        Ok(Reply {
            status: head.status.as_u16(),
            headers: head.headers,
            json: serde_json::from_str(&text).unwrap_or_default(),
            text,
        })
    }

    /// A response whose body is still to be read.
    pub(crate) fn open(
        &self,
        method: &str,
        path: &str,
        body: &[u8],
    ) -> Result<Response<ureq::Body>, ureq::Error> {
        let mut request = Request::builder()
            .method(method)
            .uri(format!("{}{path}", self.url));
        for (name, value) in &self.headers {
            request = request.header(name, value);
        }
        match method {
            "POST" | "PUT" => self.agent.run(request.body(body)?),
            _ => self.agent.run(request.body(())?),
        }
    }
}

#[derive(Debug)]
pub(crate) struct Reply {
    pub(crate) status: u16,
    pub(crate) headers: HeaderMap,
    pub(crate) text: String,
    /// Null if the body is not JSON.
    pub(crate) json: Value,
}

impl Reply {
    /// The body of a 2xx.
    #[track_caller]
    pub(crate) fn ok(self) -> Value {
        assert!(self.status / 100 == 2, "{}: {}", self.status, self.text);
        self.json
    }

    /// Empty if there is no such header.
    pub(crate) fn header(&self, name: &str) -> &str {
        let value = self.headers.get(name);
        value.map_or("", |value| value.to_str().expect("a plain header"))
    }
}
