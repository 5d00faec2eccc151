//! Counting the candidates by the symbol in each position.

use std::iter::Peekable;

use super::Candidates;
use crate::{bits::ones, rules::CodeSpace};

/// By position, and then by symbol.
pub(super) fn count(set: &Candidates) -> Vec<Vec<u32>> {
    let space = set.space();
    if set.count() == space.count() && space.words().is_none() {
        return of_all(space);
    }
    let mut tally = Tally {
        space,
        ranks: set.ranks_from(0).peekable(),
        counts: vec![vec![0; space.symbols.into()]; space.length.into()],
    };
    if set.few().is_none() && space.words().is_none() {
        tally.descend(0, 0, space.count(), (1 << space.symbols) - 1);
        return tally.counts;
    }
    for code in set.codes_from(0) {
        for (counts, &symbol) in tally.counts.iter_mut().zip(code.indices()) {
            counts[usize::from(symbol)] += 1;
        }
    }
    tally.counts
}

/// In a whole space, all symbols are alike but for one that may not come first.
fn of_all(space: &CodeSpace) -> Vec<Vec<u32>> {
    let (all, symbols) = (space.count(), u32::from(space.symbols));
    let at = |position| {
        let of_barred = match space.barred_first {
            Some(_) if position == 0 => 0,
            Some(_) if !space.repeats => all / (symbols - 1),
            _ => all / symbols,
        };
        let mut counts = vec![(all - of_barred) / (symbols - 1); space.symbols.into()];
        counts[usize::from(space.barred_first.unwrap_or(0))] = of_barred;
        counts
    };
    (0..space.length).map(at).collect()
}

/// Codes with the same prefix have consecutive ranks, so millions are counted without spelling one out.
struct Tally<'a, R: Iterator> {
    space: &'a CodeSpace,
    /// Those of the members that are yet to be counted.
    ranks: Peekable<R>,
    counts: Vec<Vec<u32>>,
}

impl<R: Iterator<Item = u32>> Tally<'_, R> {
    /// Counts the members among the `span` codes from rank `first`, which differ only from `position`
    /// on, where they may have the `allowed` symbols.
    fn descend(&mut self, position: usize, first: u32, span: u32, allowed: u64) -> u32 {
        let (span, mut all) = (span / self.space.choices_at(position), 0);
        let barred = self.space.barred_first.filter(|_| position == 0);
        for (choice, symbol) in (0..).zip(ones(allowed & !barred.map_or(0, |it| 1 << it))) {
            let first = first + choice * span;
            let count = if position + 1 == self.counts.len() {
                self.ranks.next_if_eq(&first).is_some().into()
            } else if self.ranks.peek().is_some_and(|&next| next < first + span) {
                let allowed = allowed & !(u64::from(!self.space.repeats) << symbol);
                self.descend(position + 1, first, span, allowed)
            } else {
                0
            };
            self.counts[position][symbol] += count;
            all += count;
        }
        all
    }
}
