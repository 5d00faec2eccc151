//! Crack-the-lock puzzles: a few scored guesses that exactly one code fits.

use crate::{
    Deadline, Error,
    position::{Candidates, Pruner, is_small},
    rules::{Code, Shape, Turn},
};

/// Sets of clues tried in search of one of a pleasing size.
const ATTEMPTS: u32 = 24;

/// Scored guesses that exactly one code fits.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// None is the solution, and none can be dropped. They are in no order, so hard mode does not bind them.
    pub clues: Vec<Turn>,
    /// The code that fits.
    pub solution: Code,
}

struct Setter<'a, D> {
    pruner: &'a Pruner,
    shape: &'a Shape,
    solution: Code,
    draw: D,
    deadline: &'a Deadline,
}

pub(crate) fn puzzle(
    pruner: &Pruner,
    shape: &Shape,
    mut draw: impl FnMut(u32) -> u32,
    deadline: &Deadline,
) -> Result<Puzzle, Error> {
    let solution = shape.secrets().code_at(draw(shape.secrets().count()));
    let mut setter = Setter {
        pruner,
        shape,
        solution,
        draw,
        deadline,
    };
    // The classic three-digit lock has five clues.
    let wanted = (usize::from(shape.length) + 2).min(7);
    let attempts = if is_small(shape) { ATTEMPTS } else { 1 };

    let mut choices = 1;
    let mut clues = setter.clues(choices)?;
    let mut last = clues.len();
    for _ in 1..attempts {
        if clues.len() == wanted {
            break;
        }
        // More choice for each clue makes it tell more, so that fewer are needed.
        choices = if last > wanted {
            choices + 1
        } else {
            choices.max(2) - 1
        };
        let other = setter.clues(choices)?;
        last = other.len();
        if last.abs_diff(wanted) < clues.len().abs_diff(wanted) {
            clues = other;
        }
    }
    Ok(Puzzle { clues, solution })
}

impl<D: FnMut(u32) -> u32> Setter<'_, D> {
    /// Adds clues, each the most telling of `choices`, until one code is left. Then drops any
    /// that the others make needless.
    fn clues(&mut self, choices: u32) -> Result<Vec<Turn>, Error> {
        let all = Candidates::all(&self.shape.secrets());
        let (mut set, mut clues) = (all.clone(), Vec::new());
        while set.count() > 1 {
            let mut best = self.clue(&set, &clues)?;
            for _ in 1..choices {
                let other = self.clue(&set, &clues)?;
                best = std::cmp::min_by_key(best, other, |(_, left)| left.count());
            }
            clues.push(best.0);
            set = best.1;
        }
        for index in (0..clues.len()).rev() {
            let clue = clues.remove(index);
            if self
                .pruner
                .prune_all(all.clone(), &clues, self.deadline)?
                .count()
                > 1
            {
                clues.insert(index, clue);
            }
        }
        Ok(clues)
    }

    /// A clue that rules out some of `set`, with what it leaves.
    fn clue(&mut self, set: &Candidates, earlier: &[Turn]) -> Result<(Turn, Candidates), Error> {
        let space = self.shape.secrets();
        let is_blank = |clue: &Turn| clue.score.bulls() + clue.score.cows() == 0;
        let has_blank = earlier.iter().any(is_blank);
        for misses in 0.. {
            self.deadline.check()?;
            self.deadline.spend(set.nanos_to_score());
            // Any code makes a more surprising clue, but a rival candidate always rules out itself.
            let guess = if misses < 8 {
                Some(space.code_at((self.draw)(space.count())))
            } else {
                set.codes_from((self.draw)(set.count()).into()).next()
            };
            if let Some(guess) = guess.filter(|&guess| guess != self.solution) {
                let score = self.shape.feedback.score(self.solution, guess);
                let clue = Turn { guess, score };
                let left = self.pruner.prune(set, clue);
                // A second "nothing is right" is dull, but some rules allow no other clue.
                let is_dull = has_blank && is_blank(&clue) && misses < 24;
                if left.count() < set.count() && !is_dull {
                    return Ok((clue, left));
                }
            }
        }
        Err(Error::OutOfTime)
    }
}
