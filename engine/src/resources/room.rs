//! Memory that jobs borrow for their score tables, and wait for when others have it.

use std::time::Duration;

use parking_lot::{Condvar, Mutex};

use super::Deadline;
use crate::Error;

/// How often a waiting job looks at its deadline, which cannot wake it.
const POLL: Duration = Duration::from_millis(2);

/// A number of bytes to lend. An eleventh of them is kept for small tables, so that the moves of
/// ordinary games never wait behind large searches.
pub(crate) struct Room {
    eleventh: usize,
    lent: Mutex<Loans>,
    returned: Condvar,
}

#[derive(Default)]
struct Loans {
    bytes: usize,
    /// Those for tables. A search ends without asking for more, so they are worth waiting for.
    tables: usize,
}

/// Borrowed bytes, given back on drop.
pub(crate) struct Reservation<'a> {
    room: &'a Room,
    bytes: usize,
    is_table: bool,
}

impl Room {
    pub(super) fn new(bytes: usize) -> Self {
        Self {
            eleventh: bytes / 11,
            lent: Mutex::default(),
            returned: Condvar::new(),
        }
    }

    /// Whether a table is small enough ever to be lent room: two such can be searched at once.
    pub(super) fn could_hold(&self, bytes: usize) -> bool {
        bytes <= 5 * self.eleventh
    }

    /// Room for a table that it [could hold](Self::could_hold), as soon as there is some.
    pub(crate) fn for_table(
        &self,
        bytes: usize,
        deadline: &Deadline,
    ) -> Result<Reservation<'_>, Error> {
        let is_small = bytes <= self.eleventh / 4;
        let most = if is_small { 11 } else { 10 } * self.eleventh;
        let mut lent = self.lent.lock();
        while lent.bytes + bytes > most {
            if lent.tables == 0 || deadline.check().is_err() {
                return Err(deadline.fail(Error::NoRoom));
            }
            self.returned.wait_for(&mut lent, POLL);
        }
        Ok(self.lend(&mut lent, bytes, true))
    }

    /// Room for a set of candidates, or for a job's own tables. Its holder may go on to wait for a table, so this never waits.
    pub(crate) fn for_set(
        &self,
        bytes: usize,
        deadline: &Deadline,
    ) -> Result<Reservation<'_>, Error> {
        let mut lent = self.lent.lock();
        if lent.bytes + bytes > 10 * self.eleventh {
            return Err(deadline.fail(Error::NoRoom));
        }
        Ok(self.lend(&mut lent, bytes, false))
    }

    fn lend(&self, lent: &mut Loans, bytes: usize, is_table: bool) -> Reservation<'_> {
        lent.bytes += bytes;
        lent.tables += usize::from(is_table);
        Reservation {
            room: self,
            bytes,
            is_table,
        }
    }
}

impl Drop for Reservation<'_> {
    fn drop(&mut self) {
        let mut lent = self.room.lent.lock();
        lent.bytes -= self.bytes;
        lent.tables -= usize::from(self.is_table);
        self.room.returned.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;

    #[test]
    fn a_large_table_waits_for_room_and_a_small_one_does_not() {
        let (room, never) = (Room::new(1100), Deadline::never());
        let others = [500, 500].map(|bytes| room.for_table(bytes, &never).unwrap());
        let at_once = |bytes| {
            room.for_table(bytes, &Deadline::after(Duration::ZERO))
                .err()
        };
        assert_eq!((at_once(25), at_once(26)), (None, Some(Error::NoRoom)));
        thread::scope(|scope| {
            let waiter = scope.spawn(|| room.for_table(500, &never).is_ok());
            thread::sleep(5 * POLL);
            assert!(!waiter.is_finished());
            drop(others);
            assert!(waiter.join().unwrap());
        });
    }

    #[test]
    fn nobody_waits_for_room_that_may_never_come_back() {
        let room = Room::new(1100);
        let _sets = room.for_set(900, &Deadline::never()).unwrap();
        assert_eq!(
            room.for_table(500, &Deadline::never()).err(),
            Some(Error::NoRoom)
        );
    }
}
