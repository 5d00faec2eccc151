//! How one guess splits some secrets, however many scores there are.

use super::{Block, Kernel, MAX_CLASSES, Planes, Scoring};
use crate::rules::Code;

/// The parts of a guess, numbered as they first occur. Part 0 is the win, which may be empty.
/// One is reused for many guesses.
#[derive(Default)]
pub(crate) struct Split {
    /// By secret: its part.
    pub(super) parts: Vec<u16>,
    /// By part: how many secrets it has.
    pub(crate) sizes: Vec<u32>,
    /// By a score's number: its part. All are 0 between guesses.
    by_number: Vec<u16>,
    rows: [Vec<Block>; 2],
}

impl Split {
    pub(crate) fn by(&mut self, kernel: Kernel, secrets: &Planes, guess: Code) {
        let ([low, high], win) = (&mut self.rows, secrets.classes().numbers() - 1);
        low.resize(secrets.blocks(), Block::ZERO);
        high.resize(secrets.blocks(), Block::ZERO);
        kernel.numbers(Scoring::guess(secrets, guess), low, high);
        let numbers = || {
            let pairs = low
                .iter()
                .zip(&*high)
                .flat_map(|(low, high)| low.0.iter().zip(&high.0));
            let number = |(&low, &high)| usize::from(high) * MAX_CLASSES + usize::from(low);
            pairs.map(number).take(secrets.codes().len())
        };

        self.by_number.resize(win + 1, 0);
        self.parts.clear();
        self.sizes.clear();
        self.sizes.push(0);
        numbers().for_each(|number| {
            let part = &mut self.by_number[number];
            if *part == 0 && number != win {
                *part = self.sizes.len() as u16;
                self.sizes.push(0);
            }
            self.sizes[usize::from(*part)] += 1;
            self.parts.push(*part);
        });
        numbers().for_each(|number| self.by_number[number] = 0);
    }
}
