//! Finding an entry's row by its key.
//!
//! Keys are random, so an ordinary index would dirty a page for every new key,
//! and that would cost more than all the rest of a write. Instead new keys wait
//! in memory until they make up a generation, which is then filed into the
//! `keys` table in order, a few with each commit, so that neighbours share a
//! page. A crash loses nothing: each entry holds its own key, and the unfiled
//! ones are all past `meta.filed_through`.

use std::collections::{BTreeMap, HashMap};

use rusqlite::types::{Assign, FromSql, FromSqlResult, ValueRef};
use rusqlite::{Connection, OptionalExtension, Result, ToSql};
use uuid::Uuid;

/// Larger means cheaper filing, but more memory and more to read at start-up.
/// It is small in tests so that they all cross generations.
const GENERATION: usize = if cfg!(test) { 16 } else { 65_536 };
/// Keys filed for each key added. Above one, so that filing always catches up.
const FILING_RATE: usize = 2;

pub(super) type Row = i64;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Key {
    Record(Uuid),
    Receipt([u8; 32]),
}

pub(super) struct Index {
    /// The open transaction's additions and (as `None`) removals.
    staged: HashMap<Key, Option<Row>>,
    /// The generation being gathered: the rows after `filing_through`.
    young: HashMap<Key, Row>,
    /// What is left of the generation being filed.
    filing: BTreeMap<Key, Row>,
    filing_through: Row,
    /// Rows are never reused: a new entry must lie past `meta.filed_through`.
    last_row: Row,
    /// Whether an entry may have been removed since this was last cleared.
    pub(super) has_removed: bool,
}

impl Index {
    pub(super) fn load(db: &Connection) -> Result<Self> {
        let last_row = db.query_one(
            "SELECT max(filed_through, ifnull((SELECT max(row) FROM entries), 0)) FROM meta",
            [],
            |row| row.get(0),
        )?;
        let filing = db
            .prepare(
                "SELECT key, row FROM entries WHERE row > (SELECT filed_through FROM meta)
                 AND NOT EXISTS (SELECT 1 FROM keys WHERE keys.key = entries.key)",
            )?
            .query_map([], |row| row.try_into())?
            .collect::<Result<_>>()?;
        Ok(Self {
            staged: HashMap::new(),
            young: HashMap::new(),
            filing,
            filing_through: last_row,
            last_row,
            // A crash may have come just after a removal.
            has_removed: true,
        })
    }

    pub(super) fn find(&self, db: &Connection, key: Key) -> Result<Option<Row>> {
        if let Some(&row) = self.staged.get(&key) {
            return Ok(row);
        }
        if let Some(&row) = self.young.get(&key).or_else(|| self.filing.get(&key)) {
            return Ok(Some(row));
        }
        db.prepare_cached("SELECT row FROM keys WHERE key = ?")?
            .query_row([key], |row| row.get(0))
            .optional()
    }

    /// Gives a new key its row.
    pub(super) fn add(&mut self, key: Key) -> Row {
        self.last_row += 1;
        self.staged.insert(key, Some(self.last_row));
        self.last_row
    }

    pub(super) fn remove(&mut self, db: &Connection, key: Key) -> Result<()> {
        self.staged.insert(key, None);
        self.has_removed = true;
        db.prepare_cached("DELETE FROM keys WHERE key = ?")?
            .execute([key])?;
        Ok(())
    }

    /// Files this transaction's share of keys. Call it last, just before committing.
    pub(super) fn file(&self, db: &Connection) -> Result<()> {
        let share = self.share();
        let mut insert = db.prepare_cached("INSERT INTO keys (key, row) VALUES (?, ?)")?;
        for (key, row) in self.filing.iter().take(share) {
            if !self.staged.contains_key(key) {
                insert.execute((key, row))?;
            }
        }
        if share >= self.filing.len() {
            db.prepare_cached("UPDATE meta SET filed_through = ?1 WHERE filed_through < ?1")?
                .execute([self.filing_through])?;
        }
        Ok(())
    }

    /// Brings memory into line with a transaction that has committed.
    pub(super) fn commit(&mut self) {
        for _ in 0..self.share() {
            self.filing.pop_first();
        }
        for (key, row) in self.staged.drain() {
            self.filing.remove(&key);
            match row {
                Some(row) => self.young.insert(key, row),
                None => self.young.remove(&key),
            };
        }
        if self.filing.is_empty() && self.young.len() >= GENERATION {
            self.filing = self.young.drain().collect();
            self.filing_through = self.last_row;
        }
    }

    pub(super) fn roll_back(&mut self) {
        self.staged.clear();
    }

    fn share(&self) -> usize {
        FILING_RATE * self.staged.values().flatten().count()
    }
}

impl ToSql for Key {
    fn to_sql(&self, assign: Assign<'_>) -> Result<()> {
        match self {
            Self::Record(id) => id.as_bytes().to_sql(assign),
            Self::Receipt(key) => key.to_sql(assign),
        }
    }
}

impl FromSql for Key {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        FromSql::column_result(value)
            .map(|id| Self::Record(Uuid::from_bytes(id)))
            .or_else(|_| FromSql::column_result(value).map(Self::Receipt))
    }
}
