//! Games and duels.

mod duel;
mod game;
mod new_game;

pub(crate) use self::{duel::*, game::*, new_game::*};
