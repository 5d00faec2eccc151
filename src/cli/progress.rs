//! Showing that a long command is at work.

use std::{
    error::Error,
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use indicatif::{HumanCount, ProgressBar, ProgressStyle};
use oxherd_engine::{Engine, Error as EngineError};

const ON_A_TERMINAL: Duration = Duration::from_millis(250);
const IN_A_LOG: Duration = Duration::from_secs(30);

/// Runs `work`, which calls its argument for each of the `things` that it finishes. Meanwhile standard
/// error has a line that a terminal keeps up to date, and that is repeated now and then anywhere else.
pub(super) fn show<T>(
    engine: &Engine,
    things: &str,
    all: Option<u32>,
    work: impl FnOnce(&(dyn Fn() + Sync)) -> Result<T, EngineError>,
) -> Result<T, Box<dyn Error>> {
    let style = ProgressStyle::with_template("{msg}").expect("the template is valid");
    let bar = ProgressBar::no_length().with_style(style);
    let line = || {
        let all = all.map_or(String::new(), |all| format!(" of {all}"));
        let (done, sets) = (bar.position(), HumanCount(engine.sets_searched()));
        format!(
            "{done}{all} {things}, {sets} sets searched in {} s",
            bar.elapsed().as_secs()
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
