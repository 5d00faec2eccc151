//! Format 1, in [postcard](https://postcard.jamesmunns.com/wire-format)'s encoding.
//!
//! Fields and variants are known by their order alone. Never change these types: to store
//! anything else, add a format beside this one.

use serde::{Deserialize, Serialize};

/// A code is its rank among the rules' legal guesses.
pub(super) type Code = u32;

/// Milliseconds since 1970, UTC.
pub(super) type Time = i64;

#[derive(Serialize, Deserialize)]
pub(super) struct Record<'a> {
    pub(super) version: u64,
    pub(super) created_at: Time,
    pub(super) expires_at: Time,
    #[serde(borrow)]
    pub(super) rules: Rules<'a>,
    #[serde(borrow)]
    pub(super) play: Play<'a>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Rules<'a> {
    pub(super) length: u8,
    #[serde(borrow)]
    pub(super) symbols: Vec<&'a str>,
    pub(super) repeats: bool,
    pub(super) leading_zero: bool,
    pub(super) free_guesses: bool,
    pub(super) max_guesses: Option<u8>,
}

#[derive(Serialize, Deserialize)]
#[allow(
    clippy::large_enum_variant,
    reason = "it lives only while it is converted"
)]
pub(super) enum Play<'a> {
    Game {
        strategy: &'a str,
        candidates_only: bool,
        think_ms: u16,
        keeper: SecretKeeper,
        turns: Vec<Turn<'a>>,
        announced: Option<Code>,
        hint: Option<Hint>,
        hints_used: u32,
        resigned: bool,
    },
    Duel {
        token: [u8; 32],
        secret: Secret,
        opponent: Opponent<'a>,
        turns: [Vec<Turn<'a>>; 2],
        turn_seconds: Option<u32>,
        deadline: Option<Time>,
        forfeit: Option<Forfeit>,
    },
}

#[derive(Serialize, Deserialize)]
pub(super) enum SecretKeeper {
    Caller,
    Adversary,
    Random(Secret),
    Friend(Secret),
    Seed(Secret),
    Daily {
        secret: Secret,
        year: i16,
        month: i8,
        day: i8,
    },
}

#[derive(Serialize, Deserialize)]
pub(super) struct Secret {
    pub(super) code: Code,
    pub(super) salt: [u8; 16],
}

#[derive(Serialize, Deserialize)]
pub(super) struct Turn<'a> {
    pub(super) guess: Code,
    pub(super) bulls: u8,
    pub(super) cows: u8,
    pub(super) remaining: u32,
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
}

/// Tokens and invites are SHA-256 hashes.
#[derive(Serialize, Deserialize)]
pub(super) enum Opponent<'a> {
    Invited {
        invite: [u8; 32],
    },
    Joined {
        invite: [u8; 32],
        token: [u8; 32],
        secret: Secret,
    },
    Server {
        strategy: &'a str,
        secret: Secret,
    },
}

#[derive(Serialize, Deserialize)]
pub(super) struct Forfeit {
    pub(super) second_side: bool,
    pub(super) timed_out: bool,
}
