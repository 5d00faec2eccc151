//! The one-step heuristics: rate every guess by how it splits the candidates.

mod measure;
mod rater;

use std::{mem, ops::ControlFlow};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use self::rater::Rater;
use crate::{
    Allowed, Deadline, Error, Position,
    kernel::{Planes, TALLY_ROWS},
    position::Subgame,
    resources::Resources,
    rules::Code,
    strategy::Measure,
};

/// Guesses that are generated before they are rated, where there are too many to list.
const BATCH: usize = 4096;

/// Below this many candidates, rating a guess is cheaper than asking whether a mirror has it.
const WORTH_MIRRORING: usize = 150;

/// The candidates that stand in for a set too large to rate in time.
const SAMPLE: u32 = 4 * TALLY_ROWS as u32;

/// The `wanted` best guesses by `measure`, best first.
pub(crate) fn best(
    resources: &Resources,
    measure: Measure,
    subgame: &Subgame,
    wanted: usize,
    deadline: &Deadline,
) -> Result<Vec<Code>, Error> {
    let Subgame {
        shape,
        codes,
        symmetry,
        ..
    } = subgame;
    let (space, twins) = (shape.guesses(), subgame.twins());
    let mirroring = codes.len() >= WORTH_MIRRORING && symmetry.has_mirrors();
    let is_needed = |guess| !mirroring || symmetry.is_first(twins, guess);
    let mut rater = Rater::new(resources.kernel, measure, codes, wanted);

    // Candidates go first because they win ties.
    for codes in codes.chunks(BATCH) {
        let guesses = codes
            .iter()
            .copied()
            .filter(|&guess| is_needed(guess))
            .collect();
        deadline.check()?;
        rater.rate(&Planes::new(space, guesses), deadline)?;
    }
    if subgame.candidates_only() || rater.is_done() {
        return Ok(rater.into_best());
    }
    if !mirroring && let Some(guesses) = resources.planes(space, twins) {
        rater.rate(&guesses, deadline)?;
        return Ok(rater.into_best());
    }
    let mut batch = Vec::new();
    let flow = twins.for_each_code(space, &mut |guess| {
        batch.extend(is_needed(guess).then_some(guess));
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

/// A good guess by `measure`, from random guesses rated against a sample of the candidates
/// until the deadline. There is an answer even if that has passed.
pub(crate) fn best_of_sample(
    resources: &Resources,
    measure: Measure,
    position: &Position,
    allowed: Allowed,
    deadline: &Deadline,
) -> Code {
    let candidates = position.set();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(candidates.count().into());
    let sample = candidates.sample(SAMPLE, &mut rng);
    let space = position.shape().guesses();
    let mut rater = Rater::new(resources.kernel, measure, &sample, 1);
    let mut outcome = rater.rate(&Planes::new(space, sample.clone()), &Deadline::default());
    // Past one draw for each code there is little left to find.
    let mut draws = if allowed == Allowed::CandidatesOnly {
        0
    } else {
        space.count() as usize
    };
    while outcome.is_ok() && draws > 0 && !rater.is_done() {
        let random = (0..BATCH).map(|_| space.code_at(rng.random_range(0..space.count())));
        outcome = rater.rate(&Planes::new(space, random.collect()), deadline);
        draws = draws.saturating_sub(BATCH);
    }
    rater.into_best()[0]
}
