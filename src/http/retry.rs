//! `Idempotency-Key`: a request that is sent again gets its first answer.
//!
//! A receipt holds a hash of the request, and the id and the record as the request left them. The
//! answer is rendered from those again. That is smaller than the JSON, and keeps tokens out of
//! the store: they derive from the key, of which only a hash is stored.

use std::sync::Arc;

use serde_json::Value;
use sha2::{Digest, Sha256};
use uuid::Uuid;

use super::{
    App,
    call::Call,
    guard::{Client, Host},
    snapshot::{Placed, Snapshot},
    wire::{Problem, from_json},
};
use crate::{
    game::{Record, sign},
    hex::Hex,
    store::{Receipt, StoreError},
};

const HEADER: &str = "Idempotency-Key";

/// The shortest key for creating or joining. Whoever guesses such a key is given the first answer,
/// with the game's id or a token in it.
const GUARDING_LENGTH: usize = 20;
const MAX_LENGTH: usize = 255;

/// Comes before the record in the receipt of a request that could have created it, and did not.
/// No record starts with this byte.
const FOUND: &[u8] = &[0];

/// How to find a request's earlier answer. It is empty if the request has no key.
pub(super) struct Retry(Option<Claim>);

struct Claim {
    /// A hash of the key with the path, the token and any host, so that it counts only for those.
    key: [u8; 32],
    /// A hash of the body.
    request: [u8; 16],
    /// What tokens derive from. It cannot be worked out from `key`.
    seed: [u8; 32],
    /// Who pays for the receipt.
    client: Client,
}

impl Retry {
    pub(super) fn of(call: &Call) -> Result<Self, Problem> {
        Self::read(call, 1, None)
    }

    /// For joining, where the key must be too long to guess.
    pub(super) fn guarding(call: &Call) -> Result<Self, Problem> {
        Self::read(call, GUARDING_LENGTH, None)
    }

    /// As for joining. No host is given another's answer, even to the same key.
    pub(super) fn creating(call: &Call, host: &Host) -> Result<Self, Problem> {
        Self::read(call, GUARDING_LENGTH, host.name())
    }

    fn read(call: &Call, shortest: usize, host: Option<&str>) -> Result<Self, Problem> {
        let Some(key) = call.idempotency_key.text() else {
            return Ok(Self(None));
        };
        if !(shortest..=MAX_LENGTH).contains(&key.len()) {
            return Err(Problem::bad_idempotency_key(shortest, MAX_LENGTH).at(HEADER));
        }
        // Neither a path nor a header can hold a line break, so no two scopes read the same.
        let mut scope = format!(
            "{}\n{}\n{key}",
            call.uri.path(),
            call.token().unwrap_or_default()
        );
        scope.extend(host.into_iter().flat_map(|name| ["\n", name]));
        // The same JSON is the same request, however it is spaced or ordered.
        let digest = Sha256::digest(from_json::<Value>(call.payload.bytes())?.to_string());
        Ok(Self(Some(Claim {
            key: sign(b"receipt", scope.as_bytes()),
            request: std::array::from_fn(|byte| digest[byte]),
            seed: sign(b"tokens", scope.as_bytes()),
            client: call.client.clone(),
        })))
    }

    /// What the first request with this key left, if there was one.
    pub(super) async fn replay(&self, app: &App) -> Result<Option<Snapshot>, Problem> {
        Ok(self
            .replay_placing(app)
            .await?
            .map(|placed| placed.snapshot))
    }

    pub(super) async fn replay_placing(&self, app: &App) -> Result<Option<Placed>, Problem> {
        let Some(claim) = &self.0 else {
            return Ok(None);
        };
        let Some(answer) = app.store.receipt(&claim.key).await? else {
            return Ok(None);
        };
        let Some(answer) = answer.strip_prefix(&claim.request) else {
            return Err(Problem::idempotency_key_reused().at(HEADER));
        };
        let (id, record) = answer.split_first_chunk().ok_or(StoreError::Damaged)?;
        let found = record.strip_prefix(FOUND);
        let record = Record::from_bytes(found.unwrap_or(record)).ok_or(StoreError::Damaged)?;
        Ok(Some(Placed {
            snapshot: Snapshot {
                id: Uuid::from_bytes(*id),
                record: Arc::new(record),
            },
            is_new: found.is_none(),
        }))
    }

    /// What to store for a retry. Making it charges the client's rate limit.
    pub(super) fn receipt(&self, snapshot: &Snapshot) -> Option<Receipt> {
        self.marked_receipt(snapshot, &[])
    }

    pub(super) fn receipt_of_placing(&self, placed: &Placed) -> Option<Receipt> {
        self.marked_receipt(&placed.snapshot, if placed.is_new { &[] } else { FOUND })
    }

    fn marked_receipt(&self, Snapshot { id, record }: &Snapshot, mark: &[u8]) -> Option<Receipt> {
        let claim = self.0.as_ref()?;
        let answer = [&claim.request[..], id.as_bytes(), mark, &record.to_bytes()].concat();
        let receipt = Receipt {
            key: claim.key,
            answer,
        };
        claim.client.charge_receipt(&receipt);
        Some(receipt)
    }

    pub(super) fn mint(&self) -> Mint {
        Mint(
            self.0
                .as_ref()
                .map_or_else(rand::random, |claim| claim.seed),
        )
    }
}

/// Makes tokens: random ones, or for a request with a key, the same ones each time it is sent.
#[derive(Clone, Copy)]
pub(super) struct Mint([u8; 32]);

impl Mint {
    pub(super) fn token(self, id: Uuid) -> String {
        self.derive(id, "token")
    }

    pub(super) fn invite(self, id: Uuid) -> String {
        self.derive(id, "invite")
    }

    fn derive(self, id: Uuid, purpose: &str) -> String {
        let bits = sign(&self.0, format!("{purpose} {id}").as_bytes());
        Hex::<16>(std::array::from_fn(|byte| bits[byte])).to_string()
    }
}
