//! A real file system that fills up. It is mounted in a namespace, and goes when the test ends.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

use crate::check::{at_once, eventually, fixture, mentions, repo_path};
use crate::operations::cli::{complaint, printed};
use crate::server::{Server, oxherd};
use crate::site::Site;
use crate::store::full_disk::{bulky, fill};

/// Each of these mounts about 2 MB on `$0`.
const TMPFS: &str = r#"mount -t tmpfs -o size=2m small "$0""#;
/// Its blocks are smaller than a page of memory, as on any small ext4 disk.
const EXT4: &str = r#"mkfs.ext4 -q -b 1024 "$0/image" 3m >&2; mount -o loop "$0/image" "$0""#;

struct Disk {
    /// Keeps the namespace until its input is closed.
    holder: Child,
    mount_point: TempDir,
}

impl Disk {
    fn mount(command: &str) -> Self {
        let mount_point = TempDir::new().unwrap();
        let script = format!("{command}; echo mounted; cat");
        let mut holder = Command::new("unshare")
            .args(["--mount", "sh", "-ec", &script])
            .arg(mount_point.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("these tests need unshare");
        let said = BufReader::new(holder.stdout.take().unwrap()).lines().next();
        assert_eq!(said.expect("these tests need root").unwrap(), "mounted");
        Self {
            holder,
            mount_point,
        }
    }

    /// A command whose arguments are a program to run where the disk is mounted.
    fn enter(&self) -> Command {
        let mut command = Command::new("nsenter");
        command
            .env_clear()
            .arg(format!("--mount=/proc/{}/ns/mnt", self.holder.id()));
        command
    }

    fn oxherd(&self) -> Command {
        let mut command = self.enter();
        command.arg(oxherd().get_program()).arg("--store");
        command.arg(self.mount_point.path().join("oxherd.db"));
        command
    }

    fn serve(&self, game_ttl: &str) -> Site {
        let server = Server::builder_from(self.oxherd()).flag("--game-ttl", game_ttl);
        Site::new(vec![server.start()])
    }

    /// Where this process finds a file of the disk.
    fn file(&self, name: &str) -> PathBuf {
        let (holder, folder) = (self.holder.id(), self.mount_point.path().display());
        format!("/proc/{holder}/root{folder}/{name}").into()
    }

    /// Takes all the room that is left, as another program might.
    fn hog(&self) -> PathBuf {
        let path = self.file("hog");
        let error = io::copy(&mut io::repeat(1), &mut File::create(&path).unwrap()).unwrap_err();
        assert_eq!(error.kind(), io::ErrorKind::StorageFull);
        path
    }
}

impl Drop for Disk {
    fn drop(&mut self) {
        let _ = self.holder.wait();
    }
}

/// It takes up to a minute, as entries are deleted by the minute.
#[test]
fn expiry_frees_a_full_disk_even_across_a_crash() {
    let disk = Disk::mount(TMPFS);
    let site = disk.serve("15");
    assert!(fill(&site).len() > 1200, "the log kept room from the games");
    disk.hog();
    drop(site);

    let site = disk.serve("600");
    eventually(|| site.get("/readyz").status == 200);
    at_once(32, |_| site.post("/games", bulky()).ok());
}

#[test]
fn a_server_starts_again_on_a_disk_that_it_filled() {
    let disk = Disk::mount(EXT4);
    let site = disk.serve("600");
    let games = fill(&site);
    site.stop();

    let site = disk.serve("600");
    for game in &games[..100] {
        site.find(game).delete().ok();
    }
    site.get("/readyz").ok();
}

#[test]
fn a_disk_that_another_program_filled_is_noticed_and_ridden_out() {
    let disk = Disk::mount(TMPFS);
    let site = disk.serve("600");
    let hog = disk.hog();
    let games = fill(&site);
    site.get("/readyz").refused("store_unavailable");
    site.stop();

    let site = disk.serve("600");
    site.get("/readyz").refused("store_unavailable");
    assert_eq!(site.find(&games[0]).read(), games[0]);
    fs::remove_file(hog).unwrap();
    site.get("/readyz").ok();
    site.post("/games", bulky()).ok();
}

#[test]
fn a_disk_on_which_the_store_cannot_even_open_is_refused() {
    let disk = Disk::mount(EXT4);
    let refusal = || complaint(disk.oxherd().args(["--listen", "127.0.0.1:0"]));
    disk.serve("600").stop();
    let hog = File::options().write(true).open(disk.hog()).unwrap();
    mentions(&refusal(), "the disk is full");
    hog.set_len(hog.metadata().unwrap().len() - 20_000).unwrap();
    drop(hog);
    mentions(&refusal(), "the disk is full");

    let mut remount = disk.enter();
    printed(
        remount
            .args(["mount", "-o", "remount,ro"])
            .arg(disk.mount_point.path()),
    );
    mentions(&refusal(), "Read-only file system");
}

#[test]
fn a_file_with_no_room_to_be_rewritten_is_migrated_all_the_same() {
    let (disk, earlier) = (Disk::mount(TMPFS), tempfile::NamedTempFile::new().unwrap());
    fs::copy(repo_path("tests/fixtures/format-2.db"), &earlier).unwrap();
    let ballast = "INSERT INTO entries VALUES (1000, randomblob(32), 1 << 40, zeroblob(1200000))";
    let db = rusqlite::Connection::open(&earlier).unwrap();
    db.execute(ballast, []).unwrap();
    drop(db);
    fs::copy(&earlier, disk.file("oxherd.db")).unwrap();

    let (site, seat) = (disk.serve("600"), &fixture("format-2.json")["ended"]);
    has!(site.sit(seat).read(), {"id": seat["duel"]["id"], "status": "finished"});
    assert!(
        fill(&site).len() > 300,
        "the attempt kept room from the games"
    );
    mentions(&site.stop(), "VACUUM");
}
