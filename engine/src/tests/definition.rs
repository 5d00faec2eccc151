//! Best play by its definition: every guess on every set, with no bound and no symmetry.

use std::collections::HashMap;

use super::*;

/// The codes that are not found in time, and then the total. The least is the best.
pub(crate) type Cost = (u32, u32);

/// Sets are bits that stand for up to 64 codes. Pools are bits that stand for up to 128 guesses.
pub(crate) struct Definition {
    codes: Vec<Code>,
    candidates_only: bool,
    /// Every legal guess, with the bit that it is and the parts that it makes of the other codes.
    guesses: Vec<(Code, u64, Vec<Part>)>,
    /// The guesses that hard mode allows at first.
    pool: u128,
    known: HashMap<(Part, Option<u8>), Cost>,
}

/// A set, and the guesses that hard mode allows on it.
type Part = (u64, u128);

impl Definition {
    /// For the `codes` that `turns` leave, and their subsets.
    pub(super) fn new(
        rules: &Rules,
        turns: &[Turn],
        codes: &[Code],
        candidates_only: bool,
    ) -> Self {
        let pool = |turns: &[Turn]| match rules.hard_mode() {
            Some(_) => {
                let bit = |guess| 1 << rules.guesses().rank_of(guess);
                legal_guesses(rules, turns).into_iter().map(bit).sum()
            }
            None => u128::MAX,
        };
        let split = |guess| {
            let others = parts(rules, codes, guess)
                .into_iter()
                .filter(|part| part != &[guess]);
            let part = |part: Vec<Code>| (bits(codes, &part), pool(&[rules.turn(part[0], guess)]));
            (guess, bits(codes, &[guess]), others.map(part).collect())
        };
        Self {
            codes: codes.to_vec(),
            candidates_only,
            guesses: rules.guesses().iter().map(split).collect(),
            pool: pool(turns),
            known: HashMap::new(),
        }
    }

    pub(crate) fn allowed(&self, set: &[Code]) -> Vec<Code> {
        let whole = (bits(&self.codes, set), self.pool);
        let allowed = (0..self.guesses.len()).filter(|&guess| self.allows(whole, guess));
        allowed.map(|guess| self.guesses[guess].0).collect()
    }

    pub(super) fn best(&mut self, set: &[Code], left: Option<u8>) -> Cost {
        self.least((bits(&self.codes, set), self.pool), left)
    }

    pub(crate) fn after(&mut self, set: &[Code], guess: Code, left: Option<u8>) -> Cost {
        let index = self.guesses.iter().position(|&(other, ..)| other == guess);
        self.cost_of((bits(&self.codes, set), self.pool), index.unwrap(), left)
    }

    fn allows(&self, (set, pool): Part, guess: usize) -> bool {
        (pool == u128::MAX || pool >> guess & 1 == 1)
            && (!self.candidates_only || self.guesses[guess].1 & set != 0)
    }

    fn least(&mut self, whole @ (set, _): Part, left: Option<u8>) -> Cost {
        if left == Some(0) {
            return (set.count_ones(), self.least(whole, None).1);
        } else if set.count_ones() <= 1 {
            return (0, set.count_ones());
        } else if let Some(&known) = self.known.get(&(whole, left)) {
            return known;
        }
        let mut least = (u32::MAX, u32::MAX);
        for index in 0..self.guesses.len() {
            let parts = &self.guesses[index].2;
            if self.allows(whole, index) && parts.iter().all(|(part, _)| part & set != set) {
                least = least.min(self.cost_of(whole, index, left));
            }
        }
        self.known.insert((whole, left), least);
        least
    }

    fn cost_of(&mut self, (set, pool): Part, guess: usize, left: Option<u8>) -> Cost {
        let is_late = left == Some(0) && self.guesses[guess].1 & set != 0;
        let (mut misses, mut total) = (u32::from(is_late), set.count_ones());
        for part in 0..self.guesses[guess].2.len() {
            let (part, allowed) = self.guesses[guess].2[part];
            let left = left.map(|left| left.saturating_sub(1));
            let rest = self.least((part & set, allowed & pool), left);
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
pub(crate) struct Case {
    pub(crate) position: Position,
    pub(crate) set: Vec<Code>,
    pub(super) allowed: Allowed,
    pub(crate) definition: Definition,
}

impl Case {
    pub(crate) fn draw(engine: &Engine, rng: &mut Rng) -> Self {
        let rules = random_rules(rng, 128);
        let candidates_only = rng.random_bool(0.4);
        let most = match rules.feedback() {
            Feedback::Bulls => 12,
            Feedback::Marks if rules.length() >= 4 => 64,
            _ if candidates_only && rules.words().is_none() => 64,
            _ => 20,
        };
        let (turns, set) = random_position(rng, &rules, most);
        Self {
            position: position(engine, &rules, &turns),
            allowed: Allowed::candidates_if(candidates_only),
            definition: Definition::new(&rules, &turns, &set, candidates_only),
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
    pub(crate) fn with_some_limit(&mut self, rng: &mut Rng) -> Position {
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
