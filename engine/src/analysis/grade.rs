//! How far a strategy is from the best, and where it loses.
//!
//! In each position, the strategy's guess with best play after it is held against the best known guess.
//! So no position is blamed for a later one, and the losses add up to the whole distance.

use std::cmp::Reverse;

use super::{Appraiser, Tree, Value};
use crate::{
    Allowed, Deadline, Error, Position,
    advisor::Advisor,
    rules::{Code, Turn},
};

/// A strategy beside the best that is known.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Grade {
    /// The figures of the best strategy found, which may be this one. They are proven if none is better.
    pub best: Value,
    /// Each guess that is shown to lose, with the greatest loss first. That takes a proof of the best play
    /// after it, so in a large game these explain only some of the distance.
    pub mistakes: Vec<Mistake>,
}

/// A guess of a strategy that another beats, even with best play after it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Mistake {
    /// Where it is played.
    pub position: Position,
    /// The strategy's guess.
    pub guess: Code,
    /// The better one.
    pub better: Code,
    /// How many more guesses it takes, summed over the candidates. It can be negative if wins are lost.
    pub total_lost: Option<i64>,
    /// How many fewer candidates it finds in time.
    pub wins_lost: u32,
    /// Whether the better guess is the best. If not, the loss may be greater.
    pub proven: bool,
}

pub(crate) fn grade(
    advisor: &Advisor,
    position: &Position,
    tree: &Tree,
    deadline: &Deadline,
    on_secret: &dyn Fn(),
) -> Result<Grade, Error> {
    let mut grader = Grader {
        advisor,
        appraiser: Appraiser::new(advisor, Allowed::AnyGuess, deadline),
        on_secret,
        mistakes: Vec::new(),
    };
    let (best, mut mistakes) = (grader.best(position, tree, deadline)?, grader.mistakes);
    mistakes.sort_by_key(|it| Reverse((it.wins_lost, it.total_lost)));
    Ok(Grade { best, mistakes })
}

struct Grader<'a> {
    advisor: &'a Advisor,
    appraiser: Appraiser<'a>,
    on_secret: &'a dyn Fn(),
    mistakes: Vec<Mistake>,
}

impl Grader<'_> {
    fn best(
        &mut self,
        position: &Position,
        tree: &Tree,
        deadline: &Deadline,
    ) -> Result<Value, Error> {
        let (pruner, guess) = (&self.advisor.pruner, tree.guess);
        if tree.can_win() {
            (self.on_secret)();
        }
        // Small parts come first, as the time that they leave goes to the larger ones.
        let mut parts = Vec::from_iter(&tree.next);
        parts.sort_by_key(|(_, part)| part.remaining);
        let (mut kept, for_parts) = (Value::of_guess_alone(position, guess), deadline.share(0.7));
        for (index, &&(score, ref part)) in parts.iter().enumerate() {
            let next = pruner.play(position, Turn { guess, score })?;
            let share = if index + 1 == parts.len() { 1.0 } else { 0.5 };
            kept = kept.and(self.best(&next, part, &for_parts.share(share))?);
        }

        let advice = self.appraiser.advise(position, deadline);
        let (best, better) = (Value::of(advice), advice.guess);
        if !best.beats(kept) {
            // A proof for the wins alone says nothing of this strategy's total.
            let proven = best.proven && best.total_guesses.is_some();
            return Ok(Value { proven, ..kept });
        }
        if kept.proven {
            let totals = kept.total_guesses.zip(best.total_guesses);
            self.mistakes.push(Mistake {
                position: position.clone(),
                guess,
                better,
                total_lost: totals.map(|(own, least)| i64::from(own) - i64::from(least)),
                wins_lost: best.wins.zip(kept.wins).map_or(0, |(most, own)| most - own),
                proven: best.proven,
            });
        }
        Ok(best)
    }
}
