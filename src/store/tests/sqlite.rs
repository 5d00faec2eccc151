use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc;

use futures_util::FutureExt;
use rusqlite::Connection;
use rusqlite::config::DbConfig;
use tempfile::TempDir;

use super::*;
use crate::store::backend::Backend;
use crate::store::sqlite::Sqlite;

contract_tests!(place());
board_tests!(place());
durable_tests!(place());

fn place() -> (Location, TempDir) {
    let dir = TempDir::new().unwrap();
    (Location::Sqlite(file(&dir)), dir)
}

fn file(dir: &TempDir) -> PathBuf {
    dir.path().join("games.db")
}

fn sqlite(store: &Store<Toy>) -> &Sqlite {
    match &*store.0.backend {
        Backend::Sqlite(sqlite) => sqlite,
        _ => unreachable!(),
    }
}

async fn limit_pages(store: &Store<Toy>, pages: u32) {
    let pragma = format!("PRAGMA max_page_count = {pages}");
    let limit = move |db: &Connection| db.execute_batch(&pragma);
    sqlite(store).with_connection(limit).await;
}

/// Asks the file a question from outside, as an operator would.
fn query(dir: &TempDir, sql: &str) -> i64 {
    let db = Connection::open(file(dir)).unwrap();
    db.query_one(sql, [], |row| row.get(0)).unwrap()
}

/// Opens a path that must be refused, and checks that nothing beside it changed.
async fn refusal(path: &Path) -> OpenError {
    let snapshot = || -> HashMap<_, _> {
        fs::read_dir(path.parent().unwrap())
            .unwrap()
            .map(|entry| entry.unwrap().path())
            // Shared memory, which every reader writes to. It holds no data.
            .filter(|path| !path.ends_with("games.db-shm"))
            .map(|path| (path.clone(), fs::read(path).ok()))
            .collect()
    };
    let before = snapshot();
    let opened = Store::<Toy>::open(&Location::Sqlite(path.into()), OPTIONS, ()).await;
    assert!(snapshot() == before, "a refused file was touched");
    opened.err().expect("the file is refused")
}

#[tokio::test]
async fn a_file_in_use_is_refused() {
    let (location, dir) = place();
    let store = open(&location).await;
    let id = store.add().await;
    assert!(matches!(refusal(&file(&dir)).await, OpenError::InUse));
    #[cfg(unix)]
    {
        let alias = dir.path().join("alias.db");
        std::os::unix::fs::symlink(file(&dir), &alias).unwrap();
        assert!(matches!(refusal(&alias).await, OpenError::InUse));
    }
    store.bump(id, None).await.unwrap();
}

#[tokio::test]
async fn a_file_that_is_not_ours_is_refused() {
    let dir = TempDir::new().unwrap();
    let path = |name| dir.path().join(name);
    fs::write(path("notes"), "Dear diary").unwrap();
    fs::write(path("cut short"), "SQLite format 3\0").unwrap();
    let theirs = Connection::open(path("theirs")).unwrap();
    theirs.execute_batch("CREATE TABLE t (x)").unwrap();
    for name in ["notes", "cut short", "theirs"] {
        assert!(matches!(refusal(&path(name)).await, OpenError::NotOurs));
    }
    fs::create_dir(path("folder")).unwrap();
    let folder = refusal(&path("folder")).await;
    assert!(matches!(folder, OpenError::NotAFile));
}

#[tokio::test]
async fn a_file_from_a_newer_release_is_refused() {
    for crashed in [false, true] {
        let (location, dir) = place();
        open(&location).await.close().await;
        let newer = Connection::open(file(&dir)).unwrap();
        let keep_log = DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
        newer.set_db_config(keep_log, crashed).unwrap();
        newer.execute_batch("PRAGMA user_version = 4").unwrap();
        drop(newer);
        let error = refusal(&file(&dir)).await;
        assert!(matches!(error, OpenError::Newer { found: 4, .. }));
    }
}

#[tokio::test]
async fn a_file_in_format_1_is_migrated_once() {
    let (location, dir) = place();
    let old = Connection::open(file(&dir)).unwrap();
    let (id, toy) = (new_id(), Toy::new(7));
    old.execute_batch("PRAGMA application_id = 0x6f786864; PRAGMA user_version = 1")
        .unwrap();
    old.execute_batch(include_str!("../sqlite/schema-1.sql"))
        .unwrap();
    old.execute("INSERT INTO meta VALUES (?, 0, NULL)", [[9_u8; 32]])
        .unwrap();
    let entry = (id.as_bytes(), toy.expires_at.as_second(), toy.encode());
    old.execute("INSERT INTO entries VALUES (1, ?, ?, ?)", entry)
        .unwrap();
    drop(old);

    for version in [7, 8] {
        let store = open(&location).await;
        assert_eq!(query(&dir, "PRAGMA user_version"), 3);
        assert_eq!(store.deployment_key().await, Ok([9; 32]));
        assert_eq!(store.version(id).await, Some(version));
        store.bump(id, None).await.unwrap();
        store.close().await;
    }
}

#[cfg(unix)]
#[tokio::test]
async fn only_the_owner_can_read_the_files() {
    use std::os::unix::fs::PermissionsExt;

    let (location, dir) = place();
    let store = open(&location).await;
    store.add().await;
    for entry in fs::read_dir(&dir).unwrap() {
        let mode = entry.unwrap().metadata().unwrap().permissions().mode();
        assert_eq!(mode & 0o777, 0o600);
    }
}

#[tokio::test]
async fn a_full_disk_changes_nothing_and_passes() {
    let (location, _dir) = place();
    let store = open(&location).await;
    let (id, never) = (store.add().await, new_id());
    let large = |byte| {
        let answer = vec![0; 200_000];
        receipt(byte).map(|small| Receipt { answer, ..small })
    };
    // This takes up the pages that a new file has spare.
    store.create(new_id(), Toy::new(1), large(0)).await.unwrap();

    limit_pages(&store, 1).await;
    assert_unavailable(store.create(never, Toy::new(1), large(1)).await);
    assert_unavailable(store.bump(id, large(1)).await);
    assert_unavailable(store.check().await);
    assert_eq!(store.version(id).await, Some(1));
    assert_eq!(store.receipt(&[1; 32]).await, Ok(None));

    limit_pages(&store, 1_000_000).await;
    assert_eq!(store.check().await, Ok(()));
    store.bump(id, large(1)).await.unwrap();
    store.close().await;

    let store = open(&location).await;
    assert_eq!(store.version(id).await, Some(2));
    assert_eq!(store.version(never).await, None);
}

#[tokio::test]
async fn a_write_on_its_way_is_hidden_from_readers_and_awaited_by_leases() {
    let (location, _dir) = place();
    let store = open(&location).await;
    let id = store.add().await;
    let lease = store.lease(id).await.unwrap();
    let mut watch = store.watch(id);

    let (resume, stalled) = mpsc::channel::<()>();
    let stall = sqlite(&store).with_connection(move |_| {
        let _ = stalled.recv();
        Ok(())
    });
    let _ = stall.now_or_never();
    assert!(store.put(lease, Toy::new(2), None).now_or_never().is_none());
    tokio::task::yield_now().await;
    assert_eq!(store.version(id).await, Some(1));
    assert!(store.lease(id).now_or_never().is_none());

    drop(resume);
    assert_eq!(store.lease(id).await.unwrap().record().unwrap().version, 2);
    watch.changed().await;
}

#[tokio::test]
async fn an_expired_board_leaves_the_disk() {
    let (location, dir) = place();
    let (store, owner) = boards::with_owner(&location, 200).await;
    for arrival in 0..150 {
        let place = boards::place(owner, 0, arrival);
        store.seat(new_id(), place).await.unwrap();
    }
    for (hours, is_kept) in [(1, true), (3, false)] {
        store.upkeep_after(hours * HOUR).await;
        for table in ["boards", "places", "buckets"] {
            let rows = query(&dir, &format!("SELECT count(*) FROM {table}"));
            assert_eq!(rows > 0, is_kept, "{table}");
        }
    }
    store.close().await;
}

#[tokio::test]
async fn what_has_expired_leaves_the_disk() {
    let (location, dir) = place();
    let store = open(&location).await;
    for byte in 0..200 {
        let created = store.create(new_id(), Toy::new(1), receipt(byte)).await;
        created.unwrap();
    }
    store.upkeep_after(23 * HOUR).await;
    assert_eq!(query(&dir, "SELECT count(*) FROM entries"), 200);
    assert!(store.has_receipt(0).await);

    store.upkeep_after(25 * HOUR).await;
    assert_eq!(query(&dir, "SELECT count(*) FROM entries"), 0);
    assert_eq!(query(&dir, "SELECT count(*) FROM keys"), 0);
    store.close().await;

    // An emptied table must not hand out rows that count as filed.
    let store = open(&location).await;
    let id = store.add().await;
    store.close().await;
    assert_eq!(open(&location).await.version(id).await, Some(1));
}

/// Answers of many sizes, so that pages split and merge, and some spill over.
#[tokio::test]
async fn what_has_expired_is_erased() {
    let (location, dir) = place();
    let store = open(&location).await;
    for byte in 0..200 {
        let answer = b"private".repeat(1 + usize::from(byte).pow(3) % 900);
        let receipt = receipt(byte).map(|small| Receipt { answer, ..small });
        let lasting = Toy::expiring(1, Timestamp::now() + 100 * HOUR);
        store.create(new_id(), lasting, receipt).await.unwrap();
    }
    let is_readable = || {
        let mut files = ["games.db", "games.db-wal"]
            .into_iter()
            .map(|name| fs::read(dir.path().join(name)).unwrap());
        files.any(|bytes| bytes.windows(7).any(|part| part == b"private"))
    };
    assert!(is_readable());
    store.upkeep_after(25 * HOUR).await;
    eventually(async || !is_readable()).await;
}

#[tokio::test]
async fn a_change_moves_the_expiry_on_disk() {
    let (location, _dir) = place();
    let store = open(&location).await;
    let id = store.add().await;
    let lease = store.lease(id).await.unwrap();
    let renewed = Toy::expiring(2, Timestamp::now() + 10 * HOUR);
    store.put(lease, renewed, None).await.unwrap();
    store.upkeep_after(9 * HOUR).await;
    assert_eq!((store.live(), store.version(id).await), (0, Some(2)));
}

/// A backup holds just what a crash would leave: the committed rows and no memory.
#[tokio::test]
async fn a_backup_is_whole_at_every_stage_of_filing() {
    let (location, dir) = place();
    let mut store = open(&location).await;
    let mut games: Vec<(Uuid, Option<u64>)> = Vec::new();
    for step in 0..120 {
        games.push((store.add().await, Some(1)));
        match &mut games[step * 7 / 8] {
            (id, version @ Some(_)) if step % 5 == 0 => {
                store.delete(*id).await;
                *version = None;
            }
            (id, Some(version)) => {
                store.bump(*id, None).await.unwrap();
                *version += 1;
            }
            (_, None) => {}
        }
        if step % 43 == 42 {
            store.close().await;
            store = open(&location).await;
        }
        if step % 3 == 0 {
            let (backup, backup_dir) = place();
            let db = Connection::open(file(&dir)).unwrap();
            let target = file(&backup_dir);
            db.execute("VACUUM INTO ?", [target.to_str()]).unwrap();
            let restored = open(&backup).await;
            for &(id, version) in &games {
                assert_eq!(restored.version(id).await, version);
            }
            restored.close().await;
        }
    }
    assert!(query(&dir, "SELECT filed_through FROM meta") > 80);
}
