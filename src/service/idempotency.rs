//! A request that is sent again with the same key gets its first answer.
//!
//! That answer is kept as a receipt: a hash of the request, and the id and the record as the request
//! left them. That is smaller than the JSON, and holds no token. Nor does it hold a game's metadata,
//! which must go when the game is deleted.

use std::{future::ready, sync::Arc, time::Duration};

use oxherd_engine::sign;
use uuid::Uuid;

use super::{Caller, Client, Result, Service, ServiceError, transaction::Outcome};
use crate::{
    game::{Labels, Record},
    store::{Receipt, StoreError},
};

/// How long a receipt is kept, even if its game is deleted.
const RECEIPT_LIFETIME: Duration = Duration::from_hours(24);

/// The shortest key for creating or joining. Whoever guesses such a key is given the first answer,
/// with the game's id or a token in it.
const GUARDING_LENGTH: usize = 20;
const MAX_LENGTH: usize = 255;

/// Comes before the record in the receipt of a request that only found it. No record starts with
/// this byte.
const FOUND: &[u8] = &[0];

/// A caller's idempotency key, with what tells a retry from another request that has the same key.
#[derive(Clone)]
pub(crate) struct RetryKey {
    pub(crate) key: String,
    /// What is asked for, and with which token. The key counts only for this.
    pub(crate) operation: String,
    /// A hash of the request's input.
    pub(crate) input: [u8; 16],
}

/// How to find a request's earlier answer. It is empty if the request has no key.
#[derive(Default)]
pub(super) struct Retry(Option<Claim>);

struct Claim {
    /// The key, with all that it counts for.
    scope: String,
    receipt_key: [u8; 32],
    input: [u8; 16],
    /// Who pays for the receipt.
    client: Client,
}

impl Retry {
    pub(super) fn of(caller: &Caller) -> Result<Self> {
        Self::read(caller, 1, None)
    }

    /// For joining, where the key must be too long to guess.
    pub(super) fn joining(caller: &Caller) -> Result<Self> {
        Self::read(caller, GUARDING_LENGTH, None)
    }

    /// As for joining. No host is given another's answer, even to the same key.
    pub(super) fn creating(caller: &Caller) -> Result<Self> {
        Self::read(caller, GUARDING_LENGTH, caller.host.as_deref())
    }

    fn read(caller: &Caller, shortest: usize, host: Option<&str>) -> Result<Self> {
        let Some(RetryKey {
            key,
            operation,
            input,
        }) = &caller.retry_key
        else {
            return Ok(Self(None));
        };
        if !(shortest..=MAX_LENGTH).contains(&key.len()) {
            let longest = MAX_LENGTH;
            return Err(ServiceError::BadRetryKey { shortest, longest });
        }
        // Stored receipts are found by this text, so it must never change.
        let mut scope = format!("{operation}\n{key}");
        scope.extend(host.into_iter().flat_map(|name| ["\n", name]));
        Ok(Self(Some(Claim {
            receipt_key: sign(b"receipt", scope.as_bytes()),
            scope,
            input: *input,
            client: caller.client.clone(),
        })))
    }

    pub(super) fn scope(&self) -> Option<&str> {
        Some(&self.0.as_ref()?.scope)
    }

    /// What to store for a retry. Making it charges the client's rate limit.
    pub(super) fn receipt(&self, Outcome { id, record, is_new }: &Outcome) -> Option<Receipt> {
        let claim = self.0.as_ref()?;
        let record = match record.labels().metadata() {
            Some(_) => Record::clone(record).labelled(Labels::default()).to_bytes(),
            None => record.to_bytes(),
        };
        let mark = if *is_new { &[] } else { FOUND };
        let answer = [&claim.input[..], id.as_bytes(), mark, &record].concat();
        claim.client.charge_receipt(answer.len());
        Some(Receipt {
            key: claim.receipt_key,
            answer,
            lifetime: RECEIPT_LIFETIME,
        })
    }
}

impl Service {
    /// The outcome of the first request with this key, if there was one.
    pub(super) async fn replay(&self, retry: &Retry) -> Result<Option<Outcome>> {
        let Some(claim) = &retry.0 else {
            return Ok(None);
        };
        let Some(answer) = self.store.receipt(&claim.receipt_key).await? else {
            return Ok(None);
        };
        let answer = answer.strip_prefix(&claim.input);
        let answer = answer.ok_or(ServiceError::RetryKeyReused)?;
        let (id, record) = answer.split_first_chunk().ok_or(StoreError::Damaged)?;
        let (id, found) = (Uuid::from_bytes(*id), record.strip_prefix(FOUND));
        let decode = || ready(self.word_lists().decode(found.unwrap_or(record)));
        let record = Box::pin(self.with_words(decode)).await?;
        let record = match Box::pin(self.stored(id)).await?.as_deref() {
            None | Some(Record::Deleted(_)) => record.labelled(Labels::default()),
            // Format 2 gave a name's next game the same id, and kept the labels in the receipt.
            Some(live) if live.stamp().created_at != record.stamp().created_at => record,
            Some(live) => record.labelled(live.labels().clone()),
        };
        Ok(Some(Outcome {
            id,
            record: Arc::new(record),
            is_new: found.is_none(),
        }))
    }
}
