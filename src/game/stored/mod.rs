//! Records as bytes: a format number, and then that format.

mod read;
mod v1;
mod write;

use super::Record;

const FORMAT: u8 = 1;

impl Record {
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(192);
        bytes.push(FORMAT);
        postcard::to_extend(&write::record(self), bytes).expect("a vector takes any bytes")
    }

    /// `None` if the bytes are damaged, or in a newer format.
    pub(crate) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        match postcard::take_from_bytes(bytes.strip_prefix(&[FORMAT])?) {
            Ok((stored, [])) => read::record(stored),
            _ => None,
        }
    }
}
