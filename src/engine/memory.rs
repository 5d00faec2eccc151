//! The one memory budget, and how it is shared out.

use std::{
    hash::Hash,
    ops::ControlFlow,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

use moka::sync::{Cache, CacheBuilder};

use super::{
    Candidates, Engine, kernel::Planes, plan::Plan, query::Query, search::Known, symmetry::Twins,
};
use crate::rules::{CodeSpace, Shape, Turn};

/// What a cache spends on an entry besides its key and value.
const ENTRY_BYTES: usize = 320;

/// The most codes that are kept as planes, and so the most guesses that an exact search can try.
const MAX_PLANES: usize = 1 << 18;

/// How long an answer that was cut short is given again before another attempt at a better one.
const RECENT: Duration = Duration::from_secs(30);

/// Everything that the engine keeps or borrows. In 32nds of the budget: score tables 10, large
/// candidate sets 2, known sets 2, planes 2, and 1 for each cache of plans. The other 14 cover
/// the scratch space of running jobs and the allocator's slack.
pub(super) struct Memory {
    share: usize,
    table_bytes: AtomicUsize,
    known: OnceLock<Known>,
    planes: Cache<(CodeSpace, Twins), Option<Arc<Planes>>>,
    pub(super) sets: Cache<(Shape, Vec<Turn>), Candidates>,
    /// Plans whose strategy ran to its end.
    pub(super) settled: Cache<Query, Plan>,
    /// Plans by query and thinking time. Identical queries in flight wait for one search here.
    pub(super) recent: Cache<(Query, u16), Plan>,
}

/// Room for a score table or a review's sets, given back on drop.
pub(super) struct Reservation<'a> {
    memory: &'a Memory,
    bytes: usize,
}

impl Memory {
    pub(super) fn new(budget: usize) -> Self {
        let share = budget / 32;
        let turns = |turns: &Vec<Turn>| size_of_val(&turns[..]);
        Self {
            share,
            table_bytes: AtomicUsize::new(0),
            known: OnceLock::new(),
            // Pruning in an instant counts on the planes of any small space being kept.
            planes: cache(
                (2 * share).max(4 << 20),
                |_, planes: &Option<Arc<Planes>>| planes.as_deref().map_or(0, Planes::bytes),
            )
            .build(),
            sets: cache(2 * share, move |key: &(_, _), set: &Candidates| {
                turns(&key.1) + set.bytes()
            })
            .build(),
            settled: cache(share, move |query: &Query, _| turns(&query.turns)).build(),
            recent: cache(share, move |key: &(Query, _), _| turns(&key.0.turns))
                .time_to_live(RECENT)
                .build(),
        }
    }

    pub(super) fn known(&self) -> &Known {
        self.known.get_or_init(|| Known::new(2 * self.share))
    }

    /// One table may take half of the tables' share, so that no search starves the rest.
    pub(super) fn reserve_table(&self, bytes: usize) -> Option<Reservation<'_>> {
        if bytes > 5 * self.share {
            return None;
        }
        let grow = |used: usize| Some(used + bytes).filter(|&sum| sum <= 10 * self.share);
        let reserved = self.table_bytes.fetch_update(Relaxed, Relaxed, grow);
        reserved.ok().map(|_| Reservation {
            memory: self,
            bytes,
        })
    }
}

impl Drop for Reservation<'_> {
    fn drop(&mut self) {
        self.memory.table_bytes.fetch_sub(self.bytes, Relaxed);
    }
}

fn cache<K, V>(
    capacity: usize,
    bytes: impl Fn(&K, &V) -> usize + Send + Sync + 'static,
) -> CacheBuilder<K, V, Cache<K, V>>
where
    K: Eq + Hash + Send + Sync + 'static,
    V: Clone + Send + Sync + 'static,
{
    let weigher = move |key: &K, value: &V| (bytes(key, value) + ENTRY_BYTES) as u32;
    let builder = Cache::builder()
        .max_capacity(capacity as u64)
        .weigher(weigher);
    // What a game used last is what it needs next, however rarely that has been asked for.
    builder.eviction_policy(moka::policy::EvictionPolicy::lru())
}

impl Engine {
    /// The codes of `space` that take their twins lowest first, built on first use.
    /// `None` if there are too many.
    pub(super) fn planes(&self, space: CodeSpace, twins: Twins) -> Option<Arc<Planes>> {
        self.memory.planes.get_with((space, twins), || {
            let mut codes = Vec::new();
            let listing = twins.for_each_code(space, &mut |code| {
                codes.push(code);
                if codes.len() > MAX_PLANES {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            });
            codes.shrink_to_fit();
            listing
                .is_continue()
                .then(|| Arc::new(Planes::new(space, codes)))
        })
    }
}
