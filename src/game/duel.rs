//! Two sides, each guessing at the other's secret, with the same number of turns.

use jiff::{SignedDuration, Timestamp};
use oxherd_engine::{
    Strategy,
    rules::{Code, Rules, Turn},
};
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;

use super::{
    Clock, Disclosure, Halt, Log, PlayError, Sealed, Stamp, TimedEngine, log::Notes, stamp::later,
};

/// The hash of a token or an invite. The text itself is never kept.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pass(pub(super) [u8; 32]);

impl Pass {
    pub(crate) fn of(text: &str) -> Self {
        Self(Sha256::digest(text).into())
    }

    fn admits(self, other: Self) -> bool {
        self.0.ct_eq(&other.0).into()
    }
}

/// Who plays side 1.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Opponent {
    /// Whoever brings this invite.
    Invited(Pass),
    Joined {
        invite: Pass,
        token: Pass,
        secret: Sealed,
    },
    Server {
        strategy: Strategy,
        secret: Sealed,
    },
}

#[derive(Clone, Debug)]
pub(crate) struct Duel {
    pub(crate) rules: Rules,
    /// Each side's guesses at the other's secret.
    pub(crate) logs: [Log; 2],
    pub(crate) turn_seconds: Option<u32>,
    /// When the side to move forfeits.
    pub(crate) deadline: Option<Timestamp>,
    pub(crate) stamp: Stamp,
    pub(super) token: Pass,
    pub(super) secret: Sealed,
    pub(super) opponent: Opponent,
    /// The side that gave up, and how.
    pub(super) forfeit: Option<(usize, EndReason)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Waiting,
    Playing {
        to_move: usize,
    },
    Finished {
        winner: Option<usize>,
        reason: EndReason,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EndReason {
    Solved,
    OutOfGuesses,
    Resigned,
    TimedOut,
}

impl Duel {
    /// `token` and `secret` are those of side 0, which starts.
    pub(crate) fn new(
        rules: Rules,
        token: Pass,
        secret: Sealed,
        opponent: Opponent,
        turn_seconds: Option<u32>,
        clock: Clock,
    ) -> Self {
        let (logs, stamp) = (Default::default(), Stamp::new(clock));
        let mut duel = Self {
            rules,
            logs,
            turn_seconds,
            deadline: None,
            stamp,
            token,
            secret,
            opponent,
            forfeit: None,
        };
        duel.start_turn(clock);
        duel
    }

    pub(crate) fn phase(&self) -> Phase {
        let [first, second] = &self.logs;
        let has_opponent = self.secret_of(1).is_some();
        if let Some((side, reason)) = self.forfeit {
            return Phase::Finished {
                winner: has_opponent.then_some(1 - side),
                reason,
            };
        } else if !has_opponent {
            return Phase::Waiting;
        } else if first.entries.len() > second.entries.len() {
            // Side 1 always gets the equalising turn.
            return Phase::Playing { to_move: 1 };
        }
        let (winner, reason) = match (first.is_solved(&self.rules), second.is_solved(&self.rules)) {
            (false, false) if !second.is_full(&self.rules) => return Phase::Playing { to_move: 0 },
            (false, false) => (None, EndReason::OutOfGuesses),
            (true, true) => (None, EndReason::Solved),
            (_, second_won) => (Some(usize::from(second_won)), EndReason::Solved),
        };
        Phase::Finished { winner, reason }
    }

    /// The side that a token belongs to.
    pub(crate) fn side_of(&self, token: Pass) -> Result<usize, PlayError> {
        match self.opponent {
            _ if self.token.admits(token) => Ok(0),
            Opponent::Joined { token: theirs, .. } if theirs.admits(token) => Ok(1),
            _ => Err(PlayError::WrongToken),
        }
    }

    /// The only way to a side's secret, which is open to its owner, and to all after the end.
    pub(crate) fn disclosure(&self, side: usize, viewer: Option<usize>) -> Disclosure {
        let open = viewer == Some(side) || matches!(self.phase(), Phase::Finished { .. });
        let sealed = self.secret_of(side);
        sealed
            .map(|sealed| sealed.disclose(&self.rules, open))
            .unwrap_or_default()
    }

    /// The duel as it ended, if the side to move has let its deadline pass.
    pub(crate) fn timed_out(&self, clock: Clock) -> Option<Self> {
        let (Phase::Playing { to_move }, Some(deadline)) = (self.phase(), self.deadline) else {
            return None;
        };
        let forfeit = Some((to_move, EndReason::TimedOut));
        (clock.now >= deadline).then(|| Self {
            forfeit,
            deadline: None,
            ..self.clone()
        })
    }

    /// Checks that this invite may join now. A caller can ask this before it parses the secret.
    pub(crate) fn expect_join(&self, offered: Pass) -> Result<(), PlayError> {
        match self.opponent {
            Opponent::Invited(invite) | Opponent::Joined { invite, .. }
                if !invite.admits(offered) =>
            {
                Err(PlayError::WrongInvite)
            }
            Opponent::Invited(_) if self.forfeit.is_some() => Err(PlayError::GameOver),
            Opponent::Invited(_) => Ok(()),
            Opponent::Joined { .. } | Opponent::Server { .. } => Err(PlayError::DuelFull),
        }
    }

    pub(crate) fn join(
        &mut self,
        invite: Pass,
        token: Pass,
        secret: Sealed,
        clock: Clock,
    ) -> Result<(), PlayError> {
        self.expect_join(invite)?;
        self.opponent = Opponent::Joined {
            invite,
            token,
            secret,
        };
        self.start_turn(clock);
        Ok(())
    }

    /// Checks that it is this side's turn. A caller can ask this before it parses the guess.
    pub(crate) fn expect_guess(&self, side: usize) -> Result<(), PlayError> {
        match self.phase() {
            Phase::Playing { to_move } if to_move == side => Ok(()),
            Phase::Playing { .. } => Err(PlayError::NotYourTurn),
            Phase::Waiting => Err(PlayError::NotStarted),
            Phase::Finished { .. } => Err(PlayError::GameOver),
        }
    }

    /// Plays a side's guess, and the server's reply if it is the opponent.
    pub(crate) fn guess(
        &mut self,
        side: usize,
        guess: Code,
        clock: Clock,
        engine: TimedEngine,
    ) -> Result<(), Halt> {
        self.expect_guess(side)?;
        self.play(side, guess, engine)?;
        if let Opponent::Server { strategy, .. } = self.opponent {
            let position = self.logs[1].position(&self.rules, engine)?;
            let reply = engine.advise(&position, strategy.into())?.guess;
            self.play(1, reply, engine)?;
        }
        self.start_turn(clock);
        Ok(())
    }

    pub(crate) fn resign(&mut self, side: usize) -> Result<(), PlayError> {
        if let Phase::Finished { .. } = self.phase() {
            return Err(PlayError::GameOver);
        }
        (self.forfeit, self.deadline) = (Some((side, EndReason::Resigned)), None);
        Ok(())
    }

    fn play(&mut self, side: usize, guess: Code, engine: TimedEngine) -> Result<(), Halt> {
        let secret = self.secret_of(1 - side).ok_or(PlayError::NotStarted)?;
        let turn = Turn::against(secret.code, guess);
        self.logs[side].push(&self.rules, turn, Notes::default(), engine)
    }

    fn start_turn(&mut self, clock: Clock) {
        let seconds = self
            .turn_seconds
            .filter(|_| matches!(self.phase(), Phase::Playing { .. }));
        self.deadline =
            seconds.map(|seconds| later(clock.now, SignedDuration::from_secs(seconds.into())));
    }

    fn secret_of(&self, side: usize) -> Option<Sealed> {
        match self.opponent {
            _ if side == 0 => Some(self.secret),
            Opponent::Joined { secret, .. } | Opponent::Server { secret, .. } => Some(secret),
            Opponent::Invited(_) => None,
        }
    }
}
