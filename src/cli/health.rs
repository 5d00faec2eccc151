//! `oxherd health`: a readiness probe for images that have no curl.

use std::{
    io::{self, BufRead, BufReader, Write},
    net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpStream},
    time::Duration,
};

use super::{Outcome, listen::Listen};

const PATIENCE: Duration = Duration::from_secs(3);

pub(super) fn check(listen: &Listen) -> Outcome {
    let address = listen.address();
    let status = status_line(on_loopback(address));
    let status = status.map_err(|error| format!("no answer from {address}: {error}"))?;
    if !status.starts_with("HTTP/1.1 200") {
        return Err(format!("{address} is not ready: {}", status.trim_end()).into());
    }
    Ok(())
}

fn on_loopback(address: SocketAddr) -> SocketAddr {
    match address {
        _ if !address.ip().is_unspecified() => address,
        SocketAddr::V4(_) => (Ipv4Addr::LOCALHOST, address.port()).into(),
        SocketAddr::V6(_) => (Ipv6Addr::LOCALHOST, address.port()).into(),
    }
}

fn status_line(address: SocketAddr) -> io::Result<String> {
    let mut stream = TcpStream::connect_timeout(&address, PATIENCE)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.write_all(b"GET /readyz HTTP/1.1\r\nhost: localhost\r\nconnection: close\r\n\r\n")?;
    let mut line = String::new();
    BufReader::new(stream).read_line(&mut line)?;
    Ok(line)
}
