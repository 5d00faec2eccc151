//! Scoring a guess against a set whose space is too large to keep as planes.
//!
//! Codes with the same prefix have consecutive ranks. Going through the prefixes depth first
//! scores each only once, and skips those that have no member or cannot reach the wanted score.

use super::Candidates;
use crate::{
    bits::ones,
    rules::{Code, MAX_LENGTH, MAX_SYMBOLS, Score},
};

/// Calls `visit` with the rank and score of each member, or only of those that score `wanted`.
pub(crate) fn score_members(
    set: &Candidates,
    guess: Code,
    wanted: Option<Score>,
    visit: impl FnMut(u32, Score),
) {
    let space = set.space();
    let mut spans = [1; MAX_LENGTH];
    for position in (1..usize::from(space.length)).rev() {
        spans[position - 1] = spans[position] * space.choices_at(position);
    }
    let mut unmatched = [0; MAX_SYMBOLS];
    for &symbol in guess.indices() {
        unmatched[usize::from(symbol)] += 1;
    }
    let next = set.next_rank(0).unwrap_or(u32::MAX);
    let mut scorer = Scorer {
        set,
        guess,
        wanted,
        spans,
        unmatched,
        next,
        visit,
    };
    scorer.descend(Prefix {
        allowed: (1 << space.symbols) - 1,
        ..Prefix::default()
    });
}

struct Scorer<'a, F> {
    set: &'a Candidates,
    guess: Code,
    wanted: Option<Score>,
    /// By position: how many codes share the symbols up to and including it.
    spans: [u32; MAX_LENGTH],
    /// By symbol: how often the guess has it, less how often the prefix does.
    unmatched: [i8; MAX_SYMBOLS],
    /// The first member at or after the last rank that was asked about.
    next: u32,
    visit: F,
}

#[derive(Clone, Copy, Default)]
struct Prefix {
    length: u8,
    bulls: u8,
    matches: u8,
    first_rank: u32,
    /// The symbols that may follow, as bits.
    allowed: u64,
}

impl<F: FnMut(u32, Score)> Scorer<'_, F> {
    fn descend(&mut self, prefix: Prefix) {
        let space = self.set.space();
        let position = usize::from(prefix.length);
        let (span, to_come) = (self.spans[position], space.length - prefix.length - 1);
        let in_guess = usize::from(self.guess.indices()[position]);
        let barred = space.barred_first.filter(|_| position == 0);
        let symbols = ones(prefix.allowed & !barred.map_or(0, |s| 1 << s));

        for (choice, symbol) in (0..).zip(symbols) {
            let first_rank = prefix.first_rank + choice * span;
            let bulls = prefix.bulls + u8::from(symbol == in_guess);
            let matches = prefix.matches + u8::from(self.unmatched[symbol] > 0);
            // Each symbol to come adds at most one bull and one match.
            let within_reach = self.wanted.is_none_or(|wanted| {
                wanted.bulls().wrapping_sub(bulls) <= to_come
                    && (wanted.bulls() + wanted.cows()).wrapping_sub(matches) <= to_come
            });
            if !within_reach || !self.has_member(first_rank, span) {
                continue;
            }
            if to_come == 0 {
                (self.visit)(first_rank, Score::new(bulls, matches - bulls));
                continue;
            }
            let allowed = prefix.allowed & !(u64::from(!space.repeats) << symbol);
            self.unmatched[symbol] -= 1;
            self.descend(Prefix {
                length: prefix.length + 1,
                bulls,
                matches,
                first_rank,
                allowed,
            });
            self.unmatched[symbol] += 1;
        }
    }

    fn has_member(&mut self, first_rank: u32, span: u32) -> bool {
        if self.next < first_rank {
            self.next = self.set.next_rank(first_rank).unwrap_or(u32::MAX);
        }
        self.next < first_rank + span
    }
}
