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
    },
    Duel(#[serde(borrow)] Duel<'a>),
    Deleted,
    /// The id of the name's latest game.
    Name([u8; 16]),
}
