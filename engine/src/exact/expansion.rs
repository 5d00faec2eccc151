//! Trying the guesses of one set in order, on as many threads as there are idle cores.
//!
//! Both searches minimise a cost, the total or the misses, and both do it this way.

use std::sync::atomic::{AtomicU32, AtomicU64, AtomicUsize, Ordering::Relaxed};

use super::{
    bounds::{Bound, NEVER},
    table::ScoreTable,
};
use crate::{Error, resources::Cores, symmetry::Symmetry};

/// A guess to try.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    /// The order of trial: by likely cost, and then as codes. It depends on the set alone, never on the
    /// budget or on what is already known, so that a position always gets the same one of its best guesses.
    rank: u64,
    pub(super) column: u32,
    /// The least that it can cost.
    pub(super) floor: u32,
}

/// The guesses that might cost less than a budget.
pub(super) struct Branches {
    pub(super) promising: Vec<Branch>,
    /// The least that any other guess can cost.
    others: u32,
    budget: u32,
}

impl Branch {
    /// `estimate` is what the guess is likely to cost, on any scale.
    pub(super) fn new(table: &ScoreTable, column: u32, estimate: u32, floor: u32) -> Self {
        Self {
            rank: u64::from(estimate) << 32 | u64::from(table.hands.places[column as usize]),
            column,
            floor,
        }
    }

    pub(super) fn rank(&self) -> u64 {
        self.rank
    }
}

impl Branches {
    pub(super) fn under(budget: u32) -> Self {
        Self {
            promising: Vec::new(),
            others: NEVER,
            budget,
        }
    }

    /// Whether a guess with this floor is in the running. If not, it counts among the others.
    pub(super) fn admits(&mut self, floor: u32) -> bool {
        if floor >= self.budget {
            self.others = self.others.min(floor);
        }
        floor < self.budget
    }

    pub(super) fn offer(&mut self, branch: Branch) {
        if self.admits(branch.floor) {
            self.promising.push(branch);
        }
    }

    /// Keeps one guess of each kind that `symmetry` makes equal on `set`, in the order of trial.
    pub(super) fn sort(&mut self, table: &ScoreTable, set: &[u16], symmetry: &Symmetry) {
        let twins = symmetry.twins(table.symbols_in(set));
        table.spend(40 * self.promising.len());
        if symmetry.has_mirrors() || twins.any() {
            self.promising
                .retain(|branch| symmetry.is_first(twins, table.guess(branch.column)));
        }
        self.promising.sort_unstable_by_key(Branch::rank);
    }

    /// The first `width` guesses of [`sort`](Self::sort) that `is_wanted`, which is asked in order.
    /// It sorts no more of them than it has to.
    pub(super) fn keep_best(
        &mut self,
        table: &ScoreTable,
        set: &[u16],
        symmetry: &Symmetry,
        width: u16,
        mut is_wanted: impl FnMut(u32) -> bool,
    ) {
        let (twins, width) = (symmetry.twins(table.symbols_in(set)), usize::from(width));
        table.spend(20 * self.promising.len());
        let (mut best, mut rest, mut batch) = (Vec::new(), &mut self.promising[..], 16 * width);
        while best.len() < width && !rest.is_empty() {
            batch = batch.min(rest.len());
            rest.select_nth_unstable_by_key(batch - 1, Branch::rank);
            let next;
            (next, rest) = rest.split_at_mut(batch);
            next.sort_unstable_by_key(Branch::rank);
            let wanted = next.iter().filter(|branch| {
                symmetry.is_first(twins, table.guess(branch.column)) && is_wanted(branch.column)
            });
            best.extend(wanted.take(width - best.len()));
            batch *= 8;
        }
        self.promising = best;
    }
}

pub(super) struct Expansion {
    branches: Vec<Branch>,
    /// What is known of the set already.
    floor: Bound,
    next: AtomicUsize,
    /// The best so far: its cost, its place in the order counted from 1, and its height, packed so
    /// that the least is the winner. Ties thus go to the earlier guess, whichever finishes first.
    /// It starts as the budget in place 0.
    incumbent: AtomicU64,
    /// The least that a guess found wanting can cost.
    least_refuted: AtomicU32,
}

/// What one guess has to cost less than. It falls whenever another thread finds a better guess.
#[derive(Clone, Copy)]
pub(super) struct Budget<'a> {
    incumbent: &'a AtomicU64,
    place: u32,
}

impl Budget<'_> {
    /// Whether it is that of the first guess in the order of trial.
    pub(super) fn is_first(self) -> bool {
        self.place == 1
    }

    /// True for one guess in 64: often enough to read the clock among guesses that take no search.
    pub(super) fn is_due_a_check(self) -> bool {
        self.place.is_multiple_of(64)
    }

    pub(super) fn get(self) -> u32 {
        let incumbent = self.incumbent.load(Relaxed);
        let wins_a_tie = self.place < incumbent as u32 >> 8;
        (incumbent >> 32) as u32 + u32::from(wins_a_tie)
    }
}

impl Expansion {
    /// Prepares to try `branches`, which are sorted, on a set that costs at least `floor`.
    pub(super) fn new(branches: Branches, floor: Bound) -> Self {
        Self {
            branches: branches.promising,
            floor,
            next: AtomicUsize::new(0),
            incumbent: AtomicU64::new(u64::from(branches.budget.min(NEVER)) << 32),
            least_refuted: AtomicU32::new(branches.others),
        }
    }

    /// Calls `cost_of` on each guess that could still win, with scratch space of its thread's own.
    /// That gives the guess's cost, a lower bound that reaches the budget, or `None` for a guess that
    /// does not count. `helpers` are called in if the work is worth a thread.
    pub(super) fn run<S: Default>(
        &self,
        helpers: Option<&Cores>,
        cost_of: impl Fn(Branch, Budget, &mut S) -> Result<Option<Bound>, Error> + Sync,
    ) -> Result<(), Error> {
        let step =
            |scratch: &mut S| self.try_next(|branch, budget| cost_of(branch, budget, scratch));
        let Some(cores) = helpers else {
            let mut scratch = S::default();
            while step(&mut scratch)? {}
            return Ok(());
        };
        // The first guess is tried alone: its cost is the budget that makes the rest cheap.
        let wants_help = || (2..self.branches.len()).contains(&(self.next.load(Relaxed) + 1));
        cores.spread(wants_help, step)
    }

    /// How many guesses have been begun, and how many there are.
    pub(super) fn progress(&self) -> (usize, usize) {
        let all = self.branches.len();
        (self.next.load(Relaxed).min(all), all)
    }

    /// The best guess so far that costs less than the budget, as a column.
    pub(super) fn winner(&self) -> Option<(u32, Bound)> {
        let incumbent = self.incumbent.load(Relaxed);
        let place = (incumbent as u32 >> 8).checked_sub(1)?;
        let bound = Bound {
            cost: (incumbent >> 32) as u32,
            height: incumbent as u8,
            ..self.floor
        };
        Some((self.branches[place as usize].column, bound))
    }

    /// After a whole run: the set's cost, or a lower bound that reaches the budget.
    pub(super) fn verdict(&self) -> Bound {
        let refuted = Bound::at_least(
            self.least_refuted.load(Relaxed).min(NEVER),
            self.floor.merit,
        );
        self.winner().map_or(refuted, |(_, bound)| bound)
    }

    /// Tries the next guess that could still win. False if there is none.
    fn try_next(
        &self,
        mut cost_of: impl FnMut(Branch, Budget) -> Result<Option<Bound>, Error>,
    ) -> Result<bool, Error> {
        loop {
            let index = self.next.fetch_add(1, Relaxed);
            let Some(&branch) = self.branches.get(index) else {
                return Ok(false);
            };
            let place = index as u32 + 1;
            let budget = Budget {
                incumbent: &self.incumbent,
                place,
            };
            if budget.get() <= self.floor.cost {
                self.least_refuted.fetch_min(self.floor.cost, Relaxed);
                return Ok(false);
            }
            if branch.floor >= budget.get() {
                continue;
            }
            match cost_of(branch, budget)? {
                None => continue,
                Some(Bound {
                    cost, height: 0, ..
                }) => _ = self.least_refuted.fetch_min(cost, Relaxed),
                Some(Bound { cost, height, .. }) => {
                    let packed = u64::from(cost) << 32 | u64::from(place << 8) | u64::from(height);
                    self.incumbent.fetch_min(packed, Relaxed);
                }
            }
            return Ok(true);
        }
    }
}
