//! Trying the guesses of one node in order, on as many threads as there are idle cores.

use std::{
    collections::HashSet,
    sync::atomic::{AtomicU32, AtomicU64, AtomicUsize, Ordering::Relaxed},
};

use super::{
    Node, Search,
    branch::Partition,
    order::{Branch, Branches},
};
use crate::{
    Error,
    exact::bounds::{Bound, NEVER},
};

pub(super) struct Expansion<'a> {
    search: &'a Search<'a>,
    node: &'a Node<'a>,
    branches: Vec<Branch>,
    next: AtomicUsize,
    /// The best so far: its cost, its place in the order counted from 1, and its height, packed so
    /// that the least is the winner. Ties thus go to the earlier guess, whichever finishes first.
    /// It starts as the budget in place 0.
    incumbent: AtomicU64,
    /// The least that a guess found wanting can cost.
    least_refuted: AtomicU32,
}

impl<'a> Expansion<'a> {
    /// Prepares to try the `width` most promising guesses that could cost less than `budget`.
    pub(super) fn new(search: &'a Search, node: &'a Node, width: Option<u16>, budget: u32) -> Self {
        let Branches {
            promising: mut branches,
            others,
            ..
        } = search.branches(node, budget);
        if let Some(width) = width {
            let (mut split, mut seen) = (Partition::default(), HashSet::new());
            let is_new = |branch: &Branch| {
                search.split(node, branch.column, &mut split)
                    && seen.insert(split.signature(search.table))
            };
            branches = branches
                .into_iter()
                .filter(is_new)
                .take(width.into())
                .collect();
        }
        Self {
            search,
            node,
            branches,
            next: AtomicUsize::new(0),
            incumbent: AtomicU64::new(u64::from(budget.min(NEVER)) << 32),
            least_refuted: AtomicU32::new(others),
        }
    }

    pub(super) fn run(&self) -> Result<(), Error> {
        let is_large = self.search.is_worth_a_thread(self.node);
        // The first guess is tried alone: its cost is the budget that makes the rest cheap.
        let wants_help =
            || is_large && (2..self.branches.len()).contains(&(self.next.load(Relaxed) + 1));
        self.search
            .cores
            .spread(wants_help, |split| self.try_next(split))
    }

    /// The best guess so far that costs less than the budget, as a column.
    pub(super) fn winner(&self) -> Option<(u32, Bound)> {
        let incumbent = self.incumbent.load(Relaxed);
        let place = (incumbent as u32 >> 8).checked_sub(1)?;
        let bound = Bound {
            total: (incumbent >> 32) as u32,
            height: incumbent as u8,
            merit: self.node.merit,
        };
        Some((self.branches[place as usize].column, bound))
    }

    /// After a whole run: the node's cost, or a lower bound that reaches the budget.
    pub(super) fn verdict(&self) -> Bound {
        let total = self.least_refuted.load(Relaxed).min(NEVER);
        let refuted = Bound {
            total,
            height: 0,
            merit: self.node.merit,
        };
        self.winner().map_or(refuted, |(_, bound)| bound)
    }

    /// Tries the next guess that could still win. False if there is none.
    fn try_next(&self, split: &mut Partition) -> Result<bool, Error> {
        loop {
            let index = self.next.fetch_add(1, Relaxed);
            let place = index as u32 + 1;
            let budget = || {
                let incumbent = self.incumbent.load(Relaxed);
                (incumbent >> 32) as u32 + u32::from(place < incumbent as u32 >> 8)
            };
            let Some(&Branch { column, floor, .. }) = self.branches.get(index) else {
                return Ok(false);
            };
            if budget() <= self.node.floor {
                self.least_refuted.fetch_min(self.node.floor, Relaxed);
                return Ok(false);
            }
            if floor >= budget() || !self.search.split(self.node, column, split) {
                continue;
            }
            self.search.deadline.check()?;
            let bound = self.search.cost_of(self.node, column, split, budget)?;
            if bound.is_exact() {
                let packed = u64::from(bound.total) << 32 | u64::from(place << 8);
                self.incumbent
                    .fetch_min(packed | u64::from(bound.height), Relaxed);
            } else {
                self.least_refuted.fetch_min(bound.total, Relaxed);
            }
            return Ok(true);
        }
    }
}
