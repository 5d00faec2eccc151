//! What a store keeps under an id.

mod labels;
mod stamp;

use jiff::Timestamp;
use oxherd_engine::rules::Rules;
use uuid::Uuid;

pub(super) use self::stamp::later;
pub(crate) use self::{
    labels::Labels,
    stamp::{Clock, Moment, Stamp},
};
use super::{Course, Duel, Game, Member, Room, ThinkTime, Timer};

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "nearly every record is a game")]
pub(crate) enum Record {
    Game(Game),
    Duel(Box<Duel>),
    Room(Box<Room>),
    /// A name, which leads to the id of its latest game or room.
    Name(Stamp, Uuid),
    /// What a deletion answers with. Format 2 also left one in the place of a named game.
    Deleted(Stamp),
}

impl Record {
    pub(crate) fn game(&self) -> Option<&Game> {
        match self {
            Self::Game(game) => Some(game),
            _ => None,
        }
    }

    pub(crate) fn duel(&self) -> Option<&Duel> {
        match self {
            Self::Duel(duel) => Some(duel),
            _ => None,
        }
    }

    pub(crate) fn room(&self) -> Option<&Room> {
        match self {
            Self::Room(room) => Some(room),
            _ => None,
        }
    }

    pub(crate) fn member(&self) -> Option<&Member> {
        self.game()?.member.as_deref()
    }

    /// The version that callers see.
    pub(crate) fn version(&self) -> u64 {
        self.room().map_or(self.stamp().version, Room::version)
    }

    pub(crate) fn stamp(&self) -> Stamp {
        match self {
            Self::Game(game) => game.stamp,
            Self::Duel(duel) => duel.stamp,
            Self::Room(room) => room.stamp,
            Self::Name(stamp, _) | Self::Deleted(stamp) => *stamp,
        }
    }

    pub(super) fn rules(&self) -> Option<&Rules> {
        match self {
            Self::Game(game) => Some(&game.rules),
            Self::Duel(duel) => Some(&duel.rules),
            Self::Room(room) => Some(&room.terms.rules),
            Self::Name(..) | Self::Deleted(_) => None,
        }
    }

    pub(crate) fn labels(&self) -> &Labels {
        match self {
            Self::Game(game) => &game.labels,
            Self::Duel(duel) => &duel.labels,
            Self::Room(room) => &room.labels,
            Self::Name(..) | Self::Deleted(_) => &Labels::NONE,
        }
    }

    /// The record with these labels, if it is a game or a room.
    pub(crate) fn labelled(mut self, labels: Labels) -> Self {
        match &mut self {
            Self::Game(game) => game.labels = labels,
            Self::Room(room) => room.labels = labels,
            _ => {}
        }
        self
    }

    pub(crate) fn timer(&self) -> Option<Timer> {
        self.duel()?.timer
    }

    /// When time alone will change it, if it ever will.
    pub(crate) fn deadline(&self) -> Option<Timestamp> {
        let of_room = self.room().map(|room| &room.course);
        let course = of_room.or(self.game().and_then(Game::course));
        let of_duel = self.timer().map(|timer| timer.deadline);
        of_duel.or(course.and_then(Course::due_at))
    }

    /// How long the server thinks on this record's behalf.
    pub(crate) fn think_time(&self) -> ThinkTime {
        self.game().map(|game| game.think).unwrap_or_default()
    }

    /// What it takes up in memory, before the allocator's rounding.
    pub(crate) fn bytes(&self) -> usize {
        let on_the_heap = match self {
            Self::Game(game) => {
                let hint = game.hint.as_deref().map_or(0, size_of_val);
                let log = game.log.heap_bytes(&game.rules);
                let member = self.member().map_or(0, |member| member.bytes(&game.log));
                game.rules.heap_bytes() + game.labels.heap_bytes() + log + hint + member
            }
            Self::Duel(duel) => {
                let side = |side: usize| {
                    duel.logs[side].heap_bytes(&duel.rules) + duel.name(side).map_or(0, str::len)
                };
                let sides = side(0) + side(1);
                size_of::<Duel>() + duel.rules.heap_bytes() + duel.labels.heap_bytes() + sides
            }
            Self::Room(room) => {
                size_of::<Room>() + room.terms.rules.heap_bytes() + room.labels.heap_bytes()
            }
            Self::Name(..) | Self::Deleted(_) => 0,
        };
        size_of::<Self>() + on_the_heap
    }

    /// The record as its next version.
    pub(crate) fn touched(mut self, clock: Clock) -> Self {
        match &mut self {
            // A room and its games keep the expiry that they share.
            Self::Room(room) => room.stamp.version += 1,
            Self::Game(game) if game.member.is_some() => game.stamp.version += 1,
            Self::Game(game) => game.stamp.touch(clock),
            Self::Duel(duel) => duel.stamp.touch(clock),
            Self::Name(stamp, _) | Self::Deleted(stamp) => stamp.touch(clock),
        }
        self
    }
}
