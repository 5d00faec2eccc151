//! The concurrent map of the records that are in memory.
//!
//! No guard of the map leaves this file, so none is held across an `.await`.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicI64, AtomicUsize};
use std::time::Duration;

use dashmap::{DashMap, Entry};
use jiff::Timestamp;
use tokio::sync::Notify;
use uuid::Uuid;

use super::{Record, StoreError};

/// Sweeping or growing the map locks one shard at a time. With this many, a
/// request waits behind a thousand records out of a million.
const SHARDS: usize = 1024;

pub(super) struct Live<R> {
    slots: DashMap<Uuid, Slot<R>>,
    /// Counted here because `DashMap::len` visits every shard.
    len: AtomicUsize,
    capacity: usize,
    /// `None` if the map has the only copy of each record, and so can't evict.
    idle: Option<Duration>,
    crowded: Notify,
}

struct Slot<R> {
    record: Arc<R>,
    /// Unix time in microseconds.
    used_at: AtomicI64,
}

impl<R: Record> Live<R> {
    pub(super) fn new(capacity: usize, idle: Option<Duration>) -> Self {
        Self {
            slots: DashMap::with_shard_amount(SHARDS),
            len: AtomicUsize::new(0),
            capacity,
            idle,
            crowded: Notify::new(),
        }
    }

    pub(super) fn len(&self) -> usize {
        self.len.load(Relaxed)
    }

    pub(super) fn contains(&self, id: Uuid) -> bool {
        self.slots.contains_key(&id)
    }

    /// The record, even if it has expired. Counts as a use.
    pub(super) fn get(&self, id: Uuid, now: Timestamp) -> Option<Arc<R>> {
        let slot = self.slots.get(&id)?;
        slot.used_at.store(now.as_microsecond(), Relaxed);
        Some(Arc::clone(&slot.record))
    }

    /// Adds or replaces a record. Only adding can find the map full.
    pub(super) fn put(&self, id: Uuid, record: Arc<R>) -> Result<(), StoreError> {
        let used_at = AtomicI64::new(Timestamp::now().as_microsecond());
        let entry = self.slots.entry(id);
        if matches!(entry, Entry::Vacant(_)) {
            let grow = |len| (len < self.capacity).then_some(len + 1);
            self.len
                .try_update(Relaxed, Relaxed, grow)
                .map_err(|_| StoreError::Full)?;
        }
        entry.insert(Slot { record, used_at });
        Ok(())
    }

    pub(super) fn remove(&self, id: Uuid) {
        if self.slots.remove(&id).is_some() {
            self.len.fetch_sub(1, Relaxed);
        }
    }

    /// Mirrors what a durable store holds. If there is no room the record is
    /// left out, which keeps the bound strict, and upkeep is woken to make some.
    pub(super) fn cache(&self, id: Uuid, record: Option<Arc<R>>) {
        let Some(record) = record else {
            return self.remove(id);
        };
        if self.put(id, record).is_err() {
            self.crowded.notify_one();
        }
    }

    /// Resolves when a record was left out for want of room.
    pub(super) async fn crowded(&self) {
        self.crowded.notified().await;
    }

    /// Drops what has expired or may be evicted. Blocks while it visits every record.
    pub(super) fn sweep(&self, now: Timestamp) {
        let cutoff = self.eviction_cutoff(now);
        self.slots.retain(|_, slot| {
            let keep = *slot.used_at.get_mut() > cutoff && slot.record.expires_at() > now;
            if !keep {
                self.len.fetch_sub(1, Relaxed);
            }
            keep
        });
    }

    /// Records last used at or before this time are evicted.
    fn eviction_cutoff(&self, now: Timestamp) -> i64 {
        let Some(idle) = self.idle else {
            return i64::MIN;
        };
        let idle_since = now.checked_sub(idle).unwrap_or(Timestamp::MIN);
        let mut cutoff = idle_since.as_microsecond();
        if self.len() >= self.capacity {
            // An eighth goes at once, so that many insertions share the cost of a sweep.
            let mut uses: Vec<_> = self.slots.iter().map(|s| s.used_at.load(Relaxed)).collect();
            if !uses.is_empty() {
                let eighth = uses.len() / 8;
                cutoff = cutoff.max(*uses.select_nth_unstable(eighth).1);
            }
        }
        cutoff
    }
}
