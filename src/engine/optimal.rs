//! The `optimal` strategy: ever wider searches, until one is exhaustive or time is up.

use super::{
    Deadline, Engine,
    plan::{Line, Plan},
    search::{Board, Breadth, NEVER, Outcome, UNLIMITED, too_many},
    situation::Situation,
};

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
pub(super) enum Effort {
    /// Have an answer early, and improve on it until the deadline.
    Anytime,
    /// Do the same work whatever the clock says: an exhaustive search where that is within reach,
    /// and otherwise one of this breadth.
    Fixed(Breadth),
}

impl Effort {
    /// About what [`Effort::Anytime`] gets through by the default deadline.
    pub(super) const USUAL: Self = Self::Fixed(WIDENING[2]);

    fn breadths(self, situation: &Situation, has_table: bool) -> Vec<Breadth> {
        let guesses = u64::from(situation.shape.guesses().count());
        let in_reach = u64::from(situation.shape.secrets().count()) * guesses <= WITHIN_REACH;
        let quick = situation.codes.len() as u64 * guesses <= QUICK;
        let forerunners = match self {
            Self::Fixed(_) if has_table && (in_reach || quick) => 0,
            Self::Fixed(breadth) => return vec![breadth],
            Self::Anytime if !has_table => return WIDENING.into(),
            Self::Anytime if quick => 1,
            Self::Anytime if in_reach => 2,
            Self::Anytime => WIDENING.len(),
        };
        [&WIDENING[..forerunners], &[Breadth::All]].concat()
    }
}

/// The best line of a run of searches.
#[derive(Clone, Copy, Default)]
struct Found {
    line: Option<Line>,
    complete: bool,
    /// Whether no better line exists. With no line: that none exists at all.
    exhaustive: bool,
}

impl Found {
    fn plan(self) -> Option<Plan> {
        Some(Plan::along(self.line?, self.complete, self.exhaustive))
    }
}

impl Engine {
    /// The best plan with `left` guesses, or the best with no limit if none is always in time.
    /// `free` is the best with no limit, if the caller has it. `None` if time ran out before any
    /// strategy was complete.
    pub(super) fn optimal(
        &self,
        situation: &Situation,
        left: u8,
        free: Option<Plan>,
        effort: Effort,
        deadline: &Deadline,
    ) -> Option<Plan> {
        let Ok(board) = Board::new(self, situation, deadline) else {
            return free.map(Plan::unsettled);
        };
        let breadths = effort.breadths(situation, board.is_some());
        let widen = |left, deadline: &Deadline| {
            self.widen(situation, board.as_ref(), &breadths, left, deadline)
        };
        let unlimited = |deadline: &Deadline| free.or_else(|| widen(UNLIMITED, deadline).plan());

        let hopeless = too_many(situation.shape.length, situation.codes.len() as u32, left);
        if left == UNLIMITED || hopeless {
            return Some(Plan {
                hopeless,
                ..unlimited(deadline)?
            });
        }
        // A limit seldom changes anything, and facts found without one serve every limit. So the
        // search ignores it for half of the time, and for the rest if that is going well.
        let in_time = |plan: &Plan| plan.finishes_within(left);
        let early = unlimited(&deadline.share(if effort == Effort::Anytime { 0.5 } else { 1.0 }));
        let promising = early.filter(|early| in_time(early) && !early.complete);
        let free = promising.and_then(|_| unlimited(deadline)).or(early);
        if free.is_some_and(|free| free.complete && in_time(&free)) {
            return free;
        }
        let limited = widen(left, deadline);
        let plans = [
            limited.plan(),
            free.map(Plan::unsettled),
            early.map(Plan::unsettled),
        ];
        let best = plans
            .into_iter()
            .flatten()
            .filter(in_time)
            .min_by_key(|plan| plan.cost.map(|(total, _)| total));
        if best.is_some() {
            return best;
        } else if !limited.exhaustive {
            return free.map(|free| Plan {
                complete: limited.complete,
                ..free.unsettled()
            });
        }
        let best = free
            .filter(|free| free.complete)
            .or_else(|| unlimited(deadline));
        Some(Plan {
            hopeless: true,
            ..best.or(free)?
        })
    }

    fn widen(
        &self,
        situation: &Situation,
        board: Option<&Board>,
        breadths: &[Breadth],
        left: u8,
        deadline: &Deadline,
    ) -> Found {
        let mut found = Found::default();
        for &breadth in breadths {
            // A tie must be within the budget, so that the last search has the last word.
            let budget = found.line.map_or(NEVER, |line| line.total + 1);
            let Outcome { line, finished } = match (board, breadth) {
                (Some(board), _) => self.search(board, breadth, left, budget, deadline),
                (None, Breadth::Best { at_root, below }) => {
                    self.look_ahead(situation, (at_root, below), left, deadline)
                }
                (None, Breadth::All) => unreachable!("`breadths` asks for that only with a table"),
            };
            let line = line.filter(|line| line.total < budget).or(found.line);
            // Only a candidate that tells all apart beats 2n, and every search tries that first.
            let unbeatable =
                line.is_some_and(|line| line.total as usize <= 2 * situation.codes.len());
            let exhaustive = unbeatable || finished && breadth == Breadth::All;
            found = Found {
                line,
                complete: finished || exhaustive,
                exhaustive,
            };
            if exhaustive || !finished {
                break;
            }
        }
        found
    }
}
