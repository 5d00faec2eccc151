//! The hat puzzle.

mod queries;
mod turn;

pub(crate) use self::{queries::*, turn::*};
