//! Who is calling, and how much they have used.

use std::{
    net::{IpAddr, Ipv6Addr, SocketAddr},
    sync::{Arc, Once},
    time::{Duration, Instant},
};

use axum::http::{HeaderMap, HeaderName, request::Parts};
use dashmap::DashMap;
use ipnet::IpNet;
use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::{
    http::{Settings, wire::Problem},
    store::Receipt,
};

/// How far ahead of its rate a client may get with requests, and with solver time.
const REQUEST_BURST: Duration = Duration::from_secs(2);
const SOLVER_BURST: Duration = Duration::from_secs(60);

const FORWARDED_FOR: HeaderName = HeaderName::from_static("x-forwarded-for");

pub(in crate::http) struct Clients {
    /// `None` if per-client limits are off.
    quota: Option<Quota>,
    proxies: Vec<IpNet>,
    accounts: DashMap<Identity, Arc<Account>>,
}

#[derive(PartialEq, Eq, Hash)]
enum Identity {
    Address(IpAddr),
    KeyName(Arc<str>),
}

#[derive(Clone, Copy)]
struct Quota {
    requests_a_second: u32,
    solver_ms_a_second: u32,
    connections: usize,
    jobs: usize,
    large_bodies: usize,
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
#[derive(Clone)]
pub(in crate::http) struct Client(Option<Arc<Account>>);

impl Clients {
    /// One client may run half of the pool's `jobs`, and send an eighth of the `large_bodies`.
    pub(in crate::http) fn new(settings: &Settings, jobs: usize, large_bodies: u32) -> Self {
        let quota = (settings.rate_limit > 0).then(|| Quota {
            requests_a_second: settings.rate_limit,
            solver_ms_a_second: settings.solver_limit,
            connections: settings.client_connections as usize,
            jobs: jobs.div_ceil(2),
            large_bodies: large_bodies as usize / 8,
        });
        Self {
            quota,
            proxies: settings.trusted_proxies.clone(),
            accounts: DashMap::new(),
        }
    }

    /// The client behind a request: the last address on its way that is not a trusted proxy's.
    pub(super) fn behind(&self, peer: IpAddr, headers: &HeaderMap) -> Client {
        let forwarded = headers.get_all(FORWARDED_FOR).into_iter().rev();
        let hops = forwarded.flat_map(|value| value.to_str().unwrap_or_default().rsplit(','));
        let mut hops = hops.map(str::trim).map_while(|hop| {
            hop.parse()
                .or_else(|_| hop.parse::<SocketAddr>().map(|hop| hop.ip()))
                .ok()
        });
        let mut address = peer;
        while self.is_proxy(address)
            && let Some(hop) = hops.next()
        {
            address = hop;
        }
        self.at(address)
    }

    /// Warns, once each, of the two mistakes that make all the clients of a proxy count as one.
    pub(super) fn check_proxy(&self, peer: IpAddr, headers: &HeaderMap) {
        static WARNINGS: [Once; 2] = [const { Once::new() }; 2];
        let is_forwarded = headers.contains_key(FORWARDED_FOR);
        if self.quota.is_none() || is_forwarded == self.is_proxy(peer) {
            return;
        }
        let mistake = if is_forwarded {
            "X-Forwarded-For came from outside --trusted-proxies, and is ignored"
        } else {
            "a trusted proxy sent no X-Forwarded-For, so its clients share one limit, and can escape it by sending their own"
        };
        let peer = peer.to_canonical();
        WARNINGS[usize::from(is_forwarded)].call_once(|| tracing::warn!(%peer, "{mistake}"));
    }

    /// The client that holds an API key of this name, wherever it calls from.
    pub(super) fn holding(&self, name: &Arc<str>) -> Client {
        self.client(Identity::KeyName(name.clone()))
    }

    /// Counts a connection against its peer for as long as the permit lives.
    pub(in crate::http) fn connect(
        &self,
        peer: IpAddr,
    ) -> Result<(Client, Option<OwnedSemaphorePermit>), Problem> {
        let client = if self.is_proxy(peer) {
            Client(None)
        } else {
            self.at(peer)
        };
        let permit = client.0.as_ref().map(|account| {
            let most = account.quota.connections;
            let refuse = |_| Problem::too_many_connections(most);
            account
                .connections
                .clone()
                .try_acquire_owned()
                .map_err(refuse)
        });
        Ok((client, permit.transpose()?))
    }

    /// Forgets the clients that are away and owe nothing.
    pub(in crate::http) fn sweep(&self) {
        self.accounts.retain(|_, account| {
            let owes = |debt: &Debt| debt.wait(Duration::ZERO).is_some();
            Arc::strong_count(account) > 1 || owes(&account.requests) || owes(&account.solver)
        });
    }

    fn is_proxy(&self, address: IpAddr) -> bool {
        self.proxies
            .iter()
            .any(|network| network.contains(&address.to_canonical()))
    }

    fn at(&self, address: IpAddr) -> Client {
        // One IPv6 subscriber has a whole /64.
        let address = match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        };
        self.client(Identity::Address(address))
    }

    fn client(&self, identity: Identity) -> Client {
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
    /// The client that the gate found behind a request.
    pub(in crate::http) fn of(request: &Parts) -> Result<&Self, Problem> {
        request
            .extensions
            .get()
            .ok_or_else(|| Problem::internal("no client"))
    }

    /// Whether both are the same client, and it has limits of its own.
    pub(super) fn is(&self, other: &Self) -> bool {
        matches!((&self.0, &other.0), (Some(own), Some(other)) if Arc::ptr_eq(own, other))
    }

    pub(super) fn admit_request(&self) -> Result<(), Problem> {
        let Some(account) = &self.0 else {
            return Ok(());
        };
        let rate = account.quota.requests_a_second;
        let cost = Duration::from_secs(1) / rate;
        if let Some(wait) = account.requests.wait(REQUEST_BURST - cost) {
            return Err(over_limit(wait, Problem::too_many_requests(rate)));
        }
        account.requests.charge(cost);
        Ok(())
    }

    /// A receipt is stored for a day, so each whole kilobyte of it counts as one more request.
    pub(in crate::http) fn charge_receipt(&self, receipt: &Receipt) {
        if let Some(account) = &self.0 {
            let bytes = receipt.answer.len();
            let cost = Duration::from_secs(bytes as u64 / 1000) / account.quota.requests_a_second;
            account.requests.charge(cost);
        }
    }

    pub(in crate::http) fn admit_job(&self) -> Result<(), Problem> {
        let Some(account) = &self.0 else {
            return Ok(());
        };
        let limit = account.quota.solver_ms_a_second;
        let refusal = |wait| over_limit(wait, Problem::too_much_solver_time(limit));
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
    pub(super) async fn large_body_slot(&self) -> Option<OwnedSemaphorePermit> {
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

fn over_limit(wait: Duration, problem: Problem) -> Problem {
    problem.retry_after(wait.as_secs() + 1)
}
