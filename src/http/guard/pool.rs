//! The solver's own threads, and the limit on jobs that run on them.

use std::{
    io,
    sync::Arc,
    time::{Duration, Instant},
};

use tokio::{
    sync::{Semaphore, oneshot},
    time::timeout,
};

use super::Client;
use crate::{
    engine::Deadline,
    http::wire::{Problem, ProblemCode},
};

/// How long a job waits for a thread before the answer is `busy`.
const PATIENCE: Duration = Duration::from_millis(200);

pub(in crate::http) struct Pool {
    threads: rayon::ThreadPool,
    /// One for each thread, so an admitted job starts at once.
    slots: Arc<Semaphore>,
}

/// Stops a job when the request that waits for it is dropped, as it is when the caller hangs up.
struct CancelOnDrop(Deadline);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

impl Pool {
    pub(in crate::http) fn new(jobs: usize) -> io::Result<Self> {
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

    pub(in crate::http) fn running(&self) -> usize {
        self.threads.current_num_threads() - self.slots.available_permits()
    }

    /// Runs `job` with a deadline of `think` from now, so time spent waiting counts against it.
    pub(in crate::http) async fn run<T: Send + 'static>(
        &self,
        client: &Client,
        think: Duration,
        job: impl FnOnce(&Deadline) -> T + Send + 'static,
    ) -> Result<T, Problem> {
        client.admit_job()?;
        let deadline = Deadline::after(think);
        let _cancel = CancelOnDrop(deadline.clone());
        let slots = async {
            (
                client.job_slot().await,
                self.slots.clone().acquire_owned().await,
            )
        };
        let busy =
            |_| ProblemCode::Busy.because("the solver has all the work it can take; try again");
        let slots = timeout(PATIENCE, slots).await.map_err(busy)?;

        let (client, (sender, receiver)) = (client.clone(), oneshot::channel());
        // A running job cannot be aborted, so it holds its slots itself.
        self.threads.spawn(move || {
            let started = Instant::now();
            let outcome = job(&deadline);
            client.charge_job(started.elapsed());
            drop(slots);
            // Nobody listens if the caller has hung up.
            let _ = sender.send(outcome);
        });
        receiver
            .await
            .map_err(|_| Problem::internal("a solver job panicked"))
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
