//! From a count for each label to a score.

use crate::rules::Score;
use crate::rules::read::words::Label;
use crate::rules::score_error::{Ambiguity, Fault};

/// The labels that were given, each with its count.
#[derive(Default)]
pub(super) struct Tally(Vec<(Label, u8)>);

impl Tally {
    pub(super) fn add(&mut self, label: Label, count: u8) -> Result<(), Fault> {
        if self.get(label.counts()).is_some() {
            return Err(Fault::GivenTwice(label));
        }
        // Beside green or yellow, any other colour marks a symbol that is not in the secret.
        let is_tile = |label| matches!(label, Label::Green | Label::Yellow);
        let clashes =
            |other| is_tile(label) != is_tile(other) && ![label, other].contains(&Label::Misses);
        if self.0.iter().any(|&(other, _)| clashes(other)) {
            return Err(Ambiguity::Colours.into());
        }
        self.0.push((label, count));
        Ok(())
    }

    fn get(&self, plain: Label) -> Option<u8> {
        self.0
            .iter()
            .find_map(|&(label, count)| (label.counts() == plain).then_some(count))
    }

    /// The bulls and the cows as far as they are given, unless a `B` or outs have a say in them.
    pub(super) fn places(&self) -> Option<(Option<u8>, Option<u8>)> {
        let is_plain = self.get(Label::B).or(self.get(Label::Outs)).is_none();
        is_plain.then(|| (self.get(Label::Bulls), self.get(Label::Cows)))
    }

    /// The score, in which a count that was left out is 0.
    pub(super) fn score(&self, length: u8) -> Result<Score, Fault> {
        let outs = self.get(Label::Outs);
        let (bulls, cows) = match (
            self.get(Label::Bulls),
            self.get(Label::B),
            self.get(Label::Cows),
        ) {
            (bulls, None, cows) => (bulls, cows),
            (bulls @ Some(_), cows, None) | (None, bulls, cows @ Some(_)) => (bulls, cows),
            (Some(_), Some(_), Some(_)) => return Err(Fault::GivenTwice(Label::B)),
            // Outs are a word of baseball, where B is for balls.
            (None, balls, None) if outs.is_some() || balls == Some(0) => (None, balls),
            (None, Some(count), None) => return Err(Ambiguity::B(count).into()),
        };
        let score = Score::new(bulls.unwrap_or(0), cows.unwrap_or(0));
        let is_partial = bulls.is_none() || cows.is_none();

        // Some count an out for each absent symbol, and some for each turn with no match. So outs
        // can confirm a score, but cannot supply a missing part of it.
        if let Some(outs) = outs {
            let total = total(score, outs);
            if outs > 0 && total > length {
                return Err(Fault::TooManyOuts(length));
            }
            if total < length && is_partial && (outs > 0 || total == 0) {
                return Err(Ambiguity::Outs.into());
            }
        }
        if let Some(misses) = self.get(Label::Misses).filter(|_| is_partial) {
            return Err(Ambiguity::Misses(misses).into());
        }
        self.check_misses(score, length)?;
        Ok(score)
    }

    /// A count of misses has to be that of the positions which the score leaves.
    pub(super) fn check_misses(&self, score: Score, length: u8) -> Result<(), Fault> {
        match self.get(Label::Misses) {
            Some(misses) if total(score, misses) != length => Err(Ambiguity::Misses(misses).into()),
            _ => Ok(()),
        }
    }
}

fn total(score: Score, absent: u8) -> u8 {
    absent
        .saturating_add(score.bulls())
        .saturating_add(score.cows())
}
