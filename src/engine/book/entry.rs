//! A line of a book.

use crate::{
    engine::{Strategy, plan::Plan, query::Query, search::UNLIMITED},
    rules::{Code, Score, Shape, Turn},
};

/// Says how the rest of a book reads.
pub(super) const HEADER: &str = "\
# Written by `oxherd book`. Symbols are numbered from 0, and a turn is guess:bulls cows.
# (any|candidates) (guesses left|-) turns = guess total longest (proven|unproven|hopeless)
";

pub(super) fn write(query: &Query, plan: Plan) -> String {
    let code = |code: Code| code.indices().iter().map(u8::to_string).collect::<String>();
    let turn = |turn: &Turn| {
        format!(
            " {}:{}{}",
            code(turn.guess),
            turn.score.bulls(),
            turn.score.cows()
        )
    };
    let guesses = if query.candidates_only {
        "candidates"
    } else {
        "any"
    };
    let left = if query.left == UNLIMITED {
        "-".into()
    } else {
        query.left.to_string()
    };
    let turns: String = query.turns.iter().map(turn).collect();
    let (total, height) = plan.cost.unwrap_or_default();
    let standing = match plan {
        Plan { proven: false, .. } => "unproven",
        Plan { hopeless: true, .. } => "hopeless",
        _ => "proven",
    };
    format!(
        "{guesses} {left}{turns} = {} {total} {height} {standing}",
        code(plan.guess)
    )
}

pub(super) fn read(shape: Shape, line: &str) -> Option<(Query, Plan)> {
    let digits = |text: &str| text.bytes().map(|digit| digit - b'0').collect::<Vec<u8>>();
    let turn = |text: &str| {
        let (guess, score) = text.split_once(':')?;
        let [bulls, cows] = digits(score).try_into().ok()?;
        Some(Turn {
            guess: Code::from_indices(&digits(guess)),
            score: Score::new(bulls, cows),
        })
    };
    let (query, plan) = line.split_once(" = ")?;
    let mut words = query.split(' ');
    let query = Query {
        shape,
        strategy: Strategy::Optimal,
        candidates_only: words.next()? == "candidates",
        left: words.next()?.parse().unwrap_or(UNLIMITED),
        turns: words.map(turn).collect::<Option<_>>()?,
    };
    let [guess, total, height, standing] = plan.split(' ').collect::<Vec<_>>().try_into().ok()?;
    let plan = Plan {
        guess: Code::from_indices(&digits(guess)),
        cost: Some((total.parse().ok()?, height.parse().ok()?)),
        complete: true,
        proven: standing != "unproven",
        hopeless: standing == "hopeless",
    };
    Some((query, plan))
}
