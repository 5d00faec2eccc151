//! Branch and bound for the least total number of guesses. `docs/solver.md` has the argument.

mod board;
mod bounds;
mod contest;
mod key;
mod known;
mod ranking;
mod trial;

use std::mem;

pub(super) use self::{
    board::Board,
    bounds::{NEVER, UNLIMITED, left_after, too_many},
    known::Known,
};
use self::{
    bounds::{Fact, Floors},
    contest::Contest,
    ranking::Likely,
};
use super::{
    Deadline, Engine, Interrupted,
    crew::Crew,
    kernel::{Block, Kernel, MAX_CLASSES},
    plan::Line,
    symmetry::Symmetry,
};

/// How many guesses a search tries on each set. Anything short of all of them proves nothing, but
/// the strategy that it finds is real.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Breadth {
    All,
    Best { at_root: u16, below: u16 },
}

impl Breadth {
    pub(super) const fn best(at_root: u16, below: u16) -> Self {
        Self::Best { at_root, below }
    }
}

/// The best line that a search found, and whether it got to its end.
pub(super) struct Outcome {
    pub(super) line: Option<Line>,
    pub(super) finished: bool,
}

struct Search<'a> {
    board: &'a Board<'a>,
    kernel: Kernel,
    known: &'a Known,
    crew: &'a Crew,
    deadline: &'a Deadline,
    likely: &'static Likely,
    classes: usize,
    /// The guesses tried on a set that is not small, below the root. `None` is all.
    width: Option<u16>,
}

/// A set to be solved.
struct Node<'a> {
    set: &'a [u16],
    key: u128,
    /// The least that the set can cost.
    floor: u32,
    merit: u8,
    floors: Floors,
    left: u8,
    symmetry: &'a Symmetry,
}

impl Node<'_> {
    fn floor_of_part(&self, size: u32) -> u32 {
        self.floors.of(size, left_after(self.left))
    }
}

impl Engine {
    /// The first best guess for the board's position that costs less than `budget` and always
    /// finishes within `left` guesses, which is at least 1.
    pub(super) fn search(
        &self,
        board: &Board,
        breadth: Breadth,
        left: u8,
        budget: u32,
        deadline: &Deadline,
    ) -> Outcome {
        let (at_root, width) = match breadth {
            Breadth::All => (None, None),
            Breadth::Best { at_root, below } => (Some(at_root), Some(below)),
        };
        let classes = board.guesses.classes().count();
        let (kernel, known, crew) = (self.kernel, self.memory.known(), &self.crew);
        let search = Search {
            board,
            kernel,
            known,
            crew,
            deadline,
            likely: Likely::costs(),
            classes,
            width,
        };

        let set: Vec<u16> = (0..board.situation.codes.len() as u16).collect();
        let key = board.family_key(&set);
        // What a narrower search found for this set is no bound on what a wider root can find.
        let fact = known
            .get(key)
            .unwrap_or_else(|| search.survey(&set, key, classes as u8 + 1));
        let root = search.node(&set, key, fact, left, &board.situation.symmetry);
        let budget = match fact.within(left) {
            fact if fact.is_exact() && at_root.is_none() => budget.min(fact.total + 1),
            _ => budget,
        };
        let contest = Contest::new(&search, &root, at_root, budget);
        let finished = contest.run().is_ok();
        if finished && at_root == search.width_for(set.len()) {
            search.remember(&root, contest.verdict());
        }
        let line = contest
            .winner()
            .map(|(column, Fact { total, height, .. })| Line {
                guess: board.guess(column),
                total,
                height,
            });
        Outcome { line, finished }
    }
}

impl Search<'_> {
    fn node<'a>(
        &self,
        set: &'a [u16],
        key: u128,
        Fact { total, merit, .. }: Fact,
        left: u8,
        symmetry: &'a Symmetry,
    ) -> Node<'a> {
        let floors = Floors::new(merit, self.classes);
        let left = binding(left, set.len());
        let floor = total.max(floors.of(set.len() as u32, left));
        Node {
            set,
            key,
            floor,
            merit,
            floors,
            left,
            symmetry,
        }
    }

    /// The node's cost, or a lower bound that reaches `budget`.
    fn solve(&self, node: &Node, budget: u32) -> Result<Fact, Interrupted> {
        let size = node.set.len();
        let mut fact = Fact {
            total: node.floor,
            height: 0,
            merit: node.merit,
        };
        // A set this small costs little more than its floor, and a tight budget keeps most guesses
        // out of the running.
        let mut window = if size <= 3 * self.small_size() {
            1 + size as u32 / 16
        } else {
            NEVER
        };
        while !fact.is_exact() && fact.total < budget.min(NEVER) {
            let node = Node {
                floor: fact.total,
                ..*node
            };
            let contest = Contest::new(
                self,
                &node,
                self.width_for(size),
                budget.min(fact.total + window),
            );
            contest.run()?;
            fact = contest.verdict();
            self.remember(&node, fact);
            window *= 3;
        }
        Ok(fact)
    }

    /// What one look at every guess proves about a set, with no limit on guesses.
    /// No guess has more than `merit` on it.
    fn survey(&self, set: &[u16], key: u128, merit: u8) -> Fact {
        let size = set.len() as u32;
        let fact = self.solve_by_a_member(set, merit).unwrap_or_else(|| {
            // No member tells all the others apart, so no guess has more merit than the set has codes.
            let enough = merit.min(size.min(255) as u8);
            let mut merits = vec![Block::ZERO; self.board.guesses.blocks()];
            let merit = self
                .kernel
                .merits(self.board.rows(set), enough, &mut merits);
            let all_apart = u32::from(merit) == size && !self.board.situation.candidates_only;
            let total = Floors::new(merit, self.classes).of(size, UNLIMITED);
            Fact {
                total,
                height: if all_apart { 2 } else { 0 },
                merit,
            }
        });
        self.known.put(key, fact);
        fact
    }

    /// A member that tells all n codes apart costs 2n − 1. Failing that, nothing beats the 2n of
    /// a member that leaves one pair.
    fn solve_by_a_member(&self, set: &[u16], merit: u8) -> Option<Fact> {
        if set.len() > usize::from(merit) {
            return None;
        }
        let (rows, size) = (self.board.rows(set), set.len() as u32);
        let mut found = None;
        for &row in set {
            let mut seen = [false; MAX_CLASSES];
            let column = rows.column(self.board.columns[usize::from(row)] as usize);
            let repeats = column.filter(|&class| mem::replace(&mut seen[usize::from(class)], true));
            match repeats.take(2).count() {
                0 => {
                    return Some(Fact {
                        total: 2 * size - 1,
                        height: 2,
                        merit: size as u8 + 1,
                    });
                }
                1 => {
                    found = Some(Fact {
                        total: 2 * size,
                        height: 3,
                        merit: size as u8,
                    })
                }
                _ => {}
            }
        }
        found
    }

    /// Whether solving a set takes long enough to make up for starting a thread.
    fn is_worth_a_thread(&self, node: &Node) -> bool {
        node.set.len() * self.board.guesses.codes().len() >= 1 << 18
    }

    fn width_for(&self, size: usize) -> Option<u16> {
        self.width.filter(|_| size > self.small_size())
    }

    /// Where facts are kept that hold only for one limit or width. With neither, it is `key`.
    fn key_under(&self, key: u128, size: usize, left: u8) -> u128 {
        const SPREAD: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;
        let terms = u32::from(self.width_for(size).unwrap_or(0)) << 8 | u32::from(UNLIMITED - left);
        key.wrapping_add(SPREAD.wrapping_mul(terms.into()))
    }

    fn remember(&self, node: &Node, fact: Fact) {
        self.known
            .put(self.key_under(node.key, node.set.len(), node.left), fact);
    }

    /// A limit or a width only raises a cost, so a plain fact is a lower bound under any.
    fn recall(&self, key: u128, size: usize, left: u8) -> Option<Fact> {
        let left = binding(left, size);
        let plain = self.known.get(key)?.within(left);
        let special = self.key_under(key, size, left);
        if plain.is_exact() || special == key {
            return Some(plain);
        }
        let stronger = |fact: &Fact| fact.is_exact() || fact.total > plain.total;
        Some(self.known.get(special).filter(stronger).unwrap_or(plain))
    }
}

/// Every guess tried splits its set, so `size` codes never take more than `size` guesses.
fn binding(left: u8, size: usize) -> u8 {
    if usize::from(left) >= size {
        UNLIMITED
    } else {
        left
    }
}
