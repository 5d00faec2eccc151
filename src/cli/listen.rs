//! Where the server listens.

use std::{
    io,
    net::{Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs},
};

use socket2::{Domain, Socket, Type};
use tokio::net::TcpListener;

#[derive(clap::Args)]
pub(super) struct Listen {
    /// The address to serve on [default: 127.0.0.1:8080, or every address if PORT is set]
    #[arg(long, env = "OXHERD_LISTEN", value_name = "HOST:PORT", value_parser = address)]
    listen: Option<SocketAddr>,

    /// How hosting platforms name the port that they send traffic to.
    #[arg(long, env = "PORT", hide = true)]
    port: Option<u16>,
}

impl Listen {
    /// The address to serve on. For `PORT`, it is only the IPv4 half.
    pub(super) fn address(&self) -> SocketAddr {
        let public = self.port.map(|port| (Ipv4Addr::UNSPECIFIED, port).into());
        self.listen
            .or(public)
            .unwrap_or((Ipv4Addr::LOCALHOST, 8080).into())
    }

    pub(super) fn bind(&self) -> Result<TcpListener, String> {
        let address = self.address();
        let both = self.port.filter(|_| self.listen.is_none()).map(on_both);
        let listener = match both {
            Some(Ok(listener)) => Ok(listener),
            // A machine may have no IPv6. Any other fault shows again here.
            _ => socket(address).and_then(|socket| listen(socket, address)),
        };
        listener.map_err(|error| match error.kind() {
            io::ErrorKind::AddrInUse => format!(
                "{address} is already in use; stop what listens there, or choose another port with --listen"
            ),
            _ => format!("cannot listen on {address}: {error}"),
        })
    }
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let addresses = text.trim().to_socket_addrs().ok();
    let first = addresses.and_then(|mut addresses| addresses.next());
    first.ok_or("expected a host and a port, such as 127.0.0.1:8080")
}

/// Listens on every address, of IPv6 and of IPv4.
fn on_both(port: u16) -> io::Result<TcpListener> {
    let address = (Ipv6Addr::UNSPECIFIED, port).into();
    let socket = socket(address)?;
    socket.set_only_v6(false)?;
    listen(socket, address)
}

fn socket(address: SocketAddr) -> io::Result<Socket> {
    Socket::new(Domain::for_address(address), Type::STREAM, None)
}

fn listen(socket: Socket, address: SocketAddr) -> io::Result<TcpListener> {
    // On Unix this lets a restart bind at once. On Windows it would let two servers share a port.
    socket.set_reuse_address(cfg!(unix))?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    socket.listen(4096)?;
    TcpListener::from_std(socket.into())
}
