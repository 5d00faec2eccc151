//! Games and duels as state machines. Time and randomness are passed in.
//!
//! A move works on a copy, which is stored only if the move succeeds, so a refusal changes nothing.
//! Secrets are private to this module and leave it only through accessors that check the status.

mod draw;
mod duel;
mod error;
mod log;
mod origin;
mod record;
mod secret;
mod solo;
mod solver;
mod stamp;
mod stored;
#[cfg(test)]
mod tests;

pub(crate) use self::{
    draw::{Draws, sign},
    duel::{Duel, EndReason, Opponent, Pass, Phase},
    error::{Contradiction, PlayError},
    log::Log,
    origin::{BegunDay, Origin, random_secret},
    record::Record,
    secret::{Disclosure, Sealed},
    solo::{Game, SecretKeeper, Source, Status},
    solver::Solver,
    stamp::{Clock, Stamp},
};
