//! The signals that stop the server.

use std::io;

use crate::http::Stop;

/// Each call of the result waits for the next SIGTERM or Ctrl-C. They are caught from now on.
#[cfg(unix)]
pub(super) fn watch() -> io::Result<impl AsyncFnMut() -> Stop> {
    use tokio::signal::unix::{SignalKind, signal};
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
