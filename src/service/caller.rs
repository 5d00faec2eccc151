//! Who asks for something, and on what conditions.

use std::sync::Arc;

use oxherd_engine::rules::Rules;
use uuid::Uuid;

use super::{Client, Kind, Result, RetryKey, ServiceError, Snapshot};
use crate::{
    game::{Duel, Pass, PlayError, Record},
    store::Lease,
};

/// The default is a stranger with no limits, who sets no conditions.
#[derive(Clone, Default)]
pub(crate) struct Caller {
    /// Whose quotas are used.
    pub(crate) client: Client,
    /// The name of the caller's API key, which owns what is created with it.
    pub(crate) host: Option<Arc<str>>,
    /// A side's token in a duel, or the host's in a room.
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
    /// Each may be of one game only, since a name's versions start again after a deletion.
    Listed(Vec<(u64, Option<Uuid>)>),
}

impl Versions {
    fn include<K: Kind>(&self, found: &Snapshot<K>) -> bool {
        match self {
            Self::Any => true,
            Self::Listed(versions) => versions.iter().any(|&(version, id)| {
                version == found.version() && id.is_none_or(|id| id == found.id)
            }),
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

    pub(super) fn check_expected<K: Kind>(&self, found: &Snapshot<K>) -> Result<()> {
        match &self.expected {
            Some(expected) if !expected.include(found) => {
                Err(ServiceError::VersionMismatch(found.version()))
            }
            _ => Ok(()),
        }
    }

    /// A room's version counts its members' changes, which no lease holds off. So if the caller expects
    /// a version of one, the lease's commit is made to fail after any further join or move.
    pub(super) fn pin<K: Kind>(&self, found: &Snapshot<K>, lease: &mut Lease<Record>) {
        if let (Some(Versions::Listed(_)), Some(room)) = (&self.expected, found.record.room()) {
            lease.board_changes = Some(room.count.changes);
        }
    }

    pub(super) fn check_not_excluded<K: Kind>(&self, found: &Snapshot<K>) -> Result<()> {
        match &self.excluded {
            Some(excluded) if excluded.include(found) => {
                Err(ServiceError::VersionExcluded(found.version()))
            }
            _ => Ok(()),
        }
    }
}
