//! The signals that stop the server, and one that must not.

use std::io;

use crate::http::Stop;

/// Each call of the result waits for the next SIGTERM or Ctrl-C. They are caught from now on.
///
/// So is SIGXFSZ, so that a write past `ulimit -f` fails as on a full disk.
#[cfg(unix)]
pub(super) fn watch() -> io::Result<impl AsyncFnMut() -> Stop> {
    use rustix::process::Signal;
    use tokio::signal::unix::{SignalKind, signal};
    // The handler stays when its listener is dropped.
    drop(signal(SignalKind::from_raw(Signal::XFSZ.as_raw()))?);
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move || {
        tokio::select! {
            _ = terminate.recv() => Stop::Soon,
            _ = interrupt.recv() => Stop::Now,
        }
    })
}

#[cfg(windows)]
pub(super) fn watch() -> io::Result<impl AsyncFnMut() -> Stop> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move || {
        interrupt.recv().await;
        Stop::Now
    })
}
