//! The flags for a Redis store.

use std::path::PathBuf;

use clap::builder::BoolishValueParser;

use crate::store::{Location, TlsFiles};

#[derive(clap::Args)]
pub(super) struct RedisFlags {
    /// A PEM file with the CA of a rediss:// store, or its self-signed certificate [default: the system's roots]
    #[arg(long, env = "OXHERD_STORE_CA", value_name = "FILE")]
    store_ca: Option<PathBuf>,

    /// A PEM file with the client certificate to show a rediss:// store
    #[arg(
        long,
        env = "OXHERD_STORE_CERT",
        value_name = "FILE",
        requires = "store_key"
    )]
    store_cert: Option<PathBuf>,

    /// A PEM file with that certificate's private key
    #[arg(
        long,
        env = "OXHERD_STORE_KEY",
        value_name = "FILE",
        requires = "store_cert",
        hide_env_values = true
    )]
    store_key: Option<PathBuf>,

    /// Use a Redis that has no append-only file, and so loses games when it restarts
    #[arg(long, env = "OXHERD_ACCEPT_LOSS_ON_REDIS_RESTART", value_parser = BoolishValueParser::new())]
    accept_loss_on_redis_restart: bool,
}

impl RedisFlags {
    /// Reads the value of `--store`, and adds these flags to it.
    pub(super) fn locate(&self, store: &str) -> Result<Location, String> {
        let files = TlsFiles {
            ca: self.store_ca.clone(),
            identity: self.store_cert.clone().zip(self.store_key.clone()),
        };
        let location = store.parse::<Location>();
        location
            .and_then(|location| location.with(files, self.accept_loss_on_redis_restart))
            .map_err(|error| format!("--store: {error}"))
    }
}
