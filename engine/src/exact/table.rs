//! The score table of one search.

use std::sync::Arc;

use super::{key::Keys, pool::Pool};
use crate::{
    Allowed, Deadline, Error,
    kernel::{Block, Classes, Hands, Kernel, LANES, Planes, Rows, Tile},
    position::Subgame,
    resources::{MAX_PLANES, Reservation, Resources},
    rules::{Code, Feedback, Shape},
};

/// The class of every guess against every candidate of a position: a row for each candidate, a
/// column for each guess, hand by hand. Sets within the search are lists of row numbers.
pub(super) struct ScoreTable<'a> {
    pub(super) subgame: &'a Subgame,
    pub(super) hands: Arc<Hands>,
    pub(super) kernel: Kernel,
    cells: Vec<Block>,
    stride: usize,
    /// Whether the hands have ceilings, and every set may be given all their guesses.
    pub(super) has_ceilings: bool,
    /// If so, the same rows, with their matches against each hand.
    matches: Tile,
    keys: Keys,
    row_keys: Vec<u128>,
    /// By row: the column in which the same code is the guess.
    pub(super) columns: Vec<u32>,
    /// By row: the code's symbols, as bits.
    symbols: Vec<u64>,
    _room: Reservation<'a>,
}

impl<'a> ScoreTable<'a> {
    /// `None` if the table would be too large. If other searches have the room, it waits for them.
    pub(super) fn new(
        resources: &'a Resources,
        subgame: &'a Subgame,
        deadline: &Deadline,
    ) -> Result<Option<Self>, Error> {
        let (shape, codes, candidates_only) =
            (&subgame.shape, &subgame.codes, subgame.candidates_only());
        let classes = Classes::of(shape.feedback, shape.length);
        if codes.len() > classes.most_rows() {
            return Ok(None);
        }
        let Some(hands) = guesses_of(resources, subgame) else {
            return Ok(None);
        };
        let (guesses, kernel) = (&hands.guesses, resources.kernel);
        // An odd stride spreads a column over all the sets of the processor's caches.
        let stride = guesses.blocks() | 1;
        let has_ceilings = hands.are_real && !candidates_only && !subgame.is_hard();
        let hand_blocks = if has_ceilings {
            hands.hands.blocks()
        } else {
            0
        };
        // Guesses that hard mode has picked are in no cache, so they count here.
        let picked = if subgame.is_hard() && subgame.demands.any() {
            hands.bytes()
        } else {
            0
        };
        let bytes = codes.len() * (stride + hand_blocks) * size_of::<Block>() + picked;
        if !resources.room.could_hold(bytes) {
            return Ok(None);
        }
        let room = resources.room.for_table(bytes, deadline)?;

        let mut cells = Vec::with_capacity(codes.len() * stride);
        if classes.is_wide() {
            cells.resize(codes.len() * stride, Block::ZERO);
            for block in 0..guesses.blocks() {
                deadline.check()?;
                let tile = Tile::new(kernel, guesses, block..block + 1, codes.iter().copied());
                for (row, &classes) in cells.chunks_mut(stride).zip(tile.rows().cells) {
                    row[block] = classes;
                }
            }
        } else {
            for &code in codes {
                deadline.check()?;
                let start = cells.len();
                cells.resize(start + stride, Block::ZERO);
                kernel.score(guesses, 0, code, &mut cells[start..][..guesses.blocks()]);
            }
        }
        let keys = Keys::new(shape, candidates_only);
        Ok(Some(Self {
            subgame,
            kernel,
            cells,
            stride,
            has_ceilings,
            matches: Tile::new(kernel, &hands.hands, 0..hand_blocks, codes.iter().copied()),
            row_keys: codes.iter().map(|&code| keys.of_code(code)).collect(),
            keys,
            columns: codes.iter().map(|&code| hands.column_of(code)).collect(),
            symbols: codes.iter().copied().map(Code::symbols).collect(),
            hands,
            _room: room,
        }))
    }

    /// Checks that a table would hold this many candidates against every allowed guess.
    pub(super) fn check_fit(
        resources: &Resources,
        shape: &Shape,
        candidates: u32,
        allowed: Allowed,
    ) -> Result<(), Error> {
        let space = &shape.guesses();
        let (guesses, hands) = match allowed {
            Allowed::AnyGuess => (space.count() as usize, Hands::most_in(space)),
            Allowed::CandidatesOnly => (candidates as usize, 0),
        };
        if candidates as usize > Classes::of(shape.feedback, shape.length).most_rows()
            || guesses > MAX_PLANES
        {
            return Err(Error::TooLargeToProve);
        }
        let blocks = (guesses.div_ceil(LANES) | 1) + hands.div_ceil(LANES);
        let table = candidates as usize * blocks * size_of::<Block>();
        resources.check_budget(table, guesses * Hands::bytes_per_guess(space))
    }

    /// The set of all the rows.
    pub(super) fn whole_set(&self) -> Vec<u16> {
        (0..self.subgame.codes.len() as u16).collect()
    }

    /// The guesses, by column.
    pub(super) fn guesses(&self) -> &Planes {
        &self.hands.guesses
    }

    /// How many scores there are. The last is the win.
    pub(super) fn classes(&self) -> usize {
        self.guesses().classes().count()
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
            classes: self.guesses().classes(),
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
        if self.subgame.is_hard() {
            let columns = self.columns_in(pool);
            let guesses = columns.iter().map(|&column| self.guess(column));
            self.key(set).wrapping_add(self.keys.of_pool(guesses))
        } else if self.subgame.shape.words.is_some() {
            self.key(set)
        } else {
            self.keys.of_family(self.codes(set))
        }
    }

    pub(super) fn codes(&self, set: &[u16]) -> impl ExactSizeIterator<Item = Code> + Clone {
        set.iter().map(|&row| self.subgame.codes[usize::from(row)])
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

/// The guesses that a subgame allows, without most of their twins. `None` if they are too many to list.
fn guesses_of(resources: &Resources, subgame: &Subgame) -> Option<Arc<Hands>> {
    let (space, twins) = (&subgame.shape.guesses(), subgame.twins().lasting());
    if subgame.candidates_only() {
        return Some(Hands::new(space, &subgame.codes).into());
    } else if !subgame.demands.any() {
        return resources.hands(space, twins);
    }
    let mut codes = resources.planes(space, twins)?.codes().to_vec();
    codes.retain(|&guess| subgame.demands.allow(guess));
    Some(Hands::new(space, &codes).into())
}
