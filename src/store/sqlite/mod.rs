//! The SQLite store: one thread owns the file, and this is its queue.

mod boards;
mod custody;
mod database;
mod edit;
mod erasure;
mod fault;
mod file;
mod index;
mod space;
mod worker;

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::{mpsc, oneshot};
use tokio::{task, time};
use uuid::Uuid;

use self::database::Database;
use self::edit::{RecordWrite, Value, Write};
use self::fault::Fault;
use self::index::Key;
use self::worker::Job;
use super::board::{self, Page, Posting};
use super::{Edit, OpenError, Receipt, Record, StoreError};

/// Past this many waiting jobs the disk has stalled, and more are refused.
const QUEUE: usize = 16_384;
const CHECK_TIMEOUT: Duration = Duration::from_secs(2);

pub(super) struct Sqlite {
    jobs: mpsc::Sender<Job>,
    deployment_key: [u8; 32],
}

impl Sqlite {
    pub(super) async fn open(path: &Path) -> Result<Self, OpenError> {
        let path = path.to_owned();
        let open = move || {
            let database = Database::open(&path)?;
            let deployment_key = database.deployment_key()?;
            let (jobs, queue) = mpsc::channel(QUEUE);
            worker::spawn(database, queue)?;
            Ok(Self {
                jobs,
                deployment_key,
            })
        };
        task::spawn_blocking(open)
            .await
            .map_err(|error| OpenError::Failed(error.into()))?
    }

    pub(super) async fn load<R: Record>(
        &self,
        id: Uuid,
        context: &R::Context,
    ) -> Result<Option<Arc<R>>, StoreError> {
        let bytes = self.call(move |db| db.get(Key::Record(id))).await?;
        let decode = |bytes: Vec<u8>| R::decode(&bytes, context).map(Arc::new);
        bytes.map(decode).transpose()
    }

    /// Resolves once the edits are on disk. They hold their records' locks
    /// and no other process has the file, so there are no versions to compare.
    pub(super) async fn write<R: Record>(
        &self,
        edits: &[Edit<R>],
        receipt: Option<Receipt>,
    ) -> Result<(), StoreError> {
        let records = edits.iter().map(|Edit { lease, after }| RecordWrite {
            id: lease.id,
            existed: lease.stored.is_some(),
            value: after.as_ref().map(|record| Value {
                bytes: record.encode(),
                expires_at: record.expires_at(),
            }),
        });
        let write = Write {
            records: records.collect(),
            postings: edits.iter().filter_map(Posting::of).collect(),
            receipt,
        };
        self.ask(|reply| Job::Write(write, reply)).await
    }

    pub(super) async fn receipt(&self, key: [u8; 32]) -> Result<Option<Vec<u8>>, StoreError> {
        self.call(move |db| db.get(Key::Receipt(key))).await
    }

    pub(super) async fn page(&self, id: Uuid, range: Range<u32>) -> Result<Page, StoreError> {
        self.call(move |db| Ok(db.board(id).page(range)?)).await
    }

    pub(super) async fn ahead_of(&self, id: Uuid, key: board::Key) -> Result<u32, StoreError> {
        self.call(move |db| Ok(db.board(id).ahead_of(key)?)).await
    }

    /// An attachment is stored as a receipt is, and outlasts any game.
    pub(super) async fn attach(
        &self,
        key: [u8; 32],
        bytes: impl FnOnce() -> Vec<u8>,
    ) -> Result<(), StoreError> {
        if self.call(move |db| db.contains(Key::Receipt(key))).await? {
            return Ok(());
        }
        let (answer, lifetime) = (bytes(), Duration::from_hours(1000 * 365 * 24));
        let write = Write {
            receipt: Some(Receipt {
                key,
                answer,
                lifetime,
            }),
            ..Write::default()
        };
        match self.ask(|reply| Job::Write(write, reply)).await {
            // Another request has just stored the same.
            Err(StoreError::Conflict) => Ok(()),
            outcome => outcome,
        }
    }

    pub(super) fn deployment_key(&self) -> [u8; 32] {
        self.deployment_key
    }

    pub(super) async fn uptime(&self) -> Result<Vec<u8>, StoreError> {
        self.call(|db| db.uptime()).await
    }

    pub(super) async fn swap_uptime(&self, old: Vec<u8>, new: Vec<u8>) -> Result<bool, StoreError> {
        self.call(move |db| db.swap_uptime(&old, &new)).await
    }

    pub(super) async fn check(&self) -> Result<(), StoreError> {
        time::timeout(CHECK_TIMEOUT, self.call(Database::check))
            .await
            .unwrap_or_else(|_| Err(StoreError::unavailable("the disk is not answering")))
    }

    pub(super) async fn expire(&self, now: Timestamp, limit: usize) -> Result<usize, StoreError> {
        self.call(move |db| db.expire(now, limit)).await
    }

    pub(super) async fn close(&self) {
        let _ = self.jobs.send(Job::Close).await;
        self.jobs.closed().await;
    }

    /// Runs `task` on the file's thread, outside any transaction.
    async fn call<T: Send + 'static>(
        &self,
        task: impl FnOnce(&mut Database) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, StoreError> {
        self.ask(|reply| {
            Job::Call(Box::new(move |db| {
                let _ = reply.send(task(db).map_err(StoreError::from));
            }))
        })
        .await
    }

    async fn ask<T>(&self, job: impl FnOnce(worker::Reply<T>) -> Job) -> Result<T, StoreError> {
        let closed = || StoreError::unavailable("the file is closed");
        let (reply, answer) = oneshot::channel();
        self.jobs
            .try_send(job(reply))
            .map_err(|error| match error {
                TrySendError::Full(_) => StoreError::unavailable("the disk is not keeping up"),
                TrySendError::Closed(_) => closed(),
            })?;
        answer.await.map_err(|_| closed())?
    }

    /// Lets a test stall the file's thread or limit its connection.
    #[cfg(test)]
    pub(super) async fn with_connection(
        &self,
        task: impl FnOnce(&rusqlite::Connection) -> rusqlite::Result<()> + Send + 'static,
    ) {
        self.call(|db| Ok(task(db.connection())?)).await.unwrap();
    }
}
