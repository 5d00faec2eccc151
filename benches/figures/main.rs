//! Every figure in `docs/performance.md`. `cargo bench` takes them all, and `cargo bench -- NAME…`
//! only the sections named. A wrong answer fails the run; a slow one is only reported.
//!
//! These are measured from outside, on the real binary. Memory figures need Linux. The section
//! `kernels` is the engine's own benchmark.

mod games;
mod latency;
mod load;
mod memory;
mod rooms;
mod search;
mod variants;
mod wire;
mod wordle;

#[cfg(feature = "redis-tests")]
#[path = "../../tests/support/redis.rs"]
mod redis;
#[path = "../../tests/support/server.rs"]
mod server;

use std::time::{Duration, Instant};

/// The binary's, so that the bare server differs from it only in what it does.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const SECTIONS: [(&str, fn()); 27] = [
    ("totals", search::totals),
    ("wins", search::wins),
    ("rivals", search::rivals),
    ("threads", search::threads),
    ("salet", wordle::salet),
    ("wordle", wordle::whole_proofs),
    ("word-positions", wordle::positions),
    ("word-reviews", wordle::reviews),
    ("start", latency::start),
    ("command", latency::command),
    ("positions", latency::positions),
    ("limited", latency::limited_positions),
    ("rankings", latency::rankings),
    ("reviews", latency::reviews),
    ("five", variants::five_positions),
    ("secrets", variants::every_secret),
    ("openings", variants::openings),
    ("ratings", variants::ratings),
    ("estimates", variants::estimates),
    ("largest", latency::largest_rules),
    ("peaks", memory::peaks),
    ("container", memory::small_container),
    ("throughput", load::throughput),
    ("million", load::million),
    ("flood", load::flood),
    ("streams", load::streams),
    ("rooms", rooms::rooms),
];

fn main() {
    let names: Vec<String> = std::env::args()
        .skip(1)
        .filter(|name| !name.starts_with('-'))
        .collect();
    if names.first().is_some_and(|name| name == load::BARE) {
        return load::serve_bare();
    }
    let is_known =
        |name: &String| name == "kernels" || SECTIONS.iter().any(|section| section.0 == name);
    assert!(
        names.iter().all(is_known),
        "the sections are {:?}",
        SECTIONS.map(|section| section.0)
    );
    for (name, section) in SECTIONS {
        if names.is_empty() || names.iter().any(|wanted| wanted == name) {
            println!("\n## {name}");
            section();
        }
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let started = Instant::now();
    (work(), started.elapsed())
}

fn median<T: Copy + PartialOrd, const N: usize>(mut values: [T; N]) -> T {
    values.sort_by(|a, b| a.partial_cmp(b).unwrap());
    values[N / 2]
}

/// The median, the 99th percentile and the worst.
fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    let at = |percent: usize| times[(times.len() - 1) * percent / 100];
    format!(
        "median {:.2?}, p99 {:.2?}, worst {:.2?}",
        at(50),
        at(99),
        at(100)
    )
}

/// The most memory that a server has had resident, in MB.
fn peak_memory(server: &server::Server) -> u64 {
    peak_memory_of(server.pid()).expect("Linux")
}

/// The same for any process. `None` once it has ended.
fn peak_memory_of(pid: u32) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    let kibibytes = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next());
    Some(kibibytes?.parse::<u64>().unwrap() * 1024 / 1_000_000)
}
