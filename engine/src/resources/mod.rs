//! What all the engine's work shares: the kernel, the cores, and one memory budget.

mod cache;
mod cores;
mod deadline;
mod room;

use std::{hash::Hash, ops::ControlFlow, sync::Arc};

pub use self::deadline::Deadline;
pub(crate) use self::{
    cache::Cache,
    cores::Cores,
    room::{Reservation, Room},
};
use crate::{
    Error,
    kernel::{Hands, Kernel, Planes},
    rules::{Code, CodeSpace},
    symmetry::Twins,
};

/// The most codes that are kept as planes, and so the most guesses that an exact search can try.
pub(crate) const MAX_PLANES: usize = 1 << 18;

/// The budget whose limit on tables holds for every job under an effort, whatever the real one is.
pub(crate) const USUAL_BUDGET: usize = 512_000_000;

/// The budget by which such a job sizes its own caches, which take 6 of the 32 parts.
const OWN_BUDGET: usize = 32_000_000;

/// The uses of the memory budget. What they leave, 13 of its 32 parts, covers the scratch space of
/// running jobs and the allocator's slack.
#[derive(Clone, Copy)]
pub(crate) enum Share {
    ScoreTables,
    Transpositions,
    SmallTranspositions,
    Planes,
    LargePositions,
    ProvenAdvice,
    HeuristicGuesses,
}

impl Share {
    fn of(self, budget: usize) -> usize {
        let part = budget / 32;
        match self {
            Self::ScoreTables => 11 * part,
            // Pruning in an instant counts on the planes of any small space being kept. This also
            // holds the hands of six digits.
            Self::Planes => (2 * part).max(5 << 20),
            Self::Transpositions | Self::LargePositions => 2 * part,
            Self::ProvenAdvice => part,
            Self::HeuristicGuesses => part - part / 4,
            Self::SmallTranspositions => part / 4,
        }
    }
}

/// Whether an engine with this memory `budget` could ever have a table of so many `bytes`.
pub(crate) fn holds_table(budget: usize, bytes: usize) -> bool {
    Room::new(Share::ScoreTables.of(budget)).could_hold(bytes)
}

pub(crate) struct Resources {
    pub(crate) kernel: Kernel,
    pub(crate) cores: Cores,
    pub(crate) room: Arc<Room>,
    budget: usize,
    /// What the caches are shares of.
    cache_budget: usize,
    listings: Arc<Cache<(CodeSpace, Twins, Order), Listing>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Order {
    OfCodes,
    OfHands,
}

/// The codes of a space, laid out for the kernels. Both orders share one budget.
#[derive(Clone)]
enum Listing {
    Planes(Arc<Planes>),
    Hands(Arc<Hands>),
    TooMany,
}

impl Listing {
    fn bytes(&self) -> usize {
        match self {
            Self::Planes(planes) => planes.bytes(),
            Self::Hands(hands) => hands.bytes(),
            Self::TooMany => 0,
        }
    }
}

impl Resources {
    pub(crate) fn new(kernel: Kernel, budget: usize, cores: usize) -> Self {
        Self {
            kernel,
            cores: Cores::new(cores),
            room: Room::new(Share::ScoreTables.of(budget)).into(),
            budget,
            cache_budget: budget,
            listings: Arc::new(Cache::new(
                Share::Planes.of(budget),
                |(space, ..), listing| space.heap_bytes() + listing.bytes(),
            )),
        }
    }

    /// Resources for one job under an effort, with one core and the same small caches on every machine,
    /// and the room for those. It shares only what has no bearing on an answer.
    pub(crate) fn apart(
        &self,
        guesses: &CodeSpace,
        deadline: &Deadline,
    ) -> Result<(Self, Reservation<'_>), Error> {
        let (caches, listed) = (
            6 * OWN_BUDGET / 32,
            MAX_PLANES.min(guesses.count() as usize),
        );
        self.check_budget(caches, listed * Hands::bytes_per_guess(guesses))?;
        Ok((self.alone(OWN_BUDGET), self.room.for_set(caches, deadline)?))
    }

    /// Those resources, with caches that are shares of `budget` if that is less.
    pub(crate) fn alone(&self, budget: usize) -> Self {
        Self {
            // None is ever idle, so no search takes on a helper.
            cores: Cores::new(0),
            room: self.room.clone(),
            cache_budget: budget.min(OWN_BUDGET),
            listings: self.listings.clone(),
            ..*self
        }
    }

    pub(crate) fn bytes_for(&self, share: Share) -> usize {
        share.of(self.cache_budget)
    }

    /// Room for a table, as soon as there is some. `None` if it is too large ever to have any.
    pub(crate) fn room_for_table(
        &self,
        bytes: usize,
        deadline: &Deadline,
    ) -> Result<Option<Reservation<'_>>, Error> {
        let budget = if deadline.is_effort() {
            USUAL_BUDGET
        } else {
            self.budget
        };
        if !holds_table(budget, bytes) {
            return Ok(None);
        }
        (self.check_budget(bytes, 0)).map_err(|error| deadline.fail(error))?;
        self.room.for_table(bytes, deadline).map(Some)
    }

    /// Checks that the budget has room for a table and planes of these sizes, and says what would.
    pub(crate) fn check_budget(&self, table: usize, planes: usize) -> Result<(), Error> {
        let holds = |budget| holds_table(budget, table) && Share::Planes.of(budget) >= planes;
        if holds(self.budget) {
            return Ok(());
        }
        let mut budgets = (100..=1_000_000).step_by(100);
        let enough =
            budgets.find(|&megabytes| holds((megabytes as usize).saturating_mul(1_000_000)));
        Err(
            enough.map_or(Error::TooLargeToProve, |megabytes| Error::NeedsMemory {
                megabytes,
            }),
        )
    }

    /// A cache that keeps within its share. `bytes` is what an entry holds on the heap.
    pub(crate) fn cache<K: Eq + Hash, V: Clone>(
        &self,
        share: Share,
        bytes: fn(&K, &V) -> usize,
    ) -> Cache<K, V> {
        Cache::new(self.bytes_for(share), bytes)
    }

    /// The codes of `space` that take their twins lowest first, built on first use.
    /// `None` if there are too many.
    pub(crate) fn planes(&self, space: &CodeSpace, twins: Twins) -> Option<Arc<Planes>> {
        match self.listing(space, twins, Order::OfCodes) {
            Listing::Planes(planes) => Some(planes),
            Listing::Hands(_) | Listing::TooMany => None,
        }
    }

    /// The same codes as [`planes`](Self::planes), grouped by their hands.
    pub(crate) fn hands(&self, space: &CodeSpace, twins: Twins) -> Option<Arc<Hands>> {
        match self.listing(space, twins, Order::OfHands) {
            Listing::Hands(hands) => Some(hands),
            Listing::Planes(_) | Listing::TooMany => None,
        }
    }

    /// Callers who miss at the same time each build their own, so that no lock is held for that long.
    fn listing(&self, space: &CodeSpace, twins: Twins, order: Order) -> Listing {
        let key = (space.clone(), twins, order);
        self.listings.get(&key).unwrap_or_else(|| {
            let listing = match (self.codes(space, twins, order), order) {
                (Some(codes), Order::OfCodes) => Listing::Planes(Planes::new(space, codes).into()),
                (Some(codes), Order::OfHands) => Listing::Hands(Hands::new(space, &codes).into()),
                (None, _) => Listing::TooMany,
            };
            self.listings.insert(key, listing.clone());
            listing
        })
    }

    /// `None` if their listing would be too large to keep.
    fn codes(&self, space: &CodeSpace, twins: Twins, order: Order) -> Option<Vec<Code>> {
        let bytes_per_code = match order {
            Order::OfCodes => Planes::bytes_per_code(space),
            Order::OfHands => Hands::bytes_per_guess(space),
        };
        let most = MAX_PLANES.min(Share::Planes.of(self.budget) / bytes_per_code);
        let mut codes = Vec::new();
        let listing = twins.for_each_code(space, &mut |code| {
            codes.push(code);
            if codes.len() > most {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        codes.shrink_to_fit();
        listing.is_continue().then_some(codes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rules;

    #[test]
    fn listings_keep_within_their_share() {
        let resources = Resources::new(Kernel::default(), 64_000_000, 1);
        let share = resources.bytes_for(Share::Planes);
        let kept = (12..=21).flat_map(|count| {
            let symbols = &"0123456789abcdefghijk"[..count];
            let rules: Rules = format!(r#"{{"symbols": "{symbols}", "repeats": true}}"#)
                .parse()
                .unwrap();
            let planes = resources.planes(&rules.shape().guesses(), Twins::NONE);
            let hands = resources.hands(&rules.shape().guesses(), Twins::NONE);
            let held: usize = resources.listings.values().iter().map(Listing::bytes).sum();
            assert!(held <= share);
            [
                planes.map(|planes| planes.bytes()),
                hands.map(|hands| hands.bytes()),
            ]
        });
        let kept = Vec::from_iter(kept.flatten());
        assert!(
            kept.len() >= 10 && kept.iter().all(|&bytes| bytes <= share),
            "{kept:?}"
        );
    }
}
