//! Rooms.

use jiff::Timestamp;
use oxherd_engine::json::RulesView;
use serde::{Deserialize, Serialize};
use serde_json::{Value, value::RawValue};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{
    game::{Invitation, Member, Origin, Pass, Room, Stage, Stamp, Terms},
    http::wire::{
        CodeInput, Problem, RulesInput, SecretView, StampView, TextInput, check_name, number,
        read_metadata, read_player, read_rules, read_secret, read_seed, seconds_until,
    },
    service::{Applicant, Caller, Hosting, RoomSettings, Snapshot, WordLists},
};

const USUAL_PLAYERS: u64 = 100;
const MAX_PLAYERS_WITHOUT_KEY: u64 = 1000;
const MAX_PLAYERS: u64 = 1_000_000;
const DAY: u64 = 86_400;

/// At most one of `secret` and `seed` may be given. With neither, the secret is uniformly random.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewRoom {
    #[schema(value_type = Option<RulesInput>)]
    #[serde(default)]
    rules: Value,
    #[schema(value_type = Option<CodeInput>)]
    #[serde(default)]
    secret: Value,
    /// As for a game. Whoever guesses the seed can work the secret out.
    #[schema(value_type = Option<TextInput>)]
    #[serde(default)]
    seed: Value,
    /// The default is 100. More than 1,000 need an API key.
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 1_000_000)]
    #[serde(default)]
    max_players: Value,
    /// From the start to the end. The default is a day.
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 2_678_400)]
    #[serde(default)]
    seconds: Value,
    #[schema(value_type = Option<RoomStart>)]
    start: Option<String>,
    /// True: members may have hints and candidates. The default is false.
    help: Option<bool>,
    /// An object of up to 1 KiB, shown as it came to whoever has the room's id.
    #[schema(value_type = Option<HashMap<String, Value>>)]
    metadata: Option<Box<RawValue>>,
    /// If a room has this name, it is the answer, whatever the other fields say. Names need an API
    /// key, and are private to that key's name.
    #[schema(min_length = 1, max_length = 256)]
    name: Option<String>,
}

/// `now` (the default): play begins at once, and players may join until the end. `host`: they join
/// until the host starts it.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum RoomStart {
    Now,
    Host,
}

impl NewRoom {
    pub(crate) fn into_name(self) -> Result<Option<String>, Problem> {
        check_name(self.name.as_deref())?;
        Ok(self.name)
    }

    pub(crate) fn settings(
        self,
        lists: &WordLists,
        caller: &Caller,
    ) -> Result<RoomSettings, Problem> {
        let rules = read_rules(&self.rules, lists)?;
        let origin = match (read_seed(&self.seed)?, &self.secret) {
            (None, Value::Null) => Origin::Random,
            (Some(seed), Value::Null) => Origin::Seed(seed),
            (None, secret) => Origin::Friend(read_secret(&rules, "secret", secret)?),
            (Some(_), _) => return Err(Problem::secret_chosen_twice("seed", "secret")),
        };
        let players = number("max_players", &self.max_players, 1..=MAX_PLAYERS)?;
        if caller.host.is_none() && players > Some(MAX_PLAYERS_WITHOUT_KEY) {
            return Err(Problem::players_need_key(
                "max_players",
                MAX_PLAYERS_WITHOUT_KEY,
            ));
        }
        let terms = Terms {
            rules,
            max_players: players.unwrap_or(USUAL_PLAYERS) as u32,
            seconds: number("seconds", &self.seconds, 1..=31 * DAY)?.unwrap_or(DAY) as u32,
            host_starts: match self.start.as_deref() {
                None | Some("now") => false,
                Some("host") => true,
                Some(_) => return Err(Problem::unknown_choice("start", &["now", "host"])),
            },
            help: self.help == Some(true),
        };
        Ok(RoomSettings {
            terms,
            origin,
            metadata: self.metadata.as_deref().map(read_metadata).transpose()?,
        })
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewMember {
    /// Needed unless you send the API key that created the room.
    invite: Option<String>,
    /// What the standings call you. At most 64 characters.
    #[schema(value_type = Option<TextInput>)]
    #[serde(default)]
    player: Value,
    /// With the creator's API key: your own name for this member, which nobody is shown. A second
    /// join under it gives the same game.
    #[schema(min_length = 1, max_length = 256)]
    name: Option<String>,
}

impl NewMember {
    pub(crate) fn read(self) -> Result<Applicant, Problem> {
        check_name(self.name.as_deref())?;
        Ok(Applicant {
            invite: self.invite.as_deref().map(str::trim).map(Pass::of),
            player: read_player(&self.player)?,
            name: self.name,
        })
    }
}

/// A room, for its host. Reading the room does not show the token or the invite.
#[derive(Serialize, ToSchema)]
#[schema(as = Hosting)]
pub(crate) struct HostingView<'a> {
    room: RoomView<'a>,
    /// To start, finish, repeat or delete the room, send it as `Authorization: Bearer`.
    token: &'a str,
    /// For every player to join with.
    invite: &'a str,
}

impl<'a> HostingView<'a> {
    pub(crate) fn new(hosting: &'a Hosting) -> Self {
        Self {
            room: RoomView::new(&hosting.room),
            token: &hosting.token,
            invite: &hosting.invite,
        }
    }
}

#[derive(Serialize, ToSchema)]
#[schema(as = Room)]
pub(crate) struct RoomView<'a> {
    /// It only lets one watch.
    #[schema(value_type = String, format = "uuid")]
    id: Uuid,
    rules: RulesView<'a>,
    status: RoomStatus,
    /// How many have joined.
    players: u32,
    /// How many of their games are not over.
    playing: u32,
    max_players: u32,
    start: RoomStart,
    /// From the start to `ends_at`.
    seconds: u32,
    help: bool,
    /// As it was given at the start.
    #[schema(value_type = Option<HashMap<String, Value>>, required)]
    metadata: Option<&'a RawValue>,
    #[schema(value_type = Option<String>, format = DateTime, required)]
    started_at: Option<Timestamp>,
    /// When its time is up. Null before the start.
    #[schema(value_type = Option<String>, format = DateTime, required)]
    ends_at: Option<Timestamp>,
    /// While it is `playing`, the time until `ends_at` by the server's clock. Count down from this,
    /// not by your own.
    #[schema(required)]
    seconds_left: Option<f64>,
    #[schema(value_type = Option<String>, format = DateTime, required)]
    finished_at: Option<Timestamp>,
    /// The id of the room that follows it. Only its members' games show that one's invite.
    #[schema(value_type = Option<String>, format = "uuid", required)]
    rematch: Option<Uuid>,
    #[serde(flatten)]
    secret: SecretView<'a>,
    #[serde(flatten)]
    stamp: StampView,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum RoomStatus {
    Waiting,
    Playing,
    Finished,
}

impl From<Stage> for RoomStatus {
    fn from(stage: Stage) -> Self {
        match stage {
            Stage::Waiting => Self::Waiting,
            Stage::Playing => Self::Playing,
            Stage::Finished => Self::Finished,
        }
    }
}

impl<'a> RoomView<'a> {
    pub(crate) fn new(room: &'a Snapshot<Room>) -> Self {
        let (terms, course, version) = (&room.terms, &room.course, room.version());
        let is_on = !course.is_finished();
        Self {
            id: room.id,
            rules: (&terms.rules).into(),
            status: course.stage().into(),
            players: room.count.players,
            playing: if is_on { room.count.playing } else { 0 },
            max_players: terms.max_players,
            start: if terms.host_starts {
                RoomStart::Host
            } else {
                RoomStart::Now
            },
            seconds: terms.seconds,
            help: terms.help,
            metadata: room.labels.metadata(),
            started_at: course.started_at,
            ends_at: course.ends_at(),
            seconds_left: course.ends_at().filter(|_| is_on).map(seconds_until),
            finished_at: course.finished_at,
            rematch: course.rematch.as_ref().map(|next| next.room),
            secret: SecretView::new(&terms.rules, room.disclosure()),
            stamp: Stamp {
                version,
                ..room.stamp
            }
            .into(),
        }
    }
}

/// The room that a game is played in. Its start, end and rematch are new versions of the game.
#[derive(Serialize, ToSchema)]
#[schema(as = Membership)]
pub(crate) struct MemberView<'a> {
    /// The room's.
    #[schema(value_type = String, format = "uuid")]
    id: Uuid,
    status: RoomStatus,
    /// When the room's time is up. Null before the start.
    #[schema(value_type = Option<String>, format = DateTime, required)]
    ends_at: Option<Timestamp>,
    /// What the standings call this member.
    #[schema(required)]
    player: Option<&'a str>,
    /// As in this member's row of the standings.
    #[schema(value_type = String, format = DateTime)]
    joined_at: Timestamp,
    #[schema(required)]
    rematch: Option<InvitationView<'a>>,
}

/// The room that follows, and the invite to it.
#[derive(Serialize, ToSchema)]
#[schema(as = Invitation)]
pub(crate) struct InvitationView<'a> {
    #[schema(value_type = String, format = "uuid")]
    id: Uuid,
    invite: &'a str,
}

impl<'a> MemberView<'a> {
    pub(crate) fn new(member: &'a Member) -> Self {
        let invitation = |next: &'a Invitation| InvitationView {
            id: next.room,
            invite: &next.invite,
        };
        Self {
            id: member.room,
            status: member.course.stage().into(),
            ends_at: member.course.ends_at(),
            player: member.player.as_deref(),
            joined_at: member.joined_at,
            rematch: member.course.rematch.as_ref().map(invitation),
        }
    }
}
