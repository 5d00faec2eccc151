//! Finding the slip in scores that no secret fits.

use super::{Candidates, Deadline, Engine, Interrupted};
use crate::rules::{Code, Score, Shape, Turn};

/// A turn whose score alone could be wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Suspect {
    /// Counted from 1.
    pub(crate) turn: usize,
    pub(crate) guess: Code,
    /// The scores that would mend it, each with the secrets that it would leave.
    pub(crate) mends: Vec<(Score, u32)>,
}

impl Engine {
    /// The suspects among `turns`, which no secret fits.
    pub(crate) fn suspects(
        &self,
        shape: Shape,
        turns: &[Turn],
        deadline: &Deadline,
    ) -> Result<Vec<Suspect>, Interrupted> {
        self.suspects_among(&Candidates::all(shape.secrets()), turns, 1, deadline)
    }

    /// `set` fits every turn outside `turns`, whose first has the number `first`. Halving leaves
    /// each turn out in n log n prunings instead of n².
    fn suspects_among(
        &self,
        set: &Candidates,
        turns: &[Turn],
        first: usize,
        deadline: &Deadline,
    ) -> Result<Vec<Suspect>, Interrupted> {
        if set.count() == 0 || turns.is_empty() {
            return Ok(Vec::new());
        }
        if let [Turn { guess, .. }] = *turns {
            return Ok(vec![Suspect {
                turn: first,
                guess,
                mends: self.split(set, guess),
            }]);
        }
        let (early, late) = turns.split_at(turns.len() / 2);
        let mut suspects = Vec::new();
        for (doubted, first, trusted) in [(early, first, late), (late, first + early.len(), early)]
        {
            let set = self.prune_all(set.clone(), trusted, deadline)?;
            suspects.extend(self.suspects_among(&set, doubted, first, deadline)?);
        }
        Ok(suspects)
    }
}
