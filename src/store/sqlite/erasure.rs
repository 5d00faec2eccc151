//! Leaving no trace of a deleted entry.
//!
//! SQLite's `secure_delete` zeroes an entry in the newest copy of its page. Older copies stay in the
//! file until a checkpoint, and in the log until something happens to be written over them.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use rusqlite::Connection;

use super::fault::Fault;
use super::space::SMALLEST_COMMIT;

const LOG_HEADER: u32 = 32;
const FRAME_HEADER: u32 = 24;

/// The largest database that is rewritten at start-up. This much takes a few seconds.
const MOST_TO_REWRITE: i64 = 256_000_000;

/// Gets rid of the older copies of all pages. Says `false` if a reader, such as a backup, needs them.
pub(super) fn erase_old_pages(db: &mut Connection, log: &Path) -> Result<bool, Fault> {
    let (before, copied) = checkpoint(db, "PASSIVE")?;
    if copied < before {
        return Ok(false);
    }
    // The first commit after a whole checkpoint starts the log over.
    db.execute_batch(SMALLEST_COMMIT)?;
    let writes_of_others =
        |db: &Connection| db.query_one("PRAGMA data_version", [], |row| row.get(0));
    let seen: i64 = writes_of_others(db)?;
    let (frames, _) = checkpoint(db, "NOOP")?;
    // Held to the end, so that no other program adds a frame that would then be zeroed.
    let db = db.transaction()?;
    if frames > before || writes_of_others(&db)? != seen {
        return Ok(false);
    }
    let page: u32 = db.query_one("PRAGMA page_size", [], |row| row.get(0))?;
    let end = u64::from(LOG_HEADER) + u64::from(frames) * u64::from(FRAME_HEADER + page);
    // Truncating the log instead would give away its reserve.
    zero_from(log, end).or(Err(Fault::NoRoom))?;
    Ok(true)
}

/// How many frames the log has, and how many of them are in the file too.
fn checkpoint(db: &Connection, mode: &str) -> rusqlite::Result<(u32, u32)> {
    let sql = format!("PRAGMA wal_checkpoint({mode})");
    db.query_one(&sql, [], |row| Ok((row.get(1)?, row.get(2)?)))
}

/// Skips what is zero already, so it writes no more than the log has taken since the last time.
fn zero_from(path: &Path, start: u64) -> io::Result<()> {
    const CHUNK: usize = 64 << 10;
    let mut file = File::options().read(true).write(true).open(path)?;
    let (zeros, mut chunk) = (vec![0; CHUNK], vec![0; CHUNK]);
    file.seek(SeekFrom::Start(start))?;
    while let length @ 1.. = file.read(&mut chunk)? {
        if chunk[..length] != zeros[..length] {
            file.seek_relative(-(length as i64))?;
            file.write_all(&zeros[..length])?;
        }
    }
    Ok(())
}

/// Rewrites a database from before `secure_delete`, wholly or not at all. Serving matters more, so
/// one that is too large, or has no room for its copies, is left to the operator.
pub(super) fn erase_earlier_deletions(db: &Connection) -> rusqlite::Result<()> {
    // The migration's new tables need their room in the file before a copy that fails can take it all.
    let _ = checkpoint(db, "PASSIVE");
    let size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    let size: i64 = db.query_one(size, [], |row| row.get(0))?;
    if size > MOST_TO_REWRITE || db.execute_batch("VACUUM").is_err() {
        tracing::warn!(
            "games that earlier releases deleted may still be readable in the database, as it is too \
             large to rewrite, or there is no room; to erase them, stop the server and run sqlite3 FILE VACUUM"
        );
    }
    // Either way the log has grown by a copy of the database.
    let _ = checkpoint(db, "TRUNCATE");
    Ok(())
}
