//! What each one-step heuristic minimises.

use std::{array, sync::LazyLock};

use crate::{
    kernel::{Block, Kernel},
    strategy::Measure,
};

/// Costs are integers, so equal partitions tie exactly whatever the order of their parts.
impl Measure {
    /// The cost of a partition with these sizes, of which any may be zero.
    pub(super) fn cost(self, sizes: impl Iterator<Item = u32>) -> u64 {
        match self {
            Self::LargestPart => sizes.max().unwrap_or(0).into(),
            Self::Entropy => sizes.map(size_times_log).sum(),
            Self::MissingParts => missing(sizes.filter(|&size| size > 0).count()),
            Self::SumOfSquares => sizes.map(|size| u64::from(size).pow(2)).sum(),
        }
    }

    /// The cost of the most even partition of `size` codes, which no guess can beat.
    pub(super) fn ideal(self, size: usize, classes: usize) -> u64 {
        self.cost(
            (classes.saturating_sub(size)..classes).map(|class| ((size + class) / classes) as u32),
        )
    }
}

/// A cheap test, on all lanes at once, that lets through every guess that could cost less than a
/// bar, and few others.
#[derive(Clone, Copy)]
pub(super) struct Screen {
    measure: Measure,
    weights: [u8; 16],
    /// A lane passes if its figure is at most this.
    pub(super) most: u8,
}

impl Screen {
    pub(super) fn new(measure: Measure, bar: u64) -> Self {
        if measure == Measure::LargestPart {
            let most = bar.saturating_sub(1).min(255) as u8;
            return Self {
                measure,
                weights: [0; 16],
                most,
            };
        }
        // Weights round down, and larger parts weigh no more than one of 15, so a lane's figure
        // never overstates its cost in these units.
        let unit = bar / 250 + 1;
        let weight = |size| (measure.cost([size as u32].into_iter()) / unit).min(255) as u8;
        Self {
            measure,
            weights: array::from_fn(weight),
            most: (bar.saturating_sub(1) / unit) as u8,
        }
    }

    pub(super) fn figures(&self, kernel: Kernel, counts: &[Block]) -> Block {
        if self.measure != Measure::LargestPart {
            return kernel.weigh(counts, self.weights);
        }
        counts.iter().fold(Block::ZERO, |largest, counts| {
            Block(array::from_fn(|lane| largest.0[lane].max(counts.0[lane])))
        })
    }
}

/// The cost of making this many `parts`.
pub(super) fn missing(parts: usize) -> u64 {
    u64::from(u16::MAX) - parts as u64
}

/// `size` × log₂ `size`, in units of 2⁻³².
fn size_times_log(size: u32) -> u64 {
    fn compute(size: u32) -> u64 {
        u64::from(size) * (libm::log2(size.max(1).into()) * 2_f64.powi(32)).round() as u64
    }
    static SMALL: LazyLock<[u64; 1024]> = LazyLock::new(|| array::from_fn(|n| compute(n as u32)));
    SMALL
        .get(size as usize)
        .copied()
        .unwrap_or_else(|| compute(size))
}
