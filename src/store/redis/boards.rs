//! Boards in Redis: a header, and a sorted set of places. `write.lua` changes both.

use std::ops::Range;

use redis::{ScriptInvocation, cmd, pipe};
use uuid::Uuid;

use super::{Redis, lifetime_ms};
use crate::store::{
    StoreError,
    board::{Change, Key, Page, Posting, Row, Tally, signal},
};

impl Redis {
    pub(in crate::store) async fn page(
        &self,
        id: Uuid,
        range: Range<u32>,
    ) -> Result<Page, StoreError> {
        let (header, places): (Option<Vec<u8>>, Vec<Vec<u8>>) = match range.clone().last() {
            None => (self.get(&header_key(id)).await?, Vec::new()),
            Some(last) => {
                let mut read = pipe();
                read.cmd("GET").arg(header_key(id));
                read.cmd("ZRANGE").arg((places_key(id), range.start, last));
                read.query_async(&mut self.link.reader()?).await?
            }
        };
        let row = |place: Vec<u8>| {
            let (&key, rest) = place.split_first_chunk()?;
            let bytes = rest.get(1..)?.to_vec();
            Some(Row { key, bytes })
        };
        let tally = header.map_or(Some(Tally::default()), |header| tally(&header));
        let page = tally.zip(places.into_iter().map(row).collect());
        let (tally, rows) = page.ok_or(StoreError::Damaged)?;
        Ok(Page { tally, rows })
    }

    pub(in crate::store) async fn ahead_of(&self, id: Uuid, key: Key) -> Result<u32, StoreError> {
        let mut count = cmd("ZLEXCOUNT");
        count.arg((places_key(id), "-", [b"(", &key[..]].concat()));
        Ok(count.query_async(&mut self.link.reader()?).await?)
    }
}

/// Gives `write.lua` a posting's keys and arguments.
pub(super) fn post(script: &mut ScriptInvocation, posting: Posting) {
    let id = posting.board;
    script.key((header_key(id), places_key(id)));
    let lifetime = lifetime_ms(posting.expires_at);
    let changes = posting.changes.map(|seen| seen.to_string());
    script.arg((signal(id).to_string(), posting.version, lifetime));
    script.arg(changes.unwrap_or_default());
    match posting.change {
        Change::Owner { capacity } => script.arg((capacity, "", "", 0)),
        Change::Member { from, to, opened } => {
            let to = to.map(|row| [&row.key[..], &[0], &row.bytes].concat());
            let from = from.map(Vec::from);
            script.arg(("", from.unwrap_or_default(), to.unwrap_or_default(), opened))
        }
    };
}

/// It follows the version's 8 bytes and the capacity's 4.
fn tally(header: &[u8]) -> Option<Tally> {
    let (places, rest) = header.get(12..)?.split_first_chunk()?;
    let (open, changes) = rest.split_first_chunk()?;
    Some(Tally {
        places: u32::from_be_bytes(*places),
        open: u32::from_be_bytes(*open),
        changes: u64::from_be_bytes(changes.try_into().ok()?),
    })
}

fn header_key(id: Uuid) -> String {
    format!("oxherd:board:{id}")
}

fn places_key(id: Uuid) -> String {
    format!("oxherd:places:{id}")
}
