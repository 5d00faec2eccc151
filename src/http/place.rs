//! Records whose id follows from something else: a game's name, or the duel before a rematch.
//!
//! Every replica works out the same id, so there is no index to keep, and of many requests that
//! would create the record the store's compare-and-set lets exactly one do so.

use std::sync::Arc;

use uuid::Uuid;

use super::{
    App,
    call::Call,
    change::{ATTEMPTS, won},
    kind::Kind,
    retry::Retry,
    snapshot::{Placed, Snapshot},
    wire::Problem,
};
use crate::{game::sign, store::StoreError};

/// What to do under an id.
pub(super) enum Placing<K> {
    /// Answer with what is there.
    Leave,
    /// Store the next version of what is there.
    Change(K),
    /// Store something new, in place of anything that is there.
    Create(K),
}

/// What an id follows from. Stored records are found by it, so the mapping must never change.
pub(super) enum Address<'a> {
    Name { host: &'a str, name: &'a str },
    RematchOf(Uuid),
}

impl App {
    /// Without the deployment's key, this id is as hard to guess as a random one.
    pub(super) async fn id_at(&self, address: Address<'_>) -> Result<Uuid, StoreError> {
        let message = match address {
            // A host's name has no line break, so no two addresses read the same.
            Address::Name { host, name } => format!("oxherd name\n{host}\n{name}"),
            Address::RematchOf(duel) => format!("oxherd rematch\n{duel}"),
        };
        let bits = sign(&self.store.deployment_key().await?, message.as_bytes());
        Ok(uuid::Builder::from_random_bytes(std::array::from_fn(|byte| bits[byte])).into_uuid())
    }
}

impl Call {
    /// Gives `decide` a copy of what the id holds, if anything, and does as it says.
    pub(super) async fn place<K: Kind, F: Future<Output = Result<Placing<K>, Problem>>>(
        &self,
        id: Uuid,
        retry: &Retry,
        decide: impl Fn(Option<K>) -> F,
    ) -> Result<Placed, Problem> {
        for _ in 0..ATTEMPTS {
            // The record is read before the receipt, as in any change.
            let slot = self.app.store.slot(id).await?;
            if let Some(placed) = retry.replay_placing(&self.app).await? {
                return Ok(placed);
            }
            let before = slot.record().cloned();
            let placing = decide(before.as_deref().and_then(K::within).cloned()).await?;
            let (is_new, is_left) = (
                matches!(placing, Placing::Create(_)),
                matches!(placing, Placing::Leave),
            );
            let record = match (placing, before) {
                (Placing::Leave, before) => before.ok_or_else(K::not_found)?,
                (Placing::Change(next), _) => {
                    Arc::new(next.into_record().touched(self.app.clock()))
                }
                (Placing::Create(new), Some(former)) => {
                    Arc::new(new.into_record().succeeding(&former))
                }
                (Placing::Create(new), None) => Arc::new(new.into_record()),
            };
            self.app.watch_timer(&record).await?;
            let snapshot = Snapshot {
                id,
                record: record.clone(),
            };
            let placed = Placed { snapshot, is_new };
            let receipt = retry.receipt_of_placing(&placed);
            if is_left && receipt.is_none() || won(slot.commit(record, receipt).await)? {
                return Ok(placed);
            }
        }
        Err(StoreError::Conflict.into())
    }
}
