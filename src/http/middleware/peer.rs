//! The other end of a connection.

use std::net::IpAddr;

use tokio::sync::Notify;

use crate::http::wire::Problem;

/// What a connection shares with its requests. Behind a proxy, the peer is that proxy.
pub(crate) struct Peer {
    pub(super) address: IpAddr,
    /// What its one request is answered with, if the connection is past a limit.
    pub(crate) refusal: Option<Problem>,
    cut: Notify,
}

impl Peer {
    pub(crate) fn new(address: IpAddr, refusal: Option<Problem>) -> Self {
        Self {
            address,
            refusal,
            cut: Notify::new(),
        }
    }

    /// Has the connection dropped, with whatever it had yet to send.
    pub(super) fn cut_off(&self) {
        self.cut.notify_one();
    }

    pub(crate) async fn unless_cut_off(&self, connection: impl Future<Output = ()>) {
        tokio::select! {
            // The cut is looked at first, so that nothing more is sent after it.
            biased;
            () = self.cut.notified() => {}
            () = connection => {}
        }
    }
}
