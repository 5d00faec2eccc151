//! The hat puzzle.

mod answers;
mod queries;
mod turn;

pub(crate) use self::{answers::*, queries::*, turn::*};
