//! The real binary, as its users meet it: over HTTP and on the command line.
//!
//! The stories of games and duels run on every store. With `--features redis-tests` that
//! includes two replicas on a real Redis, which take the requests of each story in turn.

#![cfg(unix)]

#[cfg(feature = "redis-tests")]
#[path = "../support/redis.rs"]
mod redis;
#[path = "../support/server.rs"]
mod server;

#[macro_use]
mod check;
mod oracle;
#[macro_use]
mod site;

mod analysis;
#[cfg(feature = "root-tests")]
mod backups;
mod caches;
mod cli;
mod clock;
mod documents;
mod duels;
mod durability;
mod erasure;
mod events;
mod fair_play;
mod full_disk;
mod games;
mod hats;
mod heavy_games;
mod in_time;
mod input;
mod keys;
mod limits;
mod lost_files;
mod memory;
mod names;
#[cfg(feature = "nginx-tests")]
mod nginx;
mod opponents;
mod problems;
mod proxies;
#[cfg(feature = "redis-tests")]
mod redis_settings;
mod rematches;
#[cfg(feature = "redis-tests")]
mod replicas;
mod retries;
mod service;
mod shutdown;
#[cfg(feature = "root-tests")]
mod small_disk;
mod solver;
mod store_flag;
#[cfg(feature = "redis-tests")]
mod store_tls;
mod stored_format;
