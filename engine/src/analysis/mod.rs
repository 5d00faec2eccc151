//! What is built on advice and pruning: values, rankings, reviews, evaluations, grades, puzzles and suspects.

pub(crate) mod adversary;
mod comparison;
mod estimate;
mod evaluate;
mod grade;
mod paths;
mod puzzle;
mod ranker;
mod ranking;
mod review;
mod suspects;
mod value;

#[cfg(feature = "json")]
pub(crate) use self::value::share;
pub(crate) use self::{
    evaluate::evaluate,
    grade::grade,
    puzzle::puzzle,
    ranking::{rank, rate},
    review::review,
    suspects::suspects,
    value::Appraiser,
};
pub use self::{
    evaluate::{Evaluation, Tree, Trial},
    grade::{Grade, Mistake},
    paths::Flaw,
    puzzle::Puzzle,
    ranking::{Ranking, Rating},
    review::{Conditions, Verdict},
    suspects::Suspect,
    value::Value,
};
