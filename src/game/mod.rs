//! Games, duels and rooms as state machines. Time and randomness are passed in.
//!
//! A move works on a copy, which is stored only if the move succeeds, so a refusal changes nothing.
//! Secrets are private to this module and leave it only through accessors that check the status.

mod duel;
mod error;
mod record;
mod room;
mod secret;
mod solo;
mod stored;
#[cfg(test)]
mod tests;
mod thinking;
mod turn_log;

#[cfg(fuzzing)]
pub use self::stored::fuzzing::rewrite_record;
pub(crate) use self::{
    duel::*,
    error::*,
    record::*,
    room::*,
    secret::*,
    solo::*,
    thinking::*,
    turn_log::{Log, MAX_TURNS},
};
