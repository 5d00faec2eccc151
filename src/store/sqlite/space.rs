//! Keeping a full disk from locking itself.
//!
//! Even a deletion has to be written to the log, and the log can start over only once a checkpoint has
//! copied it into the file. Left alone, SQLite would fill the disk with a log that the file has no
//! room to take in, and then nothing could ever be deleted. So the file is lengthened before a commit
//! that needs it, which leaves a checkpoint nothing to ask of the disk, and the log always keeps a
//! reserve of blocks that it has already been given.
//!
//! The log's index needs care too. SQLite maps it into memory having written only one byte in 4,096.
//! Where blocks are smaller that leaves holes, and to touch one on a full disk ends the process.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use rusqlite::{Connection, FileControl, MAIN_DB};

use super::fault::Fault;
use super::file;
use crate::store::OpenError;

/// The file is lengthened by this much at a time.
const CHUNK: i32 = 64 << 10;
/// The log's reserve is a 32nd of the file, within these bounds.
const MIN_RESERVE: i64 = 128 << 10;
const MAX_RESERVE: i64 = 4 << 20;
/// What the log shrinks back to after a long backup has let it grow.
const LOG_LIMIT: i64 = 64 << 20;
/// The log's index, and a log of one page.
const ROOM_TO_OPEN: u64 = 40 << 10;

pub(super) const SMALLEST_COMMIT: &str = "UPDATE meta SET probe = randomblob(8)";

/// Checks that there is room to open the database, by lengthening `lock` for a moment.
pub(super) fn expect_room_to_open(path: &Path, lock: &File) -> Result<(), OpenError> {
    // What a crash left behind has its room already.
    if file::beside(path, file::LOG_INDEX).try_exists()? {
        return Ok(());
    }
    let outcome = write_zeros(lock, ROOM_TO_OPEN);
    lock.set_len(0)?;
    Ok(outcome.or(Err(Fault::NoRoom))?)
}

pub(super) struct Space {
    log: PathBuf,
    page_size: i64,
}

impl Space {
    pub(super) fn manage(db: &Connection, path: &Path) -> rusqlite::Result<Self> {
        // SQLite ignores a hint of the file's size unless it has a chunk size.
        db.file_control(Some(MAIN_DB), FileControl::ChunkSize(&mut { CHUNK }))?;
        db.pragma_update(None, "journal_size_limit", LOG_LIMIT)?;
        // This fills the index's holes before anything else takes the room. If it fails, so will the
        // check that follows.
        let _ = db.execute_batch(SMALLEST_COMMIT);
        Ok(Self {
            log: file::beside(path, file::LOG),
            page_size: db.query_one("PRAGMA page_size", [], |row| row.get(0))?,
        })
    }

    /// The bytes of the database, with what the open transaction has added.
    pub(super) fn size(&self, db: &Connection) -> rusqlite::Result<i64> {
        let mut pages = db.prepare_cached("PRAGMA page_count")?;
        Ok(pages.query_one([], |row| row.get::<_, i64>(0))? * self.page_size)
    }

    /// Takes from the disk what a database of `size` bytes needs: first for the log, then for the file.
    /// Call it within a transaction, so that nobody else is writing the log.
    pub(super) fn secure(&self, db: &Connection, mut size: i64) -> Result<(), Fault> {
        self.pad_log(reserve(size) as u64).or(Err(Fault::NoRoom))?;
        Ok(db.file_control(Some(MAIN_DB), FileControl::SizeHint(&mut size))?)
    }

    /// Empties the log into the file, and gives the disk all of it but the reserve.
    pub(super) fn reclaim(&self, db: &Connection) -> rusqlite::Result<()> {
        db.pragma_update(None, "journal_size_limit", reserve(self.size(db)?))?;
        // The first commit after a checkpoint is what starts the log over and cuts it to its limit.
        let restart = format!("PRAGMA wal_checkpoint(PASSIVE); {SMALLEST_COMMIT}");
        let outcome = db.execute_batch(&restart);
        db.pragma_update(None, "journal_size_limit", LOG_LIMIT)?;
        outcome
    }

    /// SQLite reads a log only as far as its checksums hold, and writes over the rest.
    fn pad_log(&self, length: u64) -> io::Result<()> {
        let log = File::options().append(true).open(&self.log)?;
        write_zeros(&log, length.saturating_sub(log.metadata()?.len()))
    }
}

fn write_zeros(mut file: &File, count: u64) -> io::Result<()> {
    io::copy(&mut io::repeat(0).take(count), &mut file).map(drop)
}

fn reserve(size: i64) -> i64 {
    (size / 32).clamp(MIN_RESERVE, MAX_RESERVE)
}
