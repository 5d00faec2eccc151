//! `--store` as operators write it.

use std::fs;

use tempfile::TempDir;

use crate::check::mentions;
use crate::operations::cli::complaint;
use crate::server::{Server, oxherd};

#[test]
fn a_mistake_makes_no_file_and_shows_no_password() {
    let folder = TempDir::new().unwrap();
    for (arguments, advice) in [
        (
            "--store localhost:6380,password=sesame,ssl=True",
            "rediss://",
        ),
        ("--store default:sesame@localhost", "redis://"),
        (
            "--store redis://localhost,password=sesame",
            "password@]host",
        ),
        ("--store rediss://:sesame/1@localhost:6380", "%2F"),
        ("--store games.db --store-ca ca.pem", "rediss://"),
        (
            "--store rediss://localhost --store-cert me.pem",
            "--store-key",
        ),
        (
            "--store rediss://:sesame@localhost --store-ca ca.pem",
            "--store-ca: cannot read",
        ),
    ] {
        let mut command = oxherd();
        command
            .current_dir(&folder)
            .args(["--listen", "127.0.0.1:0"]);
        let said = complaint(command.args(arguments.split(' ')));
        mentions(&said, advice);
        assert!(!said.contains("sesame"), "{said}");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    }
}

#[test]
fn a_file_that_was_named_by_mistake_still_opens() {
    let (folder, name) = (TempDir::new().unwrap(), "localhost:6380");
    fs::write(folder.path().join(name), "").unwrap();
    let mut command = oxherd();
    command.current_dir(&folder);
    let server = Server::builder_from(command).flag("--store", name).start();
    server.get("/readyz").ok();
}
