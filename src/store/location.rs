//! The value of `--store`.

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use redis::{ConnectionAddr, IntoConnectionInfo};
use rustls::pki_types::ServerName;
use thiserror::Error;

use super::TlsFiles;

const SCHEMES: [&str; 4] = ["redis", "rediss", "valkey", "valkeys"];

/// Which store to use. Neither `Display` nor `Debug` shows a password.
#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Location {
    Memory,
    Sqlite(PathBuf),
    Redis(Endpoint),
}

/// A Redis server, and how to use it.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Endpoint {
    pub(super) url: String,
    pub(super) tls: TlsFiles,
    /// Whether it may do without an append-only file.
    pub(super) may_forget: bool,
}

/// None of these repeats the value, which may hold a password.
#[derive(Debug, PartialEq, Eq, Error)]
pub(crate) enum InvalidLocation {
    #[error(
        "expected `memory`, the path of a SQLite file, or a URL that starts with redis://, rediss://, \
         valkey:// or valkeys://. If this is a new file's name, put ./ before it"
    )]
    Address,
    #[error(
        "expected a URL like redis://[[user]:password@]host[:port][/database]; \
         in the password, write / as %2F, ? as %3F, # as %23 and % as %25"
    )]
    RedisUrl,
    #[error("--store-ca and --store-cert need a URL that starts with rediss:// or valkeys://")]
    NoTls,
}

impl Location {
    /// This location, with what the other flags say of Redis.
    pub(crate) fn with(self, tls: TlsFiles, may_forget: bool) -> Result<Self, InvalidLocation> {
        let has_tls = |url| matches!(address(url), Some(ConnectionAddr::TcpTls { .. }));
        match &self {
            Self::Redis(Endpoint { url, .. }) if tls.is_empty() || has_tls(url) => {
                Ok(Self::Redis(Endpoint {
                    url: url.clone(),
                    tls,
                    may_forget,
                }))
            }
            _ if tls.is_empty() => Ok(self),
            _ => Err(InvalidLocation::NoTls),
        }
    }
}

impl FromStr for Location {
    type Err = InvalidLocation;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // A secret that was made with `echo` ends in a line break.
        let text = text.trim();
        let (path, scheme) = (Path::new(text), text.split("://").next().unwrap_or(text));
        // As in `host:6379` or `host,password=…`, which must not start an empty store of that name.
        let is_address = text
            .split('/')
            .next()
            .is_some_and(|start| start.contains([':', '=']));
        if text == "memory" {
            Ok(Self::Memory)
        } else if scheme != text && SCHEMES.contains(&&*scheme.to_lowercase()) {
            address(text).ok_or(InvalidLocation::RedisUrl)?;
            Ok(Self::Redis(Endpoint {
                url: text.into(),
                ..Endpoint::default()
            }))
        } else if text.is_empty() || is_address && path.is_relative() && !path.is_file() {
            Err(InvalidLocation::Address)
        } else {
            Ok(Self::Sqlite(path.into()))
        }
    }
}

/// The URL parser lets more into a host than a name can have, such as a misplaced password.
fn address(url: &str) -> Option<ConnectionAddr> {
    let address = url.into_connection_info().ok()?.addr().clone();
    let (ConnectionAddr::Tcp(host, _) | ConnectionAddr::TcpTls { host, .. }) = &address else {
        return None;
    };
    ServerName::try_from(host.as_str())
        .is_ok()
        .then_some(address)
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Memory => f.write_str("memory"),
            Self::Sqlite(path) => path.display().fmt(f),
            Self::Redis(Endpoint { url, .. }) => {
                let (scheme, rest) = url.split_once("://").unwrap_or(("redis", url));
                let (mask, rest) = match rest.rsplit_once('@') {
                    Some((_credentials, rest)) => ("***@", rest),
                    None => ("", rest),
                };
                // Some clients take a password in the query, so people put one there.
                let address = rest.split(['?', '#']).next().unwrap_or_default();
                write!(f, "{scheme}://{mask}{address}")
            }
        }
    }
}

impl fmt::Debug for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_refused(texts: &[&str], error: &InvalidLocation) {
        for text in texts {
            assert_eq!(text.parse::<Location>().as_ref(), Err(error), "{text}");
        }
    }

    #[test]
    fn reads_each_kind() {
        assert_eq!("memory".parse(), Ok(Location::Memory));
        for path in [
            "./memory",
            "redis.db",
            "ann@home/games,old.db",
            "/mnt/nfs:2049/a,b=c/games.db",
            "./host:6379",
        ] {
            assert_eq!(path.parse(), Ok(Location::Sqlite(path.into())));
        }
        for url in [
            "redis://localhost",
            "rediss://user:pw@localhost:6380/2",
            "valkey://:a%2Fb=,;@[::1]",
            "VALKEYS://localhost",
        ] {
            assert_eq!(
                url.parse(),
                Ok(Location::Redis(Endpoint {
                    url: url.into(),
                    ..Endpoint::default()
                }))
            );
        }
    }

    #[test]
    fn space_around_a_value_is_no_part_of_it() {
        for text in ["memory", "games.db", "redis://localhost/2"] {
            assert_eq!(format!(" {text}\n").parse::<Location>(), text.parse());
        }
    }

    #[test]
    fn refuses_what_would_make_an_oddly_named_file() {
        let addresses = [
            "",
            ":memory:",
            "postgres://host/games",
            "sqlite://games.db",
            "host:6380,password=a/b=,ssl=True",
            "host,ssl=true",
            "localhost:6379",
            "[::1]:6379/0",
            "default:a/b@host",
            ":pw@host",
            "Host=cache;Password=pw",
            "host=cache password=pw",
            "redis:/host",
        ];
        assert_refused(&addresses, &InvalidLocation::Address);
    }

    #[test]
    fn refuses_a_malformed_url() {
        let malformed = [
            "redis://",
            "redis://localhost/games",
            "redis://host,password=pw",
            "redis://:pw@host:port",
            "rediss://:ab/cd@host:6380",
            "redis://:100%ff@host",
        ];
        assert_refused(&malformed, &InvalidLocation::RedisUrl);
    }

    #[test]
    fn hides_passwords() {
        for (url, shown) in [
            ("redis://localhost:1/2", "redis://localhost:1/2"),
            ("rediss://me:p@ss@localhost", "rediss://***@localhost"),
            ("redis://me:12#b@host", "redis://***@host"),
            ("redis://localhost/?password=pw", "redis://localhost/"),
        ] {
            let location: Location = url.parse().unwrap();
            assert_eq!(location.to_string(), shown);
            assert_eq!(format!("{location:?}"), shown);
        }
    }
}
