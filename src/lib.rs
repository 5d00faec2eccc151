//! Bulls and Cows, Mastermind and the hat puzzle, played perfectly over HTTP.
//!
//! The product is the service, which [`run`] starts. For the rules and the solver as a library,
//! depend on [`oxherd_engine`].

mod cli;
mod game;
mod http;
mod service;
mod store;

pub use cli::run;
#[cfg(fuzzing)]
pub use game::rewrite_record;
