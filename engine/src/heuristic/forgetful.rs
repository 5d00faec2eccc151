//! Players who err as people do: they guess a code that fits, but overlook some older scores.
//!
//! They never repeat a guess or break hard mode, and they always finish. Even a wasted guess gets a
//! true score, so what they remember soon leaves only the secret. And if a game drags on, they stop
//! forgetting.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use crate::{
    Allowed, Deadline, Error,
    bits::mix,
    position::{Candidates, Demands, Pruner},
    rules::{Code, HardMode, Shape, Turn},
    strategy::Lapses,
};

/// After this many turns, every guess is a candidate.
pub(crate) const CARELESS_TURNS: usize = 32;

/// The guess after `turns`. It follows from them and the seed alone, so asking again changes nothing.
/// `candidates` are the secrets that fit all of them, where the caller has those.
pub(crate) fn guess(
    pruner: &Pruner,
    lapses: Lapses,
    allowed: Allowed,
    (shape, turns): (&Shape, &[Turn]),
    candidates: Option<&Candidates>,
    deadline: &Deadline,
) -> Result<Code, Error> {
    let mut rng = generator(lapses, shape, turns);
    let mut shuffler = Xoshiro256PlusPlus::from_rng(&mut rng);
    let older = turns.len().saturating_sub(lapses.recalls.into());
    let is_careful = allowed == Allowed::CandidatesOnly
        || shape.hard_mode == Some(HardMode::Strict)
        || turns.len() >= CARELESS_TURNS;
    let forgotten = if is_careful {
        0
    } else {
        older.min(lapses.forgets.into())
    };

    let fitting = match candidates {
        Some(candidates) if forgotten == 0 => candidates.clone(),
        _ => {
            let mut turns = turns.to_vec();
            turns[..older].shuffle(&mut shuffler);
            pruner.prune_all(
                Candidates::all(&shape.secrets()),
                &turns[forgotten..],
                deadline,
            )?
        }
    };
    let drawn = fitting.codes_from(rng.random_range(0..fitting.count()).into());
    let demands = Demands::of(shape, turns);
    let is_playable =
        |&code: &Code| demands.allow(code) && turns.iter().all(|turn| turn.guess != code);
    // Only after a win has every code that fits been played.
    drawn
        .chain(fitting.codes_from(0))
        .find(is_playable)
        .ok_or(Error::AlreadySolved)
}

fn generator(lapses: Lapses, shape: &Shape, turns: &[Turn]) -> Xoshiro256PlusPlus {
    let number = |Turn { guess, score }: &Turn| {
        u64::from(score.marks_number()) << 40
            | u64::from(shape.guesses().rank_of(*guess)) << 16
            | u64::from(score.bulls()) << 8
            | u64::from(score.cows())
    };
    let seed = turns.iter().fold(lapses.seed.unwrap_or(0), |seed, turn| {
        mix(seed) ^ number(turn)
    });
    Xoshiro256PlusPlus::seed_from_u64(seed)
}
