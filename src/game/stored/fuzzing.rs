//! The fuzzer's way in to the stored format. No other build has it.

use oxherd_engine::rules::WordList;

use super::{Record, with_checksum, without_checksum};

/// Reads a record, and writes it again in the newest format. `None` if it is refused.
///
/// Neither side has its checksum, which would turn away nearly all that a fuzzer makes.
pub fn rewrite_record(bytes: &[u8]) -> Option<Vec<u8>> {
    let record = match bytes.first()? {
        1 => Record::from_bytes(bytes, &|name, _| WordList::built_in(name)),
        _ => Record::from_bytes(&with_checksum(bytes.to_vec()), &|name, _| {
            WordList::built_in(name)
        }),
    }?;
    // What every answer asks of a record, and may take for granted.
    match &record {
        Record::Game(game) => {
            _ = (
                game.status(),
                game.disclosure(),
                game.standing(),
                game.score(),
            )
        }
        Record::Room(room) => _ = (room.version(), room.disclosure()),
        Record::Duel(duel) => {
            _ = (
                duel.phase(),
                duel.disclosure(0, None),
                duel.disclosure(1, None),
            )
        }
        Record::Name(..) | Record::Deleted(_) => {}
    }
    let written = record.to_bytes();
    let written = without_checksum(&written).expect("a record is written with its checksum");
    Some(written.to_vec())
}
