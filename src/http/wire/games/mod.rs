//! Games, duels and rooms.

mod duel;
mod game;
mod new_game;
mod room;
mod standings;

pub(crate) use self::{duel::*, game::*, new_game::*, room::*, standings::*};
