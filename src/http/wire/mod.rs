//! The API's JSON: requests as they are read, and responses as they are written.
//!
//! Doc comments on these types become the descriptions in `openapi.yaml`.

mod duel;
mod game;
mod hat;
mod input;
mod json;
mod query;
mod solver;
mod values;

pub(crate) use self::solver::EvaluationView;
pub(super) use self::{
    duel::*, game::*, hat::*, input::*, json::*, query::*, solver::*, values::*,
};
