//! A small table of scores, made for one use.

use std::ops::Range;

use super::{Block, Classes, Kernel, LANES, Planes, Rows, Split};
use crate::rules::Code;

/// The classes of some secrets, a row each, against some blocks of guesses.
pub(crate) struct Tile {
    cells: Vec<Block>,
    blocks: usize,
    all_rows: Vec<u16>,
    classes: Classes,
}

impl Tile {
    pub(crate) fn new(
        kernel: Kernel,
        guesses: &Planes,
        blocks: Range<usize>,
        codes: impl ExactSizeIterator<Item = Code>,
    ) -> Self {
        let (first, blocks, rows) = (blocks.start, blocks.len(), codes.len());
        let mut cells = vec![Block::ZERO; blocks * rows];
        if guesses.classes().is_wide() {
            // Each guess has classes of its own: the numbers of its parts, counted down from the win.
            let (secrets, mut split) = (guesses.with(codes.collect()), Split::default());
            let (codes, win) = (guesses.codes(), guesses.classes().win());
            assert!(rows <= guesses.classes().most_rows());
            for lane in 0..blocks * LANES {
                split.by(
                    kernel,
                    &secrets,
                    codes[(first * LANES + lane).min(codes.len() - 1)],
                );
                for (row, &part) in cells.chunks_mut(blocks).zip(&split.parts) {
                    row[lane / LANES].0[lane % LANES] = win - part as u8;
                }
            }
        } else {
            for (row, code) in codes.enumerate() {
                kernel.score(guesses, first, code, &mut cells[row * blocks..][..blocks]);
            }
        }
        Self {
            cells,
            blocks,
            all_rows: (0..rows as u16).collect(),
            classes: guesses.classes(),
        }
    }

    pub(crate) fn rows(&self) -> Rows<'_> {
        Rows {
            cells: &self.cells,
            stride: self.blocks,
            members: &self.all_rows,
            classes: self.classes,
            pool: None,
        }
    }
}
