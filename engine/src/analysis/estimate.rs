//! What a guess is likely to lead to, where no search could say.
//!
//! Finding one of m codes takes log₂ m bits, and a good guess gives some number of bits. In a small
//! set that number depends only on the rules. In the position at hand it can be measured,
//! and between the two it changes steadily. That gives the guesses that a part of any size needs,
//! and a sample of the candidates gives the sizes of a guess's parts.
//!
//! Such an estimate tells guesses apart better than it tells their level. So where one guess of the
//! position has a real figure, the others are estimated as differences from it.

use std::{cmp::Ordering, time::Duration};

use libm::{exp, log2, pow};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Value, value::share};
use crate::{
    Allowed, Approach, Deadline, Position, Strategy,
    advisor::Advisor,
    heuristic,
    kernel::{Kernel, Planes, Split},
    rules::{Code, Feedback, Shape},
    strategy::Measure,
};

/// The candidates that stand in for a larger set.
const SAMPLE: u32 = 8192;

/// The time that a review spends on finding good guesses for its estimates.
const ALL_MOMENTS: Duration = Duration::from_millis(32);

/// A [`Value`] for each candidate, in which a figure may be an estimate.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Outlook {
    /// The guesses to expect, this one included.
    pub(super) guesses: Option<f64>,
    /// The chance to win in time, where there is a limit.
    pub(super) chance: Option<f64>,
}

/// Estimates for one set of candidates.
pub(super) struct Estimator {
    kernel: Kernel,
    sample: Planes,
    pub(super) candidates: u32,
    /// The allowed guess that gives most information, among those that there was time to try.
    pub(super) good_guess: Code,
    /// The guesses that a bit takes: in a small set, and in this one.
    cost_of_a_bit: [f64; 2],
}

impl Outlook {
    /// Just the figures that `value` has.
    pub(super) fn of(value: Value, position: &Position) -> Self {
        let for_each = |sum| share(sum, position.remaining());
        Self {
            guesses: for_each(value.total_guesses),
            chance: for_each(value.wins),
        }
    }

    pub(super) fn is_whole(self, position: &Position) -> bool {
        self.guesses.is_some() && (self.chance.is_some() || position.guesses_left().is_none())
    }

    /// Sorts the better first: by chance, and then by guesses. Only a guess that is proven for its wins
    /// is left without an estimate of those, so it goes ahead of its equals.
    pub(super) fn compare(self, other: Self) -> Ordering {
        let [chance, other_chance, guesses, other_guesses] =
            [self.chance, other.chance, self.guesses, other.guesses].map(Option::unwrap_or_default);
        other_chance
            .total_cmp(&chance)
            .then(guesses.total_cmp(&other_guesses))
    }

    pub(super) fn guesses_lost(self, best: Self) -> Option<f64> {
        Some(self.guesses? - best.guesses?)
    }

    pub(super) fn chance_lost(self, best: Self) -> Option<f64> {
        Some(best.chance? - self.chance?)
    }
}

impl Estimator {
    /// It looks for a good guess for a moment, which is shorter if the caller has many `positions`.
    /// A book's guess saves that, and makes the estimates the same each time.
    pub(super) fn new(
        advisor: &Advisor,
        position: &Position,
        allowed: Allowed,
        positions: usize,
        deadline: &Deadline,
    ) -> Self {
        let approach = Approach::new(Strategy::Entropy, allowed);
        let soon = deadline.in_a_moment(ALL_MOMENTS / positions.max(8) as u32);
        let resources = &advisor.resources;
        let sampled = || {
            heuristic::best_of_sample(resources, Measure::Entropy, position, approach, 1, &soon)[0]
        };
        let known = advisor.recall(position, Approach::new(Strategy::Optimal, allowed));
        let good_guess =
            (known.filter(|advice| !advice.proven)).map_or_else(sampled, |book| book.guess);
        // A sample of its own, because that guess is flattered by the one that it was chosen on.
        let sample = position
            .set()
            .sample(SAMPLE, &mut Xoshiro256PlusPlus::seed_from_u64(0));
        let mut estimator = Self {
            kernel: resources.kernel,
            sample: Planes::new(&position.shape().guesses(), sample),
            candidates: position.remaining(),
            good_guess,
            cost_of_a_bit: [0.0; 2],
        };
        let shares = estimator.shares(good_guess);
        let bits = |&share: &f64| {
            if share > 0.0 {
                -share * log2(share)
            } else {
                0.0
            }
        };
        let here: f64 = shares.iter().map(bits).sum();
        let in_a_small_set =
            bits_in_a_small_set(estimator.sample.classes().numbers(), position.shape());
        estimator.cost_of_a_bit = [in_a_small_set, here].map(|bits| 1.0 / bits.max(0.1));
        estimator
    }

    /// The outlook of each of `guesses`, with estimates for the figures that their values lack. The
    /// first is the best known. Where it has a real figure, no estimate is better than that.
    pub(super) fn outlooks(&self, position: &Position, guesses: &[(Code, Value)]) -> Vec<Outlook> {
        let real = Vec::from_iter(
            guesses
                .iter()
                .map(|&(_, value)| Outlook::of(value, position)),
        );
        let rough = Vec::from_iter(
            guesses
                .iter()
                .map(|&(guess, _)| self.estimate(position, guess)),
        );
        let correction = |figure: fn(&Outlook) -> Option<f64>| {
            let error = |(real, rough)| Some(figure(real)? - figure(rough)?);
            real.iter().zip(&rough).find_map(error).unwrap_or(0.0)
        };
        let (more_guesses, more_chance) = (correction(|it| it.guesses), correction(|it| it.chance));
        let (fewest, likeliest) = (
            real[0].guesses.unwrap_or(1.0),
            real[0].chance.unwrap_or(1.0),
        );
        let complete = |(real, rough): (&Outlook, &Outlook)| Outlook {
            guesses: real.guesses.or(rough
                .guesses
                .map(|guesses| (guesses + more_guesses).max(fewest))),
            chance: real.chance.or(rough
                .chance
                .map(|chance| (chance + more_chance).clamp(0.0, likeliest))),
        };
        real.iter().zip(&rough).map(complete).collect()
    }

    fn estimate(&self, position: &Position, guess: Code) -> Outlook {
        let shares = self.shares(guess);
        // The win is too rare to be left to a sample.
        let parts = &shares[1..];
        let win = f64::from(position.is_candidate(guess)) / f64::from(self.candidates);
        let sum = |of_size: &dyn Fn(f64) -> f64| -> f64 {
            let size = |share: f64| (share * f64::from(self.candidates)).round().max(1.0);
            parts
                .iter()
                .map(|&share| share * of_size(size(share)))
                .sum()
        };
        let chance = |left: u8| match left {
            0 => 0.0,
            _ => win + sum(&|size| self.chance_for(size, left - 1)),
        };
        Outlook {
            guesses: Some(1.0 + sum(&|size| self.guesses_for(size))),
            chance: position.guesses_left().map(chance),
        }
    }

    /// The share of the candidates in each part. The first is the win.
    fn shares(&self, guess: Code) -> Vec<f64> {
        let (mut split, sampled) = (Split::default(), self.sample.codes().len() as f64);
        split.by(self.kernel, &self.sample, guess);
        split
            .sizes
            .iter()
            .map(|&size| f64::from(size) / sampled)
            .collect()
    }

    /// The guesses to expect for a part of this size.
    fn guesses_for(&self, size: f64) -> f64 {
        let [small, here] = self.cost_of_a_bit;
        let (bits, all_bits) = (log2(size), log2(self.candidates.into()).max(1.0));
        let mean_cost = small + (here - small) * bits / all_bits / 2.0;
        (1.0 + bits * mean_cost).max(2.0 - 1.0 / size)
    }

    /// The chance to find the secret in a part of this size with `left` guesses. The guesses taken lie
    /// about their mean on a logistic curve, which is wider for longer games.
    fn chance_for(&self, size: f64, left: u8) -> f64 {
        if left <= 1 || size <= left.into() {
            return (f64::from(left) / size).min(1.0);
        }
        let mean = self.guesses_for(size);
        let margin = (f64::from(left) + 0.5 - mean) / (0.075 * mean);
        let most_found = pow(self.sample.classes().numbers() as f64, (left - 1).into());
        (1.0 / (1.0 + exp(-margin))).min(most_found / size)
    }
}

/// What a good guess gives there, fitted to exact totals: a share of what equally likely `scores`
/// would, unless there are too few symbols to make them so.
fn bits_in_a_small_set(scores: usize, shape: &Shape) -> f64 {
    let share = match shape.feedback {
        Feedback::Counts => 0.78,
        Feedback::Marks => 0.47,
        Feedback::Bulls => 0.72,
    };
    f64::min(
        share * log2(scores as f64),
        1.0 + 1.2 * log2(shape.symbols.into()),
    )
}
