//! Why the service refuses or fails.

use std::{error::Error, time::Duration};

use crate::{
    game::{Halt, PlayError, ThinkTime},
    store::StoreError,
};

pub(crate) type Result<T, E = ServiceError> = std::result::Result<T, E>;

/// What work that uses the engine returns.
pub(super) type Attempt<T> = Result<T, Halt<ServiceError>>;

#[derive(Debug)]
pub(crate) enum ServiceError {
    /// The caller's own code, such as an [`Input`](super::Input), refused. It gets its error back.
    Input(Box<dyn Error + Send + Sync>),
    Play(PlayError),
    Store(StoreError),
    NoSuchGame,
    NoSuchDuel,
    NoSuchRoom,
    NoSuchName,
    NamesNeedKeys,
    NotTheOwner,
    /// Only the creator of a room may name its members.
    NotTheCreator,
    /// The record is at this version, which is not one that the caller expects.
    VersionMismatch(u64),
    /// The record is at this version, which the caller has ruled out.
    VersionExcluded(u64),
    BadRetryKey {
        shortest: usize,
        longest: usize,
    },
    RetryKeyReused,
    TooManyRequests {
        per_second: u32,
        wait: Duration,
    },
    TooMuchSolverTime {
        ms_per_second: u32,
        wait: Duration,
    },
    TooManyConnections(usize),
    SolverFull,
    /// A question was not answered in the time that it came with.
    NeedsMoreTime(ThinkTime),
    Panicked,
}

impl From<PlayError> for ServiceError {
    fn from(error: PlayError) -> Self {
        Self::Play(error)
    }
}

impl From<StoreError> for ServiceError {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

impl From<ServiceError> for Halt<ServiceError> {
    fn from(error: ServiceError) -> Self {
        Self::Refused(error)
    }
}

impl From<Halt> for Halt<ServiceError> {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::Refused(error) => error.into(),
            Halt::Deferred(deferral) => Self::Deferred(deferral),
        }
    }
}
