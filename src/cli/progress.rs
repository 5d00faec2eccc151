//! Showing that a long command is at work.

use std::{
    collections::VecDeque,
    error::Error,
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use indicatif::{HumanCount, HumanDuration, ProgressBar, ProgressStyle};
use oxherd_engine::{Engine, Error as EngineError};

const ON_A_TERMINAL: Duration = Duration::from_millis(250);
const IN_A_LOG: Duration = Duration::from_secs(10);

/// How far one search has got through its guesses: the times at which it had begun how many.
#[derive(Default)]
struct Pace {
    guesses: usize,
    marks: VecDeque<(Duration, usize)>,
}

impl Pace {
    /// The best guesses come first and take longest, so the estimate goes by the latest quarter of the time.
    fn describe(&mut self, now: Duration, (begun, guesses): (usize, usize)) -> String {
        if guesses != self.guesses || self.marks.back().is_some_and(|&(_, last)| last > begun) {
            *self = Self {
                guesses,
                marks: VecDeque::new(),
            };
        }
        if self.marks.back().is_none_or(|&(_, last)| last < begun) {
            self.marks.push_back((now, begun));
        }
        while self.marks.len() > 2 && self.marks[1].0 < now.mul_f64(0.75) {
            self.marks.pop_front();
        }
        let (then, before) = self.marks[0];
        let left = (begun > before).then(|| {
            let time = (now - then).mul_f64((guesses + 1 - begun) as f64 / (begun - before) as f64);
            format!(", about {} left", HumanDuration(time))
        });
        format!("; guess {begun} of {guesses}{}", left.unwrap_or_default())
    }
}

/// Runs `work`, which calls its argument for each of any `things` that it finishes, of so many in all.
/// Meanwhile standard
/// error has a line that a terminal keeps up to date, and that is repeated now and then anywhere else.
pub(super) fn show<T>(
    engine: &Engine,
    things: Option<(&str, Option<u32>)>,
    work: impl FnOnce(&(dyn Fn() + Sync)) -> Result<T, EngineError>,
) -> Result<T, Box<dyn Error>> {
    let style = ProgressStyle::with_template("{msg}").expect("the template is valid");
    let bar = ProgressBar::no_length().with_style(style);
    let mut pace = Pace::default();
    let mut line = || {
        let done = things.map(|(things, all)| {
            let all = all.map_or(String::new(), |all| format!(" of {all}"));
            format!("{}{all} {things}, ", bar.position())
        });
        let (sets, time) = (HumanCount(engine.sets_searched()), bar.elapsed());
        let search = engine
            .guesses_tried()
            .map(|tried| pace.describe(time, tried));
        let (seconds, search) = (time.as_secs(), search.unwrap_or_default());
        format!(
            "{}{sets} sets searched in {seconds} s{search}",
            done.unwrap_or_default()
        )
    };
    let (finish, finished) = mpsc::channel::<()>();
    let outcome = thread::scope(|scope| {
        let bar = &bar;
        scope.spawn(move || {
            let pause = if bar.is_hidden() {
                IN_A_LOG
            } else {
                ON_A_TERMINAL
            };
            while finished.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
                if bar.is_hidden() {
                    eprintln!("{}", line());
                } else {
                    bar.set_message(line());
                }
            }
        });
        let _finish = finish;
        work(&|| bar.inc(1))
    });
    bar.finish_and_clear();
    outcome.map_err(|error| match error {
        EngineError::NeedsMemory { megabytes } => {
            format!("{error}: add --memory {megabytes}").into()
        }
        error => error.into(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_left_goes_by_the_latest_pace() {
        let mut pace = Pace::default();
        let mut at = |seconds, tried| pace.describe(Duration::from_secs(seconds), tried);
        assert_eq!(at(10, (1, 1000)), "; guess 1 of 1000");
        assert_eq!(
            at(20, (11, 1000)),
            "; guess 11 of 1000, about 17 minutes left"
        );
        at(70, (501, 1000));
        assert_eq!(
            at(100, (801, 1000)),
            "; guess 801 of 1000, about 20 seconds left"
        );
        assert_eq!(at(110, (3, 50)), "; guess 3 of 50");
    }
}
