//! A deployment on any store, and the moves that stories are told in.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::ops::Deref;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::check::text;
use crate::server::{Builder, Client, PATIENCE, Reply, Server};

/// Makes each story, a function of a [`Store`], a test on every store.
macro_rules! on_every_store {
    ($($story:ident),+ $(,)?) => {
        on_every_store!(@ memory: $($story)+);
        on_every_store!(@ sqlite: $($story)+);
        #[cfg(feature = "redis-tests")]
        on_every_store!(@ redis: $($story)+);
    };
    (@ $store:ident: $($story:ident)+) => {
        mod $store {
            $(#[test]
            fn $story() {
                super::$story(&crate::site::Store::$store());
            })+
        }
    };
}

/// Two keys of the name `bot`, and one of the name `studio`.
pub(crate) const BOT: &str = "0f5d1c8e2b7a4936";
pub(crate) const BOT_NEXT: &str = "7c31e0a9:d54b8f26";
pub(crate) const STUDIO: &str = "b82e6f4a91c07d35";

pub(crate) fn with_api_keys(server: Builder) -> Builder {
    server.flag(
        "--api-keys",
        format!("bot:{BOT},studio:{STUDIO},bot:{BOT_NEXT}"),
    )
}

pub(crate) enum Store {
    Memory,
    Sqlite(TempDir),
    #[cfg(feature = "redis-tests")]
    Redis(crate::redis::RedisServer),
}

impl Store {
    pub(crate) fn memory() -> Self {
        Self::Memory
    }

    pub(crate) fn sqlite() -> Self {
        Self::Sqlite(TempDir::new().unwrap())
    }

    #[cfg(feature = "redis-tests")]
    pub(crate) fn redis() -> Self {
        Self::Redis(crate::redis::RedisServer::start())
    }

    /// The value of `--store`.
    pub(crate) fn location(&self) -> PathBuf {
        match self {
            Self::Memory => "memory".into(),
            Self::Sqlite(folder) => folder.path().join("oxherd.db"),
            #[cfg(feature = "redis-tests")]
            Self::Redis(redis) => redis.url().into(),
        }
    }

    pub(crate) fn start(&self) -> Site {
        self.start_with(|server| server)
    }

    /// Starts two replicas if the store allows it, and otherwise one.
    pub(crate) fn start_with(&self, flags: impl Fn(Builder) -> Builder) -> Site {
        let replicas = 2 - usize::from(matches!(self, Self::Memory | Self::Sqlite(_)));
        let start = |_| flags(Server::builder().flag("--store", self.location())).start();
        Site::new((0..replicas).map(start).collect())
    }
}

/// A server in memory, with these flags.
pub(crate) fn serve(flags: &[(&str, &str)]) -> Site {
    Store::Memory.start_with(|server| flags.iter().fold(server, |s, (name, v)| s.flag(name, v)))
}

/// Running replicas, and the [`Place`] at their root.
pub(crate) struct Site {
    pub(crate) servers: Vec<Server>,
    root: Place,
}

impl Site {
    pub(crate) fn new(servers: Vec<Server>) -> Self {
        let root = Place::new(servers.iter().map(|server| server.at("")).collect());
        Self { servers, root }
    }

    /// Stops every replica cleanly, and gives their logs.
    pub(crate) fn stop(self) -> String {
        self.servers.into_iter().map(Server::stop).collect()
    }
}

impl Deref for Site {
    type Target = Place;

    fn deref(&self) -> &Place {
        &self.root
    }
}

/// One path, such as a game's. Like a load balancer, it sends each request to the next replica.
pub(crate) struct Place {
    replicas: Vec<Client>,
    requests: Arc<AtomicUsize>,
}

impl Deref for Place {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.replicas[self.requests.fetch_add(1, Ordering::Relaxed) % self.replicas.len()]
    }
}

impl Place {
    pub(crate) fn new(replicas: Vec<Client>) -> Self {
        let requests = Arc::default();
        Self { replicas, requests }
    }

    fn derive(&self, change: impl Fn(&Client) -> Client) -> Self {
        Self {
            replicas: self.replicas.iter().map(change).collect(),
            requests: self.requests.clone(),
        }
    }

    pub(crate) fn at(&self, path: &str) -> Self {
        self.derive(|client| client.at(path))
    }

    pub(crate) fn with(&self, name: &str, value: &str) -> Self {
        self.derive(|client| client.with(name, value))
    }

    pub(crate) fn with_key(&self, key: &str) -> Self {
        self.with("idempotency-key", key)
    }

    pub(crate) fn with_api_key(&self, key: &str) -> Self {
        self.with("x-api-key", key)
    }

    pub(crate) fn with_token(&self, token: &Value) -> Self {
        self.with("authorization", &format!("Bearer {}", text(token)))
    }

    /// The place of the game that has this body.
    pub(crate) fn find(&self, game: &Value) -> Self {
        self.at(&format!("/games/{}", text(&game["id"])))
    }

    #[track_caller]
    pub(crate) fn game(&self, settings: Value) -> Self {
        self.find(&self.post("/games", settings).ok())
    }

    /// A new duel as a spectator sees it, and its creator's seat.
    #[track_caller]
    pub(crate) fn duel(&self, settings: Value) -> (Self, Value) {
        let seat = self.post("/duels", settings).ok();
        let path = format!("/duels/{}", text(&seat["duel"]["id"]));
        (self.at(&path), seat)
    }

    /// The duel of this seat, as its holder sees it.
    pub(crate) fn sit(&self, seat: &Value) -> Self {
        let duel = self.at(&format!("/duels/{}", text(&seat["duel"]["id"])));
        duel.with_token(&seat["token"])
    }

    #[track_caller]
    pub(crate) fn join(&self, seat: &Value, secret: &str) -> Reply {
        self.post("/join", json!({"invite": seat["invite"], "secret": secret}))
    }

    #[track_caller]
    pub(crate) fn read(&self) -> Value {
        self.get("").ok()
    }

    /// Posts no body to a route such as `/undo`.
    #[track_caller]
    pub(crate) fn act(&self, path: &str) -> Reply {
        self.send("POST", path, "")
    }

    #[track_caller]
    pub(crate) fn guess(&self, guess: &str) -> Reply {
        self.post("/guesses", json!({"guess": guess}))
    }

    #[track_caller]
    pub(crate) fn feedback(&self, score: &str) -> Reply {
        self.post("/feedback", json!({"score": score}))
    }

    #[track_caller]
    pub(crate) fn coach(&self, guess: &str, score: &str) -> Reply {
        self.post("/feedback", json!({"guess": guess, "score": score}))
    }

    #[track_caller]
    pub(crate) fn correct(&self, turn: u32, score: &str) -> Reply {
        let body = json!({"score": score}).to_string();
        self.send("PUT", &format!("/turns/{turn}"), body)
    }

    #[track_caller]
    pub(crate) fn delete(&self) -> Reply {
        self.send("DELETE", "", "")
    }

    /// Scores the server's guesses honestly to the end, and gives the finished game.
    pub(crate) fn keep_secret(&self, secret: &str) -> Value {
        let mut game = self.read();
        while let Some(guess) = game["next_guess"].as_str() {
            game = self.feedback(&crate::oracle::score(secret, guess)).ok();
        }
        game
    }

    /// Server-sent events as `{id, event, data}`, without the keep-alives.
    pub(crate) fn events(&self) -> impl Iterator<Item = Value> + use<> {
        let response = self.open("GET", "/events", b"").unwrap();
        assert_eq!(response.headers()["content-type"], "text/event-stream");
        let mut lines = BufReader::new(response.into_body().into_reader()).lines();
        std::iter::from_fn(move || {
            let mut event = Value::Null;
            loop {
                let line = lines.next()?.unwrap();
                match line.split_once(": ") {
                    Some(("data", data)) => event["data"] = serde_json::from_str(data).unwrap(),
                    Some((name @ ("id" | "event"), value)) => event[name] = value.into(),
                    _ if line.is_empty() && !event.is_null() => return Some(event),
                    _ => {}
                }
            }
        })
    }

    /// A connection on which a whole request has been sent, for a caller who may hang up.
    pub(crate) fn start_post(&self, path: &str, body: &Value) -> Wire {
        let body = body.to_string();
        let length = body.len();
        self.dial(&format!(
            "POST {path} HTTP/1.1\r\nhost: localhost\r\ncontent-length: {length}\r\n\r\n{body}"
        ))
    }

    /// A connection on which `start` has been sent, for what no HTTP client would do.
    pub(crate) fn dial(&self, start: &str) -> Wire {
        let stream = TcpStream::connect(self.address()).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let mut wire = Wire(BufReader::with_capacity(1024, stream));
        wire.write(start);
        wire
    }
}

pub(crate) struct Wire(BufReader<TcpStream>);

impl Wire {
    pub(crate) fn write(&mut self, text: &str) {
        self.0.get_mut().write_all(text.as_bytes()).unwrap();
    }

    /// Whether a response has begun to arrive.
    pub(crate) fn is_answered(&self) -> bool {
        let stream = self.0.get_ref();
        stream.set_nonblocking(true).unwrap();
        let peeked = stream.peek(&mut [0]);
        stream.set_nonblocking(false).unwrap();
        peeked.is_ok()
    }

    /// How many bytes come before the connection ends.
    pub(crate) fn read_to_end(mut self) -> usize {
        let mut bytes = Vec::new();
        let _ = self.0.read_to_end(&mut bytes);
        bytes.len()
    }

    pub(crate) fn skip_past(&mut self, part: &str) {
        let mut lines = self.0.by_ref().lines();
        assert!(lines.any(|line| line.unwrap().contains(part)), "no {part}");
    }

    /// Reads only the first line of the next response.
    pub(crate) fn status(&mut self) -> u16 {
        let line = self.0.by_ref().lines().next().expect("a response");
        line.unwrap()[9..12].parse().unwrap()
    }

    /// The next response, which has a `Content-Length` or no body.
    pub(crate) fn reply(&mut self) -> Reply {
        let status = self.status();
        let lines = self.0.by_ref().lines().map(Result::unwrap);
        let headers = lines.map_while(|line| {
            let (name, value) = line.split_once(": ")?;
            Some((name.parse().unwrap(), value.parse().unwrap()))
        });
        let mut reply = Reply {
            status,
            headers: headers.collect(),
            text: String::new(),
            json: Value::Null,
        };
        let length = reply.header("content-length").parse().unwrap_or(0);
        let mut body = self.0.by_ref().take(length);
        body.read_to_string(&mut reply.text).unwrap();
        reply.json = serde_json::from_str(&reply.text).unwrap_or_default();
        reply
    }
}
