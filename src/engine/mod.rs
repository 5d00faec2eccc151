//! The solver: candidate sets, strategies, exact search, reviews and puzzles.
//!
//! Everything here is plain blocking computation. Whatever can take long takes a [`Deadline`].

mod advise;
mod book;
mod candidates;
mod canonical;
mod crew;
mod deadline;
mod evaluate;
mod heuristic;
mod kernel;
mod lookahead;
mod memory;
mod optimal;
mod plan;
mod prune;
mod puzzle;
mod query;
mod review;
mod search;
mod situation;
mod strategy;
mod suspects;
mod symmetry;
#[cfg(test)]
pub(crate) mod tests;
mod walk;

pub(crate) use self::{
    candidates::Candidates,
    deadline::{Deadline, Interrupted},
    evaluate::{Evaluation, Evaluator, Tree},
    kernel::Kernel,
    prune::is_small,
    puzzle::Puzzle,
    query::Position,
    review::Verdict,
    strategy::{Advice, Approach, Strategy},
    suspects::Suspect,
};
use self::{crew::Crew, memory::Memory};

/// The solver's shared state. Making one costs nothing: tables are built on first use.
pub(crate) struct Engine {
    kernel: Kernel,
    memory: Memory,
    crew: Crew,
}

impl Engine {
    /// An engine that keeps within `memory` bytes, and spreads a search over up to `cores` threads.
    pub(crate) fn new(kernel: Kernel, memory: usize, cores: usize) -> Self {
        Self {
            kernel,
            memory: Memory::new(memory),
            crew: Crew::new(cores),
        }
    }

    #[cfg(test)]
    pub(crate) fn for_tests() -> Self {
        Self::new(Kernel::default(), 256 << 20, 2)
    }
}
