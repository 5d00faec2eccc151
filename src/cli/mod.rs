//! The command line.

mod book;
mod evaluate;
mod health;
mod listen;
mod memory;
mod progress;
mod serve;
mod signals;
mod store;
mod variables;
mod words;

use std::{
    error::Error,
    io::{self, Write},
    num::NonZero,
    process::ExitCode,
    thread,
};

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand, value_parser};
use oxherd_engine::{Engine, Kernel};

use crate::http;

type Outcome = Result<(), Box<dyn Error>>;

/// Bulls and Cows, Mastermind and the hat puzzle, played perfectly over HTTP.
///
/// With no command, it serves.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Serve,
}

#[derive(Subcommand)]
enum Command {
    /// Play a strategy against every secret
    Evaluate(evaluate::Evaluate),
    /// Work out a preset's opening book, and print it
    Book(book::Book),
    /// Print the OpenAPI document
    Openapi,
    /// Exit with 0 if the server on this machine is ready
    Health(listen::Listen),
}

#[derive(clap::Args)]
#[command(next_help_heading = "Solver")]
struct EngineFlags {
    /// Memory for the solver's score tables, known sets and caches
    #[arg(long, env = "OXHERD_MEMORY", value_name = "MB", default_value_t = 512, value_parser = value_parser!(u32).range(16..=1 << 20))]
    memory: u32,

    /// Cores that searches may spread over [default: all]
    #[arg(long, env = "OXHERD_THREADS", value_name = "COUNT")]
    threads: Option<NonZero<u16>>,

    /// The instructions to score with: avx512, avx2, portable or scalar [default: the fastest]
    #[arg(long, env = "OXHERD_KERNEL", value_name = "NAME")]
    kernel: Option<Kernel>,
}

impl EngineFlags {
    fn kernel(&self) -> Kernel {
        self.kernel.unwrap_or_default()
    }

    fn engine(&self) -> Engine {
        let cores = self
            .threads
            .map(NonZero::into)
            .or_else(|| thread::available_parallelism().ok());
        let bytes = (self.memory as usize).saturating_mul(1_000_000);
        Engine::new(self.kernel(), bytes, cores.map_or(1, NonZero::get))
    }
}

/// Runs the `oxherd` command with this process's arguments and environment.
pub fn run() -> ExitCode {
    let outcome = parse().and_then(|cli| match cli.command {
        None => cli.serve.run(),
        Some(Command::Evaluate(evaluate)) => evaluate.run(),
        Some(Command::Book(book)) => book.run(),
        Some(Command::Openapi) => print(&http::openapi_yaml()),
        Some(Command::Health(listen)) => health::check(&listen),
    });
    outcome.map_or_else(
        |error| {
            eprintln!("oxherd: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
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

/// Unlike `print!`, this does not panic when the reader has had enough, as `head` does.
fn print(text: &str) -> Outcome {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

fn print_json(view: &impl serde::Serialize) -> Outcome {
    print(&(serde_json::to_string(view)? + "\n"))
}
