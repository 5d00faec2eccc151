//! Bulls and Cows, Mastermind and the hat puzzle, played perfectly over HTTP.
//!
//! The product is the service, which [`run`] starts. The library also offers [`rules`], for
//! programs that score guesses or read codes and scores as people type them. For the solver itself,
//! depend on [`oxherd_engine`].

mod cli;
mod game;
mod hex;
mod http;
mod service;
mod store;

pub use cli::run;
#[cfg(fuzzing)]
pub use game::rewrite_record;
pub use oxherd_engine::rules;
