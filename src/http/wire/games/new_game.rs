//! Starting a game, and finding one by its name.

use jiff::{Timestamp, civil::Date};
use oxherd_engine::{json::StrategyName, rules::Rules};
use serde::{Deserialize, Serialize};
use serde_json::{Value, value::RawValue};
use utoipa::{IntoParams, ToSchema};

use crate::http::wire::{
    CodeInput, FromQuery, Problem, QueryString, RulesInput, TextInput, check_name, is_server,
    read_approach, read_metadata, read_rules, read_secret, read_seed, read_think_time,
};
use crate::service::WordLists;
use crate::{
    game::{BegunDay, Origin},
    service::GameSettings,
};

/// At most one of `secret`, `seed`, `daily` and `adversary` may be given, and only where the player
/// guesses. With none, the secret is uniformly random.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewGame {
    #[schema(value_type = Option<Guesser>)]
    guesser: Option<String>,
    #[schema(value_type = Option<RulesInput>)]
    #[serde(default)]
    rules: Value,
    #[schema(value_type = Option<StrategyName>)]
    strategy: Option<String>,
    /// Allows the server only guesses that could be the secret.
    candidates_only: Option<bool>,
    /// Makes the server's guesses and hints differ from game to game, at no cost in strength.
    shuffle: Option<bool>,
    /// How long each search may take. The default is 250.
    #[schema(value_type = Option<u16>, maximum = 10_000)]
    #[serde(default)]
    think_ms: Value,
    /// In place of `think_ms`, a budget of work that always gives the same answer. 1 is about a millisecond.
    #[schema(value_type = Option<u16>, maximum = 10_000)]
    #[serde(default)]
    effort: Value,
    #[schema(value_type = Option<CodeInput>)]
    #[serde(default)]
    secret: Value,
    /// The same seed and rules give the same secret on every server and in every release. At most
    /// 256 characters.
    #[schema(value_type = Option<TextInput>)]
    #[serde(default)]
    seed: Value,
    /// The same secret for everyone on this deployment. The date must have begun somewhere on Earth.
    #[schema(format = Date)]
    daily: Option<String>,
    /// There is no secret: each guess gets the score that leaves most candidates.
    adversary: Option<bool>,
    /// False: hints, candidates and undo are refused while the game is on. The default is true.
    help: Option<bool>,
    /// An object of up to 1 KiB, shown as it came to whoever has the game's id.
    #[schema(value_type = Option<HashMap<String, Value>>)]
    metadata: Option<Box<RawValue>>,
    /// If a game has this name, it is the answer, whatever the other fields say. Names need an API
    /// key, and are private to that key's name.
    #[schema(min_length = 1, max_length = 256)]
    name: Option<String>,
    /// With `name`: if that game is over, starts another under that name, with a new id.
    replace_finished: Option<bool>,
}

/// `player` (the default): the server holds the secret. `server`: the caller holds it and sends scores.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Guesser {
    Player,
    Server,
}

impl NewGame {
    /// Any name, and whether a finished game is to make way for a new one.
    pub(crate) fn into_name(self) -> Result<Option<(String, bool)>, Problem> {
        let replace_finished = self.replace_finished == Some(true);
        if self.name.is_none() && replace_finished {
            return Err(Problem::nothing_to_replace("replace_finished"));
        }
        check_name(self.name.as_deref())?;
        Ok(self.name.map(|name| (name, replace_finished)))
    }

    pub(crate) fn settings(self, lists: &WordLists) -> Result<GameSettings, Problem> {
        let rules = read_rules(&self.rules, lists)?;
        Ok(GameSettings {
            think: read_think_time(&self.think_ms, &self.effort)?,
            approach: read_approach(self.strategy.as_deref(), self.candidates_only)?
                .shuffled((self.shuffle == Some(true)).then(rand::random)),
            origin: self.origin(&rules)?,
            help: self.help != Some(false),
            metadata: self.metadata.as_deref().map(read_metadata).transpose()?,
            rules,
        })
    }

    fn origin(&self, rules: &Rules) -> Result<Origin, Problem> {
        let seed = read_seed(&self.seed)?;
        let given = [
            ("secret", !self.secret.is_null()),
            ("seed", seed.is_some()),
            ("daily", self.daily.is_some()),
            ("adversary", self.adversary == Some(true)),
        ];
        let mut given = given
            .into_iter()
            .filter_map(|(field, given)| given.then_some(field));
        let server_guesses = is_server("guesser", self.guesser.as_deref(), "player")?;
        Ok(match (server_guesses, given.next(), given.next()) {
            (true, None, _) => Origin::Caller,
            (true, Some(field), _) => return Err(Problem::secret_is_callers(field)),
            (false, Some(one), Some(other)) => {
                return Err(Problem::secret_chosen_twice(other, one));
            }
            (false, None, _) => Origin::Random,
            (false, Some(_), None) => match (seed, &self.daily) {
                (Some(seed), _) => Origin::Seed(seed),
                (_, Some(date)) => Origin::Daily(read_day(date)?),
                _ if self.secret.is_null() => Origin::Adversary,
                _ => Origin::Friend(read_secret(rules, "secret", &self.secret)?),
            },
        })
    }
}

fn read_day(text: &str) -> Result<BegunDay, Problem> {
    let day = Date::strptime("%Y-%m-%d", text.trim())
        .ok()
        .filter(|day| day.year() >= 1000);
    let day = day.ok_or_else(|| Problem::not_a_date("daily"))?;
    BegunDay::new(day, Timestamp::now())
        .map_err(|late| Problem::day_not_begun(late.day, late.latest).at("daily"))
}

#[derive(IntoParams)]
#[into_params(parameter_in = Query)]
pub(crate) struct NameQuery {
    /// The `name` that it was created with
    #[param(min_length = 1, max_length = 256, example = "general")]
    pub(crate) name: String,
}

impl FromQuery for NameQuery {
    fn from_query(query: QueryString) -> Result<Self, Problem> {
        let name = query
            .text("name")?
            .ok_or_else(|| Problem::missing_field("name"))?;
        check_name(Some(&name))?;
        Ok(Self { name: name.into() })
    }
}
