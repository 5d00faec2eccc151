//! Which client a connection or a request counts against.

use std::{
    net::{IpAddr, Ipv6Addr, SocketAddr},
    sync::Once,
};

use axum::http::{HeaderMap, HeaderName};
use ipnet::IpNet;
use tokio::sync::OwnedSemaphorePermit;

use crate::{
    http::{Settings, extract::LARGE_BODIES, wire::Problem},
    service::{Client, Identity, Quota, Quotas},
};

const FORWARDED_FOR: HeaderName = HeaderName::from_static("x-forwarded-for");

pub(crate) struct Clients {
    pub(crate) quotas: Quotas,
    are_limited: bool,
    proxies: Vec<IpNet>,
}

impl Clients {
    /// One client may run half of the solver's `jobs`, and send an eighth of the large bodies.
    pub(crate) fn new(settings: &Settings, jobs: usize) -> Self {
        let are_limited = settings.rate_limit > 0;
        let quota = Quota {
            requests_a_second: settings.rate_limit,
            solver_ms_a_second: settings.solver_limit,
            connections: settings.client_connections as usize,
            jobs: jobs.div_ceil(2),
            large_bodies: LARGE_BODIES as usize / 8,
        };
        Self {
            quotas: Quotas::new(are_limited.then_some(quota)),
            are_limited,
            proxies: settings.trusted_proxies.clone(),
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
        if !self.are_limited || is_forwarded == self.is_proxy(peer) {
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

    /// Counts a connection against its peer for as long as the result lives.
    pub(crate) fn connect(
        &self,
        peer: IpAddr,
    ) -> Result<(Client, Option<OwnedSemaphorePermit>), Problem> {
        let client = if self.is_proxy(peer) {
            Client::default()
        } else {
            self.at(peer)
        };
        let permit = client.admit_connection()?;
        Ok((client, permit))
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
        self.quotas.client(Identity::Address(address))
    }
}
