//! Why a move stops short: it is refused, or it has to wait for slow work.

use oxherd_engine::{Approach, Position};

use crate::game::PlayError;

#[derive(Debug)]
pub(crate) enum Halt<E = PlayError> {
    Refused(E),
    /// Nothing is wrong. Provide this, and run the move again.
    Deferred(Deferral),
}

/// What a move needs before it can go on.
#[derive(Debug)]
pub(crate) enum Deferral {
    /// A thread on which it may take its time, and a deadline.
    Slow,
    /// The advice for this position.
    Search(Position, Approach),
}

impl<E: From<PlayError>> From<PlayError> for Halt<E> {
    fn from(error: PlayError) -> Self {
        Self::Refused(error.into())
    }
}

impl<E: From<PlayError>> From<oxherd_engine::Error> for Halt<E> {
    fn from(error: oxherd_engine::Error) -> Self {
        PlayError::from(error).into()
    }
}
