//! Branch and bound for the most secrets found in time.
//!
//! It counts the other way round, in *misses*: the codes of a set S that are not found within the k
//! guesses left. That makes it the search for the least total, with another sum:
//!
//! ```text
//! misses(S, k) = the least, over all guesses, of Σ misses(part, k − 1)
//! ```
//!
//! The last two guesses need no search. One guess finds one code. Two find one code for each part
//! that the first makes, so misses(S, 2) is n less the most parts that any guess makes. Those most
//! parts also bound what more guesses can find, here and in every subset, so this search keeps them
//! where the other keeps a set's merit.

mod order;

use std::{
    cmp::Reverse,
    ops::Range,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use super::{
    Breadth, Line, Solver,
    bounds::{Bound, NEVER},
    expansion::{Branch, Expansion},
    key::Goal,
    parts::Groups,
    pool::Pool,
    table::ScoreTable,
    transpositions::Transpositions,
};
use crate::{Deadline, Error, kernel::Count, resources::Cores, symmetry::Symmetry};

#[derive(Clone, Copy)]
pub(super) struct Search<'a> {
    table: &'a ScoreTable<'a>,
    transpositions: &'a Transpositions,
    cores: &'a Cores,
    sets_searched: &'a AtomicU64,
    deadline: &'a Deadline,
    /// The guesses tried on a set that is not small, below the root. `None` is all.
    width: Option<u16>,
}

/// A set whose misses are wanted.
#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    pub(super) set: &'a [u16],
    pub(super) pool: Pool<'a>,
    pub(super) left: u8,
    /// No guess splits the set into more parts than this, the win included.
    pub(super) most_parts: u8,
    pub(super) symmetry: &'a Symmetry,
}

/// The parts that one guess leaves, reused for all the guesses of a node.
#[derive(Default)]
pub(super) struct Scratch {
    groups: Groups,
    parts: Vec<Range<usize>>,
}

/// Searches the table's subgame for the fewest misses with `left` guesses, which is at least 1.
/// `best` is replaced by any line that is as good, even if the search is then cut short.
pub(super) fn improve(
    solver: &Solver,
    table: &ScoreTable,
    breadth: Breadth,
    left: u8,
    best: &mut Option<Line>,
    deadline: &Deadline,
) -> Result<(), Error> {
    let (search, set) = (
        Search::new(solver, table, breadth.below(), deadline),
        table.whole_set(),
    );
    let root = search.root(&set, left);
    // The last two guesses need no search, and their misses rule out all but the best guesses.
    let known = if left <= 2 {
        search.misses(root, NEVER)?
    } else {
        NEVER
    };
    let mut branches = search.branches(root, best.map_or(known, |line| line.misses.min(known)) + 1);
    // A small set seldom misses anything, and then the rest need not be sorted.
    if let Some(first) = branches.promising.iter().min_by_key(|branch| branch.rank())
        && table.goes_by_block(&set)
        && search.misses_after(root, first.column, || 1, &mut Scratch::default())? == 0
    {
        *best = Some(Line::missing(table.guess(first.column), 0));
        return Ok(());
    }
    branches.sort(table, &set, root.symmetry);
    // With two guesses left a floor is exact, so trying them all is no more work than trying a few.
    branches.promising.truncate(
        breadth
            .at_root()
            .filter(|_| left > 2)
            .map_or(usize::MAX, usize::from),
    );

    let floor = Bound::at_least(search.floor(root), root.most_parts);
    let expansion = solver.watch(Expansion::new(branches, floor));
    let searched = search.expand(root, &expansion);
    if let Some((column, bound)) = expansion.winner() {
        *best = Some(Line::missing(table.guess(column), bound.cost));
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
            width,
        }
    }

    /// The same search on another table.
    pub(super) fn on<'b>(self, table: &'b ScoreTable) -> Search<'b>
    where
        'a: 'b,
    {
        Search { table, ..self }
    }

    pub(super) fn root<'b>(&self, set: &'b [u16], left: u8) -> Node<'b>
    where
        'a: 'b,
    {
        let most_parts = self.most_parts(set, None, self.table.classes() as u8);
        Node {
            set,
            pool: None,
            left,
            most_parts,
            symmetry: &self.table.subgame.symmetry,
        }
    }

    /// The node's misses, or a lower bound that reaches `budget`.
    pub(super) fn misses(&self, node: Node, budget: u32) -> Result<u32, Error> {
        let (size, floor) = (node.set.len(), self.floor(node));
        if size <= node.left.into() || node.left <= 1 || floor >= budget {
            return Ok(floor);
        }
        if node.left == 2 {
            return Ok(size as u32 - u32::from(self.remembered_most_parts(node)));
        }
        let key = self.table.family_key(node.set, node.pool);
        let width = self.width.filter(|_| size > self.table.small_size());
        let known = self.recall(node, key, width);
        if let Some(known) = known.filter(|known| known.is_exact() || known.cost >= budget) {
            return Ok(known.cost);
        }
        let most_parts = known.map_or_else(
            || self.most_parts(node.set, node.pool, node.most_parts),
            |known| known.merit,
        );
        let node = Node { most_parts, ..node };
        let floor = self.floor(node).max(known.map_or(0, |known| known.cost));
        let bound = self.solve(node, Bound::at_least(floor, most_parts), width, budget)?;
        // A narrow search that misses nothing cannot be improved on.
        self.remember(
            node,
            Goal::Misses.key(key, node.left, width.filter(|_| bound.cost > 0)),
            bound,
        );
        Ok(bound.cost)
    }

    /// The misses of the guess in `column`, or a lower bound that reaches `budget`.
    pub(super) fn misses_after(
        &self,
        node: Node,
        column: u32,
        budget: impl Fn() -> u32,
        scratch: &mut Scratch,
    ) -> Result<u32, Error> {
        let Scratch { groups, parts } = scratch;
        let (left, mut misses) = (node.left - 1, 0);
        let most_found = self.most_found(node.most_parts, left);
        let floor = |part: &Range<usize>| (part.len() as u32).saturating_sub(most_found);
        parts.clear();
        groups.split(self.table, node.set, column, |part| {
            misses += floor(&part);
            parts.extend((left > 1 && part.len() > left.into()).then_some(part));
        });
        if misses >= budget() || parts.is_empty() {
            return Ok(misses);
        }
        self.deadline.check()?;
        // The largest part is the likeliest to refute the guess.
        parts.sort_unstable_by_key(|part| Reverse(part.len()));
        let after = (left > 2).then(|| node.symmetry.after(self.table.guess(column)));
        for part in &*parts {
            let slack = budget().saturating_sub(misses);
            if slack == 0 {
                break;
            }
            let (set, symmetry) = (
                &groups.members[part.clone()],
                after.as_ref().unwrap_or(node.symmetry),
            );
            let pool = self.table.pool_of(set, node.pool, column);
            let found = self.misses(
                Node {
                    set,
                    pool: pool.as_deref(),
                    left,
                    symmetry,
                    ..node
                },
                floor(part) + slack,
            )?;
            misses += found.saturating_sub(floor(part));
        }
        Ok(misses)
    }

    fn solve(
        &self,
        node: Node,
        floor: Bound,
        width: Option<u16>,
        budget: u32,
    ) -> Result<Bound, Error> {
        if floor.cost >= budget {
            return Ok(floor);
        }
        let mut branches = self.branches(node, budget);
        // Most sets reach their floor with the most promising guess, so the rest are not even sorted.
        if let Some(&Branch { column, .. }) =
            branches.promising.iter().min_by_key(|branch| branch.rank())
            && self.misses_after(node, column, || budget, &mut Scratch::default())? <= floor.cost
        {
            return Ok(Bound {
                height: node.left,
                ..floor
            });
        }
        branches.sort(self.table, node.set, node.symmetry);
        branches
            .promising
            .truncate(width.map_or(usize::MAX, usize::from));
        let expansion = Expansion::new(branches, floor);
        self.expand(node, &expansion)?;
        Ok(expansion.verdict())
    }

    fn expand(&self, node: Node, expansion: &Expansion) -> Result<(), Error> {
        self.sets_searched.fetch_add(1, Relaxed);
        let helpers = self.table.is_worth_a_thread(node.set).then_some(self.cores);
        expansion.run(helpers, |Branch { column, .. }, budget, scratch| {
            let cost = self.misses_after(node, column, || budget.get(), scratch)?;
            // Budgets only fall, so a guess that is still under budget has every part solved.
            let height = if cost < budget.get() { node.left } else { 0 };
            Ok(Some(Bound {
                cost,
                height,
                merit: node.most_parts,
            }))
        })
    }

    /// The least that a node misses, by its size alone.
    fn floor(&self, node: Node) -> u32 {
        let size = node.set.len() as u32;
        size.saturating_sub(
            self.most_found(node.most_parts, node.left)
                .max(node.left.into()),
        )
    }

    /// The most codes that `left` guesses can find where no guess makes more than `most_parts`.
    ///
    /// Each part yields at most what one guess fewer can find, but the win is a part of one code.
    fn most_found(&self, most_parts: u8, left: u8) -> u32 {
        let (parts, others) = (u32::from(most_parts), self.table.classes() as u32 - 1);
        let mut found = 0;
        for _ in 0..left {
            found = (1 + (parts - 1) * found)
                .max(parts.min(others) * found)
                .min(NEVER);
        }
        found
    }

    /// The most parts that an allowed guess makes of a set, where that is known to be `at_most`.
    fn most_parts(&self, set: &[u16], pool: Pool, at_most: u8) -> u8 {
        let enough = at_most.min(set.len().min(self.table.classes()) as u8);
        self.table.greatest_count(set, pool, Count::Parts, enough)
    }

    fn remembered_most_parts(&self, node: Node) -> u8 {
        let key = Goal::Misses.key(self.table.family_key(node.set, node.pool), 2, None);
        self.transpositions
            .get(key)
            .map(|known| known.merit)
            .unwrap_or_else(|| {
                let merit = self.most_parts(node.set, node.pool, node.most_parts);
                // Only the parts are read again. The cost tells a full table how much this is worth.
                self.transpositions.put(
                    key,
                    Bound {
                        cost: node.set.len() as u32,
                        height: 2,
                        merit,
                    },
                );
                merit
            })
    }

    /// What is known of a set. A narrow search can use what an exhaustive one found, but never the
    /// other way round.
    fn recall(&self, node: Node, key: u128, width: Option<u16>) -> Option<Bound> {
        let get = |width| {
            let known = self
                .transpositions
                .get(Goal::Misses.key(key, node.left, width))?;
            Some(Bound {
                cost: known.cost - weight(node),
                ..known
            })
        };
        let exhaustive = get(None);
        match exhaustive {
            Some(known) if known.is_exact() => exhaustive,
            _ => width.and_then(|_| get(width)).or(exhaustive),
        }
    }

    fn remember(&self, node: Node, key: u128, bound: Bound) {
        self.transpositions.put(
            key,
            Bound {
                cost: bound.cost + weight(node),
                ..bound
            },
        );
    }
}

/// What is added to a set's misses while they are stored. A full table forgets its least costs
/// first, and few misses can be as dear to prove as a large total.
fn weight(node: Node) -> u32 {
    3 * node.set.len() as u32
}
