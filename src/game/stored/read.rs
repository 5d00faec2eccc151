//! From the stored form to a record, checking all that the rest of the code takes for granted.

use jiff::{Timestamp, civil::Date};
use oxherd_engine::{
    Advice, Allowed, Approach,
    rules::{Code, Feedback, HardMode, Mark, Rules, RulesBuilder, Score, Turn, WordList},
};
use serde_json::value::RawValue;
use uuid::Uuid;

use super::{Lists, v2, v3};
use crate::game::{
    Count, Course, Duel, EndReason, Game, Invitation, Labels, Log, MAX_TURNS, Member, Moment, Pass,
    Passes, Player, Record, Room, Sealed, SecretKeeper, Source, Stamp, Standing, Status, Terms,
    ThinkTime, Timer,
    turn_log::{Entry, Notes},
};

pub(super) fn record(stored: v3::Record, lists: Lists) -> Option<Record> {
    let variant = optional(stored.variant, |stored| variant(stored, lists))?;
    let variant = variant.unwrap_or_else(Rules::builder);
    let stamp = Stamp {
        version: version(stored.version)?,
        created_at: time(stored.created_at)?,
        expires_at: time(stored.expires_at)?,
    };
    Some(match stored.play {
        v3::Play::Game {
            game: stored,
            name_id,
            has_effort,
        } => Record::Game(game(
            stored,
            variant,
            stamp,
            name_id.map(Uuid::from_bytes),
            has_effort,
        )?),
        v3::Play::Member(stored, own) => Record::Game(Game {
            member: Some(Box::new(member(own)?)),
            ..game(stored, variant, stamp, None, false)?
        }),
        v3::Play::Room(stored) => Record::Room(Box::new(room(stored, variant, stamp)?)),
        v3::Play::Duel(stored) => Record::Duel(Box::new(duel(stored, variant, stamp)?)),
        v3::Play::Name(game) => Record::Name(stamp, Uuid::from_bytes(game)),
        v3::Play::Deleted => Record::Deleted(stamp),
    })
}

fn game(
    stored: v2::Game,
    variant: RulesBuilder,
    stamp: Stamp,
    name_id: Option<Uuid>,
    has_effort: bool,
) -> Option<Game> {
    let think = if has_effort {
        ThinkTime::Effort
    } else {
        ThinkTime::Millis
    };
    let read = Reader(rules(stored.rules, variant)?);
    let allowed = Allowed::candidates_if(stored.candidates_only);
    Some(Game {
        approach: Approach::new(stored.strategy.parse().ok()?, allowed).shuffled(stored.shuffle),
        think: think(stored.think_ms.min(ThinkTime::MOST)),
        help: stored.help,
        labels: labels(stored.labels, name_id)?,
        log: read.log(stored.turns)?,
        hints_used: stored.hints_used,
        stamp,
        finished_at: optional(stored.finished_at, moment)?,
        member: None,
        keeper: read.keeper(stored.keeper)?,
        announced: optional(stored.announced, |code| read.code(code))?,
        hint: optional(stored.hint, |hint| read.hint(hint))?.map(Box::new),
        resigned: stored.resigned,
        rules: read.0,
    })
}

fn duel(stored: v2::Duel, variant: RulesBuilder, stamp: Stamp) -> Option<Duel> {
    let read = Reader(rules(stored.rules, variant)?);
    let logs = stored.turns.map(|turns| read.log(turns));
    let players = stored
        .players
        .map(|side| optional(side, |player| read.player(player)));
    Some(Duel {
        logs: both(logs)?,
        turn_seconds: stored.turn_seconds,
        timer: optional(stored.timer, timer)?,
        labels: labels(stored.labels, None)?,
        stamp,
        finished_at: optional(stored.finished_at, moment)?,
        rematch: stored.rematch.map(Uuid::from_bytes),
        players: both(players)?,
        invite: stored.invite.map(Pass),
        forfeit: stored.forfeit.map(forfeit),
        rules: read.0,
    })
}

fn room(stored: v3::Room, variant: RulesBuilder, stamp: Stamp) -> Option<Room> {
    let read = Reader(rules(stored.rules, variant)?);
    let (players, playing, changes) = stored.count;
    Some(Room {
        course: course(stored.course)?,
        labels: labels(stored.labels, stored.name_id.map(Uuid::from_bytes))?,
        stamp,
        count: Count {
            players,
            playing,
            changes: version(changes)?,
        },
        keeper: read.keeper(stored.keeper)?,
        passes: Passes {
            token: Pass(stored.token),
            invite: Pass(stored.invite),
        },
        terms: Terms {
            rules: read.0,
            max_players: stored.max_players,
            seconds: stored.seconds,
            host_starts: stored.host_starts,
            help: stored.help,
        },
    })
}

fn member(stored: v3::Member) -> Option<Member> {
    Some(Member {
        room: Uuid::from_bytes(stored.room),
        room_version: stored.room_version,
        course: course(stored.course)?,
        player: stored.player.map(str::to_owned),
        joined_at: Timestamp::from_microsecond(stored.joined_at).ok()?,
    })
}

fn course(stored: v3::Course) -> Option<Course> {
    Some(Course {
        started_at: optional(stored.started_at, time)?,
        deadline: time(stored.deadline)?,
        finished_at: optional(stored.finished_at, time)?,
        rematch: stored.rematch.map(|(room, invite)| Invitation {
            room: Uuid::from_bytes(room),
            invite: invite.into(),
        }),
    })
}

pub(super) fn row<'a>(stored: v3::Row<'a>, rules: &Rules, course: &Course) -> Option<Standing<'a>> {
    let read = Reader(rules.clone());
    let turns = stored.turns.into_iter().map(|(guess, [bulls, cows])| {
        let (guess, score) = (read.code(guess)?, read.score(bulls, cows)?);
        Some(Turn { guess, score })
    });
    let end = optional(stored.end, |(end, at)| {
        let status = match end {
            v3::End::Solved => Status::Solved,
            v3::End::OutOfGuesses => Status::OutOfGuesses,
            v3::End::Resigned => Status::Resigned,
        };
        Some((status, time(at)?))
    })?;
    let joined_at = Timestamp::from_microsecond(stored.joined_at).ok()?;
    let turns = turns.collect::<Option<_>>()?;
    Some(Standing::new(course, stored.player, joined_at, end, turns))
}

/// JSON's numbers are exact only so far.
fn version(stored: u64) -> Option<u64> {
    (stored < 1 << 53).then_some(stored)
}

fn variant(stored: v3::Variant, lists: Lists) -> Option<RulesBuilder> {
    let feedback = Feedback::ALL
        .iter()
        .find(|it| it.name() == stored.feedback)?;
    let hard_mode = |name| HardMode::ALL.iter().copied().find(|it| it.name() == name);
    let words = |stored| match stored {
        v3::Words::Named { name, digest } => lists(name, &digest),
        v3::Words::Own { secrets, guesses } => WordList::new(None, &secrets, &guesses).ok(),
    };
    let rules = Rules::builder().feedback(*feedback);
    let rules = rules.hard_mode(optional(stored.hard_mode, hard_mode)?);
    Some(rules.words(optional(stored.words, words)?))
}

fn rules(stored: v2::Rules, variant: RulesBuilder) -> Option<Rules> {
    variant
        .length(stored.length)
        .symbols(&stored.symbols)
        .repeats(stored.repeats)
        .leading_zero(stored.leading_zero)
        .free_guesses(stored.free_guesses)
        .max_guesses(stored.max_guesses)
        .build()
        .ok()
}

fn labels(stored: v2::Labels, name_id: Option<Uuid>) -> Option<Labels> {
    let metadata = optional(stored.metadata, |json| {
        RawValue::from_string(json.into()).ok()
    })?;
    Some(Labels::new(stored.owner, name_id, metadata))
}

fn timer(stored: v2::Timer) -> Option<Timer> {
    Some(Timer {
        since: time(stored.since)?,
        deadline: time(stored.deadline)?,
    })
}

fn forfeit(stored: v2::Forfeit) -> (usize, EndReason) {
    let reason = if stored.timed_out {
        EndReason::TimedOut
    } else {
        EndReason::Resigned
    };
    (usize::from(stored.second_side), reason)
}

fn moment(stored: v2::Time) -> Option<Moment> {
    Moment::of(time(stored)?)
}

fn time(stored: v2::Time) -> Option<Timestamp> {
    Timestamp::from_millisecond(stored).ok()
}

/// `Some(None)` for a value that is absent, and `None` for one that is damaged.
fn optional<S, T>(stored: Option<S>, read: impl FnOnce(S) -> Option<T>) -> Option<Option<T>> {
    stored.map_or(Some(None), |stored| read(stored).map(Some))
}

fn both<T>([first, second]: [Option<T>; 2]) -> Option<[T; 2]> {
    Some([first?, second?])
}

/// Holds the rules, by which codes are ranked.
struct Reader(Rules);

impl Reader {
    fn keeper(&self, stored: v2::SecretKeeper) -> Option<SecretKeeper> {
        let (secret, source) = match stored {
            v2::SecretKeeper::Caller => return Some(SecretKeeper::Caller),
            v2::SecretKeeper::Adversary => return Some(SecretKeeper::Adversary),
            v2::SecretKeeper::Random(secret) => (secret, Source::Random),
            v2::SecretKeeper::Friend(secret) => (secret, Source::Friend),
            v2::SecretKeeper::Seed(secret) => (secret, Source::Seed),
            v2::SecretKeeper::Daily {
                secret,
                year,
                month,
                day,
            } => (secret, Source::Daily(Date::new(year, month, day).ok()?)),
        };
        Some(SecretKeeper::Server(self.secret(secret)?, source))
    }

    fn player(&self, stored: v2::Player) -> Option<Player> {
        Some(match stored {
            v2::Player::Person {
                token,
                secret,
                name,
            } => Player::Person {
                token: Pass(token),
                secret: self.secret(secret)?,
                name: name.map(str::to_owned),
            },
            v2::Player::Server {
                strategy,
                secret,
                shuffle,
            } => Player::Server {
                strategy: strategy.parse().ok()?,
                secret: self.secret(secret)?,
                shuffle,
            },
        })
    }

    fn log(&self, stored: Vec<v2::Turn>) -> Option<Log> {
        let entry = |stored: v2::Turn| {
            let score = self.score(stored.bulls, stored.cows)?;
            let remaining = Some(stored.remaining).filter(|&remaining| remaining > 0)?;
            let hint = optional(stored.hint, |hint| self.hint(hint))?;
            let notes = Notes {
                at: optional(stored.at, moment)?,
                advised: stored.advised,
                player: stored.player.map(str::to_owned),
                hint,
            };
            Some(Entry::new(
                Turn {
                    guess: self.code(stored.guess)?,
                    score,
                },
                remaining,
                notes,
            ))
        };
        let entries: Vec<Entry> = stored.into_iter().map(entry).collect::<Option<_>>()?;
        (entries.len() <= MAX_TURNS).then(|| Log::from_entries(entries))
    }

    fn score(&self, bulls: u8, cows: u8) -> Option<Score> {
        let length = self.0.length();
        let fits = usize::from(bulls) + usize::from(cows) <= length;
        match self.0.feedback() {
            Feedback::Counts => fits.then(|| Score::new(bulls, cows)),
            Feedback::Bulls => fits.then(|| Score::from_bulls(bulls)),
            Feedback::Marks => {
                let number = usize::from(u16::from_be_bytes([bulls, cows]));
                let mark = |place| {
                    [Mark::Miss, Mark::Yellow, Mark::Green][number / 3_usize.pow(place) % 3]
                };
                Score::from_marks(&Vec::from_iter((0..length as u32).rev().map(mark)))
            }
        }
    }

    fn hint(&self, stored: v2::Hint) -> Option<Advice> {
        let mut advice = Advice::new(self.code(stored.guess)?);
        advice.is_candidate = stored.is_candidate;
        advice.complete = stored.complete;
        advice.proven = stored.proven;
        advice.total_guesses = stored.total_guesses;
        advice.always_in_time = stored.always_in_time;
        advice.wins = stored.wins;
        advice.worst = stored.worst;
        Some(advice)
    }

    fn secret(&self, stored: v2::Secret) -> Option<Sealed> {
        let code = self
            .code(stored.code)
            .filter(|&code| self.0.secrets().contains(code))?;
        Some(Sealed::new(code, stored.salt))
    }

    fn code(&self, rank: v2::Code) -> Option<Code> {
        let guesses = self.0.guesses();
        (rank < guesses.count()).then(|| guesses.code_at(rank))
    }
}
