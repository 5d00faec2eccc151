//! `oxherd hat`.

use oxherd_engine::hat::{self, HatError, Hats, Language, Page, Speaker};

use super::{
    Misuse, Outcome,
    output::{count, say},
};

#[derive(clap::Args)]
#[command(
    after_help = "A, B and C each wear a positive integer, see the other two, and know that one is the sum of the others.
They are asked in turn, A first, whether they know their own.

Example, in which nobody knows until B says 8 on turn 5:
  oxherd hat 5 8 --explain

It exits with 1 if no hats fit."
)]
pub(super) struct Hat {
    /// The turn on which someone first knows
    n: u64,

    /// Their number
    k: u64,

    /// Give the reasoning for each solution
    #[arg(long, env = "OXHERD_EXPLAIN")]
    explain: bool,
}

impl Hat {
    pub(super) fn run(self) -> Outcome {
        let Self { n, k, explain } = self;
        let first = hat::solutions(n, k, 0, 0).map_err(|error| Misuse(error.to_string()))?;
        let speaker = Speaker::of_turn(n);
        if first.count == 0 {
            return Err(format!(
                "no hats let {speaker} be the first to know, on turn {n}, and wear {k}"
            )
            .into());
        }
        say!(
            "{speaker} is the first to know, on turn {n}, and wears {k}. {}:",
            count(first.count, "solution")
        )?;
        for_each(
            |offset| hat::solutions(n, k, offset, usize::MAX),
            |hats @ Hats { a, b, c }| {
                say!("A={a} B={b} C={c}")?;
                if !explain {
                    return Ok(());
                }
                let steps = |offset| Ok(hat::explain(hats, offset, usize::MAX)?.steps);
                for_each(steps, |step| {
                    Ok(say!("  {}", step.sentence(Language::English))?)
                })
            },
        )
    }
}

/// Goes through a list that comes in pages.
fn for_each<T>(
    page: impl Fn(u64) -> Result<Page<T>, HatError>,
    visit: impl Fn(T) -> Outcome,
) -> Outcome {
    let mut offset = 0;
    loop {
        let Page { count, items } = page(offset)?;
        offset += items.len() as u64;
        items.into_iter().try_for_each(&visit)?;
        if offset >= count {
            return Ok(());
        }
    }
}
