//! Why the engine has no answer.

/// Why the engine has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A guess is not one that the position's rules allow.
    #[error("the rules do not allow this guess")]
    IllegalGuess,
    /// No secret fits the scores. [`Engine::suspects`](crate::Engine::suspects) looks for the slip.
    #[error("no secret fits all of these scores")]
    Inconsistent,
    /// A turn follows the winning one.
    #[error("the secret has been found, so no turn can follow")]
    AlreadySolved,
    /// The [`Deadline`](crate::Deadline) passed, or was cancelled, before there was any answer.
    #[error("time ran out")]
    OutOfTime,
    /// An effort took more real time than its [patience](crate::Deadline::with_patience). It may well succeed later.
    #[error("the machine is too slow or too busy for this effort")]
    TooSlow,
    /// Other work held the memory that this needs. It may well succeed later.
    #[error("other searches are using the solver's memory")]
    NoRoom,
    /// There are too many candidates to play every one.
    #[error("there are {secrets} secrets to find, and at most {most} can be played")]
    TooManySecrets {
        /// How many there are.
        secrets: u32,
        /// How many there may be.
        most: u32,
    },
    /// An exhaustive search or one under an effort needs a table of every score, and the engine was given too little memory.
    #[error("the table of this game's scores needs more memory")]
    NeedsMemory {
        /// What [`Engine::new`](crate::Engine::new) would have to be given.
        megabytes: u32,
    },
    /// No amount of memory would allow an exhaustive search.
    #[error(
        "an exhaustive search takes at most 65,535 secrets and 262,144 possible guesses, \
         or 242 secrets with over five marks"
    )]
    TooLargeToProve,
}
