//! From each format to the next.

use super::{v1, v2, v3};

pub(super) fn to_format_3(old: v2::Record) -> v3::Record {
    v3::Record {
        version: old.version,
        created_at: old.created_at,
        expires_at: old.expires_at,
        variant: None,
        play: match old.play {
            v2::Play::Game(game) => v3::Play::Game {
                game,
                name_id: None,
                has_effort: false,
            },
            v2::Play::Duel(duel) => v3::Play::Duel(duel),
            v2::Play::Vacancy => v3::Play::Deleted,
        },
    }
}

pub(super) fn to_format_2(old: v1::Record) -> v2::Record {
    v2::Record {
        version: old.version,
        created_at: old.created_at,
        expires_at: old.expires_at,
        play: play(old.rules, old.play),
    }
}

fn play<'a>(rules: v1::Rules<'a>, old: v1::Play<'a>) -> v2::Play<'a> {
    match old {
        v1::Play::Game {
            strategy,
            candidates_only,
            think_ms,
            keeper,
            turns,
            announced,
            hint: given_hint,
            hints_used,
            resigned,
        } => v2::Play::Game(v2::Game {
            rules,
            strategy,
            candidates_only,
            think_ms,
            shuffle: None,
            help: true,
            keeper,
            turns: log(turns),
            announced,
            hint: given_hint.map(hint),
            hints_used,
            resigned,
            finished_at: None,
            labels: v2::Labels::default(),
        }),
        v1::Play::Duel {
            token,
            secret,
            opponent,
            turns,
            turn_seconds,
            deadline,
            forfeit,
        } => {
            let (invite, opponent) = invite_and_player(opponent);
            let timer = deadline.zip(turn_seconds);
            v2::Play::Duel(v2::Duel {
                rules,
                players: [Some(person(token, secret)), opponent],
                invite,
                turns: turns.map(log),
                turn_seconds,
                timer: timer.map(|(deadline, seconds)| v2::Timer {
                    since: deadline.saturating_sub(i64::from(seconds) * 1000),
                    deadline,
                }),
                forfeit,
                finished_at: None,
                rematch: None,
                labels: v2::Labels::default(),
            })
        }
    }
}

fn invite_and_player(old: v1::Opponent) -> (Option<[u8; 32]>, Option<v2::Player>) {
    match old {
        v1::Opponent::Invited { invite } => (Some(invite), None),
        v1::Opponent::Joined {
            invite,
            token,
            secret,
        } => (Some(invite), Some(person(token, secret))),
        v1::Opponent::Server { strategy, secret } => {
            let server = v2::Player::Server {
                strategy,
                secret,
                shuffle: None,
            };
            (None, Some(server))
        }
    }
}

fn person<'a>(token: [u8; 32], secret: v1::Secret) -> v2::Player<'a> {
    v2::Player::Person {
        token,
        secret,
        name: None,
    }
}

fn log(old: Vec<v1::Turn>) -> Vec<v2::Turn> {
    let turns = old.into_iter().map(|old| v2::Turn {
        guess: old.guess,
        bulls: old.bulls,
        cows: old.cows,
        remaining: old.remaining,
        at: None,
        advised: false,
        player: old.player,
        hint: old.hint.map(hint),
    });
    turns.collect()
}

fn hint(old: v1::Hint) -> v2::Hint {
    v2::Hint {
        guess: old.guess,
        is_candidate: old.is_candidate,
        complete: old.complete,
        proven: old.proven,
        total_guesses: old.total_guesses,
        always_in_time: old.always_in_time,
        wins: None,
        worst: None,
    }
}
