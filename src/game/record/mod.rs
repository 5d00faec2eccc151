//! What a store keeps under an id.

mod labels;
mod stamp;

use oxherd_engine::rules::Rules;
use uuid::Uuid;

pub(super) use self::stamp::later;
pub(crate) use self::{
    labels::Labels,
    stamp::{Clock, Moment, Stamp},
};
use super::{Duel, Game, ThinkTime, Timer};

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "nearly every record is a game")]
pub(crate) enum Record {
    Game(Game),
    Duel(Box<Duel>),
    /// A name, which leads to the id of its latest game.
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

    pub(crate) fn stamp(&self) -> Stamp {
        match self {
            Self::Game(game) => game.stamp,
            Self::Duel(duel) => duel.stamp,
            Self::Name(stamp, _) | Self::Deleted(stamp) => *stamp,
        }
    }

    pub(super) fn rules(&self) -> Option<&Rules> {
        let of_game = self.game().map(|game| &game.rules);
        of_game.or(self.duel().map(|duel| &duel.rules))
    }

    pub(crate) fn labels(&self) -> &Labels {
        match self {
            Self::Game(game) => &game.labels,
            Self::Duel(duel) => &duel.labels,
            Self::Name(..) | Self::Deleted(_) => &Labels::NONE,
        }
    }

    /// The record with these labels, if it is a game.
    pub(crate) fn labelled(mut self, labels: Labels) -> Self {
        if let Self::Game(game) = &mut self {
            game.labels = labels;
        }
        self
    }

    pub(crate) fn timer(&self) -> Option<Timer> {
        self.duel()?.timer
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
                game.rules.heap_bytes() + game.labels.heap_bytes() + log + hint
            }
            Self::Duel(duel) => {
                let side = |side: usize| {
                    duel.logs[side].heap_bytes(&duel.rules) + duel.name(side).map_or(0, str::len)
                };
                let sides = side(0) + side(1);
                size_of::<Duel>() + duel.rules.heap_bytes() + duel.labels.heap_bytes() + sides
            }
            Self::Name(..) | Self::Deleted(_) => 0,
        };
        size_of::<Self>() + on_the_heap
    }

    /// The record as its next version.
    pub(crate) fn touched(mut self, clock: Clock) -> Self {
        match &mut self {
            Self::Game(game) => game.stamp.touch(clock),
            Self::Duel(duel) => duel.stamp.touch(clock),
            Self::Name(stamp, _) | Self::Deleted(stamp) => stamp.touch(clock),
        }
        self
    }
}
