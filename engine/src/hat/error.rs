//! The puzzle's limits, and why a question is refused.

use super::Hats;

/// The largest number on a hat. Sums and turn numbers then fit in a `u64`.
pub(super) const MAX_HAT: u64 = 1_000_000_000_000_000_000;

/// The largest `k` that is solved whatever `n` is, by trying each split of it.
pub(super) const MAX_SPLIT_K: u64 = 1_000_000;

/// The last turn that is solved whatever `k` is, by trying each of its ratios.
/// It has 1,664,080 of them.
pub(super) const MAX_WALKED_TURN: u64 = 30;

/// The last turn whose ratios are listed. Up to here their numbers, and their
/// count, are below 2^53, so even a JavaScript client reads them exactly.
pub(super) const MAX_LISTED_TURN: u64 = 76;

/// Why a question about the puzzle has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum HatError {
    /// A turn or a hat is 0.
    #[error("{field} must be at least 1")]
    Zero {
        /// Its name: `n`, `k`, `a`, `b` or `c`.
        field: &'static str,
    },

    /// The hats break the puzzle's one rule.
    #[error(
        "one hat must be the sum of the other two, but they are {}, {} and {}",
        .0.a, .0.b, .0.c
    )]
    NoSum(Hats),

    /// A hat is past the largest that is handled.
    #[error("{field} is {value}, but a hat can be at most {MAX_HAT} (10^18)")]
    HatTooLarge {
        /// Its name: `k`, `a`, `b` or `c`.
        field: &'static str,
        /// The number that was given.
        value: u64,
    },

    /// `n` and `k` are both large, so neither way of solving is quick.
    #[error(
        "n = {n} with k = {k} is too much work: \
         either n must be at most {MAX_WALKED_TURN}, or k at most {MAX_SPLIT_K}"
    )]
    SearchTooLarge {
        /// The turn.
        n: u64,
        /// The number on the hat.
        k: u64,
    },

    /// The turn is past the last whose ratios are listed.
    #[error("n is {n}, but ratios are listed only up to turn {MAX_LISTED_TURN}")]
    TooManyRatios {
        /// The turn.
        n: u64,
    },
}

impl HatError {
    /// The parameter at fault, unless it is a combination of them.
    pub fn field(&self) -> Option<&'static str> {
        match self {
            Self::Zero { field } | Self::HatTooLarge { field, .. } => Some(field),
            Self::TooManyRatios { .. } => Some("n"),
            Self::NoSum(_) | Self::SearchTooLarge { .. } => None,
        }
    }

    /// Whether the question is past a limit, as opposed to meaningless.
    pub fn is_too_much_work(&self) -> bool {
        match self {
            Self::Zero { .. } | Self::NoSum(_) => false,
            Self::HatTooLarge { .. } | Self::SearchTooLarge { .. } | Self::TooManyRatios { .. } => {
                true
            }
        }
    }
}

/// Checks that `n` is a turn: they are numbered from 1.
pub(super) fn check_turn(n: u64) -> Result<(), HatError> {
    match n {
        0 => Err(HatError::Zero { field: "n" }),
        _ => Ok(()),
    }
}

/// Checks that `value`, given as `field`, can be on a hat.
pub(super) fn check_hat(field: &'static str, value: u64) -> Result<(), HatError> {
    match value {
        0 => Err(HatError::Zero { field }),
        1..=MAX_HAT => Ok(()),
        _ => Err(HatError::HatTooLarge { field, value }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_meaningless_question_says_what_would_be_right() {
        let zero = check_turn(0).unwrap_err();
        assert_eq!(zero.to_string(), "n must be at least 1");
        assert_eq!((zero.field(), zero.is_too_much_work()), (Some("n"), false));

        let no_sum = HatError::NoSum(Hats { a: 1, b: 2, c: 4 });
        assert_eq!(
            no_sum.to_string(),
            "one hat must be the sum of the other two, but they are 1, 2 and 4"
        );
        assert_eq!((no_sum.field(), no_sum.is_too_much_work()), (None, false));
    }

    #[test]
    fn a_question_past_a_limit_names_the_limit() {
        let (n, k) = (99, 9_999_999);
        for (error, field, limit) in [
            (check_hat("b", u64::MAX).unwrap_err(), Some("b"), "10^18"),
            (
                HatError::SearchTooLarge { n, k },
                None,
                "30, or k at most 1000000",
            ),
            (HatError::TooManyRatios { n }, Some("n"), "turn 76"),
        ] {
            assert!(error.is_too_much_work());
            assert_eq!(error.field(), field);
            assert!(error.to_string().contains(limit), "{error}");
        }
    }
}
