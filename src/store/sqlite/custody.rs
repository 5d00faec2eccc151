//! Noticing that the files we have open are no longer the ones that the next start would find.
//!
//! On Unix an open file can be deleted or replaced, and writes to it go on succeeding.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use rusqlite::Connection;

use super::fault::Fault;
use super::file::{self, LOCK, LOG};

pub(super) struct Custody {
    /// The database, its log and its lock, and which file each name led to at the start.
    files: [(PathBuf, Identity); 3],
    _locked: File,
}

impl Custody {
    /// The database must be open, and `locked` its lock.
    pub(super) fn begin(path: &Path, locked: File) -> io::Result<Self> {
        let hold = |path: PathBuf| identify(&path).map(|identity| (path, identity));
        let [log, lock] = [LOG, LOCK].map(|suffix| hold(file::beside(path, suffix)));
        Ok(Self {
            files: [hold(path.into())?, log?, lock?],
            _locked: locked,
        })
    }

    pub(super) fn log(&self) -> &Path {
        &self.files[1].0
    }

    /// Refuses unless the next start would find what `db` commits now.
    pub(super) fn check(&self, db: &Connection) -> Result<(), Fault> {
        let is_in_place =
            |(path, held): &(PathBuf, Identity)| identify(path).is_ok_and(|found| found == *held);
        if self.files.iter().all(is_in_place) {
            return Ok(());
        }
        // This saves the commits in a deleted log, and makes a moved database whole. And a log left
        // under the old name would be applied to whichever file has that name next.
        db.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")?;
        Err(Fault::Lost)
    }
}

/// A device and an inode, which no other file can have while this one is open.
type Identity = (u64, u64);

#[cfg(unix)]
fn identify(path: &Path) -> io::Result<Identity> {
    use std::os::unix::fs::MetadataExt;
    fs::metadata(path).map(|file| (file.dev(), file.ino()))
}

/// Windows lets nobody delete or replace a file that SQLite has open.
#[cfg(not(unix))]
fn identify(path: &Path) -> io::Result<Identity> {
    fs::metadata(path).map(|_| (0, 0))
}
