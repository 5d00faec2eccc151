//! Why a move is refused.

use oxherd_engine::{
    Error, Suspect,
    rules::{Code, CodeError, Rules},
};

#[derive(Debug)]
pub(crate) enum PlayError {
    GameOver,
    /// The guess came after its deadline.
    TimedOut,
    /// A review would give the secret away.
    InProgress,
    ServerGuesses,
    PlayerGuesses,
    NothingToUndo,
    /// The server holds the secret, and has already scored the guess.
    UndoWouldCheat,
    HelpDisabled,
    /// Without help, a result stands.
    UndoAfterEnd,
    NoSuchTurn {
        played: usize,
    },
    BreaksHardMode(Box<CodeError>),
    Inconsistent(Box<Contradiction>),
    WrongToken,
    WrongInvite,
    DuelFull,
    /// The other side has yet to join.
    NotStarted,
    NotYourTurn,
    /// What was asked for has to wait until the duel is over.
    DuelInProgress,
    /// It is too late to cancel.
    DuelStarted,
    /// The duel ended before anyone joined.
    NoOpponent,
    AlreadyInRematch,
    /// The caller has neither the room's token nor its creator's API key.
    NotTheHost,
    RoomNotStarted,
    RoomStarted,
    /// What was asked for has to wait until the room is finished.
    RoomInProgress,
    RoomFinished,
    RoomFull {
        most: u32,
    },
    RematchExists,
    /// A member's game goes only with its room.
    InRoom,
    OutOfTime,
    /// Other searches are using the solver's memory.
    NoRoom,
    /// An answer under an effort needs more than the solver has in all.
    NeedsMemory,
    /// An effort took far longer than it should.
    TooSlow,
    /// No secret fits the stored turns.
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
            Error::TooSlow => Self::TooSlow,
            Error::NeedsMemory { .. } => Self::NeedsMemory,
            // A caller's turns are checked as they are read, so only stored ones can be invalid.
            _ => Self::Damaged,
        }
    }
}
