//! The engine against published figures, and against plain slow twins on random small games.

pub(crate) mod definition;
mod effort;
mod estimates;
mod exact;
mod grades;
mod heuristics;
mod limits;
mod opponents;
mod pruning;
mod puzzles;
mod rankings;
mod reviews;
mod words;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    Advice, Allowed, Approach, Deadline, Engine, Evaluation, Position, Strategy,
    rules::{Code, CodeSpace, Feedback, HardMode, Rules, Score, Turn, WordList},
};

type Rng = Xoshiro256PlusPlus;

pub(crate) fn rng(seed: u64) -> Rng {
    Rng::seed_from_u64(seed)
}

/// Rules with every option drawn at random, and at most `most` legal guesses. Half have a list.
fn random_rules(rng: &mut Rng, most: u32) -> Rules {
    let mut rules = random_counts(rng, most).to_builder();
    if rng.random() {
        rules = rules.words(random_list(rng, most.min(400)));
    }
    let feedback = [
        Feedback::Counts,
        Feedback::Marks,
        Feedback::Marks,
        Feedback::Bulls,
    ];
    let feedback = feedback[rng.random_range(0..4)];
    let hints = (feedback == Feedback::Marks).then_some(HardMode::Hints);
    let hard_mode = [None, hints, Some(HardMode::Strict)][rng.random_range(0..3)];
    // Bulls alone tell so little that only small games can be searched to their end.
    let rules = rules
        .feedback(feedback)
        .hard_mode(hard_mode)
        .build()
        .unwrap();
    if feedback == Feedback::Bulls && rules.guesses().count() > 40 {
        return random_rules(rng, most);
    }
    rules
}

/// Most words are an earlier one with a letter or two changed, which makes them hard to tell apart.
fn random_list(rng: &mut Rng, most: u32) -> WordList {
    loop {
        let (length, last) = (rng.random_range(1..=7), rng.random_range('b'..='l'));
        let mut words = vec![vec!['a'; length]];
        for _ in 1..rng.random_range(2..=most) {
            let mut word = words[rng.random_range(0..words.len())].clone();
            for _ in 0..[1, 1, 2, length][rng.random_range(0..4)] {
                word[rng.random_range(0..length)] = rng.random_range('a'..=last);
            }
            words.push(word);
        }
        let words = Vec::from_iter(words.iter().map(String::from_iter));
        let (secrets, guesses) = words.split_at(words.len().div_ceil(rng.random_range(1..=3)));
        if let Ok(list) = WordList::new(None, secrets, guesses) {
            return list;
        }
    }
}

/// Random rules in counts, with no list and no hard mode.
fn random_counts(rng: &mut Rng, most: u32) -> Rules {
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
        let score = rules.score(secret, guess);
        if guess != secret {
            turns.push(Turn { guess, score });
            fitting.retain(|&code| rules.score(code, guess) == score);
        }
    }
    (turns, fitting)
}

/// The parts that `guess` splits `set` into, the win among them.
fn parts(rules: &Rules, set: &[Code], guess: Code) -> Vec<Vec<Code>> {
    let mut sorted = set.to_vec();
    sorted.sort_by_cached_key(|&code| rules.score(code, guess));
    let same_score = |&a: &Code, &b: &Code| rules.score(a, guess) == rules.score(b, guess);
    sorted.chunk_by(same_score).map(<[Code]>::to_vec).collect()
}

/// The guesses that a strategy may make after `turns`, by the rules' own check.
fn legal_guesses(rules: &Rules, turns: &[Turn]) -> Vec<Code> {
    let is_legal = |&guess: &Code| rules.check_hard_mode(turns, guess).is_ok();
    rules.guesses().iter().filter(is_legal).collect()
}

fn approach(strategy: Strategy, candidates_only: bool) -> Approach {
    Approach::new(strategy, Allowed::candidates_if(candidates_only))
}

/// Turns such as `0123=0A1B 4567=1A0B`.
fn read_turns(rules: &Rules, text: &str) -> Vec<Turn> {
    let turn = |(guess, score)| Turn {
        guess: rules.parse_guess(guess).unwrap(),
        score: rules.parse_score(score).unwrap(),
    };
    let turns = text.split(' ').filter_map(|turn| turn.split_once('='));
    turns.map(turn).collect()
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
