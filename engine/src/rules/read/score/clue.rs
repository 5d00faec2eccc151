//! Putting statements together, where one may speak of the symbols of another.
//!
//! `Right` alone says that a symbol is in the secret, and not where. So `three are right, one of
//! them in place` is 1A2B, but `two right, one misplaced` is 2A1B to a program and 1A1B to a puzzle.

use super::statement::{Amount, Link, Predicate, Statement};
use super::tally::Tally;
use crate::rules::Score;
use crate::rules::read::words::{Claim, Label, Meaning};
use crate::rules::score_error::{Ambiguity, Fault};
use crate::rules::text::excerpt;

/// The one score that the statements allow. `text` is what they were read from.
pub(super) fn score(statements: &[Statement], length: u8, text: &str) -> Result<Score, Fault> {
    let incomplete = || Fault::from(Ambiguity::Incomplete(excerpt(text)));
    if statements.is_empty() {
        return Err(Fault::Unreadable(excerpt(text)));
    }
    if let [only] = statements {
        match (only.amount, only.predicate) {
            (Amount::All, Some(Predicate::Claim(Claim::Absent))) | (Amount::Count(0), None) => {
                return Ok(Score::new(0, 0));
            }
            // `None is in place` leaves the cows open, and `nothing misplaced` the bulls.
            (Amount::Count(0), Some(Predicate::Claim(_))) => return Err(incomplete()),
            (_, Some(Predicate::Label(Label::Exact | Label::Inexact)))
                if matches!(only.token.meaning, Meaning::No | Meaning::Nothing) =>
            {
                return Err(incomplete());
            }
            _ => {}
        }
    }
    let (totals, parts): (Vec<&Statement>, Vec<_>) = statements
        .iter()
        .partition(|statement| statement.predicate.is_none());
    let right = match totals[..] {
        [] => None,
        [total] => Some(count(total, length).ok_or_else(incomplete)?),
        [_, again, ..] => return Err(again.token.unexplained()),
    };

    let mut tally = Tally::default();
    // What the symbols are that no number counts, as in `the others are misplaced`.
    let mut rest = None;
    for (at, part) in parts.iter().enumerate() {
        let is_linked = part.link == Link::Stated;
        let label = label(part, right.is_some() && (is_linked || parts.len() > 1))
            .ok_or_else(incomplete)?;
        match count(part, length) {
            // `Two bulls, one of them misplaced` does not mean bulls as we do.
            _ if is_linked && at > 0 && right.is_none() => return Err(part.token.unexplained()),
            Some(count) => tally.add(label, count)?,
            None if rest.is_none() => rest = Some(label.counts()),
            None => return Err(part.token.unexplained()),
        }
    }

    let Some(right) = right else {
        // `One is right and in place, and the others are wrong` needs no more.
        let is_complete = rest.is_none_or(|rest| rest == Label::Misses && statements[0].present);
        return if is_complete {
            tally.score(length)
        } else {
            Err(incomplete())
        };
    };
    let link = match statements {
        [total, part, ..] if total.predicate.is_none() => match part.link {
            // `Two are right, and another is in place` does not say where the two are.
            Link::Apart => return Err(incomplete()),
            // `Two are right; one is right and in place` may speak of a third symbol.
            Link::Implied | Link::Contrast if part.present => Link::None,
            // So may `two are right, but one is close`.
            Link::Contrast if matches!(part.predicate, Some(Predicate::Label(_))) => Link::Implied,
            link => link,
        },
        _ => Link::None,
    };
    let readings = readings(right, &tally, rest, link).ok_or_else(incomplete)?;
    let score = only_reading(readings, length, text)?;
    tally.check_misses(score, length)?;
    Ok(score)
}

/// The two scores that a count of `right` symbols can make: as the total of bulls and cows, and as
/// whichever of them is not given. `None` if nothing is said of places.
fn readings(
    right: u8,
    tally: &Tally,
    rest: Option<Label>,
    link: Link,
) -> Option<[Option<Score>; 2]> {
    let with_bulls = |bulls| Some(Score::new(bulls, right.checked_sub(bulls)?));
    let with_cows = |cows| Some(Score::new(right.checked_sub(cows)?, cows));
    let rest = rest.filter(|&rest| rest != Label::Misses);
    Some(match (tally.places()?, rest) {
        ((Some(bulls), Some(cows)), None) => {
            [with_bulls(bulls).filter(|score| score.cows() == cows), None]
        }
        ((Some(bulls), None), Some(Label::Cows)) => {
            [with_bulls(bulls).filter(|_| bulls < right), None]
        }
        ((None, Some(cows)), Some(Label::Bulls)) => {
            [with_cows(cows).filter(|_| cows < right), None]
        }
        ((Some(bulls), None), None) => {
            let is_total = link == Link::Stated || (link != Link::None && bulls != right);
            [
                with_bulls(bulls),
                (!is_total).then_some(Score::new(bulls, right)),
            ]
        }
        ((None, Some(cows)), None) => {
            let is_total = link == Link::Stated || (link == Link::Contrast && cows < right);
            [
                with_cows(cows),
                (!is_total).then_some(Score::new(right, cows)),
            ]
        }
        _ => return None,
    })
}

fn count(statement: &Statement, length: u8) -> Option<u8> {
    match statement.amount {
        Amount::Count(count) => Some(count),
        Amount::All => Some(length),
        Amount::Rest => None,
    }
}

/// What a statement counts, or `None` if its symbols may or may not be in the secret.
fn label(statement: &Statement, is_among_right: bool) -> Option<Label> {
    let is_present = statement.present || is_among_right;
    let is_all = statement.amount == Amount::All;
    match statement.predicate? {
        // `All black` is a win in Mastermind, and the opposite where pegs are green and yellow.
        Predicate::Label(label) => (!is_all || !label.is_colour()).then_some(label),
        Predicate::Claim(Claim::Placed) => Some(Label::Bulls),
        Predicate::Claim(Claim::Misplaced) => (is_present || !is_all).then_some(Label::Cows),
        Predicate::Claim(Claim::NotPlaced) => is_present.then_some(Label::Cows),
        Predicate::Claim(Claim::Absent | Claim::NotPresent) => Some(Label::Misses),
        Predicate::Claim(Claim::Present) => None,
    }
}

fn only_reading(readings: [Option<Score>; 2], length: u8, text: &str) -> Result<Score, Fault> {
    let fits = |score: &Score| score.bulls().saturating_add(score.cows()) <= length;
    let mut readings: Vec<Score> = readings.into_iter().flatten().filter(fits).collect();
    readings.dedup();
    match readings[..] {
        [score] => Ok(score),
        [one, other] => Err(Ambiguity::TwoReadings(one, other).into()),
        _ => Err(Fault::Inconsistent(excerpt(text))),
    }
}
