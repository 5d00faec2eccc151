//! `oxherd health`: a readiness probe for images that have no curl.

use std::{
    env, fs,
    io::{self, BufRead, BufReader, Write},
    net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpStream},
    path::Path,
    time::Duration,
};

use super::{
    Outcome,
    listen::{self, Listen},
};

const PATIENCE: Duration = Duration::from_secs(3);

pub(super) fn check(listen: &Listen) -> Outcome {
    let ask = |address| (address, status_line(on_loopback(address)));
    let (address, status) = match ask(listen.address()) {
        (address, Err(error))
            if error.kind() == io::ErrorKind::ConnectionRefused && listen.listen.is_none() =>
        {
            running_server().map_or((address, Err(error)), ask)
        }
        answer => answer,
    };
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

/// The `--listen` argument of the only server that runs this program in this folder, as Linux shows
/// it. A container's health check gets the server's variables, but not its arguments.
fn running_server() -> Option<SocketAddr> {
    let place = |process: &Path| ["exe", "cwd"].map(|link| process.join(link).read_link().ok());
    let here = [env::current_exe().ok(), env::current_dir().ok()];
    let processes = fs::read_dir("/proc")
        .ok()?
        .flatten()
        .map(|entry| entry.path());
    let mut addresses = processes
        .filter(|process| place(process) == here)
        .filter_map(|process| listen_argument(&fs::read_to_string(process.join("cmdline")).ok()?));
    addresses.next().filter(|_| addresses.next().is_none())
}

/// A NUL ends each of the `arguments`.
fn listen_argument(arguments: &str) -> Option<SocketAddr> {
    let (_, rest) = arguments.split_once("\0--listen")?;
    listen::address(rest.strip_prefix(['\0', '='])?.split('\0').next()?).ok()
}

fn status_line(address: SocketAddr) -> io::Result<String> {
    let mut stream = TcpStream::connect_timeout(&address, PATIENCE)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.write_all(b"GET /readyz HTTP/1.1\r\nhost: localhost\r\nconnection: close\r\n\r\n")?;
    let mut line = String::new();
    BufReader::new(stream).read_line(&mut line)?;
    Ok(line)
}
