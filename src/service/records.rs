//! Games, duels and rooms as the store keeps them, and as callers get them.

use std::{marker::PhantomData, ops::Deref, sync::Arc};

use jiff::Timestamp;
use uuid::Uuid;

use super::{Result, ServiceError, WordLists};
use crate::{
    game::{Duel, Game, Record, Room, Status},
    store::{self, Lease, Place, StoreError},
};

/// The score of a game that is not solved, which puts it after all that are.
const UNSOLVED: u64 = u64::MAX;

/// A game, a duel or a room.
pub(crate) trait Kind: Clone + Send + Sync + 'static {
    const NOT_FOUND: ServiceError;

    fn within(record: &Record) -> Option<&Self>;

    fn into_record(self) -> Record;
}

impl Kind for Game {
    const NOT_FOUND: ServiceError = ServiceError::NoSuchGame;

    fn within(record: &Record) -> Option<&Self> {
        record.game()
    }

    fn into_record(self) -> Record {
        Record::Game(self)
    }
}

impl Kind for Duel {
    const NOT_FOUND: ServiceError = ServiceError::NoSuchDuel;

    fn within(record: &Record) -> Option<&Self> {
        record.duel()
    }

    fn into_record(self) -> Record {
        Record::Duel(Box::new(self))
    }
}

impl Kind for Room {
    const NOT_FOUND: ServiceError = ServiceError::NoSuchRoom;

    fn within(record: &Record) -> Option<&Self> {
        record.room()
    }

    fn into_record(self) -> Record {
        Record::Room(Box::new(self))
    }
}

/// One version of a [`Kind`]. It holds no lock, and later changes do not show in it.
#[derive(Clone, Debug)]
pub(crate) struct Snapshot<K> {
    pub(crate) id: Uuid,
    pub(super) record: Arc<Record>,
    kind: PhantomData<K>,
}

impl<K: Kind> Snapshot<K> {
    /// Refuses an id that holds nothing, or something else.
    pub(super) fn new(id: Uuid, record: Option<Arc<Record>>) -> Result<Self> {
        let record = record.filter(|record| K::within(record).is_some());
        Ok(Self {
            id,
            record: record.ok_or(K::NOT_FOUND)?,
            kind: PhantomData,
        })
    }

    pub(super) fn under(lease: &Lease<Record>) -> Result<Self> {
        Self::new(lease.id(), lease.record().cloned())
    }

    pub(crate) fn version(&self) -> u64 {
        self.record.version()
    }
}

impl<K: Kind> Deref for Snapshot<K> {
    type Target = K;

    fn deref(&self) -> &K {
        K::within(&self.record).expect("its kind was checked as it was made")
    }
}

impl store::Record for Record {
    type Context = WordLists;

    fn version(&self) -> u64 {
        self.stamp().version
    }

    fn expires_at(&self) -> Timestamp {
        self.stamp().expires_at
    }

    fn bytes(&self) -> usize {
        self.bytes()
    }

    fn shares(&self) -> usize {
        match self {
            Self::Game(_) | Self::Room(_) => 1,
            Self::Duel(duel) => duel.logs.len(),
            Self::Name(..) | Self::Deleted(_) => 0,
        }
    }

    fn capacity(&self) -> Option<u32> {
        Some(self.room()?.terms.max_players)
    }

    fn place(&self) -> Option<Place> {
        let (game, member) = (self.game()?, self.member()?);
        Some(Place {
            owner: member.room,
            owner_version: member.room_version,
            score: game.score().unwrap_or(UNSOLVED),
            arrival: member.joined_at.as_microsecond() as u64,
            is_open: game.status() == Status::Playing,
        })
    }

    fn row(&self) -> Vec<u8> {
        self.to_row().unwrap_or_default()
    }

    fn encode(&self) -> Vec<u8> {
        self.to_bytes()
    }

    fn decode(bytes: &[u8], lists: &WordLists) -> Result<Self, StoreError> {
        lists.decode(bytes)
    }
}
