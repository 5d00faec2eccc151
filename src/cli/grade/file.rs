//! Reading a strategy as people save it: as lines of guesses, or as oxherd's own tree.

use std::collections::BTreeMap;

use oxherd_engine::{
    Position,
    rules::{Code, Rules, Turn, clip},
};
use serde::Deserialize;

use crate::cli::input;

/// A file's paths, and for each its name in a message, such as `line 7`.
#[derive(Default)]
pub(super) struct Paths {
    pub(super) guesses: Vec<Vec<Code>>,
    pub(super) names: Vec<String>,
    /// A message for each line or node with an illegal guess.
    pub(super) faults: Vec<String>,
}

/// A node of a tree, or an evaluation that holds one.
#[derive(Deserialize)]
struct Node {
    guess: Option<serde_json::Value>,
    next: Option<BTreeMap<String, Node>>,
    tree: Option<Box<Node>>,
}

impl Paths {
    pub(super) fn read(start: &Position, text: &str) -> Result<Self, String> {
        let mut paths = Self::default();
        if text.trim().is_empty() {
            return Err("it is empty".into());
        } else if text.trim_start().starts_with('{') {
            let root: Node = serde_json::from_str(text)
                .map_err(|error| format!("it is no JSON tree: {error}"))?;
            paths.add_tree(start, root.tree.as_deref().unwrap_or(&root), &[])?;
            return Ok(paths);
        }
        for (number, line) in input::lines(text) {
            match read_line(start.rules(), line) {
                Err(error) => paths.faults.push(format!("line {number}, {error}")),
                // A spreadsheet saves an empty row as commas.
                Ok(guesses) if guesses.is_empty() => {}
                Ok(guesses) => {
                    paths.guesses.push(guesses);
                    paths.names.push(format!("line {number}"));
                }
            }
        }
        Ok(paths)
    }

    /// A node has a path if its guess can be the secret there.
    fn add_tree(&mut self, start: &Position, node: &Node, turns: &[Turn]) -> Result<(), String> {
        let rules = start.rules();
        let name = match turns {
            [] => "the root".into(),
            _ => format!("the node after {}", super::show_turns(rules, turns)),
        };
        let blame = |error: String| format!("{name}: {error}");
        let guess = node.guess.as_ref().ok_or_else(|| {
            blame("it has no `guess`; `evaluate` needs --tree to write one".into())
        })?;
        let guess = rules.read_guess(guess);
        let Ok(guess) = guess.map_err(|error| self.faults.push(blame(error.to_string()))) else {
            return Ok(());
        };
        if start.is_candidate(guess) && turns.iter().all(|turn| turn.fits(guess)) {
            self.guesses
                .push(turns.iter().map(|turn| turn.guess).chain([guess]).collect());
            self.names.push(name.clone());
        }
        node.next.iter().flatten().try_for_each(|(text, next)| {
            let score = rules
                .parse_score(text)
                .map_err(|error| blame(format!("\"{}\": {error}", clip(text, 40))))?;
            self.add_tree(start, next, &[turns, &[Turn { guess, score }]].concat())
        })
    }
}

fn read_line(rules: &Rules, line: &str) -> Result<Vec<Code>, String> {
    let words = line.split(|c: char| c.is_whitespace() || ",;\"，；、".contains(c));
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    // In `red green red, red red blue`, a guess is several words.
    let is_symbol = |word: &&str| {
        rules
            .symbols()
            .iter()
            .any(|it| it.to_lowercase() == word.to_lowercase())
    };
    let each = if words.first().is_some_and(is_symbol) {
        rules.length()
    } else {
        1
    };
    let read = |(number, words): (usize, &[&str])| {
        (rules.parse_guess(&words.join(" "))).map_err(|error| format!("guess {number}: {error}"))
    };
    (1..).zip(words.chunks(each)).map(read).collect()
}
