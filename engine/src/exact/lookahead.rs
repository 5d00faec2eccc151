//! A search of limited breadth for a position too large for a score table: the best few guesses
//! by entropy, each played out on the smaller tables of its parts.

use super::{Breadth, Line, Solver, bounds::left_after, table::ScoreTable, total};
use crate::{
    Deadline, Error, heuristic, position::Subgame, question::too_many, rules::Code,
    strategy::Measure,
};

/// Tries `at_root` guesses here, and `below` in every later position. `best` is replaced by any
/// line that is as good, even if the search is then cut short.
pub(super) fn improve(
    solver: &Solver,
    subgame: &Subgame,
    (at_root, below): (u16, u16),
    left: u8,
    best: &mut Option<Line>,
    deadline: &Deadline,
) -> Result<(), Error> {
    let mut budget = best.map_or(u32::MAX, |line| line.total + 1);
    for guess in heuristic::best(
        &solver.resources,
        Measure::Entropy,
        subgame,
        at_root.into(),
        deadline,
    )? {
        let line = play_out(solver, subgame, guess, below, left_after(left), deadline)?;
        if let Some(line) = line.filter(|line| line.total < budget) {
            (*best, budget) = (Some(line), line.total);
        }
    }
    Ok(())
}

/// The line that starts with `guess`, if one is found that needs at most `left` more.
fn play_out(
    solver: &Solver,
    subgame: &Subgame,
    guess: Code,
    width: u16,
    left: u8,
    deadline: &Deadline,
) -> Result<Option<Line>, Error> {
    let mut line = Line {
        guess,
        total: subgame.size(),
        height: 1,
    };
    for (_, part) in subgame.after(guess) {
        if part.size() == subgame.size() || too_many(part.shape, part.size(), left) {
            return Ok(None);
        }
        let Some(rest) = line_for(solver, &part, width, left, deadline)? else {
            return Ok(None);
        };
        line.total += rest.total;
        line.height = line.height.max(rest.height.saturating_add(1));
    }
    Ok(Some(line))
}

fn line_for(
    solver: &Solver,
    part: &Subgame,
    width: u16,
    left: u8,
    deadline: &Deadline,
) -> Result<Option<Line>, Error> {
    if let size @ ..=2 = part.size() {
        return Ok(Some(Line {
            guess: part.codes[0],
            total: 2 * size - 1,
            height: size as u8,
        }));
    }
    let mut best = None;
    match ScoreTable::new(&solver.resources, part, deadline)? {
        Some(table) => total::improve(
            solver,
            &table,
            Breadth::best(width, width),
            left,
            &mut best,
            deadline,
        )?,
        None => improve(solver, part, (width, width), left, &mut best, deadline)?,
    }
    Ok(best)
}
