//! Duels.

use jiff::Timestamp;
use oxherd_engine::{
    Strategy,
    json::{Review, RulesView, StrategyName},
    rules::{Code, Rules},
};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::http::wire::{
    CodeInput, Problem, RulesInput, SecretView, StampView, TextInput, TurnView, is_server, number,
    read_guess, read_player, read_rules, read_secret, read_strategy, seconds_until,
};
use crate::service::WordLists;
use crate::{
    game::{self, Duel, Moment, Pass, Phase},
    service::{self, Challenge, Entrant, Snapshot},
};

const MAX_TURN_SECONDS: u64 = 86_400;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewDuel {
    #[schema(value_type = Option<RulesInput>)]
    #[serde(default)]
    rules: Value,
    #[schema(value_type = CodeInput, required)]
    #[serde(default)]
    secret: Value,
    #[schema(value_type = Option<Opponent>)]
    opponent: Option<String>,
    #[schema(value_type = Option<StrategyName>)]
    strategy: Option<String>,
    /// Time for each turn. A side that lets it pass forfeits. Null: no clock.
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 86_400)]
    #[serde(default)]
    turn_seconds: Value,
    /// What to call you. At most 64 characters.
    #[schema(value_type = Option<TextInput>)]
    #[serde(default)]
    player: Value,
}

/// `human` (the default) joins by invitation. `server` plays by `strategy`, from its scores alone.
#[derive(ToSchema)]
#[allow(dead_code, reason = "it only describes the field")]
#[serde(rename_all = "snake_case")]
pub(crate) enum Opponent {
    Human,
    Server,
}

impl NewDuel {
    pub(crate) fn read(self, lists: &WordLists) -> Result<Challenge, Problem> {
        let rules = read_rules(&self.rules, lists)?;
        let against_server = is_server("opponent", self.opponent.as_deref(), "human")?;
        if self.strategy.is_some() && !against_server {
            return Err(Problem::strategy_needs_server().at("strategy"));
        }
        let turn_seconds = number("turn_seconds", &self.turn_seconds, 1..=MAX_TURN_SECONDS)?;
        Ok(Challenge {
            creator: read_entrant(&rules, &self.secret, &self.player)?,
            server: against_server.then_some(read_strategy(self.strategy.as_deref())?),
            turn_seconds: turn_seconds.map(|seconds| seconds as u32),
            rules,
        })
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Joining {
    #[schema(value_type = String, required)]
    invite: Option<String>,
    #[schema(value_type = CodeInput, required)]
    #[serde(default)]
    secret: Value,
    /// What to call you. At most 64 characters.
    #[schema(value_type = Option<TextInput>)]
    #[serde(default)]
    player: Value,
}

impl Joining {
    pub(crate) fn read(self, rules: &Rules) -> Result<Entrant, Problem> {
        read_entrant(rules, &self.secret, &self.player)
    }

    pub(crate) fn invite(&self) -> Result<Pass, Problem> {
        let invite = self.invite.as_deref().map(str::trim).map(Pass::of);
        invite.ok_or_else(|| Problem::missing_field("invite"))
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rematch {
    #[schema(value_type = CodeInput, required)]
    #[serde(default)]
    secret: Value,
    /// What to call you. The default is as before.
    #[schema(value_type = Option<TextInput>)]
    #[serde(default)]
    player: Value,
}

impl Rematch {
    pub(crate) fn read(self, rules: &Rules) -> Result<Entrant, Problem> {
        read_entrant(rules, &self.secret, &self.player)
    }
}

fn read_entrant(rules: &Rules, secret: &Value, player: &Value) -> Result<Entrant, Problem> {
    Ok(Entrant {
        secret: read_secret(rules, "secret", secret)?,
        name: read_player(player)?,
    })
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct DuelGuess {
    #[schema(value_type = CodeInput, required)]
    #[serde(default)]
    guess: Value,
}

impl DuelGuess {
    pub(crate) fn read(self, rules: &Rules) -> Result<Code, Problem> {
        read_guess(rules, "guess", &self.guess)
    }
}

/// A place in a duel. No other response shows the token or the invite.
#[derive(Serialize, ToSchema)]
#[schema(as = Seat)]
pub(crate) struct SeatView<'a> {
    duel: DuelView<'a>,
    /// Send it as `Authorization: Bearer`.
    token: &'a str,
    /// For the other side to join with. Null after joining, in a rematch, and against the server.
    #[schema(required)]
    invite: Option<&'a str>,
}

impl<'a> SeatView<'a> {
    pub(crate) fn new(seat: &'a service::Seat) -> Self {
        Self {
            duel: DuelView::new(&seat.duel, Some(seat.side)),
            token: &seat.token,
            invite: seat.invite.as_deref(),
        }
    }
}

#[derive(Serialize, ToSchema)]
#[schema(as = Duel)]
pub(crate) struct DuelView<'a> {
    #[schema(value_type = String, format = "uuid")]
    id: Uuid,
    rules: RulesView<'a>,
    status: DuelStatus,
    /// Side 0 starts, and side 1 always gets the equalising turn. The creator is side 0, and a rematch
    /// swaps the sides.
    #[schema(value_type = Vec<Side>, min_items = 2, max_items = 2)]
    sides: [Side<'a>; 2],
    /// The side of the caller's token.
    #[schema(required)]
    you: Option<usize>,
    #[schema(required)]
    to_move: Option<usize>,
    /// The time for each turn. Null: no clock.
    #[schema(required)]
    turn_seconds: Option<u32>,
    /// When the side to move forfeits.
    #[schema(value_type = Option<String>, format = DateTime, required)]
    deadline: Option<Timestamp>,
    /// The time until `deadline`, by the server's clock. Count down from this, not by your own.
    #[schema(required)]
    seconds_left: Option<f64>,
    /// Null before the end, and in a draw.
    #[schema(required)]
    winner: Option<usize>,
    #[schema(required)]
    end_reason: Option<EndReason>,
    /// Null until the end, and if it ended before times were kept.
    #[schema(value_type = Option<String>, format = DateTime, required)]
    finished_at: Option<Timestamp>,
    /// The id of the next duel, once either side has asked for one.
    #[schema(value_type = Option<String>, format = "uuid", required)]
    rematch: Option<Uuid>,
    #[serde(flatten)]
    stamp: StampView,
}

/// A side's guesses at the other's secret, and its own secret, which its token shows at any time.
#[derive(Serialize, ToSchema)]
pub(crate) struct Side<'a> {
    /// What this side asked to be called.
    #[schema(required)]
    player: Option<&'a str>,
    /// How the server plays this side. Null for a person.
    #[schema(value_type = Option<StrategyName>, required)]
    strategy: Option<&'static str>,
    turns: Vec<TurnView<'a>>,
    /// The codes that the other's secret could still be.
    remaining: u32,
    #[serde(flatten)]
    secret: SecretView<'a>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum DuelStatus {
    Waiting,
    Playing,
    Finished,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum EndReason {
    Solved,
    OutOfGuesses,
    Resigned,
    TimedOut,
}

impl<'a> DuelView<'a> {
    /// The duel as side `you` may see it. `seconds_left` counts from now, in a retry too.
    pub(crate) fn new(duel: &'a Snapshot<Duel>, you: Option<usize>) -> Self {
        let rules = &duel.rules;
        let side = |side: usize| Side {
            player: duel.name(side),
            strategy: duel.strategy(side).map(Strategy::name),
            turns: TurnView::list(rules, &duel.logs[side]),
            remaining: duel.logs[side].remaining(rules),
            secret: SecretView::new(rules, duel.disclosure(side, you)),
        };
        let (status, to_move, winner, reason) = match duel.phase() {
            Phase::Waiting => (DuelStatus::Waiting, None, None, None),
            Phase::Playing { to_move } => (DuelStatus::Playing, Some(to_move), None, None),
            Phase::Finished { winner, reason } => {
                (DuelStatus::Finished, None, winner, Some(reason))
            }
        };
        let end_reason = reason.map(|reason| match reason {
            game::EndReason::Solved => EndReason::Solved,
            game::EndReason::OutOfGuesses => EndReason::OutOfGuesses,
            game::EndReason::Resigned => EndReason::Resigned,
            game::EndReason::TimedOut => EndReason::TimedOut,
        });
        let deadline = duel.timer.map(|timer| timer.deadline);
        let (sides, stamp) = ([0, 1].map(side), duel.stamp.into());
        Self {
            id: duel.id,
            rules: rules.into(),
            status,
            sides,
            you,
            to_move,
            turn_seconds: duel.turn_seconds,
            deadline,
            seconds_left: deadline.map(seconds_until),
            winner,
            end_reason,
            finished_at: duel.finished_at.map(Moment::timestamp),
            rematch: duel.rematch,
            stamp,
        }
    }
}

#[derive(Serialize, ToSchema)]
pub(crate) struct DuelReview<'a> {
    /// A review of each side's guesses.
    #[schema(value_type = Vec<Review>, min_items = 2, max_items = 2)]
    pub(crate) sides: [Review<'a>; 2],
}
