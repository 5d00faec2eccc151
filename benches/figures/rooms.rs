//! What a room's size costs, and what a move in a room costs beside a plain one.

use std::{
    cell::{Cell, RefCell},
    ffi::OsStr,
    time::{Duration, Instant},
};

use serde_json::json;

use crate::{load::together, server::Server, wire::Connection};

const SIZES: [usize; 2] = [1000, 100_000];
const CONNECTIONS: usize = 256;
const ROUNDS: usize = 201;
const KEY: &str = "a-key-for-the-benchmark";
/// The last one wins.
const GUESSES: [&str; 6] = ["0123", "4567", "8901", "2345", "6789", "5234"];

/// A request that starts a game whose secret is 5234.
struct Door {
    path: String,
    body: String,
}

impl Door {
    /// The new game's path.
    async fn enter(&self, connection: &mut Connection) -> String {
        let (status, game) = connection.post(&self.path, &self.body).await;
        assert_eq!(status, 201, "{game}");
        format!("/games/{}", &game[7..43])
    }
}

async fn connect(server: &Server) -> Connection {
    let mut connection = Connection::open(server.address()).await;
    connection.api_key = Some(KEY);
    connection
}

async fn play(connection: &mut Connection, game: &str, guesses: &[&str]) {
    for guess in guesses {
        let (path, body) = (
            format!("{game}/guesses"),
            format!(r#"{{"guess":"{guess}"}}"#),
        );
        let (status, answer) = connection.post(&path, &body).await;
        assert_eq!(status, 200, "{answer}");
    }
}

/// Does `work` for each number below `count`, on many connections.
fn share_out(server: &Server, count: usize, work: impl AsyncFn(&mut Connection, usize)) {
    let next = Cell::new(0);
    together(CONNECTIONS, async |_| {
        let mut connection = connect(server).await;
        while next.get() < count {
            work(&mut connection, next.replace(next.get() + 1)).await;
        }
    });
}

/// A room's path and its door. Each member has won in one or two guesses, so newcomers rank last,
/// where counting costs most.
fn filled_room(server: &Server, members: usize) -> (String, Door) {
    let settings = json!({"secret": "5234", "max_players": 1_000_000});
    let opened = server.with("x-api-key", KEY).post("/rooms", settings).ok();
    let room = format!("/rooms/{}", opened["room"]["id"].as_str().unwrap());
    let door = Door {
        path: format!("{room}/join"),
        body: json!({"invite": opened["invite"], "player": "a player"}).to_string(),
    };
    share_out(server, members, async |connection, number| {
        let game = door.enter(connection).await;
        play(connection, &game, &GUESSES[5 - number % 2..]).await;
    });
    (room, door)
}

/// The time of a join, a move, the top page and one's own standing. A plain game has only the first two.
async fn visit(connection: &mut Connection, door: &Door, room: Option<&str>) -> [Duration; 4] {
    let mut since = Instant::now();
    let mut lap = || std::mem::replace(&mut since, Instant::now()).elapsed();
    let (game, mut times) = (door.enter(connection).await, [Duration::ZERO; 4]);
    times[0] = lap();
    play(connection, &game, &GUESSES).await;
    times[1] = lap() / GUESSES.len() as u32;
    if let Some(room) = room {
        assert_eq!(connection.get(&format!("{room}/standings")).await.0, 200);
        times[2] = lap();
        assert_eq!(connection.get(&format!("{game}/standing")).await.0, 200);
        times[3] = lap();
    }
    times
}

/// The time that a move takes when many are made at once.
fn under_load(server: &Server, door: &Door) -> Duration {
    const GAMES: usize = 2000;
    let games = RefCell::new(Vec::new());
    share_out(server, GAMES, async |connection, _| {
        let game = door.enter(connection).await;
        games.borrow_mut().push(game);
    });
    let (games, started) = (games.take(), Instant::now());
    share_out(server, GAMES, async |connection, number| {
        play(connection, &games[number], &GUESSES).await;
    });
    started.elapsed() / (GAMES * GUESSES.len()) as u32
}

fn measure(name: &str, store: impl AsRef<OsStr>) {
    let server = Server::builder().flag("--store", store);
    let server = server.flag("--api-keys", format!("bench:{KEY}")).start();
    let [small, large] = SIZES.map(|members| filled_room(&server, members));
    let plain = Door {
        path: "/games".into(),
        body: json!({"secret": "5234"}).to_string(),
    };
    let rounds = RefCell::new([[[Duration::ZERO; 4]; 3]; ROUNDS]);
    together(1, async |_| {
        let mut connection = connect(&server).await;
        // Taking turns spreads the machine's moods over them all.
        for round in 0..ROUNDS {
            let times = [
                visit(&mut connection, &small.1, Some(&small.0)).await,
                visit(&mut connection, &large.1, Some(&large.0)).await,
                visit(&mut connection, &plain, None).await,
            ];
            rounds.borrow_mut()[round] = times;
        }
    });
    let rounds = rounds.into_inner();
    let median = |place: usize, step: usize| crate::median(rounds.map(|round| round[place][step]));
    let compare = |what: &str, base: Duration, other: Duration| {
        let ratio = other.div_duration_f64(base);
        println!("{name:6} {what:48} {base:9.1?} {other:9.1?} {ratio:5.2}×");
    };
    for (step, what) in ["a join", "a move", "the top page", "one's own standing"]
        .iter()
        .enumerate()
    {
        compare(
            &format!("{what}, at {SIZES:?} members"),
            median(0, step),
            median(1, step),
        );
    }
    compare(
        "a move, plain and in the large room",
        median(2, 1),
        median(1, 1),
    );
    let loads = [(); 7].map(|()| [&plain, &large.1].map(|door| under_load(&server, door)));
    let [plain, in_room] = [0, 1].map(|door| crate::median(loads.map(|load| load[door])));
    compare(
        &format!("the same, on {CONNECTIONS} connections"),
        plain,
        in_room,
    );
}

pub(crate) fn rooms() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    measure("memory", "memory");
    measure("SQLite", folder.path().join("rooms.db"));
    #[cfg(feature = "redis-tests")]
    measure("Redis", crate::redis::RedisServer::start().url());
}
