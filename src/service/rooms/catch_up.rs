//! A room and its games as they are now, which is not always as they were stored.
//!
//! Nothing runs when a room's time is up. Whoever next looks at it, or at one of its games, stores its
//! end. The store then refuses any move that is still on its way, so what has been shown stays true.
//! A member's game is never written for the room's sake: it is brought into step each time it is read.

use std::{ops::Range, sync::Arc};

use jiff::Timestamp;
use uuid::Uuid;

use crate::{
    game::{Count, Game, Record, Room, Status},
    service::{
        Kind, Result, Service, ServiceError, Snapshot, idempotency::Retry, transaction::Plan,
    },
    store::{Lease, Row, StoreError, Tally},
};

/// A room that has caught up with the time and with its members.
struct Counted {
    room: Snapshot<Room>,
    rows: Vec<Row>,
    /// Whether that has finished it, which is not stored yet.
    has_just_finished: bool,
}

impl Service {
    /// The room as it is now, with these rows of its standings.
    pub(in crate::service) async fn room_now(
        &self,
        id: Uuid,
        rows: Range<u32>,
    ) -> Result<(Snapshot<Room>, Vec<Row>)> {
        let store_the_end = |lease: Lease<Record>| async move {
            let counted = self.count(Snapshot::under(&lease)?, 0..0).await?;
            Ok(if counted.has_just_finished {
                Plan::store(lease, Record::clone(&counted.room.record))
            } else {
                Plan::leave(counted.room)
            })
        };
        loop {
            let stored = Snapshot::new(id, self.stored(id).await?)?;
            let counted = self.count(stored, rows.clone()).await?;
            if counted.has_just_finished {
                match Box::pin(self.transact(Some(id), &Retry::default(), store_the_end)).await {
                    Ok(_) => continue,
                    // It ends on time all the same. A store that takes no writes takes no late move.
                    Err(ServiceError::Store(StoreError::Unavailable(_))) => {}
                    Err(error) => return Err(error),
                }
            }
            return Ok((counted.room, counted.rows));
        }
    }

    /// For when a member's game or the joining has ended, as that may have left nobody to play.
    /// If this fails, the room's next reader stores its end.
    pub(in crate::service) async fn finish_if_played_out(&self, id: Uuid) {
        let page = self.store.page(id, 0..0).await;
        if page.is_ok_and(|page| page.tally.open == 0) {
            let _ = self.room_now(id, 0..0).await;
        }
    }

    /// [`Service::current`] for a room or a member's game.
    pub(in crate::service) async fn current_in_room(
        &self,
        id: Uuid,
        stored: Arc<Record>,
    ) -> Result<Option<Arc<Record>>> {
        if stored.room().is_some() {
            let room = unless_gone(self.room_now(id, 0..0).await)?;
            return Ok(room.map(|(room, _)| room.record));
        }
        let current = self.caught_up(id, Some(stored)).await?;
        let game = current.as_deref().and_then(Record::game);
        if game.is_none_or(|game| game.status() != Status::Lost) {
            return Ok(current);
        }
        // A move may have been stored after the game was read, and before the room finished.
        let lease = self.store.lease(id).await?;
        self.caught_up(id, lease.record().cloned()).await
    }

    /// What a stored record has become, if it is a room or a member's game. It does not take the
    /// record's own lease, so the caller may hold that.
    pub(in crate::service) async fn caught_up(
        &self,
        id: Uuid,
        stored: Option<Arc<Record>>,
    ) -> Result<Option<Arc<Record>>> {
        Ok(match stored.as_deref() {
            Some(Record::Room(_)) => {
                let counted = Box::pin(self.count(Snapshot::new(id, stored)?, 0..0));
                Some(counted.await?.room.record)
            }
            Some(Record::Game(
                game @ Game {
                    member: Some(member),
                    ..
                },
            )) => match unless_gone(Box::pin(self.room_of(game, member.room)).await)? {
                Some(room) => game
                    .in_step_with(&room)
                    .map(|game| Arc::new(game.into_record()))
                    .or(stored),
                None => None,
            },
            _ => stored,
        })
    }

    /// A game's room, which is counted only if it may have finished.
    async fn room_of(&self, game: &Game, id: Uuid) -> Result<Snapshot<Room>> {
        let room = Snapshot::<Room>::new(id, self.stored(id).await?)?;
        let may_be_played_out = game.status() != Status::Playing && !room.course.is_finished();
        if may_be_played_out || room.course.is_overdue(Timestamp::now()) {
            return Ok(Box::pin(self.room_now(id, 0..0)).await?.0);
        }
        Ok(room)
    }

    async fn count(&self, stored: Snapshot<Room>, rows: Range<u32>) -> Result<Counted> {
        let page = self.store.page(stored.id, rows).await?;
        let Tally {
            places: players,
            open: playing,
            changes,
        } = page.tally;
        let count = Count {
            players,
            playing,
            changes,
        };
        let mut room = Room::clone(&stored);
        Ok(Counted {
            has_just_finished: room.catch_up(count, Timestamp::now()),
            room: Snapshot::new(stored.id, Some(Arc::new(room.into_record())))?,
            rows: page.rows,
        })
    }
}

fn unless_gone<T>(read: Result<T>) -> Result<Option<T>> {
    match read {
        Err(ServiceError::NoSuchRoom) => Ok(None),
        read => read.map(Some),
    }
}
