//! A search of limited breadth for a position too large for a score table: the best few guesses
//! by entropy, each played out on the smaller tables of its parts.

use super::{
    Deadline, Engine, Interrupted,
    heuristic::Measure,
    plan::Line,
    search::{Board, Breadth, NEVER, Outcome, left_after, too_many},
    situation::Situation,
};
use crate::rules::Code;

impl Engine {
    /// Tries `at_root` guesses here, and `below` in every later position.
    pub(super) fn look_ahead(
        &self,
        situation: &Situation,
        (at_root, below): (u16, u16),
        left: u8,
        deadline: &Deadline,
    ) -> Outcome {
        let mut lines = Vec::new();
        let guesses = self.best_by(Measure::Entropy, situation, at_root.into(), deadline);
        let played_out = guesses.and_then(|guesses| {
            guesses.into_iter().try_for_each(|guess| {
                lines.extend(self.play_out(situation, guess, below, left_after(left), deadline)?);
                Ok(())
            })
        });
        let line = lines.into_iter().min_by_key(|line| line.total);
        Outcome {
            line,
            finished: played_out.is_ok(),
        }
    }

    /// The line that starts with `guess`, if one is found that needs at most `left` more.
    fn play_out(
        &self,
        situation: &Situation,
        guess: Code,
        width: u16,
        left: u8,
        deadline: &Deadline,
    ) -> Result<Option<Line>, Interrupted> {
        let mut line = Line {
            guess,
            total: situation.codes.len() as u32,
            height: 1,
        };
        for (_, part) in situation.after(guess) {
            let size = part.codes.len();
            if size == situation.codes.len() || too_many(part.shape.length, size as u32, left) {
                return Ok(None);
            }
            let Some(rest) = self.line_for(&part, width, left, deadline)? else {
                return Ok(None);
            };
            line.total += rest.total;
            line.height = line.height.max(rest.height.saturating_add(1));
        }
        Ok(Some(line))
    }

    fn line_for(
        &self,
        part: &Situation,
        width: u16,
        left: u8,
        deadline: &Deadline,
    ) -> Result<Option<Line>, Interrupted> {
        if let Some(line) = Line::obvious(part.codes[0], part.codes.len() as u32) {
            return Ok(Some(line));
        }
        let Outcome { line, finished } = match Board::new(self, part, deadline)? {
            Some(board) => self.search(&board, Breadth::best(width, width), left, NEVER, deadline),
            None => self.look_ahead(part, (width, width), left, deadline),
        };
        finished.then_some(line).ok_or(Interrupted)
    }
}
