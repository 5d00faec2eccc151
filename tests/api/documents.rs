//! The spec and the manual say what the server does.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use serde_json::{Value, json};

use crate::check::{mentions, repo_path, repo_text, text};
use crate::operations::cli::printed;
use crate::server::oxherd;
use crate::site::{BOT, Store, serve, with_api_keys};

/// The text without its spacing, and with `*` for each quoted id, time, token or hash.
fn steady(text: &str) -> String {
    let is_volatile = |part: &str| {
        let is_long = part.len() >= 20 || part.ends_with('…') && part != "…";
        is_long
            && part
                .chars()
                .all(|c| c.is_ascii_hexdigit() || "-:.TZ…".contains(c))
    };
    let parts = text
        .split('"')
        .map(|part| if is_volatile(part) { "*" } else { part });
    parts
        .collect::<Vec<_>>()
        .join("\"")
        .split_whitespace()
        .collect()
}

/// Whether `real` is `shown`, in which `…` stands for anything.
fn resembles(real: &str, shown: &str) -> bool {
    // The marks pin the first piece to the start and the last to the end.
    let [real, shown] = [real, shown].map(|text| format!("\0{}\0", steady(text)));
    let mut pieces = shown.split('…');
    pieces
        .try_fold(&*real, |rest, piece| Some(rest.split_once(piece)?.1))
        .is_some()
}

/// The code blocks of a page that are in one language, joined.
pub(crate) fn blocks(page: &str, language: &str) -> String {
    let (page, fence) = (repo_text(page), format!("```{language}"));
    let blocks = page.split(&fence).skip(1);
    blocks
        .map(|block| block.split_once("```").unwrap().0)
        .collect()
}

/// Runs the `console` blocks of a page in one shell, and compares what each command prints.
fn run_examples(page: &str) {
    let session = blocks(page, "console");
    let steps = session.split("\n$ ").skip(1);
    let steps: Vec<_> = steps
        .map(|step| step.split_once('\n').unwrap_or((step, "")))
        .collect();
    assert!(!steps.is_empty());

    let site = serve(&[]);
    let script = steps
        .iter()
        .map(|(command, _)| format!("{command}\nprintf '\\0'\n"));
    let script = script
        .collect::<String>()
        .replace("localhost:8080", site.address());
    let (folder, others) = (tempfile::tempdir().unwrap(), env::var_os("PATH").unwrap());
    let own = Path::new(env!("CARGO_BIN_EXE_oxherd")).with_file_name("");
    let path = [own].into_iter().chain(env::split_paths(&others));
    let output = printed(
        Command::new("bash")
            .args(["-ec", &script])
            .current_dir(&folder)
            .env("PATH", env::join_paths(path).unwrap())
            .env("no_proxy", "*"),
    );
    for ((command, shown), real) in steps.iter().zip(output.split('\0')) {
        assert!(
            resembles(real, shown),
            "{page}\n$ {command}\n{real}\nis not\n{shown}"
        );
    }
}

#[test]
fn the_readmes_examples_are_true() {
    run_examples("README.md");
}

#[test]
fn the_manuals_examples_are_true() {
    let files = fs::read_dir(repo_path("docs")).unwrap();
    let pages: Vec<_> = files
        .map(|file| format!("docs/{}", file.unwrap().file_name().display()))
        .filter(|page| page.ends_with(".md") && !blocks(page, "console").is_empty())
        .collect();
    assert!(!pages.is_empty());
    for page in pages {
        run_examples(&page);
    }
}

#[test]
fn the_spec_in_the_repository_is_the_one_that_is_served() {
    let (site, spec) = (serve(&[]), printed(oxherd().arg("openapi")));
    assert!(site.get("/openapi.yaml").text == spec);
    mentions(&site.get("/docs").text, "<title>oxherd API</title>");
    mentions(
        &site.get("/docs/swagger-initializer.js").text,
        "openapi.json",
    );
    mentions(site.get("/").header("content-type"), "text/html");
    let advice = "run `cargo run -- openapi > openapi.yaml`";
    assert!(repo_text("openapi.yaml") == spec, "{advice}");
}

/// Each operation of the spec, after its id, its method and its path.
pub(crate) fn operations(spec: &Value) -> Vec<(&str, String, &str, &Value)> {
    let mut operations = Vec::new();
    for (path, methods) in spec["paths"].as_object().unwrap() {
        for (method, operation) in methods.as_object().unwrap() {
            let id = text(&operation["operationId"]);
            operations.push((id, method.to_uppercase(), path.as_str(), operation));
        }
    }
    operations
}

/// The order in which the examples were recorded. Each group has a game, a duel or a room of its own.
const TOUR: [&str; 6] = [
    "checkLive checkReady getMetrics listPresets listWords score solve analyze review evaluate createPuzzle \
     solveHats explainHats listHatRatios",
    "createGame guess getGame followGame listCandidates getHint resignGame reviewGame deleteGame",
    "findGame sendFeedback correctTurn undo",
    "createDuel joinDuel guessInDuel getDuel followDuel resignDuel reviewDuel rematchDuel \
     declineRematch",
    "createDuel cancelDuel",
    "createRoom findRoom joinRoom startRoom getRoom getStanding listStandings followRoom finishRoom \
     rematchRoom deleteRoom",
];

#[test]
fn every_operation_has_an_example_that_is_true() {
    let servers = Store::Memory.start_with(with_api_keys);
    let site = servers.with_api_key(BOT);
    let examples: Value = serde_json::from_str(&repo_text("src/http/spec/examples.json")).unwrap();
    let spec = site.get("/openapi.json").ok();
    let operations = operations(&spec);
    let toured: BTreeSet<_> = TOUR.iter().flat_map(|group| group.split(' ')).collect();
    assert_eq!(toured, operations.iter().map(|(name, ..)| *name).collect());

    for group in TOUR {
        let mut created = site
            .post(
                "/games",
                json!({"guesser": "server", "rules": "numeron", "name": "general"}),
            )
            .ok();
        let mut game = created.clone();
        for name in group.split(' ') {
            let (_, method, path, operation) = operations.iter().find(|o| o.0 == name).unwrap();
            let subject = created.get("duel").or(created.get("room"));
            let subject = subject.filter(|it| it.is_object() && !path.starts_with("/games"));
            let id = text(&subject.unwrap_or(&game)["id"]);
            let mut path = path.replace("{id}", id).replace("{n}", "1");
            for parameter in operation["parameters"].as_array().into_iter().flatten() {
                if let Some(value) = parameter.get("example") {
                    path.push(if path.contains('?') { '&' } else { '?' });
                    path += &format!("{}={value}", text(&parameter["name"])).replace('"', "");
                }
            }
            let (mut request, shown) = (
                examples[name]["request"].clone(),
                &examples[name]["response"],
            );
            assert_eq!(
                request.is_object(),
                operation["requestBody"].is_object(),
                "{name}"
            );
            if let Some(invite) = request.get_mut("invite") {
                *invite = created["invite"].clone();
            }
            let client = match created.get("token") {
                Some(token) => site.with_token(token),
                None => site.at(""),
            };

            if let Some(path) = path.strip_suffix("/events") {
                let event = client.at(path).events().next().unwrap();
                let real = format!("id: {}\ndata: {}", text(&event["id"]), event["data"]);
                assert!(resembles(&real, text(shown)), "{name}: {real}");
                continue;
            }
            let mut reply = client.send(method, &path, request.to_string());
            for clock in ["/seconds_left", "/duel/seconds_left"] {
                if let (Some(real), Some(shown)) =
                    (reply.json.pointer_mut(clock), shown.pointer(clock))
                    && real.is_f64()
                    && shown.is_f64()
                {
                    *real = shown.clone();
                }
            }
            let is_true = match shown {
                Value::String(shown) => resembles(&reply.text, shown),
                _ => steady(&reply.json.to_string()) == steady(&shown.to_string()),
            };
            assert!(reply.status < 300 && is_true, "{name}: {}", reply.text);
            if name == "startRoom" {
                site.find(&game).guess("862").ok();
            }
            match reply.status {
                201 if reply.json["token"].is_string() => created = reply.json,
                201 => game = reply.json,
                _ => {}
            }
        }
    }
}
