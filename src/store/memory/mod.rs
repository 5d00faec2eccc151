//! The store that keeps nothing past the life of the process.

mod boards;

use std::collections::{BTreeMap, VecDeque};

use jiff::Timestamp;
use parking_lot::Mutex;

use self::boards::Boards;
use super::board::Posting;
use super::budget::RECEIPTS_PER_RECORD;
use super::live::Live;
use super::{Edit, Receipt, Record, StoreError};

/// The fewest bytes that receipts are allowed.
const MIN_BUDGET: usize = 1 << 20;
/// About what a receipt costs beyond its answer.
const OVERHEAD: usize = 144;

/// The records themselves are in [`Live`]; this holds the rest.
pub(super) struct MemoryBackend {
    receipts: Mutex<Receipts>,
    pub(super) boards: Mutex<Boards>,
    deployment_key: [u8; 32],
    uptime: Mutex<Vec<u8>>,
}

impl MemoryBackend {
    pub(super) fn new(max_live: usize) -> Self {
        Self {
            receipts: Mutex::new(Receipts {
                budget: max_live.saturating_mul(RECEIPTS_PER_RECORD).max(MIN_BUDGET),
                ..Receipts::default()
            }),
            boards: Mutex::default(),
            deployment_key: rand::random(),
            uptime: Mutex::default(),
        }
    }

    /// The edits hold their records' locks, so there are no versions to compare.
    pub(super) fn write<R: Record>(
        &self,
        edits: &[Edit<R>],
        receipt: Option<Receipt>,
        live: &Live<R>,
    ) -> Result<(), StoreError> {
        let postings = Vec::from_iter(edits.iter().filter_map(Posting::of));
        // Both are locked until the records are in place, so that all appear together.
        let boards = (!postings.is_empty()).then(|| self.boards.lock());
        let receipt = receipt.map(|new| (self.receipts.lock(), new));
        let key_taken = receipt
            .as_ref()
            .is_some_and(|(receipts, new)| receipts.answers.contains_key(&new.key));
        let is_swept =
            |edit: &Edit<R>| edit.lease.stored.is_some() && !live.contains(edit.lease.id);
        let is_admitted = boards
            .as_ref()
            .is_none_or(|boards| postings.iter().all(|posting| boards.admits(posting)));
        if key_taken || !is_admitted || edits.iter().any(is_swept) {
            return Err(StoreError::Conflict);
        }
        for (made, Edit { lease, after }) in edits.iter().enumerate() {
            if let Err(full) = live.set(lease.id, after.clone()) {
                for Edit { lease, .. } in &edits[..made] {
                    live.cache(lease.id, lease.stored.clone());
                }
                return Err(full);
            }
        }
        if let Some((mut receipts, new)) = receipt {
            receipts.push(new);
        }
        if let Some(mut boards) = boards {
            postings
                .into_iter()
                .for_each(|posting| boards.apply(posting));
        }
        Ok(())
    }

    pub(super) fn receipt(&self, key: &[u8; 32]) -> Option<Vec<u8>> {
        self.receipts.lock().answers.get(key).map(|a| a.to_vec())
    }

    pub(super) fn deployment_key(&self) -> [u8; 32] {
        self.deployment_key
    }

    pub(super) fn uptime(&self) -> Vec<u8> {
        self.uptime.lock().clone()
    }

    pub(super) fn swap_uptime(&self, old: &[u8], new: Vec<u8>) -> bool {
        let mut uptime = self.uptime.lock();
        let is_current = *uptime == old;
        if is_current {
            *uptime = new;
        }
        is_current
    }

    pub(super) fn expire(&self, now: Timestamp, limit: usize) -> usize {
        let mut receipts = self.receipts.lock();
        let oldest = receipts.by_age.iter().take(limit);
        let expired = oldest.take_while(|(expiry, _)| *expiry <= now).count();
        for _ in 0..expired {
            receipts.pop();
        }
        drop(receipts);
        // This visits every board, so it waits for the last call of a round.
        if expired == 0 {
            self.boards.lock().expire(now);
        }
        expired
    }
}

#[derive(Default)]
struct Receipts {
    /// A tree, because a hash table would hold the lock for as long as it takes to double.
    answers: BTreeMap<[u8; 32], Box<[u8]>>,
    /// Each key with its expiry, oldest first.
    by_age: VecDeque<(Timestamp, [u8; 32])>,
    bytes: usize,
    budget: usize,
}

impl Receipts {
    /// Over budget, the oldest receipts go early. Retries come within moments,
    /// whereas refusing new receipts would stop play for up to a day.
    fn push(
        &mut self,
        Receipt {
            key,
            answer,
            lifetime,
        }: Receipt,
    ) {
        self.bytes += answer.len() + OVERHEAD;
        self.answers.insert(key, answer.into());
        self.by_age.push_back((Timestamp::now() + lifetime, key));
        while self.bytes > self.budget {
            self.pop();
        }
    }

    fn pop(&mut self) {
        if let Some((_, key)) = self.by_age.pop_front()
            && let Some(answer) = self.answers.remove(&key)
        {
            self.bytes -= answer.len() + OVERHEAD;
        }
    }
}
