//! Noticing that the files we have open are no longer the ones that the next start would find.
//!
//! On Unix an open file can be deleted or replaced, and writes to it go on succeeding.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use rusqlite::Connection;

use super::fault::Fault;
use super::file::{self, LOCK, LOG, LOG_INDEX};
use crate::store::OpenError;

/// Where a copy is written before it takes the database's name.
const COPY: &str = "-rescue";

pub(super) struct Custody {
    database: Held,
    log: Held,
    lock: Held,
    _locked: File,
}

impl Custody {
    /// The database must be open, and `locked` its lock.
    pub(super) fn begin(path: &Path, locked: File) -> io::Result<Self> {
        Ok(Self {
            database: Held::at(path.into())?,
            log: Held::at(file::beside(path, LOG))?,
            lock: Held::at(file::beside(path, LOCK))?,
            _locked: locked,
        })
    }

    pub(super) fn path(&self) -> &Path {
        &self.database.path
    }

    /// Checks that the files are in place. If they were deleted, it writes them again from `db`,
    /// which still reads all that they held, and gives the connection to use from then on.
    pub(super) fn keep(&mut self, db: &Connection) -> Result<Option<Connection>, Fault> {
        if self.lock.whereabouts()? != Whereabouts::InPlace {
            self.lock_again()?;
        }
        if self.database.whereabouts()? == Whereabouts::InPlace
            && self.log.whereabouts()? == Whereabouts::InPlace
        {
            return Ok(None);
        }
        // A log left under the old name would be applied to whichever file has that name next.
        db.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")?;
        let copy = file::beside(self.path(), COPY);
        let rescued = self.rescue(db, &copy);
        let _ = fs::remove_file(copy);
        rescued.map(Some)
    }

    fn lock_again(&mut self) -> Result<(), OpenError> {
        self._locked = file::lock(self.path())?;
        self.lock = Held::at(self.lock.path.clone())?;
        Ok(())
    }

    fn rescue(&mut self, db: &Connection, copy: &Path) -> Result<Connection, Fault> {
        self.expect_no_other()?;
        write_copy(db, copy)?;
        // Copying can take long enough for someone to have restored a backup.
        self.expect_no_other()?;
        let connection = self.switch_to(copy)?;
        tracing::warn!("the database's files were deleted or moved, and have been written again");
        Ok(connection)
    }

    fn expect_no_other(&self) -> Result<(), Fault> {
        match self.database.whereabouts()? {
            Whereabouts::Replaced => Err(Fault::Replaced),
            Whereabouts::InPlace | Whereabouts::Gone => Ok(()),
        }
    }

    fn switch_to(&mut self, copy: &Path) -> Result<Connection, OpenError> {
        let path = self.path().to_owned();
        for suffix in [LOG, LOG_INDEX] {
            remove_if_there(&file::beside(&path, suffix))?;
        }
        fs::rename(copy, &path)?;
        let connection = file::connect(&path)?;
        self.log = Held::at(file::beside(&path, LOG))?;
        self.database = Held::at(path)?;
        Ok(connection)
    }
}

fn write_copy(db: &Connection, path: &Path) -> Result<(), OpenError> {
    remove_if_there(path)?;
    let copy = file::create_private(path)?;
    let name = path.as_os_str().as_encoded_bytes();
    db.execute("VACUUM INTO CAST(? AS TEXT)", [name])?;
    Ok(copy.sync_all()?)
}

fn remove_if_there(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        outcome => outcome,
    }
}

/// A file that is open, and the name that it had then.
struct Held {
    path: PathBuf,
    identity: Identity,
}

#[derive(PartialEq)]
enum Whereabouts {
    InPlace,
    Gone,
    Replaced,
}

impl Held {
    fn at(path: PathBuf) -> io::Result<Self> {
        let identity = identify(&path)?;
        Ok(Self { path, identity })
    }

    fn whereabouts(&self) -> Result<Whereabouts, OpenError> {
        match identify(&self.path) {
            Ok(found) if found == self.identity => Ok(Whereabouts::InPlace),
            Ok(_) => Ok(Whereabouts::Replaced),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Whereabouts::Gone),
            Err(error) => Err(error.into()),
        }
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
