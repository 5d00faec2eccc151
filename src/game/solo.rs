//! A game between one caller and the server, either way round.

use jiff::{Timestamp, civil::Date};
use oxherd_engine::{
    Advice, Approach, Conditions, Position, Verdict,
    rules::{Code, Rules, Score, Turn},
};

use super::{
    Clock, Course, Disclosure, Halt, Labels, Log, Member, Moment, PlayError, Sealed, Stamp,
    ThinkTime, TimedEngine, turn_log::Notes,
};

#[derive(Clone, Debug)]
pub(crate) struct Game {
    pub(crate) rules: Rules,
    pub(crate) approach: Approach,
    pub(crate) think: ThinkTime,
    /// Whether hints, candidates and undo are allowed while the game is on.
    pub(crate) help: bool,
    pub(crate) labels: Labels,
    pub(crate) log: Log,
    pub(crate) hints_used: u32,
    pub(crate) stamp: Stamp,
    pub(crate) finished_at: Option<Moment>,
    /// `None` unless it is played in a room.
    pub(crate) member: Option<Box<Member>>,
    pub(super) keeper: SecretKeeper,
    /// What the engine has announced: the server's next guess, or a finished adversary's secret.
    pub(super) announced: Option<Code>,
    /// The hint given for this turn.
    pub(super) hint: Option<Box<Advice>>,
    pub(super) resigned: bool,
}

/// What a new [`Game`] is to be.
#[derive(Clone)]
pub(crate) struct Setup {
    pub(crate) rules: Rules,
    pub(crate) approach: Approach,
    pub(crate) think: ThinkTime,
    pub(crate) help: bool,
    pub(crate) labels: Labels,
    pub(crate) keeper: SecretKeeper,
}

/// Who has the secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SecretKeeper {
    Server(Sealed, Source),
    /// Nobody: each guess gets the least helpful score that is true of some secret.
    Adversary,
    Caller,
}

/// Where the server's secret came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Random,
    Friend,
    Seed,
    Daily(Date),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Playing,
    Solved,
    OutOfGuesses,
    Resigned,
    /// It was in play when its room finished.
    Lost,
}

impl Game {
    pub(crate) fn new(setup: Setup, clock: Clock, engine: TimedEngine) -> Result<Self, Halt> {
        let mut game = Self::unplayed(setup, clock);
        game.announce(engine)?;
        Ok(game)
    }

    /// A new game, in which the server has announced no guess.
    pub(super) fn unplayed(setup: Setup, clock: Clock) -> Self {
        Self {
            rules: setup.rules,
            approach: setup.approach,
            think: setup.think,
            help: setup.help,
            labels: setup.labels,
            log: Log::default(),
            hints_used: 0,
            stamp: Stamp::new(clock),
            finished_at: None,
            member: None,
            keeper: setup.keeper,
            announced: None,
            hint: None,
            resigned: false,
        }
    }

    pub(crate) fn status(&self) -> Status {
        if self.resigned {
            Status::Resigned
        } else if self.log.is_solved(&self.rules) {
            Status::Solved
        } else if self.log.is_full(&self.rules) {
            Status::OutOfGuesses
        } else if self.course().is_some_and(Course::is_finished) {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    pub(crate) fn server_guesses(&self) -> bool {
        self.keeper == SecretKeeper::Caller
    }

    /// `None` unless the server holds a secret.
    pub(crate) fn source(&self) -> Option<Source> {
        match self.keeper {
            SecretKeeper::Server(_, source) => Some(source),
            SecretKeeper::Adversary | SecretKeeper::Caller => None,
        }
    }

    pub(crate) fn next_guess(&self) -> Option<Code> {
        self.announced.filter(|_| self.server_guesses())
    }

    /// The hint given for this turn, if one was, with the figures that hold against the secret's keeper.
    pub(crate) fn given_hint(&self) -> Option<Advice> {
        let hint = *self.hint.as_deref()?;
        let (rules, log) = (&self.rules, &self.log);
        Some(match self.keeper {
            SecretKeeper::Adversary => {
                let played = u8::try_from(log.entries.len()).unwrap_or(u8::MAX);
                let left = rules.max_guesses().map(|most| most.saturating_sub(played));
                hint.against_adversary(rules, log.remaining(rules), left)
            }
            SecretKeeper::Server(..) | SecretKeeper::Caller => hint,
        })
    }

    /// The only way to the secret, which it withholds while the game or its room is on.
    pub(crate) fn disclosure(&self) -> Disclosure {
        let secret = match (self.keeper, self.status()) {
            (SecretKeeper::Server(sealed, _), _) => {
                return sealed.disclose(&self.rules, self.has_nothing_to_hide());
            }
            (_, Status::Solved) => self.log.entries.last().map(|entry| entry.turn.guess),
            (SecretKeeper::Adversary, _) => self.announced,
            (SecretKeeper::Caller, _) => None,
        };
        Disclosure {
            secret,
            ..Disclosure::default()
        }
    }

    /// Checks that the player may guess now. A caller can ask this before it parses the guess.
    pub(crate) fn expect_guess(&self) -> Result<(), PlayError> {
        if self.server_guesses() {
            return Err(PlayError::ServerGuesses);
        }
        self.expect_turn()
    }

    /// Checks that the caller may send a score now, and gives the guess that awaits a score.
    pub(crate) fn expect_score(&self) -> Result<Code, PlayError> {
        if !self.server_guesses() {
            return Err(PlayError::PlayerGuesses);
        }
        self.announced.ok_or(PlayError::GameOver)
    }

    pub(crate) fn guess(
        &mut self,
        guess: Code,
        player: Option<String>,
        now: Timestamp,
        engine: TimedEngine,
    ) -> Result<(), Halt> {
        self.expect_guess()?;
        self.log.expect_allowed(&self.rules, guess)?;
        let score = match self.keeper {
            SecretKeeper::Server(sealed, _) => self.rules.score(sealed.code, guess),
            _ => engine.least_helpful_score(&self.log.position(&self.rules, engine)?, guess)?,
        };
        self.play(Turn { guess, score }, player, now, engine)
    }

    pub(crate) fn feedback(
        &mut self,
        turn: Turn,
        now: Timestamp,
        engine: TimedEngine,
    ) -> Result<(), Halt> {
        self.expect_score()?;
        self.play(turn, None, now, engine)
    }

    pub(crate) fn undo(&mut self, engine: TimedEngine) -> Result<(), Halt> {
        self.expect_help()?;
        if self.source().is_some() {
            return Err(PlayError::UndoWouldCheat.into());
        }
        self.expect_not_resigned()?;
        if !self.help {
            return Err(PlayError::UndoAfterEnd.into());
        }
        let undone = self.log.pop().ok_or(PlayError::NothingToUndo)?;
        self.hint = undone.hint().map(Box::new);
        self.finished_at = None;
        if undone.advised {
            // A search that time cuts short might not come to the same guess again.
            self.announced = Some(undone.turn.guess);
            return Ok(());
        }
        self.announce(engine)
    }

    /// Corrects the score of turn `number`, counted from 1. False if it had that score already.
    pub(crate) fn correct(
        &mut self,
        number: usize,
        score: Score,
        now: Timestamp,
        engine: TimedEngine,
    ) -> Result<bool, Halt> {
        if !self.server_guesses() {
            return Err(PlayError::PlayerGuesses.into());
        }
        self.expect_not_resigned()?;
        let played = self.log.entries.len();
        let index = number.checked_sub(1).filter(|&index| index < played);
        let index = index.ok_or(PlayError::NoSuchTurn { played })?;
        if self.log.entries[index].turn.score == score {
            return Ok(false);
        }
        self.log.correct(&self.rules, index, score, engine)?;
        self.hint = None;
        self.move_on(now, engine)?;
        Ok(true)
    }

    /// Gives this turn its hint. False if it had one already.
    pub(crate) fn take_hint(&mut self, engine: TimedEngine) -> Result<bool, Halt> {
        self.expect_turn()?;
        self.expect_help()?;
        if self.hint.is_some() {
            return Ok(false);
        }
        self.hint = Some(Box::new(self.advice(engine)?));
        self.hints_used = self.hints_used.saturating_add(1);
        Ok(true)
    }

    pub(crate) fn candidates(&self, engine: TimedEngine) -> Result<Position, Halt> {
        self.expect_help()?;
        self.log.position(&self.rules, engine)
    }

    pub(crate) fn resign(&mut self, now: Timestamp, engine: TimedEngine) -> Result<(), Halt> {
        self.expect_playing()?;
        self.resigned = true;
        self.move_on(now, engine)
    }

    pub(crate) fn review(&self, engine: TimedEngine) -> Result<Vec<Verdict>, Halt> {
        self.course().map_or(Ok(()), Course::expect_finished)?;
        if !self.server_guesses() && self.status() == Status::Playing {
            return Err(PlayError::InProgress.into());
        }
        let mut conditions = Conditions::from(self.approach.allowed);
        conditions.shuffle = self.approach.shuffle;
        conditions.adversary = self.keeper == SecretKeeper::Adversary;
        engine.review(&self.rules, &self.log.turns(), conditions)
    }

    fn play(
        &mut self,
        turn: Turn,
        player: Option<String>,
        now: Timestamp,
        engine: TimedEngine,
    ) -> Result<(), Halt> {
        let notes = Notes {
            at: Moment::of(now),
            advised: self.next_guess() == Some(turn.guess),
            player,
            hint: self.hint.take().map(|hint| *hint),
        };
        self.log.push(&self.rules, turn, notes, engine)?;
        self.move_on(now, engine)
    }

    /// What follows a move: the end of the game, or the server's next guess.
    fn move_on(&mut self, now: Timestamp, engine: TimedEngine) -> Result<(), Halt> {
        self.finished_at = Moment::of(now).filter(|_| self.status() != Status::Playing);
        self.announce(engine)
    }

    fn announce(&mut self, engine: TimedEngine) -> Result<(), Halt> {
        self.announced = match (self.keeper, self.status()) {
            (SecretKeeper::Caller, Status::Playing) => Some(self.advice(engine)?.guess),
            (SecretKeeper::Adversary, Status::OutOfGuesses | Status::Resigned) => {
                self.log.position(&self.rules, engine)?.candidates().next()
            }
            _ => None,
        };
        Ok(())
    }

    fn advice(&self, engine: TimedEngine) -> Result<Advice, Halt> {
        engine.advise(&self.log.position(&self.rules, engine)?, self.approach)
    }

    fn expect_playing(&self) -> Result<(), PlayError> {
        match self.status() {
            Status::Playing => Ok(()),
            Status::Lost => Err(PlayError::RoomFinished),
            _ => Err(PlayError::GameOver),
        }
    }

    /// A member may resign before the start, but not play.
    fn expect_turn(&self) -> Result<(), PlayError> {
        self.expect_playing()?;
        self.course().map_or(Ok(()), Course::expect_started)
    }

    /// Whether it is over, and so is any room that it is in.
    fn has_nothing_to_hide(&self) -> bool {
        self.status() != Status::Playing && self.course().is_none_or(Course::is_finished)
    }

    fn expect_help(&self) -> Result<(), PlayError> {
        (self.help || self.has_nothing_to_hide())
            .then_some(())
            .ok_or(PlayError::HelpDisabled)
    }

    fn expect_not_resigned(&self) -> Result<(), PlayError> {
        (!self.resigned).then_some(()).ok_or(PlayError::GameOver)
    }
}
