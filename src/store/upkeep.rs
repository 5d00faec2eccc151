//! The background tasks that expire, evict and check.

use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use tokio::task::{self, JoinSet};
use tokio::time::{sleep, timeout};

use super::alarm::Alarm;
use super::backend::Backend;
use super::live::Live;
use super::{Record, StoreError};

const PERIOD: Duration = Duration::from_secs(10);
const CHECK_PERIOD: Duration = Duration::from_secs(1);
/// How much expires in one go. Requests are served in between.
const CHUNK: usize = 128;

/// Each job has a task of its own, so that a backlog of expiries on disk delays no other.
pub(super) fn start<R: Record>(
    live: &Arc<Live<R>>,
    backend: &Arc<Backend>,
    alarm: &Arc<Alarm>,
) -> JoinSet<()> {
    let mut tasks = JoinSet::new();
    tasks.spawn(keep_evicting(live.clone()));
    tasks.spawn(keep_expiring(backend.clone(), alarm.clone()));
    tasks.spawn(keep_checking(backend.clone(), alarm.clone()));
    tasks
}

async fn keep_evicting<R: Record>(live: Arc<Live<R>>) {
    loop {
        let _ = timeout(PERIOD, live.crowded()).await;
        let live = Arc::clone(&live);
        let _ = task::spawn_blocking(move || live.sweep(Timestamp::now())).await;
    }
}

async fn keep_expiring(backend: Arc<Backend>, alarm: Arc<Alarm>) {
    loop {
        sleep(PERIOD).await;
        let _ = alarm.note(expire(&backend, Timestamp::now()).await);
    }
}

/// So that a server with no traffic still notices trouble, mends what it can, and logs the end of it.
async fn keep_checking(backend: Arc<Backend>, alarm: Arc<Alarm>) {
    loop {
        let _ = alarm.note_check(backend.check().await);
        sleep(CHECK_PERIOD).await;
    }
}

pub(super) async fn expire(backend: &Backend, now: Timestamp) -> Result<(), StoreError> {
    while backend.expire(now, CHUNK).await? > 0 {
        task::yield_now().await;
    }
    Ok(())
}
