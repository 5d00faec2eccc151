//! `oxherd book`.

use oxherd_engine::rules::Preset;

use super::{Outcome, flags::EngineFlags, output::print, progress};

#[derive(clap::Args)]
pub(super) struct Book {
    /// A preset's name, such as `mastermind`
    preset: Preset,

    /// Prove every entry, however long that takes
    #[arg(long, env = "OXHERD_EXHAUSTIVE")]
    exhaustive: bool,

    #[command(flatten)]
    engine: EngineFlags,
}

impl Book {
    pub(super) fn run(self) -> Outcome {
        let engine = self.engine.engine().without_books();
        let book = progress::show(&engine, Some(("entries", None)), |count| {
            engine.write_book(self.preset, self.exhaustive, count)
        })?;
        Ok(print(&book)?)
    }
}
