//! The format that all replicas write, and moving it on.
//!
//! Records are upgraded as they are read, so a migration only has to raise `oxherd:format`. But a
//! replica of an earlier release looks at that just once a second, and until then would take a new
//! record for a damaged one. So nobody writes until those replicas have let go of their connections.

use std::time::Duration;

use redis::aio::MultiplexedConnection as Connection;
use redis::{Script, Value, cmd};
use tokio::time::sleep;

use super::server::{CHANGES, get_or_set};
use crate::store::OpenError;

pub(super) const KEY: &str = "oxherd:format";
pub(super) const FORMAT: u32 = 3;
/// Exists while replicas of an earlier release may still be serving.
const HANDOVER_KEY: &str = "oxherd:handover";

/// The longest that such a replica takes to notice: its pause between checks, and two commands that
/// each all but time out.
const HANDOVER: Duration = Duration::from_secs(5);
const POLL: Duration = Duration::from_millis(50);

/// Refuses a format that this release doesn't know, and marks an unused server as ours. Says whether
/// the format is an earlier one.
pub(super) async fn check(connection: &mut Connection) -> Result<bool, OpenError> {
    let found = get_or_set(connection, KEY, FORMAT.to_string().as_bytes()).await?;
    let found = redis::from_redis_value(Value::BulkString(found)).or(Err(OpenError::NotOurs))?;
    OpenError::refuse_newer(found, FORMAT)?;
    Ok(found < FORMAT)
}

/// Returns once this release may write. The connection must not have subscribed yet.
pub(super) async fn migrate(connection: &mut Connection) -> Result<(), OpenError> {
    if check(connection).await? {
        tracing::info!(
            "moving Redis to format {FORMAT}; replicas of earlier releases will stop serving"
        );
        let raise = Script::new(include_str!("raise_format.lua"));
        let mut raise = raise.key(KEY);
        raise
            .key(HANDOVER_KEY)
            .arg(FORMAT)
            .arg(HANDOVER.as_millis());
        raise.invoke_async::<()>(connection).await?;
    }
    while cmd("EXISTS")
        .arg(HANDOVER_KEY)
        .query_async(connection)
        .await?
    {
        sleep(POLL).await;
        // Every replica that serves is subscribed, and ignores a message that is no id.
        let listeners: u64 = cmd("PUBLISH")
            .arg(CHANGES)
            .arg("")
            .query_async(connection)
            .await?;
        if listeners == 0 {
            cmd("DEL").arg(HANDOVER_KEY).exec_async(connection).await?;
        }
    }
    Ok(())
}
