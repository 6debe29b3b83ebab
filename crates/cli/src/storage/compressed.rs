//! Compressed files, which are read as streams, and packed ones, which are named.

use std::{
    cell::Cell,
    io::{self, BufRead, ErrorKind, Read},
    path::Path,
    rc::Rc,
};

use flate2::read::MultiGzDecoder;
use ruzstd::decoding::{
    BlockDecodingStrategy, FrameDecoder,
    errors::{FrameDecoderError, ReadFrameHeaderError},
};

/// Past its first [`FREE_BYTES`], a file may expand so many times. Real games expand about tenfold.
const MOST_EXPANSION: u64 = 200;
const FREE_BYTES: u64 = 32 << 20;

/// What a file that is not text begins with, and where.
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
pub(super) fn foreign_format(path: &Path, start: &[u8]) -> Option<&'static str> {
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

/// What is in `source`, which is expanded if it is gzip or Zstandard.
pub(super) fn expanded(mut source: Box<dyn BufRead>) -> io::Result<Box<dyn BufRead>> {
    let taken = Rc::<Cell<u64>>::default();
    let counted = |source| Counted { source, taken: taken.clone() };
    let decoder: Box<dyn Read> = match source.fill_buf()? {
        [0x1f, 0x8b, ..] => Box::new(MultiGzDecoder::new(counted(source))),
        [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => {
            Box::new(Zstandard { source: counted(source), frame: FrameDecoder::new() })
        }
        _ => return Ok(source),
    };
    Ok(Box::new(io::BufReader::with_capacity(1 << 16, Bounded { decoder, taken, given: 0 })))
}

/// Counts the bytes that a decoder takes.
struct Counted {
    source: Box<dyn BufRead>,
    taken: Rc<Cell<u64>>,
}

impl Read for Counted {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.source.read(buffer).inspect(|&bytes| self.taken.update(|taken| taken + bytes as u64))
    }
}

/// Stops a file that would expand without end.
struct Bounded {
    decoder: Box<dyn Read>,
    taken: Rc<Cell<u64>>,
    given: u64,
}

impl Read for Bounded {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.given > FREE_BYTES.max(self.taken.get().saturating_mul(MOST_EXPANSION)) {
            return Err(ErrorKind::OutOfMemory.into());
        }
        self.decoder.read(buffer).inspect(|&bytes| self.given += bytes as u64)
    }
}

/// Any number of frames. Lichess's files have many, with frames to be skipped between them.
struct Zstandard {
    source: Counted,
    frame: FrameDecoder,
}

impl Zstandard {
    fn decode_more(&mut self) -> io::Result<()> {
        let Self { source, frame } = self;
        let decoded = match frame.is_finished() {
            true => frame.init(&mut *source),
            false => {
                frame.decode_blocks(&mut *source, BlockDecodingStrategy::UptoBlocks(1)).map(drop)
            }
        };
        match decoded {
            Ok(()) => Ok(()),
            Err(FrameDecoderError::ReadFrameHeaderError(ReadFrameHeaderError::SkipFrame {
                length,
                ..
            })) => io::copy(&mut source.take(length.into()), &mut io::sink()).map(drop),
            Err(_) if source.source.fill_buf()?.is_empty() => Err(ErrorKind::UnexpectedEof.into()),
            Err(error) => Err(io::Error::other(error)),
        }
    }
}

impl Read for Zstandard {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.frame.can_collect() == 0 {
            if self.frame.is_finished() {
                let stated = self.frame.get_checksum_from_data();
                if stated.is_some() && stated != self.frame.get_calculated_checksum() {
                    return Err(io::Error::other("corrupt zstd stream: the checksum differs"));
                }
                if self.source.source.fill_buf()?.is_empty() {
                    return Ok(0);
                }
            }
            self.decode_more()?;
        }
        self.frame.read(buffer)
    }
}
