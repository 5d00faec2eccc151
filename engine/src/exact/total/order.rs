//! Which guesses are worth trying on a set, and in what order.
//!
//! The order depends on the set alone, never on the budget or on what is already known, so that a
//! position always gets the same one of its best guesses.

use std::{array, sync::LazyLock};

use super::{Node, Search};
use crate::{
    exact::bounds::NEVER,
    kernel::{Block, LANES, MAX_CLASSES, TALLY_ROWS},
};

/// Blocks of guesses counted at a time.
const TILE: usize = 40;

/// A guess to try.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    /// What the guess is likely to cost, on a scale of its own.
    estimate: u32,
    pub(super) column: u32,
    /// The least that it can cost.
    pub(super) floor: u32,
}

/// The guesses that might cost less than a budget.
pub(super) struct Branches {
    pub(super) promising: Vec<Branch>,
    /// The least that any other guess can cost.
    pub(super) others: u32,
    budget: u32,
}

impl Branches {
    /// Whether a guess with this floor is in the running. If not, it counts among the others.
    fn admits(&mut self, floor: u32) -> bool {
        if floor >= self.budget {
            self.others = self.others.min(floor);
        }
        floor < self.budget
    }

    fn offer(&mut self, branch: Branch) {
        if self.admits(branch.floor) {
            self.promising.push(branch);
        }
    }
}

impl Search<'_> {
    /// Up to this size, parts are too small for their sizes to say more than their number does.
    pub(super) fn small_size(&self) -> usize {
        self.classes + self.classes / 2
    }

    pub(super) fn branches(&self, node: &Node, budget: u32) -> Branches {
        let mut branches = Branches {
            promising: Vec::new(),
            others: NEVER,
            budget,
        };
        let floors =
            || Vec::from_iter((0..=node.set.len() as u32).map(|size| node.floor_of_part(size)));
        match node.set.len() {
            _ if self.table.subgame.candidates_only() => {
                self.offer_members(node, &floors(), &mut branches)
            }
            size if size <= self.small_size() => self.offer_by_merit(node, &mut branches),
            ..=TALLY_ROWS => self.offer_by_sizes(node, &floors(), &mut branches),
            _ => self.offer_by_large_sizes(node, &floors(), &mut branches),
        }
        let twins = node.symmetry.twins(self.table.symbols_in(node.set));
        if node.symmetry.has_mirrors() || twins.any() {
            let is_first = |column| node.symmetry.is_first(twins, self.table.guess(column));
            branches.promising.retain(|branch| is_first(branch.column));
        }
        branches.promising.sort_unstable_by_key(|branch| {
            u64::from(branch.estimate) << 32 | u64::from(branch.column)
        });
        branches
    }

    fn offer_by_merit(&self, node: &Node, branches: &mut Branches) {
        let mut merits = vec![Block::ZERO; self.table.guesses.blocks()];
        self.kernel
            .merits(self.table.rows(node.set), u8::MAX, &mut merits);
        let floor = |merit: u8| 3 * node.set.len() as u32 - u32::from(merit);
        for (block, merits) in merits.iter().enumerate() {
            if branches.admits(floor(merits.greatest())) {
                for (column, floor) in self.lanes(block).zip(merits.0.map(floor)) {
                    branches.offer(Branch {
                        estimate: floor,
                        column,
                        floor,
                    });
                }
            }
        }
    }

    fn offer_by_sizes(&self, node: &Node, floors: &[u32], branches: &mut Branches) {
        let base = 3 * node.set.len() as u32 - self.classes as u32 - 1;
        let mut counts = Vec::new();
        for first in (0..self.table.guesses.blocks()).step_by(TILE) {
            self.tally(node.set, first, &mut counts);
            for (block, counts) in (first..).zip(counts.chunks(self.classes)) {
                let excess = excess(counts, node.merit);
                if !branches.admits(base + u32::from(excess.least())) {
                    continue;
                }
                for (lane, column) in self.lanes(block).enumerate() {
                    if branches.admits(base + u32::from(excess.0[lane])) {
                        let sizes = counts.iter().map(|counts| counts.0[lane].into());
                        branches.offer(self.branch(column, sizes, floors));
                    }
                }
            }
        }
    }

    fn offer_by_large_sizes(&self, node: &Node, floors: &[u32], branches: &mut Branches) {
        let mut counts = Vec::new();
        for first in (0..self.table.guesses.blocks()).step_by(TILE) {
            let mut sums = Vec::new();
            for members in node.set.chunks(TALLY_ROWS) {
                self.tally(members, first, &mut counts);
                sums.resize(counts.len(), [0; LANES]);
                counts
                    .iter()
                    .zip(&mut sums)
                    .for_each(|(counts, sums)| counts.add_to(sums));
            }
            for (block, sums) in (first..).zip(sums.chunks(self.classes)) {
                for (lane, column) in self.lanes(block).enumerate() {
                    branches.offer(self.branch(column, sums.iter().map(|sums| sums[lane]), floors));
                }
            }
        }
    }

    fn tally(&self, members: &[u16], first: usize, counts: &mut Vec<Block>) {
        let blocks = TILE.min(self.table.guesses.blocks() - first);
        counts.resize(blocks * self.classes, Block::ZERO);
        self.kernel.tally(self.table.rows(members), first, counts);
    }

    fn offer_members(&self, node: &Node, floors: &[u32], branches: &mut Branches) {
        for &row in node.set {
            let column = self.table.columns[usize::from(row)];
            let sizes = &mut [0; MAX_CLASSES][..self.classes];
            for class in self.table.rows(node.set).column(column as usize) {
                sizes[usize::from(class)] += 1;
            }
            branches.offer(self.branch(column, sizes.iter().copied(), floors));
        }
    }

    /// `floors` has the least cost of a part of each size, up to the whole set's.
    fn branch(&self, column: u32, sizes: impl Iterator<Item = u32>, floors: &[u32]) -> Branch {
        let mut branch = Branch {
            estimate: 0,
            column,
            floor: floors.len() as u32 - 1,
        };
        // The last class is the win, which costs nothing more.
        for size in sizes.take(self.classes - 1) {
            branch.floor += floors[size as usize];
            branch.estimate += self.estimates.of(size);
        }
        branch
    }

    /// The columns of a block, without the spare lanes of the last one.
    fn lanes(&self, block: usize) -> impl Iterator<Item = u32> {
        (block * LANES) as u32..self.table.guesses.codes().len().min((block + 1) * LANES) as u32
    }
}

/// For each guess, how far its floor lies above `3n − classes − 1`, the least that any guess has.
///
/// A guess has that floor if it is a candidate, has a part in every class, and each part is small
/// enough to be told apart by one more guess. Each way of falling short adds to it:
///
/// - 1 for each class with no part, as the next guess then finds one code fewer;
/// - 1 more if that class is the win;
/// - 1 for each code that a part has beyond `merit − 1`, as that code needs yet another guess.
///
/// It takes only additions of bytes, so it rules out 64 guesses at a time.
fn excess(counts: &[Block], merit: u8) -> Block {
    let mut excess = counts[counts.len() - 1].0.map(|win| 1 - win);
    for counts in counts {
        for (excess, count) in excess.iter_mut().zip(counts.0) {
            let more = count.saturating_sub(merit - 1) + u8::from(count == 0);
            *excess = excess.saturating_add(more);
        }
    }
    Block(excess)
}

/// What sets usually cost, in 64ths of a guess: a curve fitted to exact costs. It only steers the
/// search, so no proof rests on it.
pub(super) struct Estimates([u32; 2048]);

impl Estimates {
    pub(super) const UNIT: u32 = 64;

    pub(super) fn get() -> &'static Self {
        static COSTS: LazyLock<Estimates> =
            LazyLock::new(|| Estimates(array::from_fn(|size| Estimates::curve(size as u32))));
        &COSTS
    }

    pub(super) fn of(&self, size: u32) -> u32 {
        self.0
            .get(size as usize)
            .copied()
            .unwrap_or_else(|| Self::curve(size))
    }

    fn curve(size: u32) -> u32 {
        let size = f64::from(size);
        let cost = if size < 2.0 {
            size
        } else {
            size * (1.25 + 0.38 * size.ln())
        };
        (f64::from(Self::UNIT) * cost).round() as u32
    }
}
