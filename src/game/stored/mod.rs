//! Records as bytes: a format number, and then that format.
//!
//! Only the newest format is written. An older one is [upgraded](upgrade) as it is read.

#[cfg(fuzzing)]
pub(super) mod fuzzing;
mod read;
mod upgrade;
mod v1;
mod v2;
mod v3;
mod write;

use oxherd_engine::rules::{Rules, WordList};
use serde::{Deserialize, Serialize};

use super::{Course, Record, Standing};

/// Finds a named list by its name and its digest.
type Lists<'a> = &'a dyn Fn(&str, &[u8; 32]) -> Option<WordList>;

impl Record {
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        encode(&write::record(self), 256)
    }

    /// A member's row of the standings, for [`Standing::from_row`]. Nothing else has one.
    pub(crate) fn to_row(&self) -> Option<Vec<u8>> {
        Some(encode(&write::row(self.game()?)?, 64))
    }

    /// `None` if the bytes are damaged, are in a newer format, or name a list that is not found.
    pub(crate) fn from_bytes(bytes: &[u8], lists: Lists) -> Option<Self> {
        let stored = match bytes.first()? {
            1 => upgrade::to_format_3(upgrade::to_format_2(decode(bytes)?)),
            2 => upgrade::to_format_3(decode(without_checksum(bytes)?)?),
            3 => decode(without_checksum(bytes)?)?,
            _ => return None,
        };
        read::record(stored, lists)
    }
}

impl<'a> Standing<'a> {
    /// `None` if the bytes are damaged. The rules and the course are the room's.
    pub(crate) fn from_row(bytes: &'a [u8], rules: &Rules, course: &Course) -> Option<Self> {
        let bytes = without_checksum(bytes).filter(|bytes| bytes.starts_with(&[3]))?;
        read::row(decode(bytes)?, rules, course)
    }
}

fn encode(stored: &impl Serialize, usual_size: usize) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(usual_size);
    bytes.push(3);
    with_checksum(postcard::to_extend(stored, bytes).expect("a vector takes any bytes"))
}

/// Decodes all that follows the format number.
fn decode<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Option<T> {
    let (stored, rest) = postcard::take_from_bytes(bytes.get(1..)?).ok()?;
    rest.is_empty().then_some(stored)
}

pub(super) fn with_checksum(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

pub(super) fn without_checksum(bytes: &[u8]) -> Option<&[u8]> {
    let (bytes, checksum) = bytes.split_last_chunk()?;
    (crc32fast::hash(bytes).to_le_bytes() == *checksum).then_some(bytes)
}
