//! A secret, and the commitment that shows it never changed.

mod origin;

use std::fmt::{self, Write};

use oxherd_engine::rules::{Code, Rules};
use sha2::{Digest, Sha256};

pub(super) use self::origin::random_secret;
pub(crate) use self::origin::{BegunDay, Origin};

/// A secret with the salt of its commitment.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Sealed {
    pub(in crate::game) code: Code,
    pub(in crate::game) salt: [u8; 16],
}

/// What may be shown of a secret.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Disclosure {
    pub(crate) commitment: Option<[u8; 32]>,
    pub(crate) secret: Option<Code>,
    pub(crate) salt: Option<[u8; 16]>,
}

impl Sealed {
    /// The salt must be fresh and random: it is all that hides a secret among so few.
    pub(crate) fn new(code: Code, salt: [u8; 16]) -> Self {
        Self { code, salt }
    }

    /// The commitment, and if `open`, what it commits to.
    pub(in crate::game) fn disclose(&self, rules: &Rules, open: bool) -> Disclosure {
        let salt = const_hex::display(self.salt);
        let mut text = String::with_capacity(64);
        write!(text, "{salt}:{}", rules.show(self.code)).expect("a string takes any text");
        Disclosure {
            commitment: Some(Sha256::digest(text).into()),
            secret: open.then_some(self.code),
            salt: open.then_some(self.salt),
        }
    }
}

impl fmt::Debug for Sealed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Sealed")
    }
}
