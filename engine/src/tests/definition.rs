//! Best play by its definition: every guess on every set, with no bound and no symmetry.

use std::collections::HashMap;

use super::*;

/// The codes that are not found in time, and then the total. The least is the best.
pub(super) type Cost = (u32, u32);

/// Sets are bits that stand for up to 64 codes.
pub(super) struct Definition {
    codes: Vec<Code>,
    candidates_only: bool,
    /// Every legal guess, with the bit that it is and the parts that it makes of the other codes.
    guesses: Vec<(Code, u64, Vec<u64>)>,
    known: HashMap<(u64, Option<u8>), Cost>,
}

impl Definition {
    /// For `codes` and their subsets.
    pub(super) fn new(rules: &Rules, codes: &[Code], candidates_only: bool) -> Self {
        let split = |guess| {
            let others = parts(codes, guess)
                .into_iter()
                .filter(|part| part != &[guess]);
            (
                guess,
                bits(codes, &[guess]),
                others.map(|part| bits(codes, &part)).collect(),
            )
        };
        let guesses = rules.guesses().iter().map(split).collect();
        Self {
            codes: codes.to_vec(),
            candidates_only,
            guesses,
            known: HashMap::new(),
        }
    }

    pub(super) fn allowed(&self, set: &[Code]) -> Vec<Code> {
        let guesses = self.guesses.iter().map(|&(guess, ..)| guess);
        guesses
            .filter(|guess| !self.candidates_only || set.contains(guess))
            .collect()
    }

    pub(super) fn best(&mut self, set: &[Code], left: Option<u8>) -> Cost {
        self.least(bits(&self.codes, set), left)
    }

    pub(super) fn after(&mut self, set: &[Code], guess: Code, left: Option<u8>) -> Cost {
        let index = self.guesses.iter().position(|&(other, ..)| other == guess);
        self.cost_of(bits(&self.codes, set), index.unwrap(), left)
    }

    fn least(&mut self, set: u64, left: Option<u8>) -> Cost {
        if left == Some(0) {
            return (set.count_ones(), self.least(set, None).1);
        } else if set.count_ones() <= 1 {
            return (0, set.count_ones());
        } else if let Some(&known) = self.known.get(&(set, left)) {
            return known;
        }
        let mut least = (u32::MAX, u32::MAX);
        for index in 0..self.guesses.len() {
            let (_, own, parts) = &self.guesses[index];
            let splits = parts.iter().all(|part| part & set != set);
            if splits && (own & set != 0 || !self.candidates_only) {
                least = least.min(self.cost_of(set, index, left));
            }
        }
        self.known.insert((set, left), least);
        least
    }

    fn cost_of(&mut self, set: u64, guess: usize, left: Option<u8>) -> Cost {
        let is_late = left == Some(0) && self.guesses[guess].1 & set != 0;
        let (mut misses, mut total) = (u32::from(is_late), set.count_ones());
        for part in 0..self.guesses[guess].2.len() {
            let rest = self.least(
                self.guesses[guess].2[part] & set,
                left.map(|left| left.saturating_sub(1)),
            );
            (misses, total) = (misses + rest.0, total + rest.1);
        }
        (misses, total)
    }
}

fn bits(codes: &[Code], subset: &[Code]) -> u64 {
    codes
        .iter()
        .rev()
        .fold(0, |bits, code| bits << 1 | u64::from(subset.contains(code)))
}

/// A random position of a small game, with all that a test needs to know about it.
pub(super) struct Case {
    pub(super) position: Position,
    pub(super) set: Vec<Code>,
    pub(super) allowed: Allowed,
    pub(super) definition: Definition,
}

impl Case {
    pub(super) fn draw(engine: &Engine, rng: &mut Rng) -> Self {
        let rules = random_rules(rng, 130);
        let candidates_only = rng.random_bool(0.4);
        let (turns, set) = random_position(rng, &rules, if candidates_only { 64 } else { 20 });
        Self {
            position: position(engine, &rules, &turns),
            allowed: Allowed::candidates_if(candidates_only),
            definition: Definition::new(&rules, &set, candidates_only),
            set,
        }
    }

    /// The fewest guesses within which every candidate can be found.
    pub(super) fn tightest_limit(&mut self) -> u8 {
        (1..)
            .find(|&left| self.definition.best(&self.set, Some(left)).0 == 0)
            .unwrap()
    }

    /// The position under no limit, under the tightest that can be met, or under any that cannot.
    pub(super) fn with_some_limit(&mut self, rng: &mut Rng) -> Position {
        let tightest = self.tightest_limit();
        let limits = [
            None,
            Some(tightest),
            Some(tightest - 1),
            Some(rng.random_range(0..=tightest)),
        ];
        self.position
            .clone()
            .with_guesses_left(limits[rng.random_range(0..4)])
    }

    /// `wins` and `total_guesses`, as the engine shows a cost.
    pub(super) fn figures(
        &self,
        (misses, total): Cost,
        left: Option<u8>,
    ) -> (Option<u32>, Option<u32>) {
        (left.map(|_| self.set.len() as u32 - misses), Some(total))
    }
}
