//! What a game has if it is played in a room.

use jiff::Timestamp;
use uuid::Uuid;

use super::{Course, Room, Standing};
use crate::game::{Game, Log, Moment, Status};

/// The low bits of a score are milliseconds, and the high ones guesses.
const BITS_OF_TIME: u32 = 40;

#[derive(Clone, Debug)]
pub(crate) struct Member {
    pub(crate) room: Uuid,
    /// The version of the room's record that `course` is from.
    pub(crate) room_version: u64,
    pub(crate) course: Course,
    pub(crate) player: Option<String>,
    /// In microseconds, so that it tells members apart.
    pub(crate) joined_at: Timestamp,
}

impl Member {
    /// About what it takes up in memory, with its row of the standings.
    pub(in crate::game) fn bytes(&self, log: &Log) -> usize {
        let player = self.player.as_ref().map_or(0, String::len);
        let row = 160 + player + 8 * log.entries.len();
        size_of::<Self>() + player + row
    }
}

impl Game {
    /// The game as the room's later changes have left it, if there are any. Each counts as a version.
    pub(crate) fn in_step_with(&self, room: &Room) -> Option<Self> {
        let missed = room
            .stamp
            .version
            .saturating_sub(self.member.as_ref()?.room_version);
        let mut game = (missed > 0).then(|| self.clone())?;
        let member = game.member.as_mut()?;
        (member.room_version, member.course) = (room.stamp.version, room.course.clone());
        game.stamp.version += missed;
        let end_of_room = room.course.finished_at.and_then(Moment::of);
        game.finished_at = game.finished_at.or(end_of_room);
        Some(game)
    }

    /// If a member has solved it, what it is ranked by: fewer guesses, and then less time.
    pub(crate) fn score(&self) -> Option<u64> {
        let member = self
            .member
            .as_ref()
            .filter(|_| self.status() == Status::Solved)?;
        let took = member
            .course
            .time_taken(member.joined_at, self.finished_at?.timestamp())?;
        Some((self.log.entries.len() as u64) << BITS_OF_TIME | took)
    }

    /// A member's row of the standings.
    pub(crate) fn standing(&self) -> Option<Standing<'_>> {
        let Member {
            course,
            player,
            joined_at,
            ..
        } = self.member.as_deref()?;
        let end = self.finished_at.map(|at| (self.status(), at.timestamp()));
        Some(Standing::new(
            course,
            player.as_deref(),
            *joined_at,
            end,
            self.log.turns(),
        ))
    }

    pub(crate) fn course(&self) -> Option<&Course> {
        self.member.as_ref().map(|member| &member.course)
    }
}
