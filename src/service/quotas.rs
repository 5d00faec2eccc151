//! How much each client may use, and how much it has used.

use std::{
    net::IpAddr,
    sync::Arc,
    time::{Duration, Instant},
};

use dashmap::DashMap;
use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::{Result, ServiceError};

/// How far ahead of its rate a client may get with requests, and with solver time.
const REQUEST_BURST: Duration = Duration::from_secs(2);
const SOLVER_BURST: Duration = Duration::from_secs(60);

pub(crate) struct Quotas {
    /// `None` if per-client limits are off.
    quota: Option<Quota>,
    accounts: DashMap<Identity, Arc<Account>>,
}

#[derive(PartialEq, Eq, Hash)]
pub(crate) enum Identity {
    Address(IpAddr),
    KeyName(Arc<str>),
}

/// What one client may use. The last three are at one time.
#[derive(Clone, Copy)]
pub(crate) struct Quota {
    pub(crate) requests_a_second: u32,
    pub(crate) solver_ms_a_second: u32,
    pub(crate) connections: usize,
    pub(crate) jobs: usize,
    pub(crate) large_bodies: usize,
}

struct Account {
    quota: Quota,
    requests: Debt,
    solver: Debt,
    connections: Arc<Semaphore>,
    jobs: Arc<Semaphore>,
    large_bodies: Arc<Semaphore>,
}

/// A leaky bucket, kept as the instant at which it will be empty. Each use moves that instant later.
/// Unlike the usual rate limiter, it can be charged afterwards, when the cost of a search is known.
struct Debt(Mutex<Instant>);

impl Debt {
    fn charge(&self, cost: Duration) {
        let mut until = self.0.lock();
        *until = (*until).max(Instant::now()) + cost;
    }

    /// How long it takes until the debt is no more than `burst`.
    fn wait(&self, burst: Duration) -> Option<Duration> {
        self.0.lock().checked_duration_since(Instant::now() + burst)
    }
}

/// One caller's account. Without one, nothing is limited.
#[derive(Clone, Default)]
pub(crate) struct Client(Option<Arc<Account>>);

impl Quotas {
    pub(crate) fn new(quota: Option<Quota>) -> Self {
        Self {
            quota,
            accounts: DashMap::new(),
        }
    }

    /// Forgets the clients that are away and owe nothing.
    pub(crate) fn sweep(&self) {
        self.accounts.retain(|_, account| {
            let owes = |debt: &Debt| debt.wait(Duration::ZERO).is_some();
            Arc::strong_count(account) > 1 || owes(&account.requests) || owes(&account.solver)
        });
    }

    pub(crate) fn client(&self, identity: Identity) -> Client {
        let open = |quota: Quota| Account {
            quota,
            requests: Debt(Mutex::new(Instant::now())),
            solver: Debt(Mutex::new(Instant::now())),
            connections: Arc::new(Semaphore::new(quota.connections)),
            jobs: Arc::new(Semaphore::new(quota.jobs)),
            large_bodies: Arc::new(Semaphore::new(quota.large_bodies)),
        };
        Client(self.quota.map(|quota| {
            self.accounts
                .entry(identity)
                .or_insert_with(|| Arc::new(open(quota)))
                .clone()
        }))
    }
}

impl Client {
    /// Whether both are the same client, and it has limits of its own.
    pub(crate) fn is(&self, other: &Self) -> bool {
        matches!((&self.0, &other.0), (Some(own), Some(other)) if Arc::ptr_eq(own, other))
    }

    /// Counts a connection against the client for as long as the permit lives.
    pub(crate) fn admit_connection(&self) -> Result<Option<OwnedSemaphorePermit>> {
        let Some(account) = &self.0 else {
            return Ok(None);
        };
        let refusal = ServiceError::TooManyConnections(account.quota.connections);
        let permit = account.connections.clone().try_acquire_owned();
        permit.map(Some).or(Err(refusal))
    }

    pub(crate) fn admit_request(&self) -> Result<()> {
        let Some(account) = &self.0 else {
            return Ok(());
        };
        let per_second = account.quota.requests_a_second;
        let cost = Duration::from_secs(1) / per_second;
        if let Some(wait) = account.requests.wait(REQUEST_BURST - cost) {
            return Err(ServiceError::TooManyRequests { per_second, wait });
        }
        account.requests.charge(cost);
        Ok(())
    }

    /// A receipt is stored for a day, so each whole kilobyte of it counts as one more request.
    pub(super) fn charge_receipt(&self, bytes: usize) {
        if let Some(account) = &self.0 {
            let cost = Duration::from_secs(bytes as u64 / 1000) / account.quota.requests_a_second;
            account.requests.charge(cost);
        }
    }

    pub(super) fn admit_job(&self) -> Result<()> {
        let Some(account) = &self.0 else {
            return Ok(());
        };
        let ms_per_second = account.quota.solver_ms_a_second;
        let refusal = |wait| ServiceError::TooMuchSolverTime {
            ms_per_second,
            wait,
        };
        account
            .solver
            .wait(SOLVER_BURST)
            .map(refusal)
            .map_or(Ok(()), Err)
    }

    /// Waits until the client has fewer jobs running than its share of the pool.
    pub(super) async fn job_slot(&self) -> Option<OwnedSemaphorePermit> {
        self.0.as_ref()?.jobs.clone().acquire_owned().await.ok()
    }

    /// Waits until the client has fewer large bodies in progress than its share.
    pub(crate) async fn large_body_slot(&self) -> Option<OwnedSemaphorePermit> {
        self.0
            .as_ref()?
            .large_bodies
            .clone()
            .acquire_owned()
            .await
            .ok()
    }

    pub(super) fn charge_job(&self, took: Duration) {
        if let Some(account) = &self.0 {
            account
                .solver
                .charge(took * 1000 / account.quota.solver_ms_a_second);
        }
    }
}
