//! Lists of codes laid out so that one instruction looks at many codes.

use super::{Block, Classes, LANES};
use crate::rules::{Code, CodeSpace, Feedback};

/// A list of codes, transposed. Every [`LANES`] codes make a group: one block for the symbol at
/// each position, then, to score in counts, one for the count of each symbol. Spare lanes repeat the
/// last code.
#[derive(Debug)]
pub(crate) struct Planes {
    codes: Vec<Code>,
    cells: Vec<Block>,
    group: usize,
    classes: Classes,
}

impl Planes {
    pub(crate) fn new(space: &CodeSpace, codes: Vec<Code>) -> Self {
        let classes = Classes::of(space.feedback, space.length);
        Self::lay_out(codes, Self::group(space), classes)
    }

    /// Other codes of the same space.
    pub(crate) fn with(&self, codes: Vec<Code>) -> Self {
        Self::lay_out(codes, self.group, self.classes)
    }

    fn group(space: &CodeSpace) -> usize {
        let counts = if space.feedback == Feedback::Counts {
            space.symbols
        } else {
            0
        };
        usize::from(space.length + counts)
    }

    fn lay_out(codes: Vec<Code>, group: usize, classes: Classes) -> Self {
        let length = classes.length();
        let mut cells = vec![Block::ZERO; codes.len().div_ceil(LANES) * group];
        for (codes, cells) in codes.chunks(LANES).zip(cells.chunks_exact_mut(group)) {
            for (lane, code) in codes.iter().enumerate() {
                for (position, &symbol) in code.indices().iter().enumerate() {
                    cells[position].0[lane] = symbol;
                    if let Some(counts) = cells.get_mut(length + usize::from(symbol)) {
                        counts.0[lane] += 1;
                    }
                }
            }
            for Block(plane) in cells {
                let last = plane[codes.len() - 1];
                plane[codes.len()..].fill(last);
            }
        }
        Self {
            codes,
            cells,
            group,
            classes,
        }
    }

    /// The same codes, against which a score's class is its bulls plus cows.
    pub(super) fn counting_matches(self) -> Self {
        Self {
            classes: self.classes.by_matches(),
            ..self
        }
    }

    pub(crate) fn codes(&self) -> &[Code] {
        &self.codes
    }

    /// How many blocks a row of scores against these codes takes.
    pub(crate) fn blocks(&self) -> usize {
        self.codes.len().div_ceil(LANES)
    }

    pub(crate) fn classes(&self) -> Classes {
        self.classes
    }

    pub(crate) fn bytes_per_code(space: &CodeSpace) -> usize {
        size_of::<Code>() + Self::group(space)
    }

    pub(crate) fn bytes(&self) -> usize {
        self.codes.capacity() * size_of::<Code>() + size_of_val(&self.cells[..])
    }

    pub(super) fn groups_from(&self, block: usize) -> impl Iterator<Item = &[Block]> {
        self.cells[block * self.group..].chunks_exact(self.group)
    }
}
