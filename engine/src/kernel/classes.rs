//! Scores numbered densely, so that one fits in a byte lane and indexes a histogram.

use crate::rules::{MAX_LENGTH, Score, Shape};

/// The most scores that any rules have.
pub(crate) const MAX_CLASSES: usize = Classes::of(MAX_LENGTH as u8).count();

/// The numbering of the scores for one code length: by bulls, then cows, so the win is last.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Classes {
    length: u8,
    /// By bulls: what to add to bulls + cows to get the class.
    offsets: [u8; 16],
}

impl Classes {
    pub(crate) const fn of(length: u8) -> Self {
        let mut offsets = [0; 16];
        let (mut bulls, mut first) = (0, 0);
        while bulls <= length {
            offsets[bulls as usize] = first - bulls;
            // With all but one symbol in place, the last cannot be a cow.
            first += if bulls + 1 == length {
                1
            } else {
                length - bulls + 1
            };
            bulls += 1;
        }
        Self { length, offsets }
    }

    /// The numbering that ignores places: a score's class is its bulls plus cows.
    pub(super) fn by_matches(self) -> Self {
        Self {
            offsets: [0; 16],
            ..self
        }
    }

    pub(crate) const fn count(self) -> usize {
        self.win() as usize + 1
    }

    pub(crate) const fn win(self) -> u8 {
        self.offsets[self.length as usize] + self.length
    }

    pub(crate) fn class(self, score: Score) -> u8 {
        self.offsets[usize::from(score.bulls())] + score.bulls() + score.cows()
    }

    /// `None` for a score that no codes of this length have, such as 9A9B.
    pub(crate) fn checked_class(self, score: Score) -> Option<u8> {
        let fits = score.bulls().saturating_add(score.cows()) <= self.length;
        (fits && score != Score::new(self.length - 1, 1)).then(|| self.class(score))
    }

    /// The scores, in the order of their classes.
    pub(crate) fn scores(self) -> impl Iterator<Item = Score> {
        Score::all(self.length.into())
    }

    pub(super) fn length(self) -> usize {
        self.length.into()
    }

    pub(super) fn offsets(self) -> [u8; 16] {
        self.offsets
    }
}

/// Whether there are too many candidates for the guesses `left`, however well those split them.
pub(crate) fn too_many(shape: &Shape, candidates: u32, left: u8) -> bool {
    let branches = Classes::of(shape.length).count() as u32 - 1;
    let most = (0..left).fold(0_u32, |found, _| {
        found.saturating_mul(branches).saturating_add(1)
    });
    candidates > most
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn classes_number_the_scores_without_gaps() {
        for length in 1..=MAX_LENGTH as u8 {
            let classes = Classes::of(length);
            let numbers = classes.scores().map(|score| classes.class(score));
            assert!(numbers.eq(0..=classes.win()), "length {length}");
        }
    }
}
