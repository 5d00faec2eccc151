//! The thread that owns the file.
//!
//! Whatever queues up during one commit goes into the next, so that many
//! writes share one `fsync`. Reads run here too, between commits, which is why
//! they can never see a write that is not yet on disk.

use std::time::{Duration, Instant};
use std::{io, thread};

use tokio::sync::{mpsc, oneshot};

use super::database::Database;
use super::edit::Write;
use crate::store::StoreError;

const MAX_BATCH: usize = 1024;
/// Erasing takes a checkpoint, which the deletions of this long share. The store's own checks wake
/// the thread once a second, so it has no need of a timer.
const ERASURE_PAUSE: Duration = Duration::from_millis(900);

pub(super) type Reply<T> = oneshot::Sender<Result<T, StoreError>>;

pub(super) enum Job {
    Write(Write, Reply<()>),
    Call(Box<dyn FnOnce(&mut Database) + Send>),
    Close,
}

/// The thread ends at [`Job::Close`], or when the last sender is dropped.
pub(super) fn spawn(database: Database, mut queue: mpsc::Receiver<Job>) -> io::Result<()> {
    let thread = thread::Builder::new().name("sqlite".into());
    // `run` drops the database first, so a closed queue means a released file.
    thread.spawn(move || run(database, &mut queue)).map(drop)
}

fn run(mut database: Database, queue: &mut mpsc::Receiver<Job>) {
    let (mut jobs, mut writes, mut replies) = (Vec::new(), Vec::new(), Vec::new());
    let (mut closing, mut next_erasure) = (false, Instant::now());
    while !closing && queue.blocking_recv_many(&mut jobs, MAX_BATCH) > 0 {
        for job in jobs.drain(..) {
            match job {
                Job::Write(write, reply) => {
                    writes.push(write);
                    replies.push(reply);
                }
                Job::Call(call) => call(&mut database),
                Job::Close => closing = true,
            }
        }
        if !writes.is_empty() {
            for (reply, outcome) in replies.drain(..).zip(database.write(&writes)) {
                let _ = reply.send(outcome);
            }
            writes.clear();
        }
        if (closing || Instant::now() >= next_erasure) && database.erase() {
            next_erasure = Instant::now() + ERASURE_PAUSE;
        }
    }
    if let Err(error) = database.check_files() {
        tracing::error!(%error, "the next start may not find the games that were served");
    }
}
