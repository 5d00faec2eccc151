//! The duel that follows another: the same rules and players, with the sides swapped.

use jiff::Timestamp;
use rand::CryptoRng;

use crate::game::{Clock, Duel, Halt, Labels, PlayError, Player, TimedEngine};

impl Duel {
    /// Checks that there can be a rematch. A caller can ask this before it parses the secret.
    pub(crate) fn expect_rematch(&self) -> Result<(), PlayError> {
        self.expect_over()?;
        (!self.is_withdrawn())
            .then_some(())
            .ok_or(PlayError::NoOpponent)
    }

    /// Whether it ended before the other side came.
    pub(crate) fn is_withdrawn(&self) -> bool {
        self.is_over() && self.players.iter().any(Option::is_none)
    }

    /// The rematch before any person has come to it. The server is always willing.
    pub(crate) fn empty_rematch(&self, clock: Clock, rng: &mut impl CryptoRng) -> Self {
        let labels = Labels::new(self.labels.owner(), None, None);
        let mut rematch = Self::empty(self.rules.clone(), self.turn_seconds, labels, clock);
        for (side, player) in self.players.iter().enumerate() {
            if let Some(Player::Server { strategy, .. }) = *player {
                rematch.players[1 - side] = Some(Player::server(strategy, &self.rules, rng));
            }
        }
        rematch
    }

    /// Ends this rematch before it starts, for the player who had `former_side`.
    pub(crate) fn decline(&mut self, former_side: usize, now: Timestamp) -> Result<(), PlayError> {
        self.expect_waiting()?;
        self.resign(1 - former_side, now)
    }

    /// Brings to this rematch the player who had `former_side`. If the server starts, it does so.
    pub(crate) fn welcome_back(
        &mut self,
        former_side: usize,
        player: Player,
        now: impl Fn() -> Timestamp,
        engine: TimedEngine,
    ) -> Result<(), Halt> {
        let side = 1 - former_side;
        if self.is_over() {
            return Err(PlayError::GameOver.into());
        } else if self.players[side].is_some() {
            return Err(PlayError::AlreadyInRematch.into());
        }
        self.players[side] = Some(player);
        self.move_on(now());
        self.let_server_move(now, engine)
    }
}
