//! What can go wrong. No error holds a record's id or a password.

use std::sync::Arc;

use thiserror::Error;

/// Why an operation on an open store failed.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
pub(crate) enum StoreError {
    /// Nothing was written. Read again and start over.
    #[error("another change came first")]
    Conflict,
    /// Only the memory store is ever full.
    #[error("the store holds as many games as it may")]
    Full,
    /// A write that ends this way may still have happened.
    #[error("the store is unavailable: {0}")]
    Unavailable(Arc<str>),
    #[error("the stored data is damaged, or was written by a newer release")]
    Damaged,
}

/// Why a store could not be opened. The caller adds its [`Location`](super::Location).
#[derive(Debug, Error)]
pub(crate) enum OpenError {
    #[error("{0}")]
    Failed(Box<dyn std::error::Error + Send + Sync>),
}
