//! The transposition table: what is known about each set that a search has met.
//!
//! Different guesses often lead to the same set. The table is shared by every search and thread,
//! without a lock.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::bounds::{Bound, NEVER};

/// Bounds by a 128-bit hash of their set, in a fixed amount of memory.
pub(super) struct Transpositions {
    buckets: Box<[Bucket]>,
}

/// One cache line.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

/// `data` is a bound and 26 bits of its key, and `check` is 64 more bits of the key XOR `data`.
/// A slot torn by two writers therefore matches no key. The rest of the key picks the bucket.
#[derive(Default)]
struct Slot {
    check: AtomicU64,
    data: AtomicU64,
}

const BOUND_BITS: u32 = 38;

impl Slot {
    fn read(&self, key: u128) -> Option<Bound> {
        let data = self.data.load(Relaxed);
        let matches = self.check.load(Relaxed) ^ data == (key >> 64) as u64
            && (data ^ key as u64) >> BOUND_BITS == 0;
        matches.then_some(Bound {
            cost: data as u32 & NEVER,
            height: (data >> 22) as u8,
            merit: (data >> 30) as u8,
        })
    }

    fn write(
        &self,
        key: u128,
        Bound {
            cost,
            height,
            merit,
        }: Bound,
    ) {
        let bound = u64::from(cost.min(NEVER)) | u64::from(height) << 22 | u64::from(merit) << 30;
        let data = key as u64 >> BOUND_BITS << BOUND_BITS | bound;
        self.data.store(data, Relaxed);
        self.check.store((key >> 64) as u64 ^ data, Relaxed);
    }
}

impl Transpositions {
    pub(super) fn new(bytes: usize) -> Self {
        let buckets = (bytes / size_of::<Bucket>()).clamp(1, u32::MAX as usize);
        Self {
            buckets: (0..buckets).map(|_| Bucket::default()).collect(),
        }
    }

    pub(super) fn get(&self, key: u128) -> Option<Bound> {
        self.slots(key).iter().find_map(|slot| slot.read(key))
    }

    /// Keeps the stronger of two bounds about one set. A new set replaces the cheapest one.
    pub(super) fn put(&self, key: u128, bound: Bound) {
        let slots = self.slots(key);
        let old = slots.iter().find_map(|slot| Some((slot, slot.read(key)?)));
        let slot = match old {
            Some((_, old)) if !bound.is_exact() && (old.is_exact() || old.cost > bound.cost) => {
                None
            }
            Some((slot, _)) => Some(slot),
            None => slots
                .iter()
                .min_by_key(|slot| slot.data.load(Relaxed) as u32 & NEVER),
        };
        if let Some(slot) = slot {
            slot.write(key, bound);
        }
    }

    fn slots(&self, key: u128) -> &[Slot; 4] {
        &self.buckets[((u64::from(key as u32) * self.buckets.len() as u64) >> 32) as usize].0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bound(cost: u32, height: u8) -> Bound {
        Bound {
            cost,
            height,
            merit: 244,
        }
    }

    #[test]
    fn a_fact_only_gets_stronger() {
        let table = Transpositions::new(64);
        for (told, kept) in [
            ((9, 0), (9, 0)),
            ((8, 0), (9, 0)),
            ((9, 3), (9, 3)),
            ((9, 0), (9, 3)),
        ] {
            table.put(!0, bound(told.0, told.1));
            assert_eq!(table.get(!0), Some(bound(kept.0, kept.1)));
        }
        assert_eq!(table.get(!0 >> 1), None);
    }

    #[test]
    fn a_full_bucket_forgets_its_cheapest_set() {
        let table = Transpositions::new(64);
        for (key, cost) in [(1, 50), (2, 5), (3, NEVER), (4, 70), (5, 6)] {
            table.put(key << 64, bound(cost, 0));
        }
        let costs = [1, 2, 3, 4, 5].map(|key| table.get(key << 64).map(|bound| bound.cost));
        assert_eq!(costs, [Some(50), None, Some(NEVER), Some(70), Some(6)]);
    }
}
