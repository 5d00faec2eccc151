//! Scores a second, each computed from the two codes and counted in its guess's histogram.

#[allow(unused, reason = "the kernels need it")]
#[path = "../src/bits.rs"]
mod bits;
#[allow(unused, reason = "the kernels are private, so they are compiled in")]
#[path = "../src/kernel/mod.rs"]
mod kernel;
#[allow(unused, reason = "the rules need it")]
#[path = "../src/refusal.rs"]
mod refusal;
#[allow(unused, reason = "the kernels need it")]
#[path = "../src/rules/mod.rs"]
mod rules;

use std::{
    env,
    hint::black_box,
    time::{Duration, Instant},
};

use crate::{
    kernel::{Block, Kernel, Planes, Rows},
    rules::Preset,
};

/// About the size of a set after two guesses, and the guesses that the heuristics take at a time.
const SECRETS: usize = 120;
const GUESSES: usize = 1024;

fn main() {
    // `cargo bench -- NAME…` may name only sections of the service's benchmark.
    let names = Vec::from_iter(env::args().skip(1).filter(|name| !name.starts_with('-')));
    if !names.is_empty() && !names.iter().any(|name| name == "kernels") {
        return;
    }
    println!("\n## kernels");
    for preset in [Preset::BullsAndCows, Preset::SuperMastermind] {
        let rates = Vec::from_iter(
            Kernel::available()
                .into_iter()
                .map(|kernel| (kernel, rate(kernel, preset))),
        );
        let scalar = rates[rates.len() - 1].1;
        for (kernel, rate) in rates {
            println!(
                "{:17} {kernel:9} {:6.0} million a second, {:5.1} × scalar",
                preset.name(),
                rate / 1e6,
                rate / scalar
            );
        }
    }
}

fn rate(kernel: Kernel, preset: Preset) -> f64 {
    let space = preset.rules().shape().secrets();
    let secrets = Vec::from_iter(space.iter().step_by(37).take(SECRETS));
    let guesses = Planes::new(&space, space.iter().step_by(3).take(GUESSES).collect());
    let (blocks, classes) = (guesses.blocks(), guesses.classes());
    let (stride, members) = (blocks | 1, Vec::from_iter(0..SECRETS as u16));
    let mut cells = vec![Block::ZERO; SECRETS * stride];
    let mut counts = vec![Block::ZERO; blocks * classes.count()];

    let (mut rounds, mut spent) = (0, Duration::ZERO);
    while spent < Duration::from_secs(1) {
        let started = Instant::now();
        for (&secret, row) in secrets.iter().zip(cells.chunks_mut(stride)) {
            kernel.score(&guesses, 0, black_box(secret), &mut row[..blocks]);
        }
        kernel.tally(
            Rows {
                pool: None,
                cells: &cells,
                stride,
                members: &members,
                classes,
            },
            0,
            black_box(&mut counts),
        );
        (rounds, spent) = (rounds + 1, spent + started.elapsed());
    }
    let counted: usize = counts
        .iter()
        .flat_map(|block| block.0)
        .map(usize::from)
        .sum();
    assert_eq!(counted, SECRETS * GUESSES);
    (rounds * counted) as f64 / spent.as_secs_f64()
}
