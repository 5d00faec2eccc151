//! The score table of one search.

mod build;

use std::sync::Arc;

pub(super) use self::build::Guesses;
use super::{key::Keys, pool::Pool, probes::Askers};
use crate::{
    Deadline,
    kernel::{Block, Classes, Hands, Kernel, Planes, Rows, Tile},
    position::Subgame,
    resources::{Reservation, Resources},
    rules::{Code, Feedback},
};

/// The class of every guess against every candidate of a position: a row for each candidate, a
/// column for each guess, hand by hand. Sets within the search are lists of row numbers.
pub(super) struct ScoreTable<'a> {
    resources: &'a Resources,
    /// What its passes are counted against.
    deadline: Deadline,
    pub(super) subgame: &'a Subgame,
    /// By row: the subgame's candidates, or in a [narrowed](Self::narrowed) table some of them.
    pub(super) codes: Vec<Code>,
    pub(super) hands: Arc<Hands>,
    pub(super) kernel: Kernel,
    cells: Vec<Block>,
    stride: usize,
    classes: Classes,
    /// Whether the hands have ceilings, and every set may be given all their guesses.
    pub(super) has_ceilings: bool,
    /// If so, the same rows, with their matches against each hand.
    matches: Tile,
    keys: Keys,
    row_keys: Vec<u128>,
    /// In hard mode, by column: what the guess adds to the key of a pool.
    column_keys: Vec<u128>,
    /// In hard mode with marks: the columns that ask each probe.
    pub(super) askers: Option<Askers>,
    /// By row: the column in which the same code is the guess.
    pub(super) columns: Vec<u32>,
    /// By row: the code's symbols, as bits.
    symbols: Vec<u64>,
    _room: Reservation<'a>,
}

impl ScoreTable<'_> {
    /// Counts work towards an effort, in nanoseconds.
    #[inline]
    pub(super) fn spend(&self, nanoseconds: usize) {
        self.deadline.spend(nanoseconds);
    }

    /// Counts the work of finding the parts that some `blocks` of guesses make of a set.
    #[inline]
    pub(super) fn spend_on_parts(&self, set: &[u16], blocks: usize) {
        self.spend(set.len() * blocks * self.classes.nanos_to_count());
    }

    /// The set of all the rows.
    pub(super) fn whole_set(&self) -> Vec<u16> {
        (0..self.codes.len() as u16).collect()
    }

    /// The guesses, by column.
    pub(super) fn guesses(&self) -> &Planes {
        &self.hands.guesses
    }

    /// How many scores there are. The last is the win.
    pub(super) fn classes(&self) -> usize {
        self.classes.count()
    }

    /// Up to this size, a set's parts are too small for their sizes to say more than their number.
    pub(super) fn small_size(&self) -> usize {
        match self.subgame.shape.feedback {
            Feedback::Counts | Feedback::Bulls => self.classes() + self.classes() / 2,
            // Most of their scores are rare.
            Feedback::Marks => 4 * usize::from(self.subgame.shape.length.min(5)),
        }
    }

    /// Whether solving a set takes long enough to make up for starting a thread.
    pub(super) fn is_worth_a_thread(&self, set: &[u16]) -> bool {
        set.len() * self.guesses().codes().len() >= 1 << 18
    }

    pub(super) fn rows<'b>(&'b self, members: &'b [u16]) -> Rows<'b> {
        Rows {
            cells: &self.cells,
            stride: self.stride,
            members,
            classes: self.classes,
            pool: None,
        }
    }

    /// The rows, with only the guesses of a pool counting towards the most parts.
    pub(super) fn rows_in<'b>(&'b self, members: &'b [u16], pool: Pool<'b>) -> Rows<'b> {
        Rows {
            pool,
            ..self.rows(members)
        }
    }

    /// A set's rows of matches, which have a column for each hand.
    pub(super) fn matches<'b>(&'b self, members: &'b [u16]) -> Rows<'b> {
        Rows {
            members,
            ..self.matches.rows()
        }
    }

    /// The key of this very set, on any table.
    pub(super) fn key(&self, set: &[u16]) -> u128 {
        set.iter()
            .map(|&row| self.row_keys[usize::from(row)])
            .fold(0, u128::wrapping_add)
    }

    /// The key under which a set is known. It takes longer to work out, and is shared with the set's
    /// mirror images, if it has any. In hard mode it is that of the set with its `pool`.
    pub(super) fn family_key(&self, set: &[u16], pool: Pool) -> u128 {
        self.spend(200 + 25 * set.len() + self.column_keys.len() / 2);
        if self.subgame.is_hard() {
            let keys = (self.columns_in(pool)).map(|column| self.column_keys[column as usize]);
            self.key(set).wrapping_add(Keys::of_pool(keys))
        } else if self.subgame.shape.words.is_some() {
            self.key(set)
        } else {
            self.keys.of_family(self.codes(set))
        }
    }

    pub(super) fn codes(&self, set: &[u16]) -> impl ExactSizeIterator<Item = Code> + Clone {
        set.iter().map(|&row| self.codes[usize::from(row)])
    }

    /// A set's own members, side by side.
    pub(super) fn planes(&self, set: &[u16]) -> Planes {
        self.guesses().with(self.codes(set).collect())
    }

    /// The symbols that occur in a set, as bits.
    pub(super) fn symbols_in(&self, set: &[u16]) -> u64 {
        set.iter()
            .fold(0, |bits, &row| bits | self.symbols[usize::from(row)])
    }

    pub(super) fn guess(&self, column: u32) -> Code {
        self.guesses().codes()[column as usize]
    }
}
