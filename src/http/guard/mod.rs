//! What keeps one caller from taking the server from the rest.

mod clients;
mod gate;
mod payload;
mod pool;
mod searches;

pub(super) use self::{
    clients::{Client, Clients},
    gate::{REQUEST_ID, gate},
    payload::{LARGE_BODIES, Payload},
    pool::Pool,
    searches::Searches,
};
