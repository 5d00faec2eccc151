//! What can be said of a set's total with no search, and with no limit on guesses.

use std::mem;

use super::Search;
use crate::{
    exact::{
        bounds::{Bound, Floors},
        pool::Pool,
    },
    kernel::Count,
    question::UNLIMITED,
};

impl Search<'_> {
    /// What the greatest merit of any guess proves about a set. That is known to be at most `merit`.
    pub(super) fn bound_by_merit(&self, set: &[u16], pool: Pool, key: u128, merit: u8) -> Bound {
        let size = set.len() as u32;
        let bound = self.solve_by_a_member(set, merit).unwrap_or_else(|| {
            // No member tells all the others apart, so no guess has more merit than the set has codes.
            let enough = merit.min(size.min(255) as u8);
            let merit = self.table.greatest_count(set, pool, Count::Merit, enough);
            let all_apart = u32::from(merit) == size && !self.table.subgame.candidates_only();
            let cost = Floors::new(merit, self.classes).of(size, UNLIMITED);
            Bound {
                cost,
                height: if all_apart { 2 } else { 0 },
                merit,
            }
        });
        self.transpositions.put(key, bound);
        bound
    }

    /// A member that tells all n codes apart costs 2n − 1. Failing that, nothing beats the 2n of
    /// a member that leaves one pair.
    pub(super) fn solve_by_a_member(&self, set: &[u16], merit: u8) -> Option<Bound> {
        if set.len() > usize::from(merit) {
            return None;
        }
        let (rows, size) = (self.table.rows(set), set.len() as u32);
        self.table.spend(set.len() * 20);
        let mut found = None;
        for &row in set {
            let mut seen = [0_u64; 4];
            let column = rows.column(self.table.columns[usize::from(row)] as usize);
            let repeats = column.filter(|&class| {
                let (word, bit) = (&mut seen[usize::from(class / 64)], 1 << (class % 64));
                mem::replace(word, *word | bit) & bit != 0
            });
            match repeats.take(2).count() {
                0 => {
                    return Some(Bound {
                        cost: 2 * size - 1,
                        height: 2,
                        merit: size as u8 + 1,
                    });
                }
                1 => {
                    found = Some(Bound {
                        cost: 2 * size,
                        height: 3,
                        merit: size as u8,
                    })
                }
                _ => {}
            }
        }
        found
    }
}
