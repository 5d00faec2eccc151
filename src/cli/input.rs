//! Reading a file, or standard input.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

/// Reads to the end, but refuses a wrong or endless source without reading it whole.
pub(super) fn bytes(source: impl Read, most_megabytes: u64) -> io::Result<Vec<u8>> {
    let (mut bytes, most) = (Vec::new(), most_megabytes * 1_000_000);
    if source.take(most + 1).read_to_end(&mut bytes)? as u64 > most {
        return Err(io::Error::other(format!(
            "it is too large: at most {most_megabytes} MB are read"
        )));
    }
    Ok(bytes)
}

/// The text of a file, or of standard input for `-`, with no byte-order mark and `\n` for each end of a line.
pub(super) fn text(path: &Path, most_megabytes: u64) -> io::Result<String> {
    let bytes = match path.to_str() {
        Some("-") => bytes(io::stdin(), most_megabytes),
        _ => bytes(File::open(path)?, most_megabytes),
    };
    let text = String::from_utf8(bytes?)
        .map_err(|_| io::Error::other("it is not UTF-8 text; save it as UTF-8"))?;
    Ok(text
        .trim_start_matches('\u{feff}')
        .replace("\r\n", "\n")
        .replace('\r', "\n"))
}

/// The lines that are not blank, each after its number.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..)
        .zip(text.lines())
        .filter(|(_, line)| !line.trim().is_empty())
}
