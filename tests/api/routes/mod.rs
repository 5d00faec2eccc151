//! What the API's callers rely on.

mod analysis;
mod caches;
mod duel_clock;
mod duels;
mod effort;
mod events;
mod fair_play;
pub(crate) mod games;
mod hats;
mod input;
mod max_guesses;
mod names;
mod opponents;
mod problems;
mod rematches;
pub(crate) mod retries;
mod rooms;
pub(crate) mod solver;
mod words;
