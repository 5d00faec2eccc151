//! Scoring a guess against a set that the kernels do not serve: its space is too large to keep as
//! planes, or its scores are wide.
//!
//! Codes with the same prefix have consecutive ranks. Going through the prefixes depth first
//! scores each only once, and skips those that have no member or cannot reach the wanted score.

use super::Candidates;
use crate::{
    bits::ones,
    rules::{Code, Feedback, MAX_LENGTH, MAX_SYMBOLS, Score},
};

/// Calls `visit` with the rank and score of each member, or only of those that score `wanted`.
pub(crate) fn score_members(
    set: &Candidates,
    guess: Code,
    wanted: Option<Score>,
    mut visit: impl FnMut(u32, Score),
) {
    let space = set.space();
    let mut visit = |rank, score| {
        if wanted.is_none_or(|wanted| wanted == score) {
            visit(rank, score);
        }
    };
    if let Some(words) = space.words() {
        let score = |rank| space.feedback.score(words[rank as usize], guess);
        return set.ranks_from(0).for_each(|rank| visit(rank, score(rank)));
    }
    let bulls = wanted.map(Score::bulls);
    let matches = (wanted.filter(|_| space.feedback != Feedback::Bulls))
        .map(|wanted| wanted.bulls() + wanted.cows());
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
        wanted: [bulls, matches],
        code: [0; MAX_LENGTH],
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
    /// The bulls and the matches of the wanted score, as far as there is one and it tells them.
    wanted: [Option<u8>; 2],
    /// The symbols of the prefix.
    code: [u8; MAX_LENGTH],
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
            let reaches = |wanted: Option<u8>, so_far| {
                wanted.is_none_or(|wanted| wanted.wrapping_sub(so_far) <= to_come)
            };
            let within_reach = reaches(self.wanted[0], bulls) && reaches(self.wanted[1], matches);
            if !within_reach || !self.has_member(first_rank, span) {
                continue;
            }
            self.code[position] = symbol as u8;
            if to_come == 0 {
                let score = match space.feedback {
                    Feedback::Counts => Score::new(bulls, matches - bulls),
                    Feedback::Marks => Feedback::Marks
                        .score(Code::from_indices(&self.code[..=position]), self.guess),
                    Feedback::Bulls => Score::from_bulls(bulls),
                };
                (self.visit)(first_rank, score);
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
