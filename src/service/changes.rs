//! Reading, changing and deleting: the same steps for games, duels and rooms.

use std::sync::Arc;

use uuid::Uuid;

use super::{
    Caller, Kind, Result, Service, ServiceError, Snapshot, error::Attempt, idempotency::Retry,
    solver::Purpose, transaction::Plan,
};
use crate::{
    game::{Clock, PlayError, Record, Status, TimedEngine},
    store::Lease,
};

impl Service {
    /// The record with this id, as it is now.
    pub(crate) async fn read<K: Kind>(&self, caller: &Caller, id: Uuid) -> Result<Snapshot<K>> {
        let found = Snapshot::new(id, self.current(id).await?)?;
        check_to_read(caller, &found)?;
        Ok(found)
    }

    /// The record that a lease is on, as it is now.
    pub(super) async fn under<K: Kind>(&self, lease: &Lease<Record>) -> Result<Snapshot<K>> {
        let (id, stored) = (lease.id(), lease.record().cloned());
        Snapshot::new(id, self.caught_up(id, stored).await?)
    }

    /// Applies `step` to a copy, and stores that as the next version.
    pub(super) fn change<K: Kind>(
        &self,
        caller: &Caller,
        id: Uuid,
        step: impl Fn(&mut K, Clock, TimedEngine) -> Attempt<()> + Send + Sync + 'static,
    ) -> impl Future<Output = Result<Snapshot<K>>> {
        self.change_if(caller, id, move |copy, clock, engine| {
            step(copy, clock, engine).map(|()| true)
        })
    }

    /// [`Service::change`] for a step that says whether it changed anything.
    pub(super) async fn change_if<K: Kind>(
        &self,
        caller: &Caller,
        id: Uuid,
        step: impl Fn(&mut K, Clock, TimedEngine) -> Attempt<bool> + Send + Sync + 'static,
    ) -> Result<Snapshot<K>> {
        let (retry, step) = (Retry::of(caller)?, &Arc::new(step));
        let decide = |mut lease| async move {
            // The time is read first, so that it is before the end of any room that is found to be on.
            let clock = self.clock();
            let before = self.under::<K>(&lease).await?;
            check_to_change(caller, &before)?;
            caller.pin(&before, &mut lease);
            let (original, step) = (before.clone(), step.clone());
            let next = move |engine: TimedEngine| {
                let mut copy = K::clone(&original);
                let is_changed = step(&mut copy, clock, engine)?;
                Ok(is_changed.then(|| copy.into_record().touched(clock)))
            };
            let compute = |purpose| {
                let think = before.record.think_time();
                self.solver.compute(&caller.client, think, purpose)
            };
            let next = match before.record.timer() {
                None => compute(Purpose::Game).run(next).await?,
                Some(timer) => {
                    let work = async { compute(Purpose::TimedMove).run(next).await };
                    Box::pin(self.off_the_clock(id, timer, work)).await?
                }
            };
            let Some(next) = next else {
                return Ok(Plan::leave(before));
            };
            let renewal = self.renew_name(id, &next).await?;
            Ok(Plan::store(lease, next).and(renewal))
        };
        let outcome = self.transact(Some(id), &retry, decide).await?;
        if let Some(game) = outcome
            .record
            .game()
            .filter(|game| game.status() != Status::Playing)
            && let Some(member) = &game.member
        {
            Box::pin(self.finish_if_played_out(member.room)).await;
        }
        outcome.snapshot()
    }

    /// Deletes the record, if it is the caller's and `allow` agrees.
    pub(super) async fn delete<K: Kind>(
        &self,
        caller: &Caller,
        id: Uuid,
        allow: impl Fn(&K) -> Result<(), PlayError>,
    ) -> Result<()> {
        let allow = &allow;
        let decide = |mut lease| async move {
            let last = self.under::<K>(&lease).await?;
            if let (Some(host), Some(owner)) = (&caller.host, last.record.labels().owner())
                && **host != *owner
            {
                return Err(ServiceError::NotTheOwner);
            }
            check_to_change(caller, &last)?;
            caller.pin(&last, &mut lease);
            allow(&last)?;
            let name = self.name_leading_to(id, &last.record).await?;
            Ok(Plan::delete(lease, &last).and(name.map(Lease::delete)))
        };
        let retry = Retry::of(caller)?;
        self.transact(Some(id), &retry, decide).await.map(drop)
    }
}

/// Refuses a token that is not the duel's, and a version that the caller does not expect.
fn check_to_read<K: Kind>(caller: &Caller, found: &Snapshot<K>) -> Result<()> {
    if let Some(duel) = found.record.duel() {
        caller.side_in(duel)?;
    }
    caller.check_expected(found)
}

pub(super) fn check_to_change<K: Kind>(caller: &Caller, found: &Snapshot<K>) -> Result<()> {
    check_to_read(caller, found)?;
    caller.check_not_excluded(found)
}
