//! The command line.

mod book;
mod evaluate;
mod flags;
mod grade;
mod hat;
mod health;
mod input;
mod listen;
mod memory;
mod output;
mod play;
mod progress;
mod serve;
mod signals;
mod solve;
mod store;
mod turns;
mod variables;
mod words;

use std::{error::Error, fmt::Display, io, process::ExitCode};

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::http;

type Outcome = Result<(), Box<dyn Error>>;

/// Input that cannot be read. It exits with 2, as clap's own errors do, where any other error exits with 1.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Misuse(String);

impl Misuse {
    /// Blames a flag, a file or a line.
    fn of<E: Display>(what: impl Display) -> impl Fn(E) -> Self {
        move |error| Self(format!("{what}: {error}"))
    }
}

/// Bulls and Cows, Mastermind and the hat puzzle, played perfectly over HTTP.
///
/// With no command, it serves.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
#[command(
    after_help = "Examples:\n  oxherd --listen 127.0.0.1:3000 --store memory\n  oxherd solve 0123=0A1B 1456=1A1B"
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Serve,
}

#[derive(Subcommand)]
enum Command {
    /// Play a game in the terminal, as the guesser or as the one who scores
    Play(play::Play),
    /// List the codes that fit some turns, and find the best guess
    Solve(solve::Solve),
    /// Check a strategy, and say where it loses against the best
    Grade(grade::GradeFile),
    /// Solve the three logicians' hat puzzle
    Hat(hat::Hat),
    /// Play a strategy against every secret
    Evaluate(evaluate::Evaluate),
    /// Work out a preset's opening book, and print it
    #[command(after_help = "Example:\n  oxherd book mastermind --exhaustive")]
    Book(book::Book),
    /// Print the OpenAPI document
    #[command(after_help = "Example:\n  oxherd openapi > openapi.yaml")]
    Openapi,
    /// Exit with 0 if the server on this machine is ready
    #[command(after_help = "Example:\n  oxherd health --listen 127.0.0.1:3000")]
    Health(listen::Listen),
}

/// Runs the `oxherd` command with this process's arguments and environment.
pub fn run() -> ExitCode {
    let outcome = parse().and_then(|cli| match cli.command {
        None => cli.serve.run(),
        Some(Command::Play(play)) => play.run(),
        Some(Command::Solve(solve)) => solve.run(),
        Some(Command::Grade(grade)) => grade.run(),
        Some(Command::Hat(hat)) => hat.run(),
        Some(Command::Evaluate(evaluate)) => evaluate.run(),
        Some(Command::Book(book)) => book.run(),
        Some(Command::Openapi) => Ok(output::print(&http::openapi_yaml())?),
        Some(Command::Health(listen)) => health::check(&listen),
    });
    let Err(error) = outcome else {
        return ExitCode::SUCCESS;
    };
    // The reader has had enough, as `head` does.
    if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    eprintln!("oxherd: {error}");
    ExitCode::from(if error.is::<Misuse>() { 2 } else { 1 })
}

/// Reads the arguments more than once, because some defaults depend on other flags.
fn parse() -> Result<Cli, Box<dyn Error>> {
    variables::refuse_empty(Cli::command())?;
    let command = variables::ignoring_empty(Cli::command());
    let given = command.clone().get_matches();
    let matches = match given.subcommand() {
        None => memory::fitted(command, &given).get_matches(),
        Some(_) => given,
    };
    Ok(Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit()))
}
