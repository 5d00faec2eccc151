//! What operators rely on: flags, keys, limits, proxies and stopping.

pub(crate) mod cli;
mod commands;
mod cors_and_logs;
mod keys;
mod limits;
mod memory;
#[cfg(feature = "nginx-tests")]
mod nginx;
mod proxies;
mod shutdown;
