//! Boards in SQLite.
//!
//! SQLite counts rows by visiting them. So a board's places are divided into buckets, each of which
//! knows its size, and is cut in two when it grows too large. Finding a rank or the start of a page
//! visits the buckets before it, and the places of one.

use std::ops::Range;

use rusqlite::{Connection, OptionalExtension, Result};
use uuid::Uuid;

use super::edit::round_up;
use crate::store::board::{Change, Header, Key, Page, Posting, Row, Tally};

/// It is small in tests, so that they all have several buckets.
const LARGEST_BUCKET: u32 = if cfg!(test) { 4 } else { 512 };

/// One board's part of the tables.
pub(super) struct Board<'a> {
    db: &'a Connection,
    id: [u8; 16],
}

impl<'a> Board<'a> {
    pub(super) fn new(db: &'a Connection, id: Uuid) -> Self {
        let id = id.into_bytes();
        Self { db, id }
    }

    pub(super) fn header(&self) -> Result<Header> {
        let sql = "SELECT version, capacity, places, open, changes FROM boards WHERE id = ?";
        let mut select = self.db.prepare_cached(sql)?;
        let found = select.query_row([self.id], |row| row.try_into());
        let (version, capacity, places, open, changes): (i64, _, _, _, i64) =
            found.optional()?.unwrap_or_default();
        let (version, changes) = (version as u64, changes as u64);
        let tally = Tally {
            places,
            open,
            changes,
        };
        Ok(Header {
            version,
            capacity,
            tally,
        })
    }

    pub(super) fn page(&self, range: Range<u32>) -> Result<Page> {
        let tally = self.header()?.tally;
        let mut rows = Vec::new();
        if !range.is_empty() && range.start < tally.places {
            let (first, skipped) = self.bucket_at(range.start)?;
            let sql = "SELECT key, value FROM places WHERE board = ? AND key >= ? ORDER BY key";
            let mut select = self.db.prepare_cached(sql)?;
            let found = select.query_map((self.id, first), |row| row.try_into())?;
            for found in found.skip(skipped as usize).take(range.len()) {
                let (key, bytes) = found?;
                rows.push(Row { key, bytes });
            }
        }
        Ok(Page { tally, rows })
    }

    pub(super) fn ahead_of(&self, key: Key) -> Result<u32> {
        let Some((first, _)) = self.bucket_of(key).optional()? else {
            return Ok(0);
        };
        let sql =
            "SELECT (SELECT ifnull(sum(size), 0) FROM buckets WHERE board = ?1 AND first < ?2)
                   + (SELECT count(*) FROM places WHERE board = ?1 AND key >= ?2 AND key < ?3)";
        let mut select = self.db.prepare_cached(sql)?;
        select.query_one((self.id, first, key), |row| row.get(0))
    }

    pub(super) fn apply(&self, posting: &Posting) -> Result<()> {
        let mut header = self.header()?;
        if header.is_spent() {
            let sql = "INSERT INTO boards VALUES (?, ?, 0, 0, 0, 0, 0)";
            self.run(sql, (self.id, round_up(posting.expires_at)))?;
            self.add_bucket(Key::default(), 0)?;
        }
        if let Change::Member { from, to, .. } = &posting.change {
            self.replace(*from, to.as_ref())?;
        }
        header.apply(posting);
        if header.is_spent() {
            return self.delete();
        }
        let sql = "UPDATE boards SET version = ?, capacity = ?, places = ?, open = ?, changes = ?
                   WHERE id = ?";
        let (version, capacity, tally) = (header.version as i64, header.capacity, header.tally);
        let changes = tally.changes as i64;
        let values = (
            version,
            capacity,
            tally.places,
            tally.open,
            changes,
            self.id,
        );
        self.run(sql, values).map(drop)
    }

    /// Deletes up to `limit` of its places, and the rest of it if they were the last. Says how many
    /// things went, counting the board as one.
    pub(super) fn expire(&self, limit: usize) -> Result<usize> {
        let sql = "DELETE FROM places WHERE board = ?1
                   AND key IN (SELECT key FROM places WHERE board = ?1 LIMIT ?2)";
        let deleted = self.run(sql, (self.id, limit as i64))?;
        if deleted == limit {
            return Ok(deleted);
        }
        self.delete().map(|()| deleted + 1)
    }

    fn delete(&self) -> Result<()> {
        self.run("DELETE FROM buckets WHERE board = ?", [self.id])?;
        self.run("DELETE FROM boards WHERE id = ?", [self.id])?;
        Ok(())
    }

    fn replace(&self, from: Option<Key>, to: Option<&Row>) -> Result<()> {
        if let Some(row) = to.filter(|row| from == Some(row.key)) {
            let sql = "UPDATE places SET value = ? WHERE board = ? AND key = ?";
            return self.run(sql, (&row.bytes, self.id, row.key)).map(drop);
        }
        if let Some(key) = from {
            let sql = "DELETE FROM places WHERE board = ? AND key = ?";
            self.run(sql, (self.id, key))?;
            self.count(key, -1)?;
        }
        if let Some(row) = to {
            let sql = "INSERT INTO places VALUES (?, ?, ?)";
            self.run(sql, (self.id, row.key, &row.bytes))?;
            self.count(row.key, 1)?;
        }
        Ok(())
    }

    /// Adds to the size of the key's bucket.
    fn count(&self, key: Key, added: i32) -> Result<()> {
        let (first, size) = self.bucket_of(key)?;
        let mut size = size.saturating_add_signed(added);
        if size > LARGEST_BUCKET {
            let sql = "SELECT key FROM places WHERE board = ? AND key >= ?
                       ORDER BY key LIMIT 1 OFFSET ?";
            let mut select = self.db.prepare_cached(sql)?;
            let middle = select.query_one((self.id, first, size / 2), |row| row.get(0))?;
            self.add_bucket(middle, size - size / 2)?;
            size /= 2;
        }
        let sql = "UPDATE buckets SET size = ? WHERE board = ? AND first = ?";
        self.run(sql, (size, self.id, first)).map(drop)
    }

    fn add_bucket(&self, first: Key, size: u32) -> Result<()> {
        let sql = "INSERT INTO buckets VALUES (?, ?, ?)";
        self.run(sql, (self.id, first, size)).map(drop)
    }

    /// The `first` and the size of the bucket that a key belongs in.
    fn bucket_of(&self, key: Key) -> Result<(Key, u32)> {
        let sql = "SELECT first, size FROM buckets WHERE board = ? AND first <= ?
                   ORDER BY first DESC LIMIT 1";
        let mut select = self.db.prepare_cached(sql)?;
        select.query_one((self.id, key), |row| row.try_into())
    }

    /// The `first` of the bucket that has the place at `index`, and that place's index in it.
    fn bucket_at(&self, mut index: u32) -> Result<(Key, u32)> {
        let sql = "SELECT first, size FROM buckets WHERE board = ? ORDER BY first";
        let mut select = self.db.prepare_cached(sql)?;
        for bucket in select.query_map([self.id], |row| row.try_into())? {
            let (first, size): (Key, u32) = bucket?;
            match index.checked_sub(size) {
                Some(further) => index = further,
                None => return Ok((first, index)),
            }
        }
        Ok(([u8::MAX; 32], 0))
    }

    fn run(&self, sql: &str, params: impl rusqlite::Params) -> Result<usize> {
        self.db.prepare_cached(sql)?.execute(params)
    }
}
