//! Finding out whether the server would take a change and keep it, and if not, why.

use std::collections::HashMap;

use redis::aio::MultiplexedConnection as Connection;
use redis::{InfoDict, RedisError, Value, cmd, from_redis_value_ref};
use thiserror::Error;

use super::{scripts, server};
use crate::store::{OpenError, StoreError};

/// They look like a change's keys to an ACL, and like them fall into different slots of a cluster.
const KEYS: [&str; 2] = ["oxherd:record:probe", "oxherd:receipt:probe"];

#[derive(Debug, Error)]
pub(super) enum Refusal {
    /// In the server's own words, which are safe to show: a probe holds no id and no secret.
    #[error("Redis refuses writes: {0}")]
    Answered(String),
    #[error("Redis Cluster is not supported, even with one shard; use a single primary")]
    Cluster,
    #[error("Redis is a replica; use its primary")]
    Replica,
    #[error(
        "Redis deletes games when it is short of memory; set its `maxmemory-policy` to `noeviction`"
    )]
    Evicts,
    #[error(
        "Redis has no append-only file, so it loses games when it restarts; set its `appendonly` to \
         `yes` (with CONFIG SET first, if it holds data), or pass --accept-loss-on-redis-restart"
    )]
    Forgets,
    #[error(
        "Redis does not show by INFO whether it keeps what it is given; allow its user `+info`"
    )]
    Secretive,
    #[error("{}", server::describe(.0))]
    Unanswered(RedisError),
}

impl Refusal {
    /// Whether the server is the right one, and only short of memory, disk or replicas for now.
    pub(super) fn is_shortage(&self) -> bool {
        let Self::Answered(words) = self else {
            return false;
        };
        // Redis 6 puts the script's line and a dash before the code.
        let mut words = words.split([' ', '-']);
        words.any(|word| matches!(word, "OOM" | "MISCONF" | "NOREPLICAS"))
    }
}

/// A change that changes nothing. Unlike `PING`, it fails whenever a real one would.
pub(super) async fn write(connection: &mut Connection) -> Result<(), Refusal> {
    let mut probe = scripts::PROBE.key(&KEYS);
    let refusal: Option<String> = probe.arg(server::CHANGES).invoke_async(connection).await?;
    refusal.map(Refusal::Answered).map_or(Ok(()), Err)
}

/// Refuses a server that is set up to lose data. Hosts that forbid `CONFIG` still allow `INFO`.
pub(super) async fn keeping(connection: &mut Connection, may_forget: bool) -> Result<(), Refusal> {
    let info: InfoDict = match cmd("INFO").query_async(connection).await {
        Err(error) if error.code().is_some() => return Err(Refusal::Secretive),
        info => info?,
    };
    // `maxmemory` is not looked at: once it is set, keys are gone before the next probe.
    match info.get::<String>("maxmemory_policy").as_deref() {
        None => Err(Refusal::Secretive),
        Some("noeviction") if may_forget || info.get("aof_enabled") == Some(1) => Ok(()),
        Some("noeviction") => Err(Refusal::Forgets),
        Some(_) => Err(Refusal::Evicts),
    }
}

/// Refuses a server that says it is a replica. Not every proxy says.
pub(super) async fn primary(connection: &mut Connection) -> Result<(), Refusal> {
    let hello = cmd("HELLO").arg(3).query_async(connection).await;
    let hello: HashMap<String, Value> = hello.unwrap_or_default();
    match hello.get("role").map(from_redis_value_ref::<String>) {
        Some(Ok(role)) if role == "replica" => Err(Refusal::Replica),
        _ => Ok(()),
    }
}

impl From<RedisError> for Refusal {
    fn from(error: RedisError) -> Self {
        match error.code() {
            Some("CROSSSLOT" | "MOVED" | "CLUSTERDOWN") => Self::Cluster,
            Some(code) => Self::Answered(format!("{code} {}", error.detail().unwrap_or_default())),
            None => Self::Unanswered(error),
        }
    }
}

impl From<Refusal> for StoreError {
    fn from(refusal: Refusal) -> Self {
        Self::unavailable(refusal)
    }
}

impl From<Refusal> for OpenError {
    fn from(refusal: Refusal) -> Self {
        Self::Failed(refusal.into())
    }
}
