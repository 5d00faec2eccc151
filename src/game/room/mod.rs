//! A group of games on one secret.
//!
//! A room's record holds its settings and its [`Course`], and changes only at the start, the end and a
//! rematch. Each member's game is a record of its own, with a copy of the course that is
//! [brought up to date](Game::in_step_with) as it is read.

mod course;
mod member;
mod standing;

use jiff::{SignedDuration, Timestamp};
use oxherd_engine::{Approach, Strategy, rules::Rules};
use rand::{CryptoRng, RngExt};
use uuid::Uuid;

pub(crate) use self::{
    course::{Course, Invitation, Stage},
    member::Member,
    standing::Standing,
};
use super::{
    Clock, Disclosure, Game, Labels, Pass, PlayError, Sealed, SecretKeeper, Setup, Source, Stamp,
    ThinkTime, record::later, secret::random_secret,
};

/// What a host chooses, and a rematch keeps.
#[derive(Clone, Debug)]
pub(crate) struct Terms {
    pub(crate) rules: Rules,
    pub(crate) max_players: u32,
    /// From the start to the end.
    pub(crate) seconds: u32,
    /// Whether it waits for the host to start it. Joining then ends at the start.
    pub(crate) host_starts: bool,
    pub(crate) help: bool,
}

/// What the host and the players show to be let in.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Passes {
    pub(crate) token: Pass,
    pub(crate) invite: Pass,
}

#[derive(Clone, Debug)]
pub(crate) struct Room {
    pub(crate) terms: Terms,
    pub(crate) course: Course,
    pub(crate) labels: Labels,
    pub(crate) stamp: Stamp,
    /// As of the last [`Room::catch_up`].
    pub(crate) count: Count,
    pub(in crate::game) keeper: SecretKeeper,
    pub(in crate::game) passes: Passes,
}

/// What the members' games add up to.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Count {
    pub(crate) players: u32,
    pub(crate) playing: u32,
    /// Their joins and moves.
    pub(crate) changes: u64,
}

impl Room {
    /// It waits for its host as long as any game waits for a move. So its latest end is known from
    /// the first, and it and its games get an expiry that never has to move.
    pub(crate) fn new(
        terms: Terms,
        keeper: SecretKeeper,
        passes: Passes,
        labels: Labels,
        clock: Clock,
    ) -> Self {
        let (stamp, length) = (Stamp::new(clock), terms.length());
        let (course, latest_start) = if terms.host_starts {
            (Course::waiting_until(stamp.expires_at), stamp.expires_at)
        } else {
            (Course::starting(clock.now, length), clock.now)
        };
        let expires_at = later(latest_start, length + clock.lifetime);
        Self {
            terms,
            course,
            labels,
            stamp: Stamp {
                expires_at,
                ..stamp
            },
            count: Count::default(),
            keeper,
            passes,
        }
    }

    /// Grows with its own changes, and with its members'.
    pub(crate) fn version(&self) -> u64 {
        self.stamp.version + self.count.changes
    }

    /// The only way to the secret, which it withholds until the room is finished.
    pub(crate) fn disclosure(&self) -> Disclosure {
        match self.keeper {
            SecretKeeper::Server(sealed, _) => {
                sealed.disclose(&self.terms.rules, self.course.is_finished())
            }
            SecretKeeper::Adversary | SecretKeeper::Caller => Disclosure::default(),
        }
    }

    /// Takes in its members' count. If that or the time finishes it, it has a new version, and says so.
    pub(crate) fn catch_up(&mut self, count: Count, now: Timestamp) -> bool {
        self.count = count;
        let is_played_out = count.playing == 0 && self.expect_join().is_err();
        let finishes = (is_played_out || self.course.is_overdue(now)) && self.finish(now).is_ok();
        self.stamp.version += u64::from(finishes);
        finishes
    }

    /// Whether this is the name of the API key that created it.
    pub(crate) fn is_owned_by(&self, holder: Option<&str>) -> bool {
        holder.is_some() && holder == self.labels.owner()
    }

    /// Checks that a caller has the host's token, or the creator's API key.
    pub(crate) fn expect_host(
        &self,
        token: Option<Pass>,
        holder: Option<&str>,
    ) -> Result<(), PlayError> {
        let has_token = token.is_some_and(|token| self.passes.token.admits(token));
        (has_token || self.is_owned_by(holder))
            .then_some(())
            .ok_or(PlayError::NotTheHost)
    }

    pub(crate) fn invites(&self, offered: Option<Pass>) -> bool {
        offered.is_some_and(|offered| self.passes.invite.admits(offered))
    }

    pub(crate) fn start(&mut self, now: Timestamp) -> Result<(), PlayError> {
        self.course.expect_waiting()?;
        self.course = Course::starting(now, self.terms.length());
        Ok(())
    }

    pub(crate) fn finish(&mut self, now: Timestamp) -> Result<(), PlayError> {
        self.course.expect_unfinished()?;
        self.course.finished_at = Some(later(now, SignedDuration::ZERO).min(self.course.deadline));
        Ok(())
    }

    /// A new member's game. `id` is the room's own.
    pub(crate) fn join(
        &self,
        id: Uuid,
        player: Option<String>,
        clock: Clock,
    ) -> Result<Game, PlayError> {
        self.expect_join()?;
        let setup = Setup {
            rules: self.terms.rules.clone(),
            approach: Approach::from(Strategy::default()),
            think: ThinkTime::default(),
            help: self.terms.help,
            labels: Labels::default(),
            keeper: self.keeper,
        };
        let mut game = Game::unplayed(setup, clock);
        game.stamp.expires_at = self.stamp.expires_at;
        game.member = Some(Box::new(Member {
            room: id,
            room_version: self.stamp.version,
            course: self.course.clone(),
            player,
            joined_at: Timestamp::from_microsecond(clock.now.as_microsecond()).unwrap_or(clock.now),
        }));
        Ok(game)
    }

    /// A room like it, with a random secret and no name.
    pub(crate) fn rematch(&self, passes: Passes, clock: Clock, rng: &mut impl CryptoRng) -> Self {
        let secret = Sealed::new(random_secret(&self.terms.rules, rng), rng.random());
        let metadata = self.labels.metadata().map(ToOwned::to_owned);
        let labels = Labels::new(self.labels.owner(), None, metadata);
        let keeper = SecretKeeper::Server(secret, Source::Random);
        Self::new(self.terms.clone(), keeper, passes, labels, clock)
    }

    fn expect_join(&self) -> Result<(), PlayError> {
        if self.terms.host_starts {
            self.course.expect_waiting()?;
        }
        self.course.expect_unfinished()?;
        let most = self.terms.max_players;
        (self.count.players < most)
            .then_some(())
            .ok_or(PlayError::RoomFull { most })
    }
}

impl Terms {
    fn length(&self) -> SignedDuration {
        SignedDuration::from_secs(self.seconds.into())
    }
}
