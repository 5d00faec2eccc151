//! Which guesses are worth trying on a set, and in what order.
//!
//! The order depends on the set alone, never on the budget or on what is already known, so that a
//! position always gets the same one of its best guesses.

use std::{array, sync::LazyLock};

use super::{Node, Search, bounds::NEVER};
use crate::engine::kernel::{Block, LANES, MAX_CLASSES, TALLY_ROWS};

/// Blocks of guesses counted at a time.
const TILE: usize = 40;

/// A guess to try.
#[derive(Clone, Copy)]
pub(super) struct Contender {
    /// What the guess is likely to cost, on a scale of its own.
    estimate: u32,
    pub(super) column: u32,
    /// The least that it can cost.
    pub(super) floor: u32,
}

/// The guesses that might cost less than a budget.
pub(super) struct Ranking {
    pub(super) contenders: Vec<Contender>,
    /// The least that any other guess can cost.
    pub(super) others: u32,
    budget: u32,
}

impl Ranking {
    /// Whether a guess with this floor is in the running. If not, it counts among the others.
    fn admits(&mut self, floor: u32) -> bool {
        if floor >= self.budget {
            self.others = self.others.min(floor);
        }
        floor < self.budget
    }

    fn offer(&mut self, contender: Contender) {
        if self.admits(contender.floor) {
            self.contenders.push(contender);
        }
    }
}

impl Search<'_> {
    /// Up to this size, parts are too small for their sizes to say more than their number does.
    pub(super) fn small_size(&self) -> usize {
        self.classes + self.classes / 2
    }

    pub(super) fn rank(&self, node: &Node, budget: u32) -> Ranking {
        let mut ranking = Ranking {
            contenders: Vec::new(),
            others: NEVER,
            budget,
        };
        let floors =
            || Vec::from_iter((0..=node.set.len() as u32).map(|size| node.floor_of_part(size)));
        match node.set.len() {
            _ if self.board.situation.candidates_only => {
                self.rank_members(node, &floors(), &mut ranking)
            }
            size if size <= self.small_size() => self.rank_by_merit(node, &mut ranking),
            ..=TALLY_ROWS => self.rank_by_sizes(node, &floors(), &mut ranking),
            _ => self.rank_by_large_sizes(node, &floors(), &mut ranking),
        }
        let twins = node.symmetry.twins(self.board.symbols_in(node.set));
        if node.symmetry.has_mirrors() || twins.any() {
            let is_first = |column| node.symmetry.is_first(twins, self.board.guess(column));
            ranking
                .contenders
                .retain(|contender| is_first(contender.column));
        }
        ranking.contenders.sort_unstable_by_key(|contender| {
            u64::from(contender.estimate) << 32 | u64::from(contender.column)
        });
        ranking
    }

    fn rank_by_merit(&self, node: &Node, ranking: &mut Ranking) {
        let mut merits = vec![Block::ZERO; self.board.guesses.blocks()];
        self.kernel
            .merits(self.board.rows(node.set), u8::MAX, &mut merits);
        let floor = |merit: u8| 3 * node.set.len() as u32 - u32::from(merit);
        for (block, merits) in merits.iter().enumerate() {
            if ranking.admits(floor(merits.greatest())) {
                for (column, floor) in self.lanes(block).zip(merits.0.map(floor)) {
                    ranking.offer(Contender {
                        estimate: floor,
                        column,
                        floor,
                    });
                }
            }
        }
    }

    fn rank_by_sizes(&self, node: &Node, floors: &[u32], ranking: &mut Ranking) {
        let base = 3 * node.set.len() as u32 - self.classes as u32 - 1;
        let mut counts = Vec::new();
        for first in (0..self.board.guesses.blocks()).step_by(TILE) {
            self.tally(node.set, first, &mut counts);
            for (block, counts) in (first..).zip(counts.chunks(self.classes)) {
                let excess = excess(counts, node.merit);
                if !ranking.admits(base + u32::from(excess.least())) {
                    continue;
                }
                for (lane, column) in self.lanes(block).enumerate() {
                    if ranking.admits(base + u32::from(excess.0[lane])) {
                        let sizes = counts.iter().map(|counts| counts.0[lane].into());
                        ranking.offer(self.contender(column, sizes, floors));
                    }
                }
            }
        }
    }

    fn rank_by_large_sizes(&self, node: &Node, floors: &[u32], ranking: &mut Ranking) {
        let mut counts = Vec::new();
        for first in (0..self.board.guesses.blocks()).step_by(TILE) {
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
                    ranking.offer(self.contender(
                        column,
                        sums.iter().map(|sums| sums[lane]),
                        floors,
                    ));
                }
            }
        }
    }

    fn tally(&self, members: &[u16], first: usize, counts: &mut Vec<Block>) {
        let blocks = TILE.min(self.board.guesses.blocks() - first);
        counts.resize(blocks * self.classes, Block::ZERO);
        self.kernel.tally(self.board.rows(members), first, counts);
    }

    fn rank_members(&self, node: &Node, floors: &[u32], ranking: &mut Ranking) {
        for &row in node.set {
            let column = self.board.columns[usize::from(row)];
            let sizes = &mut [0; MAX_CLASSES][..self.classes];
            for class in self.board.rows(node.set).column(column as usize) {
                sizes[usize::from(class)] += 1;
            }
            ranking.offer(self.contender(column, sizes.iter().copied(), floors));
        }
    }

    /// `floors` has the least cost of a part of each size, up to the whole set's.
    fn contender(
        &self,
        column: u32,
        sizes: impl Iterator<Item = u32>,
        floors: &[u32],
    ) -> Contender {
        let mut contender = Contender {
            estimate: 0,
            column,
            floor: floors.len() as u32 - 1,
        };
        // The last class is the win, which costs nothing more.
        for size in sizes.take(self.classes - 1) {
            contender.floor += floors[size as usize];
            contender.estimate += self.likely.of(size);
        }
        contender
    }

    /// The columns of a block, without the spare lanes of the last one.
    fn lanes(&self, block: usize) -> impl Iterator<Item = u32> {
        (block * LANES) as u32..self.board.guesses.codes().len().min((block + 1) * LANES) as u32
    }
}

/// How far each guess's floor lies above that of one that uses every class evenly: one for each
/// class left empty, the win twice, and one for each code that a part holds beyond `merit` − 1.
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
pub(super) struct Likely([u32; 2048]);

impl Likely {
    pub(super) const UNIT: u32 = 64;

    pub(super) fn costs() -> &'static Self {
        static COSTS: LazyLock<Likely> =
            LazyLock::new(|| Likely(array::from_fn(|size| Likely::curve(size as u32))));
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
