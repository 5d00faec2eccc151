//! The value of `--store`.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use redis::IntoConnectionInfo;
use thiserror::Error;

/// Which store to use. Neither `Display` nor `Debug` shows a password.
#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Location {
    Memory,
    Sqlite(PathBuf),
    Redis(String),
}

#[derive(Debug, PartialEq, Eq, Error)]
pub(crate) enum InvalidLocation {
    #[error("expected `memory`, the path of a SQLite file, or a redis:// or rediss:// URL")]
    Unknown,
    #[error("expected a URL like redis://[[user]:password@]host[:port][/database]")]
    RedisUrl,
}

impl FromStr for Location {
    type Err = InvalidLocation;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.split_once("://") {
            Some(("redis" | "rediss", _)) => match text.into_connection_info() {
                Ok(_) => Ok(Self::Redis(text.to_owned())),
                Err(_) => Err(InvalidLocation::RedisUrl),
            },
            Some(_) => Err(InvalidLocation::Unknown),
            None if text.is_empty() => Err(InvalidLocation::Unknown),
            None if text == "memory" => Ok(Self::Memory),
            None => Ok(Self::Sqlite(text.into())),
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Memory => f.write_str("memory"),
            Self::Sqlite(path) => path.display().fmt(f),
            Self::Redis(url) => {
                let (scheme, rest) = url.split_once("://").unwrap_or(("redis", url));
                let (mask, rest) = match rest.rsplit_once('@') {
                    Some((_credentials, rest)) => ("***@", rest),
                    None => ("", rest),
                };
                // Some clients take a password in the query, so people put one there.
                let address = rest.split_once('?').map_or(rest, |(address, _)| address);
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

    #[test]
    fn reads_each_kind() {
        assert_eq!("memory".parse(), Ok(Location::Memory));
        assert_eq!("./memory".parse(), Ok(Location::Sqlite("./memory".into())));
        for url in ["redis://localhost", "rediss://user:pw@localhost:6380/2"] {
            assert_eq!(url.parse(), Ok(Location::Redis(url.into())));
        }
    }

    #[test]
    fn refuses_what_would_make_an_oddly_named_file() {
        for text in ["", "postgres://localhost/games", "sqlite://games.db"] {
            assert_eq!(text.parse::<Location>(), Err(InvalidLocation::Unknown));
        }
        for text in ["redis://", "redis://localhost/games"] {
            assert_eq!(text.parse::<Location>(), Err(InvalidLocation::RedisUrl));
        }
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
