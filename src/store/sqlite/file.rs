//! Claiming a file: ours, writable, not too new, and not in use.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE as NO_CHECKPOINT_ON_CLOSE;
use rusqlite::{Connection, TransactionBehavior};

use super::erasure;
use crate::store::OpenError;

const APPLICATION_ID: u32 = u32::from_be_bytes(*b"oxhd");
/// What takes a file from each format to the next, starting with an empty one.
const MIGRATIONS: [&str; 3] = [
    include_str!("schema-1.sql"),
    include_str!("schema-2.sql"),
    include_str!("schema-3.sql"),
];
/// Kept in `user_version`.
const FORMAT: u32 = MIGRATIONS.len() as u32;
/// The formats whose releases left what they deleted in the file.
const UNERASED: [u32; 2] = [1, 2];

/// `fullfsync` is for macOS, whose plain `fsync` stops at the drive's cache.
/// The rest: 8 MiB of page cache, a checkpoint every 16 MiB of log, and a read,
/// which makes SQLite create the log.
const SETTINGS: &str = "
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    PRAGMA temp_store = MEMORY;
    PRAGMA cache_size = -8192;
    PRAGMA wal_autocheckpoint = 4096;
    PRAGMA user_version;
";

/// What the names of the files beside the database end in.
pub(super) const LOG: &str = "-wal";
pub(super) const LOG_INDEX: &str = "-shm";
pub(super) const LOCK: &str = "-lock";

pub(super) fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut path = PathBuf::from(path);
    path.as_mut_os_string().push(suffix);
    path
}

/// Finds or creates the file. Gives its full path, and a lock that must outlive any connection.
pub(super) fn claim(path: &Path) -> Result<(PathBuf, File), OpenError> {
    if !path.try_exists()? {
        create_private(path)?;
    }
    // All names for the file now lead to one lock, and none reads as a `file:` URI.
    let path = fs::canonicalize(path)?;
    if !beside(&path, LOCK).try_exists()? {
        // Check first, so that no lock file is left beside a database that will be refused.
        inspect(&path)?;
    }
    let lock = lock(&path)?;
    // Only now is this safe on a file that we may have open already: closing
    // any descriptor drops all of a process's POSIX locks, SQLite's included.
    inspect(&path)?;
    Ok((path, lock))
}

/// Opens a file that has been claimed, and brings it to our format.
pub(super) fn connect(path: &Path) -> Result<Connection, OpenError> {
    let mut connection = Connection::open(path)?;
    connection.busy_timeout(Duration::from_secs(1))?;
    connection.set_prepared_statement_cache_capacity(64);
    connection.set_transaction_behavior(TransactionBehavior::Immediate);

    // After a crash the log may hold a newer format than the header did, and
    // closing would normally copy the log into the file.
    connection.set_db_config(NO_CHECKPOINT_ON_CLOSE, true)?;
    let format = connection.query_one("PRAGMA user_version", [], |row| row.get(0))?;
    OpenError::refuse_newer(format, FORMAT)?;
    connection.set_db_config(NO_CHECKPOINT_ON_CLOSE, false)?;

    connection.pragma_update(None, "secure_delete", true)?;
    // Before the switch to WAL, so that our id is in the header from the start.
    if format < FORMAT {
        migrate(&mut connection, format)?;
    }
    // Before the settings, which would put its copy of the database in memory.
    if UNERASED.contains(&format) {
        erasure::erase_earlier_deletions(&connection)?;
    }
    connection.execute_batch(SETTINGS)?;
    Ok(connection)
}

/// Locks a file beside the database. SQLite's own exclusive mode would shut out
/// backups too, and on some systems so would a lock on the database itself.
fn lock(path: &Path) -> Result<File, OpenError> {
    let lock = create_private(&beside(path, LOCK))?;
    lock.try_lock().map_err(|error| match error {
        TryLockError::WouldBlock => OpenError::InUse,
        TryLockError::Error(error) => error.into(),
    })?;
    Ok(lock)
}

/// Reads the header directly, because SQLite may write to a file merely to open it.
fn inspect(path: &Path) -> Result<(), OpenError> {
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(OpenError::NotAFile);
    }
    // SQLite would settle for reading, and leave a log that nobody can write either.
    let file = File::options().read(true).write(true).open(path)?;
    if metadata.len() == 0 {
        return Ok(());
    }
    let mut header = Vec::new();
    file.take(100).read_to_end(&mut header)?;
    let field = |offset: usize| Some(u32::from_be_bytes(*header.get(offset..)?.first_chunk()?));
    match (
        header.starts_with(b"SQLite format 3\0"),
        field(68),
        field(60),
    ) {
        (true, Some(APPLICATION_ID), Some(format)) => OpenError::refuse_newer(format, FORMAT),
        _ => Err(OpenError::NotOurs),
    }
}

/// Brings the file from format `found` to ours, wholly or not at all.
fn migrate(connection: &mut Connection, found: u32) -> rusqlite::Result<()> {
    let transaction = connection.transaction()?;
    transaction.execute_batch(&format!(
        "PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {FORMAT};"
    ))?;
    for migration in &MIGRATIONS[found as usize..] {
        transaction.execute_batch(migration)?;
    }
    if found == 0 {
        let deployment_key: [u8; 32] = rand::random();
        let sql = "INSERT INTO meta (deployment_key, filed_through) VALUES (?, 0)";
        transaction.execute(sql, [deployment_key])?;
    }
    transaction.commit()
}

/// The database holds secrets. SQLite gives its log the same permissions.
fn create_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true).truncate(false).open(path)
}
