//! The tokens and invites of duels and rooms.
//!
//! The store keeps only their hashes. So that a retry can be given them again, they derive from the
//! request's idempotency key, under the deployment's secret key. Those of a named room derive
//! from its name.

use oxherd_engine::sign;
use uuid::Uuid;

use super::{Result, Service, Snapshot, idempotency::Retry};
use crate::{
    game::{Duel, Pass, Passes},
    store::StoreError,
};

/// A place in a duel.
pub(crate) struct Seat {
    pub(crate) duel: Snapshot<Duel>,
    pub(crate) side: usize,
    pub(crate) token: String,
    /// For the other side to join with.
    pub(crate) invite: Option<String>,
}

/// Makes tokens: random ones, or for a request with a key, the same ones each time it is sent.
#[derive(Clone, Copy)]
pub(super) struct Mint {
    seed: [u8; 32],
    /// What the tokens in a receipt of format 1 or 2 derive from. No new token does.
    former_seed: [u8; 32],
}

impl Service {
    pub(super) async fn mint(&self, retry: &Retry) -> Result<Mint> {
        let Some(scope) = retry.scope() else {
            let seed = rand::random();
            return Ok(Mint {
                seed,
                former_seed: seed,
            });
        };
        self.mint_for(scope).await
    }

    /// Makes the same tokens whenever it is given the same `scope`.
    pub(super) async fn mint_for(&self, scope: &str) -> Result<Mint> {
        let key = self.store.deployment_key().await?;
        Ok(Mint {
            seed: sign(&key, format!("oxherd tokens\n{scope}").as_bytes()),
            former_seed: sign(b"tokens", scope.as_bytes()),
        })
    }
}

impl Mint {
    pub(super) fn token(self, id: Uuid) -> String {
        derive(self.seed, "token", id)
    }

    pub(super) fn invite(self, id: Uuid) -> String {
        derive(self.seed, "invite", id)
    }

    pub(super) fn passes(self, room: Uuid) -> Passes {
        Passes {
            token: Pass::of(&self.token(room)),
            invite: Pass::of(&self.invite(room)),
        }
    }

    /// The seat that this request took in the duel, now or when it was first sent.
    pub(super) fn seat(self, duel: Snapshot<Duel>) -> Result<Seat> {
        for seed in [self.seed, self.former_seed] {
            let token = derive(seed, "token", duel.id);
            if let Ok(side) = duel.side_of(Pass::of(&token)) {
                let invite = duel
                    .awaits_invitee()
                    .then(|| derive(seed, "invite", duel.id));
                return Ok(Seat {
                    duel,
                    side,
                    token,
                    invite,
                });
            }
        }
        Err(StoreError::Damaged.into())
    }
}

fn derive(seed: [u8; 32], purpose: &str, id: Uuid) -> String {
    let bits = sign(&seed, format!("{purpose} {id}").as_bytes());
    const_hex::encode(&bits[..16])
}
