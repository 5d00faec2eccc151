//! From scores to the secrets that fit them.

use std::sync::Arc;

use super::{
    Candidates, Position, check_guesses, check_only_the_last_wins, prefixes::score_members,
};
use crate::{
    Deadline, Error,
    kernel::{Block, Classes, LANES},
    resources::{Cache, Resources, Share},
    rules::{Code, Rules, Score, Shape, Turn},
    symmetry::Twins,
};

/// Up to this many secrets are scored by the vector kernels, in microseconds.
pub(crate) const SMALL_SPACE: u32 = 1 << 16;

pub(crate) fn is_small(shape: &Shape) -> bool {
    shape.secrets().count() <= SMALL_SPACE
}

pub(crate) struct Pruner {
    resources: Arc<Resources>,
    /// The candidates of recent positions under large rules, where finding them again is slow.
    recent: Cache<(Shape, Vec<Turn>), Candidates>,
}

impl Pruner {
    pub(crate) fn new(resources: Arc<Resources>) -> Self {
        let bytes = |(shape, turns): &(Shape, Vec<Turn>), set: &Candidates| {
            shape.heap_bytes() + size_of_val(&turns[..]) + set.bytes()
        };
        Self {
            recent: resources.cache(Share::LargePositions, bytes),
            resources,
        }
    }

    pub(crate) fn play(&self, position: &Position, turn: Turn) -> Result<Position, Error> {
        position.check_next(&[turn.guess])?;
        let candidates = if position.turns().contains(&turn) {
            position.set().clone()
        } else {
            not_empty(self.prune(position.set(), turn))?
        };
        Ok(position.after(turn, candidates))
    }

    pub(crate) fn position(
        &self,
        rules: &Rules,
        turns: &[Turn],
        deadline: &Deadline,
    ) -> Result<Position, Error> {
        check_guesses(rules, turns.iter().map(|turn| turn.guess))?;
        let candidates = not_empty(self.candidates(rules.shape(), turns, &deadline.aside())?)?;
        check_only_the_last_wins(rules, turns)?;
        Ok(Position::of(rules, turns.into(), candidates))
    }

    /// The secrets that fit all of `turns`. There may be none.
    pub(crate) fn candidates(
        &self,
        shape: &Shape,
        turns: &[Turn],
        deadline: &Deadline,
    ) -> Result<Candidates, Error> {
        let all = Candidates::all(&shape.secrets());
        // What the cache saved would decide how far an effort gets.
        if is_small(shape) || turns.is_empty() || deadline.is_effort() {
            return self.prune_all(all, turns, deadline);
        }
        // A game asks for its last position again, or for that with one more turn.
        let key = |played: usize| (shape.clone(), turns[..played].to_vec());
        let cached = |played| Some((played, self.recent.get(&key(played))?));
        let found = cached(turns.len()).or_else(|| cached(turns.len() - 1));
        let (played, set) = found.unwrap_or((0, all));
        let set = self.prune_all(set, &turns[played..], deadline)?;
        if played < turns.len() {
            self.recent.insert(key(turns.len()), set.clone());
        }
        Ok(set)
    }

    /// The members of `set` that fit all of `turns`.
    pub(crate) fn prune_all(
        &self,
        set: Candidates,
        turns: &[Turn],
        deadline: &Deadline,
    ) -> Result<Candidates, Error> {
        (0..).zip(turns).try_fold(set, |set, (played, &turn)| {
            if set.count() == 0 || turns[..played].contains(&turn) {
                return Ok(set);
            }
            deadline.check()?;
            deadline.spend(set.nanos_to_score());
            Ok(self.prune(&set, turn))
        })
    }

    /// The members of `set` that fit one more turn.
    pub(crate) fn prune(&self, set: &Candidates, turn: Turn) -> Candidates {
        let classes = classes_of(set);
        if !classes.has(turn.score) {
            return Candidates::of_few(set.space(), [].into_iter());
        } else if let Some(codes) = set.few() {
            let fitting = codes.iter().copied().filter(|&code| turn.fits(code));
            return Candidates::of_few(set.space(), fitting);
        }
        set.narrowed(|bits| match self.row(set, turn.guess) {
            Some(row) => (self.resources.kernel).sift(&row, classes.number(turn.score) as u8, bits),
            None => {
                bits.fill(0);
                score_members(set, turn.guess, Some(turn.score), |rank, _| {
                    bits[rank as usize / 64] |= 1 << (rank % 64);
                });
            }
        })
    }

    /// Each score that `guess` can get from `set`, in rising order, with how many members give it.
    pub(crate) fn split(&self, set: &Candidates, guess: Code) -> Vec<(Score, u32)> {
        let classes = classes_of(set);
        let mut counts = vec![0; classes.numbers()];
        let mut count = |number: usize| counts[number] += 1;
        if let Some(codes) = set.few() {
            let score = |&code| set.space().feedback.score(code, guess);
            codes
                .iter()
                .for_each(|code| count(classes.number(score(code))));
        } else if let Some(row) = self.row(set, guess) {
            set.ranks_from(0)
                .for_each(|rank| count(row[rank as usize / LANES].0[rank as usize % LANES].into()));
        } else {
            score_members(set, guess, None, |_, score| count(classes.number(score)));
        }
        classes
            .scores()
            .zip(counts)
            .filter(|&(_, count)| count > 0)
            .collect()
    }

    /// The class of `guess` against every code of the set's space, if that is small and they are not wide.
    fn row(&self, set: &Candidates, guess: Code) -> Option<Vec<Block>> {
        let space = set.space();
        let planes = (space.count() <= SMALL_SPACE && !classes_of(set).is_wide())
            .then(|| self.resources.planes(space, Twins::NONE))??;
        let mut row = vec![Block::ZERO; planes.blocks()];
        self.resources.kernel.score_guess(&planes, guess, &mut row);
        Some(row)
    }
}

fn classes_of(set: &Candidates) -> Classes {
    Classes::of(set.space().feedback, set.space().length)
}

fn not_empty(set: Candidates) -> Result<Candidates, Error> {
    (set.count() > 0).then_some(set).ok_or(Error::Inconsistent)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kernel::Kernel;

    #[test]
    fn recent_positions_keep_within_their_share() {
        let resources = Arc::new(Resources::new(Kernel::default(), 2_000_000, 1));
        let (share, pruner) = (
            resources.bytes_for(Share::LargePositions),
            Pruner::new(resources),
        );
        let rules: Rules = r#"{"length": 6}"#.parse().unwrap();
        for guess in rules.guesses().iter().take(20) {
            let turn = Turn {
                guess,
                score: Score::new(0, 3),
            };
            pruner
                .position(&rules, &[turn], &Deadline::never())
                .unwrap();
            let held: usize = pruner.recent.values().iter().map(Candidates::bytes).sum();
            assert!((1..=share).contains(&held), "{held}");
        }
    }
}
