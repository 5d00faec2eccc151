//! One search for all the callers who ask the same question.
//!
//! Whoever comes first starts the search on the pool. The others wait for it on their own tasks, so
//! they hold no thread and no slot. The search stops when the last of them has hung up.

use std::{
    collections::HashMap,
    sync::{Arc, Weak},
    time::Duration,
};

use moka::{policy::EvictionPolicy, sync::Cache};
use oxherd_engine::{Advice, Approach, Deadline, Engine, Position, Question, rules::Turn};
use parking_lot::Mutex;
use tokio::sync::{Semaphore, watch};

use super::pool::{CancelOnDrop, Ticket};
use crate::{
    game::{PlayError, ThinkTime},
    service::{Result, ServiceError},
};

/// How long advice that is not final is given again before another attempt at a better one.
const RECENT: Duration = Duration::from_secs(30);

/// The memory for such advice, and what an entry takes besides its turns.
const RECENT_BYTES: u64 = 2_000_000;
const ENTRY_BYTES: usize = 640;

/// For each job of the pool, the bytes of candidates that waiting callers may hold: two sets of the
/// largest rules.
const WAITING_BYTES: usize = 4 << 20;

/// A longer time to think may well give better advice, so it makes another search.
type Key = (Question, ThinkTime);

pub(super) struct Searches {
    engine: Arc<Engine>,
    running: Mutex<HashMap<Key, Weak<Search>>>,
    /// Advice that a longer search might improve on. The engine itself remembers the rest.
    recent: Cache<Key, Answer>,
    /// A permit for each byte that callers may hold while they wait.
    waiting: Semaphore,
}

/// A running search. Everyone who waits for it holds one reference.
struct Search {
    answer: watch::Receiver<Option<Answer>>,
    _cancel: CancelOnDrop,
}

/// Advice, with the question as its first asker put it. Others may have asked a mirror image.
#[derive(Clone)]
struct Answer {
    question: Question,
    advice: Advice,
    turns: usize,
}

impl Searches {
    pub(super) fn new(engine: Arc<Engine>, jobs: usize) -> Self {
        // The key and the answer each hold the turns.
        let bytes =
            |_: &Key, answer: &Answer| (ENTRY_BYTES + 2 * size_of::<Turn>() * answer.turns) as u32;
        let recent = Cache::builder()
            .max_capacity(RECENT_BYTES)
            .weigher(bytes)
            .eviction_policy(EvictionPolicy::lru())
            .time_to_live(RECENT)
            .build();
        Self {
            engine,
            running: Mutex::default(),
            recent,
            waiting: Semaphore::new(
                jobs.saturating_mul(WAITING_BYTES)
                    .min(Semaphore::MAX_PERMITS),
            ),
        }
    }

    /// The advice for a position. `ticket` is awaited only if nobody else is searching for it.
    pub(super) async fn advise(
        &self,
        position: &Position,
        approach: Approach,
        think: ThinkTime,
        ticket: impl Future<Output = Result<(Ticket<'_>, Deadline)>>,
    ) -> Result<Advice> {
        let key = (Question::new(position, approach), think);
        let adopt = |answer: &Answer| key.0.adopt(&answer.question, answer.advice);
        if let Some(answer) = self.recent.get(&key) {
            return Ok(adopt(&answer));
        }
        // A set has a bit for each secret. Under small rules that is less than a connection takes.
        let secrets = position.rules().secret_count();
        let bytes = if secrets > Engine::QUICK_SECRETS {
            secrets / 8
        } else {
            0
        };
        let full = |_| PlayError::NoRoom;
        let _room = self.waiting.try_acquire_many(bytes).map_err(full)?;

        let running = self.running.lock().get(&key).and_then(Weak::upgrade);
        let search = match running {
            Some(search) => search,
            None => self.join_or_start(&key, position, approach, ticket.await)?,
        };
        let mut answer = search.answer.clone();
        let answer = answer.wait_for(Option::is_some).await;
        let advice = answer.ok().and_then(|answer| answer.as_ref().map(adopt));
        advice.ok_or(ServiceError::Panicked)
    }

    /// Someone else may have started the search during the wait for a ticket. Then none is needed.
    fn join_or_start(
        &self,
        key: &Key,
        position: &Position,
        approach: Approach,
        ticket: Result<(Ticket, Deadline)>,
    ) -> Result<Arc<Search>> {
        let mut running = self.running.lock();
        running.retain(|_, search| search.strong_count() > 0);
        if let Some(search) = running.get(key).and_then(Weak::upgrade) {
            return Ok(search);
        }
        let (ticket, deadline) = ticket?;
        let (sender, answer) = watch::channel(None);
        let search = Arc::new(Search {
            answer,
            _cancel: CancelOnDrop(deadline.clone()),
        });
        running.insert(key.clone(), Arc::downgrade(&search));

        let (engine, recent) = (self.engine.clone(), self.recent.clone());
        let (key, position) = (key.clone(), position.clone());
        let job = move || {
            let advice = engine.advise(&position, approach, &deadline).ok()?;
            let answer = Answer {
                question: key.0.clone(),
                advice,
                turns: position.turns().len(),
            };
            if !(advice.proven && advice.complete) {
                recent.insert(key, answer.clone());
            }
            Some(answer)
        };
        ticket.spawn(job, move |answer| drop(sender.send(answer)));
        Ok(search)
    }
}
