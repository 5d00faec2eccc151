//! The process's engine, and running it without the GIL.

use std::{
    num::NonZero,
    panic, process,
    sync::{
        Arc,
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use oxherd_engine::{Deadline, Engine, Kernel};
use parking_lot::Mutex;
use pyo3::prelude::*;

use crate::convert::Result;

/// Nothing is taken until it is needed. This lets some 200 threads search at once, and keeps up to 125 MB
/// of proofs.
const BUDGET: usize = 4_000_000_000;

/// How often a search looks for Ctrl-C.
const POLL: Duration = Duration::from_millis(50);

/// How many cores this process may use.
#[pyfunction]
pub(crate) fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

/// After a fork it is a new one, as a thread of the parent may have held the old one's locks. The lock
/// here is only taken under the GIL, which a fork holds.
pub(crate) fn engine(_: Python) -> Arc<Engine> {
    static ENGINE: Mutex<Option<(u32, Arc<Engine>)>> = Mutex::new(None);
    let (mut kept, pid) = (ENGINE.lock(), process::id());
    kept.take_if(|(owner, _)| *owner != pid);
    let new = || (pid, Engine::new(Kernel::default(), BUDGET, 1).into());
    kept.get_or_insert_with(new).1.clone()
}

/// The server's deadline for this `effort`, or the usual one.
pub(crate) fn deadline(effort: Option<u32>) -> Deadline {
    effort.map_or_else(Deadline::steady, Deadline::after_effort)
}

/// Does `work` on another thread, while this one lets Python run and cancels the work at a signal.
pub(crate) fn search<T: Send>(
    py: Python,
    deadline: Deadline,
    work: impl FnOnce(&Engine, &Deadline) -> Result<T> + Send,
) -> Result<T> {
    search_while(py, None, deadline, work)
}

/// The same, where an exception from calling `check` takes the place of a signal.
pub(crate) fn search_while<T: Send>(
    py: Python,
    check: Option<Py<PyAny>>,
    deadline: Deadline,
    work: impl FnOnce(&Engine, &Deadline) -> Result<T> + Send,
) -> Result<T> {
    let go_on = |py: Python| match &check {
        Some(check) => check.call0(py).map(drop),
        None => py.check_signals(),
    };
    let (engine, (finish, finished)) = (engine(py), mpsc::channel::<()>());
    py.detach(move || {
        thread::scope(|scope| {
            let worker = thread::Builder::new().spawn_scoped(scope, || {
                let _finish = finish;
                work(&engine, &deadline)
            });
            let worker = worker.map_err(PyErr::from)?;
            while finished.recv_timeout(POLL) == Err(RecvTimeoutError::Timeout) {
                Python::attach(go_on).inspect_err(|_| deadline.cancel())?;
            }
            (worker.join()).unwrap_or_else(|cause| panic::resume_unwind(cause))
        })
    })
}
