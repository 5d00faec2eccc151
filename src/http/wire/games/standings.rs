//! A room's standings.

use jiff::Timestamp;
use oxherd_engine::{
    json::{Paging, ScoreView, Shown, code_bytes},
    rules::{Code, Rules},
};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    game::Standing,
    http::wire::{Problem, RoomView, Status},
    service::Standings,
};

/// About what a turn takes in JSON, without its guess.
const TURN_BYTES: usize = 64;

/// Solved games come first, by fewer guesses and then less time. The rest follow in the order of joining.
#[derive(Serialize, ToSchema)]
#[schema(as = Standings)]
pub(crate) struct StandingsView<'a> {
    /// How many rows there are in all.
    players: u32,
    /// At most 1,000, and fewer where their turns would take more than a megabyte.
    standings: Vec<StandingView<'a>>,
    /// Null on the last page.
    #[schema(required)]
    next_offset: Option<u64>,
}

impl<'a> StandingsView<'a> {
    pub(crate) fn new(page: &'a Standings, paging: Paging) -> Result<Self, Problem> {
        let (standings, players) = (StandingView::list(page)?, page.room.count.players);
        Ok(Self {
            players,
            next_offset: paging.next_offset(standings.len(), players.into()),
            standings,
        })
    }
}

/// An event of a room: the room, and the top of its standings.
#[derive(Serialize)]
pub(crate) struct RoomEvent<'a> {
    #[serde(flatten)]
    room: RoomView<'a>,
    standings: Vec<StandingView<'a>>,
}

impl<'a> RoomEvent<'a> {
    pub(crate) fn new(page: &'a Standings) -> Result<Self, Problem> {
        Ok(Self {
            room: RoomView::new(&page.room),
            standings: StandingView::list(page)?,
        })
    }
}

#[derive(Serialize, ToSchema)]
#[schema(as = Standing)]
pub(crate) struct StandingView<'a> {
    /// Null unless the game is solved. Equal games share a rank, and the next is skipped: 1, 1, 3.
    #[schema(required)]
    rank: Option<u32>,
    #[schema(required)]
    player: Option<&'a str>,
    status: Status,
    guesses: usize,
    /// From the later of the start and the join to the end of the game. Null while it is in play.
    #[schema(required)]
    seconds: Option<f64>,
    turns: Vec<StandingTurn<'a>>,
    /// To the microsecond, so it tells apart members who have the same `player`.
    #[schema(value_type = String, format = DateTime)]
    joined_at: Timestamp,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct StandingTurn<'a> {
    /// Null until the room is finished.
    #[schema(value_type = Option<String>, required)]
    guess: Option<Shown<'a>>,
    score: ScoreView,
}

impl<'a> StandingView<'a> {
    pub(crate) fn new(rules: &'a Rules, rank: Option<u32>, standing: Standing<'a>) -> Self {
        let turn = |&(guess, score): &(Option<Code>, _)| StandingTurn {
            guess: guess.map(|guess| Shown(rules, guess)),
            score: ScoreView::from(score),
        };
        Self {
            rank,
            player: standing.player,
            status: standing.status.into(),
            guesses: standing.turns.len(),
            seconds: standing.milliseconds.map(|ms| ms as f64 / 1000.0),
            turns: standing.turns.iter().map(turn).collect(),
            joined_at: standing.joined_at,
        }
    }

    /// A page's rows, as far as the one that fills it.
    fn list(page: &'a Standings) -> Result<Vec<Self>, Problem> {
        let rules = &page.room.terms.rules;
        let most_turns = Paging::MAX_BYTES / (TURN_BYTES + code_bytes(rules));
        let (mut rows, mut turns, mut ranked) = (Vec::new(), 0, page.ranked());
        while turns < most_turns
            && let Some((rank, standing)) = ranked.next().transpose()?
        {
            turns += standing.turns.len();
            rows.push(Self::new(rules, rank, standing));
        }
        Ok(rows)
    }
}
