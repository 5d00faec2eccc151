//! The guesses with most merit on one set, in tables small enough to stay in the cache.

use std::sync::OnceLock;

use super::Node;
use crate::{
    bits::ones,
    exact::table::ScoreTable,
    kernel::{Block, Count, LANES, MAX_CLASSES, Planes, Rows, Tile},
};

/// A tier takes in further merits while it has no more guesses than this.
const FULL_TIER: usize = 2 * LANES;

/// The most scores that the tiers of a set hold together.
const MOST_SCORES: usize = 1 << 20;

pub(super) struct Tiers<'a> {
    table: &'a ScoreTable<'a>,
    node: Node<'a>,
    /// For each merit, the guesses that have it, as bits.
    masks: Vec<u64>,
    /// The strongest first. They have half of the guesses at most: past that, the table is as quick.
    pub(super) list: Vec<Tier>,
}

/// The guesses whose merit on the set is more than `rest`, and at most `top`.
pub(super) struct Tier {
    pub(super) top: u8,
    pub(super) rest: u8,
    /// Their scores against the set, worked out when first needed.
    scores: OnceLock<Tile>,
}

impl<'a> Tiers<'a> {
    /// `merits` has every guess's merit on the set.
    pub(super) fn new(table: &'a ScoreTable, node: Node<'a>, merits: &[Block]) -> Self {
        let (guesses, mut top) = (table.guesses.codes().len(), node.floor.merit);
        let counts = &mut [0; MAX_CLASSES + 2][..=usize::from(top)];
        let mut masks = vec![0; counts.len() * merits.len()];
        table.kernel.group(merits, guesses, &mut masks, counts);

        let most = (guesses / 2).min(MOST_SCORES / node.set.len());
        let (mut list, mut listed, mut stronger) = (Vec::new(), 0, 0);
        for rest in (1..top).rev() {
            stronger += counts[usize::from(rest) + 1] as usize;
            if stronger > most {
                break;
            }
            let with_next = stronger + counts[usize::from(rest)] as usize;
            if stronger > listed && (with_next > listed + FULL_TIER || with_next > most) {
                list.push(Tier {
                    top,
                    rest,
                    scores: OnceLock::new(),
                });
                (top, listed) = (rest, stronger);
            }
        }
        Self {
            table,
            node,
            masks,
            list,
        }
    }

    /// No guess outside the tiers has more merit on the set than this.
    pub(super) fn least(&self) -> u8 {
        self.list
            .last()
            .map_or(self.node.floor.merit, |tier| tier.rest)
    }

    /// The greatest merit that a guess of `tier` has on some `members`, which are places in the set.
    #[inline]
    pub(super) fn greatest_merit(&self, tier: &Tier, members: &[u16]) -> u8 {
        let tile = tier.scores.get_or_init(|| self.score(tier));
        let rows = Rows {
            members,
            ..tile.rows()
        };
        self.table
            .kernel
            .greatest(Count::Merit, rows, tile.blocks(), tier.top)
    }

    fn score(&self, tier: &Tier) -> Tile {
        let (table, Node { set, symmetry, .. }) = (self.table, self.node);
        let (all, space) = (table.guesses.codes(), table.subgame.shape.guesses());
        let mut guesses = Vec::new();
        for merit in tier.rest + 1..=tier.top {
            let masks = &self.masks[usize::from(merit) * table.guesses.blocks()..];
            for (codes, &mask) in all.chunks(LANES).zip(masks) {
                guesses.extend(ones(mask).map(|lane| codes[lane]));
            }
        }
        // Symbols that the set lacks are all alike.
        let twins = symmetry.twins(table.symbols_in(set)).lasting();
        if twins.any() {
            guesses.retain(|&guess| twins.are_lowest_first(guess, space.repeats));
        }
        let guesses = Planes::new(space, guesses);
        Tile::new(
            table.kernel,
            &guesses,
            0..guesses.blocks(),
            table.codes(set),
        )
    }
}
