//! Ever wider searches of one subgame, until one is exhaustive or time is up.

use super::{
    Breadth, Line, Solver,
    bounds::NEVER,
    lookahead,
    table::{Guesses, ScoreTable},
    total::{self, Limit},
    wins,
};
use crate::{
    Advice, Deadline, Error,
    kernel::{Classes, too_many},
    position::Subgame,
    question::UNLIMITED,
    rules::Feedback,
};

/// Secrets times guesses, up to which a whole game is solved in seconds.
const WITHIN_REACH: u64 = 1 << 26;

/// The same for a word list, which has no symmetry to spare the search any work.
const LIST_WITHIN_REACH: u64 = 1 << 13;

/// Candidates times guesses, up to which an exhaustive search is quick under any rules.
const QUICK: u64 = 1 << 20;

/// Candidates times guesses, up to which one is at least likely to finish.
const WORTH_TRYING: u64 = 1 << 22;

/// Candidates times guesses, up to which one may finish, and has good guesses early if it does not.
const MAY_FINISH: u64 = 20 << 20;

const GREEDY: Breadth = Breadth::Best(1, 1);

/// The searches that come before an exhaustive one. Each takes several times as long as the last.
const WIDENING: [Breadth; 4] = [
    GREEDY,
    Breadth::Best(8, 2),
    Breadth::Best(24, 12),
    Breadth::Best(96, 64),
];

/// Which searches to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Schedule {
    /// Have an answer early, and improve on it until the deadline.
    Anytime,
    /// Do the same work whatever the clock says: an exhaustive search where that is within reach,
    /// and otherwise one of this breadth.
    Fixed(Breadth),
    /// The same, with about what `Anytime` gets through in a quarter of a second.
    Usual,
}

/// How far a run of searches got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Progress {
    /// The deadline stopped it, or a lack of memory.
    CutShort(Error),
    /// It did all that it meant to, which was not to try every guess.
    Finished,
    /// Nothing better exists than what it found.
    Exhaustive,
}

/// A subgame, ready to be searched at each of some breadths.
pub(super) struct Searches<'a> {
    solver: &'a Solver,
    subgame: &'a Subgame,
    /// `None` if it would be too large.
    pub(super) table: Option<ScoreTable<'a>>,
    schedule: Schedule,
}

impl Schedule {
    pub(crate) const EXHAUSTIVE: Self = Self::Fixed(Breadth::All);
}

impl<'a> Searches<'a> {
    pub(super) fn new(
        solver: &'a Solver,
        subgame: &'a Subgame,
        schedule: Schedule,
        wanted: Guesses,
        deadline: &Deadline,
    ) -> Result<Self, Error> {
        let table = ScoreTable::new(&solver.resources, subgame, wanted, deadline)?;
        Ok(Self {
            solver,
            subgame,
            table,
            schedule,
        })
    }

    /// The most candidates found within `left` guesses, and then the least total. It starts from the
    /// `best` line that is known.
    pub(super) fn best_within(
        &self,
        left: u8,
        mut best: Option<Line>,
        deadline: &Deadline,
    ) -> Result<Advice, Error> {
        let progress = match self.fewest_misses(left, &mut best, deadline) {
            Progress::Exhaustive => {
                let misses = best.map_or(0, |line| line.misses);
                self.least_total(Limit { left, misses }, &mut best, deadline)
            }
            progress => progress,
        };
        match (best, progress) {
            (None, Progress::CutShort(error)) => Err(error),
            (None, _) => Err(Error::OutOfTime),
            (Some(line), _) => {
                let complete = !matches!(progress, Progress::CutShort(_));
                Ok(line.advice(
                    self.subgame.size(),
                    left,
                    complete,
                    progress == Progress::Exhaustive,
                ))
            }
        }
    }

    fn fewest_misses(&self, left: u8, best: &mut Option<Line>, deadline: &Deadline) -> Progress {
        if left == UNLIMITED || best.is_some_and(|line| line.misses == 0) {
            return Progress::Exhaustive;
        }
        // Most limits are loose. Then the greedy strategy misses nothing, and has a total as well.
        let may_be_loose =
            best.is_none() && !too_many(&self.subgame.shape, self.subgame.size(), left);
        if self.breadths()[0] == GREEDY && may_be_loose {
            let greedy =
                self.improve_total(GREEDY, Limit::in_time(left), best, &deadline.share(0.5));
            if greedy.is_ok() && best.is_some() {
                return Progress::Exhaustive;
            }
        }
        // The last two guesses are solved exactly at any breadth.
        let is_unbeatable = |line: Line, finished| line.misses == 0 || finished && left <= 2;
        widen(&self.breadths(), best, is_unbeatable, |breadth, best| {
            self.improve_wins(breadth, left, best, deadline)
        })
    }

    fn least_total(&self, limit: Limit, best: &mut Option<Line>, deadline: &Deadline) -> Progress {
        let breadths = match limit.misses {
            0 => {
                // A line with a total is at least as good as the greedy one.
                let (mut breadths, has_total) =
                    (self.breadths(), best.is_some_and(|line| line.total < NEVER));
                breadths.retain(|&breadth| breadth != GREEDY || !has_total);
                breadths
            }
            _ if self.table.is_some()
                && (self.is_within_reach() || self.may_finish(WORTH_TRYING, 4)) =>
            {
                vec![Breadth::All]
            }
            // The goal is met, and the total would only choose among equals.
            _ => return Progress::Exhaustive,
        };
        // Only a candidate that tells all apart beats 2n, and every search tries that first.
        let is_unbeatable = |line: Line, _| line.total <= 2 * self.subgame.size();
        widen(&breadths, best, is_unbeatable, |breadth, best| {
            self.improve_total(breadth, limit, best, deadline)
        })
    }

    fn improve_wins(
        &self,
        breadth: Breadth,
        left: u8,
        best: &mut Option<Line>,
        deadline: &Deadline,
    ) -> Result<(), Error> {
        let Self {
            solver, subgame, ..
        } = *self;
        if let Some(table) = &self.table {
            return wins::improve(solver, table, breadth, left, best, deadline);
        }
        let search_part = |part: &Subgame, breadth, left| {
            let mut line = None;
            self.of_part(part, breadth, deadline)?
                .improve_wins(breadth, left, &mut line, deadline)?;
            Ok(line)
        };
        lookahead::improve_wins(solver, subgame, breadth, left, best, &search_part, deadline)
    }

    fn improve_total(
        &self,
        breadth: Breadth,
        limit: Limit,
        best: &mut Option<Line>,
        deadline: &Deadline,
    ) -> Result<(), Error> {
        let Self {
            solver, subgame, ..
        } = *self;
        if let Some(table) = &self.table {
            return total::improve(solver, table, breadth, limit, best, deadline);
        }
        let search_part = |part: &Subgame, breadth, left| {
            let mut line = None;
            self.of_part(part, breadth, deadline)?.improve_total(
                breadth,
                Limit::in_time(left),
                &mut line,
                deadline,
            )?;
            Ok(line)
        };
        lookahead::improve_total(
            solver,
            subgame,
            breadth,
            limit.left,
            best,
            &search_part,
            deadline,
        )
    }

    /// The search of one part, where the whole has no table.
    fn of_part<'b>(
        &'b self,
        part: &'b Subgame,
        breadth: Breadth,
        deadline: &Deadline,
    ) -> Result<Searches<'b>, Error> {
        let schedule = Schedule::Fixed(breadth);
        Searches::new(self.solver, part, schedule, Guesses::Best, deadline)
    }

    pub(super) fn breadths(&self) -> Vec<Breadth> {
        let (has_table, quick) = (self.table.is_some(), self.may_finish(QUICK, 1));
        let is_small = self
            .table
            .as_ref()
            .is_some_and(|table| self.subgame.codes.len() <= table.small_size());
        let forerunners = match self.schedule {
            Schedule::Fixed(_) | Schedule::Usual
                if has_table && (quick || self.is_within_reach()) =>
            {
                0
            }
            Schedule::Usual if has_table && self.is_proven_in_play() => 0,
            Schedule::Fixed(Breadth::All) if !has_table => return vec![GREEDY],
            Schedule::Fixed(breadth) => return vec![breadth],
            Schedule::Usual => return vec![self.usual_breadth()],
            Schedule::Anytime if !has_table => return WIDENING.into(),
            Schedule::Anytime if quick && is_small => 0,
            Schedule::Anytime if quick => 1,
            Schedule::Anytime if self.is_within_reach() || self.may_finish(MAY_FINISH, 4) => 2,
            Schedule::Anytime => WIDENING.len(),
        };
        [&WIDENING[..forerunners], &[Breadth::All]].concat()
    }

    /// Whether a search takes no more than this `work`, which is candidates times guesses.
    ///
    /// That measure counts on symmetry, and on scores that tell enough for bounds to bite. Where one
    /// of those is missing, the candidates may be `times` as many as are quick to solve there.
    fn may_finish(&self, work: u64, times: u32) -> bool {
        let Subgame { shape, .. } = self.subgame;
        let (size, scores) = (
            self.subgame.size(),
            Classes::of(shape.feedback, shape.length).count() as u32,
        );
        let quick = match shape.feedback {
            Feedback::Counts | Feedback::Marks if shape.words.is_none() => {
                return u64::from(size) * u64::from(shape.guesses().count()) <= work;
            }
            Feedback::Counts => 4 * scores,
            Feedback::Marks => scores,
            Feedback::Bulls => 5 * scores,
        };
        size <= times * quick.max(12)
    }

    /// Whether a live game is likely to prove it in its usual time. How deep a search goes depends on
    /// how many scores there are, and with only candidates it has few guesses to try.
    fn is_proven_in_play(&self) -> bool {
        let (Subgame { shape, .. }, size) = (self.subgame, self.subgame.size());
        let scores = Classes::of(shape.feedback, shape.length).count().min(20) as u32;
        if self.subgame.candidates_only() && shape.feedback != Feedback::Bulls {
            return 2 * size <= 5 * scores * scores;
        }
        5 * size <= 8 * scores * scores && self.may_finish(MAY_FINISH, 2)
    }

    fn is_within_reach(&self) -> bool {
        let Subgame { shape, .. } = self.subgame;
        let work = u64::from(shape.secrets().count()) * u64::from(shape.guesses().count());
        let most = match shape.words {
            None => WITHIN_REACH,
            // With many letters to a position a guess tells little, and even a short list is slow.
            Some(_) if shape.symbols > 4 * shape.length => 0,
            Some(_) => LIST_WITHIN_REACH,
        };
        shape.feedback != Feedback::Bulls && work <= most
    }

    /// Work grows with the breadth to the power of a game's length, so long games get less.
    fn usual_breadth(&self) -> Breadth {
        let Subgame { shape, .. } = self.subgame;
        match shape.feedback {
            Feedback::Counts if shape.words.is_none() => WIDENING[2],
            Feedback::Marks if shape.length >= 5 && self.table.is_some() => WIDENING[2],
            _ => WIDENING[1],
        }
    }
}

/// Has `improve` search at each breadth in turn. `is_unbeatable` is told the best line so far, and
/// whether its search finished.
fn widen(
    breadths: &[Breadth],
    best: &mut Option<Line>,
    is_unbeatable: impl Fn(Line, bool) -> bool,
    improve: impl Fn(Breadth, &mut Option<Line>) -> Result<(), Error>,
) -> Progress {
    if best.is_some_and(|line| is_unbeatable(line, false)) {
        return Progress::Exhaustive;
    }
    for &breadth in breadths {
        match improve(breadth, best) {
            searched if best.is_some_and(|line| is_unbeatable(line, searched.is_ok())) => {
                return Progress::Exhaustive;
            }
            Ok(()) if breadth == Breadth::All => return Progress::Exhaustive,
            Ok(()) => {}
            Err(error) => return Progress::CutShort(error),
        }
    }
    Progress::Finished
}
