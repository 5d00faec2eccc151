//! The plain twin of each vector kernel: one pair of codes at a time, and obviously right.

use std::array;

use super::{Block, Count, LANES, MAX_CLASSES, Rows, Scoring, ceilings::Layers, parts::Pass};

pub(super) fn count(scoring: Scoring, row: &mut [Block]) {
    score(scoring, row, &mut []);
}

pub(super) fn score(scoring: Scoring, low: &mut [Block], high: &mut [Block]) {
    let (codes, classes) = (scoring.planes.codes(), scoring.planes.classes());
    for index in 0..low.len() * LANES {
        let (one, other) = (
            scoring.code,
            codes[(scoring.first * LANES + index).min(codes.len() - 1)],
        );
        let (secret, guess) = if scoring.is_guess {
            (other, one)
        } else {
            (one, other)
        };
        let number = classes.number(classes.feedback().score(secret, guess));
        low[index / LANES].0[index % LANES] = (number % MAX_CLASSES) as u8;
        if let Some(high) = high.get_mut(index / LANES) {
            high.0[index % LANES] = (number / MAX_CLASSES) as u8;
        }
    }
}

pub(super) fn sift(row: &[Block], class: u8, bits: &mut [u64]) {
    for (block, bits) in row.iter().zip(bits) {
        for lane in (0..LANES).filter(|&lane| block.0[lane] != class) {
            *bits &= !(1 << lane);
        }
    }
}

pub(super) fn group(row: &[Block], lanes: usize, masks: &mut [u64], sizes: &mut [u32]) {
    masks.fill(0);
    sizes.fill(0);
    for lane in 0..lanes {
        let value = usize::from(row[lane / LANES].0[lane % LANES]);
        if let Some(size) = sizes.get_mut(value) {
            *size += 1;
            masks[value * row.len() + lane / LANES] |= 1 << (lane % LANES);
        }
    }
}

pub(super) fn count_parts(pass: Pass, counts: &mut [Block]) -> u8 {
    let (Pass { rows, count, .. }, mut greatest) = (pass, pass.at_least);
    for (index, &block) in pass.blocks.iter().enumerate() {
        let mut seen = [Block::ZERO; 256];
        for &row in rows.members {
            for (lane, class) in rows.cells[usize::from(row) * rows.stride + block]
                .0
                .into_iter()
                .enumerate()
            {
                seen[usize::from(class)].0[lane] = 1;
            }
        }
        let seen = &seen[..rows.classes.count()];
        let parts = Block(array::from_fn(|lane| {
            let parts: u8 = seen.iter().map(|seen| seen.0[lane]).sum();
            let bonus = seen[seen.len() - 1].0[lane] * u8::from(count == Count::Merit);
            let is_in_pool = pass.lanes(block) >> lane & 1;
            ((parts + bonus) * is_in_pool as u8).max(pass.at_least)
        }));
        if let Some(counts) = counts.get_mut(index) {
            *counts = parts;
        }
        greatest = greatest.max(parts.greatest());
        if greatest >= pass.at_most {
            break;
        }
    }
    greatest
}

pub(super) fn greatest(pass: Pass) -> u8 {
    count_parts(pass, &mut [])
}

pub(super) fn ceilings(layers: Layers, ceilings: &mut [Block]) -> u8 {
    let (Layers { rows, count, .. }, mut greatest) = (layers, 0);
    for (block, most_parts) in layers.most_parts.chunks(rows.classes.count()).enumerate() {
        let found = Block(array::from_fn(|lane| {
            let parts = |layer: u8| {
                let size = rows.column(block * LANES + lane).filter(|&of| of == layer);
                size.take(most_parts[usize::from(layer)].0[lane].into())
                    .count() as u8
            };
            let can_win = parts(rows.classes.win()) > 0;
            let all: u8 = (0..=rows.classes.win()).map(parts).sum();
            (all + u8::from(can_win && count == Count::Merit)).min(layers.at_most)
        }));
        if let Some(ceilings) = ceilings.get_mut(block) {
            *ceilings = found;
        }
        greatest = greatest.max(found.greatest());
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

pub(super) fn sizes(rows: Rows, first: usize, sizes: &mut [Block]) {
    sizes.fill(Block::ZERO);
    for (block, sizes) in (first..).zip(sizes.chunks_mut(rows.members.len() + 1)) {
        for lane in 0..LANES {
            let mut slots = [None; MAX_CLASSES];
            slots[usize::from(rows.classes.win())] = Some(rows.members.len());
            for (row, class) in rows.column(block * LANES + lane).enumerate() {
                sizes[*slots[usize::from(class)].get_or_insert(row)].0[lane] += 1;
            }
        }
    }
}

pub(super) fn weigh(counts: &[Block], weights: [u8; 16]) -> Block {
    Block(array::from_fn(|lane| {
        let weight = |counts: &Block| weights[usize::from(counts.0[lane].min(15))];
        counts.iter().map(weight).fold(0, u8::saturating_add)
    }))
}

pub(super) fn survey(counts: &[Block], most: u8) -> [Block; 2] {
    let sizes = |lane: usize| counts.iter().map(move |counts| counts.0[lane]);
    let merit = |lane| {
        sizes(lane).filter(|&size| size > 0).count() as u8 + counts[counts.len() - 1].0[lane]
    };
    let beyond = |lane| sizes(lane).map(|size| size.saturating_sub(most)).sum();
    [Block(array::from_fn(merit)), Block(array::from_fn(beyond))]
}
