//! A line of a book.

use crate::{
    Advice, Allowed,
    question::{Key, UNLIMITED},
    rules::{Code, Score, Shape, Turn},
    strategy::Method,
};

/// Says how the rest of a book reads.
pub(super) const HEADER: &str = "\
# Written by `oxherd book`. Symbols are numbered from 0, and a turn is guess:bulls cows.
# (any|candidates) (guesses left|-) turns = guess (wins|-) (total|-) (worst|-) (proven|unproven)
";

pub(super) fn write(key: &Key, advice: Advice) -> String {
    let code = |code: Code| code.indices().iter().map(u8::to_string).collect::<String>();
    let turn = |&Turn { guess, score }: &Turn| {
        format!(" {}:{}{}", code(guess), score.bulls(), score.cows())
    };
    let allowed = match key.allowed {
        Allowed::AnyGuess => "any",
        Allowed::CandidatesOnly => "candidates",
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

pub(super) fn read(shape: &Shape, line: &str) -> Option<(Key, Advice)> {
    let digits = |text: &str| text.bytes().map(|digit| digit - b'0').collect::<Vec<u8>>();
    let turn = |text: &str| {
        let (guess, score) = text.split_once(':')?;
        let [bulls, cows] = digits(score).try_into().ok()?;
        Some(Turn {
            guess: Code::from_indices(&digits(guess)),
            score: Score::new(bulls, cows),
        })
    };
    let (key, advice) = line.split_once(" = ")?;
    let mut words = key.split(' ');
    let key = Key {
        shape: shape.clone(),
        method: Method::Exact,
        allowed: Allowed::candidates_if(words.next()? == "candidates"),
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
