//! Boards in memory. Each is a sorted list cut into short runs, so that a change moves few rows, and
//! counting the rows before one takes a step for each run.

use std::{collections::BTreeMap, ops::Range};

use jiff::Timestamp;
use uuid::Uuid;

use crate::store::board::{Change, Header, Key, Page, Posting, Row};

/// A longer run is cut in two. It is short in tests, so that they all have several.
const LONGEST_RUN: usize = if cfg!(test) { 4 } else { 256 };

#[derive(Default)]
pub(in crate::store) struct Boards(BTreeMap<Uuid, Board>);

#[derive(Default)]
struct Board {
    header: Header,
    expires_at: Timestamp,
    /// None is empty.
    runs: Vec<Vec<Row>>,
}

impl Boards {
    pub(super) fn admits(&self, posting: &Posting) -> bool {
        let header = self.0.get(&posting.board).map(|board| board.header);
        header.unwrap_or_default().admits(posting)
    }

    pub(super) fn apply(&mut self, posting: Posting) {
        let board = self.0.entry(posting.board).or_default();
        board.header.apply(&posting);
        board.expires_at = posting.expires_at;
        if let Change::Member { from, to, .. } = posting.change {
            let left = from.filter(|&from| to.as_ref().is_none_or(|to| to.key != from));
            left.into_iter().for_each(|key| board.remove(key));
            to.into_iter().for_each(|row| board.put(row));
        }
        if board.header.is_spent() {
            self.0.remove(&posting.board);
        }
    }

    pub(super) fn expire(&mut self, now: Timestamp) {
        self.0.retain(|_, board| board.expires_at > now);
    }

    pub(in crate::store) fn page(&self, id: Uuid, range: Range<u32>) -> Page {
        self.0.get(&id).map_or_else(Page::default, |board| {
            // This skips a whole run in one step.
            let rows = board.runs.iter().flatten().skip(range.start as usize);
            Page {
                tally: board.header.tally,
                rows: rows.take(range.len()).cloned().collect(),
            }
        })
    }

    pub(in crate::store) fn ahead_of(&self, id: Uuid, key: Key) -> u32 {
        let ahead = self.0.get(&id).and_then(|board| {
            let (run, Ok(index) | Err(index)) = board.find(key)?;
            Some(board.runs[..run].iter().map(Vec::len).sum::<usize>() + index)
        });
        ahead.unwrap_or(0) as u32
    }
}

impl Board {
    /// The run for this key, and where the key is in it or would be. `None` if there is no run.
    fn find(&self, key: Key) -> Option<(usize, Result<usize, usize>)> {
        let after = self.runs.partition_point(|run| run[0].key <= key);
        let run = after.saturating_sub(1);
        let index = self
            .runs
            .get(run)?
            .binary_search_by(|row| row.key.cmp(&key));
        Some((run, index))
    }

    fn put(&mut self, row: Row) {
        match self.find(row.key) {
            None => self.runs.push(vec![row]),
            Some((run, Ok(index))) => self.runs[run][index] = row,
            Some((run, Err(index))) => {
                let rows = &mut self.runs[run];
                rows.insert(index, row);
                if rows.len() > LONGEST_RUN {
                    let later = rows.split_off(rows.len() / 2);
                    rows.shrink_to_fit();
                    self.runs.insert(run + 1, later);
                }
            }
        }
    }

    fn remove(&mut self, key: Key) {
        if let Some((run, Ok(index))) = self.find(key) {
            self.runs[run].remove(index);
            if self.runs[run].is_empty() {
                self.runs.remove(run);
            }
        }
    }
}
