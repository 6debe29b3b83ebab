//! Reading files as people save them.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::Path,
};

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::failure::{Failure, Result};

/// Whether the path is `-`, which stands for standard input.
pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// Opens a file, or standard input for `-`.
pub fn open(path: &Path) -> Result<Box<dyn BufRead>> {
    if is_stdin(path) {
        return Ok(Box::new(io::stdin().lock()));
    }
    let file = File::open(path).map_err(|error| Failure::cannot_read(path, &error))?;
    Ok(Box::new(BufReader::with_capacity(1 << 16, file)))
}

/// Opens a text file. A BOM is dropped, UTF-16 with one becomes UTF-8, and the rest is as it is.
pub fn open_text(path: &Path) -> Result<Box<dyn BufRead>> {
    let mut builder = DecodeReaderBytesBuilder::new();
    let decoder = builder.utf8_passthru(true).strip_bom(true).build(open(path)?);
    Ok(Box::new(BufReader::with_capacity(1 << 16, decoder)))
}

/// Reads what was opened from `path`, up to `most` bytes. Ask for one more than a limit to learn
/// whether it is passed.
pub fn read_at_most(input: impl Read, path: &Path, most: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input
        .take(most as u64)
        .read_to_end(&mut bytes)
        .map_err(|error| Failure::cannot_read(path, &error))?;
    Ok(bytes)
}
