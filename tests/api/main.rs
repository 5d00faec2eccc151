//! The real binary, as its users meet it: over HTTP and on the command line.
//!
//! The stories of games, duels and rooms run on every store. With `--features redis-tests` that
//! includes two replicas on a real Redis, which take the requests of each story in turn.

#![cfg(unix)]

#[cfg(feature = "redis-tests")]
#[path = "../support/redis.rs"]
mod redis;
#[path = "../support/server.rs"]
mod server;

#[macro_use]
#[path = "support/check.rs"]
mod check;
#[path = "support/oracle.rs"]
mod oracle;
#[macro_use]
#[path = "support/site.rs"]
mod site;
#[path = "support/rooms.rs"]
mod rooms;

mod documents;
mod operations;
mod routes;
mod store;
