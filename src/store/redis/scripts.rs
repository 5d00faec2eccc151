//! The Lua scripts through which everything is changed.

use std::sync::LazyLock;

use redis::aio::MultiplexedConnection as Connection;
use redis::{RedisResult, Script};

pub(super) static WRITE: LazyLock<Script> =
    LazyLock::new(|| Script::new(include_str!("write.lua")));
pub(super) static SWAP: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("swap.lua")));
pub(super) static PROBE: LazyLock<Script> =
    LazyLock::new(|| Script::new(include_str!("probe.lua")));

/// Sends them all, so that a server which runs the probe is known to have the others too.
pub(super) async fn load(connection: &mut Connection) -> RedisResult<()> {
    for script in [&WRITE, &SWAP, &PROBE] {
        script.load_async(connection).await?;
    }
    Ok(())
}
