//! Branch and bound for the least total.
//!
//! A set is always solved against a *budget*: the total that it has to stay under to matter. The
//! answer is either its exact total, or a lower bound that reaches the budget, which is usually
//! far cheaper to prove. [`order`] lists the guesses that could stay under the budget, an
//! [`Expansion`] tries them in turn and lowers the budget to the best so far, and [`branch`] tries
//! one of them, which solves its parts against what is left of the budget. Most guesses never get
//! that far, because the set's [`screen`] refutes them.
//!
//! Under a limit, a guess counts only if it misses no more codes than the set has to, which the
//! [`wins`] search decides. A code that is missed is still played to its end, with no limit.

mod branch;
mod glance;
mod order;
mod screen;

use std::{
    collections::HashSet,
    sync::{
        OnceLock,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

pub(super) use self::branch::Partition;
use self::{order::Estimates, screen::Screen};
use super::{
    Breadth, Line, Solver,
    bounds::{Bound, Floors, NEVER, binding, left_after},
    expansion::{Branch, Expansion},
    key::Goal,
    pool::Pool,
    table::ScoreTable,
    transpositions::Transpositions,
    wins,
};
use crate::{Deadline, Error, question::UNLIMITED, resources::Cores, symmetry::Symmetry};

pub(super) struct Search<'a> {
    table: &'a ScoreTable<'a>,
    transpositions: &'a Transpositions,
    cores: &'a Cores,
    sets_searched: &'a AtomicU64,
    deadline: &'a Deadline,
    estimates: &'static Estimates,
    classes: usize,
    /// The guesses tried on a set that is not small, below the root. `None` is all.
    width: Option<u16>,
    /// It is always exhaustive.
    wins: wins::Search<'a>,
}

/// How a set has to be played: with `left` guesses, in which just so many of its codes are missed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Limit {
    pub(super) left: u8,
    /// Any number but 0 has to be exact, and allows only an exhaustive search. With 0, a set that
    /// cannot be solved in time costs [`NEVER`].
    pub(super) misses: u32,
}

/// A set to be solved.
#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    set: &'a [u16],
    pool: Pool<'a>,
    key: u128,
    /// What is known of its total.
    floor: Bound,
    floors: Floors,
    pub(super) limit: Limit,
    symmetry: &'a Symmetry,
}

impl Limit {
    pub(super) const NONE: Self = Self::in_time(UNLIMITED);

    pub(super) const fn in_time(left: u8) -> Self {
        Self { left, misses: 0 }
    }

    /// The guesses within which every code has to be found.
    fn finish_within(self) -> u8 {
        if self.misses == 0 {
            self.left
        } else {
            UNLIMITED
        }
    }

    fn goal(self) -> Goal {
        if self.misses == 0 {
            Goal::Total
        } else {
            Goal::TotalWithMisses
        }
    }
}

impl<'a> Node<'a> {
    fn floor_of_part(&self, size: u32) -> u32 {
        self.floors.of(size, left_after(self.limit.finish_within()))
    }

    /// A merit counts the win twice, so it is at least the number of parts.
    fn for_wins(&self) -> wins::Node<'a> {
        let Self {
            set,
            pool,
            symmetry,
            ..
        } = *self;
        wins::Node {
            set,
            pool,
            left: self.limit.left,
            most_parts: self.floor.merit,
            symmetry,
        }
    }
}

/// Searches the table's subgame for the least total under `limit`, which leaves a guess at least.
/// `best` is replaced by any line that is as good, even if the search is then cut short.
pub(super) fn improve(
    solver: &Solver,
    table: &ScoreTable,
    breadth: Breadth,
    limit: Limit,
    best: &mut Option<Line>,
    deadline: &Deadline,
) -> Result<(), Error> {
    let (search, set) = (
        Search::new(solver, table, breadth.below(), deadline),
        table.whole_set(),
    );
    let root = search.root(&set, limit);

    // A tie is within the budget, so that the widest search has the last word.
    let mut budget = best.map_or(NEVER, |line| line.total + 1);
    if breadth == Breadth::All {
        // Knowing the total spares sorting thousands of guesses, and a small set's is soon found.
        let known = match search.recall(root.key, set.len(), root.limit) {
            Some(known) if known.is_exact() => known,
            _ if set.len() <= table.small_size() => search.solve(root, budget)?,
            _ => root.floor,
        };
        budget = budget.min(if known.is_exact() {
            known.cost + 1
        } else {
            NEVER
        });
    }
    let expansion = solver.watch(search.prepare(&root, breadth.at_root(), budget));
    let searched = search.expand(&root, &expansion);
    if searched.is_ok() && breadth.at_root() == search.width_for(set.len()) {
        search.remember(&root, expansion.verdict());
    }
    if let Some((column, Bound { cost, height, .. })) = expansion.winner() {
        *best = Some(Line {
            guess: table.guess(column),
            misses: limit.misses,
            total: cost,
            height,
        });
    }
    searched
}

impl<'a> Search<'a> {
    pub(super) fn new(
        solver: &'a Solver,
        table: &'a ScoreTable,
        width: Option<u16>,
        deadline: &'a Deadline,
    ) -> Self {
        Self {
            table,
            transpositions: solver.transpositions(&table.subgame.shape),
            cores: &solver.resources.cores,
            sets_searched: &solver.sets_searched,
            deadline,
            estimates: Estimates::get(table.subgame.shape.feedback),
            classes: table.classes(),
            width,
            wins: wins::Search::new(solver, table, None, deadline),
        }
    }

    pub(super) fn root<'b>(&self, set: &'b [u16], limit: Limit) -> Node<'b>
    where
        'a: 'b,
    {
        let key = self.table.family_key(set, None);
        // What a narrower search found for this set is no bound on what a wider root can find.
        let known = self.transpositions.get(key);
        let bound =
            known.unwrap_or_else(|| self.bound_by_merit(set, None, key, self.classes as u8 + 1));
        self.node(set, None, key, bound, limit, &self.table.subgame.symmetry)
    }

    fn node<'b>(
        &self,
        set: &'b [u16],
        pool: Pool<'b>,
        key: u128,
        bound: Bound,
        limit: Limit,
        symmetry: &'b Symmetry,
    ) -> Node<'b> {
        let floors = Floors::new(bound.merit, self.classes);
        let limit = Limit {
            left: binding(limit.left, set.len()),
            ..limit
        };
        let floor = bound
            .cost
            .max(floors.of(set.len() as u32, limit.finish_within()));
        Node {
            set,
            pool,
            key,
            floor: Bound::at_least(floor, bound.merit),
            floors,
            limit,
            symmetry,
        }
    }

    /// The node's total, or a lower bound that reaches `budget`.
    fn solve(&self, mut node: Node, budget: u32) -> Result<Bound, Error> {
        let size = node.set.len();
        // A limit seldom changes anything, and what is found without one serves every limit.
        if node.limit != Limit::NONE
            && node.limit.misses == 0
            && node.floor.cost < budget.min(NEVER)
        {
            let free = self.solve_without_limit(&node, budget)?;
            if !free.is_exact() || free.height <= node.limit.left {
                return Ok(free);
            }
            node.floor.cost = node.floor.cost.max(free.cost);
        }
        // A search of limited width would try other guesses there, and so depend on finding the room.
        if self.width.is_none()
            && node.floor.cost < budget.min(NEVER)
            && let Some(table) = &self.table.narrowed(node.set, node.pool, self.deadline)?
        {
            let (set, pool, wins) = (&table.whole_set(), None, self.wins.on(table));
            return Search {
                table,
                wins,
                ..*self
            }
            .solve(Node { set, pool, ..node }, budget);
        }
        // An aspiration window: a small set's total is little above its floor, so it is first solved
        // against a budget just above that, which rules most guesses out unseen.
        let mut window = if size <= self.table.small_size() {
            1 + size as u32 / 16
        } else {
            NEVER
        };
        while !node.floor.is_exact() && node.floor.cost < budget.min(NEVER) {
            let expansion = self.prepare(
                &node,
                self.width_for(size),
                budget.min(node.floor.cost + window),
            );
            self.expand(&node, &expansion)?;
            node.floor = expansion.verdict();
            self.remember(&node, node.floor);
            window *= 3;
        }
        Ok(node.floor)
    }

    fn solve_without_limit(&self, node: &Node, budget: u32) -> Result<Bound, Error> {
        let known = self.recall(node.key, node.set.len(), Limit::NONE);
        match known
            .unwrap_or_else(|| self.bound_by_merit(node.set, node.pool, node.key, node.floor.merit))
        {
            known if known.is_exact() => Ok(known),
            known => self.solve(
                self.node(
                    node.set,
                    node.pool,
                    node.key,
                    known,
                    Limit::NONE,
                    node.symmetry,
                ),
                budget,
            ),
        }
    }

    /// Prepares to try the `width` most promising guesses that could cost less than `budget`.
    fn prepare(&self, node: &Node, width: Option<u16>, budget: u32) -> Expansion {
        let mut branches = self.branches(node, budget);
        if let Some(width) = width {
            let (mut split, mut seen) = (Partition::default(), HashSet::new());
            branches.keep_best(self.table, node.set, node.symmetry, width, |column| {
                self.split(node, column, &mut split) && seen.insert(split.signature(self.table))
            });
        } else {
            branches.sort(self.table, node.set, node.symmetry);
        }

        Expansion::new(branches, node.floor)
    }

    fn expand(&self, node: &Node, expansion: &Expansion) -> Result<(), Error> {
        self.sets_searched.fetch_add(1, Relaxed);
        let helpers = self.table.is_worth_a_thread(node.set).then_some(self.cores);
        let screen = OnceLock::new();
        expansion.run(
            helpers,
            |branch @ Branch { column, .. }, budget, (split, scratch)| {
                if budget.is_due_a_check() {
                    self.deadline.check()?;
                }
                // The first guess is too likely to stand to be worth screening.
                if !budget.is_first()
                    && budget.get() < NEVER
                    && let Some(screen) = screen.get_or_init(|| Screen::new(self.table, *node))
                    && let Some(cost) = screen.refute(branch, budget.get(), scratch)
                {
                    return Ok(Some(Bound::at_least(cost, node.floor.merit)));
                }
                let is_useful = self.split(node, column, split);
                is_useful
                    .then(|| self.total_after(node, column, split, || budget.get()))
                    .transpose()
            },
        )
    }

    fn width_for(&self, size: usize) -> Option<u16> {
        self.width.filter(|_| size > self.table.small_size())
    }

    fn key_under(&self, key: u128, size: usize, limit: Limit) -> u128 {
        limit
            .goal()
            .key(key, binding(limit.left, size), self.width_for(size))
    }

    fn remember(&self, node: &Node, bound: Bound) {
        self.transpositions
            .put(self.key_under(node.key, node.set.len(), node.limit), bound);
    }

    /// A limit or a width only raises a total, so what is known without them is a lower bound. It
    /// is exact if its strategy is in time.
    fn recall(&self, key: u128, size: usize, limit: Limit) -> Option<Bound> {
        let plain = self
            .transpositions
            .get(key)?
            .within(binding(limit.left, size));
        let special = self.key_under(key, size, limit);
        if plain.is_exact() || special == key {
            return Some(plain);
        }
        let stronger = |bound: &Bound| bound.is_exact() || bound.cost > plain.cost;
        Some(
            self.transpositions
                .get(special)
                .filter(stronger)
                .unwrap_or(plain),
        )
    }
}
