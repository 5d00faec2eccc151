//! Branch and bound for the least total.
//!
//! A set is always solved against a *budget*: the total that it has to stay under to matter. The
//! answer is either its exact total, or a lower bound that reaches the budget, which is usually
//! far cheaper to prove. [`order`] lists the guesses that could stay under the budget,
//! [`expansion`] tries them in turn and lowers the budget to the best so far, and [`branch`] tries
//! one of them, which solves its parts against what is left of the budget.

mod branch;
mod expansion;
mod order;

use std::mem;

use self::{expansion::Expansion, order::Estimates};
use super::{
    Breadth, Line, Solver,
    bounds::{Bound, Floors, NEVER, left_after},
    table::ScoreTable,
    transpositions::Transpositions,
};
use crate::{
    Deadline, Error,
    kernel::{Block, Kernel, MAX_CLASSES},
    question::UNLIMITED,
    resources::Cores,
    symmetry::Symmetry,
};

struct Search<'a> {
    table: &'a ScoreTable<'a>,
    kernel: Kernel,
    transpositions: &'a Transpositions,
    cores: &'a Cores,
    deadline: &'a Deadline,
    estimates: &'static Estimates,
    classes: usize,
    /// The guesses tried on a set that is not small, below the root. `None` is all.
    width: Option<u16>,
}

/// A set to be solved.
struct Node<'a> {
    set: &'a [u16],
    key: u128,
    /// The least that its total can be.
    floor: u32,
    merit: u8,
    floors: Floors,
    left: u8,
    symmetry: &'a Symmetry,
}

impl Node<'_> {
    fn floor_of_part(&self, size: u32) -> u32 {
        self.floors.of(size, left_after(self.left))
    }
}

/// Searches the table's subgame for strategies that always finish within `left` guesses, which is
/// at least 1. `best` is replaced by any that is as good, even if the search is then cut short.
pub(super) fn improve(
    solver: &Solver,
    table: &ScoreTable,
    breadth: Breadth,
    left: u8,
    best: &mut Option<Line>,
    deadline: &Deadline,
) -> Result<(), Error> {
    let (at_root, width) = match breadth {
        Breadth::All => (None, None),
        Breadth::Best { at_root, below } => (Some(at_root), Some(below)),
    };
    let search = Search {
        table,
        kernel: solver.resources.kernel,
        transpositions: solver.transpositions(),
        cores: &solver.resources.cores,
        deadline,
        estimates: Estimates::get(),
        classes: table.guesses.classes().count(),
        width,
    };
    let set: Vec<u16> = (0..table.subgame.codes.len() as u16).collect();
    let key = table.family_key(&set);
    // What a narrower search found for this set is no bound on what a wider root can find.
    let known = search.transpositions.get(key);
    let bound = known.unwrap_or_else(|| search.bound_by_merit(&set, key, search.classes as u8 + 1));
    let root = search.node(&set, key, bound, left, &table.subgame.symmetry);

    // A tie is within the budget, so that the widest search has the last word.
    let mut budget = best.map_or(NEVER, |line| line.total + 1);
    if bound.within(left).is_exact() && at_root.is_none() {
        budget = budget.min(bound.total + 1);
    }
    let expansion = Expansion::new(&search, &root, at_root, budget);
    let searched = expansion.run();
    if searched.is_ok() && at_root == search.width_for(set.len()) {
        search.remember(&root, expansion.verdict());
    }
    if let Some((column, Bound { total, height, .. })) = expansion.winner() {
        *best = Some(Line {
            guess: table.guess(column),
            total,
            height,
        });
    }
    searched
}

impl Search<'_> {
    fn node<'a>(
        &self,
        set: &'a [u16],
        key: u128,
        Bound { total, merit, .. }: Bound,
        left: u8,
        symmetry: &'a Symmetry,
    ) -> Node<'a> {
        let floors = Floors::new(merit, self.classes);
        let left = binding(left, set.len());
        let floor = total.max(floors.of(set.len() as u32, left));
        Node {
            set,
            key,
            floor,
            merit,
            floors,
            left,
            symmetry,
        }
    }

    /// The node's total, or a lower bound that reaches `budget`.
    fn solve(&self, node: &Node, budget: u32) -> Result<Bound, Error> {
        let size = node.set.len();
        let mut bound = Bound {
            total: node.floor,
            height: 0,
            merit: node.merit,
        };
        // An aspiration window: a small set's total is little above its floor, so it is first solved
        // against a budget just above that, which rules most guesses out unseen.
        let mut window = if size <= 3 * self.small_size() {
            1 + size as u32 / 16
        } else {
            NEVER
        };
        while !bound.is_exact() && bound.total < budget.min(NEVER) {
            let node = Node {
                floor: bound.total,
                ..*node
            };
            let expansion = Expansion::new(
                self,
                &node,
                self.width_for(size),
                budget.min(bound.total + window),
            );
            expansion.run()?;
            bound = expansion.verdict();
            self.remember(&node, bound);
            window *= 3;
        }
        Ok(bound)
    }

    /// What the greatest merit of any guess proves about a set, with no limit on guesses.
    /// That is known to be at most `merit`.
    fn bound_by_merit(&self, set: &[u16], key: u128, merit: u8) -> Bound {
        let size = set.len() as u32;
        let bound = self.solve_by_a_member(set, merit).unwrap_or_else(|| {
            // No member tells all the others apart, so no guess has more merit than the set has codes.
            let enough = merit.min(size.min(255) as u8);
            let mut merits = vec![Block::ZERO; self.table.guesses.blocks()];
            let merit = self
                .kernel
                .merits(self.table.rows(set), enough, &mut merits);
            let all_apart = u32::from(merit) == size && !self.table.subgame.candidates_only();
            let total = Floors::new(merit, self.classes).of(size, UNLIMITED);
            Bound {
                total,
                height: if all_apart { 2 } else { 0 },
                merit,
            }
        });
        self.transpositions.put(key, bound);
        bound
    }

    /// A member that tells all n codes apart costs 2n − 1. Failing that, nothing beats the 2n of
    /// a member that leaves one pair.
    fn solve_by_a_member(&self, set: &[u16], merit: u8) -> Option<Bound> {
        if set.len() > usize::from(merit) {
            return None;
        }
        let (rows, size) = (self.table.rows(set), set.len() as u32);
        let mut found = None;
        for &row in set {
            let mut seen = [false; MAX_CLASSES];
            let column = rows.column(self.table.columns[usize::from(row)] as usize);
            let repeats = column.filter(|&class| mem::replace(&mut seen[usize::from(class)], true));
            match repeats.take(2).count() {
                0 => {
                    return Some(Bound {
                        total: 2 * size - 1,
                        height: 2,
                        merit: size as u8 + 1,
                    });
                }
                1 => {
                    found = Some(Bound {
                        total: 2 * size,
                        height: 3,
                        merit: size as u8,
                    })
                }
                _ => {}
            }
        }
        found
    }

    /// Whether solving a set takes long enough to make up for starting a thread.
    fn is_worth_a_thread(&self, node: &Node) -> bool {
        node.set.len() * self.table.guesses.codes().len() >= 1 << 18
    }

    fn width_for(&self, size: usize) -> Option<u16> {
        self.width.filter(|_| size > self.small_size())
    }

    /// Where bounds are kept that hold only for one limit or width. With neither, it is `key`.
    fn key_under(&self, key: u128, size: usize, left: u8) -> u128 {
        const SPREAD: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;
        let terms = u32::from(self.width_for(size).unwrap_or(0)) << 8 | u32::from(UNLIMITED - left);
        key.wrapping_add(SPREAD.wrapping_mul(terms.into()))
    }

    fn remember(&self, node: &Node, bound: Bound) {
        self.transpositions
            .put(self.key_under(node.key, node.set.len(), node.left), bound);
    }

    /// A limit or a width only raises a total, so what is known without them is a lower bound.
    fn recall(&self, key: u128, size: usize, left: u8) -> Option<Bound> {
        let left = binding(left, size);
        let plain = self.transpositions.get(key)?.within(left);
        let special = self.key_under(key, size, left);
        if plain.is_exact() || special == key {
            return Some(plain);
        }
        let stronger = |bound: &Bound| bound.is_exact() || bound.total > plain.total;
        Some(
            self.transpositions
                .get(special)
                .filter(stronger)
                .unwrap_or(plain),
        )
    }
}

/// Every guess tried splits its set, so `size` codes never take more than `size` guesses.
fn binding(left: u8, size: usize) -> u8 {
    if usize::from(left) >= size {
        UNLIMITED
    } else {
        left
    }
}
