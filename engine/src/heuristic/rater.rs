//! Rating lists of guesses against one set, and keeping the best.

use std::mem;

use super::measure::{Screen, missing};
use crate::{
    Deadline, Error,
    kernel::{Block, Classes, Kernel, LANES, Planes, Rows, Split, TALLY_ROWS},
    rules::{Code, CodeSpace},
    strategy::Measure,
};

/// Blocks of guesses scored at a time: enough to pay for setting a row up, and few enough that
/// their planes stay in the first-level cache.
const TILE: usize = 16;

pub(super) struct Rater<'a> {
    kernel: Kernel,
    secrets: &'a [Code],
    classes: Classes,
    /// The secrets side by side, if their scores are wide.
    wide: Option<Planes>,
    /// No guess costs less.
    ideal: u64,
    leaders: Leaders,
    tile: Vec<Block>,
    stride: usize,
    members: Vec<u16>,
    counts: Vec<Block>,
}

/// The cheapest guesses so far. Among equals, the one rated first stays ahead.
struct Leaders {
    measure: Measure,
    wanted: usize,
    list: Vec<(u64, Code)>,
    /// The cost that a guess has to beat to get on the list.
    bar: u64,
    screen: Screen,
}

impl Leaders {
    fn offer(&mut self, guess: Code, cost: u64) {
        if cost >= self.bar || self.list.contains(&(cost, guess)) {
            return;
        }
        let place = self.list.partition_point(|&(other, _)| other <= cost);
        self.list.insert(place, (cost, guess));
        self.list.truncate(self.wanted);
        if let Some(&(bar, _)) = self.list.get(self.wanted - 1) {
            (self.bar, self.screen) = (bar, Screen::new(self.measure, bar));
        }
    }
}

impl<'a> Rater<'a> {
    /// A rater that keeps the `wanted` best guesses against `secrets`, which is not empty.
    pub(super) fn new(
        kernel: Kernel,
        measure: Measure,
        space: &CodeSpace,
        secrets: &'a [Code],
        wanted: usize,
    ) -> Self {
        let classes = Classes::of(space.feedback, space.length);
        let (bar, screen) = (u64::MAX, Screen::new(measure, u64::MAX));
        Self {
            kernel,
            secrets,
            classes,
            wide: classes
                .is_wide()
                .then(|| Planes::new(space, secrets.to_vec())),
            ideal: measure.ideal(secrets.len(), classes.numbers()),
            leaders: Leaders {
                measure,
                wanted,
                list: Vec::new(),
                bar,
                screen,
            },
            tile: Vec::new(),
            stride: 0,
            members: Vec::new(),
            counts: Vec::new(),
        }
    }

    /// The best guesses, best first.
    pub(super) fn into_best(self) -> Vec<Code> {
        self.leaders
            .list
            .into_iter()
            .map(|(_, guess)| guess)
            .collect()
    }

    /// Whether no further guess could get among the best.
    pub(super) fn is_done(&self) -> bool {
        self.leaders.bar <= self.ideal
    }

    pub(super) fn rate(&mut self, guesses: &Planes, deadline: &Deadline) -> Result<(), Error> {
        if self.wide.is_some() {
            return self.rate_one_by_one(guesses.codes(), deadline);
        }
        for (tile, codes) in guesses.codes().chunks(TILE * LANES).enumerate() {
            if self.is_done() {
                break;
            }
            if self.secrets.len() > TALLY_ROWS {
                self.rate_against_many(guesses, tile * TILE, codes, deadline)?;
                continue;
            }
            deadline.check()?;
            deadline.spend(self.nanos_for(codes, self.secrets));
            self.fill(guesses, tile * TILE, self.secrets);
            if self.leaders.measure == Measure::MissingParts {
                self.rate_by_parts(codes);
            } else {
                self.rate_by_sizes(codes);
            }
        }
        Ok(())
    }

    /// Wide scores fit in no tile.
    fn rate_one_by_one(&mut self, guesses: &[Code], deadline: &Deadline) -> Result<(), Error> {
        let mut split = Split::default();
        for guesses in guesses.chunks(LANES / 4) {
            let Some(secrets) = self.wide.as_ref().filter(|_| !self.is_done()) else {
                break;
            };
            deadline.check()?;
            deadline.spend(guesses.len() * (100 + 6 * self.secrets.len()));
            for &guess in guesses {
                split.by(self.kernel, secrets, guess);
                let cost = self.leaders.measure.cost(split.sizes.iter().copied());
                self.leaders.offer(guess, cost);
            }
        }
        Ok(())
    }

    /// What rating some guesses counts towards an effort.
    fn nanos_for(&self, guesses: &[Code], secrets: &[Code]) -> usize {
        let each = self.classes.nanos_to_score() + self.classes.nanos_to_size();
        guesses.len() * (10 + secrets.len() * each / LANES)
    }

    fn fill(&mut self, guesses: &Planes, first: usize, secrets: &[Code]) {
        let blocks = TILE.min(guesses.blocks() - first);
        // An odd stride spreads a column over all the sets of the cache.
        self.stride = blocks | 1;
        if self.tile.len() < secrets.len() * self.stride {
            self.tile.resize(secrets.len() * self.stride, Block::ZERO);
        }
        self.members.clear();
        self.members.extend(0..secrets.len() as u16);
        for (&secret, row) in secrets.iter().zip(self.tile.chunks_mut(self.stride)) {
            self.kernel
                .score(guesses, first, secret, &mut row[..blocks]);
        }
    }

    fn rate_by_parts(&mut self, codes: &[Code]) {
        let merits = &mut [Block::ZERO; TILE][..codes.len().div_ceil(LANES)];
        let could_lead = |merit: u8, bar| missing(merit.into()) < bar;
        let blocks = Vec::from_iter(0..merits.len());
        if !could_lead(
            self.kernel.merits(self.rows(), &blocks, 0, merits),
            self.leaders.bar,
        ) {
            return;
        }
        for (&guess, &merit) in codes.iter().zip(merits.iter().flat_map(|block| &block.0)) {
            if could_lead(merit, self.leaders.bar) {
                // A merit counts the win twice.
                let parts = merit - u8::from(self.secrets.binary_search(&guess).is_ok());
                self.leaders.offer(guess, missing(parts.into()));
            }
        }
    }

    fn rows(&self) -> Rows<'_> {
        Rows {
            cells: &self.tile,
            stride: self.stride,
            members: &self.members,
            classes: self.classes,
            pool: None,
        }
    }

    fn rate_by_sizes(&mut self, codes: &[Code]) {
        let (mut sizes, slots) = (mem::take(&mut self.counts), self.rows().slots());
        sizes.resize(codes.len().div_ceil(LANES) * slots, Block::ZERO);
        self.kernel.sizes(self.rows(), 0, &mut sizes);
        self.counts = sizes;
        for (codes, counts) in codes.chunks(LANES).zip(self.counts.chunks(slots)) {
            let Screen { most, .. } = self.leaders.screen;
            let figures = self.leaders.screen.figures(self.kernel, counts);
            if figures.least() > most {
                continue;
            }
            for (lane, &guess) in codes.iter().enumerate() {
                if figures.0[lane] <= most {
                    let sizes = counts.iter().map(|counts| counts.0[lane].into());
                    self.leaders.offer(guess, self.leaders.measure.cost(sizes));
                }
            }
        }
    }

    /// Adds up byte counters over runs of secrets.
    fn rate_against_many(
        &mut self,
        guesses: &Planes,
        first: usize,
        codes: &[Code],
        deadline: &Deadline,
    ) -> Result<(), Error> {
        let classes = self.classes;
        let mut sums = vec![[0_u32; LANES]; codes.len().div_ceil(LANES) * classes.count()];
        let mut counts = vec![Block::ZERO; sums.len()];
        for secrets in self.secrets.chunks(TALLY_ROWS) {
            deadline.check()?;
            deadline.spend(self.nanos_for(codes, secrets));
            self.fill(guesses, first, secrets);
            self.kernel.tally(self.rows(), 0, &mut counts);
            counts
                .iter()
                .zip(&mut sums)
                .for_each(|(counts, sums)| counts.add_to(sums));
        }
        for (codes, sums) in codes.chunks(LANES).zip(sums.chunks(classes.count())) {
            for (lane, &guess) in codes.iter().enumerate() {
                let cost = self
                    .leaders
                    .measure
                    .cost(sums.iter().map(|sums| sums[lane]));
                self.leaders.offer(guess, cost);
            }
        }
        Ok(())
    }
}
