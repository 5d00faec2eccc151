//! The value of `--store`.

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use redis::{ConnectionAddr, IntoConnectionInfo};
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
        "expected `memory`, the path of a SQLite file, or a URL that starts with \
         redis://, rediss://, valkey:// or valkeys://"
    )]
    Unknown,
    #[error(
        "this looks like the address of a server; write it as \
         redis://[[user]:password@]host[:port][/database], or with rediss:// for TLS. \
         If it is a file's name, put ./ before it"
    )]
    Address,
    #[error("expected a URL like redis://[[user]:password@]host[:port][/database]")]
    RedisUrl,
    #[error("in the URL's password, write / as %2F, ? as %3F, # as %23 and % as %25")]
    Unescaped,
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
        let is_a_file = |text| Path::new(text).is_file();
        let text = if is_a_file(text) { text } else { text.trim() };
        match text.split_once("://") {
            Some((scheme, rest)) if is_scheme(scheme) => {
                check_url(text, rest)?;
                Ok(Self::Redis(Endpoint {
                    url: text.into(),
                    ..Endpoint::default()
                }))
            }
            Some(_) => Err(InvalidLocation::Unknown),
            None if text.is_empty() => Err(InvalidLocation::Unknown),
            None if text == "memory" => Ok(Self::Memory),
            // A file that is already there may hold games, whatever it is called.
            None if is_a_file(text) => Ok(Self::Sqlite(text.into())),
            None if text == ":memory:" => Err(InvalidLocation::Unknown),
            None if is_like_an_address(text) => Err(InvalidLocation::Address),
            None => Ok(Self::Sqlite(text.into())),
        }
    }
}

fn is_scheme(text: &str) -> bool {
    SCHEMES
        .iter()
        .any(|scheme| scheme.eq_ignore_ascii_case(text))
}

fn address(url: &str) -> Option<ConnectionAddr> {
    Some(url.into_connection_info().ok()?.addr().clone())
}

/// `rest` is what follows the scheme.
fn check_url(url: &str, rest: &str) -> Result<(), InvalidLocation> {
    let (credentials, place) = rest.rsplit_once('@').unwrap_or(("", rest));
    // Any of these ends the authority, so that part of the password would be taken for the host.
    if credentials.contains(['/', '?', '#']) {
        return Err(InvalidLocation::Unescaped);
    }
    let host = place.split(['/', '?']).next().unwrap_or_default();
    if host.contains([',', ';', '=']) || address(&format!("redis://{place}")).is_none() {
        return Err(InvalidLocation::RedisUrl);
    }
    address(url).map(drop).ok_or(InvalidLocation::Unescaped)
}

/// Whether this is how some other client is told where Redis is: `host:6379`, `host,ssl=true`,
/// `user:password@host`, or a URL that has lost a slash.
fn is_like_an_address(text: &str) -> bool {
    if text.starts_with("./") || text.starts_with("../") {
        return false;
    }
    let first = text
        .split([',', ';', '/', '?', ' '])
        .next()
        .unwrap_or_default();
    let has_port = first
        .rsplit_once(':')
        .is_some_and(|(_, port)| port.parse::<u16>().is_ok());
    let has_scheme = first
        .split_once(':')
        .is_some_and(|(scheme, _)| is_scheme(scheme));
    let has_options = !first.is_empty()
        && text
            .split_once([',', ';'])
            .is_some_and(|(_, options)| options.contains('='));
    has_port || has_scheme || has_options || may_hold_a_password(text)
}

fn may_hold_a_password(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    let has_credentials = text.split_once(':').is_some_and(|(user, rest)| {
        // A drive's letter is no user.
        !user.contains('/') && rest.contains('@') && !Path::new(&text).is_absolute()
    });
    let options = ["password=", "pass=", "pwd=", "auth=", " -a "];
    has_credentials || options.iter().any(|option| text.contains(option))
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Memory => f.write_str("memory"),
            Self::Sqlite(path) if may_hold_a_password(&path.to_string_lossy()) => {
                f.write_str("(a SQLite file whose name may hold a password)")
            }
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
            "games:2026.db",
            "ann@home/games,old.db",
            "env=prod/games.db",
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
        let unknown = ["", ":memory:", "postgres://host/games", "sqlite://games.db"];
        assert_refused(&unknown, &InvalidLocation::Unknown);
        let addresses = [
            "host:6380,password=a/b=,ssl=True",
            "host,ssl=true",
            "localhost:6379",
            "[::1]:6379/0",
            "default:a/b@host",
            ":pw@host",
            "Host=cache;Password=pw",
            "host=cache password=pw",
            "/run/redis.sock,password=pw",
            "redis-cli -h host -a pw",
            "redis:/host",
        ];
        assert_refused(&addresses, &InvalidLocation::Address);
    }

    #[test]
    fn says_which_part_of_a_url_is_wrong() {
        let malformed = [
            "redis://",
            "redis://localhost/games",
            "redis://host,password=pw",
            "redis://:pw@host:port",
        ];
        assert_refused(&malformed, &InvalidLocation::RedisUrl);
        let unescaped = [
            "rediss://:ab/cd@host:6380",
            "redis://me:12?b@host",
            "redis://me:12#b@host",
            "redis://:100%ff@host",
        ];
        assert_refused(&unescaped, &InvalidLocation::Unescaped);
    }

    #[test]
    fn hides_passwords() {
        for (url, shown) in [
            ("redis://localhost:1/2", "redis://localhost:1/2"),
            ("rediss://me:p@ss@localhost", "rediss://***@localhost"),
            ("redis://localhost/?password=pw", "redis://localhost/"),
        ] {
            let location: Location = url.parse().unwrap();
            assert_eq!(location.to_string(), shown);
            assert_eq!(format!("{location:?}"), shown);
        }
    }
}
