//! Converts a file to UTF-8, a piece at a time.

use alloc::{string::String, vec::Vec};
use core::mem;

use super::encoding::{Encoding, Region, SAMPLE_BYTES};

/// What is known about a file's encoding before it is read. By default, nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Decoding {
    pub(crate) named: Option<Encoding>,
    pub(crate) region: Option<Region>,
}

impl Decoding {
    /// Names the encoding. Only a byte-order mark overrules it.
    #[must_use]
    pub fn with_encoding(self, encoding: impl Into<Option<Encoding>>) -> Self {
        Self { named: encoding.into(), ..self }
    }

    /// Says where the user is, in case the encoding has to be guessed.
    #[must_use]
    pub fn with_region(self, region: impl Into<Option<Region>>) -> Self {
        Self { region: region.into(), ..self }
    }

    /// The text of a whole file, without its byte-order mark.
    pub fn decode(self, bytes: &[u8]) -> Decoded {
        let (mut decoder, mut text) = (Decoder::new(self), Vec::new());
        decoder.push(bytes, true, &mut text);
        let bad_line = decoder.line_of_damage(&text).map(|line| line + 1);
        let text = String::from_utf8_lossy(&text).into_owned();
        Decoded { text, guessed: decoder.guessed, bad_line }
    }
}

impl From<Encoding> for Decoding {
    fn from(encoding: Encoding) -> Self {
        Self::default().with_encoding(encoding)
    }
}

/// The text of a file, and what its reader should be warned of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decoded {
    text: String,
    guessed: Option<Encoding>,
    bad_line: Option<u64>,
}

impl Decoded {
    /// The text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The encoding that was guessed, if the text is not UTF-8 and nothing said what it is.
    pub fn guessed(&self) -> Option<Encoding> {
        self.guessed
    }

    /// The first line, from 1, with bytes that are not valid in the encoding. They became U+FFFD.
    pub fn bad_line(&self) -> Option<u64> {
        self.bad_line
    }
}

/// Turns the pieces of a file into UTF-8.
pub(crate) struct Decoder {
    decoding: Decoding,
    pub guessed: Option<Encoding>,
    /// Whether any bytes have been replaced by U+FFFD.
    pub is_damaged: bool,
    stage: Stage,
    /// Bytes that cannot be decoded until more have come.
    held: Vec<u8>,
}

enum Stage {
    /// Waiting for enough bytes to see a byte-order mark.
    Start,
    /// Everything so far was valid UTF-8, and was passed on as it came.
    Utf8,
    Decoding(encoding_rs::Decoder),
}

impl Decoder {
    pub fn new(decoding: Decoding) -> Self {
        Self { decoding, guessed: None, is_damaged: false, stage: Stage::Start, held: Vec::new() }
    }

    /// Takes the next piece of the file, and appends as much of its text as is certain.
    pub fn push(&mut self, piece: &[u8], is_last: bool, text: &mut Vec<u8>) {
        let mut held = mem::take(&mut self.held);
        if held.is_empty() {
            let used = self.decode(piece, is_last, text);
            held.extend_from_slice(&piece[used..]);
        } else {
            held.extend_from_slice(piece);
            let used = self.decode(&held, is_last, text);
            held.drain(..used);
        }
        self.held = held;
    }

    /// How many line ends come before the first replaced bytes in this decoded `text`, if any do.
    pub fn line_of_damage(&self, text: &[u8]) -> Option<u64> {
        let at = self.is_damaged.then(|| memchr::memmem::find(text, "\u{fffd}".as_bytes()))??;
        Some(memchr::memchr_iter(b'\n', &text[..at]).count() as u64)
    }

    /// Appends the decoded `bytes` to `text`, and returns how many of them it used.
    fn decode(&mut self, bytes: &[u8], is_last: bool, text: &mut Vec<u8>) -> usize {
        match &mut self.stage {
            Stage::Start if bytes.len() < 3 && !is_last => 0,
            Stage::Start => {
                let (marked, mark) = Encoding::of_mark(bytes).unzip();
                self.decoding.named = marked.or(self.decoding.named);
                self.stage = match self.decoding.named {
                    Some(named) if named != Encoding::UTF_8 => {
                        Stage::Decoding(named.0.new_decoder_without_bom_handling())
                    }
                    _ => Stage::Utf8,
                };
                let mark = mark.unwrap_or(0);
                mark + self.decode(&bytes[mark..], is_last, text)
            }
            Stage::Utf8 => {
                let valid = encoding_rs::Encoding::utf8_valid_up_to(bytes);
                let is_cut = |error: core::str::Utf8Error| error.error_len().is_none() && !is_last;
                if str::from_utf8(&bytes[valid..]).err().is_none_or(is_cut) {
                    text.extend_from_slice(&bytes[..valid]);
                    return valid;
                }
                let encoding = match self.decoding.named {
                    Some(named) => named,
                    None if bytes.len() - valid < SAMPLE_BYTES && !is_last => return 0,
                    None => *self.guessed.insert(Encoding::guess(bytes, self.decoding.region)),
                };
                self.stage = Stage::Decoding(encoding.0.new_decoder_without_bom_handling());
                self.decode(bytes, is_last, text)
            }
            Stage::Decoding(decoder) => {
                let end = text.len();
                text.resize(end + decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0), 0);
                let (.., written, replaced) =
                    decoder.decode_to_utf8(bytes, &mut text[end..], is_last);
                text.truncate(end + written);
                self.is_damaged |= replaced;
                bytes.len()
            }
        }
    }
}
