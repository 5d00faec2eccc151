//! What can be done to a duel.

use std::sync::Arc;

use jiff::Timestamp;
use oxherd_engine::{
    Strategy, Verdict,
    rules::{Code, Rules},
};
use uuid::Uuid;

use super::{
    Caller, Input, Kind, Result, Seat, Service, Snapshot, changes::check_to_change,
    idempotency::Retry, transaction::Plan,
};
use crate::{
    game::{Duel, Labels, Opponent, Pass, Player, Record, Sealed, ThinkTime},
    store::Lease,
};

/// What a new duel is to be.
pub(crate) struct Challenge {
    pub(crate) rules: Rules,
    pub(crate) creator: Entrant,
    /// The server's strategy, if it is the opponent.
    pub(crate) server: Option<Strategy>,
    pub(crate) turn_seconds: Option<u32>,
}

/// What a person brings to a duel.
pub(crate) struct Entrant {
    pub(crate) secret: Code,
    pub(crate) name: Option<String>,
}

impl Entrant {
    fn with_token(self, token: &str) -> Player {
        Player::Person {
            token: Pass::of(token),
            secret: Sealed::new(self.secret, rand::random()),
            name: self.name,
        }
    }
}

impl Service {
    /// The creator's seat, and the invite for a person on the other side. As for a game, `challenge`
    /// is not read for a retry.
    pub(crate) async fn create_duel(
        &self,
        caller: &Caller,
        challenge: &(impl Fn() -> Result<Challenge> + Sync),
    ) -> Result<Seat> {
        let retry = Retry::creating(caller)?;
        let mint = self.mint(&retry).await?;
        let decide = |lease: Lease<Record>| async move {
            let Challenge {
                rules,
                creator,
                server,
                turn_seconds,
            } = challenge()?;
            self.keep_words(&rules).await?;
            let opponent = match server {
                Some(strategy) => {
                    Opponent::Present(Player::server(strategy, &rules, &mut rand::rng()))
                }
                None => Opponent::Invited(Pass::of(&mint.invite(lease.id()))),
            };
            let duel = Duel::new(
                rules,
                creator.with_token(&mint.token(lease.id())),
                opponent,
                turn_seconds,
                Labels::new(caller.host.as_deref(), None, None),
                self.clock(),
            );
            Ok(Plan::store(lease, duel.into_record()))
        };
        let duel = self.transact(None, &retry, decide).await?.snapshot()?;
        mint.seat(duel)
    }

    pub(crate) async fn join(
        &self,
        caller: &Caller,
        id: Uuid,
        invite: Pass,
        guest: impl Input<Entrant>,
    ) -> Result<Seat> {
        let mint = self.mint(&Retry::joining(caller)?).await?;
        let duel = self.change(caller, id, move |duel: &mut Duel, clock, _| {
            duel.expect_join(invite)?;
            let guest = guest(&duel.rules)?.with_token(&mint.token(id));
            Ok(duel.join(invite, guest, clock.now)?)
        });
        mint.seat(duel.await?)
    }

    pub(crate) async fn cancel_duel(&self, caller: &Caller, id: Uuid) -> Result<()> {
        caller.expect_token()?;
        self.delete(caller, id, Duel::expect_waiting).await
    }

    pub(crate) async fn guess_in_duel(
        self: &Arc<Self>,
        caller: &Caller,
        id: Uuid,
        guess: impl Input<Code>,
    ) -> Result<Snapshot<Duel>> {
        let (service, token, caller) = (self.clone(), caller.expect_token()?, caller.clone());
        self.carry_through(async move {
            let played = service.change(&caller, id, move |duel: &mut Duel, clock, engine| {
                let side = duel.side_of(token)?;
                duel.expect_guess(side)?;
                Ok(duel.guess(side, guess(&duel.rules)?, clock.now, Timestamp::now, engine)?)
            });
            played.await
        })
        .await
    }

    pub(crate) async fn resign_duel(&self, caller: &Caller, id: Uuid) -> Result<Snapshot<Duel>> {
        let token = caller.expect_token()?;
        self.change(caller, id, move |duel: &mut Duel, clock, _| {
            Ok(duel.resign(duel.side_of(token)?, clock.now)?)
        })
        .await
    }

    pub(crate) async fn review_duel(
        &self,
        caller: &Caller,
        id: Uuid,
    ) -> Result<(Snapshot<Duel>, [Vec<Verdict>; 2])> {
        // A review is the same for everyone, so no token is looked at.
        let duel = Snapshot::<Duel>::new(id, self.current(id).await?)?;
        caller.check_expected(&duel)?;
        let review = |side| {
            let duel = duel.clone();
            self.work_out(caller, ThinkTime::default(), move |engine| {
                Ok(duel.review(side, engine)?)
            })
        };
        let sides = [review(0).await?, review(1).await?];
        Ok((duel, sides))
    }

    /// Seats the caller in the duel that follows this one. The first side to ask creates it.
    pub(crate) async fn rematch(
        &self,
        caller: &Caller,
        id: Uuid,
        entrant: &impl Input<Entrant>,
    ) -> Result<Seat> {
        let (token, retry) = (caller.expect_token()?, Retry::joining(caller)?);
        let mint = self.mint(&retry).await?;
        let decide = |old_lease| async move {
            let old = Snapshot::<Duel>::under(&old_lease)?;
            check_to_change(caller, &old)?;
            let side = old.side_of(token)?;
            old.expect_rematch()?;
            let mut entrant = entrant(&old.rules)?;
            entrant.name = entrant.name.or_else(|| old.name(side).map(str::to_owned));

            let (lease, offer) = self.rematch_of(&old).await?;
            let is_first = offer.is_none();
            let duel = offer.unwrap_or_else(|| old.empty_rematch(self.clock(), &mut rand::rng()));
            let player = entrant.with_token(&mint.token(lease.id()));
            let duel = self.work_out(caller, ThinkTime::default(), move |engine| {
                let mut duel = duel.clone();
                duel.welcome_back(side, player.clone(), Timestamp::now, engine)?;
                Ok(duel.into_record())
            });
            let duel = duel.await?;
            if !is_first {
                return Ok(Plan::store(lease, duel.touched(self.clock())));
            }
            let mut old = Duel::clone(&old);
            old.rematch = Some(lease.id());
            let link = old_lease.put(Arc::new(old.into_record().touched(self.clock())));
            Ok(Plan::store(lease, duel).and(Some(link)))
        };
        let duel = self.transact(Some(id), &retry, decide).await?.snapshot()?;
        mint.seat(duel)
    }

    /// Ends the rematch that waits after this duel, if one does.
    pub(crate) async fn decline_rematch(&self, caller: &Caller, id: Uuid) -> Result<()> {
        let (token, retry) = (caller.expect_token()?, Retry::of(caller)?);
        let decide = |old_lease| async move {
            let old = Snapshot::<Duel>::under(&old_lease)?;
            check_to_change(caller, &old)?;
            let side = old.side_of(token)?;
            let (lease, Some(mut offer)) = self.rematch_of(&old).await? else {
                return Ok(Plan::leave(old));
            };
            let clock = self.clock();
            offer.decline(side, clock.now)?;
            Ok(Plan::store(lease, offer.into_record().touched(clock)))
        };
        self.transact(Some(id), &retry, decide).await.map(drop)
    }

    /// The rematch that has been offered and not withdrawn, with its lease. Or else a new id's lease.
    async fn rematch_of(&self, old: &Duel) -> Result<(Lease<Record>, Option<Duel>)> {
        if let Some(id) = old.rematch {
            let lease = self.store.lease(id).await?;
            let offer = lease.record().and_then(|record| record.duel());
            if let Some(offer) = offer.filter(|offer| !offer.is_withdrawn()).cloned() {
                return Ok((lease, Some(offer)));
            }
        }
        Ok((self.store.lease_new().await, None))
    }
}
