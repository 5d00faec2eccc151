//! The command line.

use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::check::{at_once, list, mentions, text};
use crate::server::{Server, oxherd};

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
fn a_mistake_is_told_what_would_be_right() {
    for (arguments, advice) in [
        (&["evaluate", "--rules", "chess"][..], "mastermind"),
        (&["evaluate", "--strategy", "psychic"], "minimax"),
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
