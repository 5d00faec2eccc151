//! What a transaction can do to the tables.

use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, Result};
use uuid::Uuid;

use super::boards::Board;
use super::index::{Index, Key, Row};
use crate::store::{Receipt, StoreError, board::Posting};

/// What is written wholly or not at all.
#[derive(Default)]
pub(super) struct Write {
    pub(super) records: Vec<RecordWrite>,
    pub(super) postings: Vec<Posting>,
    pub(super) receipt: Option<Receipt>,
}

pub(super) struct RecordWrite {
    pub(super) id: Uuid,
    pub(super) existed: bool,
    /// `None` deletes.
    pub(super) value: Option<Value>,
}

pub(super) struct Value {
    pub(super) bytes: Vec<u8>,
    pub(super) expires_at: Timestamp,
}

/// An open transaction.
pub(super) struct Edit<'a> {
    pub(super) db: &'a Connection,
    pub(super) index: &'a mut Index,
}

impl Edit<'_> {
    /// Looks for conflicts before it writes, so a refused write leaves nothing to undo.
    pub(super) fn apply(&mut self, write: &Write) -> Result<Result<(), StoreError>> {
        let mut rows = Vec::new();
        for record in &write.records {
            let row = self.index.find(self.db, Key::Record(record.id))?;
            if row.is_some() != record.existed {
                return Ok(Err(StoreError::Conflict));
            }
            rows.push(row);
        }
        for posting in &write.postings {
            if !Board::new(self.db, posting.board).header()?.admits(posting) {
                return Ok(Err(StoreError::Conflict));
            }
        }
        if let Some(receipt) = &write.receipt {
            let key = Key::Receipt(receipt.key);
            if self.index.find(self.db, key)?.is_some() {
                return Ok(Err(StoreError::Conflict));
            }
            self.insert(key, &receipt.answer, Timestamp::now() + receipt.lifetime)?;
        }
        for (record, row) in write.records.iter().zip(rows) {
            let key = Key::Record(record.id);
            match (row, &record.value) {
                (None, Some(value)) => self.insert(key, &value.bytes, value.expires_at)?,
                (Some(row), Some(value)) => self.update(row, value)?,
                (Some(row), None) => self.delete(key, row)?,
                (None, None) => {}
            }
        }
        for posting in &write.postings {
            Board::new(self.db, posting.board).apply(posting)?;
        }
        Ok(Ok(()))
    }

    /// Deletes up to `limit` expired entries, places and boards, and says how many.
    pub(super) fn expire(&mut self, now: Timestamp, limit: usize) -> Result<usize> {
        let expired: Vec<(Key, Row)> = self
            .db
            .prepare_cached("SELECT key, row FROM entries WHERE expires_at <= ?")?
            .query_map([now.as_second()], |row| row.try_into())?
            .take(limit)
            .collect::<Result<_>>()?;
        for &(key, row) in &expired {
            self.delete(key, row)?;
        }
        let mut deleted = expired.len();
        let mut boards = self
            .db
            .prepare_cached("SELECT id FROM boards WHERE expires_at <= ?")?;
        while deleted < limit
            && let Some(id) = boards
                .query_row([now.as_second()], |row| row.get(0))
                .optional()?
        {
            deleted += Board::new(self.db, Uuid::from_bytes(id)).expire(limit - deleted)?;
            self.index.has_removed = true;
        }
        Ok(deleted)
    }

    pub(super) fn swap_uptime(&self, old: &[u8], new: &[u8]) -> Result<bool> {
        let sql = "UPDATE meta SET uptime = ? WHERE ifnull(uptime, x'') = ?";
        Ok(self.db.execute(sql, [new, old])? == 1)
    }

    /// Needs as much room as a few hundred games, and leaves it free.
    pub(super) fn probe(&self) -> Result<()> {
        let probe = "UPDATE meta SET probe = zeroblob(65536); UPDATE meta SET probe = NULL";
        self.db.execute_batch(probe)
    }

    fn insert(&mut self, key: Key, bytes: &[u8], expires_at: Timestamp) -> Result<()> {
        let row = self.index.add(key);
        self.db
            .prepare_cached("INSERT INTO entries VALUES (?, ?, ?, ?)")?
            .execute((row, key, round_up(expires_at), bytes))?;
        Ok(())
    }

    fn update(&self, row: Row, value: &Value) -> Result<()> {
        let params = (&value.bytes, round_up(value.expires_at), row);
        // Setting a column rewrites its index entry even if the value is the
        // same, and moves within one minute leave the expiry as it was.
        let same_expiry = "UPDATE entries SET value = ? WHERE expires_at = ? AND row = ?";
        let new_expiry = "UPDATE entries SET value = ?, expires_at = ? WHERE row = ?";
        if self.db.prepare_cached(same_expiry)?.execute(params)? == 0 {
            self.db.prepare_cached(new_expiry)?.execute(params)?;
        }
        Ok(())
    }

    fn delete(&mut self, key: Key, row: Row) -> Result<()> {
        self.db
            .prepare_cached("DELETE FROM entries WHERE row = ?")?
            .execute([row])?;
        self.index.remove(self.db, key)
    }
}

/// Unix time at the end of the minute, so that nothing is deleted early.
pub(super) fn round_up(time: Timestamp) -> i64 {
    (time.as_second() / 60 + 1) * 60
}
