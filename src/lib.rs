//! Bulls and Cows, Mastermind and the hat puzzle, played perfectly over HTTP.
//!
//! The product is the service, which [`run`] starts. The library also offers [`rules`], for
//! programs that score guesses or read codes and scores as people type them.

mod cli;
mod engine;
mod game;
mod hat;
mod hex;
mod http;
pub mod rules;
mod store;

pub use cli::run;
