//! Standard output. It has colour only on a terminal, and writing to a closed pipe is an error, not a panic.

use std::io::{self, Write};

use oxherd_engine::{Advice, Position, rules::Rules};
use serde::Serialize;

/// `println!`, which gives an `io::Result`.
macro_rules! say {
    ($($argument:tt)*) => {
        $crate::cli::output::print(&(format!($($argument)*) + "\n"))
    };
}
pub(super) use say;

pub(super) fn print(text: &str) -> io::Result<()> {
    let mut out = anstream::stdout().lock();
    out.write_all(text.as_bytes()).and_then(|()| out.flush())
}

pub(super) fn print_json(view: &impl Serialize) -> io::Result<()> {
    say!("{}", serde_json::to_string(view)?)
}

/// `1 guess`, or `2 guesses`.
pub(super) fn count(number: impl TryInto<i64> + ToString, thing: &str) -> String {
    let text = number.to_string();
    let ending = match number.try_into() {
        Ok(1) => "",
        _ if thing.ends_with('s') => "es",
        _ => "s",
    };
    format!("{text} {thing}{ending}")
}

/// The first `limit` candidates, and how many more there are.
pub(super) fn candidates(position: &Position, limit: usize) -> String {
    let shown = position.candidates().take(limit);
    let mut shown = Vec::from_iter(shown.map(|code| position.rules().show(code).to_string()));
    let more = position.remaining() as usize - shown.len();
    shown.extend((more > 0 && limit > 0).then(|| format!("and {more} more")));
    let colon = if shown.is_empty() { "" } else { ": " };
    format!(
        "{}{colon}{}",
        count(position.remaining(), "candidate"),
        shown.join(", ")
    )
}

/// A guess for so many candidates, with what is known about it.
pub(super) fn advice(rules: &Rules, advice: Advice, remaining: u32) -> String {
    let each = |sum: u32| f64::from(sum) / f64::from(remaining);
    let facts = [
        Some(
            if advice.proven {
                "proven best"
            } else {
                "not proven best"
            }
            .into(),
        ),
        (!advice.is_candidate).then(|| "cannot be the secret".into()),
        (advice.wins).map(|wins| format!("finds {wins} of {remaining} in time")),
        // An average that runs past the limit would promise guesses that there are not.
        (advice
            .total_guesses
            .filter(|_| remaining > 1 && advice.wins.is_none_or(|wins| wins == remaining)))
        .map(|total| format!("{:.2} guesses on average", each(total))),
        (advice
            .worst
            .filter(|_| remaining > 1 && advice.always_in_time != Some(false)))
        .map(|worst| format!("{worst} at most")),
    ];
    let facts = Vec::from_iter(facts.into_iter().flatten());
    format!("{} ({})", rules.show(advice.guess), facts.join(", "))
}
