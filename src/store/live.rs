//! The concurrent map of the records that are in memory.
//!
//! No guard of the map leaves this file, so none is held across an `.await`.

use std::sync::Arc;
use std::sync::atomic::AtomicI64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use dashmap::Entry;
use jiff::Timestamp;
use parking_lot::Mutex;
use tokio::sync::Notify;
use uuid::Uuid;

use super::budget::{Budget, Charge};
use super::{ById, Record, StoreError};

/// Sweeping or growing the map locks one shard at a time. With this many, a
/// request waits behind a thousand records out of a million.
const SHARDS: usize = 1024;

pub(super) struct Live<R> {
    slots: ById<Slot<R>>,
    /// It may be locked while a shard is, and never the other way round.
    budget: Mutex<Budget>,
    /// `None` if the map has the only copy of each record, and so can't evict.
    idle: Option<Duration>,
    crowded: Notify,
}

struct Slot<R> {
    record: Arc<R>,
    charge: Charge,
    /// Unix time in microseconds.
    used_at: AtomicI64,
}

impl<R: Record> Live<R> {
    pub(super) fn new(capacity: usize, idle: Option<Duration>) -> Self {
        Self {
            slots: ById::with_hasher_and_shard_amount(Default::default(), SHARDS),
            budget: Mutex::new(Budget::new(capacity)),
            idle,
            crowded: Notify::new(),
        }
    }

    pub(super) fn len(&self) -> usize {
        self.budget.lock().records()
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

    /// Adds, replaces or removes a record. If there is no room for that, nothing changes.
    pub(super) fn set(&self, id: Uuid, record: Option<Arc<R>>) -> Result<(), StoreError> {
        let Some(record) = record else {
            self.remove(id);
            return Ok(());
        };
        let used_at = AtomicI64::new(Timestamp::now().as_microsecond());
        let charge = Charge::of(&*record);
        let entry = self.slots.entry(id);
        match &entry {
            Entry::Vacant(_) => self.budget.lock().add(charge)?,
            Entry::Occupied(old) if old.get().charge == charge => {}
            Entry::Occupied(old) => self.budget.lock().replace(old.get().charge, charge)?,
        }
        entry.insert(Slot {
            record,
            charge,
            used_at,
        });
        Ok(())
    }

    fn remove(&self, id: Uuid) {
        if let Some((_, slot)) = self.slots.remove(&id) {
            self.budget.lock().remove(slot.charge);
        }
    }

    /// Mirrors what a durable store holds. If there is no room the record is
    /// left out, which keeps the bound strict, and upkeep is woken to make some.
    pub(super) fn cache(&self, id: Uuid, record: Option<Arc<R>>) {
        if self.set(id, record).is_err() {
            // An older version that did fit must not be served in its place.
            self.remove(id);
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
                self.budget.lock().remove(slot.charge);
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
        if self.budget.lock().is_tight() {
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
