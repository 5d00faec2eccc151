//! The most parts that a guess makes of a set, found without looking at most of the guesses.
//!
//! Each of the [`Hands`](crate::kernel::Hands) has a ceiling that none of its guesses exceeds. So
//! the hands are looked at from the highest ceiling down, until a guess reaches the next ceiling.

use super::{pool::Pool, table::ScoreTable};
use crate::{
    bits::ones,
    kernel::{Block, Count, LANES, Tile},
};

/// Each hand's ceiling on one set.
pub(super) struct Ceilings {
    by_hand: Vec<Block>,
    pub(super) highest: u8,
}

impl ScoreTable<'_> {
    /// The ceilings on a `count` that is known to be `at_most`.
    pub(super) fn ceilings(&self, set: &[u16], count: Count, at_most: u8) -> Ceilings {
        let mut by_hand = vec![Block::ZERO; self.hands.hands.blocks()];
        let rows = self.matches(set);
        self.spend_on_parts(set, rows.stride);
        let highest = (self.kernel).ceilings(count, rows, &self.hands, at_most, &mut by_hand);
        Ceilings { by_hand, highest }
    }

    /// A bound on a set's greatest merit, which is known to be `at_most`. It is seldom far above it.
    pub(super) fn highest_ceiling(&self, set: &[u16], at_most: u8) -> u8 {
        let rows = self.matches(set);
        self.spend_on_parts(set, rows.stride);
        (self.kernel).ceilings(Count::Merit, rows, &self.hands, at_most, &mut [])
    }

    /// The blocks with the guesses of every hand whose ceiling `is_wanted`, in order. None wants 0.
    #[inline]
    pub(super) fn blocks_where(
        &self,
        ceilings: &Ceilings,
        is_wanted: impl Fn(u8) -> bool,
        blocks: &mut Vec<usize>,
    ) {
        blocks.clear();
        for (first, ceilings) in (0..).step_by(LANES).zip(&ceilings.by_hand) {
            for lane in ones(ceilings.lanes_where(&is_wanted)) {
                let columns = self.hands.columns(first + lane);
                let start = blocks.last().map_or(0, |last| last + 1);
                let end = (columns.end as usize).div_ceil(LANES);
                blocks.extend(start.max(columns.start as usize / LANES)..end);
            }
        }
    }

    /// The greatest `count` that an allowed guess has on a set, where that is known to be `at_most`.
    pub(super) fn greatest_count(&self, set: &[u16], pool: Pool, count: Count, at_most: u8) -> u8 {
        if let Some(columns) = self.own_columns(set) {
            return self.greatest_among(&columns, set, count, at_most);
        } else if !self.has_ceilings {
            let (rows, blocks) = (self.rows_in(set, pool), self.blocks_in(pool));
            self.spend_on_parts(set, blocks.len());
            return self.kernel.greatest(count, rows, &blocks, at_most);
        }
        let (ceilings, mut blocks) = (self.ceilings(set, count, at_most), Vec::new());
        let (mut greatest, mut level) = (0, ceilings.highest);
        while greatest < level {
            self.blocks_where(&ceilings, |ceiling| ceiling == level, &mut blocks);
            self.spend_on_parts(set, blocks.len());
            greatest = greatest.max(self.kernel.greatest(count, self.rows(set), &blocks, level));
            level -= 1;
        }
        greatest
    }

    fn greatest_among(&self, columns: &[u32], set: &[u16], count: Count, at_most: u8) -> u8 {
        let mut greatest = 0;
        for columns in columns.chunks(LANES) {
            self.spend(200 + 25 * columns.len() + 30 * set.len());
            let tile = Tile::new(self.kernel, &self.planes_of(columns), 0..1, self.codes(set));
            greatest = greatest.max(self.kernel.greatest(count, tile.rows(), &[0], at_most));
            if greatest >= at_most {
                break;
            }
        }
        greatest
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Engine,
        exact::testing::{for_random_tables, greatest_of_all},
    };

    #[test]
    fn no_guess_exceeds_the_ceiling_of_its_hand() {
        let (mut hands, mut reached) = (0, 0);
        for_random_tables(&Engine::for_tests(), |table| {
            let (set, blocks) = (table.whole_set(), table.blocks_in(None));
            let mut merits = vec![Block::ZERO; blocks.len()];
            table
                .kernel
                .merits(table.rows(&set), &blocks, 0, &mut merits);
            let ceilings = table.ceilings(&set, Count::Merit, u8::MAX).by_hand;
            let lane = |blocks: &[Block], lane: usize| blocks[lane / LANES].0[lane % LANES];
            for hand in 0..table.hands.hands.codes().len() {
                let merit = |column| lane(&merits, column as usize);
                let greatest = table.hands.columns(hand).map(merit).max().unwrap();
                assert!(greatest <= lane(&ceilings, hand));
                hands += 1;
                reached += usize::from(greatest == lane(&ceilings, hand));
            }
        });
        assert!(4 * reached > hands, "{reached} of {hands}");
    }

    #[test]
    fn the_greatest_count_is_that_of_all_the_guesses() {
        for_random_tables(&Engine::for_tests(), |table| {
            for step in [1, 2, 5, 11, 40] {
                let set = Vec::from_iter(table.whole_set().into_iter().step_by(step));
                for count in [Count::Parts, Count::Merit] {
                    let greatest = greatest_of_all(table, &set, count);
                    for at_most in [greatest, greatest + 1, u8::MAX] {
                        assert_eq!(table.greatest_count(&set, None, count, at_most), greatest);
                    }
                }
            }
        });
    }
}
