//! What others may see of a member's game.

use jiff::Timestamp;
use oxherd_engine::rules::{Code, Score, Turn};

use super::Course;
use crate::game::Status;

/// A row of the standings.
#[derive(Debug)]
pub(crate) struct Standing<'a> {
    pub(crate) player: Option<&'a str>,
    pub(crate) joined_at: Timestamp,
    pub(crate) status: Status,
    /// From the later of the start and the join, once the game is over.
    pub(crate) milliseconds: Option<u64>,
    /// Each score, with its guess once the room is finished.
    pub(crate) turns: Vec<(Option<Code>, Score)>,
}

impl<'a> Standing<'a> {
    /// `end` is how and when the game ended, unless it was in play at its last move.
    pub(in crate::game) fn new(
        course: &Course,
        player: Option<&'a str>,
        joined_at: Timestamp,
        end: Option<(Status, Timestamp)>,
        turns: Vec<Turn>,
    ) -> Self {
        let end = end.or(course.finished_at.map(|at| (Status::Lost, at)));
        let shown = |turn: Turn| (course.is_finished().then_some(turn.guess), turn.score);
        Self {
            player,
            joined_at,
            status: end.map_or(Status::Playing, |(status, _)| status),
            milliseconds: end.and_then(|(_, at)| course.time_taken(joined_at, at)),
            turns: turns.into_iter().map(shown).collect(),
        }
    }
}
