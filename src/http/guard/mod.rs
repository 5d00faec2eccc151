//! What keeps one caller from taking the server from the rest.

mod clients;
mod gate;
mod keys;
mod payload;
mod pool;
mod searches;

pub(crate) use self::keys::ApiKeys;
pub(super) use self::{
    clients::{Client, Clients},
    gate::{REQUEST_ID, gate},
    keys::{API_KEY, Host},
    payload::{LARGE_BODIES, Payload},
    pool::Pool,
    searches::Searches,
};
