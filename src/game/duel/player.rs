//! Who plays a side of a duel.

use oxherd_engine::{Strategy, rules::Rules};
use rand::{CryptoRng, RngExt};
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;

use crate::game::{Sealed, secret::random_secret};

#[derive(Clone, Debug)]
pub(crate) enum Player {
    Person {
        token: Pass,
        secret: Sealed,
        name: Option<String>,
    },
    Server {
        strategy: Strategy,
        secret: Sealed,
        /// The seed that makes its guesses its own. Duels stored in format 1 have none.
        shuffle: Option<u64>,
    },
}

impl Player {
    /// The server, with a secret and a shuffle for one duel.
    pub(crate) fn server(strategy: Strategy, rules: &Rules, rng: &mut impl CryptoRng) -> Self {
        let secret = Sealed::new(random_secret(rules, rng), rng.random());
        Self::Server {
            strategy,
            secret,
            shuffle: Some(rng.random()),
        }
    }

    pub(in crate::game) fn secret(&self) -> Sealed {
        let (Self::Person { secret, .. } | Self::Server { secret, .. }) = self;
        *secret
    }

    pub(in crate::game) fn holds(&self, offered: Pass) -> bool {
        matches!(self, Self::Person { token, .. } if token.admits(offered))
    }
}

/// The hash of a token or an invite. The text itself is never kept.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pass(pub(in crate::game) [u8; 32]);

impl Pass {
    pub(crate) fn of(text: &str) -> Self {
        Self(Sha256::digest(text).into())
    }

    pub(crate) fn admits(self, other: Self) -> bool {
        self.0.ct_eq(&other.0).into()
    }
}
