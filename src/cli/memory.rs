//! Fitting the defaults to the memory that the process may use.

use std::{mem, num::NonZero, thread};

use clap::{Arg, ArgMatches, Command, parser::ValueSource, value_parser};
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

use crate::{http::Settings, store};

const MB: u64 = 1_000_000;

/// What the process needs whatever its flags: code, stacks, request bodies and the store's buffers.
const FIXED: u64 = 60 * MB;

/// Transparent huge pages make a search up to a third faster, but memory is then taken 2 MB at a
/// time. A limit from this size on has room set aside for that, and a smaller one goes without them.
const HUGE_PAGES_FROM: u64 = 2000 * MB;
const FOR_HUGE_PAGES: u64 = 200 * MB;

/// Each core in use has heaps of its own and may be parsing a body, so it needs this much of a limit.
const LIMIT_FOR_EACH_CORE: u64 = 48 * MB;

/// What a connection takes at most: with the longest headers, and a body that waits for its turn.
const CONNECTION_BYTES: u64 = 80_000;

/// One answer is let through however little room there is, so there must be room for the largest.
const LARGEST_ANSWER_MB: u64 = 7;

#[derive(clap::Args)]
pub(super) struct MemoryLimit {
    /// Memory for the whole process, to which other flags' defaults shrink [default: the container's or the machine's]
    #[arg(long, env = "OXHERD_MEMORY_LIMIT", value_name = "MB", value_parser = value_parser!(u32).range(96..))]
    memory_limit: Option<u32>,
}

impl MemoryLimit {
    fn bytes(&self) -> Option<u64> {
        let chosen = self.memory_limit.map(|mb| u64::from(mb) * MB);
        chosen.or_else(container_limit)
    }

    /// How many cores to use, if the limit has no room for all of the machine's.
    pub(super) fn fewer_cores(&self) -> Option<NonZero<u16>> {
        cores_within(self.bytes()?, thread::available_parallelism().ok()?.get())
    }

    pub(super) fn choose_page_size(&self) {
        #[cfg(target_os = "linux")]
        if self.bytes().is_some_and(|limit| limit < HUGE_PAGES_FROM) {
            // A kernel that refuses this has no huge pages.
            let _ = rustix::thread::disable_transparent_huge_pages(true);
            // Or the allocator would go on giving back only whole ones.
            mimalloc::option_set_enabled(mimalloc::sys::mi_option_allow_thp, false);
        }
    }

    /// Flags that the operator sets are kept, even where they do not fit.
    pub(super) fn warn_if_passed(&self, solver_mb: u32, settings: &Settings, games: u32) {
        let Some(limit) = self.bytes() else { return };
        let (answers_mb, connections) = (settings.answer_memory, settings.max_connections);
        let room = room_for_games(
            limit,
            solver_mb.into(),
            answers_mb.into(),
            connections.into(),
        );
        if u64::from(games) > room {
            tracing::warn!(
                limit_mb = limit / MB,
                "the budgets add up to more than the memory limit; \
                 lower --memory, --answer-memory, --max-connections or --max-games"
            );
        }
    }
}

/// On Linux, the limit of the process's control group, or the machine's memory if that is less.
fn container_limit() -> Option<u64> {
    let (mut system, pid) = (System::new().ok()?, sysinfo::get_current_pid().ok()?);
    let only_us = ProcessesToUpdate::Some(&[pid]);
    system.refresh_processes_specifics(only_us, false, ProcessRefreshKind::nothing());
    Some(system.process(pid)?.cgroup_limits()?.total_memory)
}

fn cores_within(limit: u64, cores: usize) -> Option<NonZero<u16>> {
    let most = u16::try_from(limit / LIMIT_FOR_EACH_CORE).ok()?.max(1);
    NonZero::new(most).filter(|_| usize::from(most) < cores)
}

/// What `limit` leaves for the budgets.
fn spare(limit: u64) -> u64 {
    match limit {
        ..HUGE_PAGES_FROM => limit.saturating_sub(FIXED),
        _ => limit - FIXED - FOR_HUGE_PAGES,
    }
}

/// How many games fit in `limit` bytes beside the other budgets.
fn room_for_games(limit: u64, solver_mb: u64, answers_mb: u64, connections: u64) -> u64 {
    let others = (solver_mb + answers_mb) * MB + connections * CONNECTION_BYTES;
    store::records_within(spare(limit).saturating_sub(others))
}

/// The command with its defaults lowered to fit the limit, if there is one. `given` is what the
/// command made of the arguments before.
pub(super) fn fitted(command: Command, given: &ArgMatches) -> Command {
    let memory_limit = given.get_one("memory_limit").copied();
    let Some(limit) = (MemoryLimit { memory_limit }).bytes() else {
        return command;
    };
    let percent = |share: u64| spare(limit) / 100 * share;
    let mut flags = Flags { command, given };

    let solver_mb = flags.lower("memory", (percent(45) / MB).max(16));
    let answers_mb = flags.lower("answer_memory", (percent(8) / MB).max(LARGEST_ANSWER_MB));
    let connections = flags.lower("max_connections", (percent(25) / CONNECTION_BYTES).max(64));
    // Neither one client nor the event streams may take them all.
    flags.lower("client_connections", connections - connections / 8);
    flags.lower("max_streams", connections.div_ceil(2));
    let games = room_for_games(limit, solver_mb, answers_mb, connections);
    flags.lower("max_games", games.max(1000));
    flags.command
}

struct Flags<'a> {
    command: Command,
    given: &'a ArgMatches,
}

impl Flags<'_> {
    /// Lowers a flag's default to `most`, and returns the value that the flag will have.
    fn lower(&mut self, id: &str, most: u64) -> u64 {
        let text = self
            .given
            .get_raw(id)
            .and_then(|mut values| values.next()?.to_str());
        let value: u64 = text
            .and_then(|text| text.parse().ok())
            .expect("it is a number with a default");
        if value <= most || self.given.value_source(id) != Some(ValueSource::DefaultValue) {
            return value;
        }
        let lowered = |flag: Arg| flag.default_value(most.to_string());
        self.command = mem::take(&mut self.command).mut_arg(id, lowered);
        most
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_limit_on_a_large_machine_uses_few_of_its_cores() {
        assert_eq!(cores_within(96 * MB, 64), NonZero::new(2));
        assert_eq!(cores_within(32 * MB, 64), NonZero::new(1));
        assert_eq!(cores_within(1000 * MB, 8), None);
    }
}
