//! What stands behind the map of live records.

use jiff::Timestamp;

use super::live::Live;
use super::memory::MemoryBackend;
use super::redis::Redis;
use super::sqlite::Sqlite;
use super::watch::Watchers;
use super::{Edit, Location, OpenError, Options, Receipt, Record, StoreError};

pub(super) enum Backend {
    Memory(MemoryBackend),
    Sqlite(Sqlite),
    Redis(Redis),
}

impl Backend {
    pub(super) async fn open(
        location: &Location,
        options: Options,
        watchers: &Watchers,
    ) -> Result<Self, OpenError> {
        match location {
            Location::Memory => Ok(Self::Memory(MemoryBackend::new(options.max_live))),
            Location::Sqlite(path) => Sqlite::open(path).await.map(Self::Sqlite),
            Location::Redis(endpoint) => Redis::open(endpoint, watchers.clone())
                .await
                .map(Self::Redis),
        }
    }

    pub(super) fn is_durable(&self) -> bool {
        !matches!(self, Self::Memory(_))
    }

    /// Makes the edits, and brings `live` into line with them.
    pub(super) async fn write<R: Record>(
        &self,
        edits: &[Edit<R>],
        receipt: Option<Receipt>,
        live: &Live<R>,
    ) -> Result<(), StoreError> {
        let outcome = match self {
            Self::Memory(memory) => return memory.write(edits, receipt, live),
            Self::Sqlite(sqlite) => sqlite.write(edits, receipt).await,
            Self::Redis(redis) => redis.write(edits, receipt).await,
        };
        for Edit { lease, after } in edits {
            // After a failure only the backend knows what it holds, so forget our copy.
            live.cache(lease.id, after.clone().filter(|_| outcome.is_ok()));
        }
        outcome
    }

    pub(super) async fn receipt(&self, key: &[u8; 32]) -> Result<Option<Vec<u8>>, StoreError> {
        match self {
            Self::Memory(memory) => Ok(memory.receipt(key)),
            Self::Sqlite(sqlite) => sqlite.receipt(*key).await,
            Self::Redis(redis) => redis.receipt(key).await,
        }
    }

    pub(super) async fn deployment_key(&self) -> Result<[u8; 32], StoreError> {
        match self {
            Self::Memory(memory) => Ok(memory.deployment_key()),
            Self::Sqlite(sqlite) => Ok(sqlite.deployment_key()),
            Self::Redis(redis) => redis.deployment_key().await,
        }
    }

    /// Empty if none is stored.
    pub(super) async fn uptime(&self) -> Result<Vec<u8>, StoreError> {
        match self {
            Self::Memory(memory) => Ok(memory.uptime()),
            Self::Sqlite(sqlite) => sqlite.uptime().await,
            Self::Redis(redis) => redis.uptime().await,
        }
    }

    /// Stores `new`, and says so, if the uptime is still `old`.
    pub(super) async fn swap_uptime(&self, old: Vec<u8>, new: Vec<u8>) -> Result<bool, StoreError> {
        match self {
            Self::Memory(memory) => Ok(memory.swap_uptime(&old, new)),
            Self::Sqlite(sqlite) => sqlite.swap_uptime(old, new).await,
            Self::Redis(redis) => redis.swap_uptime(&old, &new).await,
        }
    }

    pub(super) async fn check(&self) -> Result<(), StoreError> {
        match self {
            Self::Memory(_) => Ok(()),
            Self::Sqlite(sqlite) => sqlite.check().await,
            Self::Redis(redis) => redis.check().await,
        }
    }

    /// Removes up to `limit` things that have expired, and says how many.
    pub(super) async fn expire(&self, now: Timestamp, limit: usize) -> Result<usize, StoreError> {
        match self {
            Self::Memory(memory) => Ok(memory.expire(now, limit)),
            Self::Sqlite(sqlite) => sqlite.expire(now, limit).await,
            // Its keys expire by themselves.
            Self::Redis(_) => Ok(0),
        }
    }

    pub(super) async fn close(&self) {
        match self {
            Self::Memory(_) => {}
            Self::Sqlite(sqlite) => sqlite.close().await,
            Self::Redis(redis) => redis.close(),
        }
    }
}
