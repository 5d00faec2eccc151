//! What is built on advice and pruning: values, reviews, evaluations, puzzles, and finding a slip.

mod evaluate;
mod puzzle;
mod review;
mod suspects;
mod value;

pub(crate) use self::{
    evaluate::evaluate, puzzle::puzzle, review::review, suspects::suspects, value::Appraiser,
};
pub use self::{
    evaluate::{Evaluation, Tree},
    puzzle::Puzzle,
    review::Verdict,
    suspects::Suspect,
    value::Value,
};
