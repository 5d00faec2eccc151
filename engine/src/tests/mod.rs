//! The engine against published figures, and against plain slow twins on random small games.

mod definition;
mod estimates;
mod exact;
mod heuristics;
mod limits;
mod opponents;
mod pruning;
mod puzzles;
mod rankings;
mod reviews;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    Advice, Allowed, Approach, Deadline, Engine, Evaluation, Position, Strategy,
    rules::{Code, CodeSpace, Rules, Score, Turn},
};

type Rng = Xoshiro256PlusPlus;

pub(crate) fn rng(seed: u64) -> Rng {
    Rng::seed_from_u64(seed)
}

/// Rules with every option drawn at random, and at most `most` legal guesses.
fn random_rules(rng: &mut Rng, most: u32) -> Rules {
    loop {
        // The symbol 0 is not always the first, as nothing says that it must be.
        let mut symbols: Vec<_> = (0..rng.random_range(2..=9))
            .map(|n: u8| n.to_string())
            .collect();
        symbols.rotate_left(rng.random_range(0..2));
        let [repeats, leading_zero, free_guesses] = rng.random();
        let limit = rng.random_bool(0.5).then(|| rng.random_range(1..=6));
        let rules = Rules::builder()
            .length(rng.random_range(1..=7))
            .symbols(&symbols)
            .repeats(repeats)
            .leading_zero(leading_zero)
            .free_guesses(free_guesses)
            .max_guesses(limit)
            .build();
        if let Some(rules) = rules
            .ok()
            .filter(|rules| rules.shape().guesses().count() <= most)
        {
            return rules;
        }
    }
}

fn random_code(rng: &mut Rng, space: &CodeSpace) -> Code {
    space.code_at(rng.random_range(0..space.count()))
}

/// Random guesses at a random secret, until at most `most` secrets fit. Gives those too.
pub(crate) fn random_position(rng: &mut Rng, rules: &Rules, most: usize) -> (Vec<Turn>, Vec<Code>) {
    let secret = random_code(rng, &rules.shape().secrets());
    let (mut turns, mut fitting) = (Vec::new(), Vec::from_iter(rules.shape().secrets().iter()));
    while fitting.len() > most {
        let guess = random_code(rng, &rules.shape().guesses());
        let score = Score::of(secret, guess);
        if guess != secret {
            turns.push(Turn { guess, score });
            fitting.retain(|&code| Score::of(code, guess) == score);
        }
    }
    (turns, fitting)
}

/// The parts that `guess` splits `set` into, the win among them.
fn parts(set: &[Code], guess: Code) -> Vec<Vec<Code>> {
    let mut sorted = set.to_vec();
    sorted.sort_by_cached_key(|&code| Score::of(code, guess));
    let same_score = |&a: &Code, &b: &Code| Score::of(a, guess) == Score::of(b, guess);
    sorted.chunk_by(same_score).map(<[Code]>::to_vec).collect()
}

fn approach(strategy: Strategy, candidates_only: bool) -> Approach {
    Approach::new(strategy, Allowed::candidates_if(candidates_only))
}

pub(crate) fn position(engine: &Engine, rules: &Rules, turns: &[Turn]) -> Position {
    engine.position(rules, turns, &Deadline::never()).unwrap()
}

fn advise(engine: &Engine, rules: &Rules, turns: &[Turn], approach: Approach) -> Advice {
    engine
        .advise(
            &position(engine, rules, turns),
            approach,
            &Deadline::never(),
        )
        .unwrap()
}

fn evaluate(rules: &str, approach: Approach) -> Evaluation {
    let (engine, start) = (
        Engine::for_tests().without_books(),
        Position::new(&rules.parse().unwrap()),
    );
    engine
        .evaluate(&start, approach, &Deadline::never(), || ())
        .unwrap()
}
