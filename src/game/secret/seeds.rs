//! Numbers that follow from a seed or a date.
//!
//! The mapping is promised for good, and `docs/api.md` spells it out. It uses nothing but
//! HMAC-SHA-256, so no library's random generator or range sampling can change it.

use hmac::{Hmac, KeyInit, Mac};
use jiff::civil::Date;
use oxherd_engine::rules::{Code, Rules, WordList};
use sha2::Sha256;

/// An endless, repeatable run of numbers.
pub(crate) struct Draws<'a> {
    key: &'a [u8],
    domain: &'static str,
    drawn: u64,
    rules: &'a Rules,
    text: String,
}

impl<'a> Draws<'a> {
    pub(crate) fn for_seed(rules: &'a Rules, seed: &str) -> Self {
        Self {
            key: b"",
            domain: "oxherd seed",
            drawn: 0,
            rules,
            text: seed.into(),
        }
    }

    pub(crate) fn for_puzzle(rules: &'a Rules, seed: &str) -> Self {
        Self {
            domain: "oxherd puzzle",
            ..Self::for_seed(rules, seed)
        }
    }

    pub(crate) fn for_day(rules: &'a Rules, key: &'a [u8], day: Date) -> Self {
        Self {
            key,
            domain: "oxherd daily",
            ..Self::for_seed(rules, &day.to_string())
        }
    }

    /// The next number, below `bound`. Reducing 128 bits leaves a bias under 2⁻⁹⁶.
    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        let Self {
            key,
            domain,
            drawn,
            rules,
            ref text,
        } = *self;
        let of_list = rules.words().map(WordList::hex_digest);
        let (length, symbols) = (
            rules.length(),
            of_list.unwrap_or_else(|| rules.symbols().join(" ")),
        );
        let (repeats, leading_zero) = (rules.repeats(), rules.leading_zero());
        let message =
            format!("{domain}\n{drawn}\n{length}\n{symbols}\n{repeats}\n{leading_zero}\n{text}");
        self.drawn += 1;
        let bits = sign(key, message.as_bytes())[..16]
            .iter()
            .fold(0, |bits, &byte| bits << 8 | u128::from(byte));
        (bits % u128::from(bound)) as u32
    }

    pub(crate) fn secret(mut self) -> Code {
        let secrets = self.rules.secrets();
        secrets.code_at(self.below(secrets.count()))
    }
}

/// HMAC-SHA-256.
pub(crate) fn sign(key: &[u8], message: &[u8]) -> [u8; 32] {
    let mac = Hmac::<Sha256>::new_from_slice(key).expect("HMAC takes a key of any length");
    mac.chain_update(message).finalize().into_bytes().into()
}
