//! A line of a book.

use std::collections::HashMap;

use crate::{
    Advice, Allowed,
    kernel::Classes,
    question::{Key, UNLIMITED},
    rules::{Code, Feedback, HardMode, Score, Shape, Turn},
    strategy::Method,
};

/// Says how the rest of a book reads.
pub(super) const HEADER: &str = "\
# Written by `oxherd book`. Symbols count from 0, or in words from a. A turn is guess:bulls cows, or guess:marks.
# (any|candidates|hints) (guesses left|-) turns = guess (wins|-) (total|-) (worst|-) (proven|unproven)
";

pub(super) fn write(key: &Key, advice: Advice) -> String {
    let symbol = |index: &u8| char::from(first_symbol(&key.shape) + index);
    let code = |code: Code| String::from_iter(code.indices().iter().map(symbol));
    let turn = |&Turn { guess, score }: &Turn| format!(" {}:{}", code(guess), show(score));
    let allowed = match (key.allowed, key.shape.hard_mode) {
        (Allowed::CandidatesOnly, _) => "candidates",
        (Allowed::AnyGuess, Some(mode)) => mode.name(),
        (Allowed::AnyGuess, None) => "any",
    };
    let left = figure(Some(key.left).filter(|&left| left != UNLIMITED));
    let turns: String = key.turns.iter().map(turn).collect();
    let (wins, total, worst) = (
        figure(advice.wins),
        figure(advice.total_guesses),
        figure(advice.worst),
    );
    let standing = if advice.proven { "proven" } else { "unproven" };
    format!(
        "{allowed} {left}{turns} = {} {wins} {total} {worst} {standing}",
        code(advice.guess)
    )
}

fn figure(number: Option<impl ToString>) -> String {
    number.map_or("-".into(), |number| number.to_string())
}

fn first_symbol(shape: &Shape) -> u8 {
    if shape.words.is_some() { b'a' } else { b'0' }
}

fn show(score: Score) -> String {
    match score.feedback() {
        Feedback::Marks => score.to_string(),
        Feedback::Counts | Feedback::Bulls => format!("{}{}", score.bulls(), score.cows()),
    }
}

/// The scores of a shape, by their text.
pub(super) fn scores(shape: &Shape) -> HashMap<String, Score> {
    let scores = Classes::of(shape.feedback, shape.length).scores();
    scores.map(|score| (show(score), score)).collect()
}

pub(super) fn read(
    shape: &Shape,
    scores: &HashMap<String, Score>,
    line: &str,
) -> Option<(Key, Advice)> {
    let digits = |text: &str| Vec::from_iter(text.bytes().map(|byte| byte - first_symbol(shape)));
    let turn = |text: &str| {
        let (guess, score) = text.split_once(':')?;
        Some(Turn {
            guess: Code::from_indices(&digits(guess)),
            score: *scores.get(score)?,
        })
    };
    let (key, advice) = line.split_once(" = ")?;
    let mut words = key.split(' ');
    let allowed = words.next()?;
    let key = Key {
        shape: Shape {
            hard_mode: HardMode::ALL
                .iter()
                .copied()
                .find(|mode| mode.name() == allowed),
            ..shape.clone()
        },
        method: Method::Exact,
        allowed: Allowed::candidates_if(allowed == "candidates"),
        left: words.next()?.parse().unwrap_or(UNLIMITED),
        turns: words.map(turn).collect::<Option<_>>()?,
    };
    let [guess, wins, total, worst, standing] =
        advice.split(' ').collect::<Vec<_>>().try_into().ok()?;
    let advice = Advice {
        proven: standing == "proven",
        wins: wins.parse().ok(),
        total_guesses: total.parse().ok(),
        worst: worst.parse().ok(),
        ..Advice::complete(Code::from_indices(&digits(guess)))
    };
    Some((key, advice))
}
