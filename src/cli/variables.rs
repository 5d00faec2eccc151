//! Variables that are set but empty, as Compose makes them from unset ones.

use std::{env, ffi::OsStr};

use clap::{Arg, Command};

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

/// This one empty variable is more likely a secret that failed to arrive.
pub(super) fn warn_of_empty_keys(api_keys: &[String]) {
    if api_keys.is_empty() && is_empty("OXHERD_API_KEYS".as_ref()) {
        tracing::warn!("OXHERD_API_KEYS is empty, so the server is open to all");
    }
}

fn is_empty(name: &OsStr) -> bool {
    env::var(name).is_ok_and(|value| value.trim().is_empty())
}
