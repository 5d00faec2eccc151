//! What is kept through crashes, full disks and upgrades.

#[cfg(feature = "root-tests")]
mod backups;
pub(crate) mod durability;
mod erasure;
pub(crate) mod full_disk;
mod heavy_games;
mod location;
mod lost_files;
mod old_formats;
#[cfg(feature = "redis-tests")]
mod redis_replicas;
#[cfg(feature = "redis-tests")]
mod redis_settings;
#[cfg(feature = "redis-tests")]
mod redis_tls;
#[cfg(feature = "root-tests")]
mod small_disk;
mod standings;
