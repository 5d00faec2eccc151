//! The manual's own nginx configuration, in front of two replicas on Redis.

use std::fs;
use std::net::{TcpListener, TcpStream};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::{Child, Command};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;

use serde_json::json;
use tempfile::TempDir;

use crate::check::{eventually, mentions, text};
use crate::documents::blocks;
use crate::operations::cli::printed;
use crate::server::{Client, Reply, Server};
use crate::site::{Place, Store};

/// No other test uses these hosts, so a port stays free while its server restarts.
const PROXY_HOST: &str = "127.0.0.10:0";
const REPLICA_HOST: &str = "127.0.0.11:0";

struct Nginx {
    process: Child,
    folder: TempDir,
    origin: String,
}

impl Nginx {
    /// With the error log that the manual throws away.
    fn start(replicas: &[Server; 2]) -> Self {
        Self::start_from(
            &blocks("docs/proxy.md", "nginx").replace("/dev/null", "error.log"),
            replicas,
        )
    }

    /// Only addresses and folders are changed.
    fn start_from(configuration: &str, replicas: &[Server; 2]) -> Self {
        let address = TcpListener::bind(PROXY_HOST).unwrap().local_addr().unwrap();
        let folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
        let folders = folders
            .map(|name| format!("{name}_temp_path {name};"))
            .concat();
        let configuration = configuration
            .replace("/var/log/nginx/", "")
            .replace("127.0.0.1:8080", replicas[0].address())
            .replace("127.0.0.1:8081", replicas[1].address())
            .replace("listen 80;", &format!("listen {address};"))
            .replace("http {", &format!("http {{ {folders}"));
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("nginx.conf"), configuration).unwrap();
        let process = Command::new("nginx")
            .arg("-p")
            .arg(folder.path())
            .args(["-c", "nginx.conf", "-e", "error.log", "-g"])
            .arg("daemon off; master_process off; pid nginx.pid; error_log error.log;")
            .spawn()
            .expect("nginx is installed");
        let origin = format!("http://{address}");
        let nginx = Self {
            process,
            folder,
            origin,
        };
        eventually(|| TcpStream::connect(address).is_ok() || nginx.log().contains("[emerg]"));
        assert!(!nginx.log().contains("[emerg]"), "{}", nginx.log());
        nginx
    }

    fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("error.log")).unwrap_or_default()
    }

    fn was_refused_by(&self, replica: &str) -> bool {
        let upstream = format!("upstream: \"http://{replica}/");
        let tells = |line: &str| line.contains("Connection refused") && line.contains(&upstream);
        self.log().lines().any(tells)
    }

    fn site(&self) -> Place {
        Place::new(vec![Client::new(&self.origin).at("/oxherd")])
    }

    /// What curl prints, as a client that takes gzip and follows redirects.
    fn curl(&self, path: &str, options: &[&str]) -> String {
        let url = format!("{}{path}", self.origin);
        let usual = ["--silent", "--compressed", "--location", "--noproxy", "*"];
        printed(Command::new("curl").args(usual).args(options).arg(url))
    }
}

impl Drop for Nginx {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn replica(store: &Store, address: &str, flags: &[(&str, &str)]) -> Server {
    let server = Server::builder()
        .flag("--listen", address)
        .flag("--store", store.location())
        .flag("--trusted-proxies", "127.0.0.1");
    let server = flags
        .iter()
        .fold(server, |server, (name, value)| server.flag(name, value));
    server.start()
}

#[test]
fn games_duels_and_pages_work_with_gzip_under_a_prefix() {
    let store = Store::redis();
    let replicas = [(); 2].map(|()| replica(&store, REPLICA_HOST, &[]));
    let nginx = Nginx::start(&replicas);

    let last_line = |printed: String| printed.lines().last().unwrap().to_owned();
    let game = last_line(nginx.curl("/oxherd/games", &["-d", "{}", "-w", "\n%header{location}"]));
    let headers = ["-w", "\n%header{content-encoding} %header{etag}"];
    assert_eq!(last_line(nginx.curl(&game, &headers)), r#"gzip W/"1""#);
    let (guesses, if_match) = (format!("{game}/guesses"), r#"if-match: W/"1""#);
    for answer in [r#""version":2"#, "version_mismatch"] {
        mentions(
            &nginx.curl(&guesses, &["-H", if_match, "-d", r#"{"guess": "0123"}"#]),
            answer,
        );
    }

    let site = nginx.site();
    let (duel, seat) = site.duel(json!({"secret": "1234"}));
    let mut events = duel.with("accept-encoding", "gzip").events();
    has!(events.next().unwrap(), {"data": {"status": "waiting"}});
    duel.join(&seat, "5678").ok();
    has!(events.next().unwrap(), {"data": {"status": "playing"}});

    mentions(&nginx.curl("/oxherd", &[]), "<html");
    mentions(&nginx.curl("/oxherd/assets/main.js", &[]), "import");
    mentions(&nginx.curl("/oxherd/docs", &[]), "swagger-ui");
    site.send("POST", "/games", " ".repeat(300_000))
        .refused("body_too_large");
    assert_eq!(nginx.log(), "");
}

#[test]
fn no_log_holds_an_id_even_while_the_replicas_are_down() {
    let store = Store::redis();
    let replicas = [(); 2].map(|()| replica(&store, REPLICA_HOST, &[]));
    let nginx = Nginx::start_from(&blocks("docs/proxy.md", "nginx"), &replicas);
    let made = nginx.site().act("/games").ok();
    let (id, down) = (text(&made["id"]), replicas[0].address().to_owned());
    let game = nginx
        .site()
        .find(&made)
        .with("referer", &format!("http://localhost/{id}"));
    game.guess("0123").ok();
    drop(replicas);
    assert_eq!(game.get("").status, 502);

    let access = || fs::read_to_string(nginx.folder.path().join("access.log")).unwrap();
    eventually(|| {
        access()
            .lines()
            .any(|line| line.contains(" 502 ") && line.contains(&down))
    });
    let logs = access() + &nginx.log();
    assert!(!logs.contains(id), "{logs}");
}

#[test]
fn each_client_has_its_own_limit_and_cannot_escape_it() {
    let store = Store::redis();
    let replicas = [(); 2].map(|()| replica(&store, REPLICA_HOST, &[("--rate-limit", "1")]));
    let nginx = Nginx::start(&replicas);
    let is_limited = |client: u8, claims: u8| {
        let (address, header) = (
            format!("127.0.0.{client}"),
            format!("x-forwarded-for: 192.0.2.{claims}"),
        );
        let answer = nginx.curl("/oxherd/presets", &["--interface", &address, "-H", &header]);
        answer.contains("rate_limited")
    };
    assert!((0..100).any(|claims| is_limited(2, claims)));
    assert!(!(3..30).any(|client| is_limited(client, 1)));
}

#[test]
fn a_rolling_restart_under_load_loses_and_repeats_no_move() {
    let store = Store::redis();
    let start = |address: &str| replica(&store, address, &[("--shutdown-delay", "1")]);
    let replicas = [REPLICA_HOST; 2].map(start);
    let nginx = Nginx::start(&replicas);
    let (games, is_over) = (AtomicUsize::new(0), AtomicBool::new(false));
    // A connection can be reset, unread, in the instant in which a replica stops listening.
    let insist = |send: &dyn Fn() -> Reply| match send() {
        reply if reply.status == 502 && nginx.log().contains("reset by peer") => send().ok(),
        reply => reply.ok(),
    };
    thread::scope(|scope| {
        let play = || {
            let site = nginx.site();
            while !is_over.load(Relaxed) {
                let game = site.find(&insist(&|| site.post("/games", json!({"secret": "5678"}))));
                has!(insist(&|| game.guess("0123")), {"version": 2});
                has!(insist(&|| game.guess("5678")), {"version": 3, "status": "solved"});
                games.fetch_add(1, Relaxed);
            }
        };
        let players = [(); 8].map(|()| scope.spawn(play));
        // A player who fails ends every wait, so that this failure is the one reported.
        let wait_for = |holds: &dyn Fn() -> bool| {
            eventually(|| holds() || players.iter().any(|player| player.is_finished()));
        };
        let play_on = || {
            let before = games.load(Relaxed);
            wait_for(&|| games.load(Relaxed) > before + 20);
        };
        let restart = |old: Server| {
            let address = old.address().to_owned();
            old.stop();
            wait_for(&|| nginx.was_refused_by(&address));
            let new = start(&address);
            play_on();
            new
        };
        let restarted = catch_unwind(AssertUnwindSafe(|| {
            play_on();
            replicas.map(restart)
        }));
        is_over.store(true, Relaxed);
        for player in players {
            assert!(player.join().is_ok(), "{}", nginx.log());
        }
        assert!(restarted.is_ok(), "{}", nginx.log());
    });
}
