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
# (any|candidates) (guesses left|-) turns = guess total longest (proven|unproven|hopeless)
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
    let left = if key.left == UNLIMITED {
        "-".into()
    } else {
        key.left.to_string()
    };
    let turns: String = key.turns.iter().map(turn).collect();
    let (total, worst) = advice.total_guesses.zip(advice.worst).unwrap_or_default();
    let standing = match advice {
        Advice { proven: false, .. } => "unproven",
        Advice {
            always_in_time: Some(false),
            ..
        } => "hopeless",
        _ => "proven",
    };
    format!(
        "{allowed} {left}{turns} = {} {total} {worst} {standing}",
        code(advice.guess)
    )
}

pub(super) fn read(shape: Shape, line: &str) -> Option<(Key, Advice)> {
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
        shape,
        method: Method::Exact,
        allowed: Allowed::candidates_if(words.next()? == "candidates"),
        left: words.next()?.parse().unwrap_or(UNLIMITED),
        turns: words.map(turn).collect::<Option<_>>()?,
    };
    let [guess, total, worst, standing] = advice.split(' ').collect::<Vec<_>>().try_into().ok()?;
    let advice = Advice {
        proven: standing != "unproven",
        total_guesses: Some(total.parse().ok()?),
        worst: Some(worst.parse().ok()?),
        always_in_time: (standing == "hopeless").then_some(false),
        ..Advice::complete(Code::from_indices(&digits(guess)))
    };
    Some((key, advice))
}
