//! The `oxherd` command.

use std::{process::ExitCode, thread, time::Duration};

use mimalloc::{MiMalloc, sys};

/// A request makes dozens of small allocations, many of which another thread frees.
#[global_allocator]
static ALLOCATOR: MiMalloc = MiMalloc;

fn main() -> ExitCode {
    give_memory_back();
    oxherd::run()
}

/// Left alone, mimalloc keeps what is freed for seconds, and for ever if the process falls idle.
/// That would come on top of every budget.
fn give_memory_back() {
    const AT_ONCE_FROM_KIB: std::ffi::c_long = 2048;
    mimalloc::option_set(sys::mi_option_arena_purge_immediate_size, AT_ONCE_FROM_KIB);
    thread::spawn(|| {
        loop {
            thread::sleep(Duration::from_secs(1));
            mimalloc::collect(true);
        }
    });
}
