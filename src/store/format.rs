//! Games and duels as the store's records.

use jiff::Timestamp;

use crate::game;

impl super::Record for game::Record {
    fn version(&self) -> u64 {
        self.stamp().version
    }

    fn expires_at(&self) -> Timestamp {
        self.stamp().expires_at
    }

    fn bytes(&self) -> usize {
        self.bytes()
    }

    fn shares(&self) -> usize {
        self.duel().map_or(1, |duel| duel.logs.len())
    }

    fn encode(&self) -> Vec<u8> {
        self.to_bytes()
    }

    fn decode(bytes: &[u8]) -> Option<Self> {
        Self::from_bytes(bytes)
    }
}
