//! Random games, as the turns of a request.

use oxherd_engine::rules::{Code, Rules, Score};
use rand::{RngExt, rngs::Xoshiro256PlusPlus as Rng, seq::IndexedRandom};
use serde_json::{Value, json};

pub(crate) fn turn(rules: &Rules, guess: Code, score: Score) -> Value {
    json!({"guess": rules.show(guess).to_string(), "score": score.to_string()})
}

/// `count` random guesses, none of which wins, at a random secret.
pub(crate) fn random_turns(rng: &mut Rng, rules: &Rules, count: usize) -> Vec<Value> {
    let space = rules.secrets();
    let mut codes = std::iter::repeat_with(|| space.code_at(rng.random_range(0..space.count())));
    let secret = codes.next().unwrap();
    let guesses = codes.filter(|&guess| guess != secret).take(count);
    guesses
        .map(|guess| turn(rules, guess, rules.score(secret, guess)))
        .collect()
}

/// A whole game in which each guess is a random candidate.
pub(crate) fn random_game(rng: &mut Rng, rules: &Rules) -> Vec<Value> {
    let (mut set, mut turns) = (Vec::from_iter(rules.secrets().iter()), Vec::new());
    let secret = *set.choose(rng).unwrap();
    while let Some(&guess) = set.choose(rng) {
        let score = rules.score(secret, guess);
        turns.push(turn(rules, guess, score));
        set.retain(|&code| code != guess && rules.score(code, guess) == score);
    }
    turns
}

/// The first `count` turns of such a game that has more.
pub(crate) fn random_opening(rng: &mut Rng, rules: &Rules, count: usize) -> Vec<Value> {
    let mut games = std::iter::repeat_with(|| random_game(rng, rules));
    games.find(|turns| turns.len() > count).unwrap()[..count].to_vec()
}
