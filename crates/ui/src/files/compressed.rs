//! Expands compressed files as they are read, and recognises formats that are not text.

use std::{
    io::{self, BufRead, BufReader, Cursor, ErrorKind, Read},
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use flate2::read::MultiGzDecoder;
use zip::ZipArchive;

/// The bytes of a file.
pub type Source = Box<dyn BufRead + Send>;

/// The highest compression ratio allowed past the first [`FREE_BYTES`]. Real games reach about 10.
const MOST_EXPANSION: u64 = 200;
const FREE_BYTES: u64 = 32 << 20;
/// The size limit of a zip archive, and of the file in it.
const MOST_ZIP_BYTES: u64 = 1 << 30;

/// The magic bytes of formats that are not text, as (offset, bytes, name of the format).
const SIGNATURES: [(usize, &[u8], &str); 9] = [
    (0, b"PK\x03\x04", "zip"),
    (0, b"PK\x05\x06", "zip"),
    (4, b"1AY&SY", "bz2"),
    (0, b"\xfd7zXZ\0", "xz"),
    (0, b"7z\xbc\xaf\x27\x1c", "7z"),
    (0, b"Rar!\x1a\x07", "RAR"),
    (257, b"ustar\0", "tar"),
    (0, b"%PDF-", "PDF"),
    (0, b"\xd0\xcf\x11\xe0", "Microsoft Office"),
];

/// The name of the format, if the file that starts with these bytes is not text.
pub fn foreign_format(path: &Path, start: &[u8]) -> Option<&'static str> {
    let has =
        |at: usize, signature| start.get(at..).is_some_and(|rest| rest.starts_with(signature));
    let signed = SIGNATURES.into_iter().find(|&(at, signature, _)| has(at, signature));
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    match (signed, extension.to_str()) {
        (Some((.., format)), _) => Some(format),
        _ if has(257, b"ustar  \0") => Some("tar"),
        (_, Some("cbh" | "cbg" | "cbv" | "2cbh")) => Some("ChessBase"),
        (_, Some("si4" | "sg4" | "si5" | "sg5")) => Some("Scid"),
        _ => None,
    }
}

enum Compression {
    Gzip,
    Zstandard,
    Zip,
}

fn compression(start: &[u8]) -> Option<Compression> {
    match start {
        [0x1f, 0x8b, ..] => Some(Compression::Gzip),
        // Lichess's files start with a skippable frame.
        [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => {
            Some(Compression::Zstandard)
        }
        [b'P', b'K', 3, 4, ..] => Some(Compression::Zip),
        _ => None,
    }
}

/// Whether the file that starts with these bytes is compressed.
pub fn is_compressed(start: &[u8]) -> bool {
    compression(start).is_some()
}

/// The contents of `source`, expanded if it is gzip, Zstandard or a zip of one file. A file that
/// expands too much fails with [`ErrorKind::OutOfMemory`].
pub fn expanded(mut source: Source) -> io::Result<Source> {
    let taken = Arc::<AtomicU64>::default();
    let counted = |source| Counted { source, taken: taken.clone() };
    let decoder: Box<dyn Read + Send> = match compression(source.fill_buf()?) {
        Some(Compression::Gzip) => Box::new(MultiGzDecoder::new(counted(source))),
        Some(Compression::Zstandard) => Box::new(zstd::Decoder::new(counted(source))?),
        Some(Compression::Zip) => return unzipped(source),
        None => return Ok(source),
    };
    Ok(Box::new(BufReader::with_capacity(1 << 16, Bounded { decoder, taken, given: 0 })))
}

/// A zip lists its files at its end, so it is read whole. One that does not hold just one readable
/// file, such as a spreadsheet, is passed on as it came.
fn unzipped(mut source: Source) -> io::Result<Source> {
    let mut bytes = Vec::new();
    source.by_ref().take(MOST_ZIP_BYTES).read_to_end(&mut bytes)?;
    Ok(match only_file(&bytes) {
        Some(contents) => Box::new(Cursor::new(contents?)),
        None => Box::new(Cursor::new(bytes).chain(source)),
    })
}

fn only_file(zip: &[u8]) -> Option<io::Result<Vec<u8>>> {
    let Ok(mut archive) = ZipArchive::new(Cursor::new(zip)) else {
        let is_whole_file = (zip.len() as u64) < MOST_ZIP_BYTES;
        return is_whole_file.then(|| Err(ErrorKind::UnexpectedEof.into()));
    };
    let is_file = |name: &str| !name.ends_with('/') && !name.starts_with("__MACOSX/");
    let files = (0..archive.len())
        .filter(|&at| matches!(archive.name_for_index(at), Some(Ok(name)) if is_file(&name)));
    let [index] = files.collect::<Vec<_>>()[..] else { return None };
    let most = (zip.len() as u64 * MOST_EXPANSION).clamp(FREE_BYTES, MOST_ZIP_BYTES);
    let mut contents = Vec::new();
    Some(match archive.by_index(index).ok()?.take(most + 1).read_to_end(&mut contents) {
        Ok(length) if length as u64 > most => Err(ErrorKind::OutOfMemory.into()),
        read => read.map(|_| contents),
    })
}

/// A reader that counts the compressed bytes that a decoder reads.
struct Counted {
    source: Source,
    taken: Arc<AtomicU64>,
}

impl Read for Counted {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.source.read(buffer).inspect(|&bytes| _ = self.taken.fetch_add(bytes as u64, Relaxed))
    }
}

/// A reader that fails when a file expands by more than [`MOST_EXPANSION`].
struct Bounded {
    decoder: Box<dyn Read + Send>,
    taken: Arc<AtomicU64>,
    given: u64,
}

impl Read for Bounded {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.given > FREE_BYTES.max(self.taken.load(Relaxed).saturating_mul(MOST_EXPANSION)) {
            return Err(ErrorKind::OutOfMemory.into());
        }
        self.decoder.read(buffer).inspect(|&bytes| self.given += bytes as u64)
    }
}
