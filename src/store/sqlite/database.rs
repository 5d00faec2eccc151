//! Reads, and transactions that get past what trouble they can. Everything here blocks.

use std::path::Path;

use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension};
use uuid::Uuid;

use super::boards::Board;
use super::custody::Custody;
use super::edit::{Edit, Write};
use super::erasure;
use super::fault::Fault;
use super::file;
use super::index::{Index, Key};
use super::space::{self, Space};
use crate::store::{OpenError, StoreError};

type Result<T, E = Fault> = std::result::Result<T, E>;

pub(super) struct Database {
    /// Dropping it checkpoints the log and removes it.
    connection: Connection,
    index: Index,
    space: Space,
    /// Whether a probe has yet to commit, since the start or since a write failed.
    in_doubt: bool,
    /// Last, so that its lock is released after the connection has closed.
    custody: Custody,
}

/// How a transaction ends if all goes well.
#[derive(Clone, Copy, PartialEq)]
enum Ending {
    Commit,
    /// Secures the room that it would need, and writes nothing.
    Rehearse,
}

impl Database {
    /// Refuses a file that takes no write, unless it only lacks room: then it can still be read,
    /// and it has to be open for expiry to make some.
    pub(super) fn open(path: &Path) -> Result<Self, OpenError> {
        let (path, lock) = file::claim(path)?;
        space::expect_room_to_open(&path, &lock)?;
        let connection = file::connect(&path)?;
        let mut database = Self {
            index: Index::load(&connection)?,
            space: Space::manage(&connection, &path)?,
            connection,
            in_doubt: true,
            custody: Custody::begin(&path, lock)?,
        };
        let checked = database.check();
        // Only once the check has secured the file's last chunk, or a checkpoint would leave a hole there.
        database.erase();
        match checked {
            Ok(()) | Err(Fault::NoRoom) => Ok(database),
            Err(fault) => Err(fault.into()),
        }
    }

    pub(super) fn deployment_key(&self) -> Result<[u8; 32]> {
        let sql = "SELECT deployment_key FROM meta";
        Ok(self.connection.query_one(sql, [], |row| row.get(0))?)
    }

    pub(super) fn uptime(&self) -> Result<Vec<u8>> {
        let sql = "SELECT ifnull(uptime, x'') FROM meta";
        let mut select = self.connection.prepare_cached(sql)?;
        Ok(select.query_one([], |row| row.get(0))?)
    }

    pub(super) fn contains(&self, key: Key) -> Result<bool> {
        Ok(self.index.find(&self.connection, key)?.is_some())
    }

    pub(super) fn get(&self, key: Key) -> Result<Option<Vec<u8>>> {
        let Some(row) = self.index.find(&self.connection, key)? else {
            return Ok(None);
        };
        let sql = "SELECT value FROM entries WHERE row = ?";
        let mut select = self.connection.prepare_cached(sql)?;
        Ok(select.query_row([row], |row| row.get(0)).optional()?)
    }

    pub(super) fn board(&self, id: Uuid) -> Board<'_> {
        Board::new(&self.connection, id)
    }

    pub(super) fn swap_uptime(&mut self, old: &[u8], new: &[u8]) -> Result<bool> {
        // So small a write could still fit on a disk that has no room for a move.
        self.check()?;
        self.transact(Ending::Commit, |edit| edit.swap_uptime(old, new))
            .inspect_err(|_| self.in_doubt = true)
    }

    /// Commits a batch, and gives each write's outcome.
    pub(super) fn write(&mut self, writes: &[Write]) -> Vec<Result<(), StoreError>> {
        let apply = |edit: &mut Edit<'_>| writes.iter().map(|write| edit.apply(write)).collect();
        match self.transact(Ending::Commit, apply) {
            Ok(outcomes) => outcomes,
            // It may only be too large for a log that cannot grow.
            Err(Fault::NoRoom) if writes.len() > 1 && !self.in_doubt => {
                let (early, late) = writes.split_at(writes.len() / 2);
                [self.write(early), self.write(late)].concat()
            }
            Err(fault) => {
                self.in_doubt = true;
                vec![Err(fault.into()); writes.len()]
            }
        }
    }

    /// Deletes up to `limit` expired entries, as far as the log has room, and says how many.
    pub(super) fn expire(&mut self, now: Timestamp, limit: usize) -> Result<usize> {
        match self.transact(Ending::Commit, |edit| edit.expire(now, limit)) {
            Err(Fault::NoRoom) if limit > 1 => self.expire(now, limit / 2),
            outcome => outcome,
        }
    }

    /// Whether a write would succeed. Unless that is in doubt it only rehearses one, so that an idle
    /// server writes nothing.
    pub(super) fn check(&mut self) -> Result<()> {
        let mut outcome = self.transact(Ending::Rehearse, |edit| edit.probe());
        if outcome.is_ok() && self.in_doubt {
            outcome = self.transact(Ending::Commit, |edit| edit.probe());
        }
        self.in_doubt = outcome.is_err();
        outcome
    }

    /// Tries to erase the last traces of what has been deleted. Says `false` if it had no cause to.
    pub(super) fn erase(&mut self) -> bool {
        if !self.index.has_removed || self.check_files().is_err() {
            return false;
        }
        // What makes this fail makes the checks fail too, and they report it.
        let erased = erasure::erase_old_pages(&mut self.connection, self.custody.log());
        self.index.has_removed = !erased.unwrap_or(false);
        true
    }

    /// Refuses if its files are no longer the ones that the next start would find.
    pub(super) fn check_files(&self) -> Result<()> {
        self.custody.check(&self.connection)
    }

    /// Runs `work` in a transaction, and once more if the log can give up some room.
    fn transact<T>(
        &mut self,
        ending: Ending,
        work: impl Fn(&mut Edit<'_>) -> rusqlite::Result<T>,
    ) -> Result<T> {
        self.check_files()?;
        let attempt = |this: &mut Self| {
            this.attempt(ending, &work)
                .inspect_err(|_| this.index.roll_back())
        };
        match attempt(self) {
            Err(Fault::NoRoom) => {
                self.space.reclaim(&self.connection)?;
                attempt(self)
            }
            outcome => outcome,
        }
    }

    fn attempt<T>(
        &mut self,
        ending: Ending,
        work: impl Fn(&mut Edit<'_>) -> rusqlite::Result<T>,
    ) -> Result<T> {
        let (index, space) = (&mut self.index, &self.space);
        let transaction = self.connection.transaction()?;
        let db = &transaction;
        let before = space.size(db)?;
        let value = work(&mut Edit { db, index })?;
        index.file(db)?;
        let size = space.size(db)?;
        if size > before || ending == Ending::Rehearse {
            space.secure(db, size)?;
        }
        match ending {
            Ending::Commit => transaction.commit().map(|()| index.commit())?,
            Ending::Rehearse => transaction.rollback().map(|()| index.roll_back())?,
        }
        Ok(value)
    }

    #[cfg(test)]
    pub(super) fn connection(&self) -> &Connection {
        &self.connection
    }
}
