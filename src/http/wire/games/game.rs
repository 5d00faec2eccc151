//! Games.

use jiff::{Timestamp, civil::Date};
use oxherd_engine::{
    Allowed,
    json::{Paging, RulesView, Shown, StrategyName},
    rules::{Code, Rules, Score},
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, value::RawValue};
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use crate::http::wire::{
    CodeInput, FromQuery, Guesser, MemberView, Problem, QueryString, ScoreInput, TextInput,
    TurnView, read_guess, read_player, read_score,
};
use crate::{
    game::{self, Disclosure, Game, Moment, Stamp},
    service::Snapshot,
};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewGuess {
    #[schema(value_type = CodeInput, required)]
    #[serde(default)]
    guess: Value,
    /// Who guessed, for group chats. At most 64 characters.
    #[schema(value_type = Option<TextInput>)]
    #[serde(default)]
    player: Value,
}

impl NewGuess {
    pub(crate) fn read(self, rules: &Rules) -> Result<(Code, Option<String>), Problem> {
        let guess = read_guess(rules, "guess", &self.guess)?;
        Ok((guess, read_player(&self.player)?))
    }
}

/// `guess` is `next_guess` by default. Give another to be coached through a game played elsewhere.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Feedback {
    #[schema(value_type = ScoreInput, required)]
    #[serde(default)]
    score: Value,
    #[schema(value_type = Option<CodeInput>)]
    #[serde(default)]
    guess: Value,
}

impl Feedback {
    pub(crate) fn read(self, rules: &Rules) -> Result<(Option<Code>, Score), Problem> {
        let guess = (!self.guess.is_null()).then(|| read_guess(rules, "guess", &self.guess));
        Ok((guess.transpose()?, read_score(rules, "score", &self.score)?))
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Correction {
    #[schema(value_type = ScoreInput, required)]
    #[serde(default)]
    score: Value,
}

impl Correction {
    pub(crate) fn read(self, rules: &Rules) -> Result<Score, Problem> {
        read_score(rules, "score", &self.score)
    }
}

#[derive(IntoParams)]
#[into_params(parameter_in = Query)]
pub(crate) struct PageQuery {
    /// How many to skip
    #[param(value_type = Option<u64>)]
    offset: u64,
    /// The default is 100
    #[param(value_type = Option<u16>, maximum = 10_000)]
    limit: usize,
}

impl FromQuery for PageQuery {
    fn from_query(query: QueryString) -> Result<Self, Problem> {
        let Paging { offset, limit } = query.page(Paging::USUAL_LIMIT)?;
        Ok(Self { offset, limit })
    }
}

impl PageQuery {
    pub(crate) fn paging(&self) -> Paging {
        Paging {
            offset: self.offset,
            limit: self.limit,
        }
    }
}

#[derive(Serialize, ToSchema)]
#[schema(as = Game)]
pub(crate) struct GameView<'a> {
    /// The only key to the game: whoever has it can play.
    #[schema(value_type = String, format = "uuid")]
    id: Uuid,
    guesser: Guesser,
    #[schema(required)]
    source: Option<Source>,
    #[schema(value_type = Option<String>, format = Date, required)]
    daily: Option<Date>,
    #[schema(value_type = StrategyName)]
    strategy: &'static str,
    candidates_only: bool,
    shuffle: bool,
    rules: RulesView<'a>,
    status: Status,
    turns: Vec<TurnView<'a>>,
    /// The secrets that fit every score so far.
    remaining: u32,
    /// Null where there is no `max_guesses`.
    #[schema(required)]
    guesses_left: Option<usize>,
    /// The server's guess, while it is the guesser and the game is on.
    #[schema(value_type = Option<String>, required)]
    next_guess: Option<Shown<'a>>,
    hints_used: u32,
    /// False if hints, candidates and undo are refused while the game is on.
    help: bool,
    /// As it was given at the start.
    #[schema(value_type = Option<HashMap<String, Value>>, required)]
    metadata: Option<&'a RawValue>,
    #[schema(required)]
    room: Option<MemberView<'a>>,
    /// Null until the end, and if it ended before times were kept.
    #[schema(value_type = Option<String>, format = DateTime, required)]
    finished_at: Option<Timestamp>,
    #[serde(flatten)]
    secret: SecretView<'a>,
    #[serde(flatten)]
    stamp: StampView,
}

/// Where the secret came from. Null where the server guesses.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Source {
    Random,
    Secret,
    Seed,
    Daily,
    Adversary,
}

/// `resigned` is final, and so is `lost`: the game was in play when its room finished. The others
/// follow from the turns, also after an undo or a correction.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = GameStatus)]
pub(crate) enum Status {
    Playing,
    Solved,
    OutOfGuesses,
    Resigned,
    Lost,
}

impl From<game::Status> for Status {
    fn from(status: game::Status) -> Self {
        match status {
            game::Status::Playing => Self::Playing,
            game::Status::Solved => Self::Solved,
            game::Status::OutOfGuesses => Self::OutOfGuesses,
            game::Status::Resigned => Self::Resigned,
            game::Status::Lost => Self::Lost,
        }
    }
}

impl<'a> GameView<'a> {
    pub(crate) fn new(game: &'a Snapshot<Game>) -> Self {
        let rules = &game.rules;
        let (source, daily) = match game.source() {
            Some(game::Source::Random) => (Some(Source::Random), None),
            Some(game::Source::Friend) => (Some(Source::Secret), None),
            Some(game::Source::Seed) => (Some(Source::Seed), None),
            Some(game::Source::Daily(day)) => (Some(Source::Daily), Some(day)),
            None => ((!game.server_guesses()).then_some(Source::Adversary), None),
        };
        Self {
            id: game.id,
            guesser: if game.server_guesses() {
                Guesser::Server
            } else {
                Guesser::Player
            },
            source,
            daily,
            strategy: game.approach.strategy.name(),
            candidates_only: game.approach.allowed == Allowed::CandidatesOnly,
            shuffle: game.approach.shuffle.is_some(),
            rules: rules.into(),
            status: game.status().into(),
            turns: TurnView::list(rules, &game.log),
            remaining: game.log.remaining(rules),
            guesses_left: rules
                .max_guesses()
                .map(|most| usize::from(most).saturating_sub(game.log.entries().len())),
            next_guess: game.next_guess().map(|guess| Shown(rules, guess)),
            hints_used: game.hints_used,
            help: game.help,
            metadata: game.labels.metadata(),
            room: game.member.as_deref().map(MemberView::new),
            finished_at: game.finished_at.map(Moment::timestamp),
            secret: SecretView::new(rules, game.disclosure()),
            stamp: game.stamp.into(),
        }
    }
}

/// A secret, as far as it may be shown.
#[derive(Serialize, ToSchema)]
#[schema(as = Secret)]
pub(crate) struct SecretView<'a> {
    /// The hex SHA-256 of `salt:secret`, by which a player can check that the secret never changed.
    /// Null where the server holds no secret.
    #[schema(required)]
    commitment: Option<String>,
    /// Null until the end. In a room, that is the end of the room.
    #[schema(value_type = Option<String>, required)]
    secret: Option<Shown<'a>>,
    /// Null until the end.
    #[schema(required)]
    salt: Option<String>,
}

impl<'a> SecretView<'a> {
    pub(crate) fn new(rules: &'a Rules, shown: Disclosure) -> Self {
        Self {
            commitment: shown.commitment.map(const_hex::encode),
            secret: shown.secret.map(|code| Shown(rules, code)),
            salt: shown.salt.map(const_hex::encode),
        }
    }
}

#[derive(Serialize, ToSchema)]
#[schema(as = Versioned)]
pub(crate) struct StampView {
    /// Grows with each change. In quotes, it can be sent as `If-Match`.
    version: u64,
    #[schema(value_type = String, format = DateTime)]
    created_at: Timestamp,
    /// Each change moves it on, except in a room, whose games expire with it.
    #[schema(value_type = String, format = DateTime)]
    expires_at: Timestamp,
}

impl From<Stamp> for StampView {
    fn from(stamp: Stamp) -> Self {
        Self {
            version: stamp.version,
            created_at: stamp.created_at,
            expires_at: stamp.expires_at,
        }
    }
}
