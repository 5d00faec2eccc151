//! The plain twin of each vector kernel: one pair of codes at a time, and obviously right.

use super::{Block, LANES, Planes, Rows};
use crate::rules::{Code, Score};

pub(super) fn score(planes: &Planes, first: usize, code: Code, row: &mut [Block]) {
    let (codes, classes) = (planes.codes(), planes.classes());
    let lanes = row.iter_mut().flat_map(|block| &mut block.0);
    for (index, class) in (first * LANES..).zip(lanes) {
        *class = classes.class(Score::of(code, codes[index.min(codes.len() - 1)]));
    }
}

pub(super) fn sift(row: &[Block], class: u8, bits: &mut [u64]) {
    for (block, bits) in row.iter().zip(bits) {
        for lane in (0..LANES).filter(|&lane| block.0[lane] != class) {
            *bits &= !(1 << lane);
        }
    }
}

pub(super) fn count_parts(rows: Rows, per_win: u8, enough: u8, parts: &mut [Block]) -> u8 {
    let mut greatest = 0;
    for (block, parts) in parts.iter_mut().enumerate() {
        for (lane, count) in parts.0.iter_mut().enumerate() {
            let column = rows.column(block * LANES + lane);
            let seen = column.fold(0_u128, |seen, class| seen | 1 << class);
            *count = seen.count_ones() as u8 + (per_win - 1) * (seen >> rows.classes.win()) as u8;
            greatest = greatest.max(*count);
        }
        if greatest >= enough {
            break;
        }
    }
    greatest
}

pub(super) fn tally(rows: Rows, first: usize, counts: &mut [Block]) {
    counts.fill(Block::ZERO);
    for (block, counts) in (first..).zip(counts.chunks_mut(rows.classes.count())) {
        for lane in 0..LANES {
            for class in rows.column(block * LANES + lane) {
                counts[usize::from(class)].0[lane] += 1;
            }
        }
    }
}

pub(super) fn weigh(counts: &[Block], weights: [u8; 16]) -> Block {
    Block(std::array::from_fn(|lane| {
        let weight = |counts: &Block| weights[usize::from(counts.0[lane].min(15))];
        counts.iter().map(weight).fold(0, u8::saturating_add)
    }))
}
