//! Reading, creating, changing and deleting: the same steps for games and for duels.

use std::sync::Arc;

use uuid::Uuid;

use super::{
    call::Call,
    compute::{Attempt, Purpose},
    guard::Host,
    kind::Kind,
    retry::Retry,
    snapshot::Snapshot,
    wire::Problem,
};
use crate::{
    game::{Clock, PlayError, Record, ThinkTime, TimedEngine},
    store::StoreError,
};

/// How often a change starts again after another replica has committed first.
/// Each such conflict means that some other change succeeded, so the game as a whole moves on.
pub(super) const ATTEMPTS: usize = 64;

impl Call {
    /// The game or duel with this id, as it is now.
    pub(super) async fn read<K: Kind>(&self, id: Uuid) -> Result<Snapshot, Problem> {
        let record = self.app.read(id).await?.ok_or_else(K::not_found)?;
        K::of(&record)?;
        Ok(Snapshot { id, record })
    }

    /// Stores what `make` returns under a new id. A retry gets what its first send created.
    pub(super) async fn create<K: Kind>(
        &self,
        retry: &Retry,
        think: ThinkTime,
        make: impl Fn(Uuid, Clock, TimedEngine) -> Attempt<K> + Send + Sync + 'static,
    ) -> Result<Snapshot, Problem> {
        if let Some(snapshot) = retry.replay(&self.app).await? {
            return Ok(snapshot);
        }
        let id = uuid::Builder::from_random_bytes(rand::random()).into_uuid();
        let clock = self.app.clock();
        let made = self
            .compute(think, Purpose::Game)
            .run(move |engine| make(id, clock, engine))
            .await?;
        let snapshot = Snapshot {
            id,
            record: Arc::new(made.into_record()),
        };
        self.app.watch_timer(&snapshot.record).await?;
        if won(self
            .app
            .store
            .create(id, snapshot.record.clone(), retry.receipt(&snapshot))
            .await)?
        {
            return Ok(snapshot);
        }
        // The receipt's key is taken: the same request was sent twice at once, and the other won.
        retry
            .replay(&self.app)
            .await?
            .ok_or_else(|| StoreError::Conflict.into())
    }

    /// Applies `step` to a copy and stores that as the next version.
    pub(super) async fn change<K: Kind>(
        &self,
        id: Uuid,
        step: impl Fn(&mut K, Clock, TimedEngine) -> Attempt<()> + Send + Sync + 'static,
    ) -> Result<Snapshot, Problem> {
        self.change_if(id, move |copy, clock, engine| {
            step(copy, clock, engine).map(|()| true)
        })
        .await
    }

    /// [`Call::change`] for a step that says whether it changed anything.
    pub(super) async fn change_if<K: Kind>(
        &self,
        id: Uuid,
        step: impl Fn(&mut K, Clock, TimedEngine) -> Attempt<bool> + Send + Sync + 'static,
    ) -> Result<Snapshot, Problem> {
        let (retry, step) = (Retry::of(self)?, Arc::new(step));
        for _ in 0..ATTEMPTS {
            // The record is read before the receipt. The two are stored together, so if an earlier
            // send of this request has changed the record, its receipt is sure to be found.
            let lease = self.app.lease(id).await?;
            if let Some(snapshot) = retry.replay(&self.app).await? {
                return Ok(snapshot);
            }
            let lease = lease.ok_or_else(K::not_found)?;
            self.check::<K>(lease.record())?;
            let (before, step, clock) = (lease.record().clone(), step.clone(), self.app.clock());
            let (think, purpose) = (before.think_time(), Purpose::of(&before));
            let next = move |engine: TimedEngine| {
                let mut copy = K::of(&before)?.clone();
                let changed = step(&mut copy, clock, engine)?;
                Ok(if changed {
                    Arc::new(copy.into_record().touched(clock))
                } else {
                    before.clone()
                })
            };
            let snapshot = Snapshot {
                id,
                record: self.compute(think, purpose).run(next).await?,
            };
            self.app.watch_timer(&snapshot.record).await?;
            let receipt = retry.receipt(&snapshot);
            let nothing_to_store =
                receipt.is_none() && Arc::ptr_eq(&snapshot.record, lease.record());
            if nothing_to_store || won(lease.commit(snapshot.record.clone(), receipt).await)? {
                return Ok(snapshot);
            }
        }
        Err(StoreError::Conflict.into())
    }

    /// Deletes the record, if it is the host's and `allow` agrees.
    pub(super) async fn delete<K: Kind>(
        &self,
        id: Uuid,
        host: &Host,
        allow: impl Fn(&K) -> Result<(), PlayError>,
    ) -> Result<(), Problem> {
        let retry = Retry::of(self)?;
        for _ in 0..ATTEMPTS {
            let lease = self.app.lease(id).await?;
            if retry.replay(&self.app).await?.is_some() {
                return Ok(());
            }
            let lease = lease.ok_or_else(K::not_found)?;
            let labels = K::of(lease.record())?.labels();
            host.expect_to_own(labels.owner())?;
            allow(self.check(lease.record())?)?;

            let vacancy = Record::Vacancy(lease.record().stamp()).touched(self.app.clock());
            let record = Arc::new(vacancy);
            let snapshot = Snapshot { id, record };
            let receipt = retry.receipt(&snapshot);
            let written = if labels.reusable_id() {
                lease.commit(snapshot.record, receipt).await
            } else {
                lease.delete(receipt).await
            };
            if won(written)? {
                return Ok(());
            }
        }
        Err(StoreError::Conflict.into())
    }

    /// The record as its kind, if it fits the caller's token and conditions.
    pub(super) fn check<'a, K: Kind>(&self, record: &'a Record) -> Result<&'a K, Problem> {
        let kept = K::of(record)?;
        self.token()
            .map(|token| kept.check_token(token))
            .transpose()?;
        self.check_version(record.stamp().version)?;
        Ok(kept)
    }

    pub(super) fn check_version(&self, version: u64) -> Result<(), Problem> {
        if !self.if_match.allows(version) {
            return Err(Problem::version_mismatch(version).at("If-Match"));
        }
        self.check_not_excluded(version)
    }

    pub(super) fn check_not_excluded(&self, version: u64) -> Result<(), Problem> {
        if self.if_none_match.has_version(version) {
            return Err(Problem::version_excluded(version).at("If-None-Match"));
        }
        Ok(())
    }
}

/// Whether a write got in before any other.
pub(super) fn won(write: Result<(), StoreError>) -> Result<bool, StoreError> {
    match write {
        Err(StoreError::Conflict) => Ok(false),
        write => write.map(|()| true),
    }
}
