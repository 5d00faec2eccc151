//! The manual's recipes, run as root for a server that runs as the image's user. They need `sqlite3`.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use crate::check::{mentions, repo_text};
use crate::operations::cli::{complaint, printed};
use crate::server::{Server, oxherd};
use crate::site::Site;

const IMAGE_USER: u32 = 65532;

/// Like the image's `/data`. It also has a copy of the binary, where that user can reach it.
struct Volume(TempDir);

impl Volume {
    fn new() -> Self {
        let volume = Self(TempDir::new().unwrap());
        chown(&volume.0, Some(IMAGE_USER), Some(IMAGE_USER)).expect("these tests need root");
        // A file that this process had written could still be open in another test's child.
        printed(
            Command::new("cp")
                .arg(oxherd().get_program())
                .arg(volume.file("oxherd")),
        );
        volume
    }

    fn file(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn oxherd(&self) -> Command {
        let mut command = Command::new(self.file("oxherd"));
        command
            .env_clear()
            .current_dir(&self.0)
            .uid(IMAGE_USER)
            .gid(IMAGE_USER);
        command.args(["--store", "oxherd.db"]);
        command
    }

    fn serve(&self) -> Site {
        Site::new(vec![Server::builder_from(self.oxherd()).start()])
    }

    /// The first shell block under this heading of the manual.
    fn recipe(&self, heading: &str) -> Command {
        let manual = repo_text("docs/storage.md");
        let (_, section) = manual.split_once(&format!("### {heading}\n")).unwrap();
        let (_, block) = section.split_once("```sh").unwrap();
        let (script, _) = block.split_once("```").unwrap();
        let mut shell = Command::new("sh");
        shell.args(["-c", script]).current_dir(&self.0);
        shell
    }
}

#[test]
fn the_latest_backup_is_restored_for_the_images_user() {
    let volume = Volume::new();
    let site = volume.serve();
    let saved = [(); 2].map(|()| {
        let game = site.act("/games").ok();
        printed(&mut volume.recipe("Backup"));
        game
    });
    let too_late = site.act("/games").ok();
    drop(site);
    let mode = fs::metadata(volume.file("backup.db"))
        .unwrap()
        .permissions()
        .mode();
    assert_eq!(mode & 0o777, 0o600);

    // With nothing to back up, the last backup must stay.
    fs::remove_file(volume.file("oxherd.db")).unwrap();
    mentions(&complaint(&mut volume.recipe("Backup")), "unable to open");

    printed(&mut volume.recipe("Restore"));
    let site = volume.serve();
    for game in saved {
        assert_eq!(site.find(&game).read(), game);
        site.find(&game).guess("0123").ok();
    }
    site.find(&too_late).get("").refused("not_found");
}

#[test]
fn a_file_that_the_user_may_only_read_is_refused() {
    let volume = Volume::new();
    volume.serve().stop();
    chown(volume.file("oxherd.db"), Some(0), Some(0)).unwrap();
    fs::set_permissions(volume.file("oxherd.db"), Permissions::from_mode(0o644)).unwrap();

    let said = complaint(volume.oxherd().args(["--listen", "127.0.0.1:0"]));
    mentions(&said, "Permission denied");
    mentions(&said, "must be able to write");
    assert!(!volume.file("oxherd.db-wal").exists());
}
