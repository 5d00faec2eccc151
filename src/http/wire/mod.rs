//! The API's JSON: requests as they are read, and responses and problems as they are written.
//!
//! Doc comments on these types become the descriptions in `openapi.yaml`.

mod games;
mod hats;
mod input;
mod problem;
mod solver;
mod values;

pub(crate) use self::{games::*, hats::*, input::*, problem::*, solver::*, values::*};
