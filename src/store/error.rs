//! What can go wrong. No error holds a record's id or a password.

use std::fmt::Display;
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
    /// A write that ends this way may still have happened. The store logs the cause.
    #[error("the store is unavailable: {0}")]
    Unavailable(Arc<str>),
    #[error("the stored data is damaged, or was written by a newer release")]
    Damaged,
    /// The record can be read only with the attachment that has this key.
    #[error("a record needs an attachment that the store lacks")]
    Needs([u8; 32]),
}

impl StoreError {
    pub(super) fn unavailable(cause: impl Display) -> Self {
        Self::Unavailable(cause.to_string().into())
    }
}

/// Why a store could not be opened. The caller adds its [`Location`](super::Location).
#[derive(Debug, Error)]
pub(crate) enum OpenError {
    #[error("another process is using it; stop that one, or use Redis to share games")]
    InUse,
    #[error("a newer release wrote it (format {found}; this release reads up to {supported})")]
    Newer { found: u32, supported: u32 },
    #[error("it holds something other than oxherd's games, and was left as it is")]
    NotOurs,
    #[error("it is not a regular file; give the path of one, such as oxherd.db")]
    NotAFile,
    #[error(
        "{0}; the server's user must be able to write to the file, to its folder, \
         and to any -wal, -shm and -lock files beside it"
    )]
    NotWritable(Box<dyn std::error::Error + Send + Sync>),
    #[error("{0}")]
    Failed(Box<dyn std::error::Error + Send + Sync>),
}

impl OpenError {
    pub(super) fn refuse_newer(found: u32, supported: u32) -> Result<(), Self> {
        if found > supported {
            return Err(Self::Newer { found, supported });
        }
        Ok(())
    }
}
