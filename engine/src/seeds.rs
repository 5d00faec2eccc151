//! Numbers that follow from a seed or a date.
//!
//! The mapping is promised for good, and `docs/api.md` spells it out. It uses nothing but
//! HMAC-SHA-256, so no library's random generator or range sampling can change it.

use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

use crate::rules::{Code, Rules, WordList};

/// An endless, repeatable run of numbers. It is the same as the server's, in every release.
///
/// ```
/// use oxherd_engine::{Draws, rules::Rules};
///
/// let rules = Rules::default();
/// assert_eq!(Draws::for_seed(&rules, "7").secret(), Draws::for_seed(&rules, "7").secret());
/// ```
pub struct Draws<'a> {
    key: &'a [u8],
    domain: &'static str,
    drawn: u64,
    rules: &'a Rules,
    text: String,
}

impl<'a> Draws<'a> {
    /// For the secret of a game with this `seed`.
    pub fn for_seed(rules: &'a Rules, seed: &str) -> Self {
        Self {
            key: b"",
            domain: "oxherd seed",
            drawn: 0,
            rules,
            text: seed.into(),
        }
    }

    /// For [`Engine::puzzle`](crate::Engine::puzzle).
    pub fn for_puzzle(rules: &'a Rules, seed: &str) -> Self {
        Self {
            domain: "oxherd puzzle",
            ..Self::for_seed(rules, seed)
        }
    }

    /// For the secret of a `day`, such as `2026-01-31`, which only those who have the `key` can foresee.
    pub fn for_day(rules: &'a Rules, key: &'a [u8], day: &str) -> Self {
        Self {
            key,
            domain: "oxherd daily",
            ..Self::for_seed(rules, day)
        }
    }

    /// The next number, below `bound`. Reducing 128 bits leaves a bias under 2⁻⁹⁶.
    pub fn below(&mut self, bound: u32) -> u32 {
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

    /// The secret that the next number picks.
    pub fn secret(mut self) -> Code {
        let secrets = self.rules.secrets();
        secrets.code_at(self.below(secrets.count()))
    }
}

/// HMAC-SHA-256. The service signs its ids with it too. It is no part of the API.
#[doc(hidden)]
pub fn sign(key: &[u8], message: &[u8]) -> [u8; 32] {
    let mac = Hmac::<Sha256>::new_from_slice(key).expect("HMAC takes a key of any length");
    mac.chain_update(message).finalize().into_bytes().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seeds_days_and_puzzles_draw_apart() {
        let rules: Rules = r#"{"length":8}"#.parse().unwrap();
        let day = "2026-01-31";
        let draws = [
            Draws::for_seed(&rules, day),
            Draws::for_puzzle(&rules, day),
            Draws::for_day(&rules, b"", day),
            Draws::for_day(&rules, b"key", day),
        ];
        let secrets: std::collections::HashSet<Code> =
            draws.into_iter().map(Draws::secret).collect();
        assert_eq!(secrets.len(), 4);
    }
}
