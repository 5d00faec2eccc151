//! Choosing a new game's secret.

use jiff::{Timestamp, civil::Date, tz::Offset};
use oxherd_engine::{
    Draws,
    rules::{Code, Rules},
};
use rand::{CryptoRng, RngExt};

use crate::game::{Sealed, SecretKeeper, Source};

/// Where a new game's secret is to come from.
pub(crate) enum Origin {
    /// The caller keeps it, and the server guesses.
    Caller,
    /// There is none: see [`SecretKeeper::Adversary`].
    Adversary,
    Random,
    /// The caller has chosen it, for someone else to guess.
    Friend(Code),
    Seed(String),
    Daily(BegunDay),
}

impl Origin {
    /// Chooses the secret, if the server is to hold one, and seals it with a fresh salt.
    ///
    /// Getting `daily_key` may take a trip to the store, so only a daily game awaits it. `rng` is
    /// called after that, since a thread's generator cannot be held across an `await`.
    pub(crate) async fn choose_secret<R: CryptoRng, E>(
        self,
        rules: &Rules,
        daily_key: impl Future<Output = Result<Vec<u8>, E>>,
        rng: impl Fn() -> R,
    ) -> Result<SecretKeeper, E> {
        let (code, source) = match self {
            Self::Caller => return Ok(SecretKeeper::Caller),
            Self::Adversary => return Ok(SecretKeeper::Adversary),
            Self::Random => (random_secret(rules, &mut rng()), Source::Random),
            Self::Friend(code) => (code, Source::Friend),
            Self::Seed(seed) => (Draws::for_seed(rules, &seed).secret(), Source::Seed),
            Self::Daily(BegunDay(day)) => {
                let key = daily_key.await?;
                (
                    Draws::for_day(rules, &key, &day.to_string()).secret(),
                    Source::Daily(day),
                )
            }
        };
        let sealed = Sealed::new(code, rng().random());
        Ok(SecretKeeper::Server(sealed, source))
    }
}

/// Any of the rules' secrets, each as likely as the next.
pub(in crate::game) fn random_secret(rules: &Rules, rng: &mut impl CryptoRng) -> Code {
    let rank = rng.random_range(0..rules.secret_count());
    rules.secrets().code_at(rank)
}

/// A day that has begun somewhere on Earth. No other has a daily game, so nobody can play ahead.
pub(crate) struct BegunDay(Date);

#[derive(Debug)]
pub(crate) struct NotBegun {
    pub(crate) day: Date,
    pub(crate) latest: Date,
}

impl BegunDay {
    pub(crate) fn new(day: Date, now: Timestamp) -> Result<Self, NotBegun> {
        // A day begins first at UTC+14.
        let latest = Offset::constant(14).to_datetime(now).date();
        if day > latest {
            return Err(NotBegun { day, latest });
        }
        Ok(Self(day))
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn a_day_begins_at_ten_utc_on_the_day_before() {
        let at = |now: &str| BegunDay::new(date(2026, 2, 1), now.parse().unwrap());
        assert!(at("2026-01-31T09:59:59Z").is_err());
        assert!(at("2026-01-31T10:00:00Z").is_ok());
    }
}
