//! From a record to its stored form.

use jiff::Timestamp;
use oxherd_engine::{
    Advice, Allowed,
    rules::{Code, CodeSpace, Feedback, HardMode, Rules, Score, WordList},
};
use serde_json::value::RawValue;
use uuid::Uuid;

use super::{v2, v3};
use crate::game::{
    Course, Duel, EndReason, Game, Labels, Log, Member, Moment, Player, Record, Room, Sealed,
    SecretKeeper, Source, Status, turn_log::Entry,
};

pub(super) fn record(record: &Record) -> v3::Record<'_> {
    let stamp = record.stamp();
    v3::Record {
        version: stamp.version,
        created_at: stamp.created_at.as_millisecond(),
        expires_at: stamp.expires_at.as_millisecond(),
        variant: record.rules().and_then(variant),
        play: match record {
            Record::Game(game) => {
                let (name_id, has_effort) = (
                    game.labels.name_id().map(Uuid::into_bytes),
                    game.think.is_effort(),
                );
                let (member, game) = (&game.member, Writer(&game.rules.guesses()).game(game));
                match member {
                    Some(own) => v3::Play::Member(game, self::member(own)),
                    None => v3::Play::Game {
                        game,
                        name_id,
                        has_effort,
                    },
                }
            }
            Record::Room(room) => v3::Play::Room(Writer(&room.terms.rules.guesses()).room(room)),
            Record::Duel(duel) => v3::Play::Duel(Writer(&duel.rules.guesses()).duel(duel)),
            Record::Name(_, game) => v3::Play::Name(game.into_bytes()),
            Record::Deleted(_) => v3::Play::Deleted,
        },
    }
}

pub(super) fn row(game: &Game) -> Option<v3::Row<'_>> {
    let (member, guesses) = (game.member.as_ref()?, game.rules.guesses());
    let end = match game.status() {
        Status::Playing | Status::Lost => None,
        Status::Solved => Some(v3::End::Solved),
        Status::OutOfGuesses => Some(v3::End::OutOfGuesses),
        Status::Resigned => Some(v3::End::Resigned),
    };
    let turn = |entry: &Entry| (guesses.rank_of(entry.turn.guess), score(entry.turn.score));
    Some(v3::Row {
        player: member.player.as_deref(),
        joined_at: member.joined_at.as_microsecond(),
        end: end.zip(game.finished_at.map(time)),
        turns: game.log.entries.iter().map(turn).collect(),
    })
}

fn member(member: &Member) -> v3::Member<'_> {
    v3::Member {
        room: member.room.into_bytes(),
        room_version: member.room_version,
        course: course(&member.course),
        player: member.player.as_deref(),
        joined_at: member.joined_at.as_microsecond(),
    }
}

fn course(course: &Course) -> v3::Course<'_> {
    let rematch = course.rematch.as_ref();
    v3::Course {
        started_at: course.started_at.map(Timestamp::as_millisecond),
        deadline: course.deadline.as_millisecond(),
        finished_at: course.finished_at.map(Timestamp::as_millisecond),
        rematch: rematch.map(|next| (next.room.into_bytes(), next.invite.as_str())),
    }
}

fn rules(rules: &Rules) -> v2::Rules<'_> {
    v2::Rules {
        length: rules.length() as u8,
        symbols: rules.symbols().iter().map(String::as_str).collect(),
        repeats: rules.repeats(),
        leading_zero: rules.leading_zero(),
        free_guesses: rules.free_guesses(),
        max_guesses: rules.max_guesses(),
    }
}

fn variant(rules: &Rules) -> Option<v3::Variant<'_>> {
    let (feedback, hard_mode, list) = (rules.feedback(), rules.hard_mode(), rules.words());
    let is_plain = feedback == Feedback::Counts && hard_mode.is_none() && list.is_none();
    (!is_plain).then(|| v3::Variant {
        feedback: feedback.name(),
        hard_mode: hard_mode.map(HardMode::name),
        words: list.map(words),
    })
}

fn words(list: &WordList) -> v3::Words<'_> {
    let show =
        |words: &[Code]| Vec::from_iter(words.iter().map(|&word| list.show(word).to_string()));
    match list.name() {
        Some(name) => v3::Words::Named {
            name,
            digest: *list.digest(),
        },
        None => v3::Words::Own {
            secrets: show(list.secrets()),
            guesses: show(list.guesses()),
        },
    }
}

/// A turn's `bulls` and `cows`.
fn score(score: Score) -> [u8; 2] {
    match score.feedback() {
        Feedback::Marks => score
            .marks()
            .fold(0, |sum, mark| 3 * sum + mark as u16)
            .to_be_bytes(),
        Feedback::Counts | Feedback::Bulls => [score.bulls(), score.cows()],
    }
}

fn labels(labels: &Labels) -> v2::Labels<'_> {
    v2::Labels {
        owner: labels.owner(),
        reusable_id: false,
        metadata: labels.metadata().map(RawValue::get),
    }
}

fn time(moment: Moment) -> v2::Time {
    moment.timestamp().as_millisecond()
}

/// Holds the legal guesses, by which codes are ranked.
#[derive(Clone, Copy)]
struct Writer<'r>(&'r CodeSpace);

impl Writer<'_> {
    fn game(self, game: &Game) -> v2::Game<'_> {
        v2::Game {
            rules: rules(&game.rules),
            strategy: game.approach.strategy.name(),
            candidates_only: game.approach.allowed == Allowed::CandidatesOnly,
            think_ms: game.think.amount(),
            shuffle: game.approach.shuffle,
            help: game.help,
            keeper: self.keeper(game.keeper),
            turns: self.turns(&game.log),
            announced: game.announced.map(|code| self.code(code)),
            hint: game.given_hint().map(|hint| self.hint(hint)),
            hints_used: game.hints_used,
            resigned: game.resigned,
            finished_at: game.finished_at.map(time),
            labels: labels(&game.labels),
        }
    }

    fn room(self, room: &Room) -> v3::Room<'_> {
        v3::Room {
            rules: rules(&room.terms.rules),
            max_players: room.terms.max_players,
            seconds: room.terms.seconds,
            host_starts: room.terms.host_starts,
            help: room.terms.help,
            keeper: self.keeper(room.keeper),
            token: room.passes.token.0,
            invite: room.passes.invite.0,
            course: course(&room.course),
            count: (room.count.players, room.count.playing, room.count.changes),
            labels: labels(&room.labels),
            name_id: room.labels.name_id().map(Uuid::into_bytes),
        }
    }

    fn keeper(self, keeper: SecretKeeper) -> v2::SecretKeeper {
        let (secret, source) = match keeper {
            SecretKeeper::Caller => return v2::SecretKeeper::Caller,
            SecretKeeper::Adversary => return v2::SecretKeeper::Adversary,
            SecretKeeper::Server(sealed, source) => (self.secret(sealed), source),
        };
        match source {
            Source::Random => v2::SecretKeeper::Random(secret),
            Source::Friend => v2::SecretKeeper::Friend(secret),
            Source::Seed => v2::SecretKeeper::Seed(secret),
            Source::Daily(date) => v2::SecretKeeper::Daily {
                secret,
                year: date.year(),
                month: date.month(),
                day: date.day(),
            },
        }
    }

    fn duel(self, duel: &Duel) -> v2::Duel<'_> {
        let players = duel.players.each_ref();
        v2::Duel {
            rules: rules(&duel.rules),
            players: players.map(|side| side.as_ref().map(|player| self.player(player))),
            invite: duel.invite.map(|invite| invite.0),
            turns: duel.logs.each_ref().map(|log| self.turns(log)),
            turn_seconds: duel.turn_seconds,
            timer: duel.timer.map(|timer| v2::Timer {
                since: timer.since.as_millisecond(),
                deadline: timer.deadline.as_millisecond(),
            }),
            forfeit: duel.forfeit.map(|(side, reason)| v2::Forfeit {
                second_side: side == 1,
                timed_out: reason == EndReason::TimedOut,
            }),
            finished_at: duel.finished_at.map(time),
            rematch: duel.rematch.map(Uuid::into_bytes),
            labels: labels(&duel.labels),
        }
    }

    fn player(self, player: &Player) -> v2::Player<'_> {
        let secret = self.secret(player.secret());
        match player {
            Player::Person { token, name, .. } => v2::Player::Person {
                token: token.0,
                secret,
                name: name.as_deref(),
            },
            Player::Server {
                strategy, shuffle, ..
            } => v2::Player::Server {
                strategy: strategy.name(),
                secret,
                shuffle: *shuffle,
            },
        }
    }

    fn turns<'a>(self, log: &'a Log) -> Vec<v2::Turn<'a>> {
        let turn = |entry: &'a Entry| v2::Turn {
            guess: self.code(entry.turn.guess),
            bulls: score(entry.turn.score)[0],
            cows: score(entry.turn.score)[1],
            remaining: entry.remaining,
            at: entry.at.map(time),
            advised: entry.advised,
            player: entry.player(),
            hint: entry.hint().map(|hint| self.hint(hint)),
        };
        log.entries.iter().map(turn).collect()
    }

    fn hint(self, advice: Advice) -> v2::Hint {
        let Advice {
            guess,
            is_candidate,
            complete,
            proven,
            total_guesses,
            always_in_time,
            wins,
            worst,
            ..
        } = advice;
        v2::Hint {
            guess: self.code(guess),
            is_candidate,
            complete,
            proven,
            total_guesses,
            always_in_time,
            wins,
            worst,
        }
    }

    fn secret(self, sealed: Sealed) -> v2::Secret {
        v2::Secret {
            code: self.code(sealed.code),
            salt: sealed.salt,
        }
    }

    fn code(self, code: Code) -> v2::Code {
        self.0.rank_of(code)
    }
}
