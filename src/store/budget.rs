//! How many records may be in memory, and how many bytes they may take up.
//!
//! Each record is charged a whole share from the start, however small it is. So a store that is
//! full still takes every move of an ordinary game. Only a heavy record is charged by its size.

use super::{Record, StoreError};

/// The bytes that a store may use for each record that it may hold.
const PER_RECORD: usize = 2000;
/// What a new record is charged at least. The rest of [`PER_RECORD`] is for records that grow.
const SHARE: usize = 1800;
/// What the memory store may use besides for receipts, for each record that it may hold.
pub(super) const RECEIPTS_PER_RECORD: usize = 256;
/// More than the heaviest record, so that even the smallest store can hold it.
const SLACK: usize = 1_000_000;
/// A record's place in a half-empty map, and the counts of its `Arc`s.
const OVERHEAD: usize = 160;

/// How many records any store may be allowed, if they and their receipts must fit in `bytes`.
pub(crate) fn records_within(bytes: u64) -> u64 {
    bytes.saturating_sub(SLACK as u64) / (PER_RECORD + RECEIPTS_PER_RECORD) as u64
}

/// What a record is charged.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Charge {
    records: usize,
    bytes: usize,
}

impl Charge {
    pub(super) fn of(record: &impl Record) -> Self {
        // The allocator rounds a block up by as much as a quarter.
        let bytes = record.bytes() + record.bytes() / 4 + OVERHEAD;
        Self {
            records: record.shares().min(1),
            bytes: bytes.max(record.shares() * SHARE),
        }
    }
}

pub(super) struct Budget {
    max_records: usize,
    records: usize,
    bytes: usize,
}

impl Budget {
    pub(super) fn new(max_records: usize) -> Self {
        Self {
            max_records,
            records: 0,
            bytes: 0,
        }
    }

    pub(super) fn records(&self) -> usize {
        self.records
    }

    /// Whether it is full, or heavy records have begun to use up the slack.
    pub(super) fn is_tight(&self) -> bool {
        self.records >= self.max_records || self.bytes > self.limit(SHARE) - SLACK
    }

    pub(super) fn add(&mut self, new: Charge) -> Result<(), StoreError> {
        self.exchange(Charge::default(), new, self.limit(SHARE))
    }

    pub(super) fn replace(&mut self, old: Charge, new: Charge) -> Result<(), StoreError> {
        self.exchange(old, new, self.limit(PER_RECORD))
    }

    pub(super) fn remove(&mut self, old: Charge) {
        self.records -= old.records;
        self.bytes -= old.bytes;
    }

    fn exchange(&mut self, old: Charge, new: Charge, most_bytes: usize) -> Result<(), StoreError> {
        let records = self.records - old.records + new.records;
        let bytes = self.bytes - old.bytes + new.bytes;
        if records > self.max_records || bytes > most_bytes {
            return Err(StoreError::Full);
        }
        (self.records, self.bytes) = (records, bytes);
        Ok(())
    }

    fn limit(&self, each: usize) -> usize {
        self.max_records.saturating_mul(each).saturating_add(SLACK)
    }
}
