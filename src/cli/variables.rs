//! Variables that are set but empty, as a deployment leaves one whose value failed to arrive.

use std::{env, ffi::OsStr};

use clap::{Arg, Command, parser::ValueSource};

/// Falling back to the default of one of these opens nothing, loses nothing and changes no answer.
const HARMLESS: [&str; 7] = [
    "OXHERD_ACCEPT_LOSS_ON_REDIS_RESTART",
    "OXHERD_IDLE_TIME",
    "OXHERD_KERNEL",
    "OXHERD_LOG_FORMAT",
    "OXHERD_LOG_LEVEL",
    "OXHERD_THREADS",
    "PORT",
];

/// The command, for which an empty variable is as good as none.
pub(super) fn ignoring_empty(command: Command) -> Command {
    let forget_if_empty = |arg: Arg| match arg.get_env() {
        Some(name) if is_empty(name) => arg.env(None),
        _ => arg,
    };
    command
        .mut_args(forget_if_empty)
        .mut_subcommands(ignoring_empty)
}

/// Refuses to serve with a default in place of an empty variable. A flag overrides its variable.
pub(super) fn refuse_empty(command: Command) -> Result<(), String> {
    let given = command.clone().ignore_errors(true).get_matches();
    let has_flag =
        |arg: &Arg| given.value_source(arg.get_id().as_str()) == Some(ValueSource::CommandLine);
    let empty = command
        .get_arguments()
        .filter(|arg| !has_flag(arg))
        .filter_map(|arg| arg.get_env()?.to_str())
        .filter(|name| is_empty(name.as_ref()) && !HARMLESS.contains(name));
    let names = Vec::from_iter(empty).join(", ");
    if names.is_empty() || given.subcommand().is_some() {
        return Ok(());
    }
    Err(format!(
        "set but empty: {names}; give each a value, or unset it to use the default"
    ))
}

fn is_empty(name: &OsStr) -> bool {
    let is_filler = |character: char| character.is_whitespace() || character == ',';
    env::var(name).is_ok_and(|value| value.chars().all(is_filler))
}
