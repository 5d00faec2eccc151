//! Reading and writing entries. Everything here blocks.

use std::fs::File;
use std::path::Path;

use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, Result};
use uuid::Uuid;

use super::file;
use super::index::{Index, Key, Row};
use crate::store::{OpenError, Receipt, StoreError};

/// A [`Change`](crate::store::change::Change), encoded.
pub(super) struct Write {
    pub(super) id: Uuid,
    pub(super) existed: bool,
    /// `None` deletes.
    pub(super) record: Option<Value>,
    pub(super) receipt: Option<Receipt>,
}

pub(super) struct Value {
    pub(super) bytes: Vec<u8>,
    pub(super) expires_at: Timestamp,
}

pub(super) struct Database {
    /// Dropping it checkpoints the log and removes it.
    connection: Connection,
    index: Index,
    /// Whether writes are failing.
    failing: bool,
    /// Last, so that it is released after the connection has closed.
    _lock: File,
}

impl Database {
    pub(super) fn open(path: &Path) -> Result<Self, OpenError> {
        let (connection, _lock) = file::open(path)?;
        Ok(Self {
            index: Index::load(&connection)?,
            connection,
            failing: false,
            _lock,
        })
    }

    pub(super) fn deployment_key(&self) -> Result<[u8; 32]> {
        let sql = "SELECT deployment_key FROM meta";
        self.connection.query_one(sql, [], |row| row.get(0))
    }

    pub(super) fn uptime(&self) -> Result<Vec<u8>> {
        self.connection
            .prepare_cached("SELECT ifnull(uptime, x'') FROM meta")?
            .query_one([], |row| row.get(0))
    }

    pub(super) fn swap_uptime(&mut self, old: &[u8], new: &[u8]) -> Result<bool> {
        // So small a write could still fit on a disk that has no room for a move.
        self.check()?;
        let sql = "UPDATE meta SET uptime = ? WHERE ifnull(uptime, x'') = ?";
        let changed = self.connection.execute(sql, [new, old]);
        Ok(self.note(changed)? == 1)
    }

    pub(super) fn get(&self, key: Key) -> Result<Option<Vec<u8>>> {
        let Some(row) = self.index.find(&self.connection, key)? else {
            return Ok(None);
        };
        self.connection
            .prepare_cached("SELECT value FROM entries WHERE row = ?")?
            .query_row([row], |row| row.get(0))
            .optional()
    }

    /// Commits a batch, and gives each write's outcome. An error undoes them all.
    pub(super) fn write(&mut self, writes: &[Write]) -> Result<Vec<Result<(), StoreError>>> {
        let outcomes = self.transact(|edit| writes.iter().map(|w| edit.apply(w)).collect());
        self.note(outcomes)
    }

    /// Deletes up to `limit` expired entries, and says how many.
    pub(super) fn expire(&mut self, now: Timestamp, limit: usize) -> Result<usize> {
        self.transact(|edit| {
            let expired: Vec<(Key, Row)> = edit
                .db
                .prepare_cached("SELECT key, row FROM entries WHERE expires_at <= ?")?
                .query_map([now.as_second()], |row| row.try_into())?
                .take(limit)
                .collect::<Result<_>>()?;
            for &(key, row) in &expired {
                edit.delete(key, row)?;
            }
            Ok(expired.len())
        })
        .inspect_err(|error| tracing::warn!(%error, "cannot delete expired games"))
    }

    /// After a failure, tries a write of its own: a server that is not ready
    /// gets no traffic, so nothing else would show that the disk has room again.
    pub(super) fn check(&mut self) -> Result<()> {
        if !self.failing {
            return Ok(());
        }
        let probe = "UPDATE meta SET probe = randomblob(65536); UPDATE meta SET probe = NULL";
        self.note(self.connection.execute_batch(probe))
    }

    fn transact<T>(&mut self, work: impl FnOnce(&mut Edit<'_>) -> Result<T>) -> Result<T> {
        let index = &mut self.index;
        let outcome = self.connection.transaction().and_then(|transaction| {
            let db = &transaction;
            let value = work(&mut Edit { db, index })?;
            index.file(db)?;
            transaction.commit()?;
            Ok(value)
        });
        match outcome {
            Ok(_) => index.commit(),
            Err(_) => index.roll_back(),
        }
        outcome
    }

    /// Logs when writes start or stop failing, and not for each one.
    fn note<T>(&mut self, outcome: Result<T>) -> Result<T> {
        match (&outcome, self.failing) {
            (Err(error), false) => tracing::error!(%error, "cannot write to the store"),
            (Ok(_), true) => tracing::info!("the store takes writes again"),
            _ => {}
        }
        self.failing = outcome.is_err();
        outcome
    }

    #[cfg(test)]
    pub(super) fn connection(&self) -> &Connection {
        &self.connection
    }
}

/// An open transaction.
struct Edit<'a> {
    db: &'a Connection,
    index: &'a mut Index,
}

impl Edit<'_> {
    /// Looks for conflicts before it writes, so a refused write leaves nothing to undo.
    fn apply(&mut self, write: &Write) -> Result<Result<(), StoreError>> {
        let key = Key::Record(write.id);
        let row = self.index.find(self.db, key)?;
        if row.is_some() != write.existed {
            return Ok(Err(StoreError::Conflict));
        }
        if let Some(receipt) = &write.receipt {
            let key = Key::Receipt(receipt.key);
            if self.index.find(self.db, key)?.is_some() {
                return Ok(Err(StoreError::Conflict));
            }
            self.insert(key, &receipt.answer, Timestamp::now() + Receipt::LIFETIME)?;
        }
        match (row, &write.record) {
            (None, Some(value)) => self.insert(key, &value.bytes, value.expires_at)?,
            (Some(row), Some(value)) => self.update(row, value)?,
            (Some(row), None) => self.delete(key, row)?,
            (None, None) => {}
        }
        Ok(Ok(()))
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
fn round_up(time: Timestamp) -> i64 {
    (time.as_second() / 60 + 1) * 60
}
