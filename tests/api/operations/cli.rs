//! The command line.

use std::net::TcpListener;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::check::{at_once, list, mentions, text};
use crate::server::{Client, Server, oxherd};
use crate::site::with_api_keys;

/// What a command that must succeed prints.
#[track_caller]
pub(crate) fn printed(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// What a command that must fail says.
#[track_caller]
pub(crate) fn complaint(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(matches!(output.status.code(), Some(1 | 2)), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

fn evaluate(arguments: &[&str]) -> Value {
    let json = printed(oxherd().args(["evaluate", "--json"]).args(arguments));
    serde_json::from_str(&json).unwrap()
}

#[test]
fn evaluate_reproduces_the_known_histograms() {
    let cases = json!([
        [
            "bulls-and-cows",
            "first-candidate",
            28024,
            [1, 13, 108, 596, 1668, 1768, 752, 129, 5]
        ],
        [
            "bulls-and-cows",
            "minimax",
            27139,
            [1, 3, 44, 515, 2124, 2151, 202]
        ],
        [
            "bulls-and-cows",
            "expected-size",
            26551,
            [1, 4, 59, 574, 2430, 1885, 87]
        ],
        ["mastermind", "minimax", 5801, [1, 6, 62, 533, 694]],
        ["mastermind", "most-parts", 5668, [1, 12, 72, 635, 569, 7]],
        [
            "mastermind",
            "expected-size",
            5696,
            [1, 10, 54, 645, 583, 3]
        ],
    ]);
    at_once(list(&cases).len(), |index| {
        let case = &cases[index];
        let evaluation = evaluate(&["--rules", text(&case[0]), "--strategy", text(&case[1])]);
        has!(evaluation, {"total_guesses": case[2], "histogram": case[3], "proven": false});
    });
}

#[test]
fn evaluate_searches_afresh_under_any_rules() {
    let rules = r#"{"preset": "mastermind", "length": 3}"#;
    has!(evaluate(&["--rules", rules, "--no-book", "--threads", "1"]), {"total_guesses": 854, "proven": true});
    mentions(
        &printed(oxherd().args(["evaluate", "--rules", rules])),
        "854",
    );
}

#[test]
fn exhaustive_proves_what_evaluate_leaves_open() {
    let rules = r#"{"length": 3, "symbols": "0123456789abcdefghijklm"}"#;
    let flags = ["--rules", rules, "--candidates-only", "--memory", "1000"];
    has!(evaluate(&flags), {"proven": false});
    has!(evaluate(&[&flags[..], &["--exhaustive"]].concat()), {"proven": true});
}

#[test]
fn evaluate_can_be_held_to_a_first_guess() {
    let after = |guess| {
        let mut command = oxherd();
        command.args(["evaluate", "--rules", "mastermind", "--first", guess]);
        command
    };
    mentions(
        &printed(&mut after("1234")),
        "5673 (proven least after 1234)",
    );
    mentions(&complaint(&mut after("1237")), "--first");
}

#[test]
fn a_total_is_not_called_least_where_only_the_wins_are_proven() {
    let rules = r#"{"repeats": true, "max_guesses": 2}"#;
    let flags = [
        "--exhaustive",
        "--candidates-only",
        "--memory",
        "700",
        "--rules",
        rules,
    ];
    let summary = printed(oxherd().arg("evaluate").args(flags));
    mentions(&summary, "14 (proven most)");
    assert!(!summary.contains("least"), "{summary}");
}

#[test]
fn a_book_is_what_the_command_writes() {
    let book = printed(oxherd().args(["book", "number-baseball", "--exhaustive"]));
    assert_eq!(
        book,
        include_str!("../../../engine/src/exact/book/number-baseball.txt")
    );
}

#[test]
fn a_mistake_is_told_what_would_be_right() {
    for (arguments, advice) in [
        (&["evaluate", "--rules", "chess"][..], "mastermind"),
        (&["evaluate", "--strategy", "psychic"], "minimax"),
        (
            &["evaluate", "--exhaustive", "--strategy", "minimax"],
            "the optimal strategy",
        ),
        (
            &["evaluate", "--exhaustive", "--rules", "with-repeats"],
            "--memory 700",
        ),
        (
            &["evaluate", "--exhaustive", "--rules", r#"{"length": 6}"#],
            "65,535 secrets",
        ),
        (&["book", "five-digits"], "--memory 6000"),
        (&["--listen", "8080"], "127.0.0.1:8080"),
    ] {
        mentions(&complaint(oxherd().args(arguments)), advice);
    }
}

#[test]
fn a_taken_port_is_explained() {
    let (server, folder) = (Server::start(), TempDir::new().unwrap());
    let said = complaint(
        oxherd()
            .current_dir(&folder)
            .args(["--listen", server.address()]),
    );
    mentions(&said, &format!("{} is already in use", server.address()));
    mentions(&said, "--listen");
}

#[test]
fn health_succeeds_only_while_a_server_is_ready() {
    let server = Server::start();
    let (_, port) = server.address().split_once(':').unwrap();
    printed(oxherd().arg("health").env("PORT", port));
    printed(
        oxherd()
            .arg("health")
            .env("OXHERD_LISTEN", server.address()),
    );

    let full = Server::builder().flag("--max-connections", "1").start();
    full.get("/readyz").ok();
    mentions(
        &complaint(oxherd().args(["health", "--listen", full.address()])),
        "not ready",
    );
}

/// Every variable that `--help` names.
fn variables() -> Vec<String> {
    let help = printed(oxherd().arg("--help"));
    let names = help.split("[env: ").skip(1);
    let names =
        Vec::from_iter(names.filter_map(|rest| Some(rest.split(['=', ']']).next()?.into())));
    assert!(names.len() > 20);
    names
}

const HARMLESS: [&str; 7] = [
    "OXHERD_ACCEPT_LOSS_ON_REDIS_RESTART",
    "OXHERD_IDLE_TIME",
    "OXHERD_KERNEL",
    "OXHERD_LOG_FORMAT",
    "OXHERD_LOG_LEVEL",
    "OXHERD_THREADS",
    "PORT",
];

#[test]
fn an_empty_variable_stops_the_start_by_its_name() {
    // A server that did start would fail on this address, and not run on.
    let (taken, folder) = (Server::start(), TempDir::new().unwrap());
    let start = || {
        let mut command = oxherd();
        command
            .current_dir(&folder)
            .env("OXHERD_LISTEN", taken.address());
        command
    };
    for name in variables()
        .iter()
        .filter(|name| !HARMLESS.contains(&name.as_str()))
    {
        for value in ["", " \n", " , ,"] {
            mentions(
                &complaint(start().env(name, value)),
                &format!("empty: {name};"),
            );
        }
    }
    let half = [("OXHERD_STORE_CERT", "me.pem"), ("OXHERD_STORE_KEY", "")];
    mentions(&complaint(start().envs(half)), "empty: OXHERD_STORE_KEY;");
    for flag in ["--api-keys", "--cors-origins", "--daily-key", "--store"] {
        for value in ["", " "] {
            mentions(&complaint(start().args([flag, value])), flag);
        }
    }
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn an_empty_variable_is_ignored_if_it_is_harmless_or_overridden_or_nothing_is_served() {
    let names = HARMLESS.iter().chain(&["OXHERD_API_KEYS"]);
    let server = names.fold(Server::builder(), |server, name| server.variable(name, ""));
    let server = with_api_keys(server).start();
    server.post("/games", json!({})).refused("invalid_api_key");
    for arguments in [
        &["health", "--listen", server.address()][..],
        &["evaluate", "--rules", "numeron"],
        &["--help"],
    ] {
        let empty = variables().into_iter().map(|name| (name, ""));
        printed(oxherd().envs(empty).args(arguments));
    }
}

#[test]
fn port_listens_on_ipv4_and_on_ipv6_if_the_machine_has_it() {
    let server = Server::builder()
        .without("OXHERD_LISTEN")
        .variable("PORT", "0")
        .start();
    let (_, port) = server.address().rsplit_once(':').unwrap();
    let answers = |host| {
        Client::new(&format!("http://{host}:{port}"))
            .try_send("GET", "/livez", "")
            .is_ok()
    };
    assert!(answers("127.0.0.1"));
    assert_eq!(answers("[::1]"), TcpListener::bind("[::1]:0").is_ok());
}
