//! The three logicians' hat puzzle.
//!
//! A, B and C each wear a positive integer, see the other two, and know that
//! one number is the sum of the others. They are asked in turn, A first,
//! whether they know their own. Turn `n` is the first on which someone does,
//! and that person's number is `k`.
//!
//! Whoever sees `x` and `y` wears either `x + y` or `|x - y|`, and the wearer
//! of the sum always knows first. If `x` and `y` are equal, that is on their
//! first turn, as no hat is 0. Otherwise it is on their first turn after the
//! smaller world, in which they wear the difference, would have ended. So
//! (2, 1, 1) ends on turn 1, (2, 3, 1) on turn 2 and (2, 3, 5) on turn 3.
//!
//! Everything here is a pure function with a fixed bound on its work, so a
//! question gets the same answer, or the same refusal, on every machine.

mod error;
mod explain;
mod hats;
mod page;
mod ratios;
mod solutions;
mod speaker;
mod step;
#[cfg(test)]
mod testing;
mod view;

pub use error::HatError;
pub use explain::{Explanation, explain};
pub use hats::Hats;
pub use page::Page;
pub use ratios::ratios;
pub use solutions::solutions;
pub use speaker::{Speaker, round_of};
pub use step::{Alternative, Language, Step};
