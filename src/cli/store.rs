//! The flags that name a store's certificates.

use std::path::PathBuf;

use crate::store::{Location, TlsFiles};

#[derive(clap::Args)]
pub(super) struct StoreTls {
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
}

impl StoreTls {
    /// Reads the value of `--store`, and adds the certificates to it.
    pub(super) fn locate(&self, store: &str) -> Result<Location, String> {
        let files = TlsFiles {
            ca: self.store_ca.clone(),
            identity: self.store_cert.clone().zip(self.store_key.clone()),
        };
        let location = store.parse::<Location>();
        location
            .and_then(|location| location.secured_by(files))
            .map_err(|error| format!("--store: {error}"))
    }
}
