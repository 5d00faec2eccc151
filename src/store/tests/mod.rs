//! One contract for every store, then what is particular to each.

#[macro_use]
mod contract;
#[macro_use]
mod boards;
#[macro_use]
mod durable;
mod memory;
#[cfg(feature = "redis-tests")]
mod redis;
mod sqlite;

use std::fmt::Debug;
use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use uuid::Uuid;

use super::{
    Lease, Location, OpenError, Options, Place, Receipt, Record, Store, StoreError, upkeep,
};

const HOUR: Duration = Duration::from_hours(1);
const OPTIONS: Options = Options {
    max_live: 1000,
    idle: HOUR,
};

#[derive(Debug, PartialEq, serde::Serialize, serde::Deserialize)]
struct Toy {
    version: u64,
    expires_at: Timestamp,
    bytes: usize,
    capacity: Option<u32>,
    place: Option<Place>,
}

impl Toy {
    fn new(version: u64) -> Arc<Self> {
        Self::expiring(version, Timestamp::now() + 2 * HOUR)
    }

    fn expiring(version: u64, expires_at: Timestamp) -> Arc<Self> {
        Arc::new(Self {
            version,
            expires_at,
            bytes: 0,
            capacity: None,
            place: None,
        })
    }

    fn weighing(version: u64, bytes: usize) -> Arc<Self> {
        Arc::new(Self {
            bytes,
            ..*Self::new(version)
        })
    }
}

impl Record for Toy {
    type Context = ();

    fn version(&self) -> u64 {
        self.version
    }

    fn expires_at(&self) -> Timestamp {
        self.expires_at
    }

    fn bytes(&self) -> usize {
        self.bytes
    }

    fn capacity(&self) -> Option<u32> {
        self.capacity
    }

    fn place(&self) -> Option<Place> {
        self.place
    }

    fn row(&self) -> Vec<u8> {
        self.encode()
    }

    fn encode(&self) -> Vec<u8> {
        serde_json::to_vec(self).unwrap()
    }

    fn decode(bytes: &[u8], (): &()) -> Result<Self, StoreError> {
        serde_json::from_slice(bytes).or(Err(StoreError::Damaged))
    }
}

fn new_id() -> Uuid {
    Uuid::from_bytes(rand::random())
}

/// A receipt whose key and answer are made of `byte`.
fn receipt(byte: u8) -> Option<Receipt> {
    Some(Receipt {
        key: [byte; 32],
        answer: vec![byte],
        lifetime: 24 * HOUR,
    })
}

async fn open(location: &Location) -> Store<Toy> {
    Store::open(location, OPTIONS, ()).await.unwrap()
}

#[track_caller]
fn assert_unavailable<T: Debug>(outcome: Result<T, StoreError>) {
    let unavailable = matches!(outcome, Err(StoreError::Unavailable(_)));
    assert!(unavailable, "expected Unavailable, got {outcome:?}");
}

/// Waits for something that happens in the background. The limit only turns a hang into a failure.
async fn eventually(mut condition: impl AsyncFnMut() -> bool) {
    let poll = async {
        while !condition().await {
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
    };
    let outcome = tokio::time::timeout(Duration::from_mins(1), poll).await;
    outcome.expect("the condition never held");
}

impl<R: Record> Store<R> {
    async fn put(
        &self,
        lease: Lease<R>,
        record: Arc<R>,
        receipt: Option<Receipt>,
    ) -> Result<(), StoreError> {
        self.commit(vec![lease.put(record)], receipt).await
    }

    async fn create(
        &self,
        id: Uuid,
        record: Arc<R>,
        receipt: Option<Receipt>,
    ) -> Result<(), StoreError> {
        let lease = Lease::new(id, None, self.0.locks.lock(id).await);
        self.put(lease, record, receipt).await
    }
}

impl Store<Toy> {
    /// Creates a record at version 1.
    async fn add(&self) -> Uuid {
        let id = new_id();
        self.create(id, Toy::new(1), None).await.unwrap();
        id
    }

    /// Moves a record on by one version.
    async fn bump(&self, id: Uuid, receipt: Option<Receipt>) -> Result<(), StoreError> {
        let lease = self.lease(id).await?;
        let next = Toy::new(lease.record().unwrap().version + 1);
        self.put(lease, next, receipt).await
    }

    /// Moves a record on by one version, which has this many bytes.
    async fn grow(&self, id: Uuid, bytes: usize) -> Result<(), StoreError> {
        let lease = self.lease(id).await?;
        let next = Toy::weighing(lease.record().unwrap().version + 1, bytes);
        self.put(lease, next, None).await
    }

    async fn delete(&self, id: Uuid) {
        let lease = self.lease(id).await.unwrap();
        self.commit(vec![lease.delete()], None).await.unwrap();
    }

    async fn version(&self, id: Uuid) -> Option<u64> {
        self.get(id).await.unwrap().map(|toy| toy.version)
    }

    async fn has_receipt(&self, byte: u8) -> bool {
        self.receipt(&[byte; 32]).await.unwrap() == Some(vec![byte])
    }

    /// Does the upkeep that would be done after `wait`.
    async fn upkeep_after(&self, wait: Duration) {
        let then = Timestamp::now() + wait;
        self.0.live.sweep(then);
        upkeep::expire(&self.0.backend, then).await.unwrap();
    }
}

/// Handlers run on any thread. The contract's spawned tasks show this of the other futures.
#[tokio::test]
async fn futures_are_send() {
    fn send<T: Send>(future: T) -> T {
        future
    }

    let store = send(open(&Location::Memory)).await;
    let mut watch = store.watch(new_id());
    drop(send((store.get(new_id()), store.receipt(&[0; 32]))));
    drop(send((store.deployment_key(), store.check())));
    drop(send((watch.changed(), store.close())));
}
