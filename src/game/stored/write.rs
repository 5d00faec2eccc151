//! From a record to its stored form.

use oxherd_engine::{
    Advice, Allowed,
    rules::{Code, CodeSpace},
};

use super::v1;
use crate::game::{
    Duel, EndReason, Game, Log, Opponent, Record, Sealed, SecretKeeper, Source, log::Entry,
};

pub(super) fn record(record: &Record) -> v1::Record<'_> {
    let (rules, play) = match record {
        Record::Game(game) => (&game.rules, Writer(game.rules.guesses()).game(game)),
        Record::Duel(duel) => (&duel.rules, Writer(duel.rules.guesses()).duel(duel)),
    };
    let stamp = record.stamp();
    v1::Record {
        version: stamp.version,
        created_at: stamp.created_at.as_millisecond(),
        expires_at: stamp.expires_at.as_millisecond(),
        rules: v1::Rules {
            length: rules.length() as u8,
            symbols: rules.symbols().iter().map(String::as_str).collect(),
            repeats: rules.repeats(),
            leading_zero: rules.leading_zero(),
            free_guesses: rules.free_guesses(),
            max_guesses: rules.max_guesses(),
        },
        play,
    }
}

/// Holds the legal guesses, by which codes are ranked.
#[derive(Clone, Copy)]
struct Writer(CodeSpace);

impl Writer {
    fn game(self, game: &Game) -> v1::Play<'_> {
        v1::Play::Game {
            strategy: game.approach.strategy.name(),
            candidates_only: game.approach.allowed == Allowed::CandidatesOnly,
            think_ms: game.think.0,
            keeper: self.keeper(game.keeper),
            turns: self.turns(&game.log),
            announced: game.announced.map(|code| self.code(code)),
            hint: game.given_hint().map(|hint| self.hint(hint)),
            hints_used: game.hints_used,
            resigned: game.resigned,
        }
    }

    fn keeper(self, keeper: SecretKeeper) -> v1::SecretKeeper {
        let (secret, source) = match keeper {
            SecretKeeper::Caller => return v1::SecretKeeper::Caller,
            SecretKeeper::Adversary => return v1::SecretKeeper::Adversary,
            SecretKeeper::Server(sealed, source) => (self.secret(sealed), source),
        };
        match source {
            Source::Random => v1::SecretKeeper::Random(secret),
            Source::Friend => v1::SecretKeeper::Friend(secret),
            Source::Seed => v1::SecretKeeper::Seed(secret),
            Source::Daily(date) => v1::SecretKeeper::Daily {
                secret,
                year: date.year(),
                month: date.month(),
                day: date.day(),
            },
        }
    }

    fn duel(self, duel: &Duel) -> v1::Play<'_> {
        v1::Play::Duel {
            token: duel.token.0,
            secret: self.secret(duel.secret),
            opponent: match duel.opponent {
                Opponent::Invited(invite) => v1::Opponent::Invited { invite: invite.0 },
                Opponent::Joined {
                    invite,
                    token,
                    secret,
                } => v1::Opponent::Joined {
                    invite: invite.0,
                    token: token.0,
                    secret: self.secret(secret),
                },
                Opponent::Server { strategy, secret } => v1::Opponent::Server {
                    strategy: strategy.name(),
                    secret: self.secret(secret),
                },
            },
            turns: duel.logs.each_ref().map(|log| self.turns(log)),
            turn_seconds: duel.turn_seconds,
            deadline: duel.deadline.map(|deadline| deadline.as_millisecond()),
            forfeit: duel.forfeit.map(|(side, reason)| v1::Forfeit {
                second_side: side == 1,
                timed_out: reason == EndReason::TimedOut,
            }),
        }
    }

    fn turns<'a>(self, log: &'a Log) -> Vec<v1::Turn<'a>> {
        let turn = |entry: &'a Entry| v1::Turn {
            guess: self.code(entry.turn.guess),
            bulls: entry.turn.score.bulls(),
            cows: entry.turn.score.cows(),
            remaining: entry.remaining,
            player: entry.player(),
            hint: entry.hint().map(|hint| self.hint(hint)),
        };
        log.entries.iter().map(turn).collect()
    }

    fn hint(self, advice: Advice) -> v1::Hint {
        let Advice {
            guess,
            is_candidate,
            complete,
            proven,
            total_guesses,
            always_in_time,
            ..
        } = advice;
        v1::Hint {
            guess: self.code(guess),
            is_candidate,
            complete,
            proven,
            total_guesses,
            always_in_time,
        }
    }

    fn secret(self, sealed: Sealed) -> v1::Secret {
        v1::Secret {
            code: self.code(sealed.code),
            salt: sealed.salt,
        }
    }

    fn code(self, code: Code) -> v1::Code {
        self.0.rank_of(code)
    }
}
