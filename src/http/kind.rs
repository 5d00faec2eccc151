//! What the routes of games and of duels need to know in order to share their code.

use super::wire::Problem;
use crate::game::{Duel, Game, Labels, Pass, PlayError, Record};

/// A game or a duel.
pub(super) trait Kind: Clone + Send + Sync + 'static {
    const NAME: &str;

    fn within(record: &Record) -> Option<&Self>;

    fn into_record(self) -> Record;

    fn labels(&self) -> &Labels;

    fn not_found() -> Problem;

    /// Refuses a token that is not one of this record's.
    fn check_token(&self, _token: &str) -> Result<(), PlayError> {
        Ok(())
    }

    fn of(record: &Record) -> Result<&Self, Problem> {
        Self::within(record).ok_or_else(Self::not_found)
    }
}

impl Kind for Game {
    const NAME: &str = "game";

    fn within(record: &Record) -> Option<&Self> {
        record.game()
    }

    fn into_record(self) -> Record {
        Record::Game(self)
    }

    fn labels(&self) -> &Labels {
        &self.labels
    }

    fn not_found() -> Problem {
        Problem::no_such_game()
    }
}

impl Kind for Duel {
    const NAME: &str = "duel";

    fn within(record: &Record) -> Option<&Self> {
        record.duel()
    }

    fn into_record(self) -> Record {
        Record::Duel(Box::new(self))
    }

    fn labels(&self) -> &Labels {
        &self.labels
    }

    fn not_found() -> Problem {
        Problem::no_such_duel()
    }

    fn check_token(&self, token: &str) -> Result<(), PlayError> {
        self.side_of(Pass::of(token)).map(drop)
    }
}
