//! Reading the standings. They are the room's board in the store, which every move keeps in order.

use std::{ops::Range, sync::Arc, time::Instant};

use tokio::sync::Mutex;
use uuid::Uuid;

use crate::{
    game::{Game, Room, Standing, Status},
    service::{Caller, Result, Service, Snapshot},
    store::{Row, StoreError},
};

/// The most rows on a page.
const MAX_ROWS: usize = 1000;

/// How many pages are read at a time, so that a crowd of watchers fills neither the memory nor the
/// store's queue.
pub(in crate::service) const READ_AT_ONCE: usize = 16;

/// How many rows of its standings come with a room's event.
const LEADERS: usize = 100;

/// When a follower last began to read a room's leaders, and what it found.
pub(in crate::service) type LastRead = Arc<Mutex<Option<(Instant, Arc<Standings>)>>>;

/// A page of the standings.
pub(crate) struct Standings {
    pub(crate) room: Snapshot<Room>,
    rows: Vec<Row>,
    /// How many rows come before the page.
    offset: u32,
    /// How many of those are better than its first row, and not only equal to it.
    ahead: u32,
}

impl Standings {
    /// Each row, after its rank if it is solved.
    pub(crate) fn ranked(&self) -> impl Iterator<Item = Result<(Option<u32>, Standing<'_>)>> {
        let (room, mut ahead) = (&*self.room, self.ahead);
        self.rows.iter().enumerate().map(move |(index, row)| {
            if index > 0 && self.rows[index - 1].score() != row.score() {
                ahead = self.offset + index as u32;
            }
            let standing = Standing::from_row(&row.bytes, &room.terms.rules, &room.course);
            let standing = standing.ok_or(StoreError::Damaged)?;
            let rank = (standing.status == Status::Solved).then_some(ahead + 1);
            Ok((rank, standing))
        })
    }
}

impl Service {
    pub(crate) async fn standings(
        &self,
        caller: &Caller,
        id: Uuid,
        rows: Range<usize>,
    ) -> Result<Standings> {
        let [offset, end] = [
            rows.start,
            rows.end.min(rows.start.saturating_add(MAX_ROWS)),
        ]
        .map(|index| u32::try_from(index).unwrap_or(u32::MAX));
        let _permit = self.reading_standings.acquire().await;
        let (room, rows) = self.room_now(id, offset..end).await?;
        caller.check_expected(&room)?;
        let ahead = match rows.first().filter(|_| offset > 0) {
            // Others may have passed it since the page was read.
            Some(first) => self.store.ahead_of(id, first.score()).await?.min(offset),
            None => offset,
        };
        Ok(Standings {
            room,
            rows,
            offset,
            ahead,
        })
    }

    /// The top of the standings. A move wakes all of a room's followers, so they take turns and share
    /// what one of them reads. Otherwise a crowd at one room would hold up the standings of all others.
    pub(in crate::service) async fn leaders(&self, id: Uuid) -> Result<Arc<Standings>> {
        let asked = Instant::now();
        let (last, _membership) = self.reading_leaders.join(id);
        let mut last = last.lock().await;
        if let Some((_, leaders)) = last.as_ref().filter(|(began, _)| *began > asked) {
            return Ok(leaders.clone());
        }
        let began = Instant::now();
        let leaders = Arc::new(self.standings(&Caller::default(), id, 0..LEADERS).await?);
        *last = Some((began, leaders.clone()));
        Ok(leaders)
    }

    /// A member's game, and its rank if it is solved.
    pub(crate) async fn rank(
        &self,
        caller: &Caller,
        id: Uuid,
    ) -> Result<(Snapshot<Game>, Option<u32>)> {
        let game: Snapshot<Game> = self.read(caller, id).await?;
        let rank = match (&game.member, game.score()) {
            (Some(member), Some(score)) => Some(self.store.ahead_of(member.room, score).await? + 1),
            _ => None,
        };
        Ok((game, rank))
    }
}
