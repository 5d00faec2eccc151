//! From the stored form to a record, checking all that the rest of the code takes for granted.

use jiff::{Timestamp, civil::Date};
use oxherd_engine::{
    Advice, Allowed, Approach,
    rules::{Code, Rules, Score, Turn},
};

use super::v1;
use crate::game::{
    Duel, EndReason, Game, Log, MAX_TURNS, Opponent, Pass, Record, Sealed, SecretKeeper, Source,
    Stamp, ThinkTime,
    log::{Entry, Notes},
};

pub(super) fn record(stored: v1::Record) -> Option<Record> {
    let v1::Rules {
        length,
        symbols,
        repeats,
        leading_zero,
        free_guesses,
        max_guesses,
    } = stored.rules;
    let rules = Rules::builder()
        .length(length)
        .symbols(&symbols)
        .repeats(repeats)
        .leading_zero(leading_zero)
        .free_guesses(free_guesses)
        .max_guesses(max_guesses)
        .build()
        .ok()?;
    let version = Some(stored.version).filter(|&version| version < 1 << 53)?;
    let stamp = Stamp {
        version,
        created_at: time(stored.created_at)?,
        expires_at: time(stored.expires_at)?,
    };
    let read = Reader(rules.clone());

    Some(match stored.play {
        v1::Play::Game {
            strategy,
            candidates_only,
            think_ms,
            keeper,
            turns,
            announced,
            hint,
            hints_used,
            resigned,
        } => {
            let allowed = Allowed::candidates_if(candidates_only);
            Record::Game(Game {
                rules,
                approach: Approach::new(strategy.parse().ok()?, allowed),
                think: ThinkTime(think_ms.min(ThinkTime::MAX.0)),
                log: read.log(turns)?,
                hints_used,
                stamp,
                keeper: read.keeper(keeper)?,
                announced: optional(announced, |code| read.code(code))?,
                hint: optional(hint, |hint| read.hint(hint))?.map(Box::new),
                resigned,
            })
        }
        v1::Play::Duel {
            token,
            secret,
            opponent,
            turns: [first, second],
            turn_seconds,
            deadline,
            forfeit,
        } => Record::Duel(Box::new(Duel {
            rules,
            logs: [read.log(first)?, read.log(second)?],
            turn_seconds,
            deadline: optional(deadline, time)?,
            stamp,
            token: Pass(token),
            secret: read.secret(secret)?,
            opponent: read.opponent(opponent)?,
            forfeit: forfeit.map(|forfeit| {
                let reason = if forfeit.timed_out {
                    EndReason::TimedOut
                } else {
                    EndReason::Resigned
                };
                (usize::from(forfeit.second_side), reason)
            }),
        })),
    })
}

fn time(stored: v1::Time) -> Option<Timestamp> {
    Timestamp::from_millisecond(stored).ok()
}

/// `Some(None)` for a value that is absent, and `None` for one that is damaged.
fn optional<S, T>(stored: Option<S>, read: impl FnOnce(S) -> Option<T>) -> Option<Option<T>> {
    stored.map_or(Some(None), |stored| read(stored).map(Some))
}

struct Reader(Rules);

impl Reader {
    fn keeper(&self, stored: v1::SecretKeeper) -> Option<SecretKeeper> {
        let (secret, source) = match stored {
            v1::SecretKeeper::Caller => return Some(SecretKeeper::Caller),
            v1::SecretKeeper::Adversary => return Some(SecretKeeper::Adversary),
            v1::SecretKeeper::Random(secret) => (secret, Source::Random),
            v1::SecretKeeper::Friend(secret) => (secret, Source::Friend),
            v1::SecretKeeper::Seed(secret) => (secret, Source::Seed),
            v1::SecretKeeper::Daily {
                secret,
                year,
                month,
                day,
            } => (secret, Source::Daily(Date::new(year, month, day).ok()?)),
        };
        Some(SecretKeeper::Server(self.secret(secret)?, source))
    }

    fn opponent(&self, stored: v1::Opponent) -> Option<Opponent> {
        Some(match stored {
            v1::Opponent::Invited { invite } => Opponent::Invited(Pass(invite)),
            v1::Opponent::Joined {
                invite,
                token,
                secret,
            } => Opponent::Joined {
                invite: Pass(invite),
                token: Pass(token),
                secret: self.secret(secret)?,
            },
            v1::Opponent::Server { strategy, secret } => Opponent::Server {
                strategy: strategy.parse().ok()?,
                secret: self.secret(secret)?,
            },
        })
    }

    fn log(&self, stored: Vec<v1::Turn>) -> Option<Log> {
        let entry = |stored: v1::Turn| {
            let score = Score::new(stored.bulls, stored.cows);
            let matches = usize::from(stored.bulls) + usize::from(stored.cows);
            let score = (matches <= self.0.length()).then_some(score)?;
            let remaining = Some(stored.remaining).filter(|&remaining| remaining > 0)?;
            let hint = optional(stored.hint, |hint| self.hint(hint))?;
            let notes = Notes {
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

    fn hint(&self, stored: v1::Hint) -> Option<Advice> {
        let mut advice = Advice::new(self.code(stored.guess)?);
        advice.is_candidate = stored.is_candidate;
        advice.complete = stored.complete;
        advice.proven = stored.proven;
        advice.total_guesses = stored.total_guesses;
        advice.always_in_time = stored.always_in_time;
        Some(advice)
    }

    fn secret(&self, stored: v1::Secret) -> Option<Sealed> {
        let code = self
            .code(stored.code)
            .filter(|&code| self.0.secrets().contains(code))?;
        Some(Sealed::new(code, stored.salt))
    }

    fn code(&self, rank: v1::Code) -> Option<Code> {
        let guesses = self.0.guesses();
        (rank < guesses.count()).then(|| guesses.code_at(rank))
    }
}
