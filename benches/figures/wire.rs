//! The least that is an HTTP client, so that the load generator leaves the cores to the server.

use std::io::Write;

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};

pub(crate) struct Connection {
    stream: TcpStream,
    buffer: Vec<u8>,
    pub(crate) keys: Keys,
    pub(crate) api_key: Option<&'static str>,
}

/// Which requests have an `Idempotency-Key`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Keys {
    None,
    OnEveryRequest,
}

impl Connection {
    pub(crate) async fn open(address: &str) -> Self {
        let stream = TcpStream::connect(address).await.unwrap();
        stream.set_nodelay(true).unwrap();
        Self {
            stream,
            buffer: Vec::with_capacity(4096),
            keys: Keys::None,
            api_key: None,
        }
    }

    pub(crate) async fn get(&mut self, path: &str) -> (u16, &str) {
        self.send("GET", path, "").await
    }

    pub(crate) async fn post(&mut self, path: &str, body: &str) -> (u16, &str) {
        self.send("POST", path, body).await
    }

    /// Sends a request, and gives the response's status and body.
    async fn send(&mut self, method: &str, path: &str, body: &str) -> (u16, &str) {
        self.buffer.clear();
        let length = body.len();
        let mut key = match self.keys {
            Keys::None => String::new(),
            Keys::OnEveryRequest => format!("idempotency-key: {:032x}\r\n", rand::random::<u128>()),
        };
        key.extend(
            self.api_key
                .iter()
                .flat_map(|api_key| ["x-api-key: ", api_key, "\r\n"]),
        );
        write!(
            &mut self.buffer as &mut dyn Write,
            "{method} {path} HTTP/1.1\r\nhost: localhost\r\n{key}content-length: {length}\r\n\r\n{body}"
        )
        .unwrap();
        self.stream.write_all(&self.buffer).await.unwrap();
        self.buffer.clear();
        let start = loop {
            assert!(
                self.stream.read_buf(&mut self.buffer).await.unwrap() > 0,
                "the server hung up"
            );
            if let Some(start) = body_start(&self.buffer) {
                break start;
            }
        };
        let response = str::from_utf8(&self.buffer).unwrap();
        (response[9..12].parse().unwrap(), &response[start..])
    }

    pub(crate) async fn write(&mut self, text: &str) -> std::io::Result<()> {
        self.stream.write_all(text.as_bytes()).await
    }

    pub(crate) async fn read_until(&mut self, text: &str) {
        while !String::from_utf8_lossy(&self.buffer).contains(text) {
            assert!(
                self.stream.read_buf(&mut self.buffer).await.unwrap() > 0,
                "the server hung up"
            );
        }
    }
}

/// Where the body starts, once the whole response is there.
fn body_start(response: &[u8]) -> Option<usize> {
    let mut length = 0;
    let mut rest = str::from_utf8(response).ok()?;
    loop {
        let line;
        (line, rest) = rest.split_once('\n')?;
        if let Some(value) = line.strip_prefix("content-length: ") {
            length = value.trim_end().parse().unwrap();
        } else if line == "\r" {
            return (rest.len() >= length).then_some(response.len() - rest.len());
        }
    }
}
