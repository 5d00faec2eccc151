//! What can be done to a game.

use oxherd_engine::{
    Approach, Position, Verdict,
    rules::{Code, Rules, Score, Turn},
};
use serde_json::value::RawValue;
use uuid::Uuid;

use super::{
    Caller, Input, Kind, Result, Service, Snapshot, error::Attempt, idempotency::Retry,
    solver::Purpose, transaction::Plan,
};
use crate::game::{Game, Labels, Origin, PlayError, SecretKeeper, Setup, ThinkTime, TimedEngine};

/// What a caller chooses for a new game.
pub(crate) struct GameSettings {
    pub(crate) rules: Rules,
    pub(crate) approach: Approach,
    pub(crate) think: ThinkTime,
    pub(crate) origin: Origin,
    pub(crate) help: bool,
    pub(crate) metadata: Option<Box<RawValue>>,
}

type Played = Result<Snapshot<Game>>;

impl Service {
    /// `settings` are not read for a retry, which gets its game even if their word list has gone.
    pub(crate) async fn create_game(
        &self,
        caller: &Caller,
        settings: &(impl Fn() -> Result<GameSettings> + Sync),
    ) -> Played {
        let decide = |lease| async move {
            let game = self.start(caller, settings()?, None).await?;
            Ok(Plan::store(lease, game.into_record()))
        };
        let retry = Retry::creating(caller)?;
        self.transact(None, &retry, decide).await?.snapshot()
    }

    pub(crate) async fn delete_game(&self, caller: &Caller, id: Uuid) -> Result<()> {
        let allow = |game: &Game| {
            game.member
                .as_ref()
                .map_or(Ok(()), |_| Err(PlayError::InRoom))
        };
        self.delete(caller, id, allow).await
    }

    /// `input` gives the guess, and who made it.
    pub(crate) async fn guess(
        &self,
        caller: &Caller,
        id: Uuid,
        input: impl Input<(Code, Option<String>)>,
    ) -> Played {
        self.change(caller, id, move |game: &mut Game, clock, engine| {
            game.expect_guess()?;
            let (guess, player) = input(&game.rules)?;
            Ok(game.guess(guess, player, clock.now, engine)?)
        })
        .await
    }

    /// `input` gives the guess that was played, unless that was the server's, and its score.
    pub(crate) async fn feedback(
        &self,
        caller: &Caller,
        id: Uuid,
        input: impl Input<(Option<Code>, Score)>,
    ) -> Played {
        self.change(caller, id, move |game: &mut Game, clock, engine| {
            let announced = game.expect_score()?;
            let (guess, score) = input(&game.rules)?;
            let guess = guess.unwrap_or(announced);
            Ok(game.feedback(Turn { guess, score }, clock.now, engine)?)
        })
        .await
    }

    /// Corrects the score of turn `number`, counted from 1.
    pub(crate) async fn correct(
        &self,
        caller: &Caller,
        id: Uuid,
        number: usize,
        score: impl Input<Score>,
    ) -> Played {
        self.change_if(caller, id, move |game: &mut Game, clock, engine| {
            Ok(game.correct(number, score(&game.rules)?, clock.now, engine)?)
        })
        .await
    }

    pub(crate) async fn undo(&self, caller: &Caller, id: Uuid) -> Played {
        self.change(caller, id, |game: &mut Game, _, engine| {
            Ok(game.undo(engine)?)
        })
        .await
    }

    /// The game, with a hint for this turn.
    pub(crate) async fn hint(&self, caller: &Caller, id: Uuid) -> Played {
        self.change_if(caller, id, |game: &mut Game, _, engine| {
            Ok(game.take_hint(engine)?)
        })
        .await
    }

    pub(crate) async fn resign_game(&self, caller: &Caller, id: Uuid) -> Played {
        self.change(caller, id, |game: &mut Game, clock, engine| {
            Ok(game.resign(clock.now, engine)?)
        })
        .await
    }

    /// The game, its position, and what is [possible](Position::possible) there.
    pub(crate) async fn candidates(
        &self,
        caller: &Caller,
        id: Uuid,
    ) -> Result<(Snapshot<Game>, (Position, Vec<Vec<u32>>))> {
        let game: Snapshot<Game> = self.read(caller, id).await?;
        self.work_out(caller, ThinkTime::NONE, move |engine| {
            Ok((
                game.clone(),
                engine.with_possible(game.candidates(engine)?)?,
            ))
        })
        .await
    }

    pub(crate) async fn review_game(
        &self,
        caller: &Caller,
        id: Uuid,
    ) -> Result<(Snapshot<Game>, Vec<Verdict>)> {
        let game: Snapshot<Game> = self.read(caller, id).await?;
        self.work_out(caller, game.think, move |engine| {
            Ok((game.clone(), game.review(engine)?))
        })
        .await
    }

    /// A new game with these settings, and any name.
    pub(super) async fn start(
        &self,
        caller: &Caller,
        settings: GameSettings,
        name_id: Option<Uuid>,
    ) -> Result<Game> {
        let setup = Setup {
            keeper: self.prepare(&settings.rules, settings.origin).await?,
            rules: settings.rules,
            approach: settings.approach,
            think: settings.think,
            help: settings.help,
            labels: Labels::new(caller.host.as_deref(), name_id, settings.metadata),
        };
        let clock = self.clock();
        self.work_out(caller, setup.think, move |engine| {
            Ok(Game::new(setup.clone(), clock, engine)?)
        })
        .await
    }

    /// Chooses the secret of a new game or room, and stores the word list that its rules need.
    pub(super) async fn prepare(&self, rules: &Rules, origin: Origin) -> Result<SecretKeeper> {
        self.keep_words(rules).await?;
        origin
            .choose_secret(rules, self.daily_key(), rand::rng)
            .await
    }

    /// Uses the engine for a game or a duel, where no clock is running.
    pub(super) async fn work_out<T: Send + 'static>(
        &self,
        caller: &Caller,
        think: ThinkTime,
        work: impl Fn(TimedEngine) -> Attempt<T> + Send + Sync + 'static,
    ) -> Result<T> {
        let mut computation = self.solver.compute(&caller.client, think, Purpose::Game);
        computation.run(work).await
    }

    /// The key from which daily secrets follow: the operator's, or else the store's own.
    async fn daily_key(&self) -> Result<Vec<u8>> {
        Ok(match &self.config.daily_key {
            Some(key) => key.as_bytes().to_vec(),
            None => self.store.deployment_key().await?.to_vec(),
        })
    }
}
