//! Why a move is refused.

use oxherd_engine::{
    Error, Suspect,
    rules::{Code, Rules},
};

#[derive(Debug, thiserror::Error)]
pub(crate) enum PlayError {
    #[error("the game is over; start a new one")]
    GameOver,
    #[error("a review would give the secret away; finish the game or resign first")]
    InProgress,
    #[error("the server is the guesser in this game; send scores to its feedback route")]
    ServerGuesses,
    #[error("the player is the guesser in this game; send guesses to its guesses route")]
    PlayerGuesses,
    #[error("there is no turn to take back")]
    NothingToUndo,
    #[error("a guess at a secret that the server holds cannot be taken back")]
    UndoWouldCheat,
    #[error("there is no such turn: the game has {played}, numbered from 1")]
    NoSuchTurn { played: usize },
    #[error("no secret fits all of these scores")]
    Inconsistent(Box<Contradiction>),
    #[error("the token is not one of this duel's; send yours as `Authorization: Bearer`")]
    WrongToken,
    #[error("the invite is not this duel's")]
    WrongInvite,
    #[error("the duel already has its two sides")]
    DuelFull,
    #[error("the duel starts when the other side has joined")]
    NotStarted,
    #[error("it is the other side's turn")]
    NotYourTurn,
    #[error("the work did not finish in time; choose smaller rules, or a higher `think_ms`")]
    OutOfTime,
    #[error("other searches are using the solver's memory; try again")]
    NoRoom,
    #[error("no secret fits the stored turns")]
    Damaged,
}

/// Scores that no secret fits.
#[derive(Debug)]
pub(crate) struct Contradiction {
    pub(crate) rules: Rules,
    /// The guess of the turn that was refused.
    pub(crate) guess: Code,
    pub(crate) suspects: Vec<Suspect>,
}

impl From<Error> for PlayError {
    fn from(error: Error) -> Self {
        match error {
            Error::OutOfTime => Self::OutOfTime,
            Error::NoRoom => Self::NoRoom,
            // A caller's turns are checked as they are read, so only stored ones can be invalid.
            _ => Self::Damaged,
        }
    }
}
