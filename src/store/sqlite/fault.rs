//! Why the file could not be read or written, in words that an operator can act on.

use std::io::{self, ErrorKind};

use rusqlite::{ErrorCode, ffi};
use thiserror::Error;

use crate::store::{OpenError, StoreError};

#[derive(Debug, Error)]
pub(super) enum Fault {
    /// SQLite reports a quota or a limit as it does a broken disk.
    #[error("the disk is full or failing, or the file has reached a limit on its size")]
    NoRoom,
    #[error(
        "the database, or its -wal or -lock file, was deleted, moved or replaced; \
         move it back, or restart the server to use what is there now"
    )]
    Lost,
    #[error(transparent)]
    Other(rusqlite::Error),
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_extended_error_code() {
            Some(ffi::SQLITE_FULL | ffi::SQLITE_IOERR_WRITE | ffi::SQLITE_IOERR_SHMSIZE) => {
                Self::NoRoom
            }
            _ => Self::Other(error),
        }
    }
}

impl From<Fault> for StoreError {
    fn from(fault: Fault) -> Self {
        Self::unavailable(fault)
    }
}

impl From<Fault> for OpenError {
    fn from(fault: Fault) -> Self {
        use ErrorCode::{CannotOpen, ReadOnly};
        match fault {
            Fault::Other(error)
                if matches!(error.sqlite_error_code(), Some(CannotOpen | ReadOnly)) =>
            {
                Self::NotWritable(error.into())
            }
            fault => Self::Failed(fault.into()),
        }
    }
}

impl From<rusqlite::Error> for OpenError {
    fn from(error: rusqlite::Error) -> Self {
        Fault::from(error).into()
    }
}

impl From<io::Error> for OpenError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
                Self::NotWritable(error.into())
            }
            _ => Self::Failed(error.into()),
        }
    }
}
