//! The flags that several commands share.

use std::{num::NonZero, thread, time::Duration};

use clap::value_parser;
use oxherd_engine::{Allowed, Approach, Deadline, Engine, Kernel, Strategy, rules::Rules};

use super::{Misuse, words::Words};

#[derive(clap::Args)]
pub(super) struct RulesFlags {
    /// A preset's name, or rules as JSON
    #[arg(
        long,
        env = "OXHERD_RULES",
        value_name = "PRESET_OR_JSON",
        default_value = "bulls-and-cows"
    )]
    rules: String,

    #[command(flatten)]
    words: Words,
}

impl RulesFlags {
    pub(super) fn read(&self) -> Result<Rules, Misuse> {
        let lists = self.words.read().map_err(Misuse)?;
        let rules = Rules::parse_with(&self.rules, |name, digest| lists.find(name, digest));
        rules.map_err(Misuse::of("--rules"))
    }
}

#[derive(clap::Args)]
pub(super) struct ApproachFlags {
    #[arg(long, env = "OXHERD_STRATEGY", value_name = "NAME", default_value_t, help = strategy_names())]
    strategy: Strategy,

    /// Allow the strategy only guesses that could be the secret
    #[arg(long, env = "OXHERD_CANDIDATES_ONLY")]
    candidates_only: bool,
}

impl ApproachFlags {
    pub(super) fn read(&self) -> Approach {
        Approach::new(self.strategy, Allowed::candidates_if(self.candidates_only))
    }
}

/// The strategies, for the help. As clap's possible values they would have to be typed exactly.
fn strategy_names() -> String {
    let names = Vec::from_iter(Strategy::ALL.iter().map(|strategy| strategy.name()));
    format!("One of {}", names.join(", "))
}

/// How long to search, which is `USUAL_MS` unless a flag says otherwise.
#[derive(clap::Args)]
pub(super) struct TimeFlags<const USUAL_MS: u32> {
    /// How long to search, before settling for the best so far
    #[arg(long, env = "OXHERD_THINK_MS", value_name = "MS", default_value = USUAL_MS.to_string())]
    think_ms: u32,

    /// In place of --think-ms, a budget of work that always gives the same answer. 1 is about a millisecond
    #[arg(long, env = "OXHERD_EFFORT", conflicts_with = "think_ms")]
    effort: Option<u32>,
}

impl<const USUAL_MS: u32> TimeFlags<USUAL_MS> {
    pub(super) fn deadline(&self) -> Deadline {
        let by_the_clock = || Deadline::after(Duration::from_millis(self.think_ms.into()));
        self.effort
            .map_or_else(by_the_clock, Deadline::after_effort)
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Solver")]
pub(super) struct EngineFlags {
    /// Memory for the solver's score tables, known sets and caches
    #[arg(long, env = "OXHERD_MEMORY", value_name = "MB", default_value_t = 512, value_parser = value_parser!(u32).range(16..=1 << 20))]
    pub(super) memory: u32,

    /// Cores that searches may spread over [default: all]
    #[arg(long, env = "OXHERD_THREADS", value_name = "COUNT")]
    pub(super) threads: Option<NonZero<u16>>,

    /// The instructions to score with: avx512, avx2, portable or scalar [default: the fastest]
    #[arg(long, env = "OXHERD_KERNEL", value_name = "NAME")]
    kernel: Option<Kernel>,
}

impl EngineFlags {
    pub(super) fn kernel(&self) -> Kernel {
        self.kernel.unwrap_or_default()
    }

    pub(super) fn engine(&self) -> Engine {
        let cores = self
            .threads
            .map(NonZero::into)
            .or_else(|| thread::available_parallelism().ok());
        let bytes = (self.memory as usize).saturating_mul(1_000_000);
        Engine::new(self.kernel(), bytes, cores.map_or(1, NonZero::get))
    }
}
