//! When a room starts and ends, and what follows it.

use jiff::{SignedDuration, Timestamp};
use uuid::Uuid;

use crate::game::{PlayError, record::later};

#[derive(Clone, Debug)]
pub(crate) struct Course {
    pub(crate) started_at: Option<Timestamp>,
    /// When it finishes at the latest, started or not. No outage moves it.
    pub(in crate::game) deadline: Timestamp,
    pub(crate) finished_at: Option<Timestamp>,
    pub(crate) rematch: Option<Invitation>,
}

/// The room that follows another, for the members of that one to join.
#[derive(Clone, Debug)]
pub(crate) struct Invitation {
    pub(crate) room: Uuid,
    pub(crate) invite: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Waiting,
    Playing,
    Finished,
}

impl Course {
    pub(super) fn waiting_until(deadline: Timestamp) -> Self {
        Self {
            started_at: None,
            deadline,
            finished_at: None,
            rematch: None,
        }
    }

    pub(super) fn starting(now: Timestamp, length: SignedDuration) -> Self {
        Self {
            started_at: Some(later(now, SignedDuration::ZERO)),
            ..Self::waiting_until(later(now, length))
        }
    }

    pub(crate) fn stage(&self) -> Stage {
        match (self.started_at, self.finished_at) {
            (_, Some(_)) => Stage::Finished,
            (Some(_), None) => Stage::Playing,
            (None, None) => Stage::Waiting,
        }
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.finished_at.is_some()
    }

    /// When the time for play is up, once it has begun.
    pub(crate) fn ends_at(&self) -> Option<Timestamp> {
        self.started_at.map(|_| self.deadline)
    }

    /// When time will finish it, unless it is finished.
    pub(crate) fn due_at(&self) -> Option<Timestamp> {
        (!self.is_finished()).then_some(self.deadline)
    }

    pub(crate) fn is_overdue(&self, now: Timestamp) -> bool {
        self.due_at().is_some_and(|due_at| due_at <= now)
    }

    /// The milliseconds from the later of the start and a join to the end of that member's game.
    pub(super) fn time_taken(&self, joined_at: Timestamp, end: Timestamp) -> Option<u64> {
        let from = self.started_at?.max(joined_at).as_millisecond();
        Some(u64::try_from(end.as_millisecond() - from).unwrap_or(0))
    }

    pub(crate) fn expect_finished(&self) -> Result<(), PlayError> {
        self.is_finished()
            .then_some(())
            .ok_or(PlayError::RoomInProgress)
    }

    pub(in crate::game) fn expect_unfinished(&self) -> Result<(), PlayError> {
        (!self.is_finished())
            .then_some(())
            .ok_or(PlayError::RoomFinished)
    }

    pub(in crate::game) fn expect_started(&self) -> Result<(), PlayError> {
        (self.stage() != Stage::Waiting)
            .then_some(())
            .ok_or(PlayError::RoomNotStarted)
    }

    pub(super) fn expect_waiting(&self) -> Result<(), PlayError> {
        self.expect_unfinished()?;
        self.started_at
            .is_none()
            .then_some(())
            .ok_or(PlayError::RoomStarted)
    }
}
