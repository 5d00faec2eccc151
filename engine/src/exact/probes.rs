//! What a guess asks, under marks.
//!
//! A guess is two *probes* for each position, which the secret answers with yes or no. The third
//! letter of `geese` asks "is the third letter an e?" and "are there two e's or more?". The marks tell
//! just those answers, and a secret says yes to just the probes that it would ask as a guess.
//!
//! A probe that all the candidates answer alike tells nothing. If another guess asks all the probes of
//! a guess that do tell something, it splits every part of that guess further or not at all, and so it
//! is at least as good, now and on every subset.

use std::array;

use crate::{
    kernel::LANES,
    rules::{Code, MAX_LENGTH, MAX_SYMBOLS, Shape},
};

/// A bit for each of some codes: one cache line.
type Page = [u64; 8];

/// The most guesses that are compared with each other. That work grows as their square.
const MOST_COMPARED: usize = 1 << 15;

/// The probes of a code, each as a number below [`probes_in`] its shape.
pub(super) fn probes(code: &Code) -> impl Iterator<Item = usize> {
    let (symbols, mut times) = (code.indices(), [0_u8; 64]);
    symbols.iter().enumerate().flat_map(move |(at, &symbol)| {
        let (first, times) = (
            2 * symbols.len() * usize::from(symbol),
            &mut times[usize::from(symbol % 64)],
        );
        *times += 1;
        [first + at, first + symbols.len() + usize::from(*times - 1)]
    })
}

fn probes_in(shape: &Shape) -> usize {
    2 * usize::from(shape.length) * usize::from(shape.symbols)
}

/// A list of codes, as the ones that ask each probe.
pub(super) struct Askers {
    probes: usize,
    codes: usize,
    /// A page for each probe, then the same for the next codes.
    pages: Vec<Page>,
}

impl Askers {
    pub(super) fn new(shape: &Shape, codes: &[Code]) -> Self {
        let mut askers = Self {
            probes: probes_in(shape),
            codes: 0,
            pages: Vec::new(),
        };
        codes.iter().for_each(|code| askers.push(probes(code)));
        askers
    }

    pub(super) fn bytes_per_code(shape: &Shape) -> usize {
        probes_in(shape).div_ceil(8)
    }

    /// Those of one block of codes that ask a probe, as bits.
    pub(super) fn of(&self, probe: usize, block: usize) -> u64 {
        self.pages[block / 8 * self.probes + probe][block % 8]
    }

    fn push(&mut self, probes: impl Iterator<Item = usize>) {
        let (block, lane) = (self.codes / LANES, self.codes % LANES);
        self.pages.resize((block / 8 + 1) * self.probes, [0; 8]);
        for probe in probes {
            self.pages[block / 8 * self.probes + probe][block % 8] |= 1 << lane;
        }
        self.codes += 1;
    }

    fn any_asks_all(&self, probes: &[u16]) -> bool {
        self.pages.chunks(self.probes).any(|pages| {
            let both =
                |all: Page, &probe| array::from_fn(|at| all[at] & pages[usize::from(probe)][at]);
            let all = probes.iter().fold([!0; 8], both);
            all.into_iter().fold(0, |any, bits| any | bits) != 0
        })
    }
}

/// Drops each guess for which another is kept that is at least as good on `candidates`. The
/// candidates themselves stay, as they can win. Both lists are in order.
///
/// Under `hints` each yes also takes guesses away, so asking more can be worse. There a guess only gives
/// way to one that differs in nothing but probes to which no candidate says yes. It is not for `strict`.
pub(super) fn drop_outdone(shape: &Shape, candidates: &[Code], guesses: &mut Vec<Code>) {
    if guesses.len() > MOST_COMPARED {
        return;
    }
    let mut yeses = [0; 2 * MAX_LENGTH * MAX_SYMBOLS];
    for probe in candidates.iter().flat_map(probes) {
        yeses[probe] += 1;
    }
    let is_hard = shape.hard_mode.is_some();
    let matters = yeses.map(|yeses| yeses > 0 && (is_hard || yeses < candidates.len()));

    // A guess can only give way to one that comes before it in this order.
    let mut order = vec![Vec::new(); 4 * usize::from(shape.length) + 2];
    let mut others = candidates.iter().peekable();
    for (place, guess) in guesses.iter().enumerate() {
        let (mut asked, mut count) = ([0; 2 * MAX_LENGTH], 0);
        probes(guess).for_each(|probe| {
            asked[count] = probe as u16;
            count += usize::from(matters[probe]);
        });
        order[2 * count + usize::from(others.next_if_eq(&guess).is_some())].push((place, asked));
    }

    let (mut kept, mut is_kept) = (Askers::new(shape, &[]), vec![false; guesses.len()]);
    for (rank, equals) in order.iter().enumerate().rev() {
        let (count, is_candidate) = (rank / 2, rank % 2 == 1);
        if is_hard && is_candidate {
            kept = Askers::new(shape, &[]);
        }
        for &(place, ref asked) in equals {
            is_kept[place] = is_candidate || !kept.any_asks_all(&asked[..count]);
            if is_kept[place] {
                kept.push(asked[..count].iter().map(|&probe| probe.into()));
            }
        }
    }
    let mut is_kept = is_kept.into_iter();
    guesses.retain(|_| is_kept.next() == Some(true));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Engine,
        rules::{Feedback, HardMode},
        tests::{definition::Case, rng},
    };

    #[test]
    fn a_guess_that_is_dropped_is_no_better_than_one_that_is_kept() {
        let (engine, mut rng) = (Engine::for_tests(), rng(31));
        let mut dropped = [0; 2];
        for _ in 0..500 {
            let mut case = Case::draw(&engine, &mut rng);
            let position = case.with_some_limit(&mut rng);
            let (
                shape,
                Case {
                    set, definition, ..
                },
            ) = (position.shape(), &mut case);
            if shape.feedback != Feedback::Marks || shape.hard_mode == Some(HardMode::Strict) {
                continue;
            }
            let all = definition.allowed(set);
            let mut kept = all.clone();
            drop_outdone(shape, set, &mut kept);
            assert!(set.iter().all(|code| kept.contains(code)));
            // What is kept has to serve every subset too.
            for step in [1, 2, 3] {
                let subset = Vec::from_iter(set.iter().copied().step_by(step));
                let mut best = |guesses: &[Code]| {
                    let cost = |&guess| definition.after(&subset, guess, position.guesses_left());
                    guesses.iter().map(cost).min()
                };
                assert_eq!(best(&kept), best(&all), "{position:?}");
            }
            dropped[usize::from(shape.hard_mode.is_some())] += all.len() - kept.len();
        }
        assert!(dropped.iter().all(|&dropped| dropped > 30), "{dropped:?}");
    }
}
