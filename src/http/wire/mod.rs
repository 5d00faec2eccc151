//! The API's JSON: requests as they are read, and responses and problems as they are written.
//!
//! Doc comments on these types become the descriptions in `openapi.yaml`.

mod analysis;
mod duel;
mod evaluation;
mod game;
mod hat;
mod hat_query;
mod hat_turn;
mod input;
mod json;
mod label;
mod new_game;
mod problem;
mod puzzle;
mod query;
mod review;
mod schemas;
mod score;
mod solver;
mod text;
mod turns;
mod values;

pub(crate) use self::evaluation::evaluation_json;
pub(super) use self::{
    analysis::*,
    duel::*,
    evaluation::{EvaluateRequest, EvaluationView},
    game::*,
    hat::*,
    hat_query::*,
    hat_turn::*,
    input::*,
    json::*,
    label::*,
    new_game::*,
    problem::*,
    puzzle::*,
    query::*,
    review::*,
    schemas::*,
    score::*,
    solver::*,
    text::*,
    turns::*,
    values::*,
};
