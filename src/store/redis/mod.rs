//! The Redis (or Valkey) store, shared by any number of replicas.

mod boards;
mod dial;
mod format;
mod link;
mod probe;
mod scripts;
mod server;
mod tls;

use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use redis::cmd;
use uuid::Uuid;

use self::dial::Dialer;
use self::link::Link;
pub(crate) use self::tls::TlsFiles;
use super::board::Posting;
use super::location::Endpoint;
use super::watch::Watchers;
use super::{Edit, OpenError, Receipt, Record, StoreError};

const DEPLOYMENT_KEY: &str = "oxherd:deployment-key";
const UPTIME: &str = "oxherd:uptime";

pub(super) struct Redis {
    link: Link,
}

impl Redis {
    pub(super) async fn open(endpoint: &Endpoint, watchers: Watchers) -> Result<Self, OpenError> {
        let link = Link::open(Dialer::new(endpoint)?, watchers).await?;
        Ok(Self { link })
    }

    /// The current record, which is `cached` itself unless a replica has changed it.
    pub(super) async fn load<R: Record>(
        &self,
        id: Uuid,
        cached: Option<Arc<R>>,
        context: &R::Context,
    ) -> Result<Option<Arc<R>>, StoreError> {
        let Some(stored) = self.get(&record_key(id)).await? else {
            return Ok(None);
        };
        // The version alone would not do: if Redis loses a write in a failover,
        // the same version is given out again for another change.
        if let Some(cached) = cached.filter(|cached| encode(&**cached) == stored) {
            return Ok(Some(cached));
        }
        let (version, bytes) = stored.split_first_chunk().ok_or(StoreError::Damaged)?;
        let record = R::decode(bytes, context)?;
        if record.version().to_be_bytes() != *version {
            return Err(StoreError::Damaged);
        }
        Ok(Some(Arc::new(record)))
    }

    /// The script is sent again only if Redis answers that it doesn't have it,
    /// which proves that it didn't run. Any other failure is the caller's.
    pub(super) async fn write<R: Record>(
        &self,
        edits: &[Edit<R>],
        receipt: Option<Receipt>,
    ) -> Result<(), StoreError> {
        let mut script = scripts::WRITE.arg(server::CHANGES);
        script.arg(edits.len() + usize::from(receipt.is_some()));
        for Edit { lease, after } in edits {
            let version = |old: &Arc<R>| old.version().to_be_bytes().to_vec();
            let expected = lease.stored.as_ref().map(version).unwrap_or_default();
            let (value, lifetime) = after.as_deref().map_or_else(Default::default, |new| {
                (encode(new), lifetime_ms(new.expires_at()))
            });
            let edit = (expected, value, lifetime, lease.id.to_string());
            script.key(record_key(lease.id)).arg(edit);
        }
        if let Some(Receipt {
            key,
            answer,
            lifetime,
        }) = receipt
        {
            let edit = ("", answer, lifetime.as_millis(), "");
            script.key(receipt_key(&key)).arg(edit);
        }
        for posting in edits.iter().filter_map(Posting::of) {
            boards::post(&mut script, posting);
        }
        let written: bool = script.invoke_async(&mut self.link.writer()?).await?;
        written.then_some(()).ok_or(StoreError::Conflict)
    }

    pub(super) async fn receipt(&self, key: &[u8; 32]) -> Result<Option<Vec<u8>>, StoreError> {
        self.get(&receipt_key(key)).await
    }

    pub(super) async fn attach(
        &self,
        key: &[u8; 32],
        bytes: impl FnOnce() -> Vec<u8>,
    ) -> Result<(), StoreError> {
        let (key, mut writer) = (attachment_key(key), self.link.writer()?);
        if !cmd("EXISTS").arg(&key).query_async(&mut writer).await? {
            cmd("SET")
                .arg((key, bytes()))
                .exec_async(&mut writer)
                .await?;
        }
        Ok(())
    }

    pub(super) async fn attachment(&self, key: &[u8; 32]) -> Result<Option<Vec<u8>>, StoreError> {
        self.get(&attachment_key(key)).await
    }

    pub(super) async fn announce(&self, id: Uuid, lifetime: Duration) -> Result<(), StoreError> {
        let mut set = cmd("SET");
        set.arg((announcement_key(id), "", "PX", lifetime.as_millis()));
        Ok(set.exec_async(&mut self.link.writer()?).await?)
    }

    pub(super) async fn is_announced(&self, id: Uuid) -> Result<bool, StoreError> {
        Ok(self.get(&announcement_key(id)).await?.is_some())
    }

    /// Read afresh each time, so that replicas agree even after Redis was emptied.
    pub(super) async fn deployment_key(&self) -> Result<[u8; 32], StoreError> {
        let key = match self.get(DEPLOYMENT_KEY).await? {
            Some(key) => key,
            None => {
                let fresh: [u8; 32] = rand::random();
                server::get_or_set(&mut self.link.writer()?, DEPLOYMENT_KEY, &fresh).await?
            }
        };
        key.try_into().map_err(|_| StoreError::Damaged)
    }

    pub(super) async fn uptime(&self) -> Result<Vec<u8>, StoreError> {
        Ok(self.get(UPTIME).await?.unwrap_or_default())
    }

    pub(super) async fn swap_uptime(&self, old: &[u8], new: &[u8]) -> Result<bool, StoreError> {
        let mut script = scripts::SWAP.key(UPTIME);
        script.arg(old).arg(new);
        Ok(script.invoke_async(&mut self.link.writer()?).await?)
    }

    pub(super) async fn check(&self) -> Result<(), StoreError> {
        Ok(probe::write(&mut self.link.writer()?).await?)
    }

    pub(super) fn close(&self) {
        self.link.close();
    }

    async fn get(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError> {
        let mut connection = self.link.reader()?;
        Ok(cmd("GET").arg(key).query_async(&mut connection).await?)
    }
}

/// The version comes first, where the script can compare it.
fn encode(record: &impl Record) -> Vec<u8> {
    [&record.version().to_be_bytes()[..], &record.encode()].concat()
}

/// Relative, so that Redis's clock need not agree with ours.
fn lifetime_ms(expires_at: Timestamp) -> i128 {
    let lifetime = expires_at.duration_since(Timestamp::now());
    lifetime.as_millis().max(0) + 1
}

fn record_key(id: Uuid) -> String {
    format!("oxherd:record:{id}")
}

fn attachment_key(key: &[u8; 32]) -> String {
    format!("oxherd:attachment:{}", const_hex::display(key))
}

fn announcement_key(id: Uuid) -> String {
    format!("oxherd:changing:{id}")
}

fn receipt_key(key: &[u8; 32]) -> String {
    format!("oxherd:receipt:{}", const_hex::display(key))
}
