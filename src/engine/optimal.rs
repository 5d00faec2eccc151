//! The `optimal` strategy: ever wider searches, until one is exhaustive or time is up.

use super::{
    Deadline, Engine, Interrupted,
    heuristic::Measure,
    kernel::Classes,
    plan::{Line, Plan},
    search::{Board, Breadth, Floors, NEVER, Outcome, UNLIMITED},
    situation::Situation,
};

/// How hard to try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effort {
    /// Have an answer early, and improve on it until the deadline.
    Anytime,
    /// Do the same work whatever the clock says: an exhaustive search under rules small enough
    /// for that, and otherwise one of this breadth.
    Fixed(Breadth),
}

const fn best(at_root: u16, below: u16) -> Breadth {
    Breadth::Best { at_root, below }
}

impl Effort {
    /// About what [`Effort::Anytime`] gets through by the default deadline.
    pub(super) const USUAL: Self = Self::Fixed(best(24, 4));

    /// Secrets times guesses, up to which a whole game is solved in seconds or minutes.
    const WITHIN_REACH: u64 = 1 << 26;

    /// Candidates times guesses, below which an exhaustive search needs no forerunner but a greedy one.
    const QUICK: u64 = 1 << 21;

    fn breadths(self, situation: &Situation) -> Vec<Breadth> {
        let guesses = u64::from(situation.shape.guesses().count());
        let secrets = u64::from(situation.shape.secrets().count());
        let size = situation.codes.len() as u64;
        match self {
            Self::Fixed(_) if secrets * guesses <= Self::WITHIN_REACH => vec![Breadth::All],
            Self::Fixed(_) if size * guesses <= Self::QUICK / 2 => vec![Breadth::All],
            Self::Fixed(breadth) => vec![breadth],
            Self::Anytime if size * guesses <= Self::QUICK => vec![best(1, 1), Breadth::All],
            Self::Anytime if secrets * guesses <= Self::WITHIN_REACH => {
                vec![best(1, 1), best(8, 2), Breadth::All]
            }
            Self::Anytime => vec![
                best(1, 1),
                best(8, 2),
                best(24, 4),
                best(96, 12),
                Breadth::All,
            ],
        }
    }
}

/// The best line of a run of searches.
#[derive(Clone, Copy, Default)]
struct Found {
    line: Option<Line>,
    complete: bool,
    exhaustive: bool,
}

impl Found {
    fn plan(self) -> Option<Plan> {
        Some(Plan::along(self.line?, self.complete, self.exhaustive))
    }
}

/// Whether `size` codes are too many for `left` guesses, however well those split them.
pub(super) fn too_many(length: u8, size: u32, left: u8) -> bool {
    let classes = Classes::of(length).count();
    Floors::new(classes as u8 + 1, classes).of(size, left) == NEVER
}

impl Engine {
    /// The best plan with `left` guesses, or the best with no limit if none is always in time.
    /// `None` if time ran out before any strategy was complete.
    pub(super) fn optimal(
        &self,
        situation: &Situation,
        left: u8,
        effort: Effort,
        deadline: &Deadline,
    ) -> Option<Plan> {
        let _busy = self.crew.work();
        let board = Board::new(self, situation, self.memory.largest_table(), deadline).ok()?;
        let size = situation.codes.len() as u32;
        let widen = |left, deadline: &Deadline| {
            let mut found = Found::default();
            for breadth in effort.breadths(situation) {
                // A tie must be within the budget, so that the last search has the last word.
                let budget = found.line.map_or(NEVER, |line| line.total + 1);
                let Outcome { line, finished } = match (&board, breadth) {
                    (Some(board), _) => self.search(board, breadth, left, budget, deadline),
                    (None, Breadth::All) => break,
                    (None, Breadth::Best { at_root, below }) => {
                        self.look_ahead(situation, at_root, below, left, deadline)
                    }
                };
                let line = line.filter(|line| line.total < budget).or(found.line);
                // Only a candidate that tells all apart beats 2n, and any search finds that first.
                let unbeatable = line.is_some_and(|line| line.total <= 2 * size);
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
        };

        // A limit seldom changes anything, and facts found without one serve every limit.
        let hopeless = too_many(situation.shape.length, size, left);
        if left == UNLIMITED || hopeless {
            return Some(Plan {
                hopeless,
                ..widen(UNLIMITED, deadline).plan()?
            });
        }
        let share = if effort == Effort::Anytime { 0.5 } else { 1.0 };
        let free = widen(UNLIMITED, &deadline.share(share));
        if free.complete && free.line.is_some_and(|line| line.height <= left) {
            return free.plan();
        }
        let limited = widen(left, deadline);
        if limited.line.is_some() {
            return limited.plan();
        }
        if !limited.exhaustive {
            return Found {
                complete: limited.complete,
                exhaustive: false,
                ..free
            }
            .plan();
        }
        let free = if free.complete {
            free.plan()
        } else {
            widen(UNLIMITED, deadline).plan().or(free.plan())
        };
        Some(Plan {
            hopeless: true,
            ..free?
        })
    }

    /// A search of limited breadth for a position too large for a score table: the best few
    /// guesses by entropy, each played out on the smaller tables of its parts.
    fn look_ahead(
        &self,
        situation: &Situation,
        width: u16,
        below: u16,
        left: u8,
        deadline: &Deadline,
    ) -> Outcome {
        let mut lines = Vec::new();
        let guesses = self.best_by(Measure::Entropy, situation, width.into(), deadline);
        let played_out = guesses.and_then(|guesses| {
            guesses.into_iter().try_for_each(|guess| {
                lines.extend(self.play_out(situation, guess, below, left, deadline)?);
                Ok(())
            })
        });
        let line = lines.into_iter().min_by_key(|line| line.total);
        Outcome {
            line,
            finished: played_out.is_ok(),
        }
    }

    /// The line that starts with `guess`, if one is found that is always in time.
    fn play_out(
        &self,
        situation: &Situation,
        guess: crate::rules::Code,
        width: u16,
        left: u8,
        deadline: &Deadline,
    ) -> Result<Option<Line>, Interrupted> {
        let left = left - u8::from(left != UNLIMITED);
        let mut line = Line {
            guess,
            total: situation.codes.len() as u32,
            height: 1,
        };
        for (_, part) in situation.after(guess) {
            let size = part.codes.len();
            if size == situation.codes.len() || too_many(part.shape.length, size as u32, left) {
                return Ok(None);
            }
            let outcome = if let Some(line) = Line::obvious(part.codes[0], size as u32) {
                Outcome {
                    line: Some(line),
                    finished: true,
                }
            } else if let Some(board) =
                Board::new(self, &part, self.memory.largest_table(), deadline)?
            {
                self.search(&board, best(width, width), left, NEVER, deadline)
            } else {
                self.look_ahead(&part, width, width, left, deadline)
            };
            let Some(rest) = outcome
                .finished
                .then_some(outcome.line)
                .ok_or(Interrupted)?
            else {
                return Ok(None);
            };
            line.total += rest.total;
            line.height = line.height.max(rest.height.saturating_add(1));
        }
        Ok(Some(line))
    }
}
