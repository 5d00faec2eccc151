//! Guesses, grouped by the symbols that they hold.
//!
//! A *hand* is a guess's symbols in no order: 0123 and 3102 are one hand. A code's *matches*, its
//! bulls plus cows, are the same for every guess of a hand. So a hand sorts a set into *layers* by
//! their matches, and its guesses differ only in how they split each layer by bulls.
//!
//! A layer with 2 matches splits into three parts at most, for 0, 1 and 2 bulls, and into no more
//! parts than it has codes. The sum of that over the layers is the hand's *ceiling*: none of its
//! guesses makes more parts. A ceiling on merit is 1 higher if one of the guesses can win. Five digits
//! have 30,240 guesses but only 252 hands, and all but a few hands are ruled out by their ceilings.
//!
//! That holds only for counts, and pays only where a hand has many guesses, as it has not in a list.
//! Other guesses are left as one hand, in the order of codes, and its ceiling is not to be used.

use std::ops::Range;

use super::{Block, LANES, Planes};
use crate::rules::{Code, CodeSpace, Feedback, MAX_LENGTH, Score};

/// A list of guesses in the order of their hands. A guess's index in that order is its *column*.
#[derive(Debug)]
pub(crate) struct Hands {
    pub(crate) guesses: Planes,
    /// By column: where the guess comes in the order of codes.
    pub(crate) places: Vec<u32>,
    /// Each hand as a code, in order. Scoring against these gives matches.
    pub(crate) hands: Planes,
    /// Whether the hands are real ones, which have ceilings.
    pub(crate) are_real: bool,
    /// Each hand's first column, and then the end of the last.
    starts: Vec<u32>,
    /// For each block of hands, a block for each layer: the most parts that it can be split into.
    /// Spare lanes have 0.
    pub(super) most_parts: Vec<Block>,
}

impl Hands {
    /// [`column_of`](Self::column_of) needs the `codes` to be in order.
    pub(crate) fn new(space: &CodeSpace, codes: &[Code]) -> Self {
        let are_real = Self::are_real_in(space);
        let hand_of = |code| if are_real { hand_of(code) } else { codes[0] };
        let mut sorted = Vec::from_iter(codes.iter().map(|&code| hand_of(code).packed()).zip(0..));
        sorted.sort_unstable();
        let (mut hands, mut starts) = (Vec::new(), vec![0]);
        for guesses in sorted.chunk_by(|a, b| a.0 == b.0) {
            starts.push(starts[hands.len()] + guesses.len() as u32);
            hands.push(hand_of(codes[guesses[0].1 as usize]));
        }

        let layers = usize::from(space.length) + 1;
        let mut most_parts = vec![Block::ZERO; hands.len().div_ceil(LANES) * layers];
        for (index, &hand) in hands.iter().enumerate() {
            for score in scores_of(hand) {
                let layer = usize::from(score.bulls() + score.cows());
                most_parts[index / LANES * layers + layer].0[index % LANES] += 1;
            }
        }
        let places = Vec::from_iter(sorted.iter().map(|&(_, place)| place));
        drop(sorted);
        let guesses = places.iter().map(|&place| codes[place as usize]).collect();
        Self {
            guesses: Planes::new(space, guesses),
            places,
            hands: Planes::new(space, hands).counting_matches(),
            are_real,
            starts,
            most_parts,
        }
    }

    fn are_real_in(space: &CodeSpace) -> bool {
        space.feedback == Feedback::Counts && space.words().is_none()
    }

    /// How many hands the codes of a space have, or a few more.
    pub(crate) fn most_in(space: &CodeSpace) -> usize {
        if !Self::are_real_in(space) {
            return 1;
        }
        let spare = if space.repeats { space.length - 1 } else { 0 };
        let symbols = usize::from(space.symbols + spare);
        (0..usize::from(space.length)).fold(1, |ways, taken| ways * (symbols - taken) / (taken + 1))
    }

    /// The columns of the hand with this index.
    pub(crate) fn columns(&self, hand: usize) -> Range<u32> {
        self.starts[hand]..self.starts[hand + 1]
    }

    /// The column of a code that is one of the guesses.
    pub(crate) fn column_of(&self, code: Code) -> u32 {
        let hand = if self.are_real {
            hand_of(code)
        } else {
            self.hands.codes()[0]
        };
        let columns = self.columns(self.hands.codes().partition_point(|&other| other < hand));
        let guesses = &self.guesses.codes()[columns.start as usize..columns.end as usize];
        columns.start + guesses.partition_point(|&other| other < code) as u32
    }

    /// What a guess of a whole space takes, with its share of what the hands take.
    pub(crate) fn bytes_per_guess(space: &CodeSpace) -> usize {
        let per_guess = Planes::bytes_per_code(space) + size_of::<u32>();
        let per_hand = per_guess + usize::from(space.length) + 1;
        per_guess + (per_hand * Self::most_in(space)).div_ceil(space.count() as usize)
    }

    pub(crate) fn bytes(&self) -> usize {
        self.guesses.bytes()
            + self.hands.bytes()
            + size_of::<u32>() * (self.places.capacity() + self.starts.capacity())
            + size_of_val(&self.most_parts[..])
    }
}

fn hand_of(code: Code) -> Code {
    let symbols = &mut [0; MAX_LENGTH][..code.indices().len()];
    symbols.copy_from_slice(code.indices());
    symbols.sort_unstable();
    Code::from_indices(symbols)
}

/// At least the scores that a guess of this hand can get. 00001 has two cows at most: its 1 can be
/// one, and so can a 0 that belongs where the 1 is.
fn scores_of(hand: Code) -> impl Iterator<Item = Score> {
    let symbols = hand.indices();
    let commonest = symbols.chunk_by(u8::eq).map(<[u8]>::len).max();
    let most_cows = 2 * (symbols.len() - commonest.unwrap_or(0));
    Score::all(symbols.len()).filter(move |score| usize::from(score.cows()) <= most_cows)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Preset;

    #[test]
    fn every_code_has_one_column_among_those_of_its_hand() {
        for (preset, count) in [(Preset::BullsAndCows, 210), (Preset::Mastermind, 126)] {
            let space = preset.rules().shape().guesses();
            let codes = Vec::from_iter(space.iter());
            let hands = Hands::new(&space, &codes);
            assert_eq!(
                [hands.hands.codes().len(), Hands::most_in(&space)],
                [count; 2]
            );
            for (place, &code) in (0..).zip(&codes) {
                let column = hands.column_of(code);
                let hand = hands.hands.codes().binary_search(&hand_of(code)).unwrap();
                assert!(hands.columns(hand).contains(&column));
                assert_eq!(hands.guesses.codes()[column as usize], code);
                assert_eq!(hands.places[column as usize], place);
            }
        }
    }
}
