//! Where games live: a concurrent map, alone or in front of SQLite or Redis.
//!
//! The store knows nothing of games: it keeps versioned [`Record`]s under
//! ids. To change some, take their [`Lease`]s, work out the next versions
//! and commit them together. Every future here may be dropped at any point.
//! Records that belong together can be kept in order on a [board].
//!
//! An id is all it takes to play a game, so no log line or error holds one.

mod alarm;
mod backend;
mod board;
mod budget;
mod error;
mod lease;
mod live;
mod location;
mod locks;
mod memory;
mod redis;
mod registry;
mod sqlite;
#[cfg(test)]
mod tests;
mod upkeep;
mod uptime;
mod watch;

use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;
use jiff::Timestamp;
use parking_lot::Mutex;
use tokio::task::JoinSet;
use uuid::Uuid;

use self::alarm::Alarm;
use self::backend::Backend;
pub(crate) use self::board::{Place, Row, Tally};
pub(crate) use self::budget::records_within;
pub(crate) use self::error::{OpenError, StoreError};
pub(crate) use self::lease::{Edit, Lease};
use self::live::Live;
pub(crate) use self::location::Location;
use self::locks::{RecordGuard, RecordLocks};
pub(crate) use self::redis::TlsFiles;
pub(crate) use self::registry::Registry;
pub(crate) use self::uptime::{HEARTBEAT, Outages};
pub(crate) use self::watch::Watch;
use self::watch::Watchers;

/// A move hashes its id five times, so the hash is a fast one, with a random seed. The server makes
/// the ids that are kept, and a caller's own choice stays in a map only as long as its request.
type ById<T> = DashMap<Uuid, T, foldhash::fast::RandomState>;

/// What the store keeps.
pub(crate) trait Record: Send + Sync + Sized + 'static {
    /// What is needed to decode one.
    type Context: Send + Sync;

    /// Grows with each change.
    fn version(&self) -> u64;

    /// From this moment on, the store acts as if the record were not there.
    fn expires_at(&self) -> Timestamp;

    /// What it takes up in memory, with all that it owns.
    fn bytes(&self) -> usize;

    /// How many ordinary records' worth of memory are set aside for it from the start. With 0 it
    /// counts only by its bytes, and not as one of [`Options::max_live`].
    fn shares(&self) -> usize {
        1
    }

    /// If it owns a [board], how many places that may have.
    fn capacity(&self) -> Option<u32> {
        None
    }

    /// Where it stands, if it is a member of a board.
    fn place(&self) -> Option<Place> {
        None
    }

    /// What its board shows of it.
    fn row(&self) -> Vec<u8> {
        Vec::new()
    }

    fn encode(&self) -> Vec<u8>;

    /// This runs on an async thread, so anything costly is rebuilt lazily.
    fn decode(bytes: &[u8], context: &Self::Context) -> Result<Self, StoreError>;
}

/// How much the store keeps in memory.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Options {
    /// The most records in memory, where they take up at most 2,000 bytes for each of this number,
    /// and 1 MB more. Past either bound the memory store refuses new records, and a durable one
    /// evicts the least recently used.
    pub(crate) max_live: usize,
    /// How long a durable store keeps an unused record in memory.
    pub(crate) idle: Duration,
}

/// The first answer to a request, kept under a key of its own.
pub(crate) struct Receipt {
    pub(crate) key: [u8; 32],
    pub(crate) answer: Vec<u8>,
    pub(crate) lifetime: Duration,
}

/// A handle on the store, cheap to clone.
pub(crate) struct Store<R: Record>(Arc<Inner<R>>);

struct Inner<R: Record> {
    context: R::Context,
    live: Arc<Live<R>>,
    backend: Arc<Backend>,
    alarm: Arc<Alarm>,
    locks: RecordLocks,
    watchers: Watchers,
    /// Dropping the set stops its tasks.
    upkeep: Mutex<JoinSet<()>>,
}

impl<R: Record> Clone for Store<R> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

impl<R: Record> Store<R> {
    /// Opens the store and starts its upkeep on the current runtime.
    pub(crate) async fn open(
        location: &Location,
        options: Options,
        context: R::Context,
    ) -> Result<Self, OpenError> {
        let watchers = Watchers::default();
        let backend = Arc::new(Backend::open(location, options, &watchers).await?);
        let idle = backend.is_durable().then_some(options.idle);
        let live = Arc::new(Live::new(options.max_live, idle));
        let alarm = Arc::default();
        Ok(Self(Arc::new(Inner {
            upkeep: Mutex::new(upkeep::start(&live, &backend, &alarm)),
            context,
            live,
            backend,
            alarm,
            locks: RecordLocks::default(),
            watchers,
        })))
    }

    pub(crate) fn context(&self) -> &R::Context {
        &self.0.context
    }

    /// The record as last committed. Never waits for a lease.
    pub(crate) async fn get(&self, id: Uuid) -> Result<Option<Arc<R>>, StoreError> {
        let now = Timestamp::now();
        let record = self.load(id, None, now).await?;
        Ok(record.filter(|record| record.expires_at() > now))
    }

    /// Waits, first come first served, until nobody else in this process is changing this id.
    pub(crate) async fn lease(&self, id: Uuid) -> Result<Lease<R>, StoreError> {
        let guard = self.0.locks.lock(id).await;
        let stored = self.load(id, Some(&guard), Timestamp::now()).await?;
        Ok(Lease::new(id, stored, guard))
    }

    /// Whether someone in this process holds the lease on this id.
    pub(crate) fn is_leased(&self, id: Uuid) -> bool {
        self.0.locks.is_taken(id)
    }

    /// A lease on a new, random id.
    pub(crate) async fn lease_new(&self) -> Lease<R> {
        let id = uuid::Builder::from_random_bytes(rand::random()).into_uuid();
        Lease::new(id, None, self.0.locks.lock(id).await)
    }

    /// Makes the edits and stores the receipt, all or none.
    ///
    /// [`StoreError::Conflict`] if the receipt's key is taken, if a leased record has expired or
    /// another replica has changed it, or if a [board] does not admit a record.
    pub(crate) async fn commit(
        &self,
        edits: Vec<Edit<R>>,
        receipt: Option<Receipt>,
    ) -> Result<(), StoreError> {
        if edits.is_empty() && receipt.is_none() {
            return Ok(());
        } else if edits.iter().any(|edit| edit.lease.has_lapsed()) {
            return Err(StoreError::Conflict);
        }
        let store = self.clone();
        let write = async move {
            let outcome = store.0.backend.write(&edits, receipt, &store.0.live).await;
            for edit in edits.into_iter().filter(|_| outcome.is_ok()) {
                store.0.watchers.notify(edit.lease.id);
                if let Some(board) = edit.board() {
                    store.0.watchers.notify(board::signal(board));
                }
            }
            store.0.alarm.note(outcome)
        };
        if self.0.backend.is_durable() {
            // In a task of its own the write outlives a caller who hangs up, and
            // keeps the leases until memory has caught up with what was stored.
            tokio::spawn(write).await.map_err(StoreError::unavailable)?
        } else {
            write.await
        }
    }

    /// Tells other replicas, for `lifetime`, that this one is working out a change to a record.
    /// Within a process, the lease says so.
    pub(crate) async fn announce(&self, id: Uuid, lifetime: Duration) -> Result<(), StoreError> {
        match &*self.0.backend {
            Backend::Redis(redis) => self.0.alarm.note(redis.announce(id, lifetime).await),
            _ => Ok(()),
        }
    }

    /// Whether a replica has [announced](Store::announce) a change to this record.
    pub(crate) async fn is_announced(&self, id: Uuid) -> Result<bool, StoreError> {
        match &*self.0.backend {
            Backend::Redis(redis) => self.0.alarm.note(redis.is_announced(id).await),
            _ => Ok(false),
        }
    }

    /// The answer stored under a receipt's key.
    pub(crate) async fn receipt(&self, key: &[u8; 32]) -> Result<Option<Vec<u8>>, StoreError> {
        self.0.alarm.note(self.0.backend.receipt(key).await)
    }

    /// Keeps bytes that many records refer to, for good, unless the key has some already. The memory
    /// store keeps none, as it ends with the process that has them anyway.
    pub(crate) async fn attach(
        &self,
        key: [u8; 32],
        bytes: impl FnOnce() -> Vec<u8>,
    ) -> Result<(), StoreError> {
        self.0.alarm.note(match &*self.0.backend {
            Backend::Memory(_) => Ok(()),
            Backend::Sqlite(sqlite) => sqlite.attach(key, bytes).await,
            Backend::Redis(redis) => redis.attach(&key, bytes).await,
        })
    }

    pub(crate) async fn attachment(&self, key: &[u8; 32]) -> Result<Option<Vec<u8>>, StoreError> {
        self.0.alarm.note(match &*self.0.backend {
            Backend::Memory(_) => Ok(None),
            Backend::Sqlite(sqlite) => sqlite.receipt(*key).await,
            Backend::Redis(redis) => redis.attachment(key).await,
        })
    }

    /// Starts listening for changes to a record, on any replica.
    pub(crate) fn watch(&self, id: Uuid) -> Watch {
        self.0.watchers.watch(id)
    }

    /// A random key that is made once and shared by all replicas.
    pub(crate) async fn deployment_key(&self) -> Result<[u8; 32], StoreError> {
        self.0.alarm.note(self.0.backend.deployment_key().await)
    }

    /// When no replica could take changes. Later outages are looked out for during `needed_for`,
    /// provided that each serving replica calls this every [`HEARTBEAT`].
    pub(crate) async fn outages(&self, needed_for: Duration) -> Result<Outages, StoreError> {
        let outages = uptime::beat(&self.0.backend, needed_for).await;
        self.0.alarm.note(outages)
    }

    /// Whether the store can take writes now.
    pub(crate) async fn check(&self) -> Result<(), StoreError> {
        self.0.alarm.note_check(self.0.backend.check().await)
    }

    /// How many records are in memory.
    pub(crate) fn live(&self) -> usize {
        self.0.live.len()
    }

    /// Lets go of the connection, or finishes the queued writes and lets go of the file.
    pub(crate) async fn close(&self) {
        self.0.upkeep.lock().abort_all();
        self.0.backend.close().await;
    }

    /// The stored record, even if it has expired: from memory where that can be trusted.
    async fn load(
        &self,
        id: Uuid,
        guard: Option<&RecordGuard>,
        now: Timestamp,
    ) -> Result<Option<Arc<R>>, StoreError> {
        Ok(match (&*self.0.backend, self.0.live.get(id, now)) {
            (Backend::Memory(_), record) | (Backend::Sqlite(_), record @ Some(_)) => record,
            (Backend::Sqlite(sqlite), None) => {
                // What is loaded may be cached only under the record's lock. Without it, a
                // change could commit during the load, and the older copy would replace it.
                let brief_guard = self.0.locks.try_lock(id);
                let record = self.0.alarm.note(sqlite.load(id, self.context()).await)?;
                if guard.is_some() || brief_guard.is_some() {
                    self.0.live.cache(id, record.clone());
                }
                record
            }
            // Every read is checked against Redis, so a stale copy does no harm.
            (Backend::Redis(redis), cached) => {
                let record = self
                    .0
                    .alarm
                    .note(redis.load(id, cached, self.context()).await)?;
                self.0.live.cache(id, record.clone());
                record
            }
        })
    }
}
