//! The solver's own threads, and the limit on jobs that run on them.

use std::{
    io,
    sync::Arc,
    time::{Duration, Instant},
};

use oxherd_engine::Deadline;
use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore, oneshot},
    time::timeout,
};

use crate::service::{Client, Result, ServiceError};

pub(super) struct Pool {
    threads: rayon::ThreadPool,
    /// One for each thread, so an admitted job starts at once.
    slots: Arc<Semaphore>,
}

/// The right to start one job at once.
pub(super) struct Ticket<'a> {
    pool: &'a Pool,
    client: Client,
    /// The client's and the pool's.
    slots: (Option<OwnedSemaphorePermit>, Option<OwnedSemaphorePermit>),
}

/// Stops a job when the request that waits for it is dropped, as it is when the caller hangs up.
pub(super) struct CancelOnDrop(pub(super) Deadline);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

impl Pool {
    pub(super) fn new(jobs: usize) -> io::Result<Self> {
        let threads = rayon::ThreadPoolBuilder::new()
            .num_threads(jobs)
            .thread_name(|_| "solver".into())
            .start_handler(|_| give_way())
            // The panic hook has logged it, and the caller learns of it from the closed channel.
            .panic_handler(drop)
            .build();
        Ok(Self {
            threads: threads.map_err(io::Error::other)?,
            slots: Arc::new(Semaphore::new(jobs)),
        })
    }

    pub(super) fn running(&self) -> usize {
        self.threads.current_num_threads() - self.slots.available_permits()
    }

    /// Waits up to `patience` for a thread, and for the client to have less than its share of them.
    pub(super) async fn admit(&self, client: &Client, patience: Duration) -> Result<Ticket<'_>> {
        let slots = async {
            (
                client.job_slot().await,
                self.slots.clone().acquire_owned().await.ok(),
            )
        };
        let busy = |_| ServiceError::SolverFull;
        let slots = timeout(patience, slots).await.map_err(busy)?;
        Ok(Ticket {
            pool: self,
            client: client.clone(),
            slots,
        })
    }
}

impl Ticket<'_> {
    /// Runs `job` for one caller, and cancels `deadline` if that caller hangs up.
    pub(super) async fn run<T: Send + 'static>(
        self,
        deadline: Deadline,
        job: impl FnOnce(&Deadline) -> T + Send + 'static,
    ) -> Result<T> {
        let _cancel = CancelOnDrop(deadline.clone());
        let (sender, receiver) = oneshot::channel();
        // Nobody listens if the caller has hung up.
        self.spawn(move || job(&deadline), |outcome| drop(sender.send(outcome)));
        receiver.await.or(Err(ServiceError::Panicked))
    }

    /// Starts `job`, which holds the slots until it ends, since it cannot be aborted. Its outcome is
    /// delivered once it has been charged for and its slots are free for the caller's next request.
    pub(super) fn spawn<T>(
        self,
        job: impl FnOnce() -> T + Send + 'static,
        deliver: impl FnOnce(T) + Send + 'static,
    ) {
        let Self {
            pool,
            client,
            slots,
        } = self;
        pool.threads.spawn(move || {
            let started = Instant::now();
            let outcome = job();
            client.charge_job(started.elapsed());
            drop(slots);
            deliver(outcome);
        });
    }
}

/// Lets the threads that serve requests go first. Only on Linux is priority a thread's own, and
/// inherited by the helpers that a search starts.
fn give_way() {
    #[cfg(target_os = "linux")]
    if let Err(error) = rustix::process::nice(10) {
        tracing::warn!(%error, "the solver runs at normal priority");
    }
}
