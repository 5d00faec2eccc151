//! What keeps one caller from taking the server from the rest.

mod answers;
mod clients;
mod gate;
mod keys;
mod payload;
mod peer;
mod pool;
mod prefix;
mod searches;

pub(crate) use self::keys::ApiKeys;
pub(super) use self::{
    answers::Answers,
    clients::{Client, Clients},
    gate::{REQUEST_ID, gate, new_request_id},
    keys::{API_KEY, Host},
    payload::{LARGE_BODIES, Payload},
    peer::Peer,
    pool::Pool,
    searches::Searches,
};
