//! What stands behind the map of live records.

use std::sync::Arc;

use jiff::Timestamp;
use uuid::Uuid;

use super::memory::Memory;
use super::{Location, OpenError, Options, Receipt, StoreError};

/// One atomic write: a creation, an update or a deletion, with its receipt.
///
/// It conflicts, and changes nothing, unless the stored record is still
/// `before` and the receipt's key is free.
pub(super) struct Change<R> {
    pub(super) id: Uuid,
    pub(super) before: Option<Arc<R>>,
    pub(super) after: Option<Arc<R>>,
    pub(super) receipt: Option<Receipt>,
}

pub(super) enum Backend {
    Memory(Memory),
}

impl Backend {
    pub(super) async fn open(location: &Location, options: Options) -> Result<Self, OpenError> {
        match location {
            Location::Memory => Ok(Self::Memory(Memory::new(options.max_live))),
            _ => Err(OpenError::Failed("only `memory` is available".into())),
        }
    }

    pub(super) fn is_durable(&self) -> bool {
        !matches!(self, Self::Memory(_))
    }

    pub(super) async fn receipt(&self, key: &[u8; 32]) -> Result<Option<Vec<u8>>, StoreError> {
        match self {
            Self::Memory(memory) => Ok(memory.receipt(key)),
        }
    }

    pub(super) async fn deployment_key(&self) -> Result<[u8; 32], StoreError> {
        match self {
            Self::Memory(memory) => Ok(memory.deployment_key()),
        }
    }

    pub(super) async fn check(&self) -> Result<(), StoreError> {
        match self {
            Self::Memory(_) => Ok(()),
        }
    }

    /// Removes up to `limit` things that have expired, and says how many.
    pub(super) async fn expire(&self, now: Timestamp, limit: usize) -> Result<usize, StoreError> {
        match self {
            Self::Memory(memory) => Ok(memory.expire(now, limit)),
        }
    }

    pub(super) async fn close(&self) {
        match self {
            Self::Memory(_) => {}
        }
    }
}
