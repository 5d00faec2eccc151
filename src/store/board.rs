//! Boards: the records that belong to one owner record, kept in order and counted.
//!
//! A board is an index. Records say whether they [own one](Record::capacity) or
//! [have a place](Record::place) on one, and the commit that writes them changes the board to match.
//! Members share no lease, so they are written side by side. Instead the commit fails if the owner has
//! changed since the member read it, or if the board is full.

use std::{array, ops::Range};

use jiff::Timestamp;
use uuid::Uuid;

use super::{Backend, Edit, Record, Store, StoreError, Watch};

/// How many records of a board are deleted in one commit.
const DELETED_AT_ONCE: u32 = 256;

/// Where a record stands on a board. The record must expire when the board's owner does.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(test, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Place {
    pub(crate) owner: Uuid,
    /// The version that the owner must be at for the record to be written.
    pub(crate) owner_version: u64,
    /// Lower scores come first.
    pub(crate) score: u64,
    /// Orders the places that have the same score.
    pub(crate) arrival: u64,
    /// Whether it counts as one of [`Tally::open`].
    pub(crate) is_open: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) places: u32,
    pub(crate) open: u32,
    /// How often a record with a place has been written.
    pub(crate) changes: u64,
}

/// Some rows of a board, in order, and the tally of all of them.
#[derive(Default)]
pub(crate) struct Page {
    pub(crate) tally: Tally,
    pub(crate) rows: Vec<Row>,
}

#[derive(Clone)]
pub(crate) struct Row {
    pub(super) key: Key,
    /// What [`Record::row`] gave.
    pub(crate) bytes: Vec<u8>,
}

/// A score, an arrival and a record's id, which sort as these bytes do.
pub(super) type Key = [u8; 32];

fn key(score: u64, arrival: u64, id: Uuid) -> Key {
    let bytes = [
        (u128::from(score) << 64 | u128::from(arrival)).to_be_bytes(),
        id.into_bytes(),
    ];
    array::from_fn(|byte| bytes.as_flattened()[byte])
}

impl Row {
    pub(crate) fn score(&self) -> u64 {
        u64::from_be_bytes(array::from_fn(|byte| self.key[byte]))
    }

    fn id(&self) -> Uuid {
        Uuid::from_bytes(array::from_fn(|byte| self.key[16 + byte]))
    }
}

/// What one edit does to a board.
pub(super) struct Posting {
    pub(super) board: Uuid,
    /// The owner's: its new one, or the one that a member has read. 0 in a deletion.
    pub(super) version: u64,
    /// What [`Tally::changes`] must be, if that matters.
    pub(super) changes: Option<u64>,
    pub(super) expires_at: Timestamp,
    pub(super) change: Change,
}

pub(super) enum Change {
    Owner {
        capacity: u32,
    },
    Member {
        from: Option<Key>,
        to: Option<Row>,
        /// What it adds to [`Tally::open`].
        opened: i32,
    },
}

impl Posting {
    pub(super) fn of<R: Record>(edit: &Edit<R>) -> Option<Self> {
        let (board, record) = (edit.board()?, edit.record()?);
        let (id, after) = (edit.lease.id, edit.after.as_deref());
        let [old, new] = [edit.lease.stored.as_deref(), after].map(|it| it?.place());
        let key_of = |place: Place| key(place.score, place.arrival, id);
        let open = |place: Option<Place>| i32::from(place.is_some_and(|place| place.is_open));
        let row = |place| Row {
            key: key_of(place),
            bytes: record.row(),
        };
        let (version, change) = match record.capacity() {
            Some(capacity) => (after.map(R::version), Change::Owner { capacity }),
            None => (
                new.map(|place| place.owner_version),
                Change::Member {
                    from: old.map(key_of),
                    to: new.map(row),
                    opened: open(new) - open(old),
                },
            ),
        };
        Some(Self {
            board,
            version: version.unwrap_or(0),
            changes: edit.lease.board_changes,
            expires_at: record.expires_at(),
            change,
        })
    }
}

impl<R: Record> Edit<R> {
    /// The record that it writes or deletes.
    fn record(&self) -> Option<&R> {
        self.after.as_deref().or(self.lease.stored.as_deref())
    }

    /// The board that it changes, which has its owner's id.
    pub(super) fn board(&self) -> Option<Uuid> {
        let record = self.record()?;
        let own = record.capacity().map(|_| self.lease.id);
        own.or_else(|| Some(record.place()?.owner))
    }
}

/// All of a board but its rows. The default stands for no board. `redis/write.lua` has the same rules.
#[derive(Clone, Copy, Default)]
pub(super) struct Header {
    /// The owner's, or 0 once that is deleted.
    pub(super) version: u64,
    pub(super) capacity: u32,
    pub(super) tally: Tally,
}

impl Header {
    /// Each posting of a commit is asked about alone, so a commit may add only one place to a board.
    pub(super) fn admits(&self, posting: &Posting) -> bool {
        match posting.change {
            _ if posting
                .changes
                .is_some_and(|seen| seen != self.tally.changes) =>
            {
                false
            }
            Change::Owner { .. } | Change::Member { to: None, .. } => true,
            Change::Member { from, .. } => {
                let has_room = from.is_some() || self.tally.places < self.capacity;
                has_room && posting.version == self.version
            }
        }
    }

    pub(super) fn apply(&mut self, posting: &Posting) {
        match &posting.change {
            &Change::Owner { capacity } => {
                (self.version, self.capacity) = (posting.version, capacity)
            }
            Change::Member { from, to, opened } => {
                let added = i32::from(to.is_some()) - i32::from(from.is_some());
                self.tally = Tally {
                    places: self.tally.places.saturating_add_signed(added),
                    open: self.tally.open.saturating_add_signed(*opened),
                    changes: self.tally.changes + 1,
                };
            }
        }
    }

    /// Whether its owner and all its members have been deleted.
    pub(super) fn is_spent(&self) -> bool {
        self.version == 0 && self.tally.places == 0
    }
}

/// The id under which a board's changes are signalled. It is not that of any record, which is random.
pub(super) fn signal(board: Uuid) -> Uuid {
    Uuid::from_u128(!board.as_u128())
}

impl<R: Record> Store<R> {
    /// The rows in `range`, counted from 0, of the board that this record owns.
    pub(crate) async fn page(&self, owner: Uuid, range: Range<u32>) -> Result<Page, StoreError> {
        self.0.alarm.note(match &*self.0.backend {
            Backend::Memory(memory) => Ok(memory.boards.lock().page(owner, range)),
            Backend::Sqlite(sqlite) => sqlite.page(owner, range).await,
            Backend::Redis(redis) => redis.page(owner, range).await,
        })
    }

    /// How many places on its board have a lower score than this.
    pub(crate) async fn ahead_of(&self, owner: Uuid, score: u64) -> Result<u32, StoreError> {
        let key = key(score, 0, Uuid::nil());
        self.0.alarm.note(match &*self.0.backend {
            Backend::Memory(memory) => Ok(memory.boards.lock().ahead_of(owner, key)),
            Backend::Sqlite(sqlite) => sqlite.ahead_of(owner, key).await,
            Backend::Redis(redis) => redis.ahead_of(owner, key).await,
        })
    }

    /// Starts listening for changes to a record and to any member of its board.
    pub(crate) fn watch_board(&self, owner: Uuid) -> Watch {
        self.watch(signal(owner))
    }

    /// Deletes the members of an owner that has been deleted, a few in each commit.
    pub(crate) async fn delete_members(&self, owner: Uuid) -> Result<(), StoreError> {
        loop {
            let mut edits = Vec::new();
            for row in self.page(owner, 0..DELETED_AT_ONCE).await?.rows {
                let lease = self.lease(row.id()).await?;
                edits.extend(lease.record().is_some().then(|| lease.delete()));
            }
            if edits.is_empty() {
                return Ok(());
            }
            self.commit(edits, None).await?;
        }
    }
}
