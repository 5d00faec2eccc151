//! Who asks for something, and on what conditions.

use std::sync::Arc;

use oxherd_engine::rules::Rules;

use super::{Client, Result, RetryKey, ServiceError};
use crate::game::{Duel, Pass, PlayError};

/// The default is a stranger with no limits, who sets no conditions.
#[derive(Clone, Default)]
pub(crate) struct Caller {
    /// Whose quotas are used.
    pub(crate) client: Client,
    /// The name of the caller's API key, which owns what is created with it.
    pub(crate) host: Option<Arc<str>>,
    /// A side's token in a duel.
    pub(crate) token: Option<Pass>,
    /// If there are any, the record must be at one of these.
    pub(crate) expected: Option<Versions>,
    /// Nothing is changed if the record is at one of these.
    pub(crate) excluded: Option<Versions>,
    pub(crate) retry_key: Option<RetryKey>,
}

#[derive(Clone)]
pub(crate) enum Versions {
    Any,
    Listed(Vec<u64>),
}

impl Versions {
    fn include(&self, version: u64) -> bool {
        match self {
            Self::Any => true,
            Self::Listed(versions) => versions.contains(&version),
        }
    }
}

/// Reads what a caller has sent. A code or a score can be read only under its game's rules.
pub(crate) trait Input<T>: Fn(&Rules) -> Result<T> + Send + Sync + 'static {}

impl<T, F: Fn(&Rules) -> Result<T> + Send + Sync + 'static> Input<T> for F {}

impl Caller {
    /// The side whose token the caller has, or `None` for a spectator.
    pub(crate) fn side_in(&self, duel: &Duel) -> Result<Option<usize>> {
        Ok(self.token.map(|token| duel.side_of(token)).transpose()?)
    }

    pub(super) fn expect_token(&self) -> Result<Pass> {
        Ok(self.token.ok_or(PlayError::WrongToken)?)
    }

    pub(super) fn check_expected(&self, version: u64) -> Result<()> {
        match &self.expected {
            Some(expected) if !expected.include(version) => {
                Err(ServiceError::VersionMismatch(version))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn check_not_excluded(&self, version: u64) -> Result<()> {
        match &self.excluded {
            Some(excluded) if excluded.include(version) => {
                Err(ServiceError::VersionExcluded(version))
            }
            _ => Ok(()),
        }
    }
}
