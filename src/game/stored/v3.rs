//! Format 3, in [postcard](https://postcard.jamesmunns.com/wire-format)'s encoding.
//!
//! Fields and variants are known by their order alone. Once a release has written these types, never
//! change them: to store anything else, add a format beside this one.

use serde::{Deserialize, Serialize};

use super::v2::{Code, Duel, Game, Labels, Rules, SecretKeeper, Time};

#[derive(Serialize, Deserialize)]
pub(super) struct Record<'a> {
    pub(super) version: u64,
    pub(super) created_at: Time,
    pub(super) expires_at: Time,
    #[serde(borrow)]
    pub(super) play: Play<'a>,
    /// `None` for counts, with no hard mode and no list.
    #[serde(borrow)]
    pub(super) variant: Option<Variant<'a>>,
}

/// The rules that format 2 did not have.
///
/// Under marks, a turn's `bulls` and `cows` are the high and the low byte of one number. Its digits in
/// base 3 are the marks, from the left: 0 for a miss, 1 for yellow and 2 for green.
#[derive(Serialize, Deserialize)]
pub(super) struct Variant<'a> {
    pub(super) feedback: &'a str,
    pub(super) hard_mode: Option<&'a str>,
    pub(super) words: Option<Words<'a>>,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Words<'a> {
    Named {
        name: &'a str,
        digest: [u8; 32],
    },
    Own {
        secrets: Vec<String>,
        guesses: Vec<String>,
    },
}

#[derive(Serialize, Deserialize)]
#[allow(
    clippy::large_enum_variant,
    reason = "it lives only while it is converted"
)]
pub(super) enum Play<'a> {
    Game {
        #[serde(borrow)]
        game: Game<'a>,
        name_id: Option<[u8; 16]>,
        /// Whether the game's `think_ms` is an effort.
        has_effort: bool,
    },
    Duel(#[serde(borrow)] Duel<'a>),
    Deleted,
    /// The id of the name's latest game or room.
    Name([u8; 16]),
    Room(#[serde(borrow)] Room<'a>),
    Member(#[serde(borrow)] Game<'a>, #[serde(borrow)] Member<'a>),
}

#[derive(Serialize, Deserialize)]
pub(super) struct Room<'a> {
    pub(super) rules: Rules<'a>,
    pub(super) max_players: u32,
    pub(super) seconds: u32,
    pub(super) host_starts: bool,
    pub(super) help: bool,
    pub(super) keeper: SecretKeeper,
    /// SHA-256 hashes.
    pub(super) token: [u8; 32],
    pub(super) invite: [u8; 32],
    #[serde(borrow)]
    pub(super) course: Course<'a>,
    /// Its players, those in play, and their changes. Only a receipt is answered from these.
    pub(super) count: (u32, u32, u64),
    #[serde(borrow)]
    pub(super) labels: Labels<'a>,
    pub(super) name_id: Option<[u8; 16]>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Course<'a> {
    pub(super) started_at: Option<Time>,
    pub(super) deadline: Time,
    pub(super) finished_at: Option<Time>,
    /// The next room's id, and its invite in the clear.
    #[serde(borrow)]
    pub(super) rematch: Option<([u8; 16], &'a str)>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Member<'a> {
    pub(super) room: [u8; 16],
    pub(super) room_version: u64,
    #[serde(borrow)]
    pub(super) course: Course<'a>,
    pub(super) player: Option<&'a str>,
    /// Microseconds since 1970.
    pub(super) joined_at: i64,
}

/// A member's row of the standings. It is stored apart from the records, under the room's rules.
#[derive(Serialize, Deserialize)]
pub(super) struct Row<'a> {
    pub(super) player: Option<&'a str>,
    /// Microseconds since 1970.
    pub(super) joined_at: i64,
    pub(super) end: Option<(End, Time)>,
    /// Each guess, with its `bulls` and `cows`.
    pub(super) turns: Vec<(Code, [u8; 2])>,
}

#[derive(Serialize, Deserialize)]
pub(super) enum End {
    Solved,
    OutOfGuesses,
    Resigned,
}
