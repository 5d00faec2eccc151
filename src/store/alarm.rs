//! Logging when the store starts and stops failing, and not each refusal in between.

use std::sync::Arc;

use parking_lot::Mutex;

use super::StoreError;

/// The most causes that are logged for one spell of failures.
const MAX_CAUSES: usize = 8;

#[derive(Default)]
pub(super) struct Alarm {
    /// Those logged since the store was last found to take writes.
    causes: Mutex<Vec<Arc<str>>>,
}

impl Alarm {
    /// Passes an outcome on, and logs its cause if it is a new one.
    pub(super) fn note<T>(&self, outcome: Result<T, StoreError>) -> Result<T, StoreError> {
        if let Err(StoreError::Unavailable(cause)) = &outcome {
            let mut causes = self.causes.lock();
            if causes.len() < MAX_CAUSES && !causes.contains(cause) {
                tracing::error!(%cause, "the store is unavailable");
                causes.push(Arc::clone(cause));
            }
        }
        outcome
    }

    /// Only a check ends a spell, since a failing store may still take a read or a small write.
    pub(super) fn note_check(&self, outcome: Result<(), StoreError>) -> Result<(), StoreError> {
        self.note(outcome)?;
        if self.causes.lock().drain(..).count() > 0 {
            tracing::info!("the store takes writes again");
        }
        Ok(())
    }
}
