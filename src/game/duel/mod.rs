//! Two sides, each guessing at the other's secret, with the same number of turns.

mod player;
mod rematch;
mod timer;

use std::ops::Range;

use jiff::Timestamp;
use oxherd_engine::{
    Allowed, Approach, Conditions, Strategy, Verdict,
    rules::{Code, Rules},
};
use uuid::Uuid;

pub(crate) use self::{
    player::{Pass, Player},
    timer::Timer,
};
use super::{
    Clock, Disclosure, Halt, Labels, Log, Moment, PlayError, Stamp, TimedEngine, turn_log::Notes,
};

/// Who is to play side 1 of a new duel.
pub(crate) enum Opponent {
    /// Whoever brings this invite.
    Invited(Pass),
    Present(Player),
}

#[derive(Clone, Debug)]
pub(crate) struct Duel {
    pub(crate) rules: Rules,
    /// Each side's guesses at the other's secret.
    pub(crate) logs: [Log; 2],
    pub(crate) turn_seconds: Option<u32>,
    /// Runs while a side is to move, if there are `turn_seconds`.
    pub(crate) timer: Option<Timer>,
    pub(crate) labels: Labels,
    pub(crate) stamp: Stamp,
    pub(crate) finished_at: Option<Moment>,
    /// The id of the duel that follows this one.
    pub(crate) rematch: Option<Uuid>,
    /// `None` for a side that has yet to come.
    pub(in crate::game) players: [Option<Player>; 2],
    pub(in crate::game) invite: Option<Pass>,
    /// The side that gave up, and how.
    pub(in crate::game) forfeit: Option<(usize, EndReason)>,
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
    /// `creator` plays side 0, which starts.
    pub(crate) fn new(
        rules: Rules,
        creator: Player,
        opponent: Opponent,
        turn_seconds: Option<u32>,
        labels: Labels,
        clock: Clock,
    ) -> Self {
        let mut duel = Self::empty(rules, turn_seconds, labels, clock);
        duel.players[0] = Some(creator);
        match opponent {
            Opponent::Invited(invite) => duel.invite = Some(invite),
            Opponent::Present(player) => duel.players[1] = Some(player),
        }
        duel.move_on(clock.now);
        duel
    }

    pub(in crate::game) fn empty(
        rules: Rules,
        turn_seconds: Option<u32>,
        labels: Labels,
        clock: Clock,
    ) -> Self {
        Self {
            rules,
            logs: Default::default(),
            turn_seconds,
            timer: None,
            labels,
            stamp: Stamp::new(clock),
            finished_at: None,
            rematch: None,
            players: [None, None],
            invite: None,
            forfeit: None,
        }
    }

    pub(crate) fn phase(&self) -> Phase {
        let [first, second] = &self.logs;
        let has_opponent = self.players.iter().all(Option::is_some);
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
        let holds = |player: &Option<Player>| player.as_ref().is_some_and(|p| p.holds(token));
        self.players
            .iter()
            .position(holds)
            .ok_or(PlayError::WrongToken)
    }

    /// The only way to a side's secret, which is open to its owner, and to all after the end.
    pub(crate) fn disclosure(&self, side: usize, viewer: Option<usize>) -> Disclosure {
        let open = viewer == Some(side) || self.is_over();
        let player = self.players[side].as_ref();
        player
            .map(|player| player.secret().disclose(&self.rules, open))
            .unwrap_or_default()
    }

    /// What the person on this side is called.
    pub(crate) fn name(&self, side: usize) -> Option<&str> {
        match self.players[side].as_ref()? {
            Player::Person { name, .. } => name.as_deref(),
            Player::Server { .. } => None,
        }
    }

    /// How the server plays this side, if it does.
    pub(crate) fn strategy(&self, side: usize) -> Option<Strategy> {
        match self.players[side].as_ref()? {
            Player::Person { .. } => None,
            Player::Server { strategy, .. } => Some(*strategy),
        }
    }

    /// The duel as time has left it, if that is not as it is: an outage has moved its deadline, or
    /// the side to move has let the deadline pass.
    pub(crate) fn caught_up(&self, now: Timestamp, outages: &[Range<Timestamp>]) -> Option<Self> {
        let (Phase::Playing { to_move }, Some(was)) = (self.phase(), self.timer) else {
            return None;
        };
        let timer = was.sparing(outages);
        if now >= timer.deadline {
            let mut duel = self.clone();
            duel.forfeit = Some((to_move, EndReason::TimedOut));
            duel.move_on(timer.deadline);
            return Some(duel);
        }
        (timer != was).then(|| Self {
            timer: Some(timer),
            ..self.clone()
        })
    }

    /// Whether it has an invite that nobody has used.
    pub(crate) fn awaits_invitee(&self) -> bool {
        self.invite.is_some() && self.players[1].is_none()
    }

    /// Checks that this invite may join now. A caller can ask this before it parses the secret.
    pub(crate) fn expect_join(&self, offered: Pass) -> Result<(), PlayError> {
        match (self.invite, &self.players) {
            (Some(invite), _) if !invite.admits(offered) => Err(PlayError::WrongInvite),
            (_, [Some(_), Some(_)]) => Err(PlayError::DuelFull),
            (None, _) => Err(PlayError::WrongInvite),
            _ if self.forfeit.is_some() => Err(PlayError::GameOver),
            _ => Ok(()),
        }
    }

    pub(crate) fn join(
        &mut self,
        invite: Pass,
        player: Player,
        now: Timestamp,
    ) -> Result<(), PlayError> {
        self.expect_join(invite)?;
        self.players[1] = Some(player);
        self.move_on(now);
        Ok(())
    }

    /// Checks that it is this side's turn. A caller can ask this before it parses the guess.
    pub(crate) fn expect_guess(&self, side: usize) -> Result<(), PlayError> {
        match self.phase() {
            Phase::Playing { to_move } if to_move == side => Ok(()),
            Phase::Playing { .. } => Err(PlayError::NotYourTurn),
            Phase::Waiting => Err(PlayError::NotStarted),
            Phase::Finished { .. } if self.forfeit == Some((side, EndReason::TimedOut)) => {
                Err(PlayError::TimedOut)
            }
            Phase::Finished { .. } => Err(PlayError::GameOver),
        }
    }

    /// Plays a guess that a side sent `at` some time, and the server's reply if it is the opponent.
    /// The next turn begins `now`, which is read after the server's work, so that nobody pays for it.
    pub(crate) fn guess(
        &mut self,
        side: usize,
        guess: Code,
        at: Timestamp,
        now: impl Fn() -> Timestamp,
        engine: TimedEngine,
    ) -> Result<(), Halt> {
        self.expect_guess(side)?;
        self.logs[side].expect_allowed(&self.rules, guess)?;
        self.play(side, guess, at, engine)?;
        self.move_on(if self.is_over() { at } else { now() });
        self.let_server_move(now, engine)
    }

    pub(crate) fn resign(&mut self, side: usize, now: Timestamp) -> Result<(), PlayError> {
        if self.is_over() {
            return Err(PlayError::GameOver);
        }
        self.forfeit = Some((side, EndReason::Resigned));
        self.move_on(now);
        Ok(())
    }

    /// Checks that the duel may be cancelled.
    pub(crate) fn expect_waiting(&self) -> Result<(), PlayError> {
        match self.phase() {
            Phase::Waiting => Ok(()),
            Phase::Playing { .. } => Err(PlayError::DuelStarted),
            Phase::Finished { .. } => Err(PlayError::GameOver),
        }
    }

    /// Rates one side's guesses, each for the guesses that the side then had.
    pub(crate) fn review(&self, side: usize, engine: TimedEngine) -> Result<Vec<Verdict>, Halt> {
        self.expect_over()?;
        let turns = self.logs[side].turns();
        let mut conditions = Conditions::from(Allowed::AnyGuess);
        conditions.guesses_left =
            Vec::from_iter((0..turns.len()).map(|played| self.guesses_left(side, played)));
        if let Some(Player::Server { shuffle, .. }) = self.players[side] {
            conditions.shuffle = shuffle;
        }
        engine.review(&self.rules, &turns, conditions)
    }

    pub(in crate::game) fn expect_over(&self) -> Result<(), PlayError> {
        self.is_over()
            .then_some(())
            .ok_or(PlayError::DuelInProgress)
    }

    pub(in crate::game) fn is_over(&self) -> bool {
        matches!(self.phase(), Phase::Finished { .. })
    }

    pub(in crate::game) fn let_server_move(
        &mut self,
        now: impl Fn() -> Timestamp,
        engine: TimedEngine,
    ) -> Result<(), Halt> {
        if let Phase::Playing { to_move } = self.phase()
            && let Some(Player::Server {
                strategy, shuffle, ..
            }) = self.players[to_move]
        {
            let position = self.logs[to_move].position(&self.rules, engine)?;
            let left = self.guesses_left(to_move, position.turns().len());
            let position = position.with_guesses_left(left);
            let approach = Approach::from(strategy).shuffled(shuffle);
            let guess = engine.advise(&position, approach)?.guess;
            self.play(to_move, guess, now(), engine)?;
            self.move_on(now());
        }
        Ok(())
    }

    /// The guesses that a side has, or had, after `played` of its own: what the rules leave it, or fewer
    /// once the other side has found its secret or is sure to on its next turn. That follows from the
    /// scores, which both sides see.
    fn guesses_left(&self, side: usize, played: usize) -> Option<u8> {
        // Side 0 starts, so side 1 has seen one more of the other's turns.
        let latest = self.logs[1 - side]
            .entries
            .iter()
            .take(played + side)
            .next_back();
        let remaining = latest.map_or(self.rules.secret_count(), |entry| entry.remaining);
        let in_the_race =
            if latest.is_some_and(|entry| entry.turn.score == self.rules.winning_score()) {
                Some(1)
            } else {
                // Side 1 would still get its equalising turn.
                (remaining == 1).then_some(1 + side as u8)
            };
        let played = u8::try_from(played).unwrap_or(u8::MAX);
        let by_the_rules = self
            .rules
            .max_guesses()
            .map(|most| most.saturating_sub(played));
        in_the_race.into_iter().chain(by_the_rules).min()
    }

    fn play(
        &mut self,
        side: usize,
        guess: Code,
        now: Timestamp,
        engine: TimedEngine,
    ) -> Result<(), Halt> {
        let other = self.players[1 - side]
            .as_ref()
            .ok_or(PlayError::NotStarted)?;
        let turn = self.rules.turn(other.secret().code, guess);
        let notes = Notes {
            at: Moment::of(now),
            ..Notes::default()
        };
        self.logs[side].push(&self.rules, turn, notes, engine)
    }

    /// What follows a move: the end of the duel, or the next turn.
    pub(in crate::game) fn move_on(&mut self, now: Timestamp) {
        let is_on = matches!(self.phase(), Phase::Playing { .. });
        let seconds = self.turn_seconds.filter(|_| is_on);
        self.timer = seconds.map(|seconds| Timer::start(now, seconds));
        self.finished_at = Moment::of(now).filter(|_| self.is_over());
    }
}
