//! Format 2, in [postcard](https://postcard.jamesmunns.com/wire-format)'s encoding.
//!
//! Fields and variants are known by their order alone. Never change these types: to store
//! anything else, add a format beside this one.

use serde::{Deserialize, Serialize};

pub(super) use super::v1::{Code, Forfeit, Rules, Secret, SecretKeeper, Time};

#[derive(Serialize, Deserialize)]
pub(super) struct Record<'a> {
    pub(super) version: u64,
    pub(super) created_at: Time,
    pub(super) expires_at: Time,
    #[serde(borrow)]
    pub(super) play: Play<'a>,
}

#[derive(Serialize, Deserialize)]
#[allow(
    clippy::large_enum_variant,
    reason = "it lives only while it is converted"
)]
pub(super) enum Play<'a> {
    Game(#[serde(borrow)] Game<'a>),
    Duel(#[serde(borrow)] Duel<'a>),
    /// What a deletion leaves under an id that may be used again.
    Vacancy,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Game<'a> {
    pub(super) rules: Rules<'a>,
    pub(super) strategy: &'a str,
    pub(super) candidates_only: bool,
    pub(super) think_ms: u16,
    /// The seed that varies the server's guesses.
    pub(super) shuffle: Option<u64>,
    pub(super) help: bool,
    pub(super) keeper: SecretKeeper,
    pub(super) turns: Vec<Turn<'a>>,
    pub(super) announced: Option<Code>,
    pub(super) hint: Option<Hint>,
    pub(super) hints_used: u32,
    pub(super) resigned: bool,
    pub(super) finished_at: Option<Time>,
    pub(super) labels: Labels<'a>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Duel<'a> {
    pub(super) rules: Rules<'a>,
    pub(super) players: [Option<Player<'a>>; 2],
    /// A SHA-256 hash.
    pub(super) invite: Option<[u8; 32]>,
    pub(super) turns: [Vec<Turn<'a>>; 2],
    pub(super) turn_seconds: Option<u32>,
    pub(super) timer: Option<Timer>,
    pub(super) forfeit: Option<Forfeit>,
    pub(super) finished_at: Option<Time>,
    pub(super) rematch: Option<[u8; 16]>,
    #[serde(borrow)]
    pub(super) labels: Labels<'a>,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Labels<'a> {
    /// The name of the API key that created it.
    pub(super) owner: Option<&'a str>,
    /// No longer read, and false in format 3.
    pub(super) reusable_id: bool,
    /// A JSON object.
    pub(super) metadata: Option<&'a str>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Turn<'a> {
    pub(super) guess: Code,
    pub(super) bulls: u8,
    pub(super) cows: u8,
    pub(super) remaining: u32,
    pub(super) at: Option<Time>,
    /// Whether the guess is known to be the server's own for the turns before it.
    pub(super) advised: bool,
    pub(super) player: Option<&'a str>,
    pub(super) hint: Option<Hint>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Hint {
    pub(super) guess: Code,
    pub(super) is_candidate: bool,
    pub(super) complete: bool,
    pub(super) proven: bool,
    pub(super) total_guesses: Option<u32>,
    pub(super) always_in_time: Option<bool>,
    pub(super) wins: Option<u32>,
    pub(super) worst: Option<u8>,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Player<'a> {
    Person {
        /// A SHA-256 hash.
        token: [u8; 32],
        secret: Secret,
        name: Option<&'a str>,
    },
    Server {
        strategy: &'a str,
        secret: Secret,
        /// The seed that varies its guesses.
        shuffle: Option<u64>,
    },
}

#[derive(Serialize, Deserialize)]
pub(super) struct Timer {
    pub(super) since: Time,
    pub(super) deadline: Time,
}
