//! Questions to the solver, and its answers.

mod analysis;
mod evaluation;
mod puzzle;
mod review;
mod solve;

pub(crate) use self::{analysis::*, evaluation::*, puzzle::*, review::*, solve::*};
