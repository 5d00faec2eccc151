//! What is asked of the server apart from records: its health, and single values.

use redis::aio::MultiplexedConnection as Connection;
use redis::{ErrorKind, RedisError, RedisResult, cmd};

use super::format::{self, FORMAT};
use crate::store::{OpenError, StoreError};

/// Carries the id of each record that changes.
pub(super) const CHANGES: &str = "oxherd:changes";

/// A write that changes nothing. Unlike `PING`, it fails whenever a real one
/// would: on a server that is loading, read-only, out of memory or unable to save.
pub(super) async fn probe(connection: &mut Connection) -> RedisResult<()> {
    set_if_missing(connection, format::KEY, FORMAT.to_string().as_bytes()).await
}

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
    set_if_missing(connection, key, default).await?;
    cmd("GET").arg(key).query_async(connection).await
}

async fn set_if_missing(connection: &mut Connection, key: &str, value: &[u8]) -> RedisResult<()> {
    let mut set = cmd("SET");
    set.arg(key).arg(value).arg("NX");
    set.exec_async(connection).await
}

/// Leaves out the server's own words, which can quote a key, a value or a password.
fn describe(error: &RedisError) -> String {
    match (error.kind(), error.code()) {
        (ErrorKind::Io, _) => format!("cannot reach Redis: {error}"),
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
