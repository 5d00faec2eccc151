//! Scores numbered densely, so that one fits in a byte lane and indexes a histogram.

use crate::rules::{Feedback, MAX_LENGTH, Score, Shape};

/// The most marks that fit in a byte.
pub(super) const BYTE_MARKS: usize = 5;

/// The most classes that there can be.
pub(crate) const MAX_CLASSES: usize = 3_usize.pow(BYTE_MARKS as u32);

/// The most that counts have. Up to here, a kernel can afford to do some work for each class.
pub(crate) const FEW_CLASSES: usize = Classes::of(Feedback::Counts, MAX_LENGTH as u8).count();

/// The numbering of the scores for one feedback and code length: in rising order, so the win is last.
///
/// A score's number is also its *class*, the byte that stands for it in a table. But more than five
/// marks are *wide*: they have too many numbers, and a [`Split`](super::Split) gives them their classes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Classes {
    feedback: Feedback,
    length: u8,
    /// How many scores there are.
    numbers: u16,
    /// For counts, by bulls: what to add to bulls + cows to get the class.
    offsets: [u8; 16],
    /// Whether a table has [renumbered](super::number_by_frequency) each guess's classes.
    is_by_frequency: bool,
}

impl Classes {
    pub(crate) const fn of(feedback: Feedback, length: u8) -> Self {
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
        let numbers = match feedback {
            Feedback::Counts => first as u16,
            Feedback::Marks => 3_u16.pow(length as u32),
            Feedback::Bulls => length as u16 + 1,
        };
        Self {
            feedback,
            length,
            numbers,
            offsets,
            is_by_frequency: false,
        }
    }

    pub(crate) fn by_frequency(self) -> Self {
        Self {
            is_by_frequency: true,
            ..self
        }
    }

    pub(super) fn is_by_frequency(self) -> bool {
        self.is_by_frequency
    }

    /// The numbering that ignores places: a score's class is its bulls plus cows.
    pub(super) fn by_matches(self) -> Self {
        Self {
            feedback: Feedback::Counts,
            numbers: u16::from(self.length) + 1,
            offsets: [0; 16],
            ..self
        }
    }

    /// How many scores there are.
    pub(crate) const fn numbers(self) -> usize {
        self.numbers as usize
    }

    pub(crate) const fn is_wide(self) -> bool {
        self.numbers() > MAX_CLASSES
    }

    /// How many classes there are.
    pub(crate) const fn count(self) -> usize {
        if self.is_wide() {
            MAX_CLASSES
        } else {
            self.numbers()
        }
    }

    pub(crate) const fn win(self) -> u8 {
        self.count() as u8 - 1
    }

    /// About how long it takes to score one code against a block, as an effort counts it.
    pub(crate) fn nanos_to_score(self) -> usize {
        match self.feedback {
            Feedback::Marks if self.is_wide() => 250,
            Feedback::Marks => 20,
            Feedback::Counts | Feedback::Bulls => 1 + self.length(),
        }
    }

    /// The same for what one row of a block adds to counting its parts.
    pub(crate) fn nanos_to_count(self) -> usize {
        2 + self.count().min(40) / 8
    }

    /// The same for the sizes of those parts.
    pub(crate) fn nanos_to_size(self) -> usize {
        2 + self.count().min(100) / 2
    }

    /// The most secrets that one table can have rows for.
    pub(crate) fn most_rows(self) -> usize {
        if self.is_wide() {
            MAX_CLASSES - 1
        } else {
            u16::MAX.into()
        }
    }

    #[inline]
    pub(crate) fn number(self, score: Score) -> usize {
        match self.feedback {
            Feedback::Counts => {
                (self.offsets[usize::from(score.bulls())] + score.bulls() + score.cows()).into()
            }
            Feedback::Marks => score.marks_number().into(),
            Feedback::Bulls => score.bulls().into(),
        }
    }

    /// Whether a score has a number, as 9A9B has not, nor one of another feedback.
    pub(crate) fn has(self, score: Score) -> bool {
        score.feedback() == self.feedback
            && score.bulls().saturating_add(score.cows()) <= self.length
            && score != Score::new(self.length - 1, 1)
            && [0, self.length()].contains(&score.marks().count())
    }

    /// The scores, in the order of their numbers.
    pub(crate) fn scores(self) -> impl Iterator<Item = Score> {
        let mut counts = Score::all(self.length());
        (0..self.numbers).map_while(move |number| match self.feedback {
            Feedback::Counts => counts.next(),
            Feedback::Marks => Some(Score::from_marks_number(self.length, number)),
            Feedback::Bulls => Some(Score::from_bulls(number as u8)),
        })
    }

    pub(super) fn feedback(self) -> Feedback {
        self.feedback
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
    let branches = Classes::of(shape.feedback, shape.length).numbers() as u32 - 1;
    let most = (0..left).fold(0_u32, |found, _| {
        found.saturating_mul(branches).saturating_add(1)
    });
    candidates > most
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scores_are_numbered_in_order_and_without_gaps() {
        for &feedback in Feedback::ALL {
            for length in 1..=MAX_LENGTH as u8 {
                let classes = Classes::of(feedback, length);
                let numbers = classes.scores().map(|score| classes.number(score));
                assert!(numbers.eq(0..classes.numbers()), "{classes:?}");
                assert!(classes.scores().is_sorted());
                assert!(classes.scores().all(|score| classes.has(score)));
                assert_eq!(classes.scores().last().unwrap().bulls(), length);
            }
        }
    }
}
