//! The puzzle's limits, and why a question is refused.

use super::Hats;
use crate::refusal::refusals;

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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HatError {
    /// A turn or a hat is 0.
    Zero {
        /// Its name: `n`, `k`, `a`, `b` or `c`.
        field: &'static str,
    },

    /// The hats break the puzzle's one rule.
    NoSum(Hats),

    /// A hat is past the largest that is handled.
    HatTooLarge {
        /// Its name: `k`, `a`, `b` or `c`.
        field: &'static str,
        /// The number that was given.
        value: u64,
    },

    /// `n` and `k` are both large, so neither way of solving is quick.
    SearchTooLarge {
        /// The turn.
        n: u64,
        /// The number on the hat.
        k: u64,
    },

    /// The turn is past the last whose ratios are listed.
    TooManyRatios {
        /// The turn.
        n: u64,
    },
}

refusals! { HatError:
    Self::Zero { field } => not_positive(field) {
        en: "{field} must be at least 1";
        zh: "`{field}` 至少是 1";
    }
    Self::NoSum(Hats { a, b, c }) => no_sum(a, b, c) {
        en: "one hat must be the sum of the other two, but they are {a}, {b} and {c}";
        zh: "必须有一个数是另两个数之和，但这三个数是 {a}、{b} 和 {c}";
    }
    Self::HatTooLarge { field, value } => hat_too_large(field, value, most = MAX_HAT) {
        en: "{field} is {value}, but a hat can be at most {most} (10^18)";
        zh: "`{field}` 是 {value}，但帽子上的数最大是 {most}（10^18）";
    }
    Self::SearchTooLarge { n, k }
    => hat_search_too_large(n, k, most_n = MAX_WALKED_TURN, most_k = MAX_SPLIT_K) {
        en: "n = {n} with k = {k} is too much work: \
             either n must be at most {most_n}, or k at most {most_k}";
        zh: "n = {n}、k = {k} 的计算量太大：请让 n 不超过 {most_n}，或让 k 不超过 {most_k}";
    }
    Self::TooManyRatios { n } => too_many_ratios(n, most = MAX_LISTED_TURN) {
        en: "n is {n}, but ratios are listed only up to turn {most}";
        zh: "n 是 {n}，但比例最多只列到第 {most} 次";
    }
}

impl std::error::Error for HatError {}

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
