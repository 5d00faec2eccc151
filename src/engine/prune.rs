//! From scores to the secrets that fit them.

use super::{
    Candidates, Deadline, Engine, Interrupted,
    kernel::{Block, Classes, LANES, MAX_CLASSES},
    symmetry::Twins,
    walk::walk,
};
use crate::rules::{Code, Score, Shape, Turn};

/// Up to this many secrets are scored by the vector kernels, in microseconds.
const SMALL_SPACE: u32 = 1 << 16;

/// Whether pruning under these rules is so quick that it needs no deadline or thread of its own.
pub(crate) fn is_small(shape: Shape) -> bool {
    shape.secrets().count() <= SMALL_SPACE
}

impl Engine {
    /// The secrets that fit all of `turns`.
    pub(crate) fn candidates(
        &self,
        shape: Shape,
        turns: &[Turn],
        deadline: &Deadline,
    ) -> Result<Candidates, Interrupted> {
        let all = Candidates::all(shape.secrets());
        if is_small(shape) || turns.is_empty() {
            return self.prune_all(all, turns, deadline);
        }
        // A game asks for its last position again, or for that with one more turn.
        let key = |played: usize| (shape, turns[..played].to_vec());
        let cached = |played| Some((played, self.memory.sets.get(&key(played))?));
        let found = cached(turns.len()).or_else(|| cached(turns.len() - 1));
        let (played, set) = found.unwrap_or((0, all));
        let set = self.prune_all(set, &turns[played..], deadline)?;
        if played < turns.len() {
            self.memory.sets.insert(key(turns.len()), set.clone());
        }
        Ok(set)
    }

    /// [`Engine::candidates`] for rules that are small.
    pub(crate) fn replay(&self, shape: Shape, turns: &[Turn]) -> Candidates {
        let all = Candidates::all(shape.secrets());
        turns.iter().fold(all, |set, &turn| self.prune(&set, turn))
    }

    pub(super) fn prune_all(
        &self,
        set: Candidates,
        turns: &[Turn],
        deadline: &Deadline,
    ) -> Result<Candidates, Interrupted> {
        turns.iter().try_fold(set, |set, &turn| {
            if set.count() == 0 {
                return Ok(set);
            }
            deadline.check()?;
            Ok(self.prune(&set, turn))
        })
    }

    /// The members of `set` that fit one more turn.
    pub(crate) fn prune(&self, set: &Candidates, turn: Turn) -> Candidates {
        set.narrowed(|bits| match self.row(set, turn.guess) {
            Some(row) => {
                let class = Classes::of(set.space().length).class(turn.score);
                self.kernel.sift(&row, class, bits);
            }
            None => {
                bits.fill(0);
                walk(set, turn.guess, Some(turn.score), |rank, _| {
                    bits[rank as usize / 64] |= 1 << (rank % 64);
                });
            }
        })
    }

    /// Each score that `guess` can get from `set`, in rising order, with how many members give it.
    pub(crate) fn split(&self, set: &Candidates, guess: Code) -> Vec<(Score, u32)> {
        let classes = Classes::of(set.space().length);
        let mut counts = [0; MAX_CLASSES];
        let mut count = |class: u8| counts[usize::from(class)] += 1;
        match self.row(set, guess) {
            Some(row) => set.ranks_from(0).for_each(|rank| {
                count(row[rank as usize / LANES].0[rank as usize % LANES]);
            }),
            None => walk(set, guess, None, |_, score| count(classes.class(score))),
        }
        classes
            .scores()
            .zip(counts)
            .filter(|&(_, count)| count > 0)
            .collect()
    }

    /// The class of `guess` against every code of the set's space, if that is small.
    fn row(&self, set: &Candidates, guess: Code) -> Option<Vec<Block>> {
        let space = set.space();
        let planes = (space.count() <= SMALL_SPACE).then(|| self.planes(space, Twins::NONE))??;
        let mut row = vec![Block::ZERO; planes.blocks()];
        self.kernel.score(&planes, 0, guess, &mut row);
        Some(row)
    }
}
