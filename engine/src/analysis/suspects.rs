//! Finding the slip in scores that no secret fits.

use crate::{
    Deadline, Error,
    position::{Candidates, Pruner},
    rules::{Code, Score, Shape, Turn},
};

/// A turn whose score alone could be wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suspect {
    /// Which turn it is, counted from 1.
    pub turn: usize,
    /// Its guess.
    pub guess: Code,
    /// The scores that would mend it, each with the secrets that it would leave.
    pub mends: Vec<(Score, u32)>,
}

pub(crate) fn suspects(
    pruner: &Pruner,
    shape: &Shape,
    turns: &[Turn],
    deadline: &Deadline,
) -> Result<Vec<Suspect>, Error> {
    among(
        pruner,
        &Candidates::all(&shape.secrets()),
        turns,
        1,
        deadline,
    )
}

/// The suspects among `turns`, of which the first is turn number `first`. `set` fits all the others.
///
/// Each turn has to be left out once. Trusting one half while looking into the other does that in
/// n log n prunings instead of n².
fn among(
    pruner: &Pruner,
    set: &Candidates,
    turns: &[Turn],
    first: usize,
    deadline: &Deadline,
) -> Result<Vec<Suspect>, Error> {
    if set.count() == 0 || turns.is_empty() {
        return Ok(Vec::new());
    }
    if let [Turn { guess, .. }] = *turns {
        let mends = pruner.split(set, guess);
        return Ok(vec![Suspect {
            turn: first,
            guess,
            mends,
        }]);
    }
    let (early, late) = turns.split_at(turns.len() / 2);
    let mut suspects = Vec::new();
    for (doubted, first, trusted) in [(early, first, late), (late, first + early.len(), early)] {
        let set = pruner.prune_all(set.clone(), trusted, deadline)?;
        suspects.extend(among(pruner, &set, doubted, first, deadline)?);
    }
    Ok(suspects)
}
