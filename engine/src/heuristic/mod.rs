//! The strategies that do not look ahead. The heuristics rate every guess by how it splits the
//! candidates, and the [`forgetful`] players rate nothing.

pub(crate) mod forgetful;
mod measure;
mod rater;

use std::{mem, ops::ControlFlow};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use self::rater::Rater;
use crate::{
    Allowed, Approach, Deadline, Error, Position,
    kernel::{Planes, TALLY_ROWS},
    position::{Demands, Subgame},
    resources::Resources,
    rules::Code,
    strategy::Measure,
};

/// Guesses that are generated before they are rated, where there are too many to list.
const BATCH: usize = 4096;

/// Below this many candidates, rating a guess is cheaper than asking whether a mirror has it.
const WORTH_MIRRORING: usize = 150;

/// What listing a guess, and asking whether it is needed, counts towards an effort.
pub(crate) const NANOS_TO_LIST: usize = 40;

/// The candidates that stand in for a set too large to rate in time.
const SAMPLE: u32 = 4 * TALLY_ROWS as u32;

/// The `wanted` best of the `allowed` guesses by `measure`, best first, and no two of one kind.
pub(crate) fn best(
    resources: &Resources,
    measure: Measure,
    subgame: &Subgame,
    allowed: Allowed,
    wanted: usize,
    deadline: &Deadline,
) -> Result<Vec<Code>, Error> {
    let Subgame {
        shape,
        codes,
        demands,
        symmetry,
        ..
    } = subgame;
    let (space, twins) = (&shape.guesses(), subgame.twins());
    let mirroring = match wanted {
        1 => codes.len() >= WORTH_MIRRORING && symmetry.has_mirrors(),
        _ => symmetry.has_mirrors() || twins.any(),
    };
    let is_needed = |guess| demands.allow(guess) && (!mirroring || symmetry.is_first(twins, guess));
    let mut rater = Rater::new(resources.kernel, measure, space, codes, wanted);

    // Candidates go first because they win ties.
    for codes in codes.chunks(BATCH) {
        let guesses = codes
            .iter()
            .copied()
            .filter(|&guess| is_needed(guess))
            .collect();
        deadline.check()?;
        deadline.spend(NANOS_TO_LIST * codes.len());
        rater.rate(&Planes::new(space, guesses), deadline)?;
    }
    if allowed == Allowed::CandidatesOnly || subgame.candidates_only() || rater.is_done() {
        return Ok(rater.into_best());
    }
    if !(demands.any() || mirroring && symmetry.has_mirrors())
        && let Some(guesses) = resources.planes(space, twins)
    {
        rater.rate(&guesses, deadline)?;
        return Ok(rater.into_best());
    }
    let (mut batch, mut visited) = (Vec::new(), 0);
    let flow = twins.for_each_code(space, &mut |guess| {
        batch.extend(is_needed(guess).then_some(guess));
        deadline.spend(NANOS_TO_LIST);
        visited += 1;
        // Symmetry or hard mode may drop millions of guesses in a row, so those count towards a look at the clock.
        if visited % BATCH == 0
            && let Err(error) = deadline.check()
        {
            return ControlFlow::Break(Err(error));
        }
        if batch.len() < BATCH {
            return ControlFlow::Continue(());
        }
        match rater.rate(&Planes::new(space, mem::take(&mut batch)), deadline) {
            Ok(()) if !rater.is_done() => ControlFlow::Continue(()),
            outcome => ControlFlow::Break(outcome),
        }
    });
    flow.break_value().transpose()?;
    rater.rate(&Planes::new(space, batch), deadline)?;
    Ok(rater.into_best())
}

/// Up to `wanted` good guesses by `measure`, best first, from random guesses rated against a sample
/// of the candidates until the deadline. There is one at least, even if that has passed.
pub(crate) fn best_of_sample(
    resources: &Resources,
    measure: Measure,
    position: &Position,
    approach: Approach,
    wanted: usize,
    deadline: &Deadline,
) -> Vec<Code> {
    let (sample, mut rng) = sample(position, approach);
    let space = &position.shape().guesses();
    let mut rater = Rater::new(resources.kernel, measure, space, &sample, wanted);
    let mut outcome = rater.rate(&Planes::new(space, sample.clone()), &Deadline::never());
    // Past one draw for each code there is little left to find.
    let mut draws = if approach.allowed.with(position.guesses_left()) == Allowed::CandidatesOnly {
        0
    } else {
        space.count() as usize
    };
    let demands = Demands::of(position.shape(), position.turns());
    while outcome.is_ok() && draws > 0 && !rater.is_done() {
        let random = (0..BATCH).map(|_| space.code_at(rng.random_range(0..space.count())));
        let guesses = Planes::new(
            space,
            random.filter(|&guess| demands.allow(guess)).collect(),
        );
        deadline.spend(2 * NANOS_TO_LIST * BATCH);
        outcome = deadline
            .check()
            .and_then(|()| rater.rate(&guesses, deadline));
        draws = draws.saturating_sub(BATCH);
    }
    rater.into_best()
}

/// Some candidates, spread evenly and in order, and the generator that drew them. They are the same
/// each time, but for a shuffle.
pub(crate) fn sample(position: &Position, approach: Approach) -> (Vec<Code>, Xoshiro256PlusPlus) {
    let seed = u64::from(position.remaining()) ^ approach.shuffle.unwrap_or(0);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    (position.set().sample(SAMPLE, &mut rng), rng)
}
