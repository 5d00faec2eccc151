//! Choosing a table's guesses, and scoring them.

use std::sync::Arc;

use super::ScoreTable;
use crate::{
    Allowed, Deadline, Error,
    exact::{
        key::Keys,
        pool::Pool,
        probes::{Askers, drop_outdone},
    },
    kernel::{Block, Classes, FEW_CLASSES, Hands, LANES, TALLY_ROWS, Tile, number_by_frequency},
    position::Subgame,
    resources::{MAX_PLANES, Reservation, Resources},
    rules::{Code, Feedback, HardMode, Shape},
};

/// A smaller set is solved in less time than it takes to choose guesses for it.
const WORTH_NARROWING: usize = 50;

/// The same within a search, where it changes no proven answer. Tests narrow the sets that they can check.
const NARROWED_FROM: usize = if cfg!(test) { 6 } else { WORTH_NARROWING };

/// Which guesses a table has to have.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::exact) enum Guesses {
    /// One of each kind, to rank them.
    Every,
    /// Enough for one of them to be a best guess.
    Best,
}

impl<'a> ScoreTable<'a> {
    /// `None` if the table would be too large. If other searches have the room, it waits for them.
    pub(in crate::exact) fn new(
        resources: &'a Resources,
        subgame: &'a Subgame,
        wanted: Guesses,
        deadline: &Deadline,
    ) -> Result<Option<Self>, Error> {
        let Subgame { shape, codes, .. } = subgame;
        if codes.len() > Classes::of(shape.feedback, shape.length).most_rows() {
            return Ok(None);
        }
        let Some(hands) = guesses_of(resources, subgame, wanted, deadline) else {
            return Ok(None);
        };
        let room = resources.room_for_table(bytes_of(subgame, codes.len(), &hands), deadline)?;
        room.map(|room| Self::fill(resources, subgame, codes.clone(), hands, room, deadline))
            .transpose()
    }

    /// A table of just one set, without the guesses that others outdo there or that are not in its
    /// pool. `None` where that would not pay, or there is no room.
    pub(in crate::exact) fn narrowed(
        &self,
        set: &[u16],
        pool: Pool,
        deadline: &Deadline,
    ) -> Result<Option<Self>, Error> {
        let (resources, subgame) = (self.resources, self.subgame);
        let has_fewer_guesses = has_outdone(subgame) || pool.is_some();
        if !has_fewer_guesses || !(NARROWED_FROM..self.codes.len()).contains(&set.len()) {
            return Ok(None);
        }
        let codes = Vec::from_iter(self.codes(set));
        let guesses = self.columns_in(pool).map(|column| self.guess(column));
        let hands = pick(subgame, &codes, guesses.collect(), Guesses::Best, deadline);
        let room = resources
            .room
            .for_set(bytes_of(subgame, set.len(), &hands), deadline);
        room.ok()
            .map(|room| Self::fill(resources, subgame, codes, hands, room, deadline))
            .transpose()
    }

    /// Checks that a table would hold this many candidates against every allowed guess.
    pub(in crate::exact) fn check_fit(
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
        let table = candidates as usize * blocks * size_of::<Block>()
            + guesses * own_bytes_per_guess(shape, allowed);
        resources.check_budget(table, guesses * Hands::bytes_per_guess(space))
    }

    fn fill(
        resources: &'a Resources,
        subgame: &'a Subgame,
        codes: Vec<Code>,
        hands: Arc<Hands>,
        room: Reservation<'a>,
        deadline: &Deadline,
    ) -> Result<Self, Error> {
        let (guesses, kernel) = (&hands.guesses, resources.kernel);
        let (mut classes, stride) = (guesses.classes(), stride_of(&hands));
        let mut cells = Vec::with_capacity(codes.len() * stride);
        if classes.is_wide() {
            cells.resize(codes.len() * stride, Block::ZERO);
            for block in 0..guesses.blocks() {
                deadline.check()?;
                deadline.spend(codes.len() * classes.nanos_to_score());
                let tile = Tile::new(kernel, guesses, block..block + 1, codes.iter().copied());
                for (row, &classes) in cells.chunks_mut(stride).zip(tile.rows().cells) {
                    row[block] = classes;
                }
            }
        } else {
            for &code in &codes {
                deadline.check()?;
                deadline.spend(2 * stride * classes.nanos_to_score());
                let start = cells.len();
                cells.resize(start + stride, Block::ZERO);
                kernel.score(guesses, 0, code, &mut cells[start..][..guesses.blocks()]);
            }
        }
        // Smaller tables have only sets whose rows are quicker to compare pair by pair.
        if classes.count() > FEW_CLASSES && codes.len() >= TALLY_ROWS && !subgame.candidates_only()
        {
            for block in 0..guesses.blocks() {
                deadline.check()?;
                deadline.spend(50 * (codes.len() + 1000));
                number_by_frequency(&mut cells, stride, block, classes.win());
            }
            classes = classes.by_frequency();
        }
        let keys = Keys::new(&subgame.shape, subgame.candidates_only());
        let keys_of = |codes: &[Code]| codes.iter().map(|&code| keys.of_code(code)).collect();
        let hand_blocks = hand_blocks(subgame, &hands);
        let pooled = subgame.is_hard().then(|| guesses.codes());
        Ok(Self {
            resources,
            deadline: deadline.clone(),
            subgame,
            kernel,
            cells,
            stride,
            classes,
            has_ceilings: hand_blocks > 0,
            matches: Tile::new(kernel, &hands.hands, 0..hand_blocks, codes.iter().copied()),
            row_keys: keys_of(&codes),
            column_keys: keys_of(pooled.unwrap_or_default()),
            askers: (pooled.filter(|_| subgame.shape.feedback == Feedback::Marks))
                .map(|guesses| Askers::new(&subgame.shape, guesses)),
            keys,
            columns: codes.iter().map(|&code| hands.column_of(code)).collect(),
            symbols: codes.iter().copied().map(Code::symbols).collect(),
            codes,
            hands,
            _room: room,
        })
    }
}

/// Whether some guesses can be [left out for better ones](drop_outdone). Symmetry counts on every guess
/// being there, so that is only for lists, which have none. Under `strict` every probe bars later
/// guesses, whatever its answer, so no guess stands for another.
fn has_outdone(subgame: &Subgame) -> bool {
    let Subgame { shape, .. } = subgame;
    shape.feedback == Feedback::Marks
        && shape.words.is_some()
        && shape.hard_mode != Some(HardMode::Strict)
        && !subgame.candidates_only()
}

/// An odd stride spreads a column over all the sets of the processor's caches.
fn stride_of(hands: &Hands) -> usize {
    hands.guesses.blocks() | 1
}

/// The blocks in a row of matches, of which there are none where ceilings do not hold.
fn hand_blocks(subgame: &Subgame, hands: &Hands) -> usize {
    let has_ceilings = hands.are_real && !subgame.candidates_only() && !subgame.is_hard();
    usize::from(has_ceilings) * hands.hands.blocks()
}

fn bytes_of(subgame: &Subgame, rows: usize, hands: &Hands) -> usize {
    rows * (stride_of(hands) + hand_blocks(subgame, hands)) * size_of::<Block>()
        + hands.guesses.codes().len() * own_bytes_per_guess(&subgame.shape, subgame.allowed)
}

/// Guesses that are picked for one table are in no cache, so they count with it. So does what pools need.
fn own_bytes_per_guess(shape: &Shape, allowed: Allowed) -> usize {
    let picked = Hands::bytes_per_guess(&shape.guesses());
    match allowed {
        Allowed::AnyGuess if shape.hard_mode.is_some() => {
            picked + size_of::<u128>() + Askers::bytes_per_code(shape)
        }
        Allowed::AnyGuess if shape.words.is_some() && shape.feedback == Feedback::Marks => picked,
        Allowed::AnyGuess | Allowed::CandidatesOnly => 0,
    }
}

/// The guesses that a subgame allows, without most of their twins. `None` if they are too many to list.
fn guesses_of(
    resources: &Resources,
    subgame: &Subgame,
    wanted: Guesses,
    deadline: &Deadline,
) -> Option<Arc<Hands>> {
    let (space, twins) = (&subgame.shape.guesses(), subgame.twins().lasting());
    let narrows = has_outdone(subgame) && subgame.codes.len() >= WORTH_NARROWING;
    let wanted = if narrows { wanted } else { Guesses::Every };
    if subgame.candidates_only() {
        return Some(pick(subgame, &[], subgame.codes.clone(), wanted, deadline));
    } else if !subgame.demands.any() && wanted == Guesses::Every {
        return resources.hands(space, twins);
    }
    let mut guesses = resources.planes(space, twins)?.codes().to_vec();
    deadline.spend(10 * guesses.len());
    guesses.retain(|&guess| subgame.demands.allow(guess));
    Some(pick(subgame, &subgame.codes, guesses, wanted, deadline))
}

/// Lays out those of `guesses` that are `wanted` against some `candidates`.
fn pick(
    subgame: &Subgame,
    candidates: &[Code],
    mut guesses: Vec<Code>,
    wanted: Guesses,
    deadline: &Deadline,
) -> Arc<Hands> {
    deadline.spend(80 * guesses.len());
    if wanted == Guesses::Best && has_outdone(subgame) {
        drop_outdone(&subgame.shape, candidates, &mut guesses);
    }
    Hands::new(&subgame.shape.guesses(), &guesses).into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Engine, Position, rules::Preset};

    #[test]
    fn a_set_of_words_gets_a_table_with_far_fewer_guesses() {
        let (engine, never) = (Engine::for_tests(), Deadline::never());
        let mut subgame = Subgame::of(
            &Position::new(&Preset::FiveLetters.rules()),
            Allowed::AnyGuess,
        );
        subgame.codes.truncate(200);
        let table = ScoreTable::new(engine.resources(), &subgame, Guesses::Every, &never);
        let table = table.unwrap().unwrap();
        let narrowed = table
            .narrowed(&table.whole_set()[..12], None, &never)
            .unwrap()
            .unwrap();
        assert_eq!(narrowed.codes, table.codes[..12]);
        assert!(2 * narrowed.guesses().blocks() < table.guesses().blocks());
    }
}
