//! The background tasks that expire and evict.

use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use tokio::task::{self, JoinSet};
use tokio::time::{sleep, timeout};

use super::Record;
use super::backend::Backend;
use super::live::Live;

const PERIOD: Duration = Duration::from_secs(10);
/// How much expires in one go. Requests are served in between.
const CHUNK: usize = 128;

/// Two tasks, so that a backlog of expiries on disk doesn't delay eviction.
pub(super) fn start<R: Record>(live: &Arc<Live<R>>, backend: &Arc<Backend>) -> JoinSet<()> {
    let (live, backend) = (Arc::clone(live), Arc::clone(backend));
    let mut tasks = JoinSet::new();
    tasks.spawn(async move {
        loop {
            let _ = timeout(PERIOD, live.crowded()).await;
            let live = Arc::clone(&live);
            let _ = task::spawn_blocking(move || live.sweep(Timestamp::now())).await;
        }
    });
    tasks.spawn(async move {
        loop {
            sleep(PERIOD).await;
            expire(&backend, Timestamp::now()).await;
        }
    });
    tasks
}

/// A backend logs its own failures, and the next round tries again.
pub(super) async fn expire(backend: &Backend, now: Timestamp) {
    while backend.expire(now, CHUNK).await == Ok(CHUNK) {
        task::yield_now().await;
    }
}
