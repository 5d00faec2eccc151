//! The contenders of one node, tried in order by as many threads as there are idle cores.

use std::{
    collections::HashSet,
    sync::atomic::{AtomicU32, AtomicU64, AtomicUsize, Ordering::Relaxed},
};

use super::{
    Node, Search,
    bounds::{Fact, NEVER},
    ranking::{Contender, Ranking},
    trial::Split,
};
use crate::engine::Interrupted;

pub(super) struct Contest<'a> {
    search: &'a Search<'a>,
    node: &'a Node<'a>,
    contenders: Vec<Contender>,
    next: AtomicUsize,
    /// The best so far: its cost, its place in the order counted from 1, and its height, packed so
    /// that the least is the winner. Ties thus go to the earlier guess, whichever finishes first.
    /// It starts as the budget in place 0.
    leader: AtomicU64,
    /// The least that a guess found wanting can cost.
    losers: AtomicU32,
}

impl<'a> Contest<'a> {
    /// A contest among the `width` most promising guesses that could cost less than `budget`.
    pub(super) fn new(search: &'a Search, node: &'a Node, width: Option<u16>, budget: u32) -> Self {
        let Ranking {
            mut contenders,
            others,
            ..
        } = search.rank(node, budget);
        if let Some(width) = width {
            let (mut split, mut seen) = (Split::default(), HashSet::new());
            let is_new = |contender: &Contender| {
                search.split(node, contender.column, &mut split)
                    && seen.insert(split.signature(search.board))
            };
            contenders = contenders
                .into_iter()
                .filter(is_new)
                .take(width.into())
                .collect();
        }
        Self {
            search,
            node,
            contenders,
            next: AtomicUsize::new(0),
            leader: AtomicU64::new(u64::from(budget.min(NEVER)) << 32),
            losers: AtomicU32::new(others),
        }
    }

    pub(super) fn run(&self) -> Result<(), Interrupted> {
        let is_large = self.search.is_worth_a_thread(self.node);
        // The first guess is tried alone: its cost is the budget that makes the rest cheap.
        let wants_help =
            || is_large && (2..self.contenders.len()).contains(&(self.next.load(Relaxed) + 1));
        self.search
            .crew
            .spread(wants_help, |split| self.try_next(split))
    }

    /// The best guess so far that costs less than the budget, as a column.
    pub(super) fn winner(&self) -> Option<(u32, Fact)> {
        let leader = self.leader.load(Relaxed);
        let place = (leader as u32 >> 8).checked_sub(1)?;
        let fact = Fact {
            total: (leader >> 32) as u32,
            height: leader as u8,
            merit: self.node.merit,
        };
        Some((self.contenders[place as usize].column, fact))
    }

    /// After a whole run: the node's cost, or a lower bound that reaches the budget.
    pub(super) fn verdict(&self) -> Fact {
        let total = self.losers.load(Relaxed).min(NEVER);
        let refuted = Fact {
            total,
            height: 0,
            merit: self.node.merit,
        };
        self.winner().map_or(refuted, |(_, fact)| fact)
    }

    /// Tries the next guess that could still win. False if there is none.
    fn try_next(&self, split: &mut Split) -> Result<bool, Interrupted> {
        loop {
            let index = self.next.fetch_add(1, Relaxed);
            let place = index as u32 + 1;
            let budget = || {
                let leader = self.leader.load(Relaxed);
                (leader >> 32) as u32 + u32::from(place < leader as u32 >> 8)
            };
            let Some(&Contender { column, floor, .. }) = self.contenders.get(index) else {
                return Ok(false);
            };
            if budget() <= self.node.floor {
                self.losers.fetch_min(self.node.floor, Relaxed);
                return Ok(false);
            }
            if floor >= budget() || !self.search.split(self.node, column, split) {
                continue;
            }
            self.search.deadline.check()?;
            let fact = self.search.cost_of(self.node, column, split, budget)?;
            if fact.is_exact() {
                let packed = u64::from(fact.total) << 32 | u64::from(place << 8);
                self.leader
                    .fetch_min(packed | u64::from(fact.height), Relaxed);
            } else {
                self.losers.fetch_min(fact.total, Relaxed);
            }
            return Ok(true);
        }
    }
}
