//! Many callers at once. The load generator has one thread, and shares the machine with the server.

use std::{
    cell::{Cell, RefCell},
    env,
    process::Command,
    time::{Duration, Instant},
};

use futures_util::future::join_all;
use serde_json::json;
use tokio::time::sleep;

use crate::{
    peak_memory,
    server::Server,
    spread, timed,
    wire::{Connection, Keys},
};

const CONNECTIONS: usize = 256;

/// The argument that makes this program the bare server.
pub(crate) const BARE: &str = "serve-bare";

/// One axum handler that answers with a constant, and nothing around it.
#[tokio::main]
pub(crate) async fn serve_bare() {
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    eprintln!(
        "{}",
        json!({"url": format!("http://{}", listener.local_addr().unwrap())})
    );
    let answer = async |_body: String| r#"{"id":"00000000-0000-0000-0000-000000000000"}"#;
    axum::serve(listener, axum::Router::new().fallback(answer))
        .await
        .unwrap();
}

/// Runs the tasks on one thread, each woken on its own.
pub(crate) fn together<F: Future<Output = ()>>(count: usize, task: impl Fn(usize) -> F) {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()
        .unwrap();
    runtime.block_on(join_all((0..count).map(task)));
}

/// Starts a game of Bulls and Cows and makes `guesses` guesses, of which the sixth wins. Calls
/// `on_answer` after each request.
async fn play(connection: &mut Connection, guesses: usize, mut on_answer: impl FnMut()) -> String {
    let random_code = || {
        let rules = oxherd_engine::rules::Rules::default();
        let rank = rand::random_range(0..rules.secret_count());
        rules.show(rules.secrets().code_at(rank)).to_string()
    };
    let secret = random_code();
    let (status, game) = connection
        .post("/games", &format!(r#"{{"secret":"{secret}"}}"#))
        .await;
    assert!(status < 300, "{game}");
    let game = format!("/games/{}", &game[7..43]);
    let path = format!("{game}/guesses");
    on_answer();
    for turn in 1..=guesses {
        let miss = || {
            std::iter::repeat_with(random_code)
                .find(|guess| *guess != secret)
                .unwrap()
        };
        let guess = if turn == 6 { secret.clone() } else { miss() };
        let (status, game) = connection
            .post(&path, &format!(r#"{{"guess":"{guess}"}}"#))
            .await;
        assert_eq!(status, 200, "{game}");
        on_answer();
    }
    game
}

/// Plays whole games on every connection for about `time`. Gives the answers, and the exact time.
fn play_for(time: Duration, server: &Server, keys: Keys) -> (u32, Duration) {
    let (answers, started) = (Cell::new(0), Instant::now());
    together(CONNECTIONS, async |_| {
        let mut connection = Connection::open(server.address()).await;
        connection.keys = keys;
        while started.elapsed() < time {
            play(&mut connection, 6, || answers.set(answers.get() + 1)).await;
        }
    });
    (answers.get(), started.elapsed())
}

pub(crate) fn throughput() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let mut bare = Command::new(env::current_exe().unwrap());
    bare.arg(BARE);
    let sqlite = |name| {
        Server::builder()
            .flag("--store", folder.path().join(name))
            .start()
    };
    let servers = [
        ("bare axum", Server::builder_from(bare).start(), Keys::None),
        ("memory", Server::start(), Keys::None),
        ("memory, with keys", Server::start(), Keys::OnEveryRequest),
        ("SQLite", sqlite("load.db"), Keys::None),
        ("SQLite, with keys", sqlite("keys.db"), Keys::OnEveryRequest),
    ];
    let rate = |(_, server, keys): &(_, Server, Keys)| {
        let (answers, time) = play_for(Duration::from_secs(4), server, *keys);
        f64::from(answers) / time.as_secs_f64()
    };
    // Taking turns spreads the machine's moods over them all.
    let rounds = [(); 5].map(|()| servers.each_ref().map(rate));
    let median = |index: usize| crate::median(rounds.map(|round| round[index]));
    for (index, (name, ..)) in servers.iter().enumerate() {
        println!(
            "{name:17} {:6.0} requests a second, {:.2} of bare",
            median(index),
            median(index) / median(0)
        );
    }
}

/// A million games in play, with one to five turns each.
pub(crate) fn million() {
    let fill = |server: &Server| {
        let (started, last) = (Cell::new(0), RefCell::new(String::new()));
        together(CONNECTIONS, async |_| {
            let mut connection = Connection::open(server.address()).await;
            while started.get() < 1_000_000 {
                let number = started.replace(started.get() + 1);
                last.replace(play(&mut connection, 1 + number % 5, || ()).await);
            }
        });
        last.take()
    };
    let server = Server::start();
    fill(&server);
    println!("memory: {} MB", peak_memory(&server));
    drop(server);

    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let file = folder.path().join("million.db");
    let start = || Server::builder().flag("--store", &file).start();
    let server = start();
    let (game, took) = timed(|| fill(&server));
    let (memory, disk) = (
        peak_memory(&server),
        file.metadata().unwrap().len() / 1_000_000,
    );
    println!(
        "SQLite: {memory} MB of memory and {disk} MB of disk, filled at {:.0} requests a second",
        4e6 / took.as_secs_f64()
    );
    drop(server);
    let (_server, took) = timed(|| {
        let server = start();
        server.get("/readyz").ok();
        server.get(&game).ok();
        server
    });
    println!("SQLite: ready {took:.2?} after kill -9");
}

pub(crate) fn flood() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    flood_server(
        &Server::builder()
            .flag("--store", folder.path().join("flood.db"))
            .start(),
    );
}

/// Ordinary guesses, while 64 connections ask for the costliest searches and 1,000 dribble headers.
/// Per-client limits are off, as if each connection were another client.
pub(crate) fn flood_server(server: &Server) {
    let (started, times) = (Instant::now(), RefCell::new(Vec::new()));
    let is_on = || started.elapsed() < Duration::from_secs(25);
    together(1072, async |role| {
        let mut connection = Connection::open(server.address()).await;
        match role {
            0..8 => {
                while is_on() {
                    let mut sent = Instant::now();
                    play(&mut connection, 6, || {
                        times
                            .borrow_mut()
                            .push(std::mem::replace(&mut sent, Instant::now()).elapsed())
                    })
                    .await;
                    sleep(Duration::from_millis(20)).await;
                }
            }
            8..72 => {
                let rules = [
                    json!({"length": 8, "symbols": "01234567", "repeats": true}),
                    json!({"length": 5, "leading_zero": false}),
                    json!({"symbols": "0123456789ab"}),
                ];
                // Each has a time of its own, or they would share their searches.
                let body = json!({"rules": rules[role % 3], "think_ms": 10_000 - role}).to_string();
                while is_on() {
                    let (status, answer) = connection.post("/solve", &body).await;
                    assert!(matches!(status, 200 | 503), "{answer}");
                }
            }
            _ => {
                let mut next = "POST /games HTTP/1.1\r\nslow: ";
                while is_on() {
                    if connection
                        .write(std::mem::replace(&mut next, "z"))
                        .await
                        .is_err()
                    {
                        (connection, next) = (
                            Connection::open(server.address()).await,
                            "POST /games HTTP/1.1\r\nslow: ",
                        );
                    }
                    sleep(Duration::from_millis(500)).await;
                }
            }
        }
    });
    println!(
        "ordinary requests: {}; {} MB at the peak",
        spread(times.take()),
        peak_memory(server)
    );
}

pub(crate) fn streams() {
    const STREAMS: usize = 2000;
    let server = Server::start();
    let game = format!(
        "/games/{}",
        server.post("/games", json!({})).ok()["id"]
            .as_str()
            .unwrap()
    );
    let (ready, changed) = (
        tokio::sync::Barrier::new(STREAMS + 1),
        Cell::new(Instant::now()),
    );
    let (times, open) = (RefCell::new(Vec::new()), RefCell::new(Vec::new()));
    together(STREAMS + 1, async |role| {
        let mut connection = Connection::open(server.address()).await;
        if role == STREAMS {
            ready.wait().await;
            changed.set(Instant::now());
            assert_eq!(
                connection
                    .post(&format!("{game}/guesses"), r#"{"guess":"0123"}"#)
                    .await
                    .0,
                200
            );
            return;
        }
        connection
            .write(&format!(
                "GET {game}/events HTTP/1.1\r\nhost: localhost\r\n\r\n"
            ))
            .await
            .unwrap();
        connection.read_until("id: 1\n").await;
        ready.wait().await;
        connection.read_until("id: 2\n").await;
        times.borrow_mut().push(changed.get().elapsed());
        open.borrow_mut().push(connection);
    });
    println!(
        "a change reaches {STREAMS} streams: {}; {} MB",
        spread(times.take()),
        peak_memory(&server)
    );
    println!(
        "with them open, the server stops in {:.0?}",
        timed(|| server.stop()).1
    );
}
