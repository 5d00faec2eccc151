//! Format 3, in [postcard](https://postcard.jamesmunns.com/wire-format)'s encoding.
//!
//! Fields and variants are known by their order alone. Once a release has written these types, never
//! change them: to store anything else, add a format beside this one.

use serde::{Deserialize, Serialize};

use super::v2::{Duel, Game, Time};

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
    /// The id of the name's latest game.
    Name([u8; 16]),
}
