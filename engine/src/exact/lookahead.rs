//! A search of limited breadth for a position too large for a score table: the best few guesses
//! by a heuristic, each played out on the smaller tables of its parts.
//!
//! As in the searches that it stands in for, `best` is replaced by any line that is as good, even
//! if time then runs out.

use super::{
    Breadth, Line, Solver,
    bounds::{NEVER, left_after},
};
use crate::{
    Allowed, Deadline, Error, heuristic, kernel::too_many, position::Subgame, rules::Code,
    strategy::Measure,
};

/// Searches a part at some breadth with some guesses left, for the same goal as its whole.
pub(super) type SearchPart<'a> = &'a dyn Fn(&Subgame, Breadth, u8) -> Result<Option<Line>, Error>;

/// Looks for the least total among the strategies that always finish within `left` guesses.
pub(super) fn improve_total(
    solver: &Solver,
    subgame: &Subgame,
    breadth: Breadth,
    left: u8,
    best: &mut Option<Line>,
    search_part: SearchPart,
    deadline: &Deadline,
) -> Result<(), Error> {
    let (at_root, below) = widths(breadth);
    let mut budget = best.map_or(NEVER, |line| line.total + 1);
    for guess in heuristic::best(
        &solver.resources,
        Measure::Entropy,
        subgame,
        subgame.allowed,
        at_root,
        deadline,
    )? {
        let line = total_after(subgame, guess, below, left_after(left), search_part)?;
        if let Some(line) = line.filter(|line| line.total < budget) {
            (*best, budget) = (Some(line), line.total);
        }
    }
    Ok(())
}

/// Looks for the fewest misses with `left` guesses. For the last two, the heuristic is exact.
pub(super) fn improve_wins(
    solver: &Solver,
    subgame: &Subgame,
    breadth: Breadth,
    left: u8,
    best: &mut Option<Line>,
    search_part: SearchPart,
    deadline: &Deadline,
) -> Result<(), Error> {
    let (at_root, below) = widths(breadth);
    let (measure, allowed) = match left {
        1 => (Measure::Entropy, Allowed::CandidatesOnly),
        2 => (Measure::MissingParts, subgame.allowed),
        _ => (Measure::Entropy, subgame.allowed),
    };
    let mut budget = best.map_or(NEVER, |line| line.misses + 1);
    for guess in heuristic::best(
        &solver.resources,
        measure,
        subgame,
        allowed,
        at_root,
        deadline,
    )? {
        let mut misses = 0;
        for (_, part) in subgame.after(guess) {
            misses += match left - 1 {
                left if left <= 1 || part.size() <= left.into() => {
                    part.size().saturating_sub(left.into())
                }
                left => search_part(&part, below, left)?.map_or(part.size(), |line| line.misses),
            };
        }
        if misses < budget {
            (*best, budget) = (Some(Line::missing(guess, misses)), misses);
        }
    }
    Ok(())
}

/// The line that starts with `guess`, if one is found that needs at most `left` more.
fn total_after(
    subgame: &Subgame,
    guess: Code,
    breadth: Breadth,
    left: u8,
    search_part: SearchPart,
) -> Result<Option<Line>, Error> {
    let mut line = Line {
        guess,
        misses: 0,
        total: subgame.size(),
        height: 1,
    };
    for (_, part) in subgame.after(guess) {
        let size = part.size();
        let rest = if size == subgame.size() || too_many(&part.shape, size, left) {
            return Ok(None);
        } else if size <= 2 {
            Some(Line {
                total: 2 * size - 1,
                height: size as u8,
                ..line
            })
        } else {
            search_part(&part, breadth, left)?
        };
        let Some(rest) = rest else { return Ok(None) };
        line.total += rest.total;
        line.height = line.height.max(rest.height.saturating_add(1));
    }
    Ok(Some(line))
}

/// How many guesses to try here, and the breadth for every later position.
fn widths(breadth: Breadth) -> (usize, Breadth) {
    match breadth {
        Breadth::Best(at_root, below) => (at_root.into(), Breadth::Best(below, below)),
        Breadth::All => unreachable!("no search is exhaustive without a table"),
    }
}
