//! Ever wider searches of one subgame, until one is exhaustive or time is up.

use super::{Breadth, Line, Solver, lookahead, table::ScoreTable, total};
use crate::{Advice, Deadline, Error, position::Subgame};

/// Secrets times guesses, up to which a whole game is solved in seconds.
const WITHIN_REACH: u64 = 1 << 26;

/// Candidates times guesses, up to which an exhaustive search is quick under any rules.
const QUICK: u64 = 1 << 20;

/// The searches that come before an exhaustive one. Each takes several times as long as the last.
const WIDENING: [Breadth; 4] = [
    Breadth::best(1, 1),
    Breadth::best(8, 2),
    Breadth::best(24, 4),
    Breadth::best(96, 12),
];

/// How hard to try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effort {
    /// Have an answer early, and improve on it until the deadline.
    Anytime,
    /// Do the same work whatever the clock says: an exhaustive search where that is within reach,
    /// and otherwise one of this breadth.
    Fixed(Breadth),
}

/// How far a run of searches got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Progress {
    /// The deadline stopped it.
    CutShort,
    /// It did all that it meant to, which was not to try every guess.
    Finished,
    /// Nothing better exists than what it found.
    Exhaustive,
}

/// A subgame, ready to be searched at each of some breadths.
pub(super) struct Searches<'a> {
    solver: &'a Solver,
    pub(super) subgame: &'a Subgame,
    /// `None` if it would be too large.
    table: Option<ScoreTable<'a>>,
    effort: Effort,
}

impl Effort {
    /// About what [`Effort::Anytime`] gets through in a quarter of a second.
    pub(crate) const USUAL: Self = Self::Fixed(WIDENING[2]);
}

impl<'a> Searches<'a> {
    pub(super) fn new(
        solver: &'a Solver,
        subgame: &'a Subgame,
        effort: Effort,
        deadline: &Deadline,
    ) -> Result<Self, Error> {
        let table = ScoreTable::new(&solver.resources, subgame, deadline)?;
        Ok(Self {
            solver,
            subgame,
            table,
            effort,
        })
    }

    pub(super) fn is_anytime(&self) -> bool {
        self.effort == Effort::Anytime
    }

    /// The least total among the strategies that always finish within `left` guesses.
    pub(super) fn least_total(&self, left: u8, deadline: &Deadline) -> (Option<Advice>, Progress) {
        let (mut best, mut progress) = (None::<Line>, Progress::Finished);
        for breadth in self.breadths() {
            let searched = match (&self.table, breadth) {
                (Some(table), _) => {
                    total::improve(self.solver, table, breadth, left, &mut best, deadline)
                }
                (None, Breadth::Best { at_root, below }) => lookahead::improve(
                    self.solver,
                    self.subgame,
                    (at_root, below),
                    left,
                    &mut best,
                    deadline,
                ),
                (None, Breadth::All) => unreachable!("`breadths` asks for that only with a table"),
            };
            // Only a candidate that tells all apart beats 2n, and every search tries that first.
            let is_unbeatable = best.is_some_and(|line| line.total <= 2 * self.subgame.size());
            progress = match searched {
                _ if is_unbeatable => Progress::Exhaustive,
                Ok(()) if breadth == Breadth::All => Progress::Exhaustive,
                Ok(()) => continue,
                Err(_) => Progress::CutShort,
            };
            break;
        }
        let advice = best.map(|line| Advice {
            complete: progress != Progress::CutShort,
            proven: progress == Progress::Exhaustive,
            total_guesses: Some(line.total),
            worst: Some(line.height),
            ..Advice::new(line.guess)
        });
        (advice, progress)
    }

    fn breadths(&self) -> Vec<Breadth> {
        let (shape, has_table) = (self.subgame.shape, self.table.is_some());
        let guesses = u64::from(shape.guesses().count());
        let in_reach = u64::from(shape.secrets().count()) * guesses <= WITHIN_REACH;
        let quick = u64::from(self.subgame.size()) * guesses <= QUICK;
        let forerunners = match self.effort {
            Effort::Fixed(_) if has_table && (in_reach || quick) => 0,
            Effort::Fixed(breadth) => return vec![breadth],
            Effort::Anytime if !has_table => return WIDENING.into(),
            Effort::Anytime if quick => 1,
            Effort::Anytime if in_reach => 2,
            Effort::Anytime => WIDENING.len(),
        };
        [&WIDENING[..forerunners], &[Breadth::All]].concat()
    }
}
