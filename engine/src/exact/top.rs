//! The best several guesses of a position.
//!
//! Solving every guess in full would take a hundred times as long as finding the best. But to find
//! the best k, a guess only has to be solved against the k-th best so far, as its budget. All the
//! guesses share one table, and as for a single guess, narrow searches come first.

use parking_lot::Mutex;

use super::{
    Breadth, Line, Schedule, Solver,
    bounds::NEVER,
    expansion::Branch,
    table::{Guesses, ScoreTable},
    total::{self, Limit, Partition},
    widening::Searches,
    wins,
};
use crate::{Advice, Deadline, Error, position::Subgame, question::UNLIMITED};

/// The best guesses so far, best first.
struct Leaders {
    wanted: usize,
    list: Mutex<Vec<Leader>>,
}

#[derive(Clone, Copy)]
struct Leader {
    line: Line,
    /// Its place in the order of trial, which settles ties.
    place: usize,
    is_exact: bool,
}

/// One pass over the guesses, at one breadth.
struct Pass<'a> {
    table: &'a ScoreTable<'a>,
    set: &'a [u16],
    left: u8,
    deadline: &'a Deadline,
    is_exhaustive: bool,
    totals: total::Search<'a>,
    wins: wins::Search<'a>,
    leaders: &'a Leaders,
}

/// The `wanted` best guesses with `left` to play, one of each kind, best first. Each is `proven` if
/// its own figures are exact, and the flag says that no other guess is better. Those that there was
/// no time for have no figures, nor has the one more that follows if there is any. `None` if the subgame is too large for a table.
pub(crate) fn best_guesses(
    solver: &Solver,
    subgame: &Subgame,
    left: u8,
    wanted: usize,
    deadline: &Deadline,
) -> Result<Option<(Vec<Advice>, bool)>, Error> {
    let searches = Searches::new(solver, subgame, Schedule::Anytime, Guesses::Every, deadline)?;
    let Some(table) = &searches.table else {
        return Ok(None);
    };
    let (set, leaders) = (
        table.whole_set(),
        Leaders {
            wanted,
            list: Mutex::default(),
        },
    );
    let lister = total::Search::new(solver, table, None, deadline);
    let mut branches = lister.branches(&lister.root(&set, Limit::NONE), NEVER);
    branches.sort(table, &set, &subgame.symmetry);
    let branches = branches.promising;
    let numbered = Vec::from_iter(branches.iter().copied().enumerate());

    let search = |breadth: Breadth| {
        let pass = Pass {
            table,
            set: &set,
            // n codes cannot run out of n guesses, unless the first splits nothing. Those are rated too.
            left: if usize::from(left) > set.len() {
                UNLIMITED
            } else {
                left
            },
            deadline,
            is_exhaustive: breadth == Breadth::All,
            totals: total::Search::new(solver, table, breadth.below(), deadline),
            wins: wins::Search::new(solver, table, breadth.below(), deadline),
            leaders: &leaders,
        };
        let tried = breadth
            .at_root()
            .map_or(usize::MAX, |width| wanted.max(width.into()));
        pass.run(solver, &numbered[..tried.min(numbered.len())])
    };
    let is_finished = searches.breadths().into_iter().try_for_each(search).is_ok();

    let leaders = leaders.list.into_inner();
    let rated = leaders.iter().map(|leader| {
        leader
            .line
            .advice(subgame.size(), left, is_finished, leader.is_exact)
    });
    let mut is_rated = vec![false; branches.len()];
    leaders
        .iter()
        .for_each(|leader| is_rated[leader.place] = true);
    let unrated = numbered.iter().filter(|&&(place, _)| !is_rated[place]);
    let unrated = unrated.map(|(_, branch)| Advice::new(table.guess(branch.column)));
    Ok(Some((
        rated.chain(unrated).take(wanted + 1).collect(),
        is_finished,
    )))
}

impl Pass<'_> {
    fn run(&self, solver: &Solver, branches: &[(usize, Branch)]) -> Result<(), Error> {
        let roots = (
            self.totals.root(self.set, Limit::NONE),
            self.wins.root(self.set, self.left),
        );
        let rate = |&(place, branch): &_, scratch: &mut _| self.rate(roots, place, branch, scratch);
        if self.table.is_worth_a_thread(self.set) {
            return solver.resources.cores.for_each(branches, rate);
        }
        let mut scratch = Default::default();
        branches
            .iter()
            .try_for_each(|branch| rate(branch, &mut scratch))
    }

    /// Solves a guess just far enough to tell whether it is among the leaders.
    fn rate(
        &self,
        (mut root, for_wins): (total::Node, wins::Node),
        place: usize,
        branch: Branch,
        (split, scratch): &mut (Partition, wins::Scratch),
    ) -> Result<(), Error> {
        let (most_misses, budget) = self.leaders.bar(place);
        let column = branch.column;
        // Where no leader misses anything, the search for the total checks that by itself.
        let misses = if self.left == UNLIMITED || most_misses == 0 && budget < NEVER {
            0
        } else {
            self.deadline.check()?;
            self.wins
                .misses_after(for_wins, column, || most_misses + 1, scratch)?
        };
        let budget = if misses < most_misses { NEVER } else { budget };
        if misses > most_misses || branch.floor >= budget {
            return Ok(());
        }
        let line = Line::missing(self.table.guess(column), misses);
        if self.left != UNLIMITED && budget == NEVER {
            self.leaders.offer(Leader {
                line,
                place,
                is_exact: false,
            });
        }
        if misses == 0 || self.is_exhaustive {
            root.limit = Limit {
                left: self.left,
                misses,
            };
            self.totals.split(&root, column, split);
            let bound = self.totals.total_after(&root, column, split, || budget)?;
            if bound.is_exact() {
                let line = Line {
                    total: bound.cost,
                    height: bound.height,
                    ..line
                };
                self.leaders.offer(Leader {
                    line,
                    place,
                    is_exact: self.is_exhaustive,
                });
            }
        }
        Ok(())
    }
}

impl Leader {
    fn rank(&self) -> (u32, u32, usize) {
        (self.line.misses, self.line.total, self.place)
    }
}

impl Leaders {
    /// The most that the guess in `place` may miss, and the budget for its total if it misses that
    /// many. It has to match its own earlier line, or else beat the last of the leaders.
    fn bar(&self, place: usize) -> (u32, u32) {
        let list = self.list.lock();
        let own = list.iter().find(|leader| leader.place == place);
        own.or(list.get(self.wanted - 1))
            .map_or((NEVER, NEVER), |leader| {
                let wins_a_tie = place <= leader.place;
                (
                    leader.line.misses,
                    (leader.line.total + u32::from(wins_a_tie)).min(NEVER),
                )
            })
    }

    /// `leader` is at least as good as any earlier line for its guess.
    fn offer(&self, leader: Leader) {
        let mut list = self.list.lock();
        list.retain(|other| other.place != leader.place);
        let at = list.partition_point(|other| other.rank() < leader.rank());
        list.insert(at, leader);
        list.truncate(self.wanted);
    }
}
