//! What is asked of the server apart from records, and how its errors are told.

use redis::aio::MultiplexedConnection as Connection;
use redis::{ErrorKind, RedisError, RedisResult, cmd};

use super::tls;
use crate::store::{OpenError, StoreError};

/// Carries a message for each write: the ids of what it changed, one after the other.
pub(super) const CHANGES: &str = "oxherd:changes";

/// The key's value, which is `default` only if no replica has set it before.
pub(super) async fn get_or_set(
    connection: &mut Connection,
    key: &str,
    default: &[u8],
) -> RedisResult<Vec<u8>> {
    // Reading first works also on a server that is refusing writes.
    if let Some(value) = cmd("GET").arg(key).query_async(connection).await? {
        return Ok(value);
    }
    let mut set = cmd("SET");
    set.arg(key).arg(default).arg("NX");
    set.exec_async(connection).await?;
    cmd("GET").arg(key).query_async(connection).await
}

/// Leaves out the server's own words, which can quote a key, a value or a password.
pub(super) fn describe(error: &RedisError) -> String {
    match (error.kind(), error.code()) {
        (ErrorKind::Io, _) => format!("cannot reach Redis: {error}{}", tls::advice(error)),
        _ if error.to_string().contains("refused to switch database") => {
            "Redis refuses the database that the URL ends in; hosted servers often have only 0"
                .into()
        }
        (_, Some(code)) => format!("Redis answered {code}"),
        (_, None) => format!("cannot use Redis: {}", error.category()),
    }
}

impl From<RedisError> for StoreError {
    fn from(error: RedisError) -> Self {
        Self::unavailable(describe(&error))
    }
}

impl From<RedisError> for OpenError {
    fn from(error: RedisError) -> Self {
        Self::Failed(describe(&error).into())
    }
}
