//! Games and duels as state machines. Time and randomness are passed in.
//!
//! A move works on a copy, which is stored only if the move succeeds, so a refusal changes nothing.
//! Secrets are private to this module and leave it only through accessors that check the status.

mod draw;
mod duel;
mod error;
mod halt;
mod labels;
mod log;
mod origin;
mod player;
mod record;
mod rematch;
mod secret;
mod solo;
mod stamp;
mod stored;
#[cfg(test)]
mod tests;
mod think_time;
mod timed_engine;
mod timer;

#[cfg(fuzzing)]
pub use self::stored::fuzzing::rewrite_record;
pub(crate) use self::{
    draw::{Draws, sign},
    duel::{Duel, EndReason, Opponent, Phase},
    error::{Contradiction, PlayError},
    halt::{Deferral, Halt},
    labels::Labels,
    log::{Log, MAX_TURNS},
    origin::{BegunDay, Origin},
    player::{Pass, Player},
    record::Record,
    secret::{Disclosure, Sealed},
    solo::{Game, SecretKeeper, Setup, Source, Status},
    stamp::{Clock, Moment, Stamp},
    think_time::ThinkTime,
    timed_engine::TimedEngine,
    timer::Timer,
};
